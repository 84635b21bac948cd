r"""Write it yourself

Run the Mahalanobis transformation backwards. Write a function that gives any $n \times p$ array
exactly the mean vector `mean` and the covariance matrix `cov`: whiten the rows, multiply each by
the symmetric square root of `cov`, and add `mean`. Use `np.linalg.eigh`, and neither `mvcourse` nor
a ready-made matrix root.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.transformations import matrix_power, standardize, whiten


@question(
    points=3,
    skill="Whiten data with a matrix square root",
    level=2,
    minutes=12,
    section="The Mahalanobis transformation",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, ...]:
        p = int(rng.integers(2, 5))
        B = rng.normal(size=(p, p))
        return rng.normal(5, 2, (rng.integers(8, 13), p)), rng.normal(size=p), B @ B.T + np.eye(p)

    return Problem(
        answer=ask.Function(
            lambda X, mean, cov: mean + whiten(X) @ matrix_power(cov, 0.5),
            inputs=inputs,
            ban=["sqrtm", "fractional_matrix_power"],
            mistakes={
                "divisor n": (
                    lambda X, mean, cov: mean + whiten(X, ddof=0) @ matrix_power(cov, 0.5),
                    "You whitened with $S_n$; use the divisor $n - 1$.",
                ),
                "no root": (
                    lambda X, mean, cov: mean + whiten(X) @ cov,
                    "By the rule $ASA'$, your result has the square of `cov` as its covariance.",
                ),
                "order": (
                    lambda X, mean, cov: (
                        mean
                        + (X - X.mean(axis=0))
                        @ matrix_power(cov, 0.5)
                        @ matrix_power(np.cov(X.T), -0.5)
                    ),
                    "The two matrices do not commute. Which must act on a row first?",
                ),
                "scaled only": (
                    lambda X, mean, cov: mean + standardize(X) @ matrix_power(cov, 0.5),
                    "Standardising leaves the old correlations in. Whiten first.",
                ),
                "not whitened": (
                    lambda X, mean, cov: mean + (X - X.mean(axis=0)) @ matrix_power(cov, 0.5),
                    "The rows still carry their own $S$. Whiten them first.",
                ),
                "not centred": (
                    lambda X, mean, cov: (
                        mean + X @ matrix_power(np.cov(X.T), -0.5) @ matrix_power(cov, 0.5)
                    ),
                    "The old mean is still in. Subtract it before you whiten.",
                ),
                "Cholesky": (
                    lambda X, mean, cov: mean + whiten(X) @ np.linalg.cholesky(cov).T,
                    "That gives the right moments, but use the symmetric root.",
                ),
            },
        ),
        hints=[
            "Write a small helper for $M^k$. You will need it twice.",
            "The objects are rows, so the matrices act from the right, and in the opposite order.",
        ],
        solution=r"""
            Call the targets $m$ and $C$. With `values, Gamma = np.linalg.eigh(M)`, the power
            $M^k$ is `Gamma @ np.diag(values**k) @ Gamma.T`. Both roots are symmetric, so in rows
            the answer is $\mathbf{1}m' + HXS^{-1/2}C^{1/2}$. The whitened rows have mean 0 and
            covariance $I$, so the result has mean $m$ and covariance $C^{1/2}IC^{1/2} = C$.
            Any cloud with an invertible $S$, of whatever shape, can be given these summaries.
        """,
    )


def model(g):
    def reshape_cloud(X, mean, cov):
        """The n x p array whose rows are mean + cov^(1/2) S^(-1/2) (x_i - xbar)."""

        def power(M, k):
            values, Gamma = np.linalg.eigh(M)
            return Gamma @ np.diag(values**k) @ Gamma.T

        Z = (X - X.mean(axis=0)) @ power(np.cov(X.T), -1 / 2)
        return mean + Z @ power(cov, 1 / 2)

    return reshape_cloud
