r"""Five rows

Regress the two columns of `Y` on `x`, with an intercept; a pencil is enough. Give the $2 \times 2$
matrix $\hat B$, with the intercepts in its first row, and the unbiased estimate $S$ of $\Sigma$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit a multivariate regression",
    level=1,
    minutes=12,
    section="Least squares and maximum likelihood",
)
def pose(d: Draw) -> Problem:
    x = np.arange(-2, 3)
    B = np.array([d.integers([6, 3], 2, 9), d.integers([2, -1], -3, 3, nonzero=True)])
    bend, wiggle = np.array([2, -1, -2, -1, 2]), np.array([-1, 2, 0, -2, 1])
    residuals = np.column_stack([bend, bend * d.choice(1, [1, -1]) + wiggle])
    if d.fresh:
        residuals = np.column_stack([bend, wiggle]) @ [
            [d.choice(1, [1, 2]), d.integers(1, -2, 2)],
            [d.integers(0, 0, 1), 3],
        ]
    Y, E = B[0] + np.outer(x, B[1]) + residuals, residuals.T @ residuals
    return Problem(
        given=dict(x=x, Y=Y),
        answer=ask.Parts(
            B=ask.Number(
                B,
                mistakes={
                    "transposed": (B.T, "Each response has a column."),
                    "not solved": (B * [[5], [10]], "This is $Z'Y$. Multiply by $(Z'Z)^{-1}$."),
                },
            ),
            S=ask.Number(
                E / 3,
                decimals=2,
                follows=lambda B: (
                    (Y - B[0] - np.outer(x, B[1])).T @ (Y - B[0] - np.outer(x, B[1])) / 3
                ),
                mistakes={
                    "divisor n": (E / 5, "This is the maximum-likelihood estimate."),
                    "divisor n - 1": (E / 4, "The slope costs a degree of freedom too."),
                    "not divided": (E, "This is $E$."),
                    "of Y": (
                        np.cov(Y.T),
                        r"This is the covariance matrix of the responses. $\Sigma$ is that of the "
                        "errors, so use the residuals.",
                    ),
                },
            ),
        ),
        hints=["The predictor has mean zero, so $Z'Z$ is diagonal.", "Form the residuals next."],
        solution=r"""
            $Z'Z$ has diagonal $(5, 10)$, so the intercepts are the column means and the slopes are
            $x'Y/10$. With $x'Y = (<<10 * B[1, 0]>>, <<10 * B[1, 1]>>)$,
            $$\hat B = <<B>>.$$
            The residuals are
            $$\hat\varepsilon = Y - Z\hat B = <<residuals>>,$$
            which give $E = \hat\varepsilon'\hat\varepsilon = <<E>>$. Two coefficients were fitted
            to each response, so the unbiased estimate is $E/3 = <<E / 3>>$.
        """,
        values=locals(),
    )


def model(g):
    Z = np.column_stack([np.ones(5), g.x])
    B = np.linalg.solve(Z.T @ Z, Z.T @ g.Y)
    S = (g.Y - Z @ B).T @ (g.Y - Z @ B) / 3
    return dict(B=B, S=S)
