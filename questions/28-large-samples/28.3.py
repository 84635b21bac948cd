r"""Write the delta method

Write a function for the delta-method standard error of $\ln(\bar x_1/\bar x_2)$, from a table of
two positive columns. Estimate $\Sigma$ by $S$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find a limit law by the central limit theorem and the delta method",
    level=2,
    minutes=10,
    section="The delta method",
)
def pose(d: Draw) -> Problem:

    def solve(X):
        return np.std(X @ ([1, -1] / X.mean(axis=0)), ddof=1) / np.sqrt(len(X))

    return Problem(
        answer=ask.Function(
            solve,
            inputs=lambda rng: (rng.gamma(3, size=(rng.integers(8, 20), 2)),),
            mistakes={
                "same signs": (
                    lambda X: np.std(X @ (1 / X.mean(axis=0)), ddof=1) / np.sqrt(len(X)),
                    "The second mean is in the denominator.",
                ),
                "log of each row": (
                    lambda X: stats.sem(np.log(X[:, 0] / X[:, 1])),
                    "The log of a ratio of means is not the mean of the log ratios.",
                ),
                "ratio itself": (
                    lambda X: solve(X) * X[:, 0].mean() / X[:, 1].mean(),
                    "This is the standard error of the ratio. Differentiate its logarithm.",
                ),
                "no covariance": (
                    lambda X: np.linalg.norm(stats.sem(X) / X.mean(axis=0)),
                    "The two means come from the same rows, so they are correlated.",
                ),
                "one row": (
                    lambda X: solve(X) * np.sqrt(len(X)),
                    "The means have the covariance matrix $S/n$.",
                ),
            },
        ),
        hints=[
            r"Write $g = \ln\mu_1 - \ln\mu_2$, and differentiate.",
            r"The variance is $GSG'/n$, with $G$ taken at $\bar x$.",
        ],
        solution=r"""
            The gradient is $G = (1/\bar x_1, -1/\bar x_2)$, and the standard error is
            $\sqrt{GSG'/n}$. This is also the ordinary standard error of the mean of the numbers
            $Gx_i$: the method replaces the statistic by a linear one.
        """,
    )


def model(g):
    def log_ratio_error(X):
        """The standard error of ln(mean of column 0 / mean of column 1)."""
        G = np.array([1, -1]) / X.mean(axis=0)
        return np.sqrt(G @ np.cov(X.T) @ G / len(X))

    return log_ratio_error
