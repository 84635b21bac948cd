r"""The difference of two variances

$S$ comes from $n$ normal rows with covariance matrix `Sigma`. Find the standard deviation of the
`covariance` $s_{12}$, and that of the `difference` $s_{11} - s_{22}$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Use the Wishart density and its moments",
    level=2,
    minutes=8,
    section="How the entries move together",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(21, 10, 50))
    Sigma = d.covariance([[5, 3], [3, 4]])
    a, b, c = (Sigma[0, 0], Sigma[1, 1], Sigma[0, 1])
    one = a * b + c**2
    two = 2 * a**2 + 2 * b**2 - 4 * c**2
    return Problem(
        given=dict(n=n, Sigma=Sigma),
        answer=ask.Parts(
            covariance=ask.Number(
                np.sqrt(one / (n - 1)),
                mistakes={
                    "one term": (np.sqrt(a * b / (n - 1)), "The formula has two products."),
                    "as a variance": (
                        np.sqrt(2 * c**2 / (n - 1)),
                        r"$2\sigma^4$ is for a variance. A covariance's spread involves "
                        r"$\sigma_{11}$ and $\sigma_{22}$ too.",
                    ),
                    "variance": (one / (n - 1), "This is the variance. Give its root."),
                    "of V": (
                        np.sqrt(one * (n - 1)),
                        "This is for the entry of $V$. $S$ is $V/(n - 1)$.",
                    ),
                },
            ),
            difference=ask.Number(
                np.sqrt(two / (n - 1)),
                mistakes={
                    "independent": (
                        np.sqrt((two + 4 * c**2) / (n - 1)),
                        "The two sample variances are correlated.",
                    ),
                    "one covariance": (
                        np.sqrt((two + 2 * c**2) / (n - 1)),
                        r"The covariance of the two sample variances is $2\sigma_{12}^2/(n - 1)$, "
                        "and it enters twice.",
                    ),
                    "variance of the difference": (
                        (a + b - 2 * c) * np.sqrt(2 / (n - 1)),
                        "This is for the sample variance of $x_1 - x_2$, which is not "
                        "$s_{11} - s_{22}$.",
                    ),
                    "sum": (
                        np.sqrt((two + 8 * c**2) / (n - 1)),
                        "This is for the sum of the two variances.",
                    ),
                    "variance": (two / (n - 1), "This is the variance. Give its root."),
                },
            ),
        ),
        hints=[
            (
                r"Use $(n - 1)\operatorname{Cov}(s_{ij}, s_{kl}) = "
                r"\sigma_{ik}\sigma_{jl} + \sigma_{il}\sigma_{jk}$."
            ),
            "The difference needs two variances and one covariance.",
        ],
        solution=r"""
            Times $n - 1$, the variance of $s_{12}$ is
            $\sigma_{11}\sigma_{22} + \sigma_{12}^2 = <<one>>$, and that of the difference is
            $2\sigma_{11}^2 + 2\sigma_{22}^2 - 4\sigma_{12}^2 = <<two>>$. Divide by $<<n - 1>>$
            and take roots: $<<np.sqrt(one / (n - 1)):.3f>>$ and $<<np.sqrt(two / (n - 1)):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    (a, c), (_, b) = g.Sigma
    covariance = np.sqrt((a * b + c**2) / (g.n - 1))
    difference = np.sqrt((2 * a**2 + 2 * b**2 - 4 * c**2) / (g.n - 1))
    return dict(covariance=covariance, difference=difference)
