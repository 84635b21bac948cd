r"""A region, a box and a known Σ

A sample of $n$ normal rows has this mean and covariance matrix. Give:

- `half_axis`, the longer half-axis of the 95% confidence ellipse for $\mu$;
- `bonferroni`, the interval `(lower, upper)` for $\mu_1$ from the 95% family for $\mu_1$, $\mu_2$
  and $\mu_1 - \mu_2$;
- `known`, the p-value for $\mu = 0$ if this matrix were the true $\Sigma$ and not an estimate.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Build simultaneous confidence intervals",
    level=2,
    minutes=15,
    section="Confidence regions and intervals",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(15, 10, 20))
    S = np.array([[d.integers(6, 5, 9), 2], [2, d.integers(3, 3, 5)]])
    xbar = np.array([d.uniform(1.2, 0.9, 1.4), d.uniform(0.1, -0.2, 0.3)])
    c_sq = 2 * (n - 1) / (n - 2) * stats.f.ppf(0.95, 2, n - 2)
    top, se = np.linalg.eigvalsh(S)[-1], np.sqrt(S[0, 0] / n)
    half_axis, Q = np.sqrt(c_sq * top / n), n * xbar @ np.linalg.solve(S, xbar)
    t, known = stats.t.isf(0.025 / np.array([3, 2, 1]), n - 1), stats.chi2.sf(Q, 2)
    three, two, one = xbar[0] + np.outer(t, [-se, se])
    estimated = stats.f.sf((n - 2) / (2 * (n - 1)) * Q, 2, n - 2)
    quantile = stats.f.ppf(0.95, 2, n - 2)
    sides = np.array([-se, se])
    return Problem(
        given=dict(n=n, xbar=xbar, S=S),
        answer=ask.Parts(
            half_axis=ask.Number(
                half_axis,
                also=ask.tabled(
                    lambda F: np.sqrt(2 * (n - 1) / (n - 2) * F * top / n),
                    stats.f.ppf(0.95, 2, n - 2),
                ),
                mistakes={
                    "single rows": (half_axis * n**0.5, "A mean varies less than a row."),
                    "chi-squared": (
                        np.sqrt(stats.chi2.ppf(0.95, 2) * top / n),
                        r"That is for a known $\Sigma$.",
                    ),
                    "F alone": (
                        np.sqrt(quantile * top / n),
                        "Put the $F$ quantile on the scale of $T^2$.",
                    ),
                    "shadow": (
                        np.sqrt(c_sq) * se,
                        "This is the ellipse's shadow on the first axis. Use an eigenvalue.",
                    ),
                    "shorter": (
                        np.sqrt(c_sq * (S.trace() - top) / n),
                        "This is the shorter half-axis.",
                    ),
                },
            ),
            bonferroni=ask.Number(
                three,
                also=ask.tabled(lambda t: xbar[0] + np.array([-t, t]) * se, t[0]),
                mistakes={
                    "variables counted": (two, "Count the intervals, not the variables."),
                    "separate": (one, "This interval holds only on its own."),
                    "one tail": (
                        xbar[0] + sides * stats.t.isf(0.05 / 3, n - 1),
                        "Each interval has two tails.",
                    ),
                    "normal": (
                        xbar[0] + sides * stats.norm.isf(0.025 / 3),
                        "The variance is estimated, so use Student's $t$.",
                    ),
                    "n - p": (
                        xbar[0] + sides * stats.t.isf(0.025 / 3, n - 2),
                        "Each interval is about one variable, with $n - 1$ degrees of freedom.",
                    ),
                    "T2": (
                        xbar[0] + sides * np.sqrt(c_sq),
                        "This is the $T^2$ interval, which covers all combinations.",
                    ),
                    "single rows": (
                        xbar[0] + sides * t[0] * np.sqrt(n),
                        "A mean varies less than a row.",
                    ),
                },
            ),
            known=ask.Tail(
                stats.chi2(2),
                Q,
                mistakes={
                    "F law": (estimated, r"$F$ pays for estimating $\Sigma$."),
                    "no n": (stats.chi2.sf(Q / n, 2), r"The covariance of the mean is $\Sigma/n$."),
                    "one variable": (
                        2 * stats.norm.sf(np.sqrt(Q)),
                        "That has one degree of freedom, and there are two variables.",
                    ),
                    "no correlation": (
                        stats.chi2.sf(n * xbar**2 @ (1 / S.diagonal()), 2),
                        "Adding the squared $z$ values ignores the correlation.",
                    ),
                },
            ),
        ),
        hints=[
            "The ellipse's axes lie along the eigenvectors of $S/n$.",
            "Share the 5% among the intervals, and then between the two tails.",
        ],
        solution=r"""
            The 0.95 quantile of $F(2, <<n - 2>>)$ is $<<quantile:.3f>>$, so the region has
            $$c^2 = \frac{2(n-1)}{n-2} \cdot <<quantile:.3f>> = <<c_sq:.3f>>.$$
            The eigenvalues of $S$ solve $l^2 - <<np.trace(S)>>\,l + <<np.linalg.det(S):.0f>> = 0$.
            The larger is $l_1 = <<top:.3f>>$, so the half-axis is
            $c\sqrt{l_1/n} = <<half_axis:.3f>>$.

            For three intervals the multiplier is $t_{n-1}(1 - 0.05/6) = <<t[0]:.3f>>$. The standard
            error is $\sqrt{s_{11}/n} = <<se:.3f>>$, so the interval is
            $<<xbar[0]>> \pm <<t[0] * se:.3f>>$, from $<<three[0]:.3f>>$ to $<<three[1]:.3f>>$.

            For a known $\Sigma$, solve for $\Sigma^{-1}\bar x = <<np.linalg.solve(S, xbar)>>$, and
            refer $n\,\bar x'\Sigma^{-1}\bar x = <<Q:.3f>>$ to $\chi^2_2$: the p-value is
            $<<known:.3f>>$, against $<<estimated:.3f>>$ when the same matrix is only an estimate.
        """,
        values=locals(),
    )


def model(g):
    c_sq = 2 * (g.n - 1) / (g.n - 2) * stats.f(2, g.n - 2).ppf(0.95)
    half_axis = np.sqrt(c_sq * np.linalg.eigvalsh(g.S).max() / g.n)
    half = stats.t(g.n - 1).isf(0.05 / 6) * np.sqrt(g.S[0, 0] / g.n)
    bonferroni = (g.xbar[0] - half, g.xbar[0] + half)
    known = stats.chi2(2).sf(g.n * g.xbar @ np.linalg.solve(g.S, g.xbar))
    return dict(half_axis=half_axis, bonferroni=bonferroni, known=known)
