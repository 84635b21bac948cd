r"""Write it yourself

With NumPy alone, return the $\min(p, q)$ canonical correlations, largest first. Either block may be
the wider. For a route that the lesson did not take, whiten with Cholesky factors.
"""

from typing import Any

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.canonical_correlations import canonical_correlation


@question(
    points=3,
    skill="Compute canonical correlations",
    level=2,
    minutes=12,
    section="The other pairs",
)
def pose(d: Draw) -> Problem:
    def correlations(X: np.ndarray, Y: np.ndarray) -> np.ndarray:
        return canonical_correlation(X, Y).correlations

    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        p, q = rng.permutation([2, int(rng.integers(3, 5))])
        Z = rng.normal(2, 1, (20, p + q)) + rng.normal(size=(20, 1))
        return Z[:, :p], Z[:, p:]

    def uncentred(X: np.ndarray, Y: np.ndarray) -> np.ndarray:
        return np.linalg.svd(np.linalg.qr(X).Q.T @ np.linalg.qr(Y).Q, compute_uv=False)

    def whitened(X: np.ndarray, Y: np.ndarray, root: Any) -> np.ndarray:
        """The singular values of the cross-covariances, with `root` of each block divided out."""
        S, p = np.cov(np.hstack([X, Y]).T), X.shape[1]
        K = np.linalg.solve(root(S[:p, :p]), S[:p, p:]) @ np.linalg.inv(root(S[p:, p:]))
        return np.linalg.svd(K, compute_uv=False)

    return Problem(
        answer=ask.Function(
            correlations,
            inputs=inputs,
            ban=["CanCorr", "CCA"],
            mistakes={
                "squared": (lambda X, Y: correlations(X, Y) ** 2, "These are the eigenvalues."),
                "not centred": (uncentred, "Subtract the column means first."),
                "no transpose": (
                    lambda X, Y: whitened(X, Y, np.linalg.cholesky),
                    "A Cholesky factor is not symmetric. The one on the right needs a transpose.",
                ),
                "only standardised": (
                    lambda X, Y: whitened(X, Y, lambda S: np.diag(S.diagonal() ** 0.5)),
                    "Standardising is not whitening: the variables within a block are correlated.",
                ),
                "no roots": (
                    lambda X, Y: whitened(X, Y, np.asarray),
                    "Whiten with a square root of each covariance matrix, not with the matrix "
                    "itself.",
                ),
                "not whitened": (
                    lambda X, Y: whitened(X, Y, lambda S: np.eye(len(S))),
                    "These are singular values of the covariances. Whiten both blocks first.",
                ),
            },
        ),
        hints=[
            "Any whitening will do. If $S_{11} = LL'$, then $L^{-1}x$ is white.",
            "The singular values of a $p \\times q$ matrix number $\\min(p, q)$.",
        ],
        solution=r"""
            Take Cholesky factors $S_{11} = L_1L_1'$ and $S_{22} = L_2L_2'$. The whitened blocks
            have covariance $L_1^{-1}S_{12}L_2'^{-1}$, and its singular values are the $r_j$. This
            matrix is not the lesson's $K$, but by invariance it gives the same correlations.
        """,
    )


def model(g):
    def correlations(X, Y):
        """The canonical correlations of the n x p array X and the n x q array Y."""
        p, S = X.shape[1], np.cov(X.T, Y.T)
        L1, L2 = np.linalg.cholesky(S[:p, :p]), np.linalg.cholesky(S[p:, p:])
        K = np.linalg.solve(L1, np.linalg.solve(L2, S[p:, :p]).T)
        return np.linalg.svd(K, compute_uv=False)

    return correlations
