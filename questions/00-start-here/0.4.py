r"""Write it yourself

Write a function that keeps only the $k$ largest stretches of a positive definite matrix: it returns
$\lambda_1\gamma_1\gamma_1' + \dots + \lambda_k\gamma_k\gamma_k'$, a matrix of rank $k$. Use NumPy,
and not `mvcourse`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Multiply matrices and find eigenvalues",
    level=2,
    minutes=10,
    section="The spectral decomposition",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, int]:
        B = rng.normal(size=(8, rng.integers(4, 7)))
        return B.T @ B, int(rng.integers(1, 4))

    def terms(A: np.ndarray, kept: slice) -> np.ndarray:
        values, Gamma = np.linalg.eigh(A)
        return Gamma[:, kept] * values[kept] @ Gamma[:, kept].T

    def with_rows(A: np.ndarray, k: int) -> np.ndarray:
        values, Gamma = np.linalg.eigh(A)
        return Gamma[-k:].T * values[-k:] @ Gamma[-k:]

    def projection(A: np.ndarray, k: int) -> np.ndarray:
        Gamma = np.linalg.eigh(A)[1][:, -k:]
        return Gamma @ Gamma.T

    return Problem(
        answer=ask.Function(
            lambda A, k: terms(A, slice(-k, None)),
            inputs=inputs,
            mistakes={
                "smallest": (
                    lambda A, k: terms(A, slice(k)),
                    "You kept the smallest stretches. Look at the order that `eigh` uses.",
                ),
                "rows": (with_rows, "The eigenvectors are the columns of what `eigh` returns."),
                "no stretches": (
                    projection,
                    "This only projects. Weigh each term by its eigenvalue.",
                ),
                "one term": (
                    lambda A, k: terms(A, slice(-k, 1 - k or None)),
                    "This is the $k$th term alone. Add up the first $k$.",
                ),
            },
        ),
        hints=[
            "`np.linalg.eigh(A)` returns the eigenvalues and a matrix. Print both for a small $A$.",
            "The eigenvectors are columns, `Gamma[:, j]`, and each term needs `np.outer`.",
        ],
        solution="""
            `values, Gamma = np.linalg.eigh(A)` puts the largest eigenvalues last. With
            `G = Gamma[:, -k:]`, return `G @ np.diag(values[-k:]) @ G.T`. Each eigenvector appears
            twice in its term, so its sign does not matter. Lesson 20 uses this idea to draw
            many variables in a few dimensions.
        """,
    )


def model(g):
    def keep_largest(A, k):
        """The first k terms of the spectral decomposition of A, added up."""
        values, Gamma = np.linalg.eigh(A)
        return Gamma[:, -k:] @ np.diag(values[-k:]) @ Gamma[:, -k:].T

    return keep_largest
