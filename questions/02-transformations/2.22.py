r"""Another way to whiten

Find the lower triangular $C$ with a positive diagonal and $CC' = S$. Then whiten the deviation $e$
with it: find $z = C^{-1}e$, and the squared Mahalanobis distance `d2`.
"""

import numpy as np

from mvcourse import matrix_power
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Whiten data with a matrix square root",
    level=2,
    minutes=10,
    section="The square root of a matrix",
)
def pose(d: Draw) -> Problem:
    a, b, c = d.integers([2, 3, 1], 1, 7)
    C, e = np.array([[a, 0], [b, c]]), d.integers([4, 5], -9, 9, nonzero=True)
    S, z = C @ C.T, np.linalg.solve(C, e)
    root = matrix_power(S, 0.5)
    return Problem(
        given=dict(S=S, e=e),
        answer=ask.Parts(
            C=ask.Number(
                C,
                mistakes={
                    "entry by entry": (
                        np.tril(np.sqrt(S)),
                        "Multiply out $CC'$, and compare it with $S$.",
                    ),
                    "symmetric root": (root, "This is $S^{1/2}$. $C$ has 0 above its diagonal."),
                    "corner": (
                        [[a, 0], [b, np.sqrt(S[1, 1])]],
                        "$s_{22}$ is $c_{21}^2 + c_{22}^2$, so take off the first term.",
                    ),
                    "slope": (
                        [[a, 0], [b / a, c]],
                        "$s_{21} = c_{21}c_{11}$: divide by $c_{11}$, not by $s_{11}$.",
                    ),
                },
            ),
            z=ask.Number(
                z,
                follows=lambda C: np.linalg.solve(C, e),
                mistakes={
                    "not inverted": (C @ e, "This is $Ce$. Whitening undoes $C$: solve $Cz = e$."),
                    "upper factor": (
                        np.linalg.solve(C.T, e),
                        "This solves $C'z = e$. Use the lower triangle.",
                    ),
                    "symmetric root": (
                        np.linalg.solve(root, e),
                        "This is $S^{-1/2}e$. Whiten with $C$.",
                    ),
                    "full inverse": (np.linalg.solve(S, e), "You used $S^{-1}$, which overshoots."),
                },
            ),
            d2=ask.Number(
                z @ z,
                decimals=2,
                follows=lambda z: z @ z,
                mistakes={
                    "ruler": (e @ e, "This is the squared length of $e$. Measure $z$."),
                    "not inverted": (e @ S @ e, "The distance uses $S^{-1}$."),
                    "variances only": (e**2 @ (1 / S.diagonal()), "This ignores the covariance."),
                },
            ),
        ),
        hints=[
            "Find $c_{11}$, then $c_{21}$, then $c_{22}$.",
            "Solve $Cz = e$ from the top row down.",
        ],
        solution=r"""
            From $c_{11}^2 = <<S[0, 0]>>$, $c_{11}c_{21} = <<S[0, 1]>>$ and
            $c_{21}^2 + c_{22}^2 = <<S[1, 1]>>$, we get $C = <<C>>$. Then $z = <<z:.3f>>$ and
            $d^2 = z'z = <<z @ z:.2f>>$. The symmetric root gives another $z$, of the same length.
        """,
        values=locals(),
    )


def model(g):
    C = np.linalg.cholesky(g.S)
    z = np.linalg.inv(C) @ g.e
    d2 = g.e @ np.linalg.solve(g.S, g.e)
    return dict(C=C, z=z, d2=d2)
