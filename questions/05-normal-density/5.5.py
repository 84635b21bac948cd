r"""Both above average

Each coordinate of $X \sim N_2(\mu, \Sigma)$ exceeds its mean half of the time. How often do both?
Turn 100,000 pairs of independent standard normals into draws of $X$ yourself, and give the share,
between 0 and 1.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Describe the contours and probabilities of a normal law",
    level=2,
    minutes=10,
    section="Two variables in full",
)
def pose(d: Draw) -> Problem:
    rho = d.choice(-0.6, [-0.8, -0.7, -0.6, -0.5, -0.4, 0.4, 0.5, 0.6, 0.7, 0.8])
    if d.fresh:
        rho = d.uniform(rho, -0.95, 0.95, decimals=2)
    mu, sd = d.integers([3, -1], -5, 5), d.integers([2, 3], 1, 4)
    Sigma = np.outer(sd, sd) * np.array([[1, rho], [rho, 1]])
    L = np.linalg.cholesky(Sigma)

    def both(C: np.ndarray) -> float:
        return 1 / 4 + np.arcsin(C[0, 1] / np.sqrt(C[0, 0] * C[1, 1])) / (2 * np.pi)

    share = both(Sigma)
    return Problem(
        given=dict(mu=mu, Sigma=Sigma),
        answer=ask.Estimate(
            share,
            tolerance=0.008,
            mistakes={
                "independent": (0.25, "This is the answer for uncorrelated variables."),
                "two quadrants": (2 * share, "Count only the points with both above the mean."),
                "no root": (
                    both(Sigma @ Sigma),
                    r"Multiplying by $\Sigma$ gives the covariance $\Sigma^2$. Use a square root.",
                ),
                "factor transposed": (
                    both(L.T @ L),
                    "With draws in rows, multiply by the transpose of the Cholesky factor.",
                ),
                "either": (1 - share, "This is the chance that at least one is above its mean."),
            },
        ),
        hints=[
            r"`np.linalg.cholesky` gives a $C$ with $CC' = \Sigma$.",
            r"Your draws are rows, so transpose $\mu + Cy$. Check their covariance matrix.",
        ],
        solution=r"""
            Draw rows `mu + Y @ C.T` and count. The exact value follows from the same recipe.
            In standard units, $z_1 = y_1$ and $z_2 = \rho y_1 + \sqrt{1-\rho^2}\,y_2$. Both are
            positive in a wedge of the $y$ plane with angle $\pi/2 + \arcsin\rho$. The law of $y$
            is spherical, so the probability is that angle over $2\pi$. With $\rho = <<rho>>$ it
            is $<<share:.4f>>$.
        """,
        values=locals(),
    )


def model(g):
    Y = np.random.default_rng(0).standard_normal((100_000, 2))
    X = g.mu + Y @ np.linalg.cholesky(g.Sigma).T
    share = (X > g.mu).all(axis=1).mean()
    return share
