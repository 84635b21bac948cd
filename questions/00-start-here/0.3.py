"""Find the slip

A student argues that the matrix $A$ below is positive definite. Which `line` is the first to be
wrong? Find also the `lowest` value of $x'Ax$ over unit vectors $x$.

- (a) $A$ is symmetric, so its eigenvalues are real.
- (b) Its trace is positive, so their sum is positive.
- (c) Its determinant is positive, so their product is positive.
- (d) Their sum and product are positive, so each of them is positive.
- (e) A symmetric matrix whose eigenvalues are all positive is positive definite.
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Decide whether a matrix is positive definite",
    level=2,
    minutes=8,
    section="Positive definite matrices",
)
def pose(d: Draw) -> Problem:
    upper = np.zeros((3, 3), dtype=int)
    upper[np.triu_indices(3, 1)] = d.integers([5, 6, 7], 5, 7, wide=(6, 9))
    A = upper + upper.T + d.integers(2, 1, 3, wide=(1, 4)) * np.eye(3, dtype=int)
    line = d.choice("d", "bcd") if d.fresh else "d"
    if line == "b":
        A -= (A[0, 0] + d.integers(1, 1, 3)) * np.eye(3, dtype=int)
    elif line == "c":
        A[0, 1] = A[1, 0] = -A[0, 1]
    values = np.linalg.eigvalsh(A)
    story = {
        "b": "The trace is negative, so line (b) is the first to be wrong.",
        "c": "The determinant is negative, so line (c) is the first to be wrong.",
        "d": "The trace and the determinant are positive, so line (d) is the first to be wrong.",
    }[line]
    return Problem(
        given=dict(A=A),
        answer=ask.Parts(
            line=ask.Choice(
                line,
                {
                    "a": "This is the spectral theorem.",
                    "b": "The trace is positive, and it is the sum of the eigenvalues.",
                    "c": "What are the signs of your matrix's trace and determinant?",
                    "d": "This step is unsound, but an earlier line is false for your matrix.",
                    "e": "This statement is true. Does it apply to $A$?",
                },
            ),
            lowest=ask.Number(
                values[0],
                mistakes={
                    "axes only": (A[0, 0], "That is the height along an axis. Look between them."),
                    "middle": (values[1], "There is a lower eigenvalue. Mind the signs."),
                    "highest": (values[-1], "This is the highest value."),
                    "determinant": (values.prod(), "This is the product of all three eigenvalues."),
                    "zero": (0, "$x$ has length 1, so it cannot be 0. And is $A$ a bowl?"),
                },
            ),
        ),
        hints=[
            "Compute the eigenvalues, and test each line against them.",
            "For a unit vector, $x'Ax$ is a weighted average of the eigenvalues.",
        ],
        solution=r"""
            <<story>>
            The step in (d) is sound for two numbers and fails for three, since two negative factors
            make a positive product.
            The eigenvalues are $<<values[2]:.3f>>$, $<<values[1]:.3f>>$ and
            $<<values[0]:.3f>>$. The last is the lowest value of $x'Ax$ over unit vectors, reached
            at its eigenvector. Positive entries, trace and determinant do not make a bowl.
        """,
        values=locals(),
    )


def model(g):
    A = g.A

    # Your answer
    line = "b" if np.trace(A) <= 0 else "c" if np.linalg.det(A) <= 0 else "d"
    lowest = mv.spectral(A)[0][-1]
    return dict(line=line, lowest=lowest)
