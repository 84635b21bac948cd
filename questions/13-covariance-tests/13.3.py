r"""A fifth test

Derive the likelihood-ratio test of $H_0: \Sigma = c\,\Sigma_0$, where $\Sigma_0$ is given and
$c > 0$ and $\mu$ are unknown. Start from the normal log-likelihood; you may use the lemma of
lesson 09. With $\tau = \operatorname{tr}(\Sigma_0^{-1}S_n)$ and
$\delta = \lvert\Sigma_0^{-1}S_n\rvert$, check three steps: the `scale` $\hat c$, the `statistic`
$-2\ln\lambda$, and its `df`.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Derive a likelihood-ratio test for Σ",
    level=3,
    minutes=25,
    section="One likelihood ratio for all four tests",
    rubric={
        r"Maximises over $\mu$, and uses the lemma for the free maximum": 1,
        "Finds the restricted estimate and shows that it is a maximum": 2,
        "Shows that the trace cancels, and counts the constraints": 1,
    },
)
def pose(d: Draw) -> Problem:
    tau, delta, n, p = sp.symbols("tau delta n p")
    ratio = n * (p * sp.log(tau / p) - sp.log(delta))
    return Problem(
        answer=ask.Parts(
            scale=ask.Symbolic(
                tau / p,
                mistakes={
                    "total": (
                        tau,
                        r"That adds over the $p$ variables. Try $S_n = \Sigma_0$: you should get "
                        "1.",
                    ),
                    "geometric mean": (
                        delta ** (1 / p),
                        "The derivative in $c$ involves the trace, not the determinant.",
                    ),
                },
            ),
            statistic=ask.Symbolic(
                ratio,
                follows="n*(p*log(scale) + tau/scale - p - log(delta))",
                mistakes={
                    "scale fixed": (
                        n * (tau - sp.log(delta) - p),
                        "This holds $c$ at 1. Put in its estimate.",
                    ),
                    "sign": (-ratio, r"$-2\ln\lambda$ cannot be negative."),
                    "one factor of c": (
                        n * (sp.log(tau / p) - sp.log(delta)),
                        "$c$ multiplies all $p$ rows of the determinant.",
                    ),
                },
            ),
            df=ask.Symbolic(
                p * (p + 1) / 2 - 1,
                mistakes={
                    "none free": (
                        p * (p + 1) / 2,
                        r"That is for a fully given $\Sigma$. Here $c$ is still free.",
                    ),
                    "covariances only": (
                        p * (p - 1) / 2,
                        "The hypothesis also ties the variances to one another.",
                    ),
                    "all entries": (p**2 - 1, "The matrix is symmetric."),
                },
            ),
        ),
        hints=[
            r"Write $\ln\lvert c\Sigma_0\rvert + \operatorname{tr}((c\Sigma_0)^{-1}S_n)$ in $c$.",
            r"$\ln\lvert\Sigma_0\rvert - \ln\lvert S_n\rvert = -\ln\delta$.",
        ],
        solution=r"""
            Under $H_0$ we minimise $p\ln c + \ln\lvert\Sigma_0\rvert + \tau/c$, whose derivative
            changes sign from minus to plus at $\hat c = \tau/p$. The trace term is then $p$, as it
            is at the free maximum, so $-2\ln\lambda = n[p\ln(\tau/p) - \ln\delta]$, on
            $p(p+1)/2 - 1$ degrees of freedom. This is Mauchly's test on the rows
            $\Sigma_0^{-1/2}x_i$, so his multiplier applies too.
        """,
    )


def model(g):
    tau, delta, n, p = sp.symbols("tau delta n p")

    # Your answer
    steps = {
        "scale": tau / p,
        "statistic": n * (p * sp.log(tau / p) - sp.log(delta)),
        "df": p * (p + 1) / 2 - 1,
    }
    return steps


WRITTEN = r"""
For any $\Sigma$ the best mean is $\bar x$, which leaves
$-2\ell/n = p\ln 2\pi + \ln\lvert\Sigma\rvert + \operatorname{tr}(\Sigma^{-1}S_n)$. By the lemma,
the free minimum of the last two terms is $\ln\lvert S_n\rvert + p$. Under $H_0$ they are
$p\ln c + \ln\lvert\Sigma_0\rvert + \tau/c$. The derivative $(pc - \tau)/c^2$ is negative and then
positive, so the minimum is at $\hat c = \tau/p$, where $\tau/\hat c = p$. Subtracting, the two $p$
cancel and $-2\ln\lambda = n[p\ln(\tau/p) - \ln\delta]$. Of the $p(p+1)/2$ parameters in $\Sigma$,
one remains free.
"""
