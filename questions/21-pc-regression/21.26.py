r"""Which component explains the response?

Three components have the variances `l` and the covariances `c` with a response of variance `v`.
Find the `shares` of the response's variance that each explains.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Choose the components of a regression",
    level=1,
    minutes=6,
    section="When the last component is the one that matters",
)
def pose(d: Draw) -> Problem:
    l = np.array([d.integers(9, 7, 15), d.integers(2, 2, 4), d.uniform(0.1, 0.1, 0.3)])
    v, c = (
        d.integers(20, 18, 30),
        np.array([d.uniform(3.0, 1.0, 4.0), d.uniform(1.0, 0.5, 2.0), d.uniform(1.1, 0.9, 1.1)]),
    )
    return Problem(
        given=dict(l=l, c=c, v=v),
        answer=ask.Number(
            c**2 / (l * v),
            mistakes={
                "of the predictors": (l / l.sum(), "Those are shares of the predictors' variance."),
                "slopes": (c / l, "Those are the slopes."),
                "not squared": (c / (l * v), "A share is a squared correlation: square $c_j$."),
                "no variances": (
                    c**2 / v,
                    "A squared correlation is divided by both variances: the component's too.",
                ),
                "not divided": (
                    c**2 / l,
                    "These are the variances explained. Divide by the response's variance.",
                ),
                "of the explained": (
                    c**2 / l / np.sum(c**2 / l),
                    "These add up to 1. Part of the response is explained by no component.",
                ),
                "correlations": (
                    c / np.sqrt(l * v),
                    "These are the correlations. A share is the square of one.",
                ),
            },
        ),
        hints=[
            "The components are uncorrelated, so their shares add.",
            "Each share is a squared correlation.",
        ],
        solution=r"""
            Each share is $c_j^2/(l_jv)$, giving $<<c**2 / (l * v):.3f>>$. The last component has
            $<<l[2] / l.sum():.3f>>$ of the predictors' variance, and explains the most.
        """,
        values=locals(),
    )


def model(g):
    slopes = g.c / g.l
    shares = slopes**2 * g.l / g.v
    return shares
