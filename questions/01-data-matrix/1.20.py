r"""From a calculator's sums

For $n$ pairs, a calculator gives `sums` $= (\sum x, \sum y)$, `squares` $= (\sum x^2, \sum y^2)$
and `cross` $= \sum xy$. Find $S$, with divisor $n - 1$, and the correlation $r$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute means, covariances and correlations",
    level=1,
    minutes=8,
    section="Covariance",
)
def pose(d: Draw) -> Problem:
    X = d.integers([[2, 5], [4, 4], [5, 9], [7, 8], [8, 12], [10, 10]], 1, 15)
    if not d.lecture:
        X[:, 1] += d.choice(2, [1, 2]) * X[:, 0]  # so that r is far from 0
    n, sums, squares, cross = len(X), X.sum(0), (X**2).sum(0), X[:, 0] @ X[:, 1]
    S = np.cov(X.T)
    r = S[0, 1] / np.sqrt(S[0, 0] * S[1, 1])
    raw, xbar = X.T @ X, sums / n
    return Problem(
        given=dict(n=n, sums=sums, squares=squares, cross=cross),
        answer=ask.Parts(
            S=ask.Number(
                S,
                decimals=2,
                mistakes={
                    "not centred": (raw / (n - 1), "Take off what is due to the means."),
                    "means once": (
                        (raw - np.outer(xbar, xbar)) / (n - 1),
                        r"Take off $\bar x\bar x'$ once for each of the $n$ rows.",
                    ),
                    "divided first": (
                        raw / (n - 1) - np.outer(xbar, xbar),
                        r"Subtract $n\bar x\bar x'$ first, and then divide all by $n - 1$.",
                    ),
                    "scatter": ((n - 1) * S, "This is $V$. It still needs its divisor."),
                },
            ),
            r=ask.Number(
                r,
                follows=lambda S: S[0, 1] / np.sqrt(S[0, 0] * S[1, 1]),
                mistakes={
                    "not centred": (
                        cross / np.sqrt(squares.prod()),
                        "Take off what is due to the means.",
                    ),
                    "no root": (
                        S[0, 1] / (S[0, 0] * S[1, 1]),
                        "Divide by standard deviations, not variances.",
                    ),
                    "slope": (
                        S[0, 1] / S[0, 0],
                        "This is a slope. Both variables' spreads go below the line.",
                    ),
                },
            ),
        ),
        hints=[
            r"$\sum (x - \bar x)(y - \bar y) = \sum xy - (\sum x)(\sum y)/n$.",
            "The same rule gives the sums of squares.",
        ],
        solution=r"""
            The scatter is $$V = <<X.T @ X>> - \frac1{<<n>>}<<np.outer(sums, sums)>> =
            <<(n - 1) * S:.2f>>.$$ Dividing by $<<n - 1>>$, $S = <<S:.2f>>$, and
            $r = s_{12}/\sqrt{s_{11}s_{22}} = <<r:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    raw = np.array([[g.squares[0], g.cross], [g.cross, g.squares[1]]])
    S = (raw - np.outer(g.sums, g.sums) / g.n) / (g.n - 1)
    r = S[0, 1] / np.sqrt(S.diagonal().prod())
    return dict(S=S, r=r)
