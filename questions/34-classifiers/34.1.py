r"""Reading the coefficients

The log-odds of default on a loan are `beta` times $(1, x_1, x_2)'$. For an applicant with values
`x`, find the probability `q`. Find the `factor` by which the odds change if $x_1$ rises by 2, and
the probability `q_new` after that rise.
"""

import numpy as np
from scipy import special

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Fit and interpret a logistic regression",
    level=1,
    minutes=6,
    section="Logistic regression",
)
def pose(d: Draw) -> Problem:
    beta = np.array(
        [
            d.uniform(-2.0, -2.5, -1),
            d.uniform(0.4, 0.2, 0.7, decimals=2),
            d.uniform(-0.3, -0.5, -0.1),
        ]
    )
    x = d.integers([4, 2], 1, 5)
    eta = beta[0] + beta[1:] @ x
    q = special.expit(eta)
    factor = np.exp(2 * beta[1])
    q_new = special.expit(eta + 2 * beta[1])
    return Problem(
        given=dict(beta=beta, x=x),
        answer=ask.Parts(
            q=ask.Number(
                q,
                mistakes={
                    "odds": (np.exp(eta), "Those are the odds."),
                    "log-odds": (eta, "These are the log-odds. Turn them into a probability."),
                    "no intercept": (
                        special.expit(eta - beta[0]),
                        "The first coefficient is the intercept, and counts too.",
                    ),
                },
            ),
            factor=ask.Number(
                factor,
                mistakes={
                    "doubled": (2 * np.exp(beta[1]), "Each unit multiplies the odds again."),
                    "one unit": (np.exp(beta[1]), "This is for a rise of 1."),
                    "risk ratio": (
                        q_new / q,
                        "This is the ratio of the probabilities, not of the odds.",
                    ),
                    "log-odds": (
                        2 * beta[1],
                        "This is what is added to the log-odds. The odds are multiplied.",
                    ),
                },
            ),
            q_new=ask.Number(
                q_new,
                follows=lambda q, factor: q * factor / (1 - q + q * factor),
                mistakes={
                    "probability multiplied": (q * factor, "The factor acts on the odds."),
                    "one unit": (special.expit(eta + beta[1]), "This is for a rise of 1."),
                    "odds": (
                        np.exp(eta) * factor,
                        "Those are the new odds. Turn them into a probability.",
                    ),
                    "added": (
                        q + 2 * beta[1],
                        "The coefficient is added to the log-odds, not to the probability.",
                    ),
                },
            ),
        ),
        hints=[
            "Go from log-odds to odds, and then to a probability.",
            "A rise in $x_1$ adds to the log-odds.",
        ],
        solution=r"""
            The log-odds are $<<eta>>$, so the odds are $<<np.exp(eta)>>$ and $q = <<q:.3f>>$. The
            factor is $e^{2\beta_1} = <<factor:.3f>>$. The new odds are
            $<<np.exp(eta) * factor>>$, a probability of $<<q_new:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    odds = np.exp(g.beta[0] + g.beta[1:] @ g.x)
    q = odds / (1 + odds)
    factor = np.exp(2 * g.beta[1])
    q_new = odds * factor / (1 + odds * factor)
    return dict(q=q, factor=factor, q_new=q_new)
