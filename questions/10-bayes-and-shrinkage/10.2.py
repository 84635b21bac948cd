"""Write it yourself

Write the posterior of a normal mean with NumPy, without `mvcourse`. Return the mean vector first
and the covariance matrix second.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


def _update(
    xbar: np.ndarray, noise: np.ndarray, mu0: np.ndarray, Lambda0: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The posterior mean and covariance, after seeing a mean whose covariance is `noise`."""
    gain = np.linalg.solve(Lambda0 + noise, Lambda0).T
    return mu0 + gain @ (xbar - mu0), Lambda0 - gain @ Lambda0


@question(
    points=3,
    skill="Find the posterior of a normal mean",
    level=2,
    minutes=10,
    section="Many variables",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, ...]:
        p = rng.integers(2, 5)
        A, B = rng.normal(size=(2, p, p + 3))
        return rng.normal(size=(rng.integers(3, 9), p)), A @ A.T, rng.normal(size=p), B @ B.T

    return Problem(
        answer=ask.Function(
            lambda X, S, m, L: _update(X.mean(axis=0), S / len(X), m, L),
            inputs=inputs,
            mistakes={
                "no n": (
                    lambda X, S, m, L: _update(X.mean(axis=0), S, m, L),
                    "This gives the whole sample the precision of one row.",
                ),
                "times n": (
                    lambda X, S, m, L: _update(X.mean(axis=0), S * len(X), m, L),
                    "It is the precision that is multiplied by $n$, not the covariance.",
                ),
                "sample covariance": (
                    lambda X, S, m, L: _update(X.mean(axis=0), np.cov(X.T) / len(X), m, L),
                    r"$\Sigma$ is known. Only the mean comes from `X`.",
                ),
                "weights swapped": (
                    lambda X, S, m, L: _update(m, S / len(X), X.mean(axis=0), L),
                    "The covariance is right. In the mean, give each source its own precision.",
                ),
            },
        ),
        hints=["Find the covariance first: precisions add.", "Use `@` for products of matrices."],
        solution=r"""
            Invert $\Lambda_0^{-1} + n\Sigma^{-1}$ to get $\Lambda_n$, and multiply it into
            $\Lambda_0^{-1}\mu_0 + n\Sigma^{-1}\bar x$. The order matters: $\Lambda_n$ goes on the
            left, as the matrices do not commute.
        """,
    )


def model(g):
    def posterior(X, Sigma, mu0, Lambda0):
        """(mu_n, Lambda_n) for the n x p array X, a known Sigma and the prior N(mu0, Lambda0)."""
        before, added = np.linalg.inv(Lambda0), len(X) * np.linalg.inv(Sigma)
        Lambda_n = np.linalg.inv(before + added)
        return Lambda_n @ (before @ mu0 + added @ X.mean(axis=0)), Lambda_n

    return posterior
