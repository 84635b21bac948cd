r"""Write it yourself

Write Greenhouse and Geisser's $\epsilon$, without `mvcourse`.
"""

import numpy as np
from scipy import linalg

from mvcourse.practice import Draw, Problem, ask, question


def _epsilon(S: np.ndarray, C: np.ndarray) -> float:
    omega = C @ S @ C.T
    return float(omega.trace() ** 2 / (len(C) * np.sum(omega**2)))


@question(
    points=3,
    skill="Check sphericity and correct the F test",
    level=2,
    minutes=10,
    section="Greenhouse and Geisser's repair",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[np.ndarray]:
        return (np.cov(rng.normal(size=(12, rng.integers(3, 7))).cumsum(axis=1).T),)

    def entrywise(S: np.ndarray) -> float:
        C = linalg.helmert(len(S))
        variances = np.diag(C @ S @ C.T)
        return float(variances.mean() ** 2 / np.mean(variances**2))

    return Problem(
        answer=ask.Function(
            lambda S: _epsilon(S, linalg.helmert(len(S))),
            inputs=inputs,
            mistakes={
                "raw columns": (lambda S: _epsilon(S, np.eye(len(S))), "Take contrasts first."),
                "not orthonormal": (
                    lambda S: _epsilon(S, np.diff(np.eye(len(S)), axis=0)),
                    "Successive differences are not orthonormal.",
                ),
                "entries squared": (
                    entrywise,
                    "`M**2` squares each entry. The trace of the matrix square needs `M @ M`.",
                ),
                "p contrasts": (
                    lambda S: _epsilon(S, linalg.helmert(len(S))) * (len(S) - 1) / len(S),
                    "There is one contrast fewer than there are occasions.",
                ),
            },
        ),
        hints=["`scipy.linalg.helmert(p)` has $p - 1$ rows.", "Compound symmetry must give 1."],
        solution=r"""
            With orthonormal contrasts $C$ and $\Omega = CSC'$, return
            $(\operatorname{tr}\Omega)^2/((p - 1)\operatorname{tr}\Omega^2)$. Unlike $T^2$, traces
            survive only rotations, so not every set of contrasts will do.
        """,
    )


def model(g):
    def epsilon(S):
        """Epsilon, from the p x p covariance matrix of the measurements themselves."""
        centring = np.eye(len(S)) - 1 / len(S)  # C'C, for any orthonormal contrasts C
        A = centring @ S @ centring
        return A.trace() ** 2 / ((len(S) - 1) * np.trace(A @ A))

    return epsilon
