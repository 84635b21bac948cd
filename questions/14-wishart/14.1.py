r"""One direction

A sample has $n$ independent $N_3(\mu, \Sigma)$ rows. Find the `mean` of $a'Va$, and the `chance`
that $a'Sa$ exceeds $c$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Use the Wishart distribution",
    level=1,
    minutes=7,
    section="The Wishart distribution",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(12, 8, 20))
    Sigma = d.covariance([[4, 1, 0], [1, 3, -1], [0, -1, 2]])
    a = d.integers([1, -2, 1], -3, 3, nonzero=True)
    v = a @ Sigma @ a
    c = int(np.ceil(1.4 * v))
    chance = stats.chi2.sf((n - 1) * c / v, n - 1)
    return Problem(
        given=dict(n=n, Sigma=Sigma, a=a, c=c),
        answer=ask.Parts(
            mean=ask.Number(
                (n - 1) * v,
                mistakes={
                    "n df": (n * v, "Estimating the mean has a cost."),
                    "mean of S": (v, "This is the mean of $a'Sa$."),
                    "variance": (2 * (n - 1) * v**2, "This is its variance."),
                    "no covariances": (
                        (n - 1) * a**2 @ Sigma.diagonal(),
                        r"$a'\Sigma a$ includes the covariances.",
                    ),
                    "n - p": (
                        (n - 3) * v,
                        "A fixed direction is one variable, and costs only its mean.",
                    ),
                },
            ),
            chance=ask.Tail(
                stats.chi2(n - 1),
                (n - 1) * c / v,
                follows=lambda mean: stats.chi2.sf((n - 1) ** 2 * c / mean, n - 1),
                mistakes={
                    "S for V": (stats.chi2.sf(c / v, n - 1), "It is $V$ that is Wishart, not $S$."),
                    "lower tail": (1 - chance, "This is the other tail."),
                    "n df": (stats.chi2.sf(n * c / v, n), "Estimating the mean has a cost."),
                },
            ),
        ),
        hints=[
            "What is the law of $V$?",
            r"Turn $a'Sa > c$ into an event about $a'Va/a'\Sigma a$.",
        ],
        solution=r"""
            $V \sim W_3(\Sigma, <<n - 1>>)$ and $\Sigma a = <<Sigma @ a>>$ gives
            $a'\Sigma a = <<v>>$, so $a'Va$ is $<<v>>$ times a $\chi^2_{<<n - 1>>}$ variable, with
            mean $<<(n - 1) * v>>$. As $V = (n-1)S$, the event $a'Sa > c$ says that this $\chi^2$
            exceeds $<<n - 1>> \cdot <<c>>/<<v>> = <<(n - 1) * c / v:.3f>>$, which has probability
            $<<chance:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    v = g.a @ g.Sigma @ g.a
    mean = (g.n - 1) * v
    chance = stats.chi2(g.n - 1).sf((g.n - 1) * g.c / v)
    return dict(mean=mean, chance=chance)
