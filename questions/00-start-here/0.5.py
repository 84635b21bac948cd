r"""A determinant of any size

The $p \times p$ matrix $E$ has 1 on its diagonal and the same number $r$, with $0 < r < 1$,
everywhere else. Give its `determinant` and its `largest` eigenvalue as formulas in the SymPy
symbols `p` and `r`. Write them as in Python, for example `p * (1 + r) ** 2`.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with determinants, traces and projections",
    level=2,
    minutes=10,
    section="Determinant, rank and inverse",
)
def pose(d: Draw) -> Problem:
    p, r = sp.Symbol("p", integer=True), sp.Symbol("r")
    largest = 1 + (p - 1) * r
    return Problem(
        answer=ask.Parts(
            determinant=ask.Symbolic(
                (1 - r) ** (p - 1) * largest,
                mistakes={
                    "two by two": (1 - r**2, "This is the case $p = 2$ only."),
                    "one too many": ((1 - r) ** p * largest, "Count your factors against $p$."),
                    "two diagonals": (
                        1 - r**p,
                        r"The rule for $2 \times 2$ does not extend. Multiply the eigenvalues.",
                    ),
                    "counted once": (
                        (1 - r) * largest,
                        "One eigenvalue is repeated. How many times?",
                    ),
                },
            ),
            largest=ask.Symbolic(
                largest,
                mistakes={
                    "diagonal": (1 + p * r, "How many times is $r$ in each row?"),
                    "two by two": (
                        1 + r,
                        r"This is the case $p = 2$ only. Multiply $E$ by $(1, \dots, 1)'$.",
                    ),
                    "smallest": (1 - r, "This is the repeated eigenvalue, and the smallest."),
                    "trace": (p, "This is the sum of all the eigenvalues."),
                },
            ),
        ),
        hints=[
            r"Write $E$ through $I$ and $\mathbf{1}\mathbf{1}'$, with $\mathbf{1}$ all ones.",
            r"What does $E$ do to $\mathbf{1}$? And to a vector perpendicular to $\mathbf{1}$?",
        ],
        solution=r"""
            $E = (1 - r)I + r\mathbf{1}\mathbf{1}'$, where $\mathbf{1}$ is a column of ones. So
            $E\mathbf{1} = (1 + (p-1)r)\mathbf{1}$, while $Ex = (1 - r)x$ for each $x$ with
            $\mathbf{1}'x = 0$, and those fill $p - 1$ dimensions. The first eigenvalue is the
            largest, and the product of all $p$ is $$|E| = (1 - r)^{p-1}\,(1 + (p-1)r).$$
            The determinant lemma, with $C = (1 - r)I$, gives the same.
        """,
    )


def model(g):
    p, r = sp.Symbol("p", integer=True), sp.Symbol("r")

    # Your answer
    determinant = (1 - r) ** (p - 1) * (1 + (p - 1) * r)
    largest = 1 + (p - 1) * r
    return dict(determinant=determinant, largest=largest)
