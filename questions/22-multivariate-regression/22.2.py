r"""Write it yourself

Return Wilks's $\Lambda$ for dropping the *last* $q$ predictors, without `mvcourse`. `X` has no
column of ones, and both models need an intercept.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


def _error(X: np.ndarray, Y: np.ndarray, intercept: bool = True) -> np.ndarray:
    Z = np.column_stack([np.ones(len(X)), X]) if intercept else X
    residuals = Y - Z @ np.linalg.lstsq(Z, Y)[0]
    return residuals.T @ residuals


def _wilks(X: np.ndarray, Y: np.ndarray, q: int, intercept: bool = True) -> float:
    full, reduced = _error(X, Y, intercept), _error(X[:, :-q], Y, intercept)
    return float(np.linalg.det(full) / np.linalg.det(reduced))


@question(
    points=3,
    skill="Test predictors and contrasts of slopes",
    level=2,
    minutes=12,
    section="Testing predictors",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, int]:
        n = rng.integers(14, 20)
        return rng.normal(size=(n, 4)), 2 + rng.normal(size=(n, 3)), int(rng.integers(1, 4))

    return Problem(
        answer=ask.Function(
            _wilks,
            inputs=inputs,
            mistakes={
                "no intercept": (lambda X, Y, q: _wilks(X, Y, q, False), "Add the column of ones."),
                "upside down": (lambda *a: 1 / _wilks(*a), "Which fit leaves less error?"),
                "all dropped": (
                    lambda X, Y, q: _wilks(X, Y, X.shape[1]),
                    "The smaller model keeps the predictors that are not on trial.",
                ),
                "first dropped": (
                    lambda X, Y, q: _wilks(X[:, ::-1], Y, q),
                    "Drop the last $q$ columns, not the first.",
                ),
                "q kept": (
                    lambda X, Y, q: _wilks(X, Y, X.shape[1] - q),
                    "This keeps $q$ predictors. Drop $q$ of them.",
                ),
                "traces": (
                    lambda X, Y, q: _error(X, Y).trace() / _error(X[:, :-q], Y).trace(),
                    "Use determinants. Traces ignore the covariances of the responses.",
                ),
                "divided": (
                    lambda X, Y, q: (
                        _wilks(X, Y, q) * (1 + q / (len(X) - X.shape[1] - 1)) ** Y.shape[1]
                    ),
                    "Use the sums of squares, not divided by their degrees of freedom.",
                ),
            },
        ),
        hints=[
            "Write a helper that returns $E$.",
            "`np.linalg.lstsq` takes a matrix of responses.",
        ],
        solution=r"""
            Put a column of ones before `X`, fit, and form $E$ from the residuals. Do the same
            without the last $q$ columns to get $E_1 = E + H$, and return
            $\lvert E\rvert/\lvert E_1\rvert$. Both fits keep the intercept.
        """,
    )


def model(g):
    def wilks_for_last(X, Y, q):
        """Wilks's lambda for the last q columns of X as predictors of Y, given the others."""
        Z = np.column_stack([np.ones(len(X)), X])
        full, reduced = (Y - A @ np.linalg.lstsq(A, Y)[0] for A in (Z, Z[:, :-q]))
        return np.linalg.det(full.T @ full) / np.linalg.det(reduced.T @ reduced)

    return wilks_for_last
