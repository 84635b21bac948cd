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
    values = np.linalg.eigvalsh(A)
    return Problem(
        given=dict(A=A),
        answer=ask.Parts(
            line=ask.Choice(
                "d",
                {
                    "a": "This is the spectral theorem.",
                    "b": "The trace is positive, and it is the sum of the eigenvalues.",
                    "c": "Compute the determinant: it is positive, and it is their product.",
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
            Line (d) is sound for two numbers and fails for three, since two negative factors make
            a positive product. The eigenvalues are $<<values[2]:.3f>>$, $<<values[1]:.3f>>$ and
            $<<values[0]:.3f>>$. The last is the lowest value of $x'Ax$ over unit vectors, reached
            at its eigenvector. Positive entries, trace and determinant do not make a bowl.
        """,
        values=locals(),
    )


def model(g):
    A = g.A

    # Your answer
    line, lowest = "d", mv.spectral(A)[0][-1]
    return dict(line=line, lowest=lowest)
