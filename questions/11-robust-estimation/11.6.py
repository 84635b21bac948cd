r"""The price of safety

Simulate 10,000 standard normal samples of 100 values. Find the `efficiency` of the mean trimmed by
$\gamma$ in each tail: the variance of the ordinary mean divided by the variance of the trimmed one.
Repeat with samples from Student's $t$ on 3 degrees of freedom, and name the `winner` there, the one
with the smaller variance: `"mean"` or `"trimmed"`.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Weigh breakdown against efficiency",
    level=2,
    minutes=10,
    section="How much can each method bear?",
)
def pose(d: Draw) -> Problem:
    gamma = d.choice(0.2, [0.2, 0.25, 0.3, 0.4])
    if d.fresh:
        gamma = d.uniform(gamma, 0.1, 0.45, decimals=2)
    q = stats.norm.ppf(1 - gamma)
    winsorized = 1 - 2 * gamma - 2 * q * stats.norm.pdf(q) + 2 * gamma * q**2
    efficiency = (1 - 2 * gamma) ** 2 / winsorized
    return Problem(
        given=dict(gamma=gamma),
        answer=ask.Parts(
            efficiency=ask.Estimate(
                efficiency,
                tolerance=0.04,
                mistakes={
                    "upside down": (1 / efficiency, "Put the ordinary mean on top."),
                    "share kept": (
                        1 - 2 * gamma,
                        "That is for dropping values at random. Sort each sample, and then trim.",
                    ),
                },
            ),
            winner=ask.Choice(
                "trimmed", {"mean": "Compare the two variances for the $t$ samples."}
            ),
        ),
        hints=[
            "Put each sample in a column of a 100 by 10,000 array.",
            "`mv.trimmed_mean` works column by column; `rng.standard_t(3, size)` has heavy tails.",
        ],
        solution=r"""
            For normal data the ratio is about $<<efficiency:.2f>>$: trimming is like giving up
            $<<100 * (1 - efficiency):.0f>>$ of the 100 observations. For $t_3$ data the ratio
            is near 2, and it is the ordinary mean that wastes half the sample. A modest premium
            insures against a large loss.
        """,
        values=locals(),
    )


def model(g):
    rng, size = np.random.default_rng(0), (100, 10_000)
    efficiency, heavy = (
        X.mean(axis=0).var() / mv.trimmed_mean(X, g.gamma).var()
        for X in (rng.standard_normal(size), rng.standard_t(3, size))
    )
    winner = "trimmed" if heavy > 1 else "mean"
    return dict(efficiency=efficiency, winner=winner)
