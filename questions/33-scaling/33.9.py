r"""A ring road

Four towns lie in order on a ring road, whose stretches have lengths $a$, $b$, $a$ and $b$. There
is no other road, so opposite towns are $a + b$ apart. The eigenvectors of $B$ are $\mathbf 1$ and
the three patterns of two plus signs and two minus signs. Find the `largest` and the `smallest`
eigenvalue.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Recover coordinates from distances",
    level=2,
    minutes=12,
    section="Classical scaling",
)
def pose(d: Draw) -> Problem:
    a = int(d.integers(3, 2, 9))
    b = a + int(d.integers(2, 1, 8))
    return Problem(
        given=dict(a=a, b=b),
        answer=ask.Parts(
            largest=ask.Number(
                b * (a + b),
                mistakes={
                    "straight lines": (b**2, "That is for a rectangle with its diagonals open."),
                    "squared distance": (
                        (a + b) ** 2,
                        "This is the largest squared distance. Apply $A$ to each pattern of signs.",
                    ),
                    "middle": (a * (a + b), "There is a larger one. Try the other patterns."),
                },
            ),
            smallest=ask.Number(
                -a * b,
                mistakes={
                    "Euclidean": (0, "Can these distances be drawn in any space?"),
                    "smallest positive": (
                        a * (a + b),
                        "Try the third pattern too, which alternates round the ring.",
                    ),
                },
            ),
        ),
        hints=[
            r"If $v'\mathbf 1 = 0$ and $Av = \lambda v$, then $Bv = \lambda v$.",
            (
                r"The first row of $A$ is $-\frac12(0, a^2, (a + b)^2, b^2)$. Multiply "
                "it by each pattern."
            ),
        ],
        solution=r"""
            The patterns $(1, 1, -1, -1)$, $(1, -1, -1, 1)$ and $(1, -1, 1, -1)$ give
            $b(a + b) = <<b * (a + b)>>$, $a(a + b) = <<a * (a + b)>>$ and $-ab = <<-a * b>>$. The
            last is negative: no Euclidean picture has both neighbours exactly on the way to the
            opposite town.
        """,
        values=locals(),
    )


def model(g):
    a, b = g.a, g.b
    Delta = np.array([[0, a, a + b, b], [a, 0, b, a + b], [a + b, b, 0, a], [b, a + b, a, 0]])
    H = np.eye(4) - 1 / 4
    smallest, _, _, largest = np.linalg.eigvalsh(H @ (-(Delta**2) / 2) @ H)
    return dict(largest=largest, smallest=smallest)
