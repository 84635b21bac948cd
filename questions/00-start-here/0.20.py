r"""How large may the corner be?

The matrix $\begin{pmatrix} a & t \\ t & b \end{pmatrix}$ is positive definite exactly when
$\lvert t \rvert$ is below a certain `bound`. Find it. With $t$ equal to the bound, the quadratic
form vanishes at $x = (1, s)'$: find `s`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Decide whether a matrix is positive definite",
    level=1,
    minutes=6,
    section="Positive definite matrices",
)
def pose(d: Draw) -> Problem:
    a, b = d.integers([4, 9], 2, 40)
    bound, s = np.sqrt(a * b), -np.sqrt(a / b)
    return Problem(
        given=dict(a=a, b=b),
        answer=ask.Parts(
            bound=ask.Number(
                bound,
                mistakes={
                    "no root": (a * b, "The determinant holds $t^2$."),
                    "smaller entry": (
                        min(a, b),
                        "A corner may exceed one diagonal entry. Use the determinant.",
                    ),
                    "average": (
                        (a + b) / 2,
                        "The trace does not decide it. When is the determinant 0?",
                    ),
                },
            ),
            s=ask.Number(
                s,
                follows=lambda bound: -bound / b,
                mistakes={
                    "upside down": (1 / s, "Check which diagonal entry multiplies $s^2$."),
                    "equal entries": (-1, "That needs $a = b$. Solve $a + 2ts + bs^2 = 0$."),
                    "no root": (
                        -a / b,
                        r"Put the bound into $a + 2ts + bs^2$: a root remains.",
                    ),
                },
            ),
        ),
        hints=[
            "The determinant must stay positive.",
            "At the bound, $a + 2ts + bs^2$ is a perfect square.",
        ],
        solution=r"""
            Since $a > 0$, we need $ab - t^2 > 0$, so the bound is
            $\sqrt{<<a * b>>} = <<bound:.3f>>$. There the form is $(\sqrt a + \sqrt b\,s)^2$,
            which vanishes at $s = -\sqrt{a/b} = <<s:.3f>>$. The bowl has become a trough along
            that direction.
        """,
        values=locals(),
    )


def model(g):
    bound = np.linalg.det(np.diag([g.a, g.b])) ** 0.5
    s = -bound / g.b
    return dict(bound=bound, s=s)
