r"""Holding age fixed

In $n$ children, shoe size (1), reading score (2) and age (3) have the correlations `r12`, `r13`
and `r23`. Find the `partial` correlation of shoe size and reading given age, its statistic `t`,
and the two-sided `pvalue`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test partial and multiple correlations",
    level=1,
    minutes=10,
    section="Partial correlations",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(28, 15, 40))
    r13 = d.uniform(0.8, 0.6, 0.85, decimals=2)
    r23 = d.uniform(0.6, 0.5, 0.8, decimals=2)
    r12 = round(r13 * r23 + d.uniform(0.08, 0.04, 0.14, decimals=2), 2)
    scale = np.sqrt((1 - r13**2) * (1 - r23**2))
    partial = (r12 - r13 * r23) / scale
    t = partial * np.sqrt((n - 3) / (1 - partial**2))
    pvalue = 2 * stats.t.sf(t, n - 3)
    return Problem(
        given=dict(n=n, r12=r12, r13=r13, r23=r23),
        answer=ask.Parts(
            partial=ask.Number(
                partial,
                mistakes={
                    "not rescaled": (
                        partial * scale,
                        "That is a covariance of residuals. Divide by their spreads.",
                    ),
                    "semipartial": (
                        (r12 - r13 * r23) / np.sqrt(1 - r23**2),
                        "This takes age out of the reading score only. Take it out of both.",
                    ),
                    "other semipartial": (
                        (r12 - r13 * r23) / np.sqrt(1 - r13**2),
                        "This takes age out of shoe size only. Take it out of both.",
                    ),
                    "not squared": (
                        (r12 - r13 * r23) / np.sqrt((1 - r13) * (1 - r23)),
                        "What age leaves of a variance is $1 - r^2$, not $1 - r$.",
                    ),
                    "other variable": (
                        (r13 - r12 * r23) / np.sqrt((1 - r12**2) * (1 - r23**2)),
                        "This holds the reading score fixed. Age is variable 3.",
                    ),
                },
            ),
            t=ask.Number(
                t,
                follows=lambda partial: partial * np.sqrt((n - 3) / (1 - partial**2)),
                mistakes={
                    "nothing given": (
                        t * np.sqrt((n - 2) / (n - 3)),
                        "The given variable costs a degree of freedom.",
                    ),
                    "plain correlation": (
                        r12 * np.sqrt((n - 2) / (1 - r12**2)),
                        "This tests the plain correlation, with age left in.",
                    ),
                    "Fisher": (
                        np.arctanh(partial) * np.sqrt(n - 4),
                        "This is Fisher's approximate $z$. There is an exact $t$.",
                    ),
                },
            ),
            pvalue=ask.Number(
                pvalue,
                follows=lambda t: 2 * stats.t.sf(abs(t), n - 3),
                mistakes={
                    "normal": (
                        2 * stats.norm.sf(t),
                        "This uses the normal law. The statistic has a $t$ law.",
                    )
                },
            ),
        ),
        hints=[
            "Form the Schur complement of age in the correlation matrix.",
            "Then treat the result as a plain correlation from $n - 1$ rows.",
        ],
        solution=r"""
            The residuals have covariance $r_{12} - r_{13}r_{23} = <<partial * scale>>$, and their
            spreads multiply to $<<scale>>$. So the partial correlation is $<<partial:.3f>>$. On
            $<<n - 3>>$ degrees of freedom, $t = <<t:.3f>>$ and the p-value is $<<pvalue:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    partial = (g.r12 - g.r13 * g.r23) / np.sqrt((1 - g.r13**2) * (1 - g.r23**2))
    t = partial * np.sqrt((g.n - 3) / (1 - partial**2))
    pvalue = 2 * stats.t.sf(abs(t), g.n - 3)
    return dict(partial=partial, t=t, pvalue=pvalue)
