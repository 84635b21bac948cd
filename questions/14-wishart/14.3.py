r"""Write the rotation

Write a function that turns an $n \times p$ sample into $n - 1$ rows $Y$ with $Y'Y = V$. Row $k$,
for $k = 1, \dots, n-1$, must be a positive multiple of (the mean of $x_1, \dots, x_k$)
$- \; x_{k+1}$, scaled so that its covariance is $\Sigma$. Finding the multiple is part of the task.
Use NumPy only.
"""

from typing import Any

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


def _helmert(X: np.ndarray, length: Any = lambda k: np.sqrt(k * (k + 1))) -> np.ndarray:
    k = np.arange(1, len(X))[:, None]
    return (np.cumsum(X, axis=0)[:-1] - k * X[1:]) / length(k)


@question(
    points=3,
    skill="Use the Wishart distribution",
    level=2,
    minutes=12,
    section="The first move: rotate the sample",
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Function(
            _helmert,
            inputs=lambda rng: (rng.normal(5, 2, size=(rng.integers(4, 9), 3)),),
            ban=["helmert"],
            mistakes={
                "sign": (lambda X: -_helmert(X), "A valid rotation, but with the opposite sign."),
                "deviations": (
                    lambda X: (X - X.mean(axis=0))[1:],
                    "Deviations from the overall mean are not independent.",
                ),
                "not scaled": (
                    lambda X: _helmert(X, lambda k: 1),
                    "Each row of weights must have length 1.",
                ),
                "no root": (
                    lambda X: _helmert(X, lambda k: k * (k + 1)),
                    "You divided by the squared length.",
                ),
                "weights counted": (
                    lambda X: _helmert(X, lambda k: np.sqrt(k + 1)),
                    "The last weight is not of size 1.",
                ),
                "plain difference": (
                    lambda X: _helmert(X, lambda k: k),
                    r"This difference has covariance $(1 + 1/k)\Sigma$. Rescale it.",
                ),
                "upside down": (
                    lambda X: _helmert(X, lambda k: k * np.sqrt(k / (k + 1))),
                    "You multiplied by the standard deviation. Divide by it.",
                ),
                "variance": (
                    lambda X: _helmert(X, lambda k: k + 1),
                    "You divided by the variance's factor. Divide by its root.",
                ),
                "mean for sum": (
                    lambda X: _helmert(X, lambda k: k * np.sqrt(k * (k + 1))),
                    "That multiple goes with the sum of the first $k$ rows, not their mean.",
                ),
            },
        ),
        hints=[
            "Row $k$ of $Q$ starts with $k$ ones. What comes next, if the row adds to zero?",
            "Divide each row of weights by its length. Test that $Y'Y = V$.",
        ],
        solution=r"""
            The weights are $k$ ones, then $-k$, then zeros, with squared length $k + k^2$. So
            $$y_k = \frac{x_1 + \dots + x_k - k\,x_{k+1}}{\sqrt{k(k+1)}}.$$
            They add to zero, and each later row is constant wherever an earlier one is not zero, so
            the rows are perpendicular. With $\mathbf 1'/\sqrt n$ they make an orthogonal matrix.
        """,
    )


def model(g):
    def rotate(X):
        """The (n - 1) x p matrix of rotated rows."""
        k = np.arange(1, len(X))[:, None]
        return (np.cumsum(X, axis=0)[:-1] - k * X[1:]) / np.sqrt(k * (k + 1))

    return rotate
