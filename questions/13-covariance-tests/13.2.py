r"""Write it yourself

Write the test of sphericity with NumPy, without `mvcourse`. Return $U$ first and the corrected
$\chi^2$ value second.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


def _mauchly(S: np.ndarray, n: int) -> tuple[float, float]:
    p = len(S)
    U = np.linalg.det(S) / (np.trace(S) / p) ** p
    return U, -(n - 1 - (2 * p**2 + p + 2) / (6 * p)) * np.log(U)


@question(
    points=2,
    skill="Test a hypothesis about a covariance matrix",
    level=2,
    minutes=10,
    section="Is the cloud round?",
)
def pose(d: Draw) -> Problem:
    def with_multiplier(X: np.ndarray, k: int) -> tuple[float, float]:
        U = _mauchly(np.cov(X.T), len(X))[0]
        return U, -k * np.log(U)

    return Problem(
        answer=ask.Function(
            lambda X: _mauchly(np.cov(X.T), len(X)),
            inputs=lambda rng: (rng.normal(size=(rng.integers(9, 16), rng.integers(2, 6))),),
            mistakes={
                "from n": (
                    lambda X: _mauchly(np.cov(X.T), len(X) + 1),
                    "The multiplier starts from $n - 1$.",
                ),
                "correlations": (
                    lambda X: _mauchly(np.corrcoef(X.T), len(X)),
                    "Using $R$ hides any difference between the variances.",
                ),
                "multiplier n": (
                    lambda X: with_multiplier(X, len(X)),
                    r"$U$ is right. $-n\ln U$ still needs its correction.",
                ),
                "multiplier n - 1": (
                    lambda X: with_multiplier(X, len(X) - 1),
                    "$U$ is right. The correction takes more than 1 off $n$.",
                ),
            },
        ),
        hints=["Either divisor gives the same $U$.", r"$\ln U$ is negative: mind the sign."],
        solution=r"""
            Divide $\lvert S\rvert$ by the $p$th power of the average variance, and multiply
            $-\ln U$ by $n - 1 - (2p^2 + p + 2)/(6p)$. With many variables, work with
            `np.linalg.slogdet` throughout, since the determinant itself can underflow to 0.
        """,
    )


def model(g):
    def mauchly(X):
        """(U, corrected chi-squared value) for the n x p array X."""
        n, p = X.shape
        S = np.cov(X.T)
        U = np.linalg.det(S) / (np.trace(S) / p) ** p
        return U, -(n - 1 - (2 * p**2 + p + 2) / (6 * p)) * np.log(U)

    return mauchly
