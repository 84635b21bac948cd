r"""Weights and correlations disagree

Two standardised variables have correlation $r$, and a variate is proportional to $x_1 - bx_2$.
Find its correlations `loadings` with the two variables.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive and interpret canonical variates",
    level=2,
    minutes=8,
    section="Reading the variates",
)
def pose(d: Draw) -> Problem:
    r, b = d.uniform(0.8, 0.7, 0.92, decimals=2), d.uniform(0.4, 0.2, 0.6, decimals=2)
    c, v = np.array([1 - b * r, r - b]), 1 + b**2 - 2 * b * r
    return Problem(
        given=dict(r=r, b=b),
        answer=ask.Number(
            c / np.sqrt(v),
            mistakes={
                "covariances": (c, "Divide by the variate's standard deviation."),
                "weights": (np.array([1, -b]) / np.sqrt(v), "Those are the weights."),
                "raw weights": (
                    [1, -b],
                    "Those are the weights. Find the covariance of the variate with each variable.",
                ),
                "no covariance": (
                    c / np.sqrt(1 + b**2),
                    "The variate's variance has a covariance term too.",
                ),
                "variance": (
                    c / v,
                    "Divide by the variate's standard deviation, not by its variance.",
                ),
            },
        ),
        hints=["The covariances are $Ra$.", "The variance is $a'Ra$."],
        solution=r"""
            With $a = (1, -b)'$, $Ra = <<c>>$ and $a'Ra = <<v>>$, so the correlations are
            $<<c / np.sqrt(v):.3f>>$. The second variable has a negative weight and a positive
            correlation.
        """,
        values=locals(),
    )


def model(g):
    A = np.array([[1, -g.b], [1, 0], [0, 1]])
    C = A @ [[1, g.r], [g.r, 1]] @ A.T
    loadings = C[0, 1:] / np.sqrt(C[0, 0])
    return loadings
