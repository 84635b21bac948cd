r"""The spread of a variance

A sample has $n$ normal rows with covariance matrix `Sigma`, and $a'Sa$ is the sample variance of
$x_1 + x_2$. Find its `mean` and its standard deviation `sd`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Use the Wishart distribution",
    level=1,
    minutes=8,
    section="The Wishart distribution",
)
def pose(d: Draw) -> Problem:
    n, Sigma = (
        d.integers(19, 8, 60),
        d.covariance([[4, 1], [1, 3]]) + np.diag(d.integers([0, 0], 0, 9)),
    )
    v = Sigma.sum()
    sd = v * np.sqrt(2 / (n - 1))
    return Problem(
        given=dict(n=n, Sigma=Sigma),
        answer=ask.Parts(
            mean=ask.Number(
                v,
                mistakes={
                    "no covariance": (
                        Sigma.trace(),
                        "The sum's variance includes the covariance, twice.",
                    ),
                    "covariance once": (v - Sigma[0, 1], "The covariance enters twice."),
                    "V for S": ((n - 1) * v, "This is the mean of $a'Va$."),
                },
            ),
            sd=ask.Number(
                sd,
                decimals=2,
                follows=lambda mean: mean * np.sqrt(2 / (n - 1)),
                mistakes={
                    "no two": (sd / np.sqrt(2), r"The variance of $\chi^2_m$ is $2m$."),
                    "of a mean": (
                        np.sqrt(v / n),
                        "That is the standard error of a mean, not of a variance.",
                    ),
                    "scale not squared": (
                        np.sqrt(2 * v / (n - 1)),
                        r"$a'\Sigma a$ multiplies the $\chi^2$ variable, so it enters the "
                        "variance squared.",
                    ),
                    "V for S": ((n - 1) * sd, "This is for $a'Va$."),
                },
            ),
        ),
        hints=[r"$a'Va/a'\Sigma a$ is $\chi^2_{n-1}$.", "Then divide by $n - 1$."],
        solution=r"""
            Here $a'\Sigma a = <<v>>$, and $a'Sa$ is that times $\chi^2_m/m$, with
            $m = <<n - 1>>$. Its mean is $<<v>>$, and its standard deviation
            $<<v>>\sqrt{2/<<n - 1>>} = <<sd:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    law = stats.chi2(g.n - 1, scale=np.ones(2) @ g.Sigma @ np.ones(2) / (g.n - 1))
    mean, sd = law.mean(), law.std()
    return dict(mean=mean, sd=sd)
