r"""Write leave-one-out neighbours

Write a function that gives each training row the share of cases among its $k$ nearest *other*
rows. Use Euclidean distance on the columns as they are.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Classify by neighbours, trees and forests",
    level=2,
    minutes=12,
    section="Nearest neighbours",
)
def pose(d: Draw) -> Problem:

    def shares(X, y, k, start=1):
        order = np.linalg.norm(X[:, None] - X, axis=2).argsort(axis=1)
        return y[order[:, start : start + k]].mean(axis=1)

    return Problem(
        answer=ask.Function(
            lambda X, y, k: shares(X, y, k),
            inputs=lambda rng: (
                rng.normal(size=(14, 2)),
                rng.permutation(14) % 2,
                int(rng.integers(2, 6)),
            ),
            mistakes={
                "own neighbour": (
                    lambda X, y, k: shares(X, y, k, 0),
                    "Each row has found itself, and so has seen its own label.",
                ),
                "majority": (
                    lambda X, y, k: 1.0 * (shares(X, y, k) > 0.5),
                    "This is the vote. Return the share of cases.",
                ),
                "one too few": (
                    lambda X, y, k: shares(X, y, k - 1),
                    "Once the row itself is left out, $k$ neighbours must remain.",
                ),
                "standardised": (
                    lambda X, y, k: shares(X / X.std(axis=0), y, k),
                    "Use the columns as they are, without standardising.",
                ),
            },
        ),
        hints=[
            "Make the matrix of all the squared distances.",
            "Put infinity on its diagonal before you sort.",
        ],
        solution=r"""
            Once the diagonal is infinite, the first $k$ places of each sorted row are the nearest
            other rows. Average their labels. Nothing has to be refitted, so this is a cheap way
            to choose $k$.
        """,
    )


def model(g):
    def left_out_shares(X, y, k):
        """For each row, the mean label of its k nearest other rows."""
        distances = ((X[:, None] - X) ** 2).sum(axis=2)
        np.fill_diagonal(distances, np.inf)
        return y[np.argsort(distances, axis=1)[:, :k]].mean(axis=1)

    return left_out_shares
