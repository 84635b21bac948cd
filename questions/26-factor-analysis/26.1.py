"""Read the loadings

Four standardised variables have the loadings `L` on two factors. By hand, find the four
uniquenesses `psi` and the correlation `rho13` between the first and third variables.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Work with loadings, communalities and uniquenesses",
    level=1,
    minutes=6,
    section="The model",
)
def pose(d: Draw) -> Problem:
    L = np.column_stack([d.integers([8, 7, 2, 1], 5, 8), d.integers([1, 3, 9, 6], 1, 4)]) / 10
    psi, rho = 1 - (L**2).sum(axis=1), L[0] @ L[2]
    return Problem(
        given=dict(L=L),
        answer=ask.Parts(
            psi=ask.Number(
                psi,
                decimals=2,
                mistakes={
                    "communalities": (1 - psi, "This is the shared part."),
                    "not squared": (1 - L.sum(axis=1), "Square the loadings."),
                    "one factor": (1 - L[:, 0] ** 2, "Both factors contribute."),
                    "square of the sum": (
                        1 - L.sum(axis=1) ** 2,
                        "Square each loading, and then add: the factors are uncorrelated.",
                    ),
                },
            ),
            rho13=ask.Number(
                rho,
                decimals=2,
                mistakes={
                    "one factor": (L[0, 0] * L[2, 0], "Both factors contribute."),
                    "cosine": (
                        rho / np.sqrt((1 - psi[0]) * (1 - psi[2])),
                        "This is the correlation of their common parts. The variables have "
                        "variance 1 already.",
                    ),
                    "second and fourth": (
                        L[1] @ L[3],
                        "Python counts from 0: these are the second and fourth variables.",
                    ),
                    "all products": (
                        L[0].sum() * L[2].sum(),
                        "Only loadings on the same factor multiply, because the factors are "
                        "uncorrelated.",
                    ),
                },
            ),
        ),
        hints=[r"Write out the entries of $LL' + \Psi$.", "Each variance is 1."],
        solution=r"""
            The communalities are the rows' sums of squares, $<<1 - psi>>$. Taking them from 1
            leaves the uniquenesses $<<psi>>$. Off the diagonal $\Psi$ adds nothing, and $\rho_{13}$
            is the inner product of rows 1 and 3,
            $<<L[0, 0]>> \cdot <<L[2, 0]>> + <<L[0, 1]>> \cdot <<L[2, 1]>> = <<rho:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    psi = 1 - (g.L**2).sum(axis=1)
    rho13 = g.L[0] @ g.L[2]
    return dict(psi=psi, rho13=rho13)
