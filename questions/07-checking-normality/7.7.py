"""One test per column

A colleague runs `mv.lilliefors` on every column and declares a table non-normal if any p-value is
at most 0.05. Simulate 1,000 tables of independent standard normal entries, of the size below, and
estimate the `rate` of false alarms (a proportion).

The exact value passes too. Try to find it, and compare your working with `solution()`.
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test normality and state the conclusion",
    level=2,
    minutes=10,
    section="Margins are not enough",
)
def pose(d: Draw) -> Problem:
    p = int(d.integers(6, 4, 10, wide=(3, 24)))
    return Problem(
        given=dict(n=25, p=p),
        answer=ask.Estimate(
            1 - 0.95**p,
            tolerance=0.07,
            mistakes={
                "one column": (0.05, "A table is rejected if any one of its columns is."),
            },
        ),
        hints=[
            "`rng.standard_normal((n, p))` is one table, and `X.T` runs through its columns.",
            "Keep the smallest p-value of each table.",
        ],
        solution=r"""
            The columns are independent and each passes with probability 0.95, so some column
            fails with probability $1 - 0.95^{<<p>>} = <<1 - 0.95**p:.3f>>$. Testing each at
            $0.05/p$ keeps the chance of any false alarm within 5%, because the probability of a
            union is at most the sum of the probabilities.
        """,
        values=locals(),
    )


def model(g):
    tables = np.random.default_rng(1).standard_normal((1000, g.n, g.p))
    rate = np.mean([any(mv.lilliefors(x).pvalue <= 0.05 for x in X.T) for X in tables])
    return rate
