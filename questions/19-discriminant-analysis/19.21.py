r"""An error rate for another population

In the table `counts`, row $j$ is the true class and the columns are the predictions. Find the
error rate `observed`, and the rate `expected` where the second class has the share `prior`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find and estimate a rule's error rate",
    level=1,
    minutes=6,
    section="Apparent and true error",
)
def pose(d: Draw) -> Problem:
    wrong = np.array([d.integers(4, 2, 7), d.integers(15, 11, 22)])
    counts, prior = (
        np.array([[50 - wrong[0], wrong[0]], [wrong[1], 50 - wrong[1]]]),
        d.uniform(0.1, 0.05, 0.25, decimals=2),
    )
    rates = wrong / 50
    expected = rates @ [1 - prior, prior]
    return Problem(
        given=dict(counts=counts, prior=prior),
        answer=ask.Parts(
            observed=ask.Number(
                rates.mean(),
                mistakes={
                    "odds": (
                        wrong.sum() / counts.trace(),
                        "Divide the errors by all the objects, not by those rightly classed.",
                    ),
                    "rates added": (
                        rates.sum(),
                        "Each class's rate counts by that class's share of the sample.",
                    ),
                },
            ),
            expected=ask.Number(
                expected,
                mistakes={
                    "exchanged": (rates @ [prior, 1 - prior], "The share is the second class's."),
                    "columns": (
                        (wrong[::-1] / counts.sum(axis=0)) @ [1 - prior, prior],
                        "These rates are within columns. A class's error rate is a share of its "
                        "row.",
                    ),
                    "whole table": (
                        expected / 2,
                        "Divide each class's errors by the size of that class, not by the whole "
                        "table.",
                    ),
                    "second class alone": (prior * rates[1], "The first class has its errors too."),
                },
            ),
        ),
        hints=[
            "Find the rate within each true class.",
            "Those carry over, and the mixture does not.",
        ],
        solution=r"""
            The two classes are misjudged at the rates $<<rates>>$. The table mixes them equally,
            giving $<<rates.mean():.3f>>$. With the new shares the same rule errs at
            $<<expected:.3f>>$, and always choosing the first class at $<<prior>>$.
        """,
        values=locals(),
    )


def model(g):
    observed = 1 - g.counts.trace() / g.counts.sum()
    right = g.counts.diagonal() / g.counts.sum(axis=1)
    expected = 1 - right @ [1 - g.prior, g.prior]
    return dict(observed=observed, expected=expected)
