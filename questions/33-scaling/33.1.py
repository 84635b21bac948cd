r"""Three towns

`D2` holds the *squared* distances between three towns. Find the matrix `B` of classical scaling,
and the `total` of its eigenvalues.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Recover coordinates from distances",
    level=1,
    minutes=12,
    section="Classical scaling",
)
def pose(d: Draw) -> Problem:
    points = np.array([[0, 0], [d.integers(3, 2, 7), 0], d.integers([1, 4], 1, 6)])
    D2 = ((points[:, None] - points) ** 2).sum(axis=2)
    centered = points - points.mean(axis=0)
    B = centered @ centered.T
    H = np.eye(3) - 1 / 3
    return Problem(
        given=dict(D2=D2),
        answer=ask.Parts(
            B=ask.Number(
                B,
                decimals=2,
                mistakes={
                    "squared again": (-H @ D2**2 @ H / 2, "These distances are already squared."),
                    "centred once": (-H @ D2 / 2, "Centre the rows as well as the columns."),
                    "not squared": (
                        -H @ np.sqrt(D2) @ H / 2,
                        "Centre the squared distances, as they are given.",
                    ),
                    "not centred": (-D2 / 2, "This is $A$. Centre its rows and its columns."),
                    "no grand mean": (
                        B + D2.mean() / 2,
                        "After you subtract the row and column means, add the grand mean back.",
                    ),
                    "no half": (
                        2 * B,
                        "A squared distance holds the inner product twice, so halve it.",
                    ),
                },
            ),
            total=ask.Number(
                B.trace(),
                decimals=2,
                follows=lambda B: np.trace(B),
                mistakes={
                    "all entries": (
                        0,
                        "The entries of $B$ add up to 0. The eigenvalues add up to its trace.",
                    )
                },
            ),
        ),
        hints=[
            r"Start from $a_{ij} = -\delta_{ij}^2/2$.",
            "Subtract the row mean and the column mean, and add the grand mean.",
        ],
        solution=r"""
            The rows of $A$ have means $<<-D2.mean(axis=1) / 2>>$, and the grand mean is
            $<<-D2.mean() / 2>>$. So $B = <<B:.2f>>$, whose rows add up to 0. The eigenvalues add
            up to its trace, $<<B.trace():.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    H = np.eye(3) - 1 / 3
    B = H @ (-g.D2 / 2) @ H
    total = np.trace(B)
    return dict(B=B, total=total)
