r"""The better question

A node can be split in two ways, `A` and `B`. In each table the rows are the two sides, and the
columns count controls and cases. Find the Gini impurity of the `parent`, and the scores of the
two splits, `score_A` and `score_B`: the impurity that each one leaves.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Classify by neighbours, trees and forests",
    level=1,
    minutes=8,
    section="Trees and forests",
)
def pose(d: Draw) -> Problem:
    totals = d.integers([12, 10], 13, 20)
    left = np.array([d.integers(9, 7, 9), d.integers(2, 1, 3)])
    other = np.array([d.integers(1, 0, 2), d.integers(5, 4, 7)])
    A, B = (np.array([left, totals - left]), np.array([other, totals - other]))
    gA, gB = (2 * T.prod(axis=1) / T.sum(axis=1) ** 2 for T in (A, B))
    parent = 2 * totals.prod() / totals.sum() ** 2
    a, b = (gA @ A.sum(axis=1) / A.sum(), gB @ B.sum(axis=1) / B.sum())
    shares = totals / totals.sum()
    return Problem(
        given=dict(A=A, B=B),
        answer=ask.Parts(
            parent=ask.Number(
                parent,
                mistakes={
                    "error rate": (
                        shares.min(),
                        "This is the error rate of the majority's vote. Gini's impurity is that "
                        "of a random label.",
                    ),
                    "entropy": (
                        -shares @ np.log2(shares),
                        "This is the entropy. Use Gini's impurity.",
                    ),
                },
            ),
            score_A=ask.Number(
                a,
                mistakes={
                    "unweighted": (gA.mean(), "Weight each side by its size."),
                    "added": (gA.sum(), "Average the two sides, each weighted by its size."),
                    "gain": (
                        parent - a,
                        "This is the fall in impurity. Give the impurity that is left.",
                    ),
                    "columns": (
                        shares @ (2 * A.prod(axis=0) / totals**2),
                        "This works down the columns. A side of the split is a row.",
                    ),
                },
            ),
            score_B=ask.Number(
                b,
                mistakes={
                    "sides unweighted": (gB.mean(), "Weight each side by its size."),
                    "sides added": (gB.sum(), "Average the two sides, each weighted by its size."),
                    "gain": (
                        parent - b,
                        "This is the fall in impurity. Give the impurity that is left.",
                    ),
                },
            ),
        ),
        hints=[
            "A node with a share $q$ of cases has impurity $2q(1 - q)$.",
            "A split's score is the mean over the rows, so the larger side counts for more.",
        ],
        solution=r"""
            The parent has counts $<<totals>>$ and impurity $<<parent:.3f>>$. The sides of A have
            impurities $<<gA>>$ and sizes $<<A.sum(axis=1)>>$, giving $<<a:.3f>>$. Those of B have
            $<<gB>>$ and $<<B.sum(axis=1)>>$, giving $<<b:.3f>>$. The tree takes the lower score.
        """,
        values=locals(),
    )


def model(g):
    def score(table):
        sizes = table.sum(axis=1)
        q = table[:, 1] / sizes
        return np.average(2 * q * (1 - q), weights=sizes)

    parent = score(g.A.sum(axis=0, keepdims=True))
    score_A, score_B = score(g.A), score(g.B)
    return dict(parent=parent, score_A=score_A, score_B=score_B)
