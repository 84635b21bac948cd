"""Conditioning by simulation

A number of `friends` arrive independently, at times uniform between 0 and 1. Given that at least
one of them has arrived by time `early`, what is the probability that all have arrived by time
`late`? Simulate at least 400,000 meetings and give your `estimate`.

The exact value passes too. Try to find it, and compare your working with `solution()`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find marginal and conditional distributions",
    level=2,
    minutes=12,
    section="Marginal and conditional distributions",
)
def pose(d: Draw) -> Problem:
    m, early = d.integers(4, 4, 5, wide=(3, 7)), d.choice(0.1, [0.05, 0.1, 0.15])
    late = d.choice(0.7, [0.7, 0.75, 0.8])
    if d.fresh:
        early, late = d.uniform(early, 0.05, 0.3, 2), d.uniform(late, 0.6, 0.95, 2)
    joint, strip = late**m - (late - early) ** m, 1 - (1 - early) ** m
    return Problem(
        given=dict(friends=m, early=early, late=late),
        answer=ask.Estimate(
            joint / strip,
            tolerance=0.01,
            mistakes={
                "joint": (joint, "Divide by the number of meetings that meet the condition."),
                "reversed": (joint / late**m, "You conditioned on the last arrival."),
                "no condition": (late**m, "Keep only the meetings with an early arrival."),
                "one named friend": (
                    late ** (m - 1),
                    "This supposes that one particular friend was early. Any may be.",
                ),
                "not intersected": (
                    late**m / strip,
                    "Count only the meetings in which both events happen.",
                ),
            },
        ),
        hints=[
            "Use one row per meeting, and take each row's minimum and maximum.",
            "To condition in a simulation, throw away the rows in which the condition fails.",
        ],
        solution=r"""
            Keep the meetings whose first arrival is early, and find the share of those that are
            complete in time. To check it, the lesson's argument with $m$ friends gives
            $F(x_1, x_2) = x_2^m - (x_2 - x_1)^m$, so the exact value is
            $$\frac{F(<<early>>, <<late>>)}{F(<<early>>, 1)} = \frac{<<joint:.4f>>}{<<strip:.4f>>}
            = <<joint / strip:.3f>>.$$
            Without the condition it would be $<<late**m:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    arrivals = np.random.default_rng(0).random((400_000, g.friends))
    kept = arrivals[arrivals.min(axis=1) <= g.early]
    estimate = np.mean(kept.max(axis=1) <= g.late)
    return estimate
