r"""One more row

A sample of $n$ rows has the mean `xbar` and the scatter matrix $V$. The row $x$ arrives. Find the
new `mean` and the new `scatter`, without the old rows.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with sums of squares and products",
    level=2,
    minutes=10,
    section="Covariance",
)
def pose(d: Draw) -> Problem:
    n, xbar, V = (
        d.integers(9, 4, 19),
        d.integers([10, 20], 5, 30),
        8 * d.covariance([[5, 2], [2, 3]]),
    )
    e = d.integers([5, -3], -7, 7, nonzero=True)
    x = xbar + e
    mean, scatter = xbar + e / (n + 1), V + n / (n + 1) * np.outer(e, e)
    return Problem(
        given=dict(n=n, xbar=xbar, V=V, x=x),
        answer=ask.Parts(
            mean=ask.Number(
                mean,
                decimals=2,
                mistakes={
                    "halfway": ((xbar + x) / 2, "The old mean stands for $n$ rows."),
                    "old count": (xbar + e / n, "There are now $n + 1$ rows."),
                    "not reweighed": (
                        (xbar + x) / (n + 1),
                        r"The old rows add up to $n\bar x$, not to $\bar x$.",
                    ),
                },
            ),
            scatter=ask.Number(
                scatter,
                follows=lambda mean: (
                    V + n * np.outer(xbar, xbar) + np.outer(x, x) - (n + 1) * np.outer(mean, mean)
                ),
                decimals=2,
                mistakes={
                    "old centre": (V + np.outer(e, e), "That is the scatter about the old mean."),
                    "old rows unmoved": (
                        V + np.outer(x - mean, x - mean),
                        "The old rows are now measured from another centre too.",
                    ),
                    "not centred": (
                        V + np.outer(x, x),
                        "It is the new row's deviation that counts.",
                    ),
                    "inner product": (
                        V + n / (n + 1) * (e @ e),
                        "You added the number $e'e$. The matrix $ee'$ is `np.outer(e, e)`.",
                    ),
                    "divided": (
                        scatter / n,
                        "This is the new $S$. A scatter matrix has no divisor.",
                    ),
                },
            ),
        ),
        hints=[
            "The mean moves a share $1/(n + 1)$ of the way to $x$.",
            (
                r"About a point $a$, the old rows have scatter $V + n(\bar x - "
                r"a)(\bar x - a)'$."
            ),
        ],
        solution=r"""
            With $e = x - \bar x = <<e>>$, the mean moves by $e/(n + 1)$, to $<<mean:.2f>>$. The
            old rows gain $n\,ee'/(n + 1)^2$ and the new one brings $n^2ee'/(n + 1)^2$. Together,
            $$V + \frac{n}{n + 1}\,ee' = <<scatter:.2f>>.$$
        """,
        values=locals(),
    )


def model(g):
    mean = (g.n * g.xbar + g.x) / (g.n + 1)
    raw = g.V + g.n * np.outer(g.xbar, g.xbar) + np.outer(g.x, g.x)
    scatter = raw - (g.n + 1) * np.outer(mean, mean)
    return dict(mean=mean, scatter=scatter)
