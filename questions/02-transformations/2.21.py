r"""With the grain and against it

Two standardised variables have correlation $r$. The points $(t, t)$ and $(t, -t)$ are equally far
from the centre by a ruler. Find their squared Mahalanobis distances, `along` and `across`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute and interpret Mahalanobis distances",
    level=1,
    minutes=8,
    section="The Mahalanobis distance",
)
def pose(d: Draw) -> Problem:
    r, t = d.uniform(0.8, 0.3, 0.95, decimals=2), d.uniform(1.5, 0.6, 2.8)
    along, across = 2 * t**2 / (1 + r), 2 * t**2 / (1 - r)
    return Problem(
        given=dict(r=r, t=t),
        answer=ask.Parts(
            along=ask.Number(
                along,
                decimals=2,
                mistakes={
                    "not inverted": (2 * t**2 * (1 + r), "You used $R$ in place of $R^{-1}$."),
                    "ruler": (2 * t**2, "This ignores the correlation."),
                    "no determinant": (
                        2 * t**2 * (1 - r),
                        "$R^{-1}$ has the factor $1/(1 - r^2)$.",
                    ),
                    "no cross term": (
                        2 * t**2 / (1 - r**2),
                        "The entries of $R^{-1}$ off the diagonal count too.",
                    ),
                },
            ),
            across=ask.Number(
                across,
                decimals=2,
                mistakes={
                    "not inverted": (2 * t**2 * (1 - r), "You used $R$ in place of $R^{-1}$."),
                    "ruler": (2 * t**2, "This ignores the correlation."),
                    "no cross term": (
                        2 * t**2 / (1 - r**2),
                        "The entries of $R^{-1}$ off the diagonal count too.",
                    ),
                },
            ),
        ),
        hints=[
            "Both points lie on eigenvectors of $R$.",
            "Divide the squared length by the eigenvalue.",
        ],
        solution=r"""
            Each point has squared length $2t^2 = <<2 * t**2>>$. The eigenvalues along them are
            $1 + r = <<1 + r>>$ and $1 - r = <<1 - r>>$, so the squared distances are
            $<<along:.2f>>$ and $<<across:.2f>>$. Being high on one variable and low on the other
            is what is unusual.
        """,
        values=locals(),
    )


def model(g):
    K = np.linalg.inv([[1, g.r], [g.r, 1]])
    along, across = (g.t**2 * x @ K @ x for x in np.array([[1, 1], [1, -1]]))
    return dict(along=along, across=across)
