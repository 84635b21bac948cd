"""Every split

Test whether the artificial scores `x` and `y` come from one distribution, by the absolute
difference of their means. List every split yourself. Give the number of `splits`, and the exact
p-value.
"""

from itertools import combinations
from math import comb, perm

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test by permutation or by the bootstrap",
    level=1,
    minutes=8,
    section="Permutation tests",
)
def pose(d: Draw) -> Problem:
    x, y = d.integers([6, 9, 7], 5, 10), d.integers([2, 6, 4, 7, 3], 1, 7)
    if d.fresh:
        x, y = (
            d.integers([0] * d.choice(3, [3, 4]), 5, 10),
            d.integers([0] * d.integers(5, 4, 8), 1, 7),
        )
    pooled, n1 = np.concatenate([x, y]), len(x)
    n, splits = len(pooled), comb(len(pooled), n1)
    gaps = np.array([abs(n * sum(part) - n1 * pooled.sum()) for part in combinations(pooled, n1)])
    reach, beyond = int((gaps >= gaps[0]).sum()), int((gaps > gaps[0]).sum())
    sums = np.array([sum(part) for part in combinations(pooled, n1)])
    return Problem(
        given=dict(x=x, y=y),
        answer=ask.Parts(
            splits=ask.Number(
                splits,
                decimals=0,
                mistakes={
                    "ordered": (perm(n, n1), "Order within a group does not matter."),
                    "orderings": (
                        perm(n),
                        "This counts the orderings of all the values. A split only chooses which "
                        "of them are called `x`.",
                    ),
                    "any sizes": (2**n, "The two groups keep their sizes."),
                },
            ),
            pvalue=ask.Number(
                reach / splits,
                mistakes={
                    "strict": (beyond / splits, "Ties count, and so does the observed split."),
                    "one added": (
                        (reach + 1) / (splits + 1),
                        "A full list holds the observed split already.",
                    ),
                    "one side": (np.mean(sums >= x.sum()), "A gap in either direction counts."),
                },
            ),
        ),
        hints=[
            "`itertools.combinations(pooled, n1)` lists the possible first groups.",
            "Rounding can break a tie. Compare with a small tolerance, or use whole numbers.",
        ],
        solution=r"""
            There are $\binom{<<n>>}{<<n1>>} = <<splits>>$ splits.
            The observed means differ by $<<gaps[0] / (n1 * (n - n1)):.3f>>$.
            Of the splits, $<<beyond>>$ exceed that and $<<reach - beyond>>$ equal it, the observed
            one included. So $p = <<reach>>/<<splits>> = <<reach / splits:.3f>>$.
            No 1 is added, because a full list already contains the observed split.
        """,
        values=locals(),
    )


def model(g):
    pooled, n1, n2 = np.concatenate([g.x, g.y]), len(g.x), len(g.y)
    sums = np.array([sum(part) for part in combinations(pooled, n1)])
    gaps = abs(sums / n1 - (pooled.sum() - sums) / n2)
    splits, pvalue = len(gaps), np.mean(gaps >= gaps[0] - 1e-9)
    return dict(splits=splits, pvalue=pvalue)
