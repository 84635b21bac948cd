r"""The top of the likelihood

A normal sample of $n$ rows has the covariance matrix $S$, with divisor $n - 1$. Find the MLE `rho`
of the correlation, and the maximised log-likelihood `top`, constants included.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Maximise the normal likelihood",
    level=2,
    minutes=8,
    section="The normal likelihood",
)
def pose(d: Draw) -> Problem:
    n, S = d.integers(10, 6, 30), d.covariance([[5, 2], [2, 3]]) + np.diag(d.integers([0, 0], 0, 6))
    det = np.linalg.det(S * (n - 1) / n)
    rho, top = (
        S[0, 1] / np.sqrt(S[0, 0] * S[1, 1]),
        -n / 2 * (2 * np.log(2 * np.pi) + np.log(det) + 2),
    )
    return Problem(
        given=dict(n=n, S=S),
        answer=ask.Parts(
            rho=ask.Number(
                rho,
                mistakes={
                    "covariance": (
                        S[0, 1] * (n - 1) / n,
                        "This is the MLE of the covariance. Standardise it.",
                    ),
                    "shrunk": (
                        rho * (n - 1) / n,
                        "The divisor changes the variances too, and so cancels.",
                    ),
                },
            ),
            top=ask.Number(
                top,
                decimals=2,
                mistakes={
                    "unbiased": (top + n * np.log((n - 1) / n), "The MLE has divisor $n$."),
                    "no trace": (top + n, "The trace term is not zero at the maximum."),
                    "factor once": (
                        top + n / 2 * np.log((n - 1) / n),
                        r"A factor on a $2 \times 2$ matrix enters its determinant twice.",
                    ),
                    "no constant": (top + n * np.log(2 * np.pi), r"Keep the term in $2\pi$."),
                    "determinant alone": (
                        -n / 2 * np.log(det),
                        r"Keep the term in $2\pi$, and the trace.",
                    ),
                    "trace of one": (
                        top + n / 2,
                        r"At the maximum, the trace is that of the $p \times p$ identity.",
                    ),
                },
            ),
        ),
        hints=[
            "The MLE of a function is that function of the MLE.",
            "At the maximum the trace term is $np$.",
        ],
        solution=r"""
            The divisor cancels in a correlation, so $\hat\rho = <<rho:.3f>>$. With
            $\lvert S_n \rvert = <<det:.3f>>$, $$\ell = -\frac n2\big(2\ln 2\pi + \ln\lvert
            S_n\rvert + 2\big) = <<top:.2f>>.$$
        """,
        values=locals(),
    )


def model(g):
    S_n = g.S * (g.n - 1) / g.n
    rho = S_n[0, 1] / np.sqrt(S_n.diagonal().prod())
    top = -g.n * stats.multivariate_normal(cov=S_n).entropy()
    return dict(rho=rho, top=top)
