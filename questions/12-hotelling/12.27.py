r"""A helper that does not move

The first of two standardised variables has moved by `delta`, and the second not at all. Their
correlation is $r$. For $n$ rows, find the noncentrality `alone` of the test on the first variable,
and `both`, that of $T^2$ on the two.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge the power and limits of T²",
    level=2,
    minutes=8,
    section="Power",
)
def pose(d: Draw) -> Problem:
    n, delta, r = (
        d.integers(20, 10, 60),
        d.uniform(0.4, 0.2, 0.8, decimals=2),
        d.uniform(0.8, 0.4, 0.92, decimals=2),
    )
    alone = n * delta**2
    return Problem(
        given=dict(n=n, delta=delta, r=r),
        answer=ask.Parts(
            alone=ask.Number(
                alone,
                decimals=2,
                mistakes={
                    "not squared": (n * delta, "The noncentrality holds the squared distance."),
                    "no n": (delta**2, "This is for one row. The noncentrality grows with $n$."),
                },
            ),
            both=ask.Number(
                alone / (1 - r**2),
                decimals=2,
                follows=lambda alone: alone / (1 - r**2),
                mistakes={
                    "no gain": (alone, "The second variable tells about the noise in the first."),
                    "multiplied": (
                        alone * (1 - r**2),
                        r"The distance uses $\Sigma^{-1}$. A helper cannot lower it.",
                    ),
                    "r not squared": (alone / (1 - r), r"The determinant of $\Sigma$ holds $r^2$."),
                    "both moved": (2 * alone / (1 + r), "Only the first variable has moved."),
                },
            ),
        ),
        hints=[
            r"The noncentrality is $n\,\delta'\Sigma^{-1}\delta$.",
            r"Only one entry of $\Sigma^{-1}$ is needed.",
        ],
        solution=r"""
            Alone it is $n\delta^2 = <<alone:.2f>>$. The first entry of $\Sigma^{-1}$ is
            $1/(1 - r^2) = <<1 / (1 - r**2):.3f>>$, so together it is
            $<<alone / (1 - r**2):.2f>>$. The gain must be set against a larger critical value.
        """,
        values=locals(),
    )


def model(g):
    shift = np.array([g.delta, 0])
    alone = g.n * shift @ shift
    both = g.n * shift @ np.linalg.solve([[1, g.r], [g.r, 1]], shift)
    return dict(alone=alone, both=both)
