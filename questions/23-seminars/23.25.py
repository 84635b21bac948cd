r"""Two values only

A sample has $a$ zeros and $b$ ones. For the hypothesis that the mean is `mu`, find the `weight`
that empirical likelihood gives to each row whose value is 1, and the `statistic` $-2\ln R$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Use empirical likelihood",
    level=2,
    minutes=8,
    section="Empirical likelihood",
)
def pose(d: Draw) -> Problem:
    a, b, mu = d.integers(12, 10, 25), d.integers(8, 3, 9), d.uniform(0.6, 0.55, 0.8, decimals=2)
    n = a + b
    statistic = -2 * (b * np.log(n * mu / b) + a * np.log(n * (1 - mu) / a))
    return Problem(
        given=dict(a=a, b=b, mu=mu),
        answer=ask.Parts(
            weight=ask.Number(
                mu / b,
                decimals=4,
                mistakes={
                    "together": (mu, "That is shared by all the ones."),
                    "equal weights": (1 / n, "Equal weights give the sample's mean, not `mu`."),
                    "zeros": ((1 - mu) / a, "This is the weight of a row whose value is 0."),
                },
            ),
            statistic=ask.Number(
                statistic,
                decimals=2,
                mistakes={
                    "Wald": (
                        n * (b / n - mu) ** 2 / (a * b / n**2),
                        r"This is Wald's statistic, which only approximates $-2\ln R$. Work from "
                        "the weights.",
                    ),
                    "Pearson": (
                        n * (b / n - mu) ** 2 / (mu * (1 - mu)),
                        r"This is Pearson's statistic, which only approximates $-2\ln R$. Work "
                        "from the weights.",
                    ),
                    "no ratio": (
                        statistic + 2 * n * np.log(n),
                        r"This is $-2\ln L$. $R$ compares each weight with $1/n$.",
                    ),
                    "ones only": (
                        -2 * b * np.log(n * mu / b),
                        "The zeros have weights too, and enter the product.",
                    ),
                    "no counts": (
                        -2 * np.log(n * mu / b * n * (1 - mu) / a),
                        "The product has a factor for every row, not one for each value.",
                    ),
                },
            ),
        ),
        hints=[
            "The constraint fixes the total weight of the ones.",
            "Within a group, equal weights are best.",
        ],
        solution=r"""
            The ones share $<<mu>>$, so each has $<<mu / b:.4f>>$, and each zero has
            $<<(1 - mu) / a:.4f>>$. So $-2\ln R = -2(<<b>>\ln<<n * mu / b>> +
            <<a>>\ln<<n * (1 - mu) / a>>) = <<statistic:.2f>>$, which is the binomial likelihood
            ratio.
        """,
        values=locals(),
    )


def model(g):
    weight, n = g.mu / g.b, g.a + g.b
    statistic = 2 * (stats.binom.logpmf(g.b, n, g.b / n) - stats.binom.logpmf(g.b, n, g.mu))
    return dict(weight=weight, statistic=statistic)
