r"""Before and after

Two variables are measured before and after a treatment on $n$ people. The changes have the mean
`change` and the covariance matrix $S$. Find `T2` for no change, and the `limit` that it must pass
at the 5% level.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test a mean vector with Hotelling's T²",
    level=1,
    minutes=10,
    section="Pairs and contrasts",
)
def pose(d: Draw) -> Problem:
    n, S = d.integers(12, 9, 32), d.covariance([[5, 2], [2, 3]])
    change = d.uniform([1.5, -0.5], 0.4, 2.0) * np.array([1, d.choice(1, [1, -1])])
    a, c, F = np.linalg.solve(S, change), 2 * (n - 1) / (n - 2), stats.f.ppf(0.95, 2, n - 2)
    T2 = n * change @ a
    return Problem(
        given=dict(n=n, change=change, S=S),
        answer=ask.Parts(
            T2=ask.Number(
                T2,
                decimals=2,
                mistakes={
                    "two samples": (T2 / 2, "Each person gives one row of changes."),
                    "no n": (T2 / n, "This is the distance on the scale of single rows."),
                    "no correlation": (
                        n * change**2 @ (1 / S.diagonal()),
                        "Adding the squared $t$ statistics ignores the correlation.",
                    ),
                    "not inverted": (n * change @ S @ change, "You used $S$ in place of $S^{-1}$."),
                },
            ),
            limit=ask.Number(
                c * F,
                decimals=2,
                also=ask.tabled(lambda F: c * F, F),
                mistakes={
                    "F": (F, "Put the quantile on the scale of $T^2$."),
                    "chi squared": (stats.chi2.ppf(0.95, 2), r"That is for a known $\Sigma$."),
                    "two tails": (
                        c * stats.f.ppf(0.975, 2, n - 2),
                        "The upper tail already covers every direction. Put all 5% in it.",
                    ),
                    "n - 1": (
                        c * stats.f.ppf(0.95, 2, n - 1),
                        "The second degrees of freedom are $n - p$.",
                    ),
                    "upside down": (
                        F / c,
                        "That multiplier turns $T^2$ into $F$. You need the other way.",
                    ),
                    "two samples": (
                        2 * (2 * n - 2) / (2 * n - 3) * stats.f.ppf(0.95, 2, 2 * n - 3),
                        "This is one sample of $n$ changes, not two samples.",
                    ),
                },
            ),
        ),
        hints=[
            "This is one sample, of differences.",
            "$T^2$ is $p(n - 1)/(n - p)$ times an $F$ variable.",
        ],
        solution=r"""
            $S^{-1}\bar d = <<a>>$, so $T^2 = n\,\bar d'S^{-1}\bar d = <<T2:.2f>>$. The limit is
            $<<c:.3f>> \times F_{2,<<n - 2>>}(0.95) = <<c:.3f>> \times <<F:.3f>> = <<c * F:.2f>>$.
            Reject if $T^2$ is the larger.
        """,
        values=locals(),
    )


def model(g):
    T2 = g.n * g.change @ np.linalg.inv(g.S) @ g.change
    limit = (g.n - 1) * (0.05 ** (-2 / (g.n - 2)) - 1)  # the closed form for p = 2
    return dict(T2=T2, limit=limit)
