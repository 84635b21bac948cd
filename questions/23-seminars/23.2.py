"""Write a kernel estimate

Write the kernel estimate at one point, with bandwidth matrix $h^2S$ (divisor $n - 1$). Use neither
`mvcourse` nor SciPy's `gaussian_kde`.
"""

from typing import Any

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


def _kernel(X: Any, x: Any, h: float, *, power: int = 2, ddof: int = 1) -> Any:
    return stats.multivariate_normal(x, h**power * np.cov(X.T, ddof=ddof)).pdf(X).mean()


def _cloud(rng: np.random.Generator) -> tuple[Any, ...]:
    X = rng.normal(size=(rng.integers(8, 14), rng.integers(2, 4))).cumsum(axis=1)
    return X, X[0] + 0.2, rng.uniform(0.4, 0.8)


@question(
    points=3,
    skill="Estimate and classify with kernels",
    level=2,
    minutes=12,
    section="Kernel density estimates",
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Function(
            _kernel,
            inputs=_cloud,
            ban=["gaussian_kde"],
            mistakes={
                "h not squared": (
                    lambda *v: _kernel(*v, power=1),
                    "$h$ multiplies standard deviations, not variances.",
                ),
                "divisor n": (lambda *v: _kernel(*v, ddof=0), "$S$ has divisor $n - 1$."),
                "sum": (lambda X, x, h: len(X) * _kernel(X, x, h), "This integrates to $n$."),
                "round kernel": (
                    lambda X, x, h: stats.multivariate_normal(x, h**2).pdf(X).mean(),
                    "This kernel is round. Its covariance matrix should have the shape of $S$.",
                ),
                "one dimension": (
                    lambda X, x, h: _kernel(X, x, h) * h ** (len(x) - 1),
                    "The kernel is stretched by $h$ in every dimension, so its height falls by "
                    "more than $h$.",
                ),
                "no determinant": (
                    lambda X, x, h: _kernel(X, x, h) * np.linalg.det(np.cov(X.T)) ** 0.5,
                    "The normal density's constant has the determinant of $S$ in it.",
                ),
            },
        ),
        hints=[
            "All the bumps share one matrix, and so one constant in front.",
            "Find the squared Mahalanobis distance from $x$ to every row, in that matrix.",
        ],
        solution=r"""
            With $C = h^2S$ and $q_i = (x - x_i)'C^{-1}(x - x_i)$, the estimate is the mean of
            $e^{-q_i/2}$, divided by $\sqrt{\lvert 2\pi C\rvert}$. The determinant holds a factor
            $h^{2p}$: narrower bumps are taller, so that each still has volume 1.
        """,
    )


def model(g):
    def density(X, x, h):
        """The estimate at the point x, from the n x p array X."""
        H, E = h**2 * np.cov(X.T), X - x
        q = (E * np.linalg.solve(H, E.T).T).sum(axis=1)
        return np.exp(-q / 2).mean() / np.sqrt(np.linalg.det(2 * np.pi * H))

    return density
