r"""An index that ignores the first variable

Two variables have the covariance matrix $S$. Find the number `b` for which $y = x_2 - bx_1$ is
uncorrelated with $x_1$, and then the `variance` of $y$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the mean and variance of a linear combination",
    level=1,
    minutes=8,
    section="Linear combinations",
)
def pose(d: Draw) -> Problem:
    S = d.covariance([[4, 3], [3, 9]]) + np.diag(d.integers([0, 0], 0, 9))
    b = S[0, 1] / S[0, 0]
    variance = S[1, 1] - b * S[0, 1]
    return Problem(
        given=dict(S=S),
        answer=ask.Parts(
            b=ask.Number(
                b,
                mistakes={
                    "other variance": (S[0, 1] / S[1, 1], "It is $x_1$ that $b$ multiplies."),
                    "correlation": (
                        S[0, 1] / np.sqrt(S[0, 0] * S[1, 1]),
                        "This is the correlation. Solve "
                        r"$\operatorname{Cov}(x_2 - bx_1, x_1) = 0$.",
                    ),
                    "covariance": (
                        S[0, 1],
                        r"$\operatorname{Cov}(bx_1, x_1)$ is $b$ times a variance.",
                    ),
                },
            ),
            variance=ask.Number(
                variance,
                follows=lambda b: np.array([-b, 1]) @ S @ [-b, 1],
                mistakes={
                    "no covariance": (
                        S[1, 1] + b**2 * S[0, 0],
                        "The two terms of $y$ are correlated.",
                    ),
                    "plus": (
                        S[1, 1] + 3 * b * S[0, 1],
                        "The weight of $x_1$ is $-b$, so the cross term is subtracted.",
                    ),
                    "covariance once": (S[1, 1], "This is $s_{22}$. The covariance enters twice."),
                    "explained": (
                        b * S[0, 1],
                        "This is the variance of $bx_1$, the part that was removed.",
                    ),
                },
            ),
        ),
        hints=["The covariance of $a'x$ and $c'x$ is $a'Sc$.", "Take $a = (-b, 1)'$."],
        solution=r"""
            The covariance is $s_{12} - bs_{11}$, which is zero at
            $b = <<S[0, 1]>>/<<S[0, 0]>> = <<b:.3f>>$. Then $$\operatorname{Var} y = s_{22} -
            2bs_{12} + b^2s_{11} = s_{22} - bs_{12} = <<variance:.3f>>.$$
        """,
        values=locals(),
    )


def model(g):
    b = g.S[0, 1] / g.S[0, 0]
    a = np.array([-b, 1])
    variance = a @ g.S @ a
    return dict(b=b, variance=variance)
