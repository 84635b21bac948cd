"""Two heights by hand

A bivariate normal law has mean `mu`, standard deviations `sd` and correlation `rho`. Find the
squared Mahalanobis distance of the point `x` and the height of the density at its peak.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Evaluate a normal density",
    level=1,
    minutes=7,
    section="Two variables in full",
)
def pose(d: Draw) -> Problem:
    sd = np.array([d.choice(2, [2, 3, 4]), d.choice(5, [2, 4, 5])])
    rho = d.choice(0.6, [-0.8, -0.6, 0.6, 0.8])
    mu, z = d.integers([10, 20], 5, 30), d.integers([1, -1], -2, 2, nonzero=True)
    x = mu + sd * z
    top = z @ z - 2 * rho * z.prod()
    q, area = top / (1 - rho**2), sd.prod() * np.sqrt(1 - rho**2)
    peak = 1 / (2 * np.pi * area)
    R = np.array([[1, rho], [rho, 1]])
    e, Sigma = x - mu, np.outer(sd, sd) * R
    return Problem(
        given=dict(mu=mu, sd=sd, rho=rho, x=x),
        answer=ask.Parts(
            distance_sq=ask.Number(
                q,
                mistakes={
                    "no correlation": (z @ z, "This treats the variables as uncorrelated."),
                    "no divisor": (top, "The numerator is right. What is it divided by?"),
                    "not inverted": (e @ Sigma @ e, r"The distance uses $\Sigma^{-1}$."),
                    "sd as variances": (
                        z * np.sqrt(sd) @ np.linalg.solve(R, z * np.sqrt(sd)),
                        r"`sd` holds standard deviations. $\Sigma$ holds their squares.",
                    ),
                    "cross term added": (
                        (z @ z + 2 * rho * z.prod()) / (1 - rho**2),
                        "Inverting turns the sign of the cross term.",
                    ),
                    "cross term once": (
                        (z @ z - rho * z.prod()) / (1 - rho**2),
                        "The cross term appears twice.",
                    ),
                    "ruler": (
                        e @ e,
                        r"This is the squared distance by a ruler. Use $\Sigma^{-1}$.",
                    ),
                    "not centred": (x @ np.linalg.solve(Sigma, x), "Subtract the mean first."),
                    "not standardised": (
                        e @ np.linalg.solve(R, e),
                        r"The formula with $\rho$ needs standardised deviations.",
                    ),
                },
            ),
            peak=ask.Number(
                peak,
                rtol=0.005,
                mistakes={
                    "no root": (peak / area, "Look at the power of the determinant."),
                    "at x": (
                        peak * np.exp(-q / 2),
                        "This is the height at `x`. The peak is at the mean.",
                    ),
                    "one dimension": (
                        peak * np.sqrt(2 * np.pi),
                        r"Each dimension brings its own $\sqrt{2\pi}$.",
                    ),
                    "no correlation": (
                        1 / (2 * np.pi * sd.prod()),
                        "Correlation narrows the hill, and so raises it. Use "
                        r"$\lvert\Sigma\rvert$.",
                    ),
                    "sd as variances": (
                        peak * np.sqrt(sd.prod()),
                        r"`sd` holds standard deviations. $\Sigma$ holds their squares.",
                    ),
                },
            ),
        ),
        hints=["Standardise each coordinate first.", "At the peak the exponential equals 1."],
        solution=r"""
            The standardised point is $z = <<z>>$, so the squared distance is
            $$\frac{z_1^2 - 2\rho z_1z_2 + z_2^2}{1-\rho^2}
            = \frac{<<top>>}{<<1 - rho**2>>} = <<q:.3f>>.$$
            At $\mu$ only the constant remains. Here
            $\lvert\Sigma\rvert^{1/2} = \sigma_1\sigma_2\sqrt{1-\rho^2} = <<area>>$, and the peak
            is $1/(2\pi \cdot <<area>>) = <<peak:.3g>>$.
        """,
        values=locals(),
    )


def model(g):
    z1, z2 = (g.x - g.mu) / g.sd
    distance_sq = (z1**2 - 2 * g.rho * z1 * z2 + z2**2) / (1 - g.rho**2)
    peak = 1 / (2 * np.pi * g.sd.prod() * np.sqrt(1 - g.rho**2))
    return dict(distance_sq=distance_sq, peak=peak)
