"""Borrowing from an older epoch

The `skulls` are Egyptian, from about 3300 BC, and `target` is the mean of another sample, some 700
years older. Shrink the mean of `skulls` towards it. Give the James–Stein `bracket`, before any
truncation, and the truncated `estimate` of the four means.
"""

import numpy as np

from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Shrink an estimate and find its risk",
    level=2,
    minutes=10,
    section="Shrinking without a prior",
)
def pose(d: Draw) -> Problem:
    table = datasets.load("skulls")
    target = table[table.epoch == "c4000BC"].drop(columns="epoch").mean().round(1)
    skulls = d.rows(table[table.epoch == "c3300BC"].drop(columns="epoch"), 20)
    n, miss = len(skulls), (skulls.mean() - target).to_numpy()
    distance = miss @ np.linalg.solve(skulls.cov(), miss)
    bracket = 1 - 2 * (n - 1) / (n * (n - 2) * distance)
    estimate = target + max(bracket, 0) * miss
    return Problem(
        given=dict(skulls=skulls, target=target),
        answer=ask.Parts(
            bracket=ask.Number(
                bracket,
                decimals=2,
                mistakes={
                    "no n": (1 - n * (1 - bracket), "A factor $n$ is missing from the distance."),
                    "subtracted part": (1 - bracket, "This is the part that is taken away."),
                    "known Sigma": (
                        1 - 2 / (n * distance),
                        r"That is the rule for a known $\Sigma$. Estimating it changes the "
                        "constant.",
                    ),
                    "ruler": (
                        1 - (1 - bracket) * distance / (miss @ miss),
                        "Measure the miss by its Mahalanobis distance.",
                    ),
                    "p": (2 * bracket - 1, "The numerator holds $p - 2$, not $p$."),
                },
            ),
            estimate=ask.Number(
                estimate,
                follows=lambda bracket: target + max(bracket, 0) * miss,
                decimals=2,
                mistakes={
                    "towards zero": (
                        bracket * skulls.mean(),
                        "Shrink the difference from `target`, and then add `target` back.",
                    ),
                    "weights swapped": (
                        target + (1 - bracket) * miss,
                        "The bracket is the share of the difference that is kept.",
                    ),
                },
            ),
        ),
        hints=[
            r"Wherever the formula has $\bar x$, use $d = \bar x - \mu_0$.",
            r"Multiply $d$ by the bracket, or by 0 if that is negative, and add $\mu_0$ back.",
        ],
        solution=r"""
            The mean misses the target by $d = <<miss>>$, and
            $$S = <<skulls.cov().round(2)>>.$$
            Solving gives $S^{-1}d = <<np.linalg.solve(skulls.cov(), miss)>>$ and
            $d'S^{-1}d = <<distance:.4f>>$. With $n = <<n>>$ and $p = 4$ the bracket is
            $$1 - \frac{(p-2)(n-1)}{n(n-p+2)\,d'S^{-1}d}
            = 1 - \frac{<<2 * (n - 1)>>}{<<n * (n - 2) * distance:.2f>>} = <<bracket:.2f>>.$$
            Truncation replaces a negative bracket by 0, so the estimate is the target plus
            $<<max(bracket, 0):.3f>>\,d$, which is $<<estimate>>$. Chance alone would make
            $n\,d'S^{-1}d$ about 4 or 5, and it is $<<n * distance:.1f>>$. The less the two epochs
            can be told apart, the more the estimator leans on the older one.
        """,
        values=locals(),
    )


def model(g):
    skulls, target = g.skulls, g.target

    # Your answer
    rows, miss = len(skulls), skulls.mean() - target
    distance = miss @ np.linalg.solve(skulls.cov(), miss)
    bracket = 1 - (rows - 1) * (4 - 2) / (rows * (rows - 4 + 2) * distance)
    estimate = target + max(bracket, 0) * miss
    return dict(bracket=bracket, estimate=estimate)
