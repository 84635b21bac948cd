r"""Paying for components

Normal mixtures with 1, 2 and 3 free components are fitted to $n$ rows in $p$ variables, and reach
the log-likelihoods `loglik`. Give the three numbers of parameters `k`, and the three values of
`bic`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Choose and compare clusterings",
    level=1,
    minutes=8,
    section="How many components?",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(200, 100, 500))
    p = int(d.integers(3, 2, 9))
    each = 1 + p + p * (p + 1) // 2
    k = each * np.arange(1, 4) - 1
    gains = np.round(each * d.uniform([5.2, 1.8], 1, 6))
    loglik = np.cumsum([-1.5 * n * p, *gains])
    bic = -2 * loglik + k * np.log(n)
    return Problem(
        given=dict(n=n, p=p, loglik=loglik),
        answer=ask.Parts(
            k=ask.Number(
                k,
                mistakes={
                    "weights all free": (k + 1, "The weights must add up to 1."),
                    "whole matrix": (
                        (1 + p + p**2) * np.arange(1, 4) - 1,
                        "A covariance matrix is symmetric.",
                    ),
                    "no weights": (k - np.arange(3), "The mixing weights are parameters too."),
                    "variances only": (
                        (1 + 2 * p) * np.arange(1, 4) - 1,
                        "A free component has covariances as well as variances.",
                    ),
                    "shared": (
                        k[0] + (1 + p) * np.arange(3),
                        "This is for one shared covariance matrix. Each component has its own.",
                    ),
                },
            ),
            bic=ask.Number(
                bic,
                decimals=1,
                follows=lambda k: -2 * loglik + k * np.log(n),
                mistakes={
                    "AIC": (-2 * loglik + 2 * k, "The price of a parameter grows with $n$."),
                    "not doubled": (bic + loglik, "BIC holds twice the log-likelihood."),
                    "sign": (
                        bic + 4 * loglik,
                        "The log-likelihood enters with a minus sign, so that a better fit "
                        "lowers BIC.",
                    ),
                    "components counted": (
                        -2 * loglik + np.arange(1, 4) * np.log(n),
                        "The penalty counts parameters, not components.",
                    ),
                },
            ),
        ),
        hints=[
            "Count the weights, the means and the covariances.",
            r"Each parameter costs $\ln n$.",
        ],
        solution=r"""
            Each component has $<<each>>$ parameters, and one weight is fixed by the rest, so
            $k = <<k>>$. With $\ln n = <<np.log(n)>>$, the BIC is $<<bic:.1f>>$. It is least for
            $g = <<bic.argmin() + 1>>$.
        """,
        values=locals(),
    )


def model(g):
    components = np.arange(1, 4)
    k = components - 1 + components * (g.p + g.p * (g.p + 1) // 2)
    bic = -2 * g.loglik + k * np.log(g.n)
    return dict(k=k, bic=bic)
