r"""A score and what it leaves

Data have the mean `xbar`, and their first component has the unit vector $u$. For the row $x$, find
its `score`, its `rebuilt` position from that component alone, and the squared `error`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Compute principal components",
    level=1,
    minutes=8,
    section="In a sample",
)
def pose(d: Draw) -> Problem:
    u = d.choice(
        np.array([0.6, 0.8]),
        np.array([[0.6, 0.8], [0.8, -0.6], [0.8, 0.6], [0.28, 0.96], [0.96, -0.28]]),
    )
    xbar, e = d.integers([10, 20], 5, 40), d.integers([5, 2], -9, 9, nonzero=True)
    x, score = xbar + e, e @ u
    return Problem(
        given=dict(xbar=xbar, u=u, x=x),
        answer=ask.Parts(
            score=ask.Number(
                score,
                decimals=2,
                mistakes={
                    "not centred": (x @ u, "Centre the row first."),
                    "distance": (
                        np.linalg.norm(e),
                        "This is the distance from the mean. The score is only its part along $u$.",
                    ),
                },
            ),
            rebuilt=ask.Number(
                xbar + score * u,
                decimals=2,
                follows=lambda score: xbar + score * u,
                mistakes={
                    "no mean": (score * u, "Put the mean back."),
                    "not centred": (
                        (x @ u) * u,
                        "This projects on a line through the origin. The component's line passes "
                        "through the mean.",
                    ),
                },
            ),
            error=ask.Number(
                e @ e - score**2,
                decimals=2,
                follows=lambda rebuilt: np.sum((x - rebuilt) ** 2),
                mistakes={
                    "from the mean": (
                        e @ e,
                        "This is the squared distance from the mean. The component accounts for "
                        "part of it.",
                    ),
                    "explained": (
                        score**2,
                        "This is the part that the component explains. The error is what it "
                        "leaves.",
                    ),
                    "not squared": (np.sqrt(abs(e @ e - score**2)), "Give the squared distance."),
                },
            ),
        ),
        hints=["Project the deviation on $u$.", "Pythagoras gives the error."],
        solution=r"""
            The deviation is $<<e>>$, and its score $<<score:.2f>>$. Rebuilt, the row is
            $\bar x + <<score>>u = <<xbar + score * u:.2f>>$. The squared error is
            $<<e @ e>> - <<score**2>> = <<e @ e - score**2:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    score = g.u @ (g.x - g.xbar)
    rebuilt = g.xbar + np.outer(g.u, g.u) @ (g.x - g.xbar)
    error = np.sum((g.x - rebuilt) ** 2)
    return dict(score=score, rebuilt=rebuilt, error=error)
