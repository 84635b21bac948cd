r"""Before and after

In an artificial trial, two measurements are taken on each of $n$ patients before and after a
treatment. The rows of differences are normal, with mean `dbar` and covariance matrix $S$. For the
hypothesis of no mean change, give `T2` and the likelihood-ratio statistic $-2\ln\lambda$ (`ratio`),
and the exact `pvalue`. Then give the weights of the `direction` whose $t$ statistic is largest in
size, on any scale.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Choose and carry out a test of means",
    level=2,
    minutes=18,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(14, 10, 20))
    S = np.array([[d.integers(8, 7, 10), 4], [4, d.integers(5, 5, 7)]])
    dbar = np.array([d.uniform(1.2, 0.9, 1.4), d.uniform(-0.5, -0.7, -0.3)])
    a = np.linalg.solve(S, dbar)
    T2 = n * dbar @ a
    ratio, F = n * np.log1p(T2 / (n - 1)), (n - 2) / (2 * (n - 1)) * T2
    pvalue = stats.f.sf(F, 2, n - 2)
    return Problem(
        given=dict(n=n, dbar=dbar, S=S),
        answer=ask.Parts(
            T2=ask.Number(
                T2,
                decimals=2,
                mistakes={
                    "two samples": (T2 / 2, "The differences are a single sample."),
                    "not inverted": (n * dbar @ S @ dbar, "You used $S$ in place of $S^{-1}$."),
                    "no correlation": (
                        n * np.sum(dbar**2 / S.diagonal()),
                        "This ignores the correlation.",
                    ),
                    "F": (F, "This is the $F$ value. Give $T^2$ itself."),
                    "no n": (
                        T2 / n,
                        "This is the squared distance $D^2$. The covariance matrix of a mean is "
                        "$S/n$.",
                    ),
                },
            ),
            ratio=ask.Number(
                ratio,
                decimals=2,
                follows=lambda T2: n * np.log1p(T2 / (n - 1)),
                mistakes={
                    "known": (T2, r"That needs a known $\Sigma$."),
                    "divisor n": (n * np.log1p(T2 / n), "$T^2$ is defined with $S$, not $S_n$."),
                    "lambda": (
                        np.exp(-ratio / 2),
                        r"This is $\lambda$ itself. Give $-2\ln\lambda$.",
                    ),
                    "Wilks": (
                        2 * ratio / n,
                        r"You took Wilks's $\Lambda$ for $\lambda$. The likelihood ratio is its "
                        "power $n/2$.",
                    ),
                    "Bartlett": (
                        ratio * (n - 2) / n,
                        "This has Bartlett's multiplier. The plain statistic has $n$.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.f(2, n - 2),
                F,
                follows=lambda T2: stats.f.sf((n - 2) / (2 * (n - 1)) * T2, 2, n - 2),
                mistakes={
                    "chi-squared": (
                        stats.chi2.sf(ratio, 2),
                        r"The $\chi^2$ law of $-2\ln\lambda$ is for large samples. $T^2$ has an "
                        "exact law.",
                    ),
                    "known": (stats.chi2.sf(T2, 2), r"That needs a known $\Sigma$."),
                    "no constant": (stats.f.sf(T2, 2, n - 2), "$T^2$ is a multiple of $F$."),
                },
            ),
            direction=ask.Number(
                a,
                up_to="scale",
                mistakes={
                    "the miss": (dbar, "This ignores the covariances."),
                    "not inverted": (S @ dbar, "You used $S$ in place of $S^{-1}$."),
                    "first component": (
                        np.linalg.eigh(S)[1][:, -1],
                        "This is the direction of greatest variance, which takes no notice of "
                        "the mean change.",
                    ),
                    "variances only": (
                        dbar / S.diagonal(),
                        "This allows for the variances, but not for the covariance.",
                    ),
                },
            ),
        ),
        hints=[
            "Pairs make a one-sample problem.",
            "One linear system gives both $T^2$ and the direction.",
        ],
        solution=r"""
            The best direction is $S^{-1}\bar d = <<a>>$, and its $t^2$ is
            $T^2 = n\,\bar d'S^{-1}\bar d = <<T2:.2f>>$. Then
            $-2\ln\lambda = n\ln(1 + T^2/(n-1)) = <<ratio:.2f>>$. The exact test refers
            $\frac{n-2}{2(n-1)}T^2 = <<F:.2f>>$ to $F(2, <<n - 2>>)$, with p-value $<<pvalue:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    direction = np.linalg.solve(g.S, g.dbar)
    T2 = g.n * g.dbar @ direction
    ratio = g.n * np.log(1 + T2 / (g.n - 1))
    pvalue = stats.f(2, g.n - 2).sf((g.n - 2) / (2 * (g.n - 1)) * T2)
    return dict(T2=T2, ratio=ratio, pvalue=pvalue, direction=direction)
