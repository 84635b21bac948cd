r"""Write the step-up rule

Write a function for the Benjamini–Hochberg adjusted p-values. The input is in any order, and the
output must be in the same order. Do not call `false_discovery_control`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Control errors over many tests",
    level=2,
    minutes=10,
    section="Many correlations at once",
)
def pose(d: Draw) -> Problem:
    def ratios(p):
        return len(p) * np.sort(p) / np.arange(1, len(p) + 1)

    def ranks(p):
        return np.argsort(np.argsort(p))

    return Problem(
        answer=ask.Function(
            stats.false_discovery_control,
            inputs=lambda rng: (rng.uniform(size=rng.integers(6, 12)),),
            ban=["false_discovery_control"],
            mistakes={
                "left sorted": (
                    lambda p: np.sort(stats.false_discovery_control(p)),
                    "Put the values back in the order of the input.",
                ),
                "no running minimum": (
                    lambda p: len(p) * p / stats.rankdata(p),
                    "A hypothesis is also rejected when a larger p-value passes its bar.",
                ),
                "capped only": (
                    lambda p: ratios(p).clip(max=1)[ranks(p)],
                    "A hypothesis is also rejected when a larger p-value passes its bar.",
                ),
                "running maximum": (
                    lambda p: np.maximum.accumulate(ratios(p)).clip(max=1)[ranks(p)],
                    "A running maximum belongs to Holm's rule. Here a later success rescues the "
                    "earlier hypotheses.",
                ),
                "minimum from the start": (
                    lambda p: np.minimum.accumulate(ratios(p))[ranks(p)],
                    "Take the running minimum from the largest p-value down.",
                ),
                "sorted twice": (
                    lambda p: np.sort(stats.false_discovery_control(p))[np.argsort(p)],
                    "Indexing by `argsort` again does not undo a sort. Assign to those positions "
                    "instead.",
                ),
            },
        ),
        hints=[
            "Sort, and compute $mp_{(i)}/i$.",
            "Take the running minimum from the large end, and undo the sort.",
        ],
        solution=r"""
            Hypothesis $i$ is rejected at $\alpha$ if $mp_{(k)}/k \le \alpha$ for some $k \ge i$.
            So its adjusted value is the least of these. The last is $p_{(m)}$, so none exceeds 1.
        """,
    )


def model(g):
    def adjust(pvalues):
        """The Benjamini-Hochberg adjusted p-values, in the order given."""
        m, order = len(pvalues), np.argsort(pvalues)
        ratios = m * pvalues[order] / np.arange(1, m + 1)
        return np.minimum.accumulate(ratios[::-1])[::-1][np.argsort(order)]

    return adjust
