r"""A rare disease, a costly miss

A test value is $N(0, 1)$ in the healthy and $N(\Delta, 1)$ in the ill, who make up the share
`prior`. Missing a case costs `ratio` times as much as a false alarm. Find the `cut` with the least
expected cost, and the share `missed` of the ill who fall below it.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Build a linear or quadratic rule",
    level=2,
    minutes=8,
    section="Priors and costs",
)
def pose(d: Draw) -> Problem:
    Delta, prior, ratio = (
        d.uniform(2.0, 1.5, 3.0),
        d.uniform(0.02, 0.01, 0.06, decimals=2),
        d.integers(10, 3, 12),
    )
    odds = (1 - prior) / (prior * ratio)
    cut = Delta / 2 + np.log(odds) / Delta
    missed = stats.norm.cdf(cut - Delta)
    return Problem(
        given=dict(Delta=Delta, prior=prior, ratio=ratio),
        answer=ask.Parts(
            cut=ask.Number(
                cut,
                decimals=2,
                mistakes={
                    "midpoint": (Delta / 2, "Priors and costs move the cut."),
                    "no cost": (cut + np.log(ratio) / Delta, "Weigh the miss by its cost."),
                    "wrong way": (Delta - cut, "A rare class needs more evidence."),
                    "costs exchanged": (
                        cut + 2 * np.log(ratio) / Delta,
                        "A costly miss should lower the cut.",
                    ),
                    "no prior": (
                        Delta / 2 - np.log(ratio) / Delta,
                        "This weighs the costs, but takes the ill to be as common as the healthy.",
                    ),
                    "score": (
                        Delta / 2 + np.log(odds),
                        r"The log of the odds is a cut for the score $\Delta(x - \Delta/2)$. "
                        "Solve for $x$.",
                    ),
                    "no midpoint": (
                        np.log(odds) / Delta,
                        "This is how far the cut moves. Where does it move from?",
                    ),
                },
            ),
            missed=ask.Number(
                missed,
                decimals=2,
                follows=lambda cut: stats.norm.cdf(cut - Delta),
                mistakes={
                    "healthy": (
                        stats.norm.cdf(cut),
                        "This is the share of the healthy below the cut. The ill have mean "
                        r"$\Delta$.",
                    ),
                    "false alarms": (
                        stats.norm.sf(cut),
                        "This is the share of the healthy who raise a false alarm.",
                    ),
                    "of everyone": (
                        prior * missed,
                        "This is a share of everyone tested. Give the share of the ill.",
                    ),
                    "equal priors": (
                        stats.norm.cdf(-Delta / 2),
                        "That holds for a cut at the midpoint. Yours has moved.",
                    ),
                },
            ),
        ),
        hints=[
            r"The log of the density ratio is $\Delta(x - \Delta/2)$.",
            "Set the two expected costs equal.",
        ],
        solution=r"""
            Declare illness when the density ratio exceeds
            $(1 - \pi)/(\pi \times <<ratio>>) = <<odds:.3f>>$. So the cut is
            $<<Delta / 2>> + <<np.log(odds):.4f>>/<<Delta>> = <<cut:.2f>>$, and
            $\Phi(<<cut - Delta:.3f>>) = <<missed:.2f>>$ of the ill are missed.
        """,
        values=locals(),
    )


def model(g):
    cut = (g.Delta**2 / 2 - np.log(g.prior * g.ratio / (1 - g.prior))) / g.Delta
    missed = stats.norm(g.Delta).cdf(cut)
    return dict(cut=cut, missed=missed)
