r"""Once by hand

For these three values and $\lambda = \frac12$, find the Box-Cox values `y`, the geometric mean `G`
and the rescaled values `z`, whose Jacobian is 1. All are whole numbers.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute the Box-Cox transformation and its criterion",
    level=1,
    minutes=6,
    section="The repair: include the Jacobian",
)
def pose(d: Draw) -> Problem:
    a, b = d.integers(2, 2, 5, wide=(2, 9)), d.integers(3, 2, 4)
    x, G = np.array([a, a * b, a * b * b]) ** 2, (a * b) ** 2
    y = 2 * (np.sqrt(x) - 1)
    z = y * a * b
    return Problem(
        given=dict(x=x),
        answer=ask.Parts(
            y=ask.Number(
                y,
                mistakes={
                    "bare power": (np.sqrt(x), "Subtract 1, and divide by λ."),
                    "no 1": (2 * np.sqrt(x), "Subtract 1 before you divide by λ."),
                    "not divided": (y / 2, "Divide by λ too."),
                    "multiplied": (y / 4, "Dividing by one half doubles."),
                },
            ),
            G=ask.Number(
                G,
                mistakes={
                    "arithmetic": (x.mean(), "This is the arithmetic mean."),
                    "of y": (
                        y.prod() ** (1 / 3),
                        "Take the geometric mean of the original values.",
                    ),
                    "square root": (
                        np.sqrt(x.prod()),
                        "There are three values, so take a cube root.",
                    ),
                    "mean logarithm": (
                        np.log(G),
                        "This is the mean of the logarithms. Exponentiate it.",
                    ),
                },
            ),
            z=ask.Number(
                z,
                follows=lambda y, G: y * np.sqrt(G),
                mistakes={
                    "sign": (y / (a * b), r"Mind the sign of the exponent $\lambda - 1$."),
                    "whole G": (y / G, r"The divisor is $G^{\lambda - 1}$, not $G$."),
                    "plain G": (
                        y * G,
                        r"The divisor is $G^{\lambda - 1}$. Put in $\lambda = \frac12$.",
                    ),
                },
            ),
        ),
        hints=["$G$ is the cube root of the product.", r"Divide each $y$ by $G^{\lambda - 1}$."],
        solution=r"""
            With $\lambda = 1/2$, $y = 2(\sqrt x - 1) = <<y>>$. The values form a geometric
            progression, so $G$ is the middle one, $<<G>>$. Dividing by $G^{-1/2}$ multiplies by
            $<<a * b>>$, which gives $z = <<z>>$. The root squeezed the values, and this undoes
            the squeezing on average.
        """,
        values=locals(),
    )


def model(g):
    y = 2 * (np.sqrt(g.x) - 1)
    G = stats.gmean(g.x)
    z = y * np.sqrt(G)
    return dict(y=y, G=G, z=z)
