r"""Fading and cutting

The centred predictors satisfy $X'X = nI$, and least squares gives the coefficients `b`. Find the
`lasso` coefficients for the lesson's criterion, with $\lambda$ equal to `penalty`. Find the
`ridge` coefficients when its $\lambda$ is $n$ times `penalty`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2, skill="Fit ridge, lasso and PLS regressions", level=1, minutes=8, section="The lasso"
)
def pose(d: Draw) -> Problem:
    small = d.integers(3, -4, 4, nonzero=True) / 10
    b = np.array([d.uniform(2.4, 1.5, 4), d.uniform(-1.3, -3, -1.1), small])
    penalty = d.uniform(0.5, 0.45, 1, decimals=2)
    lasso = np.sign(b) * (abs(b) - penalty).clip(min=0)
    return Problem(
        given=dict(b=b, penalty=penalty),
        answer=ask.Parts(
            lasso=ask.Number(
                lasso,
                mistakes={
                    "hard threshold": (b * (abs(b) > penalty), "The survivors are shrunk too."),
                    "past zero": (
                        b - penalty * np.sign(b),
                        "A coefficient stops when it reaches 0.",
                    ),
                    "half": (
                        np.sign(b) * (abs(b) - penalty / 2).clip(min=0),
                        "The lesson's criterion halves the mean square, so no 2 is left in its "
                        "derivative.",
                    ),
                    "no sign": (
                        (b - penalty).clip(min=0),
                        "Shrink each coefficient's size, and keep its sign.",
                    ),
                },
            ),
            ridge=ask.Number(
                b / (1 + penalty),
                mistakes={
                    "subtracted": (b * (1 - penalty), "The penalty is added to a denominator."),
                    "twice": (
                        b / (1 + 2 * penalty),
                        "Both terms of the criterion are squares, so the factors 2 cancel.",
                    ),
                },
            ),
        ),
        hints=[
            "With orthogonal columns, each coefficient is a separate problem.",
            "For the lasso, $a = 1$ and $z = b_j$. For ridge, $d_j^2 = n$.",
        ],
        solution=r"""
            The lasso moves each coefficient $<<penalty>>$ towards 0, and stops there:
            $<<lasso:.3f>>$. Ridge divides each by $<<1 + penalty>>$: $<<b / (1 + penalty):.3f>>$.
            One subtracts and the other scales, and only subtraction makes zeros.
        """,
        values=locals(),
    )


def model(g):
    lasso = np.sign(g.b) * np.maximum(abs(g.b) - g.penalty, 0)
    ridge = g.b / (1 + g.penalty)
    return dict(lasso=lasso, ridge=ridge)
