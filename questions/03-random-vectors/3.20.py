r"""Three machines

Three machines make the `shares` of a factory's output, and their parts are faulty with the
probabilities `rates`. Find the probability `faulty` that a part is faulty, and the three
probabilities `source` that a faulty part came from each machine.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Apply conditional probability and Bayes' rule",
    level=1,
    minutes=8,
    section="Conditioning",
)
def pose(d: Draw) -> Problem:
    a, b = d.integers([50, 30], 15, 42)
    shares, rates = np.array([a, b, 100 - a - b]) / 100, d.integers([2, 5, 12], 2, 25) / 100
    joint = shares * rates
    source = joint / joint.sum()
    return Problem(
        given=dict(shares=shares, rates=rates),
        answer=ask.Parts(
            faulty=ask.Number(
                joint.sum(),
                decimals=4,
                mistakes={
                    "unweighted": (rates.mean(), "The machines do not make equally many parts."),
                    "rates added": (rates.sum(), "Weigh each rate by the machine's share."),
                },
            ),
            source=ask.Number(
                source,
                follows=lambda faulty: joint / faulty,
                mistakes={
                    "no prior": (rates / rates.sum(), "Weigh each rate by the machine's share."),
                    "joint": (joint, "These are joint probabilities."),
                    "prior": (shares, "These are the chances before the part is found faulty."),
                },
            ),
        ),
        hints=["Multiply each share by its rate.", "Conditioning divides by the total."],
        solution=r"""
            The joint probabilities are $<<joint>>$, which add to $<<joint.sum():.4f>>$. Dividing
            by that gives $<<source:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    faulty = g.shares @ g.rates
    source = g.shares * g.rates / faulty
    return dict(faulty=faulty, source=source)
