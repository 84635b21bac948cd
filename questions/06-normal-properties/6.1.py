r"""Condition on anything

Write a function for the law of the first variables of $N_p(\mu, \Sigma)$, given that the last
`len(x2)` variables equal `x2`. Return the pair `(mean, cov)`, and use NumPy alone.
"""

from typing import Any

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find marginal and conditional normal laws",
    level=2,
    minutes=12,
    section="Conditioning",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[Any, ...]:
        q, k = rng.integers(2, 4, 2)
        A = rng.normal(size=(q + k, q + k))
        return rng.normal(size=q + k), A @ A.T + np.eye(q + k), rng.normal(size=k)

    def right(mu: Any, Sigma: Any, x2: Any) -> tuple[Any, Any]:
        q = len(mu) - len(x2)
        B = np.linalg.solve(Sigma[q:, q:], Sigma[q:, :q]).T
        return mu[:q] + B @ (x2 - mu[q:]), Sigma[:q, :q] - B @ Sigma[q:, :q]

    def added(mu: Any, Sigma: Any, x2: Any) -> tuple[Any, Any]:
        mean, cov = right(mu, Sigma, x2)
        return mean, 2 * Sigma[: len(mean), : len(mean)] - cov

    def using(invert: Any) -> Any:
        def law(mu: Any, Sigma: Any, x2: Any) -> tuple[Any, Any]:
            q = len(mu) - len(x2)
            B = Sigma[:q, q:] @ invert(Sigma[q:, q:])
            return mu[:q] + B @ (x2 - mu[q:]), Sigma[:q, :q] - B @ Sigma[q:, :q]

        return law

    return Problem(
        answer=ask.Function(
            right,
            inputs=inputs,
            mistakes={
                "not centred": (
                    lambda mu, S, x2: right(mu, S, x2 + mu[-len(x2) :]),
                    "Only the departure of $x_2$ from its mean is news.",
                ),
                "marginal covariance": (
                    lambda mu, S, x2: (right(mu, S, x2)[0], S[: -len(x2), : -len(x2)]),
                    "Knowing $x_2$ also changes the covariance.",
                ),
                "added": (added, "Knowing $x_2$ cannot add variance. Check the sign."),
                "no first mean": (
                    lambda mu, S, x2: right(np.r_[0 * mu[: -len(x2)], mu[-len(x2) :]], S, x2),
                    r"Your mean is only the correction. Add it to $\mu_1$.",
                ),
                "marginal mean": (
                    lambda mu, S, x2: (mu[: -len(x2)], right(mu, S, x2)[1]),
                    "Knowing $x_2$ also moves the mean.",
                ),
                "entry by entry": (
                    using(np.reciprocal),
                    "`1 / A` and `A**-1` work entry by entry. They do not invert a matrix.",
                ),
                "not inverted": (
                    using(np.asarray),
                    r"You used $\Sigma_{22}$ in place of its inverse.",
                ),
            },
        ),
        hints=[
            "With `q = len(mu) - len(x2)`, the blocks are slices such as `Sigma[:q, q:]`.",
            r"Find $B$ once, from $\Sigma_{22}B' = \Sigma_{21}$, and use it twice.",
        ],
        solution=r"""
            $B = \Sigma_{12}\Sigma_{22}^{-1}$ makes $X_1 - BX_2$ independent of $X_2$. So the mean
            is $\mu_1 + B(x_2 - \mu_2)$ and the covariance is $\Sigma_{11} - B\Sigma_{21}$.
            `solve` puts an inverse on the left, so solve for $B'$ and transpose.
        """,
    )


def model(g):
    def conditional(mu, Sigma, x2):
        """The mean and covariance of the first variables, given that the last ones equal x2."""
        q = len(mu) - len(x2)
        B = np.linalg.solve(Sigma[q:, q:], Sigma[q:, :q]).T
        return mu[:q] + B @ (x2 - mu[q:]), Sigma[:q, :q] - B @ Sigma[q:, :q]

    return conditional
