r"""From the covariance matrix alone

$S$ is the covariance matrix of $(x, y_1, y_2)$ in $n$ rows, with divisor $n - 1$. Regress both
responses on $x$, with an intercept. Find the two `slopes`, and the unbiased estimate `Sigma` of
the errors' covariance matrix.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit a multivariate regression",
    level=1,
    minutes=8,
    section="Least squares and maximum likelihood",
)
def pose(d: Draw) -> Problem:
    n, S = d.integers(12, 6, 25), d.covariance([[4, 2, -2], [2, 5, 1], [-2, 1, 6]])
    slopes = S[0, 1:] / S[0, 0]
    left = S[1:, 1:] - np.outer(slopes, S[0, 1:])
    Sigma = left * (n - 1) / (n - 2)
    return Problem(
        given=dict(n=n, S=S),
        answer=ask.Parts(
            slopes=ask.Number(
                slopes,
                mistakes={
                    "reversed": (
                        S[0, 1:] / S.diagonal()[1:],
                        "Divide by the predictor's variance.",
                    ),
                    "correlations": (
                        S[0, 1:] / np.sqrt(S[0, 0] * S.diagonal()[1:]),
                        "These are the correlations, which are slopes only in standard units.",
                    ),
                    "covariances": (
                        S[0, 1:],
                        "These are the covariances. Divide by the predictor's variance.",
                    ),
                },
            ),
            Sigma=ask.Number(
                Sigma,
                decimals=2,
                mistakes={
                    "divisor": (left, "The residuals have $n - 2$ degrees of freedom."),
                    "raw": (S[1:, 1:], "Take off what $x$ explains."),
                    "two slopes": (
                        left * (n - 1) / (n - 3),
                        "Each response has its own intercept and one slope: two degrees of "
                        "freedom, however many responses there are.",
                    ),
                    "sums of squares": (
                        left * (n - 1),
                        "This is $E$. Divide by its degrees of freedom.",
                    ),
                },
            ),
        ),
        hints=[
            "Each slope is a covariance over a variance.",
            "$E$ is $n - 1$ times a Schur complement.",
        ],
        solution=r"""
            The slopes are $<<S[0, 1:]>>/<<S[0, 0]>> = <<slopes:.3f>>$. The Schur complement is
            $<<left>>$, and times $<<n - 1>>/<<n - 2>>$ it gives $<<Sigma:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    slopes = np.linalg.lstsq(g.S[:1, :1], g.S[:1, 1:])[0][0]
    Sigma = np.linalg.inv(np.linalg.inv(g.S)[1:, 1:]) * (g.n - 1) / (g.n - 2)
    return dict(slopes=slopes, Sigma=Sigma)
