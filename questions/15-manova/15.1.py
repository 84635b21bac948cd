r"""From the summaries

Two independent normal samples have these sizes, means and covariance matrices (divisors $n_j - 1$).
Assuming one $\Sigma$, give the pooled covariance matrix and $T^2$, and the p-value for
$\mu_1 = \mu_2$. Then give the statistic $T_u^2$ that allows `unequal` covariances. Round only at
the end.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Compare two mean vectors",
    level=1,
    minutes=12,
    section="Two samples",
)
def pose(d: Draw) -> Problem:
    n1, n2 = d.integers(6, 5, 8), d.integers(14, 12, 18)
    S1 = np.array([[d.integers(9, 8, 11), 3], [3, d.integers(6, 5, 8)]])
    S2 = np.array([[d.integers(5, 4, 6), 2], [2, d.integers(4, 3, 5)]])
    xbar2, gap = d.integers([20, 12], 10, 30), np.array([d.integers(2, 2, 3), -1])
    n, k = n1 + n2, n1 * n2 / (n1 + n2)
    pooled = ((n1 - 1) * S1 + (n2 - 1) * S2) / (n - 2)
    D2 = gap @ np.linalg.solve(pooled, gap)
    F = (n - 3) / (2 * (n - 2)) * k * D2
    pvalue = stats.f.sf(F, 2, n - 3)
    unequal, swapped = (
        gap @ np.linalg.solve(S1 / i + S2 / j, gap) for i, j in [(n1, n2), (n2, n1)]
    )
    spread = S1 / n1 + S2 / n2
    return Problem(
        given=dict(n1=n1, n2=n2, xbar1=xbar2 + gap, xbar2=xbar2, S1=S1, S2=S2),
        answer=ask.Parts(
            pooled=ask.Number(
                pooled,
                decimals=2,
                mistakes={
                    "plain average": ((S1 + S2) / 2, "The larger group should count for more."),
                    "weights n": (
                        (n1 * S1 + n2 * S2) / (n - 2),
                        "Those weights belong to covariance matrices with divisor $n_j$.",
                    ),
                    "divisor n": (pooled * (n - 2) / n, "Two means were estimated."),
                    "not divided": (
                        pooled * (n - 2),
                        "This is $W$. Divide by its degrees of freedom.",
                    ),
                    "sizes as weights": (
                        (n1 * S1 + n2 * S2) / n,
                        "Weigh each matrix by its degrees of freedom, not its size.",
                    ),
                },
            ),
            T2=ask.Number(
                k * D2,
                decimals=2,
                follows=lambda pooled: k * gap @ np.linalg.solve(pooled, gap),
                mistakes={
                    "distance": (D2, "This is $D^2$, which ignores the sample sizes."),
                    "factor n": (
                        n * D2,
                        "Both means are uncertain: what is the covariance of $d$?",
                    ),
                    "not inverted": (
                        k * gap @ pooled @ gap,
                        "You used $S_p$ in place of its inverse.",
                    ),
                    "no correlation": (
                        k * gap**2 @ (1 / pooled.diagonal()),
                        "Adding the squared $t$ statistics ignores the correlation.",
                    ),
                    "factor upside down": (
                        D2 / k,
                        "$1/n_1 + 1/n_2$ multiplies the covariance, so it divides $D^2$.",
                    ),
                    "factor n - 2": (
                        (n - 2) * D2,
                        "Both means are uncertain: what is the covariance of $d$?",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.f(2, n - 3),
                F,
                follows=lambda T2: stats.f.sf((n - 3) / (2 * (n - 2)) * T2, 2, n - 3),
                mistakes={
                    "chi-squared": (stats.chi2.sf(k * D2, 2), r"$\chi^2$ is for a known $\Sigma$."),
                    "no constant": (stats.f.sf(k * D2, 2, n - 3), "$T^2$ is a multiple of $F$."),
                    "one sample": (
                        stats.f.sf((n - 2) / (2 * (n - 1)) * k * D2, 2, n - 2),
                        "That is the one-sample conversion. Two means were estimated.",
                    ),
                },
            ),
            unequal=ask.Number(
                unequal,
                decimals=2,
                mistakes={
                    "swapped": (swapped, "Each matrix goes with its own sample size."),
                    "no sizes": (
                        gap @ np.linalg.solve(S1 + S2, gap),
                        "What is the covariance of each mean?",
                    ),
                    "degrees of freedom": (
                        gap @ np.linalg.solve(S1 / (n1 - 1) + S2 / (n2 - 1), gap),
                        "A mean's covariance is $S_j/n_j$. The $n_j - 1$ is already in $S_j$.",
                    ),
                    "sizes twice": (k * unequal, "The sizes are already inside the matrix."),
                },
            ),
        ),
        hints=["Recover $V_1$ and $V_2$ first.", "The two df of $F$ add up to $n_1 + n_2 - 1$."],
        solution=r"""
            Each $V_j$ is $(n_j - 1)S_j$, so
            $$S_p = (V_1 + V_2)/<<n - 2>> = <<pooled>>.$$
            With $d = <<gap>>$, solving gives $S_p^{-1}d = <<np.linalg.solve(pooled, gap):.4f>>$ and
            $D^2 = d'S_p^{-1}d = <<D2:.4f>>$. As $n_1n_2/n = <<k>>$,
            $T^2 = n_1n_2D^2/n = <<k * D2:.2f>>$. Then $F = \frac{n-3}{2(n-2)}T^2 = <<F:.2f>>$ on 2
            and $<<n - 3>>$ df, and the p-value is $<<pvalue:.3f>>$. The smaller group looks the
            more variable here, so this p-value may well be too small. Without pooling,
            $$U = S_1/n_1 + S_2/n_2 = <<spread:.4f>>,$$
            so $U^{-1}d = <<np.linalg.solve(spread, gap):.4f>>$ and
            $T_u^2 = d'U^{-1}d = <<unequal:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    n, gap = g.n1 + g.n2, g.xbar1 - g.xbar2
    pooled = ((g.n1 - 1) * g.S1 + (g.n2 - 1) * g.S2) / (n - 2)
    T2 = g.n1 * g.n2 / n * gap @ np.linalg.solve(pooled, gap)
    pvalue = stats.f.sf((n - 3) / (2 * (n - 2)) * T2, 2, n - 3)
    unequal = gap @ np.linalg.solve(g.S1 / g.n1 + g.S2 / g.n2, gap)
    return dict(pooled=pooled, T2=T2, pvalue=pvalue, unequal=unequal)
