r"""One round of EM

The values `x` come from two normal components of variance 1. The current means are `means`, and
the second has weight `share`. Find the second component's responsibilities `w`, and then its
`new_share` and `new_mean`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Carry out the steps of EM",
    level=1,
    minutes=12,
    section="EM for a normal mixture",
)
def pose(d: Draw) -> Problem:
    x = np.cumsum(d.uniform([0.5, 1.0, 1.0], 0.4, 1.2))
    means = np.array([0, d.uniform(2.0, 1.5, 2.6)])
    share = d.uniform(0.3, 0.15, 0.42, decimals=2)
    ratio = np.exp(means[1] * x - means[1] ** 2 / 2)
    odds = share / (1 - share) * ratio
    w = odds / (1 + odds)
    hard = w >= min(0.5, w.max())
    return Problem(
        given=dict(x=x, means=means, share=share),
        answer=ask.Parts(
            w=ask.Number(
                w,
                mistakes={
                    "weights left out": (
                        ratio / (1 + ratio),
                        "Multiply each density by its weight.",
                    ),
                    "weights exchanged": (
                        ratio / (ratio + share / (1 - share)),
                        "`share` is the weight of the second component.",
                    ),
                    "first component": (1 - w, "These are the first component's responsibilities."),
                    "not normalised": (
                        share * stats.norm.pdf(x, means[1]),
                        "Divide by the mixture's density at each value.",
                    ),
                },
            ),
            new_share=ask.Number(
                w.mean(),
                follows=lambda w: w.mean(),
                mistakes={
                    "hard assignment": (
                        np.mean(w > 0.5),
                        "This gives each value wholly to one component. EM keeps the fractions.",
                    )
                },
            ),
            new_mean=ask.Number(
                w @ x / w.sum(),
                follows=lambda w: w @ x / w.sum(),
                mistakes={
                    "divided by n": (w @ x / 3, "Divide by the total responsibility."),
                    "hard assignment": (
                        x[hard].mean(),
                        "This gives each value wholly to one component, as k-means would. EM "
                        "keeps the fractions.",
                    ),
                    "first component": (
                        (1 - w) @ x / np.sum(1 - w),
                        "This is the first component's new mean.",
                    ),
                },
            ),
        ),
        hints=[
            "Posterior odds are prior odds times the ratio of the densities.",
            "Each row then counts $w_i$ times towards this component.",
        ],
        solution=r"""
            The ratios of the densities are $<<ratio>>$, and the prior odds are
            $<<share / (1 - share)>>$. So $w = <<w:.3f>>$, with total $<<w.sum()>>$. The new share
            is their mean, $<<w.mean():.3f>>$, and the new mean is
            $\sum w_ix_i/\sum w_i = <<w @ x / w.sum():.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    first = (1 - g.share) * stats.norm.pdf(g.x, g.means[0])
    second = g.share * stats.norm.pdf(g.x, g.means[1])
    w = second / (first + second)
    new_share = w.mean()
    new_mean = w @ g.x / w.sum()
    return dict(w=w, new_share=new_share, new_mean=new_mean)
