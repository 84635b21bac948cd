r"""The reduced table, from scratch

Write a function that takes an $n \times n$ array of distances and an array of labels
$0, \dots, k-1$, and returns the $k \times k$ table of average-linkage distances between the groups,
with zeros on the diagonal. Use NumPy only.
"""

from typing import Any

import numpy as np
from scipy.spatial.distance import pdist, squareform

from mvcourse.practice import Draw, Problem, ask, question


def _inputs(rng: np.random.Generator) -> tuple[Any, Any]:
    n = int(rng.integers(6, 10))
    D = squareform(pdist(rng.normal(size=(n, 2))))
    return D, rng.permutation(np.arange(n) % 3)


@question(
    points=3,
    skill="Grow a tree by a linkage",
    level=2,
    minutes=15,
    section="Growing a tree",
)
def pose(d: Draw) -> Problem:
    def table(D: Any, labels: Any, rule: Any = np.mean, diagonal: int = 0) -> Any:
        masks = [labels == j for j in range(labels.max() + 1)]
        T = np.array([[rule(D[a][:, b]) for b in masks] for a in masks])
        return T - (1 - diagonal) * np.diag(T.diagonal())

    return Problem(
        answer=ask.Function(
            table,
            inputs=_inputs,
            mistakes={
                "sum": (lambda D, g: table(D, g, np.sum), "Divide by the number of pairs."),
                "diagonal": (
                    lambda D, g: table(D, g, diagonal=1),
                    "A group's distance from itself is to be zero, not the mean distance within "
                    "it.",
                ),
                "single": (lambda D, g: table(D, g, np.min), "This is single linkage."),
                "complete": (lambda D, g: table(D, g, np.max), "This is complete linkage."),
                "items for pairs": (
                    lambda D, g: table(D, g, lambda block: block.sum() / sum(block.shape)),
                    "Divide by the number of pairs, not by the number of items.",
                ),
            },
        ),
        hints=[
            "`D[labels == a]` keeps the rows of group `a`.",
            "Keep the columns of group `b` too, and the block holds every pair once.",
        ],
        solution="""
            The block `D[labels == a][:, labels == b]` holds the $n_a n_b$ distances between the two
            groups, and average linkage is its mean. The diagonal blocks hold distances within a
            group, so set those entries to 0 afterwards. The update formula of the lesson reaches
            the same table without ever returning to `D`.
        """,
    )


def model(g):
    def group_distances(D, labels):
        """The k × k average-linkage distances between the groups, with 0 on the diagonal."""
        masks = [labels == j for j in range(labels.max() + 1)]
        table = np.array([[D[a][:, b].mean() for b in masks] for a in masks])
        np.fill_diagonal(table, 0)
        return table

    return group_distances
