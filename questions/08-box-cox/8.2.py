r"""Write the criterion

Write $\ell(\lambda)$ for an $n \times p$ array with $p \ge 2$ and an array of $p$ powers, some of
which may be exactly 0. Use divisor $n$, leave out the constant terms as the lesson does, and use
neither `mvcourse` nor SciPy's Box-Cox functions.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.box_cox_transformations import box_cox_loglik


@question(
    points=3,
    skill="Compute the Box-Cox transformation and its criterion",
    level=2,
    minutes=12,
    section="The repair: include the Jacobian",
)
def pose(d: Draw) -> Problem:
    def criterion(X: np.ndarray, lam: np.ndarray) -> float:
        return float(box_cox_loglik(X, lam)[0])

    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        p = rng.integers(2, 5)
        return rng.lognormal(1, 0.6, (15, p)), rng.permutation([0, 0.5, -1, 2][:p])

    def separate(X: np.ndarray, lam: np.ndarray) -> float:
        return sum(criterion(X[:, [j]], lam[[j]]) for j in range(len(lam)))

    return Problem(
        answer=ask.Function(
            criterion,
            inputs=inputs,
            ban=["boxcox", "boxcox_llf"],
            mistakes={
                "no Jacobian": (
                    lambda X, lam: criterion(X, lam) - (lam - 1) @ np.log(X).sum(axis=0),
                    "This is the spread term alone. What pays for the squeezing?",
                ),
                "divisor n - 1": (
                    lambda X, lam: criterion(X, lam) + X.size / 2 * np.log(1 - 1 / len(X)),
                    "The covariance matrix should have divisor $n$.",
                ),
                "column by column": (
                    separate,
                    "This ignores the correlations. Use the whole determinant.",
                ),
                "Jacobian's power": (
                    lambda X, lam: criterion(X, lam) + np.log(X).sum(),
                    r"The slope of the transformation is $x^{\lambda - 1}$, not $x^\lambda$.",
                ),
            },
        ),
        hints=[
            "Transform one column at a time, and treat a power of 0 apart.",
            "`np.linalg.slogdet` gives a sign and a log-determinant.",
        ],
        solution=r"""
            Build the transformed matrix, take $-n/2$ times the log-determinant of its covariance
            matrix with divisor $n$, and add `(lam - 1) @ np.log(X).sum(axis=0)`. That last term
            uses the logarithms of the *original* values, as it is the sum of the log slopes.
        """,
    )


def model(g):
    def criterion(X, lam):
        """The Box-Cox criterion of the positive array X at the powers lam."""
        Y = np.array([np.log(x) if a == 0 else (x**a - 1) / a for x, a in zip(X.T, lam)])
        log_det = np.linalg.slogdet(np.cov(Y, ddof=0))[1]
        return -len(X) / 2 * log_det + (lam - 1) @ np.log(X).sum(axis=0)

    return criterion
