"""Correlation by chance

Shuffling a column destroys any real link, but it does not leave $r$ at exactly zero. Shuffle `east`
10,000 times, compute its correlation with `north` each time, and give the standard deviation of
those correlations.

The check wants only that number. Afterwards, guess how it depends on $n$; `solution()` tells.
"""

import numpy as np

from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Interpret a correlation",
    level=2,
    minutes=8,
    section="Correlation",
)
def pose(d: Draw) -> Problem:
    cork = d.rows(datasets.load("cork"), int(d.integers(28, 8, 20, wide=(5, 22))))
    n = len(cork)
    return Problem(
        given=dict(north=cork["N"].to_numpy(), east=cork["E"].to_numpy()),
        answer=ask.Estimate(
            1 / np.sqrt(n - 1),
            tolerance=0.012,
            mistakes={
                "variance": (1 / (n - 1), "This is the variance of $r$."),
                "mean": (
                    0,
                    "The correlations average 0. Shuffle anew each time, and give their spread.",
                ),
                "not shuffled": (
                    cork["N"].corr(cork["E"]),
                    "This is the correlation of the data as they stand.",
                ),
                "mean size": (
                    np.sqrt(2 / np.pi / (n - 1)),
                    r"This is about the mean of $\lvert r \rvert$. Give the standard deviation of "
                    "$r$.",
                ),
            },
        ),
        hints=[
            "`rng.permutation(east)` is one shuffle. Leave `north` as it is.",
            "Collect the 10,000 correlations in an array, then take its standard deviation.",
        ],
        solution=r"""
            Over all shuffles, $r$ has mean 0 and variance exactly $1/(n-1)$, whatever the two
            columns hold. Here $n = <<n>>$, so the simulation should come near
            $<<1 / np.sqrt(n - 1):.3f>>$. Correlations up to twice that size arise by chance alone.
            The real one, $<<cork.corr().iloc[0, 1]:.2f>>$, is
            $<<cork.corr().iloc[0, 1] * np.sqrt(n - 1):.1f>>$ such standard deviations from zero.
        """,
        values=locals(),
    )


def model(g):
    north, east = g.north, g.east
    rng = np.random.default_rng(0)

    # Your answer
    shuffles = rng.permuted(np.tile(east, (10_000, 1)), axis=1)
    z = (north - north.mean()) / north.std()
    spread = np.std(shuffles @ z / (len(z) * east.std()))
    return spread
