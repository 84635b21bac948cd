"""The cork data

Find the mean vector, both covariance matrices ($S_n$ with divisor $n$, and $S$ with divisor $n-1$)
and the correlation matrix of the cork data. With an ID you get your own sample of the 28 trees. Try
it with NumPy alone.
"""

import numpy as np

from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Compute means, covariances and correlations",
    level=1,
    minutes=10,
    section="Exercise 1",
)
def pose(d: Draw) -> Problem:
    cork = d.rows(datasets.load("cork"), d.integers(24, 14, 26) if d.fresh else 24)
    n = len(cork)
    mixed = cork.cov() / np.outer(cork.std(ddof=0), cork.std(ddof=0))
    divisor_n = {"divisor n": (cork.cov(ddof=0), "This is the divisor-$n$ version.")}
    unbiased = {"divisor n - 1": (cork.cov(), "This is the version with divisor $n - 1$.")}
    raw = cork.T @ cork
    return Problem(
        given=dict(cork=cork),
        answer=ask.Parts(
            mean=ask.Number(
                cork.mean(),
                decimals=2,
                mistakes={"median": (cork.median(), "These are the medians.")},
            ),
            S_n=ask.Number(
                cork.cov(ddof=0),
                decimals=2,
                mistakes={
                    **unbiased,
                    "not centred": (raw / n, "Subtract each column's mean first."),
                },
            ),
            S=ask.Number(
                cork.cov(),
                decimals=2,
                follows=lambda S_n: S_n * n / (n - 1),
                mistakes={
                    **divisor_n,
                    "not centred": (raw / (n - 1), "Subtract each column's mean first."),
                },
            ),
            R=ask.Number(
                cork.corr(),
                follows=lambda S: S / np.sqrt(np.outer(np.diag(S), np.diag(S))),
                mistakes={
                    "mixed divisors": (
                        mixed,
                        "Your diagonal is not 1: the covariances and the standard deviations have "
                        "different divisors. `np.std` divides by $n$.",
                    ),
                    "no root": (
                        cork.cov() / np.outer(cork.var(), cork.var()),
                        "Divide by standard deviations, not variances.",
                    ),
                    "one side": (cork.cov() / cork.var(), "Divide $s_{jk}$ by $s_j$ and by $s_k$."),
                },
            ),
        ),
        hints=[
            "`X - X.mean(axis=0)` is the matrix of deviations, $HX$.",
            "Form $V$ once, and divide it in two ways.",
            "`np.outer(s, s)` holds every product $s_j s_k$.",
        ],
        solution=r"""
            With $n = <<n>>$ trees, $\bar x = X'\mathbf{1}/n = <<cork.mean().round(2)>>$. The
            centred columns have the sums of squares and products
            $$V = (HX)'(HX) = <<(n * cork.cov(ddof=0)).round(1)>>.$$
            Dividing by $n$ and by $n - 1$ gives
            $$S_n = <<cork.cov(ddof=0).round(2)>>,$$
            $$S = <<cork.cov().round(2)>>.$$
            Either one, divided entry by entry by the $s_j s_k$ from its own diagonal, gives
            $$R = <<cork.corr().round(3)>>.$$
            All the correlations are large and positive: a tree that is thick on one side is thick
            on the others.
        """,
        values=locals(),
    )


def model(g):
    X = g.cork.to_numpy(dtype=float)

    # Your answer
    mean = X.mean(axis=0)
    products = (X - mean).T @ (X - mean)
    S_n, S = products / len(X), products / (len(X) - 1)
    s = np.sqrt(np.diag(S))
    R = S / np.outer(s, s)
    return dict(mean=mean, S_n=S_n, S=S, R=R)
