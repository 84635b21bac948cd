r"""The log density

Likelihoods are built from $\ln f$. Write a function that returns it for each row of an $n \times p$
array, for any $p$, using NumPy alone. It must work for a point hundreds of standard deviations from
the mean, where the logarithm of the lesson's `density` does not.
"""

from typing import Any

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Evaluate a normal density",
    level=2,
    minutes=12,
    section="The constant, step by step",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[Any, ...]:
        p = int(rng.integers(2, 6))
        A = rng.normal(size=(p, p))
        X = rng.normal(size=(7, p))
        X[-1] += 200  # the density underflows here; its logarithm does not
        return X, rng.normal(size=p), A @ A.T + np.eye(p)

    def right(X: Any, mu: Any, Sigma: Any) -> Any:
        return stats.multivariate_normal(mu, Sigma).logpdf(X)

    return Problem(
        answer=ask.Function(
            right,
            inputs=inputs,
            ban=["multivariate_normal", "logpdf", "pdf"],
            mistakes={
                "no root": (
                    lambda X, mu, S: right(X, mu, S) - np.linalg.slogdet(S)[1] / 2,
                    "Look at the power of the determinant.",
                ),
                "one dimension": (
                    lambda X, mu, S: right(X, mu, S) + (len(mu) - 1) * np.log(2 * np.pi) / 2,
                    r"Each dimension brings its own $\sqrt{2\pi}$.",
                ),
                "no constant": (
                    lambda X, mu, S: right(X, mu, S) + len(mu) * np.log(2 * np.pi) / 2,
                    r"Keep the term in $2\pi$: the density must integrate to 1.",
                ),
                "two dimensions": (
                    lambda X, mu, S: right(X, mu, S) + (len(mu) - 2) * np.log(2 * np.pi) / 2,
                    "Your constant is that of $p = 2$. Its power depends on $p$.",
                ),
                "summed": (
                    lambda X, mu, S: right(X, mu, S).sum(),
                    "This is the log-likelihood. Return one value for each row.",
                ),
            },
        ),
        hints=[
            "Take the logarithm on paper, so that the code never calls `exp`.",
            "`np.linalg.slogdet` gives a log-determinant, and `solve` takes many columns at once.",
        ],
        solution=r"""
            $$\ln f = -\tfrac12\big[p\ln 2\pi + \ln\lvert\Sigma\rvert
            + (x-\mu)'\Sigma^{-1}(x-\mu)\big].$$
            With the deviations in the rows of `D`, the distances are the row sums of
            `D * np.linalg.solve(Sigma, D.T).T`. Computing $f$ first fails far from the mean:
            below about $e^{-745}$ a float becomes 0, whose logarithm is $-\infty$.
        """,
    )


def model(g):
    def log_density(X, mu, Sigma):
        """The natural logarithm of the N(mu, Sigma) density at each row of X."""
        D = X - mu
        distance_sq = (D * np.linalg.solve(Sigma, D.T).T).sum(axis=1)
        return -(len(mu) * np.log(2 * np.pi) + np.linalg.slogdet(Sigma)[1] + distance_sq) / 2

    return log_density
