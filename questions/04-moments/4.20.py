r"""The mean of a quadratic form

A random vector has mean `mu` and covariance matrix `Sigma`. Find `product` $= E(X_1X_2)$ and `gap`
$= E[(X_1 - X_2)^2]$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute the moments of a random vector",
    level=1,
    minutes=8,
    section="The covariance matrix",
)
def pose(d: Draw) -> Problem:
    mu, Sigma = d.integers([3, -2], -9, 9, nonzero=True), d.covariance([[4, 1], [1, 3]])
    mu[0] += 10 * (0 <= mu[0] - mu[1] <= 1)  # a gap of 0 or 1 would be its own square
    v, m = Sigma.trace() - 2 * Sigma[0, 1], mu[0] - mu[1]
    product = Sigma[0, 1] + mu.prod()
    return Problem(
        given=dict(mu=mu, Sigma=Sigma),
        answer=ask.Parts(
            product=ask.Number(
                product,
                mistakes={
                    "independent": (mu.prod(), "The variables are correlated."),
                    "covariance": (
                        Sigma[0, 1],
                        "This is the covariance. A product moment is not centred.",
                    ),
                    "subtracted": (
                        Sigma[0, 1] - mu.prod(),
                        r"The covariance is $E(X_1X_2) - \mu_1\mu_2$. Solve for the first term.",
                    ),
                },
            ),
            gap=ask.Number(
                v + m**2,
                mistakes={
                    "variance": (v, "That is the variance. The difference has a mean too."),
                    "plus": (v + 4 * Sigma[0, 1] + m**2, "Check the sign of the covariance."),
                    "squared mean": (m**2, "This is the square of the mean. Add the variance."),
                    "no covariance": (Sigma.trace() + m**2, "The variables are correlated."),
                    "covariance once": (
                        v + Sigma[0, 1] + m**2,
                        "The covariance enters the variance twice.",
                    ),
                    "mean not squared": (
                        v + m,
                        "$E(D^2)$ is the variance plus the square of the mean.",
                    ),
                },
            ),
        ),
        hints=[
            "A second moment is a covariance plus a product of means.",
            "Find the mean and variance of $X_1 - X_2$.",
        ],
        solution=r"""
            $E(X_1X_2) = <<Sigma[0, 1]>> + (<<mu[0]>>)(<<mu[1]>>) = <<product>>$. The difference
            has mean $<<m>>$ and variance $\sigma_{11} + \sigma_{22} - 2\sigma_{12} = <<v>>$, so
            its mean square is $<<v + m**2>>$.
        """,
        values=locals(),
    )


def model(g):
    M = g.Sigma + np.outer(g.mu, g.mu)
    product, gap = M[0, 1], np.array([1, -1]) @ M @ [1, -1]
    return dict(product=product, gap=gap)
