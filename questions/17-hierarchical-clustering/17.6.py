"""How large a jump is large?

A report claims two groups among `n` points in the plane, because the last Ward merge is `ratio`
times as high as the one before. Grow at least 1000 Ward trees, each on `n` points from $N_2(0, I)$
with the Euclidean distance. What `share` of them have a ratio at least as large?
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question

# By n and ratio: the shares among 20,000 simulated trees.
SHARES = {
    20: {1.2: 0.806, 1.3: 0.639, 1.4: 0.478, 1.5: 0.336, 1.6: 0.229},
    30: {1.2: 0.776, 1.3: 0.589, 1.4: 0.411, 1.5: 0.269, 1.6: 0.164},
    40: {1.2: 0.74, 1.3: 0.541, 1.4: 0.368, 1.5: 0.228, 1.6: 0.13},
}


@question(
    points=3,
    skill="Judge the clusters that a tree shows",
    level=2,
    minutes=12,
    section="There is always a tree",
)
def pose(d: Draw) -> Problem:
    n = d.choice(30, [20, 30, 40])
    ratio = d.choice(1.5, list(SHARES[n]) if d.fresh else [1.4, 1.5, 1.6])
    share = SHARES[n][ratio]
    return Problem(
        given=dict(n=n, ratio=ratio),
        answer=ask.Estimate(
            share,
            tolerance=0.06,
            mistakes={"other tail": (1 - share, "Count the ratios that are at least as large.")},
        ),
        hints=[
            "Draw a fresh `rng.standard_normal((n, 2))` for each tree.",
            "The two heights are `tree.heights[-1]` and `tree.heights[-2]`.",
        ],
        solution=r"""
            About $<<share:.2f>>$ of the trees have such a jump, although each comes from a single
            round cloud. With 1000 trees the standard error is at most 0.016. A last merge
            $<<ratio>>$ times as high as the one before is thus weak evidence of two groups. This
            comparison is fair, because the simulated data go through the same search as the real.
        """,
        values=locals(),
    )


def model(g):
    samples = np.random.default_rng(0).standard_normal((2000, g.n, 2))
    heights = np.array([mv.hierarchical(X, linkage="ward").heights for X in samples])
    share = np.mean(heights[:, -1] / heights[:, -2] >= g.ratio)
    return share
