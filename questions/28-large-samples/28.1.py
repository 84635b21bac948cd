r"""The mean of a basket

Each order at a shop has two costs, with mean `mu` and covariance matrix `Sigma`. Their law is
skewed. For the mean of $n$ independent orders, find the standard error `se` of the *sum* of the
two costs, and the approximate `chance` that this mean sum exceeds `limit`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find a limit law by the central limit theorem and the delta method",
    level=1,
    minutes=6,
    section="The central limit theorem",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(100, 60, 300))
    mu = d.integers([12, 7], 5, 30)
    Sigma = 9 * d.covariance([[4, 1], [1, 3]])
    se = np.sqrt(Sigma.sum() / n)
    limit = round(mu.sum() + se * d.uniform(1.2, 0.4, 1.9), 1)
    z = (limit - mu.sum()) / se
    chance = stats.norm.sf(z)
    return Problem(
        given=dict(n=n, mu=mu, Sigma=Sigma, limit=limit),
        answer=ask.Parts(
            se=ask.Number(
                se,
                mistakes={
                    "no covariance": (np.sqrt(Sigma.trace() / n), "The two costs are correlated."),
                    "one covariance": (
                        np.sqrt((Sigma.trace() + Sigma[0, 1]) / n),
                        "The covariance enters the variance of a sum twice.",
                    ),
                    "errors added": (
                        np.sqrt(Sigma.diagonal() / n).sum(),
                        "Standard errors do not add. Find the variance of the sum.",
                    ),
                    "one order": (
                        se * np.sqrt(n),
                        "This is the spread of one order. The mean of $n$ varies less.",
                    ),
                    "difference": (
                        np.sqrt((Sigma.trace() - 2 * Sigma[0, 1]) / n),
                        "This is for the difference of the two costs. Mind the sign of the "
                        "covariance.",
                    ),
                },
            ),
            chance=ask.Number(
                chance,
                follows=lambda se: stats.norm.sf((limit - mu.sum()) / se),
                mistakes={
                    "one order": (
                        stats.norm.sf(z / np.sqrt(n)),
                        "This uses the spread of one order. The question is about the mean of $n$.",
                    ),
                    "no covariance": (
                        stats.norm.sf((limit - mu.sum()) / np.sqrt(Sigma.trace() / n)),
                        "This ignores the covariance of the two costs.",
                    ),
                    "variance for sd": (
                        stats.norm.sf(z / se),
                        "Divide by the standard error, not by the variance.",
                    ),
                },
            ),
        ),
        hints=[
            "The sum is $a'x$ with $a = (1, 1)'$.",
            r"The mean of $a'x$ is nearly normal, with variance $a'\Sigma a/n$.",
        ],
        solution=r"""
            $a'\Sigma a$ is the sum of all four entries, $<<Sigma.sum()>>$. Dividing by $n$ and
            taking the root gives $<<se:.3f>>$. The mean sum is $<<mu.sum()>>$, so $z = <<z:.3f>>$
            and the chance is $1 - \Phi(z) = <<chance:.3f>>$. The skewness of single orders does
            not enter the limit.
        """,
        values=locals(),
    )


def model(g):
    se = np.sqrt(g.Sigma.sum() / g.n)
    chance = stats.norm.sf((g.limit - g.mu.sum()) / se)
    return dict(se=se, chance=chance)
