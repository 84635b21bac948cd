r"""Bonferroni for three means

A sample of $n$ rows of three variables has the standard deviations `s`. For intervals that hold
together with probability at least 95% by Bonferroni's rule, find the multiplier `t`, and the three
`half_widths`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Build simultaneous confidence intervals",
    level=1,
    minutes=10,
    section="Confidence regions and intervals",
)
def pose(d: Draw) -> Problem:
    n, s = d.integers(20, 10, 41), d.uniform([4.0, 2.5, 6.0], 1.5, 8.0)
    t = stats.t.isf(0.05 / 6, n - 1)
    return Problem(
        given=dict(n=n, s=s),
        answer=ask.Parts(
            t=ask.Number(
                t,
                decimals=2,
                mistakes={
                    "separate": (
                        stats.t.isf(0.025, n - 1),
                        "Share the 5% among the three intervals.",
                    ),
                    "one tail": (stats.t.isf(0.05 / 3, n - 1), "Each interval has two tails."),
                    "normal": (
                        stats.norm.isf(0.05 / 6),
                        "The standard deviations are estimated, so use Student's $t$.",
                    ),
                    "n - p": (
                        stats.t.isf(0.05 / 6, n - 3),
                        "Each interval is about one variable, with $n - 1$ degrees of freedom.",
                    ),
                    "T2": (
                        np.sqrt(3 * (n - 1) / (n - 3) * stats.f.ppf(0.95, 3, n - 3)),
                        "That is the multiplier from $T^2$, which covers all combinations.",
                    ),
                },
            ),
            half_widths=ask.Number(
                t * s / np.sqrt(n),
                decimals=2,
                follows=lambda t: t * s / np.sqrt(n),
                mistakes={
                    "no root n": (t * s, "These are intervals for means."),
                    "s as variances": (
                        t * np.sqrt(s / n),
                        "`s` holds standard deviations already.",
                    ),
                },
            ),
        ),
        hints=["There are six tails in all.", "Each interval is an ordinary $t$ interval."],
        solution=r"""
            Each tail gets $0.05/6$, so $t = t_{<<n - 1>>}(0.99167) = <<t:.2f>>$. The standard
            errors are $<<s / np.sqrt(n):.3f>>$, and the half-widths $<<t * s / np.sqrt(n):.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    t = stats.t.interval(1 - 0.05 / 3, g.n - 1)[1]
    half_widths = t * np.sqrt(g.s**2 / g.n)
    return dict(t=t, half_widths=half_widths)
