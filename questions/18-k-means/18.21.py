r"""Cutting a uniform cloud

A variable is uniform on $(0, L)$, and is cut into $K$ equal intervals. Find the mean squared
distance `within` from a point to the centre of its interval, and the `share` of the variance that
the clusters explain.
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with the within-cluster sum of squares",
    level=2,
    minutes=10,
    section="Where it fails",
)
def pose(d: Draw) -> Problem:
    L, K = d.integers(12, 8, 60), d.integers(3, 2, 7, wide=(2, 10))
    within = L**2 / (12 * K**2)
    return Problem(
        given=dict(L=L, K=K),
        answer=ask.Parts(
            within=ask.Number(
                within,
                decimals=2,
                mistakes={
                    "not squared": (
                        L**2 / (12 * K),
                        "A variance goes with the square of the width.",
                    ),
                    "half width": (within / 4, "The uniform variance takes the whole width."),
                    "whole": (
                        L**2 / 12,
                        "This is the variance before the cut. Each interval is shorter than $L$.",
                    ),
                    "end point": (
                        3 * within,
                        "This is the squared distance of an interval's end. Average over the "
                        "interval.",
                    ),
                    "from the end": (
                        4 * within,
                        "This measures from the end of the interval, not from its centre.",
                    ),
                    "not squared distance": (
                        L / (4 * K),
                        "This is the mean distance. Square before you average.",
                    ),
                },
            ),
            share=ask.Number(
                1 - 1 / K**2,
                follows=lambda within: 1 - 12 * within / L**2,
                mistakes={
                    "lengths": (
                        1 - 1 / K,
                        "This compares lengths. Variances go with their squares.",
                    ),
                    "left over": (1 / K**2, "This is the share that is left within the clusters."),
                },
            ),
        ),
        hints=[
            "A uniform variable of width $w$ has variance $w^2/12$.",
            "Each cluster is uniform too.",
        ],
        solution=r"""
            Each interval has width $<<L / K>>$ and variance $<<within:.2f>>$, against
            $<<L**2 / 12:.2f>>$ in all. The share is $1 - 1/K^2 = <<1 - 1 / K**2:.3f>>$, in data
            that have no groups at all.
        """,
        values=locals(),
    )


def model(g):
    within = stats.uniform(scale=g.L / g.K).var()
    share = 1 - within / stats.uniform(scale=g.L).var()
    return dict(within=within, share=share)
