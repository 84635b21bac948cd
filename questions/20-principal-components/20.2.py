r"""The closest plane

With NumPy alone (no `mvcourse` or scikit-learn), write a function that moves every row of $X$ to
the nearest point of the best-fitting $k$-dimensional plane. The result is $n \times p$, in the
original coordinates.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Compute principal components",
    level=2,
    minutes=12,
    section="What they are best at",
)
def pose(d: Draw) -> Problem:
    def closest(X: np.ndarray, k: int, step: int = -1, middle: bool = True) -> np.ndarray:
        G = np.linalg.eigh(np.cov(X.T))[1][:, ::step][:, :k]
        return middle * X.mean(axis=0) + (X - X.mean(axis=0)) @ G @ G.T

    def uncentred(X: np.ndarray, k: int) -> np.ndarray:
        G = np.linalg.svd(X)[2][:k].T
        return X @ G @ G.T

    return Problem(
        answer=ask.Function(
            closest,
            ban=["PCA"],
            inputs=lambda rng: (rng.normal(5, [3, 1, 2, 1.5], (12, 4)), int(rng.integers(1, 4))),
            mistakes={
                "smallest first": (
                    lambda X, k: closest(X, k, step=1),
                    "`np.linalg.eigh` lists the smallest eigenvalue first.",
                ),
                "mean left out": (
                    lambda X, k: closest(X, k, middle=False),
                    "Your plane passes through the origin. Move it back.",
                ),
                "not centred": (
                    lambda X, k: (
                        X
                        @ np.linalg.pinv(closest(X, k, middle=False), 1e-9)
                        @ closest(X, k, middle=False)
                    ),
                    "Subtract the mean before projecting, and add it after.",
                ),
                "through the origin": (
                    uncentred,
                    "This is the best plane through the origin. Centre $X$ before you decompose "
                    "it.",
                ),
                "residuals": (
                    lambda X, k: X - closest(X, k),
                    "These are the residuals. Return the points on the plane.",
                ),
                "standardised": (
                    lambda X, k: closest(X / X.std(axis=0), k) * X.std(axis=0),
                    "This plane is closest in standard units. Use $S$, not $R$.",
                ),
            },
        ),
        hints=[
            "Go from the data to the first $k$ scores, and then undo the rotation.",
            "If $G_k$ holds $k$ eigenvectors, $G_kG_k'$ projects onto their span.",
        ],
        solution=r"""
            With $G_k$ the first $k$ eigenvectors of $S$, the scores are
            $(X - \mathbf{1}\bar x')G_k$. Multiply by $G_k'$ to return to the old axes, and add the
            mean. The signs of the eigenvectors cancel, since each appears twice.
        """,
    )


def model(g):
    def flatten(X, k):
        """The rows of X, rebuilt from their first k principal components."""
        _, G = np.linalg.eigh(np.cov(X.T))
        G = G[:, -k:]
        return X.mean(axis=0) + (X - X.mean(axis=0)) @ G @ G.T

    return flatten
