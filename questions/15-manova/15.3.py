r"""From the eigenvalues

A MANOVA of $n$ rows, $p$ variables and three groups reports only the non-zero eigenvalues `theta`
of $W^{-1}B$. Give Wilks's $\Lambda$, Pillai's trace and the exact p-value of $\Lambda$.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Carry out a one-way MANOVA",
    level=1,
    minutes=8,
    section="Four statistics",
)
def pose(d: Draw) -> Problem:
    n, p = d.integers(24, 21, 36), d.integers(4, 3, 5)
    theta = np.array([d.uniform(0.8, 0.5, 0.9), d.uniform(0.2, 0.1, 0.4)])
    wilks, pillai = np.prod(1 / (1 + theta)), np.sum(theta / (1 + theta))
    f = 2 * (n - p - 2)
    F = (wilks**-0.5 - 1) * f / (2 * p)
    pvalue = stats.f.sf(F, 2 * p, f)
    return Problem(
        given=dict(n=n, p=p, g=3, theta=theta),
        answer=ask.Parts(
            wilks=ask.Number(
                wilks,
                mistakes={
                    "upside down": (
                        1 / wilks,
                        r"This is $\lvert T\rvert/\lvert W\rvert$. $\Lambda$ cannot exceed 1.",
                    ),
                    "largest only": (1 / (1 + theta[0]), "Every eigenvalue counts."),
                    "other eigenvalues": (
                        np.prod(1 - theta),
                        "That formula is for the eigenvalues of $T^{-1}B$.",
                    ),
                    "summed": (1 / (1 + theta.sum()), "Each eigenvalue gives its own factor."),
                },
            ),
            pillai=ask.Number(
                pillai,
                mistakes={
                    "other trace": (theta.sum(), "That is Hotelling-Lawley's."),
                    "largest only": (theta[0] / (1 + theta[0]), "Every eigenvalue counts."),
                    "complement": (
                        np.sum(1 / (1 + theta)),
                        "These are the shares within the groups. Pillai adds those between.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.f(2 * p, f),
                F,
                follows=lambda wilks: stats.f.sf((wilks**-0.5 - 1) * f / (2 * p), 2 * p, f),
                mistakes={
                    "wrong tail": (1 - pvalue, "Which values are extreme?"),
                    "Bartlett": (
                        stats.chi2.sf(-(n - 1 - (p + 3) / 2) * np.log(wilks), 2 * p),
                        r"The $\chi^2$ law is approximate.",
                    ),
                    "no root": (
                        stats.f.sf((1 / wilks - 1) * f / (2 * p), 2 * p, f),
                        r"Which power of $\Lambda$ goes with $s = 2$?",
                    ),
                },
            ),
        ),
        hints=[
            r"The other eigenvalues are zero, and change neither statistic.",
            r"With three groups Rao's $F$ is exact. So is `mv.WilksLambda`.",
        ],
        solution=r"""
            $\Lambda = \prod 1/(1 + \theta_j) = 1/(<<1 + theta[0]>> \cdot <<1 + theta[1]>>) =
            <<wilks:.3f>>$ and Pillai's trace is $\sum \theta_j/(1 + \theta_j) =
            <<theta[0] / (1 + theta[0]):.4f>> + <<theta[1] / (1 + theta[1]):.4f>> = <<pillai:.3f>>$.
            With $k = 2$, Rao's $s$ is 2 and $f = 2(n - p - 2) = <<f>>$. As
            $\Lambda^{-1/2} = <<wilks**-0.5:.4f>>$, $F = (\Lambda^{-1/2} - 1)f/(2p) = <<F:.3f>>$ on
            $<<2 * p>>$ and $<<f>>$ df, with p-value $<<pvalue:.3f>>$: the *lower* tail of
            $\Lambda(p, n - 3, 2)$.
        """,
        values=locals(),
    )


def model(g):
    wilks = np.prod(1 / (1 + g.theta))
    pillai = np.sum(g.theta / (1 + g.theta))
    pvalue = mv.WilksLambda(g.p, g.n - 3, 2).cdf(wilks)
    return dict(wilks=wilks, pillai=pillai, pvalue=pvalue)
