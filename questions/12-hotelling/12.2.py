"""Write it yourself

Write the one-sample $T^2$ with NumPy, without `mvcourse`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.practice.draw import sample_and_point


def _t_squared(X: np.ndarray, mu0: np.ndarray, ddof: int = 1) -> float:
    miss = X.mean(axis=0) - mu0
    return float(len(X) * miss @ np.linalg.solve(np.cov(X.T, ddof=ddof), miss))


@question(
    points=2,
    skill="Test a mean vector with Hotelling's T²",
    level=1,
    minutes=6,
    section="Σ unknown: Hotelling's derivation",
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Function(
            _t_squared,
            inputs=sample_and_point,
            mistakes={
                "divisor n": (lambda X, m: _t_squared(X, m, 0), "You paired $n$ with $S_n$."),
                "no factor n": (
                    lambda X, m: _t_squared(X, m) / len(X),
                    "This is the distance on the scale of single rows. A mean varies less.",
                ),
                "about mu0": (
                    lambda X, m: (
                        len(X)
                        * (X.mean(axis=0) - m)
                        @ np.linalg.solve((X - m).T @ (X - m) / (len(X) - 1), X.mean(axis=0) - m)
                    ),
                    r"$S$ is taken about $\bar x$, not about $\mu_0$.",
                ),
                "F": (
                    lambda X, m: _t_squared(X, m) * (len(X) - len(m)) / (len(m) * (len(X) - 1)),
                    "This is $F$. Stop at $T^2$.",
                ),
            },
        ),
        hints=["`np.cov` wants the variables in rows.", "`np.linalg.solve(S, d)` is $S^{-1}d$."],
        solution=r"""
            Form $d = \bar x - \mu_0$ and $S$ with divisor $n - 1$, and return
            `n * d @ np.linalg.solve(S, d)`. Solving is quicker and more accurate than inverting.
        """,
    )


def model(g):
    def t_squared(X, mu0):
        """Hotelling's statistic for the n x p array X and the null mean mu0."""
        miss = X.mean(axis=0) - mu0
        return len(X) * miss @ np.linalg.solve(np.cov(X.T), miss)

    return t_squared
