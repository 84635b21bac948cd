r"""Every possible move

Write a function that returns an $n \times K$ array whose entry $(i, j)$ is the change in WSS if row
$i$ alone moves to cluster $j$, and is 0 for the row's own cluster. The labels are $0, \dots, K-1$,
and every cluster has at least two rows. Use NumPy only.
"""

from typing import Any

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Carry out the steps of k-means",
    level=2,
    minutes=15,
    section="Moving one item at a time",
)
def pose(d: Draw) -> Problem:
    def changes(X: Any, labels: Any, joins: int = 1, leaves: int = 1, own: int = 0) -> Any:
        m, rows = np.bincount(labels), np.arange(len(X))
        C = np.array([X[labels == j].mean(axis=0) for j in range(len(m))])
        D = ((X[:, None] - C) ** 2).sum(axis=2)
        table = D * m / (m + joins) - (D * m / (m - leaves))[rows, labels, None]
        table[rows, labels] *= own
        return table

    def inputs(rng: np.random.Generator) -> tuple[Any, Any]:
        n, k = int(rng.integers(9, 14)), int(rng.integers(2, 5))
        return rng.normal(size=(n, 3)), rng.permutation(np.arange(n) % k)

    return Problem(
        answer=ask.Function(
            changes,
            inputs=inputs,
            mistakes={
                "fixed": (lambda X, g: changes(X, g, joins=0, leaves=0), "The centroids move too."),
                "own": (lambda X, g: changes(X, g, own=1), "Staying put changes nothing."),
                "one factor": (
                    lambda X, g: changes(X, g, leaves=-1),
                    "The cluster that a row leaves shrinks, so its factor is not that of one "
                    "that grows.",
                ),
                "factors exchanged": (
                    lambda X, g: changes(X, g, joins=-1, leaves=-1),
                    "Which cluster grows, and which shrinks?",
                ),
            },
        ),
        hints=[
            "Start with the n × K table of squared distances to the centroids.",
            "The cost depends on the row and the column, the saving only on the row.",
        ],
        solution=r"""
            Multiply column $b$ of the squared distances by $m_b/(m_b + 1)$ to get the costs. From
            each row subtract its saving, $m_a/(m_a - 1)$ times the squared distance to its own
            centroid. The formula does not apply to $b = a$, so set those entries to 0. Hartigan's
            rule stops exactly when the table has no negative entry.
        """,
    )


def model(g):
    def changes(X, labels):
        """Entry (i, j): the new WSS minus the old, if row i moves to cluster j."""
        m, rows = np.bincount(labels), np.arange(len(X))
        centroids = np.array([X[labels == j].mean(axis=0) for j in range(len(m))])
        squares = ((X[:, None] - centroids) ** 2).sum(axis=2)
        saving = squares[rows, labels] * m[labels] / (m[labels] - 1)
        table = squares * m / (m + 1) - saving[:, None]
        table[rows, labels] = 0
        return table

    return changes
