r"""Write ridge from the small side

When $p$ is huge, the $n \times n$ matrix $G = XX'$ is all that ridge needs. Write a function for
the fitted values $Xb$ from `G`, `y` and the `penalty`. Everything is already centred.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Fit ridge, lasso and PLS regressions",
    level=2,
    minutes=12,
    section="Ridge regression",
)
def pose(d: Draw) -> Problem:

    def inputs(rng):
        X = rng.normal(size=(6, 15))
        X -= X.mean(axis=0)
        return (X @ X.T, X @ rng.normal(size=15), rng.uniform(1, 9))

    def weights(G, y, penalty):
        return np.linalg.solve(G + penalty * np.eye(len(y)), y)

    return Problem(
        answer=ask.Function(
            lambda G, y, penalty: y - penalty * weights(G, y, penalty),
            inputs=inputs,
            mistakes={
                "weights only": (
                    weights,
                    "These are the weights on the rows. One more product gives the fit.",
                ),
                "residuals": (
                    lambda G, y, penalty: penalty * weights(G, y, penalty),
                    "These are the residuals.",
                ),
                "times n": (
                    lambda G, y, penalty: G @ weights(G, y, len(y) * penalty),
                    "Ridge's penalty is added as it is, without a factor $n$.",
                ),
            },
        ),
        hints=[
            r"Check that $(X'X + \lambda I)X' = X'(XX' + \lambda I)$.",
            r"So $b = X'(G + \lambda I)^{-1}y$.",
        ],
        solution=r"""
            Multiplying the identity by both inverses gives $b = X'(G + \lambda I)^{-1}y$. So the
            fitted values are $G(G + \lambda I)^{-1}y$, at a cost that does not depend on $p$.
        """,
    )


def model(g):
    def ridge_fit(G, y, penalty):
        """The fitted values of ridge regression, from G = XX'."""
        return G @ np.linalg.solve(G + penalty * np.eye(len(y)), y)

    return ridge_fit
