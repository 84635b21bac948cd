r"""Counts with the zeros missing

Poisson counts were recorded only when they were not zero, and their mean is `xbar`. The likelihood
equation is $\theta = \bar x(1 - e^{-\theta})$. Starting from $\theta = \bar x$, put each value
into the right side to get the next. Give the `first` two new values, and the `limit`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Maximise a likelihood numerically",
    level=2,
    minutes=10,
    section="Maximising by iteration",
)
def pose(d: Draw) -> Problem:
    xbar = d.uniform(2.0, 1.4, 2.9, decimals=2)
    path = [xbar]
    for _ in range(200):
        path.append(xbar * (1 - np.exp(-path[-1])))
    return Problem(
        given=dict(xbar=xbar),
        answer=ask.Parts(
            first=ask.Number(
                path[1:3],
                mistakes={
                    "with the start": (path[:2], "Leave out the starting value."),
                    "mean replaced": (
                        [path[1], path[1] * (1 - np.exp(-path[1]))],
                        r"$\bar x$ stays fixed. Only the $\theta$ in the exponent changes.",
                    ),
                },
            ),
            limit=ask.Number(
                path[-1],
                mistakes={
                    "zero": (0, "That root is not a maximum: a rate of 0 gives no counts at all."),
                    "ordinary Poisson": (xbar, "That is the MLE when the zeros are recorded too."),
                    "stopped early": (
                        path[3],
                        "This is the third value. Go on until it stops moving.",
                    ),
                },
            ),
        ),
        hints=["Each step needs one exponential.", "Go on until the third decimal has settled."],
        solution=r"""
            The steps give $<<path[1]:.3f>>$, $<<path[2]:.3f>>$, $<<path[3]:.3f>>$, and in the end
            $<<path[-1]:.3f>>$. This is an EM algorithm: each step restores the expected number of
            unseen zeros and takes the mean again.
        """,
        values=locals(),
    )


def model(g):
    theta, seen = g.xbar, []
    while len(seen) < 100:
        theta = -g.xbar * np.expm1(-theta)
        seen.append(theta)
    first, limit = seen[:2], seen[-1]
    return dict(first=first, limit=limit)
