r"""From the summaries

A sample of $n$ normal rows has this mean and this covariance matrix (divisor $n-1$). Test
$\mu = \mu_0$. Give $T^2$ (`T2`), its $F$ value and the `pvalue`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test a mean vector with Hotelling's T²",
    level=1,
    minutes=8,
    section="How large is large?",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(16, 12, 30))
    S = np.array([[d.integers(5, 5, 9), 3], [3, d.integers(4, 3, 6)]])
    mu0 = d.integers([20, 10], 8, 30)
    miss = np.array([d.uniform(0.8, 0.5, 1.0), d.uniform(-0.6, -0.8, -0.3)])
    a = np.linalg.solve(S, miss)
    T2 = n * miss @ a
    F = (n - 2) / (2 * (n - 1)) * T2
    pvalue = stats.f.sf(F, 2, n - 2)
    adjugate = np.array([[S[1, 1], -S[0, 1]], [-S[0, 1], S[0, 0]]])
    return Problem(
        given=dict(n=n, xbar=mu0 + miss, S=S, mu0=mu0),
        answer=ask.Parts(
            T2=ask.Number(
                T2,
                decimals=2,
                mistakes={
                    "no factor n": (T2 / n, "This is the distance on the scale of single rows."),
                    "factor n - 1": (T2 * (n - 1) / n, "The factor $n - 1$ goes with $S_n$."),
                    "not inverted": (n * miss @ S @ miss, "You used $S$ in place of $S^{-1}$."),
                    "no correlation": (
                        n * np.sum(miss**2 / S.diagonal()),
                        "Adding the squared $t$ statistics ignores the correlation.",
                    ),
                    "mean not subtracted": (
                        n * (mu0 + miss) @ np.linalg.solve(S, mu0 + miss),
                        r"Subtract $\mu_0$ from the mean.",
                    ),
                    "sign kept": (
                        n * miss @ abs(adjugate) @ miss / np.linalg.det(S),
                        "Inverting turns the sign of the covariance.",
                    ),
                },
            ),
            F=ask.Number(
                F,
                follows=lambda T2: (n - 2) / (2 * (n - 1)) * T2,
                decimals=2,
                mistakes={
                    "upside down": (
                        T2 * 2 * (n - 1) / (n - 2),
                        "That multiplier turns $F$ into $T^2$. You need the other way.",
                    ),
                    "over p": (
                        T2 / 2,
                        "Dividing by $p$ is not all: the multiplier also depends on $n$.",
                    ),
                    "n - 1": (
                        T2 * (n - 1) / (2 * (n - 2)),
                        "In the multiplier, $n - 1$ and $n - p$ have changed places.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.f(2, n - 2),
                F,
                of="F",
                mistakes={
                    "chi-squared": (stats.chi2.sf(T2, 2), r"$\chi^2$ is for a known $\Sigma$."),
                    "two tails": (2 * pvalue, "The upper tail already covers every direction."),
                    "no constant": (
                        stats.f.sf(T2, 2, n - 2),
                        "It is $F$, not $T^2$, that has the $F$ law.",
                    ),
                },
            ),
        ),
        hints=[
            r"Solve $Sa = d$ for $a$; then $T^2$ needs only $d'a$ and $n$.",
            "`stats.f.sf(F, df1, df2)` is the upper tail. The two df add up to $n$.",
        ],
        solution=r"""
            The miss is $d = <<miss>>$, and
            $$S^{-1} = \frac{1}{<<np.linalg.det(S):.0f>>}<<adjugate>>.$$
            So $S^{-1}d = <<a>>$, $d'S^{-1}d = <<miss @ a:.4f>>$ and
            $T^2 = n\,d'S^{-1}d = <<T2:.2f>>$. Then $F = \frac{n-2}{2(n-1)}T^2 = <<F:.2f>>$ on 2 and
            $<<n - 2>>$ degrees of freedom, with p-value $<<pvalue:.3f>>$. The entries of $d$ have
            opposite signs although the correlation is positive, which is why $T^2$ exceeds the sum
            of the two squared $t$ statistics, $<<n * np.sum(miss**2 / S.diagonal()):.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    T2 = g.n * (g.xbar - g.mu0) @ np.linalg.solve(g.S, g.xbar - g.mu0)
    F = (g.n - 2) / (2 * (g.n - 1)) * T2
    pvalue = stats.f.sf(F, 2, g.n - 2)
    return dict(T2=T2, F=F, pvalue=pvalue)
