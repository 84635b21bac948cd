r"""Four distances between two groups

On a line, group $A$ holds the two numbers `a` and group $B$ the three numbers `b`. Find the
distance between the groups under `single`, `complete` and `average` linkage, and the rise `ward`
in the within-group sum of squares if they merge.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Grow a tree by a linkage",
    level=1,
    minutes=8,
    section="Linkages that use the means",
)
def pose(d: Draw) -> Problem:
    a = np.cumsum(d.integers([1, 2], 1, 4))
    b = 9 + np.cumsum([*d.integers([1, 1], 1, 4), d.integers(5, 5, 9)])  # unevenly spaced
    D, gap = b - a[:, None], b.mean() - a.mean()
    return Problem(
        given=dict(a=a, b=b),
        answer=ask.Parts(
            single=ask.Number(
                D.min(),
                mistakes={
                    "centroids": (
                        gap,
                        "This is the distance between the centroids. Single linkage takes the "
                        "closest pair.",
                    ),
                    "farthest": (
                        D.max(),
                        "That is the farthest pair. Single linkage takes the closest.",
                    ),
                },
            ),
            complete=ask.Number(
                D.max(),
                mistakes={
                    "nearest": (
                        D.min(),
                        "That is the closest pair. Complete linkage takes the farthest.",
                    )
                },
            ),
            average=ask.Number(
                D.mean(),
                decimals=2,
                mistakes={
                    "midrange": ((D.min() + D.max()) / 2, "Average all six distances."),
                    "items for pairs": (
                        D.sum() / 5,
                        "Divide by the number of pairs, not by the number of items.",
                    ),
                },
            ),
            ward=ask.Number(
                1.2 * gap**2,
                decimals=2,
                mistakes={
                    "no sizes": (gap**2, "The sizes of the groups matter."),
                    "height": (
                        np.sqrt(2.4) * gap,
                        "This is the height in Ward's tree. The rise in the sum of squares is "
                        "asked for.",
                    ),
                    "merged total": (
                        5 * np.var([*a, *b]),
                        "This is the merged group's whole sum of squares. Take away what the two "
                        "groups had before.",
                    ),
                    "not squared": (
                        1.2 * gap,
                        "A sum of squares rises with the squared distance between the centroids.",
                    ),
                    "equal sizes": (
                        gap**2 / 2,
                        "This holds for two single points. The sizes of the groups count too.",
                    ),
                },
            ),
        ),
        hints=[
            "Write out the six distances.",
            ("The rise is $n_An_B/(n_A + n_B)$ times the squared distance between the means."),
        ],
        solution=r"""
            The distances are $<<D>>$: least $<<D.min()>>$, greatest $<<D.max()>>$, mean
            $<<D.mean():.2f>>$. The means are $<<gap:.4f>>$ apart, so the rise is $\frac65$ of its
            square, $<<1.2 * gap**2:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    D = np.abs(np.subtract.outer(g.a, g.b))
    single, complete, average = D.min(), D.max(), D.mean()
    ward = 5 * np.var([*g.a, *g.b]) - 2 * np.var(g.a) - 3 * np.var(g.b)
    return dict(single=single, complete=complete, average=average, ward=ward)
