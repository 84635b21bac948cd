"""One concentration step

Write one concentration step, without `mvcourse`. `rows` holds the positions of $h$ rows of `X`.
Return the positions of the next $h$ rows, as an array in increasing order.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.transformations import mahalanobis_sq


@question(
    points=3,
    skill="Find the MCD and flag outliers with it",
    level=2,
    minutes=12,
    section="The smallest determinant",
)
def pose(d: Draw) -> Problem:
    def step(X: np.ndarray, rows: np.ndarray) -> np.ndarray:
        d2 = mahalanobis_sq(X, X[rows].mean(axis=0), np.cov(X[rows].T))
        return np.sort(d2.argsort()[: len(rows)])

    def euclidean(X: np.ndarray, rows: np.ndarray) -> np.ndarray:
        return np.sort(np.square(X - X[rows].mean(axis=0)).sum(axis=1).argsort()[: len(rows)])

    return Problem(
        answer=ask.Function(
            step,
            inputs=lambda rng: (rng.normal(size=(30, 3)) * [1, 5, 20], rng.permutation(30)[:17]),
            mistakes={
                "Euclidean": (euclidean, "These are the nearest rows by Euclidean distance."),
                "all rows": (
                    lambda X, rows: np.sort(mahalanobis_sq(X).argsort()[: len(rows)]),
                    "Take the mean and covariance matrix from the subset only.",
                ),
                "overall mean": (
                    lambda X, rows: np.sort(
                        mahalanobis_sq(X, X.mean(axis=0), np.cov(X[rows].T)).argsort()[: len(rows)]
                    ),
                    "Take the mean from the subset too.",
                ),
                "overall covariance": (
                    lambda X, rows: np.sort(
                        mahalanobis_sq(X, X[rows].mean(axis=0), np.cov(X.T)).argsort()[: len(rows)]
                    ),
                    "Take the covariance matrix from the subset too.",
                ),
                "subset only": (
                    lambda X, rows: np.sort(rows),
                    "Measure every row of `X`, so that new rows can enter.",
                ),
            },
        ),
        hints=["Fit to `X[rows]`, but measure every row of `X`.", "`np.argsort` ranks distances."],
        solution="""
            Subtract the subset's mean from all the rows, solve with its covariance matrix to get
            the squared distances, and keep the positions of the smallest. The divisor is
            immaterial, as it multiplies all the distances alike.
        """,
    )


def model(g):
    def step(X, rows):
        """The sorted positions of the len(rows) rows of X nearest to the subset X[rows]."""
        D = X - X[rows].mean(axis=0)
        d2 = (D * np.linalg.solve(np.cov(X[rows].T), D.T).T).sum(axis=1)
        return np.sort(np.argsort(d2)[: len(rows)])

    return step
