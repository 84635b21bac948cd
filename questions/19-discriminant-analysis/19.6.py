r"""The price of estimating

Two equally likely classes are $N(0, 1)$ and $N(\Delta, 1)$. You train on only `n` objects from
each, and assign a new object to the nearer sample mean. Estimate the probability of error, averaged
over training samples. Use 200,000 replicates, each with a fresh training sample.

To think over (unmarked; the worked solution has it): how does it compare with $\Phi(-\Delta/2)$?
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find and estimate a rule's error rate",
    level=2,
    minutes=12,
    section="Apparent and true error",
)
def pose(d: Draw) -> Problem:
    n, Delta = d.integers(3, 2, 4), d.uniform(1.0, 0.8, 1.3, wide=(0.4, 2.4))
    # The midpoint and the difference of the sample means are independent.
    best = stats.norm.cdf(-Delta / 2)
    upright = stats.norm.cdf(-Delta / 2 / np.sqrt(1 + 1 / (2 * n)))
    flipped = stats.norm.cdf(-Delta * np.sqrt(n / 2))
    error = (1 - flipped) * upright + flipped * (1 - upright)
    return Problem(
        given=dict(n=n, Delta=Delta),
        answer=ask.Estimate(
            error,
            tolerance=0.006,
            mistakes={
                "known means": (best, "That is the error when the means are known."),
                "never reversed": (
                    upright,
                    "Sometimes the two sample means come out in the wrong order. Assign to the "
                    "nearer one, whichever side it is on.",
                ),
            },
        ),
        hints=[
            "Draw the two sample means directly: each is normal with variance $1/n$.",
            "By symmetry one new object from class 1 will do. Which sample mean is it nearer to?",
        ],
        solution=r"""
            The average error is $<<error:.3f>>$, against $<<best:.3f>>$ with known means. It can be
            found exactly. The cut has variance $1/(2n)$, which raises the error to
            $u = \Phi(-\Delta/(2\sqrt{1 + 1/(2n)})) = <<upright:.3f>>$. Independently, the sample
            means come in the wrong order with probability
            $f = \Phi(-\Delta\sqrt{n/2}) = <<flipped:.3f>>$, and the rule is then reversed. The
            total is $(1 - f)u + f(1 - u)$.
        """,
        values=locals(),
    )


def model(g):
    rng = np.random.default_rng(0)
    own, other = rng.normal([0, g.Delta], 1 / np.sqrt(g.n), (200_000, 2)).T
    new = rng.standard_normal(200_000)
    error = np.mean(abs(new - other) < abs(new - own))
    return error
