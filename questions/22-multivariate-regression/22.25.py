r"""Far from the centre

A regression on one predictor used $n$ rows, with mean `xbar` and sum of squared deviations `sxx`.
You will observe $m$ new rows at $x$. Find the factors by which $\Sigma$ is multiplied in the
covariance matrix of the `fitted` mean there, and in that of the `error` in predicting their
average.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge residuals and predictions",
    level=2,
    minutes=8,
    section="Predicting the next child",
)
def pose(d: Draw) -> Problem:
    n, xbar, sxx = d.integers(20, 8, 40), d.integers(50, 20, 70), d.integers(400, 150, 700)
    x = xbar + d.integers(12, 5, 20)
    m = d.integers(4, 2, 8)
    h = 1 / n + (x - xbar) ** 2 / sxx
    return Problem(
        given=dict(n=n, xbar=xbar, sxx=sxx, x=x, m=m),
        answer=ask.Parts(
            fitted=ask.Number(
                h,
                mistakes={
                    "no intercept": (h - 1 / n, "The mean is estimated too."),
                    "at the centre": (
                        1 / n,
                        "This holds at the mean of $x$. Further out, the error of the slope "
                        "counts too.",
                    ),
                    "not centred": (1 / n + x**2 / sxx, "Measure $x$ from its mean."),
                },
            ),
            error=ask.Number(
                1 / m + h,
                follows=lambda fitted: 1 / m + fitted,
                mistakes={
                    "residual": (1 - h, "That is for a row that was in the fit."),
                    "one row": (
                        1 + h,
                        "This is for one new row. The average of $m$ has less noise of its own.",
                    ),
                    "all averaged": (
                        (1 + h) / m,
                        "All $m$ rows share one fitted line, so its error does not average out.",
                    ),
                    "known line": (1 / m, "The fitted mean has an error too."),
                    "at the centre": (
                        1 / m + 1 / n,
                        "This holds at the mean of $x$. Further out, the error of the slope "
                        "counts too.",
                    ),
                },
            ),
        ),
        hints=[
            "With a centred predictor, $Z'Z$ is diagonal.",
            "Each new row brings an error of its own, and these are averaged.",
        ],
        solution=r"""
            $z'(Z'Z)^{-1}z = 1/<<n>> + <<(x - xbar) ** 2>>/<<sxx>> = <<h:.3f>>$. The new errors are
            independent of the fit, so the prediction adds $1/m$, for a factor of
            $<<1 / m + h:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    ZZ = np.array([[g.n, g.n * g.xbar], [g.n * g.xbar, g.sxx + g.n * g.xbar**2]])
    fitted = np.array([1, g.x]) @ np.linalg.solve(ZZ, [1, g.x])
    error = 1 / g.m + fitted
    return dict(fitted=fitted, error=error)
