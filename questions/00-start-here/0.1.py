"""A first check

Find the matrix product $AB$. Get it wrong on purpose first, to see what the check says.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=1,
    skill="Multiply matrices and find eigenvalues",
    level=1,
    minutes=3,
    section="A matrix moves space",
)
def pose(d: Draw) -> Problem:
    A, B = d.integers([[1, 2], [3, 4]], 1, 5), d.integers([[2, 1], [5, 3]], 1, 5)
    return Problem(
        given=dict(A=A, B=B),
        answer=ask.Number(
            A @ B,
            mistakes={
                "entry by entry": (A * B, "You multiplied entry by entry, which is what `*` does."),
                "wrong order": (B @ A, "This is $BA$, and the order matters."),
                "rows with rows": (
                    A @ B.T,
                    "This is $AB'$. Pair each row of $A$ with a column of $B$.",
                ),
                "columns with columns": (
                    A.T @ B,
                    "This is $A'B$. Pair each row of $A$ with a column of $B$.",
                ),
            },
        ),
        hints=[
            "Each entry of $AB$ combines a whole row of $A$ with a whole column of $B$.",
            "NumPy writes the matrix product with `@`.",
        ],
        solution=r"""
            Entry $(i, j)$ is row $i$ of $A$ times column $j$ of $B$. The first is
            $<<A[0, 0]>> \cdot <<B[0, 0]>> + <<A[0, 1]>> \cdot <<B[1, 0]>> = <<A[0] @ B[:, 0]>>$,
            and `A @ B` gives all four: $$AB = <<A @ B>>.$$
        """,
    )


def model(g):
    A, B = g.A, g.B

    # Your answer
    product = A @ B
    return product
