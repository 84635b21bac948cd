r"""One direction of PLS

Two centred predictors have $X'X$ equal to `XX`, and $X'y$ equal to `Xy`. Find the coefficients
from `pls` with one direction, and those from `least_squares`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit ridge, lasso and PLS regressions",
    level=2,
    minutes=10,
    section="Partial least squares",
)
def pose(d: Draw) -> Problem:
    XX = d.covariance([[5, 2], [2, 3]])
    Xy = d.integers([4, 1], 1, 9)
    step = Xy @ Xy / (Xy @ XX @ Xy)
    ols = np.linalg.solve(XX, Xy)
    variances, axes = np.linalg.eigh(XX)
    return Problem(
        given=dict(XX=XX, Xy=Xy),
        answer=ask.Parts(
            pls=ask.Number(
                step * Xy,
                mistakes={
                    "direction only": (
                        Xy / np.linalg.norm(Xy),
                        "That is the direction. Now regress on it.",
                    ),
                    "first component": (
                        axes[:, -1] * (axes[:, -1] @ Xy) / variances[-1],
                        "This is regression on the first principal component. PLS chooses its "
                        "direction with $y$.",
                    ),
                    "separate slopes": (
                        Xy / XX.diagonal(),
                        "These are two separate regressions. Form one score, and regress on it.",
                    ),
                    "length counted twice": (
                        step * np.linalg.norm(Xy) * Xy,
                        "Turn the slope back with the same weights that made the score.",
                    ),
                },
            ),
            least_squares=ask.Number(
                ols,
                mistakes={
                    "separate slopes": (Xy / XX.diagonal(), "The predictors are correlated."),
                    "not inverted": (XX @ Xy, "You used $X'X$ in place of its inverse."),
                },
            ),
        ),
        hints=[
            "The direction is $a = X'y$, and its length does not matter.",
            "The slope of $y$ on $Xa$ is $a'X'y/a'X'Xa$.",
        ],
        solution=r"""
            With $a = X'y$, the slope is $<<Xy @ Xy>>/<<Xy @ XX @ Xy>> = <<step>>$, so the
            coefficients are $<<step * Xy:.3f>>$. Least squares gives $<<ols:.3f>>$. With both
            directions, PLS would reach that too.
        """,
        values=locals(),
    )


def model(g):
    a = g.Xy
    pls = a * (a @ g.Xy) / (a @ g.XX @ a)
    least_squares = np.linalg.solve(g.XX, g.Xy)
    return dict(pls=pls, least_squares=least_squares)
