r"""Six p-values

Here are six p-values, in increasing order. Give their adjusted values under `holm`, and under
Benjamini and Hochberg's rule (`fdr`). An adjusted value is the least $\alpha$ at which the rule
rejects that hypothesis, and is at most 1.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Control errors over many tests",
    level=1,
    minutes=8,
    section="Many correlations at once",
)
def pose(d: Draw) -> Problem:
    pvalues = np.cumsum(d.integers([4, 8, 1, 17, 6, 24], 1, 25)) / 1000
    i = np.arange(1, 7)
    first = (7 - i) * pvalues
    second = 6 * pvalues / i
    holm = np.maximum.accumulate(first)
    fdr = np.minimum.accumulate(second[::-1])[::-1]
    return Problem(
        given=dict(pvalues=pvalues),
        answer=ask.Parts(
            holm=ask.Number(
                holm,
                mistakes={
                    "Bonferroni": (6 * pvalues, "The multiplier falls along the list."),
                    "no running maximum": (
                        first,
                        "Holm stops at the first failure, so the values cannot fall.",
                    ),
                    "running minimum": (
                        np.minimum.accumulate(first[::-1])[::-1],
                        "That is Hochberg's step-up rule. Holm starts from the smallest, and "
                        "stops at the first failure.",
                    ),
                    "multipliers reversed": (
                        np.maximum.accumulate(i * pvalues),
                        "The smallest p-value gets the largest multiplier.",
                    ),
                    "bars": (
                        0.05 / (7 - i),
                        r"These are the bars for $\alpha = 0.05$. Give the adjusted p-values.",
                    ),
                    "one too few": (
                        np.maximum.accumulate((6 - i) * pvalues),
                        "The first step still has all six hypotheses before it.",
                    ),
                },
            ),
            fdr=ask.Number(
                fdr,
                mistakes={
                    "running maximum": (
                        np.maximum.accumulate(second),
                        "A later success rescues the earlier hypotheses.",
                    ),
                    "no running minimum": (
                        second,
                        "A hypothesis is also rejected when a larger p-value passes its bar.",
                    ),
                    "minimum from the start": (
                        np.minimum.accumulate(second),
                        "Take the running minimum from the largest p-value down.",
                    ),
                    "bars": (
                        0.05 * i / 6,
                        r"These are the bars for $\alpha = 0.05$. Give the adjusted p-values.",
                    ),
                    "upside down": (
                        pvalues * i / 6,
                        r"The bar is $\alpha i/m$. Solve for $\alpha$: an adjusted value is never "
                        "below its p-value.",
                    ),
                },
            ),
        ),
        hints=[
            r"Find the $\alpha$ at which each p-value just meets its own bar.",
            (
                "Holm needs every earlier one to pass too. The other rule needs this "
                "one or any later one."
            ),
        ],
        solution=r"""
            For Holm, $(7 - i)p_{(i)}$ is $<<first>>$, and its running maximum is $<<holm:.3f>>$.
            For the other rule, $6p_{(i)}/i$ is $<<second>>$, and its running minimum from the end
            is $<<fdr:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    i = np.arange(1, 7)
    holm = np.maximum.accumulate((7 - i) * g.pvalues)
    fdr = stats.false_discovery_control(g.pvalues)
    return dict(holm=holm, fdr=fdr)
