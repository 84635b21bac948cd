r"""An ellipse without tables

In two dimensions, $\Pr(\chi^2_2 > t) = e^{-t/2}$. For $X \sim N_2(0, \Sigma)$, find the squared
Mahalanobis distance `d2` of the point $x$, and the probability `inside` the contour that passes
through it.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the probability inside an ellipsoid",
    level=1,
    minutes=6,
    section="How much lies inside an ellipsoid?",
)
def pose(d: Draw) -> Problem:
    Sigma, x = (
        d.covariance([[4, 2], [2, 3]]) + 2 * np.eye(2, dtype=int),
        d.integers([2, -1], -3, 3, nonzero=True),
    )
    a = np.linalg.solve(Sigma, x)
    d2 = x @ a
    return Problem(
        given=dict(Sigma=Sigma, x=x),
        answer=ask.Parts(
            d2=ask.Number(
                d2,
                mistakes={
                    "no covariance": (
                        np.sum(x**2 / Sigma.diagonal()),
                        "The covariance matters too.",
                    ),
                    "not inverted": (x @ Sigma @ x, r"The distance uses $\Sigma^{-1}$."),
                    "no determinant": (
                        d2 * np.linalg.det(Sigma),
                        "The inverse is divided by the determinant.",
                    ),
                    "sign kept": (
                        x * [1, -1] @ np.linalg.solve(Sigma, x * [1, -1]),
                        "Inverting turns the sign of the covariance.",
                    ),
                },
            ),
            inside=ask.Number(
                1 - np.exp(-d2 / 2),
                follows=lambda d2: 1 - np.exp(-d2 / 2),
                mistakes={
                    "outside": (np.exp(-d2 / 2), "That is the probability outside the contour."),
                    "not squared": (
                        1 - np.exp(-np.sqrt(d2) / 2),
                        r"It is $d^2$ that is $\chi^2_2$, not $d$.",
                    ),
                    "squared twice": (1 - np.exp(-(d2**2) / 2), "`d2` is already squared."),
                    "one dimension": (
                        stats.chi2.cdf(d2, 1),
                        "That is the rule for one variable. Here there are two.",
                    ),
                },
            ),
        ),
        hints=[r"Solve $\Sigma a = x$.", r"$X'\Sigma^{-1}X$ is $\chi^2_2$."],
        solution=r"""
            $\Sigma^{-1}x = <<a>>$, so $d^2 = <<d2:.3f>>$. The contour holds
            $1 - e^{-d^2/2} = <<1 - np.exp(-d2 / 2):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    d2 = g.x @ np.linalg.inv(g.Sigma) @ g.x
    inside = stats.chi2.cdf(d2, 2)
    return dict(d2=d2, inside=inside)
