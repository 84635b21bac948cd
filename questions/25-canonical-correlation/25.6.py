r"""What chance alone gives

Simulate 4,000 samples of $n$ rows from two independent standard normal blocks of $p$ and $q$
variables. Estimate the mean of $\sum_j r_j^2$.

To think over (unmarked; the worked solution has it): can you guess the formula?
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test how many canonical pairs are real",
    level=2,
    minutes=10,
    section="Too many variables",
)
def pose(d: Draw) -> Problem:
    n, p, q = (
        d.integers(21, 18, 30, wide=(16, 40)),
        d.integers(3, 3, 4, wide=(2, 5)),
        d.integers(4, 4, 6, wide=(3, 7)),
    )
    total = p * q / (n - 1)
    return Problem(
        given=dict(n=n, p=p, q=q),
        answer=ask.Estimate(
            total,
            tolerance=0.03,
            mistakes={
                "population": (
                    0,
                    "That holds in the population. A sample's canonical correlations make the "
                    "most of chance.",
                ),
                "not centred": (
                    p * q / n,
                    "Centre each sample's columns, although their true means are zero.",
                ),
                "mean of the pairs": (
                    total / min(p, q),
                    "This is the average over the pairs. Give their sum.",
                ),
            },
        ),
        hints=[
            "Draw both blocks with `rng.standard_normal`, and centre them.",
            "Square the correlations and add them within a sample, then average over samples.",
        ],
        solution=r"""
            The exact mean is $pq/(n - 1) = <<total:.3f>>$. The sum of the $r_j^2$ is
            $\operatorname{tr} KK'$, the sum of the $pq$ squared cosines between orthonormal bases
            of the two blocks. Each is the squared cosine between a fixed and a random direction in
            $n - 1$ dimensions. The $n - 1$ squared coordinates of a random unit vector add to 1
            and have equal means, so each mean is $1/(n - 1)$.
        """,
        values=locals(),
    )


def model(g):
    def sum_of_squares(X, Y):
        Qx, Qy = (np.linalg.qr(Z - Z.mean(axis=1, keepdims=True)).Q for Z in (X, Y))
        return ((Qx.mT @ Qy) ** 2).sum(axis=(1, 2))

    average = mv.simulate(sum_of_squares, (g.n, g.p), (g.n, g.q), reps=4000).mean()
    return average
