"""A silhouette by hand

Seven numbers lie in three clusters. For the third of them, `x[2]`, find `a`, `b` and the silhouette
`s`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge a partition and the number of clusters",
    level=1,
    minutes=6,
    section="How many clusters?",
)
def pose(d: Draw) -> Problem:
    x = np.cumsum(d.integers([1, 1, 3, 4, 3, 4, 1], 1, 4))
    x[3:] += x[:2].sum() + x[3:5].sum() == 4 * x[2]  # keep a and b unequal
    labels = np.array([0, 0, 0, 1, 1, 2, 2])
    a, b = (x[2] - x[:2]).mean(), (x[3:5] - x[2]).mean()
    return Problem(
        given=dict(x=x, labels=labels),
        answer=ask.Parts(
            a=ask.Number(
                a,
                mistakes={
                    "itself": (a * 2 / 3, "Leave the item itself out."),
                    "squared": (
                        np.mean((x[2] - x[:2]) ** 2),
                        "A silhouette uses plain distances, not their squares.",
                    ),
                },
            ),
            b=ask.Number(
                b,
                mistakes={
                    "pooled": ((x[3:] - x[2]).mean(), "Use one other cluster, the nearest."),
                    "nearest item": (x[3] - x[2], "Average over the whole of the nearest cluster."),
                    "far cluster": (
                        (x[5:] - x[2]).mean(),
                        "Of the other clusters, take the one that is nearest on average.",
                    ),
                    "squared": (
                        np.mean((x[3:5] - x[2]) ** 2),
                        "A silhouette uses plain distances, not their squares.",
                    ),
                    "farthest item": (
                        x[4] - x[2],
                        "Average over the whole of the nearest other cluster.",
                    ),
                },
            ),
            s=ask.Number(
                (b - a) / max(a, b),
                follows=lambda a, b: (b - a) / max(a, b),
                mistakes={
                    "over a": ((b - a) / min(a, b), "Divide by the larger of the two."),
                    "not divided": (b - a, "A silhouette has no units."),
                    "over the sum": (
                        (b - a) / (a + b),
                        "Divide by the larger of $a$ and $b$, not by their sum.",
                    ),
                },
            ),
        ),
        hints=["The distances are not squared.", "Take a mean distance for each cluster in turn."],
        solution=r"""
            The item is $<<x[2]>>$. Its mean distance to its two companions is
            $a = (<<x[2] - x[0]>> + <<x[2] - x[1]>>)/2 = <<a>>$. Its mean distance to cluster 2 is
            $<<(x[5] + x[6]) / 2 - x[2]>>$. Cluster 1 is nearer, at
            $b = (<<x[3] - x[2]>> + <<x[4] - x[2]>>)/2 = <<b>>$. Hence
            $s = (b - a)/\max(a, b) = <<(b - a) / max(a, b):.3f>>$. Only a positive value says that
            the item is closer, on average, to its own cluster.
        """,
        values=locals(),
    )


def model(g):
    x = g.x

    # Your answer
    distance = abs(x - x[2])
    a, b = distance[:2].mean(), min(distance[3:5].mean(), distance[5:].mean())
    s = (b - a) / max(a, b)
    return dict(a=a, b=b, s=s)
