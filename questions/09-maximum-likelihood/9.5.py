r"""Are brothers alike?

Each row of `heads` holds the head length and breadth of a first son, and then those of his brother.
Give the maximised normal log-likelihood under two models: `free`, with any $\mu$ and $\Sigma$; and
`unrelated`, in which the first son's two measurements are independent of the second son's two.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Maximise the normal likelihood",
    level=2,
    minutes=10,
    section="The maximisation lemma",
)
def pose(d: Draw) -> Problem:
    heads = d.rows(datasets.load("frets"), 20)
    n, Sn = len(heads), heads.cov(ddof=0).to_numpy()
    apart = Sn * np.kron(np.eye(2), np.ones((2, 2)))
    free, split, unbiased, diagonal = (
        stats.multivariate_normal(heads.mean(), S).logpdf(heads).sum()
        for S in (Sn, apart, Sn * n / (n - 1), np.diag(np.diag(Sn)))
    )
    whole, blocks = np.log(np.linalg.det(Sn)), np.log(np.linalg.det([Sn[:2, :2], Sn[2:, 2:]]))
    maxima = -n / 2 * (2 * np.log(2 * np.pi) + blocks + 2)
    constant, trace, shift = 2 * n * np.log(2 * np.pi), 2 * n, 2 * n * np.log(1 - 1 / n)
    by_measure = Sn * np.kron(np.ones((2, 2)), np.eye(2))
    return Problem(
        given=dict(heads=heads),
        answer=ask.Parts(
            free=ask.Number(
                free,
                decimals=2,
                mistakes={
                    "divisor": (
                        unbiased,
                        "You put in $S$, with divisor $n - 1$. The MLE has divisor $n$.",
                    ),
                    "divisor in the determinant": (
                        free + shift,
                        "`cov` divides by $n - 1$, and the MLE by $n$.",
                    ),
                    "no constant": (free + constant, r"Keep the term in $2\pi$."),
                    "no trace": (free + trace, "The trace does not vanish at the maximum."),
                    "determinant alone": (
                        -n / 2 * whole,
                        r"Keep the term in $2\pi$, and the trace.",
                    ),
                },
            ),
            unrelated=ask.Number(
                split,
                decimals=2,
                mistakes={
                    "diagonal": (diagonal, "One son's length and breadth may be correlated."),
                    "divisor in the determinant": (
                        split + shift,
                        "`cov` divides by $n - 1$, and the MLE by $n$.",
                    ),
                    "determinant alone": (
                        -n / 2 * blocks.sum(),
                        r"Keep the term in $2\pi$, and the trace.",
                    ),
                    "other blocks": (
                        stats.multivariate_normal(heads.mean(), by_measure).logpdf(heads).sum(),
                        "This parts lengths from breadths. Part one son from the other.",
                    ),
                },
            ),
        ),
        hints=[
            r"The maximum needs only $n$, $p$ and $\ln\lvert S_n\rvert$.",
            "If brothers are independent, the likelihood is a product of two likelihoods.",
        ],
        solution=r"""
            With $n = <<n>>$ and $\ln\lvert S_n\rvert = <<whole:.4f>>$, the free maximum is
            $$-\frac n2[4\ln 2\pi + \ln\lvert S_n\rvert + 4] = <<free:.2f>>.$$
            With independent brothers, $\ell$ is a sum of two bivariate log-likelihoods with
            separate parameters. The two diagonal blocks of $S_n$ have log-determinants
            $<<blocks[0]:.4f>>$ and $<<blocks[1]:.4f>>$. The same formula, with 2 in place of 4,
            gives the maxima $<<maxima[0]:.2f>>$ and $<<maxima[1]:.2f>>$, or $<<split:.2f>>$ in all.
            Four covariances between brothers buy $<<free - split:.2f>>$. A freer model always gains
            something; lesson 12 will show that chance alone buys about half a unit for each
            parameter.
        """,
        values=locals(),
    )


def model(g):
    heads = g.heads

    # Your answer
    table = heads.to_numpy()
    parts = [table, table[:, :2], table[:, 2:]]
    laws = [mv.MultivariateNormal(X.mean(axis=0), np.cov(X.T, ddof=0)) for X in parts]
    free, first, second = (law.logpdf(X).sum() for law, X in zip(laws, parts))
    unrelated = first + second
    return dict(free=free, unrelated=unrelated)
