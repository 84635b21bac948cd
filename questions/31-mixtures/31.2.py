r"""Write the shared covariance

Suppose that all the components share one $\Sigma$. Write the M step for it, from the data `X` and
the $n \times g$ responsibilities `W`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Carry out the steps of EM",
    level=2,
    minutes=12,
    section="EM for a normal mixture",
)
def pose(d: Draw) -> Problem:

    def each(X, W):
        return np.array([np.cov(X.T, aweights=w, ddof=0) for w in W.T])

    return Problem(
        answer=ask.Function(
            lambda X, W: np.average(each(X, W), axis=0, weights=W.sum(axis=0)),
            inputs=lambda rng: (
                rng.normal(size=(12, rng.integers(2, 4))),
                rng.dirichlet([1, 2, 1], 12),
            ),
            mistakes={
                "plain average": (
                    lambda X, W: each(X, W).mean(axis=0),
                    "A larger component should count for more.",
                ),
                "overall mean": (
                    lambda X, W: np.cov(X.T, ddof=0),
                    "Measure from each component's own mean.",
                ),
                "added": (
                    lambda X, W: each(X, W).sum(axis=0),
                    "This adds the components' matrices. Average them, by their sizes.",
                ),
                "unbiased": (
                    lambda X, W: np.tensordot(W.sum(axis=0), each(X, W), 1) / (len(X) - W.shape[1]),
                    "The M step maximises a likelihood, so it makes no allowance for degrees of "
                    "freedom.",
                ),
            },
        ),
        hints=[
            r"In $Q$, gather every term that multiplies $\Sigma^{-1}$.",
            "Add the components' weighted scatters. What is the total weight?",
        ],
        solution=r"""
            The terms in $\Sigma$ are $-\frac n2\ln\lvert\Sigma\rvert -
            \frac12\operatorname{tr}(\Sigma^{-1}V)$, where
            $V = \sum_j\sum_i w_{ij}(x_i - \mu_j)(x_i - \mu_j)'$. The maximum is at $V/n$.
        """,
    )


def model(g):
    def shared_covariance(X, W):
        """The M step's common covariance matrix."""
        V = 0
        for w in W.T:
            D = X - w @ X / w.sum()
            V = V + (D.T * w) @ D
        return V / len(X)

    return shared_covariance
