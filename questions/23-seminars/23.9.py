r"""Impose a covariance matrix

Test $\Sigma = \Sigma_0$ for the simulated table `g.X`, with $\Sigma_0$ in `g.Sigma0`. Centre the
rows and move them so that they obey the null hypothesis, using symmetric square roots. Give the
`first` moved row. Then draw 9,999 resamples yourself, and give the `pvalue` of the statistic $K$.
"""

from typing import Any

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test by permutation or by the bootstrap",
    level=3,
    minutes=18,
    section="Bootstrap tests",
)
def pose(d: Draw) -> Problem:
    Sigma0 = np.array([[4, 2], [2, 3]])
    X = d.normal(30, [10, 20], 1.2 * Sigma0)

    def moved(ddof: int) -> Any:
        white = (X - X.mean(axis=0)) @ mv.matrix_power(np.cov(X.T, ddof=ddof), -0.5)
        return white @ mv.matrix_power(Sigma0, 0.5)

    own, null = (np.linalg.cholesky(M) for M in (np.cov(X.T, ddof=0), Sigma0))
    triangular = null @ np.linalg.solve(own, X[0] - X.mean(axis=0))
    first, pvalue = moved(0)[0], mv.bootstrap_covariance_test(X, Sigma0).pvalue
    S_n = np.cov(X.T, ddof=0)
    root, whitener = mv.matrix_power(Sigma0, 0.5), mv.matrix_power(S_n, -0.5)
    K = float(mv.covariance_statistic(X, Sigma0))
    centred = X[0] - X.mean(axis=0)
    return Problem(
        given=dict(X=X, Sigma0=Sigma0),
        answer=ask.Parts(
            first=ask.Number(
                first,
                mistakes={
                    "divisor": (moved(1)[0], "What is the covariance of $F_n$?"),
                    "not recoloured": (
                        first @ mv.matrix_power(Sigma0, -0.5),
                        r"These rows have covariance $I$, not $\Sigma_0$.",
                    ),
                    "Cholesky": (triangular, "Cholesky's roots are triangular, not symmetric."),
                    "order": (
                        centred @ root @ whitener,
                        "The two roots do not commute. Whiten first, and then give the rows the "
                        r"covariance $\Sigma_0$.",
                    ),
                    "not centred": (
                        X[0] @ whitener @ root,
                        "Centre the rows before you move them.",
                    ),
                    "no roots": (
                        centred @ np.linalg.solve(S_n, Sigma0),
                        "A linear map enters a covariance matrix twice, so use square roots.",
                    ),
                    "not whitened": (
                        centred @ root,
                        "The rows have a covariance matrix of their own. Take that out first.",
                    ),
                    "mean added": (
                        first + X.mean(axis=0),
                        "Leave the rows centred: do not add the mean back.",
                    ),
                },
            ),
            pvalue=ask.Estimate(pvalue, tolerance=0.035),
        ),
        hints=[
            "The rows of a table are transposed vectors, so the matrices multiply on the right.",
            "`mv.covariance_statistic` takes a table or a whole stack of resamples.",
        ],
        solution=r"""
            The rows $y_i = \Sigma_0^{1/2}S_n^{-1/2}(x_i - \bar x)$ form a population whose
            covariance is exactly $\Sigma_0$. Here
            $$S_n = <<S_n:.4f>>,$$
            $$S_n^{-1/2} = <<whitener:.4f>>,$$
            $$\Sigma_0^{1/2} = <<root:.4f>>.$$
            So $x_1 - \bar x = <<X[0] - X.mean(axis=0):.4f>>$ moves to $y_1 = <<first.round(3)>>$.
            The share of resamples of the moved rows whose $K$ reaches that of the original table,
            $<<K:.3f>>$, is about $<<pvalue:.2f>>$. The observed $K$ must come from `X`: that of the
            moved rows is almost zero.
        """,
        values=locals(),
    )


def model(g):
    white = (g.X - g.X.mean(axis=0)) @ mv.matrix_power(mv.covariance(g.X, ddof=0), -0.5)
    Y = white @ mv.matrix_power(g.Sigma0, 0.5)
    first = Y[0]
    rows = np.random.default_rng(1).integers(len(Y), size=(9999, len(Y)))
    reach = mv.covariance_statistic(Y[rows], g.Sigma0) >= mv.covariance_statistic(g.X, g.Sigma0)
    pvalue = (1 + reach.sum()) / 10_000
    return dict(first=first, pvalue=pvalue)
