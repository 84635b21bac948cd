r"""The price of heavy tails

Let $p = 1$, and let $H_0: \sigma^2 = \sigma_0^2$ be true, but let the data have kurtosis
$\beta = E(x - \mu)^4/\sigma^4$, which need not be 3. As $n$ grows, $nK$ behaves as a multiple of a
$\chi^2_1$ variable. Find that `factor`, in terms of $\beta$. Then, for the given kurtosis, find the
limiting `level` of the test that claims 5%.
"""

import sympy as sp
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Judge when a covariance test keeps its level",
    level=3,
    minutes=15,
    section="Where it fails",
)
def pose(d: Draw) -> Problem:
    kurtosis = d.integers(9, 5, 12, wide=(4, 30))
    beta = sp.Symbol("beta")
    level = stats.chi2.sf(stats.chi2.ppf(0.95, 1) * 2 / (kurtosis - 1), 1)
    inflation = (kurtosis - 1) / 2
    return Problem(
        given=dict(kurtosis=kurtosis),
        answer=ask.Parts(
            factor=ask.Symbolic(
                (beta - 1) / 2,
                mistakes={
                    "fourth moment": (beta / 3, r"Find the variance of $y^2$."),
                    "not halved": (beta - 1, "The factor must be 1 for normal data."),
                    "excess": ((beta - 3) / 2, "The factor must be 1 for normal data, not 0."),
                },
            ),
            level=ask.Number(
                level,
                follows=lambda factor: stats.chi2.sf(
                    stats.chi2.ppf(0.95, 1) / float(factor.at(beta=kurtosis)), 1
                ),
                mistakes={
                    "nominal": (0.05, "A large $n$ does not help."),
                    "multiplied": (
                        stats.chi2.sf(3.8415 * inflation, 1),
                        "The statistic is inflated, so it passes the bar more often, not less.",
                    ),
                    "no root": (
                        2 * stats.norm.sf(1.96 / inflation),
                        "The factor multiplies $z^2$, not $z$.",
                    ),
                    "one tail": (level / 2, "A square is large in both tails."),
                },
            ),
        ),
        hints=[
            r"With $b = s^2/\sigma_0^2$, $nK \approx n(b - 1)^2/2$.",
            r"$b$ is nearly an average of $n$ values of $y^2$, where $y$ is standardised.",
        ],
        solution=r"""
            Let $y = (x - \mu)/\sigma_0$, and let $b$ be the sample variance over $\sigma_0^2$,
            which for large $n$ is in effect the mean of the $y_i^2$. As
            $\operatorname{Var}y^2 = \beta - 1$, $\sqrt n(b - 1)$ tends to $N(0, \beta - 1)$. Near
            $b = 1$,
            $$K = b - \ln b - 1 \approx (b - 1)^2/2,$$
            so $nK$ tends to $\frac{\beta - 1}2\chi^2_1$. The test rejects when this passes 3.841.
            For $\beta = <<kurtosis>>$ the factor is $<<(kurtosis - 1) / 2>>$, and the level is
            $\Pr(\chi^2_1 > <<3.8415 * 2 / (kurtosis - 1):.3f>>) = <<level:.3f>>$. Dividing the
            statistic by an estimate of $(\beta - 1)/2$ would restore the level in large samples.
        """,
        values=locals(),
    )


def model(g):
    beta = sp.Symbol("beta")

    # Your answer
    factor = (beta - 1) / 2
    level = stats.chi2(1).sf(stats.chi2(1).ppf(0.95) * 2 / (g.kurtosis - 1))
    return dict(factor=factor, level=level)
