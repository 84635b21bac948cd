r"""Three tests of a lifetime

The lifetimes of $n$ bulbs are exponential with mean $\theta$, so one bulb has
$\ln f = -\ln\theta - x/\theta$. Their mean is `xbar`. For $H_0$: $\theta = \theta_0$, find the
likelihood-ratio statistic `lr`, the `wald` and `score` statistics, and the `pvalue` of the first.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Use information and the three likelihood tests",
    level=2,
    minutes=12,
    section="Three tests from one parabola",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(25, 15, 40))
    theta0 = int(d.integers(10, 8, 20))
    xbar = round(theta0 * d.uniform(1.4, 1.2, 1.55, decimals=2), 1)
    u = xbar / theta0
    lr = 2 * n * (u - 1 - np.log(u))
    wald = n * (1 - 1 / u) ** 2
    score = n * (u - 1) ** 2
    pvalue = stats.chi2.sf(lr, 1)
    return Problem(
        given=dict(n=n, xbar=xbar, theta0=theta0),
        answer=ask.Parts(
            lr=ask.Number(
                lr,
                decimals=2,
                mistakes={
                    "logarithms alone": (
                        2 * n * np.log(u),
                        r"The terms $\sum x_i/\theta$ differ between the two fits, and do not "
                        "cancel.",
                    ),
                    "values exchanged": (
                        2 * n * (1 / u - 1 + np.log(u)),
                        r"$\bar x$ and $\theta_0$ have changed places. The data enter both "
                        r"likelihoods through $\bar x$.",
                    ),
                    "half": (
                        lr / 2,
                        "The statistic is twice the difference of the log-likelihoods.",
                    ),
                    "ratio itself": (
                        np.exp(-lr / 2),
                        r"This is the ratio $\lambda$. The statistic is $-2\ln\lambda$.",
                    ),
                },
            ),
            wald=ask.Number(
                wald,
                decimals=2,
                mistakes={
                    "information at the null": (
                        score,
                        "Wald takes the information at the estimate.",
                    ),
                    "no information": (
                        n * (xbar - theta0) ** 2,
                        "Weigh the squared difference by the information, which depends on "
                        r"$\theta$.",
                    ),
                    "z": (
                        np.sqrt(wald),
                        r"This is the $z$ value. Square it for the $\chi^2$ scale.",
                    ),
                },
            ),
            score=ask.Number(
                score,
                decimals=2,
                mistakes={
                    "information at the estimate": (
                        score * u**2,
                        "The score test uses only the null value.",
                    ),
                    "score itself": (
                        n * (xbar - theta0) / theta0**2,
                        "This is the score. Square it, and divide by the information.",
                    ),
                    "z": (
                        np.sqrt(score),
                        r"This is the $z$ value. Square it for the $\chi^2$ scale.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.chi2(1),
                lr,
                of="lr",
                mistakes={
                    "of Wald": (
                        stats.chi2.sf(wald, 1),
                        "This is the p-value of Wald's statistic. Use `lr`.",
                    ),
                    "of the score": (
                        stats.chi2.sf(score, 1),
                        "This is the p-value of the score statistic. Use `lr`.",
                    ),
                },
            ),
        ),
        hints=[
            r"Show that $\hat\theta = \bar x$ and $\mathcal I_1 = 1/\theta^2$.",
            r"All three are functions of $n$ and $u = \bar x/\theta_0$.",
        ],
        solution=r"""
            Here $u = \bar x/\theta_0 = <<u>>$. The drop is $2n(u - 1 - \ln u) = <<lr:.2f>>$.
            Wald's statistic is $n(\bar x - \theta_0)^2/\bar x^2 = <<wald:.2f>>$. The score is
            $n(\bar x - \theta_0)/\theta_0^2$, which gives $n(u - 1)^2 = <<score:.2f>>$. On one
            degree of freedom the p-value of the first is $<<pvalue:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    u = g.xbar / g.theta0
    lr = 2 * g.n * (u - 1 - np.log(u))
    wald = g.n * (g.xbar - g.theta0) ** 2 / g.xbar**2
    score = g.n * (g.xbar - g.theta0) ** 2 / g.theta0**2
    pvalue = stats.chi2.sf(lr, 1)
    return dict(lr=lr, wald=wald, score=score, pvalue=pvalue)
