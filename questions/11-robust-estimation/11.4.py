"""The same rows in any coordinates

Let $y_i = Ax_i + b$, with $A$ invertible. Prove that the MCD chooses the same rows from the $y_i$
as from the $x_i$ (assume no ties), and that the distances from their mean and covariance matrix are
unchanged.

First check two steps: the new covariance matrix `cov` of a subset whose old one was $C$, and the
`factor` by which its determinant is multiplied, in terms of $a = |A|$. Then write the proof.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=1,
    skill="Find the MCD and flag outliers with it",
    level=3,
    minutes=18,
    section="The smallest determinant",
    rubric={
        "Derives how the mean and covariance matrix of any subset transform": 1,
        "Shows that all determinants change by one positive factor, so the same rows win": 1,
        "Shows that the distances are unchanged, using that $A$ is invertible": 1,
    },
)
def pose(d: Draw) -> Problem:
    A, C, a = sp.MatrixSymbol("A", 2, 2), sp.MatrixSymbol("C", 2, 2), sp.Symbol("a")
    return Problem(
        answer=ask.Parts(
            cov=ask.Symbolic(
                A * C * A.T,
                symmetric=["C"],
                mistakes={
                    "transposed": (A.T * C * A, "Each row is a column vector, $y = Ax + b$."),
                    "one side": (
                        A * C,
                        "A covariance is a product of two deviations, and $A$ acts on both.",
                    ),
                    "unchanged": (C, "The shift $b$ leaves $C$ alone, but $A$ does not."),
                },
            ),
            factor=ask.Symbolic(
                a**2,
                mistakes={
                    "once": (a, "How often does $A$ appear?"),
                    "unchanged": (1, "The determinant does change, but alike for every subset."),
                },
            ),
        ),
        hints=["What happens to a deviation from the subset's mean?", "Determinants multiply."],
        solution=r"""
            Any subset's mean becomes $At + b$, so its deviations are multiplied by $A$ and its
            covariance matrix becomes $ACA'$, with determinant $a^2|C|$. The factor is positive and
            the same for all subsets, so their ranking stands. Finally
            $(x - t)'A'(ACA')^{-1}A(x - t) = (x - t)'C^{-1}(x - t)$.
        """,
    )


def model(g):
    A, C, a = sp.MatrixSymbol("A", 2, 2), sp.MatrixSymbol("C", 2, 2), sp.Symbol("a")

    # Your answer
    steps = {"cov": A * C * A.T, "factor": a**2}
    return steps


WRITTEN = r"""
A subset with mean $t$ gets mean $At + b$, so each deviation becomes $A(x_i - t)$ and $C$ becomes
$ACA'$. Then $|ACA'| = a^2|C|$ with $a^2 > 0$ the same for every subset, so the minimiser is the
same. As $A$ is invertible, $(ACA')^{-1} = (A')^{-1}C^{-1}A^{-1}$, and
$(x - t)'A'(ACA')^{-1}A(x - t) = (x - t)'C^{-1}(x - t)$.
"""
