r"""Explaining what is not there

Software often reports the share "explained" by the clusters,
$1 - \mathrm{WSS}/\operatorname{tr} T$. Simulate 20,000 points from one normal cloud with
independent coordinates, whose standard deviations are `sd` and 1. Run k-means with $K = 2$ and
`starts=10`, and give the `simulated` share. Then derive its `limit` as $n \to \infty$. You may
assume that the best cut passes through the mean, at right angles to the long axis.
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Judge a partition and the number of clusters",
    level=3,
    minutes=15,
    section="How many clusters?",
)
def pose(d: Draw) -> Problem:
    sd = (
        d.choice(2.0, [1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2.1, 2.5, 3.0, 4.0])
        if d.fresh
        else d.choice(2.0, [1.5, 2.0, 2.5, 3.0])
    )
    share = 2 / np.pi * sd**2 / (sd**2 + 1)
    rest = {
        "within": (1 - share, "This is the share that remains within the clusters."),
        "sd as variance": (
            2 / np.pi * sd / (sd + 1),
            "A cloud with *variance* `sd` gives about this. Check the spread of your first column.",
        ),
    }
    return Problem(
        given=dict(sd=sd),
        answer=ask.Parts(
            simulated=ask.Estimate(share, tolerance=0.025, mistakes=rest),
            limit=ask.Number(
                share,
                mistakes={
                    "one variable": (2 / np.pi, "The second variable is in the total too."),
                    "standard deviations": (
                        2 / np.pi * sd / (sd + 1),
                        "Sums of squares go with variances.",
                    ),
                    "whole axis": (
                        sd**2 / (sd**2 + 1),
                        "Two centroids explain only a part of the long axis.",
                    ),
                    "within": (1 - share, "This is the share that is left within the clusters."),
                },
            ),
        ),
        hints=[
            "The total sum of squares is the WSS for one cluster.",
            r"Each half of the first variable has mean $\pm\sigma\sqrt{2/\pi}$.",
        ],
        solution=r"""
            The cut is across the long axis, so the centroids tend to $(\pm\sigma\sqrt{2/\pi}, 0)$.
            The between-cluster sum of squares per point is $2\sigma^2/\pi$, out of a total of
            $\sigma^2 + 1$. With $\sigma = <<sd>>$ the share is $<<share:.3f>>$. Two clusters
            "explain" that much of a population which has no clusters at all.
        """,
        values=locals(),
    )


def model(g):
    sd = g.sd

    # Your answer
    X = np.random.default_rng(0).standard_normal((20_000, 2)) * [sd, 1]
    simulated = 1 - mv.kmeans(X, 2, starts=10).within_ss / ((X - X.mean(axis=0)) ** 2).sum()
    limit = 2 / np.pi * sd**2 / (sd**2 + 1)
    return dict(simulated=simulated, limit=limit)
