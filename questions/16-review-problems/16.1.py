"""Describing a sample

`heads` holds Frets' measurements of two brothers in each family. With divisor $n-1$, find the
`variance` of `length1` minus `length2`, and the `largest` squared Mahalanobis distance of a family
from the mean, on all four variables. In a normal sample of this size, what is the exact probability
(`beta`) that the first row's squared distance exceeds that value?
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Summarise a sample and know its sampling laws",
    level=1,
    minutes=12,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    heads = d.rows(datasets.load("frets"), d.integers(20, 12, 23) if d.fresh else 20)
    a = np.array([1, 0, -1, 0])
    S, D = heads.cov().to_numpy(), (heads - heads.mean()).to_numpy()
    d2 = np.sum(D * np.linalg.solve(S, D.T).T, axis=1)
    n, variance = len(heads), a @ S @ a
    beta = stats.beta.sf(n * d2.max() / (n - 1) ** 2, 2, (n - 5) / 2)
    return Problem(
        given=dict(heads=heads),
        answer=ask.Parts(
            variance=ask.Number(
                variance,
                decimals=2,
                mistakes={
                    "no covariance": (S[0, 0] + S[2, 2], "Brothers are correlated."),
                    "divisor n": (variance * (n - 1) / n, "This is the divisor-$n$ version."),
                    "sum": (S[0, 0] + S[2, 2] + 2 * S[0, 2], "This is the variance of the sum."),
                    "one covariance": (variance + S[0, 2], "The covariance enters twice."),
                    "variances subtracted": (
                        S[0, 0] - S[2, 2],
                        "Variances do not subtract. Work out $a'Sa$ for the right weights $a$.",
                    ),
                    "other columns": (
                        S[0, 0] + S[1, 1] - 2 * S[0, 1],
                        "This is for `length1` minus `breadth1`. Check the order of the columns.",
                    ),
                },
            ),
            largest=ask.Number(
                d2.max(),
                decimals=2,
                mistakes={
                    "root": (np.sqrt(d2.max()), "Give its square."),
                    "Euclidean": (
                        np.sum(D**2, axis=1).max(),
                        "This is a squared Euclidean distance. Put $S^{-1}$ in the middle.",
                    ),
                    "variances only": (
                        np.sum(D**2 / S.diagonal(), axis=1).max(),
                        "This scales each variable, but ignores the correlations. Use the whole "
                        "of $S$.",
                    ),
                    "not inverted": (
                        np.sum(D @ S * D, axis=1).max(),
                        "You used $S$ in place of $S^{-1}$.",
                    ),
                    "divisor n": (
                        d2.max() * n / (n - 1),
                        "Your covariance matrix has the divisor $n$.",
                    ),
                },
            ),
            beta=ask.Tail(
                stats.beta(2, (n - 5) / 2),
                n * d2.max() / (n - 1) ** 2,
                follows=lambda largest: stats.beta.sf(n * largest / (n - 1) ** 2, 2, (n - 5) / 2),
                mistakes={
                    "chi-squared": (
                        stats.chi2.sf(d2.max(), 4),
                        r"$\chi^2$ is the law with $\mu$ and $\Sigma$ known. Here both come from "
                        "the same small sample.",
                    ),
                    "F law": (
                        stats.f.sf(d2.max() * (n - 4) / (4 * (n - 1)), 4, n - 4),
                        r"An $F$ law needs a row that is independent of $\bar x$ and $S$. This "
                        "row helped to make them.",
                    ),
                    "scale": (
                        stats.beta.sf(d2.max() / (n - 1), 2, (n - 5) / 2),
                        "The beta variable is $d^2$ over the largest value that it can take, "
                        "which is a little under $n - 1$.",
                    ),
                    "not halved": (
                        stats.beta.sf(n * d2.max() / (n - 1) ** 2, 4, n - 5),
                        "The parameters of the beta law are halves of degrees of freedom.",
                    ),
                    "largest of all": (
                        1 - (1 - beta) ** n,
                        "This is about the largest of all the rows. The question is about the "
                        "first row alone.",
                    ),
                },
            ),
        ),
        hints=["A difference is a linear combination.", "Lesson 07: a multiple of $d^2$ is beta."],
        solution=r"""
            With $a = (1, 0, -1, 0)'$, $a'Sa = <<S[0, 0]:.3f>> + <<S[2, 2]:.3f>> - 2 \cdot
            <<S[0, 2]:.3f>> = <<variance:.2f>>$. The largest squared distance is $<<d2.max():.2f>>$,
            for the family whose deviation from the mean is $<<D[d2.argmax()]:.2f>>$. For one row of
            a normal sample $nd^2/(n-1)^2$ is $\mathrm{Beta}(p/2, (n-p-1)/2)$. Here that is
            $\mathrm{Beta}(2, <<(n - 5) / 2>>)$, whose tail beyond
            $<<n * d2.max() / (n - 1) ** 2:.4f>>$ is $<<beta:.3f>>$. We took the largest of $<<n>>$
            rows, so multiply by $<<n>>$ before being surprised.
        """,
        values=locals(),
    )


def model(g):
    heads = g.heads

    # Your answer
    variance = (heads["length1"] - heads["length2"]).var()
    largest = mv.mahalanobis_sq(heads).max()
    rows = len(heads)
    beta = stats.beta.sf(rows * largest / (rows - 1) ** 2, 4 / 2, (rows - 4 - 1) / 2)
    return dict(variance=variance, largest=largest, beta=beta)
