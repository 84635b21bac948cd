r"""Three neighbours

Near a point, the probability of a case is $q < \frac12$. The sample is so large that the labels
of the nearest rows are independent, with this same probability. Find the error rate at this point
with `one` neighbour, and with a majority of `three`.
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Classify by neighbours, trees and forests",
    level=2,
    minutes=10,
    section="Nearest neighbours",
)
def pose(d: Draw) -> Problem:
    q = d.uniform(0.2, 0.08, 0.42, decimals=2)
    vote = q**3 + 3 * q**2 * (1 - q)
    three = vote * (1 - q) + (1 - vote) * q

    def error(chance: float) -> float:
        return chance * (1 - q) + (1 - chance) * q

    return Problem(
        given=dict(q=q),
        answer=ask.Parts(
            one=ask.Number(
                2 * q * (1 - q),
                mistakes={
                    "best rule": (q, "The neighbour's label is random too."),
                    "one way": (
                        q * (1 - q),
                        "There are two ways to be wrong: a case beside a control, and the reverse.",
                    ),
                },
            ),
            three=ask.Number(
                three,
                mistakes={
                    "vote only": (
                        vote,
                        "That is the chance of voting for a case. The new label is random too.",
                    ),
                    "exactly two": (
                        error(vote - q**3),
                        "Three cases out of three are a majority too.",
                    ),
                    "one order": (
                        error(q**3 + q**2 * (1 - q)),
                        "Any of the three neighbours may be the odd one out.",
                    ),
                    "best rule": (q, "Three neighbours can still vote the wrong way."),
                    "unanimous": (error(q**3), "Two cases out of three are a majority too."),
                },
            ),
        ),
        hints=[
            'Find the chance that the rule says "case".',
            'It errs if it says "case" for a control, or the reverse.',
        ],
        solution=r"""
            One neighbour errs with probability $2q(1 - q) = <<2 * q * (1 - q):.3f>>$. Three vote
            for a case with probability $v = q^3 + 3q^2(1 - q) = <<vote>>$, and err with
            probability $v(1 - q) + (1 - v)q = <<three:.3f>>$. That is nearer to the least
            possible error, $q$.
        """,
        values=locals(),
    )


def model(g):
    one = 2 * g.q * (1 - g.q)
    vote = stats.binom.sf(1, 3, g.q)
    three = vote * (1 - g.q) + (1 - vote) * g.q
    return dict(one=one, three=three)
