r"""Uncorrelated within, linked across

Each of two blocks has two uncorrelated, standardised variables, and the correlations between the
blocks are `R12`. Find the two canonical correlations `rho`, the larger first.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute canonical correlations",
    level=1,
    minutes=8,
    section="The most correlated pair",
)
def pose(d: Draw) -> Problem:
    R12 = d.uniform([[0.5, 0.2], [0.1, 0.3]], 0.05, 0.45, decimals=2) * np.array(
        [[1, 1], [1, 1 if d.lecture else -1]]
    )
    M = R12 @ R12.T
    squares = np.linalg.eigvalsh(M)[::-1]
    return Problem(
        given=dict(R12=R12),
        answer=ask.Number(
            np.sqrt(squares),
            mistakes={
                "squares": (squares, "Those are their squares."),
                "entries": (
                    np.sort(abs(R12).ravel())[:1:-1],
                    "A combination does better than any single pair.",
                ),
                "diagonal": (
                    np.sort(abs(R12.diagonal()))[::-1],
                    "These pair the variables as they stand. Combinations do better.",
                ),
                "eigenvalues": (
                    np.sort(abs(np.linalg.eigvals(R12)))[::-1],
                    "These are eigenvalues of $R_{12}$, which is not symmetric. You need its "
                    "singular values.",
                ),
                "rows": (
                    np.sort(np.sqrt(M.diagonal()))[::-1],
                    "These are multiple correlations, one variable at a time. Combine the first "
                    "block too.",
                ),
            },
        ),
        hints=[
            "Here $R_{11} = R_{22} = I$.",
            ("Find the eigenvalues of $R_{12}R_{21}$ from its trace and determinant."),
        ],
        solution=r"""
            $R_{12}R_{21} = <<M>>$ has trace $<<M.trace()>>$ and eigenvalues $<<squares>>$. Their
            roots are $<<np.sqrt(squares):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    rho = np.linalg.svd(g.R12, compute_uv=False)
    return rho
