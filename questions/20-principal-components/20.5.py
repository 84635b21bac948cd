r"""Find the slip

A sample of $n$ rows has these eigenvalues. To test whether all but the first two are equal, a
report takes $g_0$ to be their product, and gets a negative $\chi^2$ value. Find the slip, and give
Bartlett's `statistic`, its `df` and its `pvalue`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Choose and interpret the components to keep",
    level=2,
    minutes=10,
    section="Can the last components be told apart?",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(40, 30, 70))
    q = d.integers(3, 2, 7) if d.fresh else 3
    last = np.sort(d.uniform(np.resize([3.1, 2.4, 1.7], q), 1.5, 3.9))
    last, df = (last + 0.1 * np.arange(q))[::-1], (q + 2) * (q - 1) // 2
    values = np.round([d.uniform(21.0, 15, 30), d.uniform(9.5, 7, 12), *last], 1)
    a, g, multiplier = last.mean(), last.prod() ** (1 / q), n - (2 * len(values) + 11) / 6
    statistic = multiplier * q * np.log(a / g)
    p = len(values)
    return Problem(
        given=dict(n=n, eigenvalues=values),
        answer=ask.Parts(
            statistic=ask.Number(
                statistic,
                decimals=2,
                mistakes={
                    "no root": (multiplier * q * np.log(a / g**q), "This repeats the slip."),
                    "no correction": (statistic * n / multiplier, "Use Bartlett's multiplier."),
                    "no q": (statistic / q, "The number of eigenvalues tested is a factor."),
                    "p for q": (
                        statistic * p / q,
                        "The factor is the number of eigenvalues tested, not the number of "
                        "variables.",
                    ),
                    "all eigenvalues": (
                        multiplier * p * (np.log(values.mean()) - np.log(values).mean()),
                        "This tests whether all the eigenvalues are equal. Leave out the first "
                        "two.",
                    ),
                    "q in the multiplier": (
                        statistic * (n - (2 * q + 11) / 6) / multiplier,
                        "Bartlett's multiplier has the number of all the variables in it.",
                    ),
                },
            ),
            df=ask.Number(
                df,
                mistakes={
                    "eigenvalues only": (q - 1, "The axes are freed as well."),
                    "all eigenvalues": (
                        (p + 2) * (p - 1) // 2,
                        "This is for all the eigenvalues. Count only those that are tested.",
                    ),
                    "eigenvalues tested": (
                        q,
                        "This counts the eigenvalues. Count the parameters of their block of "
                        r"$\Sigma$, less those left under the hypothesis.",
                    ),
                    "common value": (
                        df + 1,
                        "The common eigenvalue is still free under the hypothesis.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.chi2(df),
                statistic,
                decimals=2,
                follows=lambda statistic, df: stats.chi2.sf(statistic, df),
                mistakes={"lower tail": (stats.chi2.cdf(statistic, df), "Which tail is extreme?")},
            ),
        ),
        hints=[
            "Multiply all the eigenvalues by 10. Should the statistic change? Does the report's?",
            "In the multiplier, $p$ counts all the variables.",
        ],
        solution=r"""
            A geometric mean is the $q$-th *root* of the product; without the root the answer
            depends on the units. The last $q = <<q>>$ eigenvalues have mean $a_0 = <<a:.4f>>$ and
            product $<<last.prod():.3f>>$, so $g_0 = <<g:.4f>>$ and
            $\ln(a_0/g_0) = <<np.log(a / g):.5f>>$. The multiplier is
            $n - (2p + 11)/6 = <<multiplier>>$, so the statistic is
            $<<multiplier>> \cdot <<q>>\ln(a_0/g_0) = <<statistic:.2f>>$ on
            $(q + 2)(q - 1)/2 = <<df>>$ degrees of freedom, with p-value $<<pvalue:.2f>>$.
        """,
        values=locals() | dict(pvalue=stats.chi2.sf(statistic, df)),
    )


def model(g):
    last = g.eigenvalues[2:]
    p, q = len(g.eigenvalues), len(last)
    statistic = (g.n - (2 * p + 11) / 6) * q * np.log(last.mean() / last.prod() ** (1 / q))
    df = (q + 2) * (q - 1) // 2
    pvalue = stats.chi2.sf(statistic, df)
    return dict(statistic=statistic, df=df, pvalue=pvalue)
