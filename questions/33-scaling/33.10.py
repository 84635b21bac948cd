r"""Turning one map onto another

Two centred flat maps have $Z'Y$ equal to `C`, with a positive determinant, and
$\operatorname{tr} Z'Z$ equal to `size`. We fit $Y$ by $cZQ$. The best $Q$ is a rotation, with first
row $(\cos\phi, \sin\phi)$ and second row $(-\sin\phi, \cos\phi)$. Find the `angle` $\phi$ in
degrees, and the best `scale` $c$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2, skill="Fit, align and read a map", level=2, minutes=12, section="Comparing two maps"
)
def pose(d: Draw) -> Problem:
    C = np.array(
        [[d.integers(6, 4, 12), d.integers(5, 2, 9)], [-d.integers(3, 1, 8), d.integers(7, 3, 12)]]
    )
    size = int(d.integers(10, 5, 25))
    u, v = (C.trace(), C[0, 1] - C[1, 0])
    angle = np.degrees(np.arctan2(v, u))
    return Problem(
        given=dict(C=C, size=size),
        answer=ask.Parts(
            angle=ask.Number(
                angle,
                decimals=1,
                mistakes={
                    "radians": (np.radians(angle), "Give the angle in degrees."),
                    "first row": (
                        np.degrees(np.arctan2(C[0, 1], C[0, 0])),
                        "`C` is not itself a rotation, so its first row is not enough. Maximise "
                        r"$\operatorname{tr} Q'C$.",
                    ),
                    "entries added": (
                        np.degrees(np.arctan2(C[0, 1] + C[1, 0], u)),
                        "The two sines in $Q$ have opposite signs.",
                    ),
                    "other way": (
                        -angle,
                        "This turns the other way. Check on which side $Q$ is transposed.",
                    ),
                },
            ),
            scale=ask.Number(
                np.hypot(u, v) / size,
                mistakes={
                    "not turned": (u / size, "Find the scale after turning."),
                    "largest singular value": (
                        np.linalg.norm(C, 2) / size,
                        "Add both singular values.",
                    ),
                    "sum of squares": (
                        np.linalg.norm(C) / size,
                        "Add the singular values themselves, not their squares.",
                    ),
                },
            ),
        ),
        hints=[
            r"Write $\operatorname{tr}(Q'C)$ as $u\cos\phi + v\sin\phi$.",
            r"Its greatest value is $\sqrt{u^2 + v^2}$.",
        ],
        solution=r"""
            Here $u = c_{11} + c_{22} = <<u>>$ and $v = c_{12} - c_{21} = <<v>>$. The maximum is
            at $\tan\phi = v/u$, or $<<angle:.1f>>$ degrees. Its value is $<<np.hypot(u, v)>>$,
            the sum of the singular values, so the scale is $<<np.hypot(u, v) / size:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    U, D, Vt = np.linalg.svd(g.C)
    Q = U @ Vt
    angle = np.degrees(np.arctan2(Q[0, 1], Q[0, 0]))
    scale = D.sum() / g.size
    return dict(angle=angle, scale=scale)
