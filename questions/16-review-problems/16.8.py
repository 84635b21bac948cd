r"""Reading a density

The pair $(X, Y)'$ has density $k\exp\big[-\frac12(ax^2 + 2bxy + cy^2) + hx\big]$, with the numbers
below. Give its `distribution` as a pair `(mean, cov)`, the `peak` value of the density, and the
`moment` $E(XY)$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Describe a normal law, singular or stacked",
    level=2,
    minutes=15,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    a, c = d.integers([3, 4], 3, 6)
    b, h = d.integers(1, -2, 2, nonzero=True), d.integers(4, 2, 6)
    K = np.array([[a, b], [b, c]])
    cov = np.linalg.inv(K)
    mean = cov @ [h, 0]
    peak, moment = np.sqrt(a * c - b * b) / (2 * np.pi), cov[0, 1] + mean.prod()
    doubled = np.linalg.pinv([[a, 2 * b], [2 * b, c]])
    return Problem(
        given=dict(a=a, b=b, c=c, h=h),
        answer=ask.Parts(
            distribution=ask.Normal(
                (mean, cov),
                mistakes={
                    "not inverted": ((mean, K), r"The exponent does not hold $\Sigma$."),
                    "linear term": (
                        ([h, 0], cov),
                        r"The linear terms give $\Sigma^{-1}\mu$, not $\mu$.",
                    ),
                    "conditional mean": (
                        ([h / a, 0], cov),
                        "This completes the square in $x$ alone. The term in $xy$ ties the two "
                        "means together: solve for both.",
                    ),
                    "zero mean": (
                        ([0, 0], cov),
                        "The term $hx$ moves the peak away from the origin.",
                    ),
                    "cross term": (
                        (doubled @ [h, 0], doubled),
                        "The coefficient of $xy$ is shared between the two entries off the "
                        "diagonal.",
                    ),
                },
            ),
            peak=ask.Number(
                peak,
                follows=lambda distribution: (
                    1 / (2 * np.pi * np.sqrt(np.linalg.det(distribution[1])))
                ),
                mistakes={
                    "determinant inverted": (
                        1 / (4 * np.pi**2 * peak),
                        r"This uses $\lvert\Sigma^{-1}\rvert$ for $\lvert\Sigma\rvert$.",
                    ),
                    "one dimension": (
                        peak * np.sqrt(2 * np.pi),
                        r"In two dimensions the constant has a whole $2\pi$.",
                    ),
                    "no root": (2 * np.pi * peak**2, "The determinant is under a root."),
                    "constant k": (
                        peak * np.exp(-h * mean[0] / 2),
                        "This is $k$, the density at the origin. The peak is at the mean.",
                    ),
                    "no correlation": (
                        1 / (2 * np.pi * np.sqrt(cov.diagonal().prod())),
                        "The determinant has the covariance in it too.",
                    ),
                },
            ),
            moment=ask.Number(
                moment,
                follows=lambda distribution: distribution[1][0, 1] + distribution[0].prod(),
                mistakes={
                    "covariance": (cov[0, 1], "The means are not zero."),
                    "independent": (mean.prod(), "$X$ and $Y$ are correlated."),
                },
            ),
        ),
        hints=[
            r"Multiply out $-\frac12(z - \mu)'\Sigma^{-1}(z - \mu)$, and match the terms.",
            "The density is highest at the mean. For the moment, recall Exercise 3.",
        ],
        solution=r"""
            The terms of second degree give $\Sigma^{-1} = <<K>>$, so $\Sigma = <<cov>>$. Those of
            first degree give $\Sigma^{-1}\mu = (h, 0)'$, so $\mu = <<mean>>$. At the mean the
            density is $1/(2\pi\lvert\Sigma\rvert^{1/2}) = <<peak:.3f>>$. Finally
            $E(XY) = \sigma_{12} + \mu_1\mu_2 = <<moment:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    cov = np.linalg.inv([[g.a, g.b], [g.b, g.c]])
    centre = cov @ [g.h, 0]
    distribution = (centre, cov)
    peak = 1 / (2 * np.pi * np.sqrt(np.linalg.det(cov)))
    moment = cov[0, 1] + centre[0] * centre[1]
    return dict(distribution=distribution, peak=peak, moment=moment)
