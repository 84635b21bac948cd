r"""A law hidden in a matrix

This covariance matrix is singular, so $X_3 = aX_1 + bX_2 + c$ with probability 1. Find `slopes`
$= (a, b)$ and, from the mean `mu`, the constant `c`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Tell what a covariance matrix can and cannot say",
    level=2,
    minutes=8,
    section="Which matrices are covariance matrices?",
)
def pose(d: Draw) -> Problem:
    A = np.vstack([np.eye(2, dtype=int), d.integers([2, -1], -4, 4, nonzero=True)])
    Sigma, mu = A @ d.covariance([[2, 1], [1, 3]]) @ A.T, d.integers([1, 4, 7], -9, 9)
    slopes = A[2]
    return Problem(
        given=dict(Sigma=Sigma, mu=mu),
        answer=ask.Parts(
            slopes=ask.Number(
                slopes,
                mistakes={
                    "one at a time": (
                        Sigma[2, :2] / Sigma.diagonal()[:2],
                        "$X_1$ and $X_2$ are correlated: solve both equations together.",
                    ),
                    "covariances": (
                        Sigma[2, :2],
                        "These are the covariances with $X_3$. They are the right side of two "
                        "equations.",
                    ),
                    "other side": (
                        -slopes,
                        "A null vector gives $aX_1 + bX_2 - X_3$. Scale it to end in $-1$.",
                    ),
                },
            ),
            c=ask.Number(
                mu[2] - slopes @ mu[:2],
                follows=lambda slopes: mu[2] - slopes @ mu[:2],
                mistakes={
                    "mean of X3": (
                        mu[2],
                        "$aX_1 + bX_2$ has a mean too. Take means on both sides.",
                    ),
                    "added": (
                        mu[2] + slopes @ mu[:2],
                        "Take means on both sides, and solve for $c$. Mind the sign.",
                    ),
                    "no constant": (0, r"$\Sigma$ cannot see a constant, but the means can."),
                },
            ),
        ),
        hints=[
            ("Take the covariance of both sides with $X_1$, and then with $X_2$."),
            "Then take means.",
        ],
        solution=r"""
            Covariances with $X_1$ and $X_2$ give $<<Sigma[:2, :2]>>(a, b)' = <<Sigma[2, :2]>>$,
            so $(a, b)' = <<slopes>>$. Taking means,
            $c = <<mu[2]>> - (<<slopes @ mu[:2]>>) = <<mu[2] - slopes @ mu[:2]>>$. A covariance
            matrix shows the tilt of the plane, but not its position.
        """,
        values=locals(),
    )


def model(g):
    slopes = np.linalg.solve(g.Sigma[:2, :2], g.Sigma[2, :2])
    c = g.mu[2] - slopes @ g.mu[:2]
    return dict(slopes=slopes, c=c)
