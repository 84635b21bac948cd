"""Missing the hull

Draw `n` rows from $N_2(0, I)$. How often is the true mean `outside` their convex hull? Estimate it
from 20,000 samples, and try to guess the formula. Then choose the `cure` that would bring the level
of the empirical likelihood test down to 5%:
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Use empirical likelihood",
    level=2,
    minutes=12,
    section="Where it fails",
    options={
        "a": "A larger, finite critical value",
        "b": "Transforming the data to normality",
        "c": "Neither of the other two",
    },
)
def pose(d: Draw) -> Problem:
    n = d.integers(6, 5, 8, wide=(4, 8))
    miss = n / 2 ** (n - 1)
    return Problem(
        given=dict(n=n),
        answer=ask.Parts(
            outside=ask.Estimate(
                miss,
                tolerance=0.02,
                mistakes={
                    "inside": (1 - miss, "That is the chance of being inside."),
                    "quadrant": (
                        4 / 2**n,
                        "The rows may lie in any half-plane, not only in the four along the axes.",
                    ),
                    "one dimension": (
                        2 / 2**n,
                        "That is the chance on a line. In the plane the rows may lie in any "
                        "half-plane.",
                    ),
                    "sample mean": (
                        0,
                        "The sample's mean is always inside the hull. Test the true mean.",
                    ),
                },
            ),
            cure=ask.Choice(
                "c",
                {
                    "a": "The statistic is infinite in these samples.",
                    "b": "The rows in your simulation were normal already.",
                },
            ),
        ),
        hints=[
            "`mv.empirical_statistic` takes a stack, and is infinite outside the hull.",
            "Hand it to `mv.simulate` with the shape `(n, 2)`, and count with `np.isinf`.",
        ],
        solution=r"""
            The chance is $n/2^{n-1} = <<miss:.3f>>$. The hull misses the centre when all the points
            lie in a half-plane through it. One of the $n$ is then the first, going anticlockwise,
            and each of the others falls in the half-turn after it with probability $1/2$. No finite
            critical value can bring the level below this, so (c).
        """,
        values=locals(),
    )


def model(g):
    values = mv.simulate(lambda X: mv.empirical_statistic(X, [0, 0]), (g.n, 2), reps=20_000)
    outside = np.isinf(values).mean()
    cure = "c"
    return dict(outside=outside, cure=cure)
