r"""What a resample leaves out

A resample draws $n$ rows, with replacement, from $n$. Find the probability `absent` that a given
row is not in it, and the expected number `distinct` of different rows in it.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate an error or a bias by the bootstrap",
    level=1,
    minutes=6,
    section="The bootstrap",
)
def pose(d: Draw) -> Problem:
    n = d.integers(10, 4, 30)
    absent = (1 - 1 / n) ** n
    return Problem(
        given=dict(n=n),
        answer=ask.Parts(
            absent=ask.Number(
                absent,
                decimals=4,
                mistakes={
                    "limit": (np.exp(-1), "That is the limit. Give the value for this $n$."),
                    "one draw": (
                        1 - 1 / n,
                        "This is the chance that one draw misses the row. All $n$ must miss it.",
                    ),
                },
            ),
            distinct=ask.Number(
                n * (1 - absent),
                decimals=2,
                follows=lambda absent: n * (1 - absent),
                mistakes={
                    "limit": (
                        n * (1 - np.exp(-1)),
                        "63.2% is the limit. Use the chance for this $n$.",
                    ),
                    "left out": (
                        n * absent,
                        "This is the expected number of rows that are left out.",
                    ),
                },
            ),
        ),
        hints=[
            "Each draw misses the row with the same probability.",
            "Add one indicator for each row.",
        ],
        solution=r"""
            The row is missed $n$ times with probability $(1 - 1/<<n>>)^{<<n>>} = <<absent:.4f>>$,
            so a resample holds $<<n * (1 - absent):.2f>>$ different rows on average. This is why
            a resample's covariance matrix is often singular when $p$ is near $0.6n$.
        """,
        values=locals(),
    )


def model(g):
    absent = stats.binom.pmf(0, g.n, 1 / g.n)
    distinct = g.n * stats.binom.sf(0, g.n, 1 / g.n)
    return dict(absent=absent, distinct=distinct)
