r"""Write it yourself

Write a function that returns Mardia's pair $(b_1, b_2)$, with divisor $n$, using NumPy alone. Try
to do it without an $n \times n$ matrix, so that it would work on a million rows.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.checking_normality import mardia_statistics


@question(
    points=3,
    skill="Compute multivariate skewness and kurtosis",
    level=2,
    minutes=12,
    section="Mardia's skewness and kurtosis",
)
def pose(d: Draw) -> Problem:
    def measures(X: np.ndarray, ddof: int = 0) -> tuple[float, float]:
        b1, b2 = mardia_statistics(X)
        shrink = 1 - ddof / len(X)
        return b1 * shrink**3, b2 * shrink**2

    def inner(X: np.ndarray) -> np.ndarray:
        D = X - X.mean(axis=0)
        return len(X) * D @ np.linalg.pinv(D)

    return Problem(
        answer=ask.Function(
            measures,
            inputs=lambda rng: (rng.gamma(2, size=(rng.integers(12, 30), rng.integers(2, 5))),),
            mistakes={
                "divisor n - 1": (
                    lambda X: measures(X, 1),
                    "Mardia's measures use $S_n$; `np.cov` divides by $n - 1$.",
                ),
                "diagonal only": (
                    lambda X: (np.mean(np.diag(inner(X)) ** 3), measures(X)[1]),
                    "$b_1$ averages over all pairs of rows, not only $i = j$.",
                ),
                "one divisor": (
                    lambda X: (measures(X)[0] * len(X), measures(X)[1]),
                    "$b_1$ averages $n^2$ terms.",
                ),
                "fourth power": (
                    lambda X: (measures(X)[0], np.mean(np.diag(inner(X)) ** 4)),
                    "$w_{ii}$ is already a squared distance.",
                ),
                "all pairs": (
                    lambda X: (measures(X)[0], np.mean(inner(X) ** 2)),
                    "$b_2$ uses only the $w_{ii}$.",
                ),
                "excess": (
                    lambda X: (measures(X)[0], measures(X)[1] - X.shape[1] * (X.shape[1] + 2)),
                    "Nothing is subtracted in $b_2$.",
                ),
            },
        ),
        hints=[
            "If $S_n = CC'$, the vectors $C^{-1}(x_i - \\bar x)$ are whitened.",
            "`np.einsum` can form the $p \\times p \\times p$ array of third moments.",
        ],
        solution=r"""
            Centre, factor $S_n = CC'$ and solve $Cy_i = x_i - \bar x$. Any whitening will do,
            since all give $y_i'y_j = w_{ij}$. Then $b_1 = \sum m_{rst}^2$, and $b_2$ is the mean
            of $\lVert y_i \rVert^4$. Memory grows as $np + p^3$ rather than $n^2$.
        """,
    )


def model(g):
    def mardia(X):
        """The pair (b1, b2) of the n x p array X."""
        D = X - X.mean(axis=0)
        Y = np.linalg.solve(np.linalg.cholesky(D.T @ D / len(X)), D.T).T
        third = np.einsum("ir,is,it->rst", Y, Y, Y) / len(X)
        return (third**2).sum(), ((Y**2).sum(axis=1) ** 2).mean()

    return mardia
