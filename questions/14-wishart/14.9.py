r"""Counting degrees of freedom

Two independent normal samples, of $n_1$ and $n_2$ rows, have the same $p \times p$ matrix $\Sigma$.
Give:

- `chance`, the probability that $a'S_1a$ is more than twice $a'S_2a$, for a fixed $a \ne 0$;
- `schur`, the degrees of freedom of the Wishart matrix that is left of $W = V_1 + V_2$ after
  adjusting for its first two variables;
- `diagonal`, the means of the $p$ squared diagonal entries of the Cholesky factor of $W$, in order,
  if $\Sigma = I$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Use the Wishart distribution",
    level=2,
    minutes=10,
    section="The Wishart distribution",
)
def pose(d: Draw) -> Problem:
    n1, n2, p = int(d.integers(8, 6, 10)), int(d.integers(14, 12, 20)), int(d.integers(4, 3, 5))
    m, chance = n1 + n2 - 2, stats.f.sf(2, n1 - 1, n2 - 1)
    return Problem(
        given=dict(n1=n1, n2=n2, p=p),
        answer=ask.Parts(
            chance=ask.Tail(
                stats.f(n1 - 1, n2 - 1),
                2,
                mistakes={
                    "n df": (stats.f.sf(2, n1, n2), "Each sample has its own mean."),
                    "V for S": (
                        stats.f.sf(2 * (n2 - 1) / (n1 - 1), n1 - 1, n2 - 1),
                        "Each $S$ is already divided by its degrees of freedom, as $F$ needs.",
                    ),
                    "p counted": (
                        stats.f.sf(2, n1 - p, n2 - p),
                        "A fixed direction is one variable, and costs only its mean.",
                    ),
                },
            ),
            schur=ask.Number(
                m - 2,
                mistakes={
                    "unadjusted": (
                        m,
                        "These are the degrees of freedom of $W$. Adjusting has a cost.",
                    ),
                    "means not counted": (m - 1, "Each of the two samples has its own mean."),
                    "all variables": (m - p, "Only the two variables adjusted for have a cost."),
                    "n": (m + 2, "Count the two means, and the two variables adjusted for."),
                },
            ),
            diagonal=ask.Number(
                m - np.arange(p),
                mistakes={
                    "diagonal of W": (np.full(p, m), "These are the means of the $w_{jj}$."),
                    "one too many": (
                        m - 1 - np.arange(p),
                        "The first variable is adjusted for nothing.",
                    ),
                    "one mean": (m + 1 - np.arange(p), "Each of the two samples has its own mean."),
                },
            ),
        ),
        hints=[
            "Find the laws of $V_1$, $V_2$ and $W$ first.",
            "Then use W4, Theorem 14.6 and Theorem 14.9, one for each part.",
        ],
        solution=r"""
            By W4 each $a'S_ja/a'\Sigma a$ is a $\chi^2$ over its degrees of freedom, so the ratio
            is $F(<<n1 - 1>>, <<n2 - 1>>)$ and exceeds 2 with probability $<<chance:.3f>>$. By W2,
            $W \sim W_p(\Sigma, <<m>>)$. Adjusting for two variables leaves $<<m - 2>>$ degrees of
            freedom. In Bartlett's decomposition $t_{jj}^2$ is what is left of variable $j$ after
            the $j - 1$ before it, so the means are $<<m - np.arange(p)>>$.
        """,
        values=locals(),
    )


def model(g):
    chance = stats.f(g.n1 - 1, g.n2 - 1).sf(2)
    schur = g.n1 + g.n2 - 2 - 2
    diagonal = g.n1 + g.n2 - 2 - np.arange(g.p)
    return dict(chance=chance, schur=schur, diagonal=diagonal)
