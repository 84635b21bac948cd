r"""What each cluster buys

For $n$ rows, the least within-cluster sums of squares for $K = 1, 2, 3, 4$ are `wss`. With $B_K$
the part of the total that is not within clusters, find the three `ratios`
$\dfrac{B_K/(K - 1)}{\mathrm{WSS}_K/(n - K)}$ for $K = 2, 3, 4$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge a partition and the number of clusters",
    level=1,
    minutes=8,
    section="How many clusters?",
)
def pose(d: Draw) -> Problem:
    n = d.integers(30, 20, 60)
    wss = np.array(
        [
            d.integers(400, 350, 600),
            d.integers(190, 150, 260),
            d.integers(80, 70, 120),
            d.integers(65, 50, 66),
        ]
    )
    k, B = np.arange(2, 5), wss[0] - wss[1:]
    ratios = B / (k - 1) / (wss[1:] / (n - k))
    return Problem(
        given=dict(n=n, wss=wss),
        answer=ask.Number(
            ratios,
            decimals=1,
            mistakes={
                "no df": (B / wss[1:], "Divide each sum by its degrees of freedom."),
                "successive": (
                    -np.diff(wss) / (k - 1) / (wss[1:] / (n - k)),
                    "Measure each from the total.",
                ),
                "total": (
                    wss[0] / (k - 1) / (wss[1:] / (n - k)),
                    "$B_K$ is what is left of the total once the within part is taken out.",
                ),
                "share": (
                    B / wss[0],
                    "These are the shares explained. Compare $B_K$ with WSS, each per degree of "
                    "freedom.",
                ),
            },
        ),
        hints=["With one cluster, the within-cluster sum is the total.", "Subtract each from it."],
        solution=r"""
            The total is $<<wss[0]>>$, so $B = <<B>>$ and the ratios are $<<ratios:.1f>>$. The
            largest is a common choice of $K$. They look like $F$ ratios, but the clusters were
            fitted, so no $F$ table applies.
        """,
        values=locals(),
    )


def model(g):
    ratios = [(g.wss[0] / g.wss[k - 1] - 1) * (g.n - k) / (k - 1) for k in (2, 3, 4)]
    return ratios
