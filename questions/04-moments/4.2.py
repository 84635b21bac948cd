r"""Moments of a discrete vector

A random vector takes the value in row $i$ of the $m \times p$ array `values` with probability
`probs[i]`. Write a function that returns the pair $(\mu, \Sigma)$. Use neither `np.cov` nor
`mvcourse`.
"""

from typing import Any

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Compute the moments of a random vector",
    level=1,
    minutes=10,
    section="The covariance matrix",
)
def pose(d: Draw) -> Problem:
    def moments(values: Any, probs: Any) -> tuple[Any, Any]:
        return probs @ values, np.cov(values.T, aweights=probs, ddof=0)

    def inputs(rng: np.random.Generator) -> tuple[Any, Any]:
        m = rng.integers(5, 9)
        return rng.normal(2, 3, (m, rng.integers(2, 5))).round(1), rng.dirichlet(np.ones(m))

    return Problem(
        answer=ask.Function(
            moments,
            inputs=inputs,
            ban=["cov"],
            mistakes={
                "not centred": (
                    lambda x, w: (w @ x, x.T @ (w[:, None] * x)),
                    "Your matrix is $E(XX')$, the spread about the origin.",
                ),
                "equal weights": (
                    lambda x, w: (x.mean(axis=0), np.cov(x.T, ddof=0)),
                    "The rows are not equally likely.",
                ),
                "spread unweighted": (
                    lambda x, w: (w @ x, (x - w @ x).T @ (x - w @ x) / len(w)),
                    r"The mean is right. Weigh the terms of $\Sigma$ by `probs` too.",
                ),
                "weighed twice": (
                    lambda x, w: (w @ x, (x - w @ x).T * w**2 @ (x - w @ x)),
                    r"Each probability enters $\Sigma$ once, and you have it in both factors.",
                ),
                "divided again": (
                    lambda x, w: (w @ x, moments(x, w)[1] / len(w)),
                    "The probabilities add to 1, so no divisor is needed.",
                ),
            },
        ),
        hints=[
            "An expectation is a sum of values times probabilities, for a matrix as for a number.",
            "Each row contributes one `np.outer` product. Do you need a divisor?",
        ],
        solution=r"""
            With probabilities $w_i$, $\mu = \sum_i w_i x_i$ and
            $\Sigma = \sum_i w_i (x_i - \mu)(x_i - \mu)'$. If `D = values - mu`, the second sum is
            `D.T @ (probs[:, None] * D)`. There is no divisor, since the weights already add to 1,
            and no $n - 1$, since nothing is being estimated.
        """,
    )


def model(g):
    def moments(values, probs):
        """The mean vector and covariance matrix of a discrete random vector."""
        mu = probs @ values
        deviations = values - mu
        return mu, deviations.T @ (probs[:, None] * deviations)

    return moments
