"""Write it yourself

Without `mvcourse`, return the $p$ slopes, on the original variables, from regression on the first
$k$ components of $S$. The arrays that you are handed are not centred.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Regress on principal components",
    level=2,
    minutes=12,
    section="Drop a component",
)
def pose(d: Draw) -> Problem:
    def slopes(X: np.ndarray, y: np.ndarray, k: int, step: int = -1, mean: int = 1) -> np.ndarray:
        D = X - mean * X.mean(axis=0)
        G = np.linalg.eigh(D.T @ D)[1][:, ::step][:, :k]
        return G @ np.linalg.lstsq(D @ G, y - mean * y.mean())[0]

    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, int]:
        return rng.normal(4, [1, 3, 2, 5], (15, 4)), rng.normal(9, 2, 15), int(rng.integers(1, 4))

    def raw_scores(X: np.ndarray, y: np.ndarray, k: int) -> np.ndarray:
        G = np.linalg.eigh(np.cov(X.T))[1][:, -k:]
        return G @ np.linalg.lstsq(X @ G, y)[0]

    def on_scores(X: np.ndarray, y: np.ndarray, k: int) -> np.ndarray:
        D = X - X.mean(axis=0)
        return np.linalg.lstsq(D @ np.linalg.eigh(D.T @ D)[1][:, ::-1][:, :k], y)[0]

    def by_rows(X: np.ndarray, y: np.ndarray, k: int) -> np.ndarray:
        D = X - X.mean(axis=0)
        G = np.linalg.eigh(D.T @ D)[1][::-1][:k].T
        return G @ np.linalg.lstsq(D @ G, y)[0]

    return Problem(
        answer=ask.Function(
            slopes,
            inputs=inputs,
            mistakes={
                "not centred": (lambda X, y, k: slopes(X, y, k, mean=0), "Centre the data first."),
                "smallest first": (
                    lambda X, y, k: slopes(X, y, k, step=1),
                    "You kept the components of least variance.",
                ),
                "scores not centred": (
                    raw_scores,
                    "The components are right, but their scores are not centred, and there is no "
                    "intercept.",
                ),
                "standardised": (
                    lambda X, y, k: slopes(X / X.std(axis=0), y, k) / X.std(axis=0),
                    "These come from the components of $R$. Centre, but do not scale.",
                ),
                "all components": (
                    lambda X, y, k: slopes(X, y, X.shape[1]),
                    "This is least squares. Keep only $k$ components.",
                ),
                "not turned back": (
                    on_scores,
                    "These are the slopes on the $k$ components. Turn them back into slopes on "
                    "the variables.",
                ),
                "rows": (
                    by_rows,
                    "The eigenvectors are the columns of the matrix that `eigh` returns.",
                ),
            },
        ),
        hints=["Find the scores, then one slope for each.", "Turn back with the same $G$."],
        solution=r"""
            Centre $X$ and $y$, take the first $k$ eigenvectors $G_k$, and form $W = XG_k$. Each
            slope is $w_j'y/w_j'w_j$, and the result is $G_k\hat\alpha$. Dividing by $w_j'w_j$
            avoids any question of divisors.
        """,
    )


def model(g):
    def slopes(X, y, k):
        """The slopes of y on the columns of X, from their first k principal components."""
        D = X - X.mean(axis=0)
        G = np.linalg.eigh(D.T @ D)[1][:, -k:]
        W = D @ G
        return G @ (W.T @ (y - y.mean()) / (W**2).sum(axis=0))

    return slopes
