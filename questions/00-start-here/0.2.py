"""Eigenvalues by hand

With pencil and paper, find the two eigenvalues of $A$ (`values`, in either order), an eigenvector
for the larger one (`direction`, of any length), and the determinant of $3A$ (`volume`).
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Multiply matrices and find eigenvalues",
    level=1,
    minutes=8,
    section="The spectral decomposition",
)
def pose(d: Draw) -> Problem:
    v = np.array(d.choice([1, 3], [[1, 2], [1, -2], [2, -1], [3, 1], [1, -3], [2, 3], [3, -2]]))
    if d.fresh:
        v = np.array([d.integers(1, 1, 5), d.integers(3, -5, 5, nonzero=True)])
    small = d.integers(2, 1, 6)
    A, large = small * np.eye(2, dtype=int) + np.outer(v, v), small + v @ v
    det = small * large
    crossed = A[0, 0] * A[1, 1] + A[0, 1] ** 2
    return Problem(
        given=dict(A=A),
        answer=ask.Parts(
            values=ask.Number(
                [large, small],
                up_to="order",
                mistakes={
                    "diagonal": (np.diag(A), "That works only for a triangular matrix."),
                    "cross term added": (
                        np.roots([1, -A.trace(), crossed]).real,
                        r"In $\det(A - \lambda I)$, the product off the diagonal is subtracted.",
                    ),
                    "signs": (
                        [-large, -small],
                        "The trace is subtracted in "
                        r"$\lambda^2 - (\operatorname{tr}A)\lambda + \lvert A\rvert$.",
                    ),
                    "trace and determinant": (
                        [large + small, det],
                        "These are their sum and their product. Solve for the two.",
                    ),
                },
            ),
            direction=ask.Number(
                v,
                up_to="scale",
                mistakes={
                    "other one": ([-v[1], v[0]], "This goes with the smaller eigenvalue."),
                    "entries exchanged": (
                        v[::-1],
                        "Multiply this by $A$: it turns. Are the entries in order?",
                    ),
                    "sign of the equation": (
                        v * [1, -1],
                        "Multiply this by $A$: it turns. Check the sign as you solve for one "
                        "entry.",
                    ),
                },
            ),
            volume=ask.Number(
                9 * det,
                follows=lambda values: 9 * np.prod(values),
                mistakes={
                    "one edge": (3 * det, "Both edges of the square are tripled."),
                    "not tripled": (det, "This is the determinant of $A$ itself."),
                    "three edges": (
                        27 * det,
                        "The factor 3 comes once for each row, and $A$ has two.",
                    ),
                    "cross term added": (
                        9 * crossed,
                        "The product off the diagonal is subtracted.",
                    ),
                    "diagonal": (9 * A[0, 0] * A[1, 1], "The entries off the diagonal count too."),
                },
            ),
        ),
        hints=[
            "The eigenvalues add up to the trace and multiply to the determinant.",
            r"With the larger $\lambda$, solve the first row of $(A - \lambda I)\gamma = 0$.",
        ],
        solution=r"""
            The trace is $<<large + small>>$ and the determinant $<<det>>$, so the eigenvalues
            solve $\lambda^2 - <<large + small>>\lambda + <<det>> = 0$: they are $<<large>>$ and
            $<<small>>$. The matrix $A - <<large>>I = <<A - large * np.eye(2)>>$ sends $<<v>>$ to
            zero, so any nonzero multiple of that vector will do. Tripling $A$ triples both
            stretches, and $|3A| = 9|A| = <<9 * det>>$.
        """,
        values=locals(),
    )


def model(g):
    A = g.A

    # Your answer
    values, Gamma = mv.spectral(A)
    direction, volume = Gamma[:, 0], 3**2 * values.prod()
    return dict(values=values, direction=direction, volume=volume)
