r"""Write it yourself

Write a function that returns the correlation matrix of any $n \times p$ array, without `mvcourse`
or a ready-made covariance or correlation. It can be done with no loop and no divisor.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute means, covariances and correlations",
    level=2,
    minutes=8,
    section="Correlation",
)
def pose(d: Draw) -> Problem:
    def cosines(X: np.ndarray) -> np.ndarray:
        U = X / np.linalg.norm(X, axis=0)
        return U.T @ U

    return Problem(
        answer=ask.Function(
            lambda X: np.corrcoef(X.T),
            inputs=lambda rng: (rng.normal(5, 2, size=(rng.integers(6, 12), rng.integers(2, 5))),),
            ban=["cov", "corrcoef", "corr", "pearsonr"],
            mistakes={
                "not centred": (cosines, "These are the cosines between the raw columns."),
                "mixed divisors": (
                    lambda X: np.corrcoef(X.T) * len(X) / (len(X) - 1),
                    "Your diagonal exceeds 1. `np.std` divides by $n$; did you divide by $n - 1$?",
                ),
                "covariance": (
                    lambda X: np.cov(X.T),
                    "This is $S$. Divide by the standard deviations.",
                ),
                "one mean": (
                    lambda X: cosines(X - X.mean()),
                    "Each column has its own mean: use `axis=0`.",
                ),
                "no root": (
                    lambda X: np.corrcoef(X.T) / np.outer(X.std(0), X.std(0)) / len(X),
                    "You divided by sums of squares. The denominator needs their roots.",
                ),
                "variances": (
                    lambda X: np.corrcoef(X.T) / np.outer(X.std(0, ddof=1), X.std(0, ddof=1)),
                    "You divided by the variances. The denominator needs their roots.",
                ),
            },
        ),
        hints=[
            "A correlation is the cosine between two centred columns.",
            "The cosine between two vectors of length 1 is their inner product.",
        ],
        solution="""
            Centre the columns and divide each by its length; call the result $U$. The inner
            products of its columns are cosines, so $R = U'U$. No divisor appears at all.
        """,
    )


def model(g):
    def correlation(X):
        """The p x p correlation matrix of the n x p array X."""
        centered = X - X.mean(axis=0)
        U = centered / np.linalg.norm(centered, axis=0)
        return U.T @ U

    return correlation
