r"""Residuals are not errors

Assume only that the error rows are uncorrelated, with mean zero and covariance $\Sigma$. Let
$h = P_{ii}$ and $k = P_{ij}$ be entries of the projection onto $Z$, with $i \ne j$. Prove that each
of these is a multiple of $\Sigma$, and give the multiplier:

- `own`, the covariance matrix of residual row $i$;
- `cross`, the covariance of residual rows $i$ and $j$;
- `total`, the mean of the error matrix $E$, in terms of $n$ and the number $p$ of predictors.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Judge residuals and predictions",
    level=3,
    minutes=20,
    section="Checking the residuals",
    rubric={
        r"Shows that $\hat\varepsilon = (I - P)\varepsilon$": 1,
        "Finds the covariance of two residual rows, using $(I - P)^2 = I - P$": 2,
        "Adds over the rows, with the trace of $P$ justified": 2,
    },
)
def pose(d: Draw) -> Problem:
    h, k = sp.symbols("h k")
    n, p = sp.symbols("n p", integer=True)
    return Problem(
        answer=ask.Parts(
            own=ask.Symbolic(
                1 - h,
                mistakes={
                    "new row": (1 + h, "This row helped make the fit."),
                    "error": (
                        1,
                        "That is the error's covariance. The fit follows each row part of the way.",
                    ),
                    "fitted": (h, "That is for the fitted row. Residuals come from $I - P$."),
                    "own error only": (
                        (1 - h) ** 2,
                        "This comes from the row's own error. The other rows' errors enter too.",
                    ),
                },
            ),
            cross=ask.Symbolic(
                -k,
                mistakes={
                    "sign": (k, "Residuals come from $I - P$."),
                    "errors": (
                        0,
                        "The errors are uncorrelated, but all the residuals share one fit.",
                    ),
                    "identity": (1 - k, "Off the diagonal, the entries of $I$ are 0."),
                },
            ),
            total=ask.Symbolic(
                n - p - 1,
                mistakes={
                    "no ones": (n - p, "Count the columns of $Z$."),
                    "mean only": (n - 1, "Each predictor costs a degree of freedom too."),
                    "errors": (n, "That is for the true errors. $E$ is made from the residuals."),
                },
            ),
        ),
        hints=["What is $(I - P)Z$?", "Write one residual row as a weighted sum of error rows."],
        solution=r"""
            Put $M = I - P$. As $MZ = 0$, $\hat\varepsilon = M\varepsilon$, whose row $i$ is
            $\sum_l m_{il}\varepsilon_l$. The error rows are uncorrelated, so rows $i$ and $j$ have
            covariance $\sum_l m_{il}m_{jl}\Sigma = m_{ij}\Sigma$: that is $(1 - h)\Sigma$ for
            $i = j$ and $-k\Sigma$ otherwise. The mean of the error matrix is therefore
            $(\operatorname{tr} M)\Sigma = (n - p - 1)\Sigma$. A row of high leverage pulls the fit
            towards itself, so its residual is deceptively small.
        """,
    )


def model(g):
    h, k, n, p = sp.symbols("h k n p")

    # Your answer
    steps = {"own": 1 - h, "cross": -k, "total": n - p - 1}
    return steps


WRITTEN = r"""
With $M = I - P$ we have $MZ = 0$, so $\hat\varepsilon = M\varepsilon$ and
$\hat\varepsilon_i = \sum_l m_{il}\varepsilon_l$. Only equal indices contribute to a covariance, so
$\operatorname{Cov}(\hat\varepsilon_i, \hat\varepsilon_j) = (MM')_{ij}\Sigma = m_{ij}\Sigma$, as $M$
is symmetric and idempotent. The residuals have mean zero, so
$\sum_i \hat\varepsilon_i\hat\varepsilon_i'$ has mean $(\operatorname{tr} M)\Sigma$. Finally
$\operatorname{tr} P = \operatorname{tr}[(Z'Z)^{-1}Z'Z] = p + 1$.
"""
