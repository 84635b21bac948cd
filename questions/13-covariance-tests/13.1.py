r"""From the summaries

A sample of $n$ normal rows has the covariance matrix $S$, with divisor $n - 1$. Test
$\Sigma = \Sigma_0$. Give $K(S)$, the corrected $\chi^2$ value `pivot`, and its `df`. Carry $K$
forward unrounded.
"""

import numpy as np
from scipy import linalg, stats

from mvcourse.practice import Draw, Problem, ask, question


def _discrepancy(S: np.ndarray, Sigma0: np.ndarray) -> float:
    ratios = linalg.eigvalsh(S, Sigma0)
    return float(np.sum(ratios - np.log(ratios) - 1))


@question(
    points=3,
    skill="Test a hypothesis about a covariance matrix",
    level=1,
    minutes=10,
    section="Is Σ a given matrix?",
)
def pose(d: Draw) -> Problem:
    n, s12 = d.integers(21, 15, 30), d.integers(1, -1, 1)
    S = np.array([[d.integers(6, 5, 7), s12], [s12, d.integers(3, 3, 4)]])
    Sigma0 = np.array([[4, 2], [2, 3]])
    if d.fresh:
        shape = np.eye(d.integers(2, 2, 4))
        S, Sigma0 = d.covariance(shape), d.covariance(shape)
    p = len(S)
    df, less = p * (p + 1) // 2, (2 * p + 1 - 2 / (p + 1)) / 6
    M, K = np.linalg.solve(Sigma0, S), _discrepancy(S, Sigma0)
    k = n - 1 - less
    pvalue = stats.chi2.sf(k * K, df)
    return Problem(
        given=dict(n=n, S=S, Sigma0=Sigma0),
        answer=ask.Parts(
            K=ask.Number(
                K,
                mistakes={
                    "swapped": (_discrepancy(Sigma0, S), r"It is $\Sigma_0$ that is inverted."),
                    "no p": (K + p, r"$K$ must be 0 when $S = \Sigma_0$."),
                    "divisor n": (
                        _discrepancy(S * (n - 1) / n, Sigma0),
                        "This is $K(S_n)$. The corrected test uses $S$ as it is given.",
                    ),
                    "entry by entry": (
                        K - M.trace() + np.trace(np.linalg.inv(Sigma0) * S),
                        r"In the trace, $\Sigma_0^{-1}S$ is a matrix product: use `@`.",
                    ),
                    "logarithm added": (
                        K + 2 * np.log(np.linalg.det(M)),
                        "The logarithm of the determinant is subtracted.",
                    ),
                    "not inverted": (
                        np.trace(Sigma0 @ S) - np.log(np.linalg.det(Sigma0 @ S)) - p,
                        r"$S$ is multiplied by the inverse of $\Sigma_0$.",
                    ),
                    "no logarithm": (
                        M.trace() - np.linalg.det(M) - p,
                        "It is the logarithm of the determinant that is subtracted.",
                    ),
                },
            ),
            pivot=ask.Number(
                k * K,
                follows=lambda K: k * K,
                decimals=2,
                mistakes={
                    "uncorrected": (
                        (n - 1) * K,
                        "This is $(n - 1)K$, with no correction. Apply $1 - D$ too.",
                    ),
                    "multiplier n": (n * K, "Start from $n - 1$, and apply $1 - D$."),
                    "corrected from n": ((k + 1) * K, "The multiplier starts from $n - 1$."),
                },
            ),
            df=ask.Number(
                df,
                mistakes={
                    "all entries": (p**2, "The matrix is symmetric."),
                    "variances only": (p, "The hypothesis fixes the covariances too."),
                    "covariances only": (df - p, "The hypothesis fixes the variances too."),
                },
            ),
        ),
        hints=[
            r"You need only the trace and the determinant of $\Sigma_0^{-1}S$.",
            "The multiplier is $(1 - D)(n - 1)$, with $p = <<p>>$.",
        ],
        solution=r"""
            $\Sigma_0^{-1}S = <<M>>$ has trace $<<np.trace(M):.3f>>$ and determinant
            $<<np.linalg.det(M):.3f>>$, so
            $$K = <<np.trace(M):.3f>> - \ln <<np.linalg.det(M):.3f>> - <<p>> = <<K:.3f>>.$$
            The multiplier is $n - 1 - <<less:.3f>> = <<k:.3f>>$, which gives $<<k * K:.2f>>$. The
            hypothesis fixes every entry on and above the diagonal, so there are $<<df>>$ degrees of
            freedom, and the p-value is $<<pvalue:.2g>>$.
        """,
        values=locals(),
    )


def model(g):
    M, p = np.linalg.solve(g.Sigma0, g.S), len(g.S)
    K = np.trace(M) - np.log(np.linalg.det(M)) - p
    pivot = (g.n - 1 - (2 * p + 1 - 2 / (p + 1)) / 6) * K
    df = p * (p + 1) // 2
    return dict(K=K, pivot=pivot, df=df)
