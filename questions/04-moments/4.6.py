r"""Rows that share something

Pupils in one classroom resemble each other. Suppose that $X_1, \dots, X_n$ each have mean $\mu$ and
covariance matrix $\Sigma$, but that $E[(X_i - \mu)(X_k - \mu)'] = \rho\Sigma$ for all $i \ne k$,
with $0 < \rho < 1$.

Derive the numbers `a` and `b` for which $\operatorname{Cov}(\bar X) = a\Sigma$ and
$E(S) = b\Sigma$, where $S$ has divisor $n - 1$. Check them as formulas in quotes, in `n` and `rho`.
Then write out the derivation, and say what happens to $S/n$, as an estimate of
$\operatorname{Cov}(\bar X)$, when $n$ grows.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the bias and variance of sample moments",
    level=3,
    minutes=20,
    section="Where the results fail",
    rubric={
        "Expands the covariance of the mean and counts both kinds of term": 1,
        "Finds $EV$ from an identity that does not need independence": 2,
        "Compares the limits of $E(S/n)$ and the covariance of the mean": 1,
    },
)
def pose(d: Draw) -> Problem:
    n, rho = sp.Symbol("n", integer=True), sp.Symbol("rho")
    return Problem(
        answer=ask.Parts(
            a=ask.Symbolic(
                (1 + (n - 1) * rho) / n,
                mistakes={
                    "independent": (1 / n, "The terms for different rows no longer vanish."),
                    "pairs once": ((1 + (n - 1) * rho / 2) / n, "Count $(i, k)$ and $(k, i)$."),
                    "too many pairs": (1 / n + rho, "Of the $n^2$ pairs, $n$ have $i = k$."),
                    "whole sum": (1 + (n - 1) * rho, "The mean has $1/n$ in both factors."),
                },
            ),
            b=ask.Symbolic(
                1 - rho,
                follows="n*(1 - a)/(n - 1)",
                mistakes={
                    "divisor n": ((n - 1) * (1 - rho) / n, "That is the factor for $S_n$."),
                    "unbiased": (1, "That needs uncorrelated rows. Similar rows hide some spread."),
                    "added": (1 + rho, "Similar rows make $S$ smaller, not larger."),
                },
            ),
        ),
        hints=[
            "Follow the lesson's two proofs, and mark the one step that used independence.",
            r"The double sum has $n^2$ terms. Then apply Exercise 3 to $\bar X$ once more.",
        ],
        solution=r"""
            The double sum has $n$ terms $\Sigma$ and $n(n-1)$ terms $\rho\Sigma$. Dividing by $n^2$
            gives $a = (1 + (n-1)\rho)/n$. By Exercise 3,
            $$EV = n(\Sigma + \mu\mu') - n(a\Sigma + \mu\mu') = (n-1)(1-\rho)\Sigma,$$
            so $b = 1 - \rho$. Both errors point the same way: the mean varies more than $\Sigma/n$,
            and the sample looks less variable than $\Sigma$. As $n$ grows, $E(S/n)$ tends to 0 but
            the covariance of the mean tends to $\rho\Sigma$. More pupils from the same classroom
            cannot average out the classroom.
        """,
    )


def model(g):
    factors = {"a": "(1 + (n - 1)*rho)/n", "b": "1 - rho"}
    return factors


WRITTEN = r"""
With $U_i = X_i - \mu$, $\operatorname{Cov}(\bar X) = n^{-2}\sum_i\sum_k E(U_iU_k')$. There are $n$
terms $\Sigma$ and $n(n-1)$ terms $\rho\Sigma$, so $a = (1 + (n-1)\rho)/n$.

The identity $V = \sum_i U_iU_i' - n\bar U\bar U'$ is algebra and needs no independence. So
$EV = n\Sigma - na\Sigma = (n-1)(1-\rho)\Sigma$, and $b = 1 - \rho$.

As $n$ grows, $E(S/n)$ tends to 0 while $\operatorname{Cov}(\bar X)$ tends to $\rho\Sigma$. The
estimate promises a precision that the mean never reaches.
"""
