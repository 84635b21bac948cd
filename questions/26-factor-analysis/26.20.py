r"""Turning two factors

Three variables have the loadings `L`. Turn the axes by
$G = \begin{pmatrix} 0.8 & -0.6 \\ 0.6 & 0.8 \end{pmatrix}$. Find the new loadings `turned` $= LG$,
and their `communalities`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Work with loadings, communalities and uniquenesses",
    level=1,
    minutes=8,
    section="Rotation",
)
def pose(d: Draw) -> Problem:
    L = np.column_stack(
        [d.uniform([0.7, 0.6, 0.5], 0.4, 0.7), d.uniform([0.5, 0.4, 0.6], 0.2, 0.6) * [1, 1, -1]]
    )
    G = np.array([[0.8, -0.6], [0.6, 0.8]])
    h = np.sum(L**2, axis=1)
    return Problem(
        given=dict(L=L),
        answer=ask.Parts(
            turned=ask.Number(
                L @ G,
                decimals=2,
                mistakes={
                    "other way": (L @ G.T, "That turns the other way."),
                },
            ),
            communalities=ask.Number(
                h,
                follows=lambda turned: np.sum(turned**2, axis=1),
                decimals=2,
                mistakes={
                    "uniquenesses": (1 - h, "Those are the uniquenesses."),
                    "not squared": (
                        (L @ G).sum(axis=1),
                        "Square the loadings before you add them.",
                    ),
                    "one factor": ((L @ G)[:, 0] ** 2, "Both factors contribute."),
                },
            ),
        ),
        hints=["Each row of $L$ is turned.", "Does turning change a row's length?"],
        solution=r"""
            $LG = <<L @ G:.2f>>$. The sums of squares of its rows are $<<h:.2f>>$, as for $L$,
            because $GG' = I$.
        """,
        values=locals(),
    )


def model(g):
    turned = g.L @ [[0.8, -0.6], [0.6, 0.8]]
    communalities = np.diag(turned @ turned.T)
    return dict(turned=turned, communalities=communalities)
