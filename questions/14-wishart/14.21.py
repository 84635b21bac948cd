r"""How much too small?

For $n$ normal rows of $p$ variables, find the `ratio` $E\lvert S\rvert/\lvert\Sigma\rvert$. Then
give the `unbiased` estimate of $\lvert\Sigma\rvert$ from a sample with $\lvert S\rvert$ = `det`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Allow for the sampling error of determinants and eigenvalues",
    level=1,
    minutes=6,
    section="The generalized variance",
)
def pose(d: Draw) -> Problem:
    n, p, det = d.integers(11, 9, 30), d.integers(3, 3, 5), d.integers(40, 10, 99)
    terms = (n - np.arange(1, p + 1)) / (n - 1)
    ratio = terms.prod()
    return Problem(
        given=dict(n=n, p=p, det=det),
        answer=ask.Parts(
            ratio=ask.Number(
                ratio,
                mistakes={
                    "one too few": (
                        np.prod(terms - 1 / (n - 1)),
                        "The first factor has $n - 1$ degrees of freedom.",
                    ),
                    "unbiased": (1, "$S$ is unbiased, but its determinant is not linear in it."),
                    "divisor n": (ratio * ((n - 1) / n) ** p, "$S$ has divisor $n - 1$."),
                    "divided once": (
                        ratio * (n - 1) ** (p - 1),
                        "The divisor enters a determinant $p$ times.",
                    ),
                },
            ),
            unbiased=ask.Number(
                det / ratio,
                decimals=1,
                follows=lambda ratio: det / ratio,
                mistakes={
                    "multiplied": (det * ratio, "The estimate is too small already."),
                    "as it stands": (
                        det,
                        r"$\lvert S\rvert$ is too small on average. Correct it by the ratio.",
                    ),
                    "divisor": (
                        det * (n / (n - 1)) ** p,
                        "Changing the divisor is not enough. Correct it by the ratio.",
                    ),
                },
            ),
        ),
        hints=[
            (
                r"$\lvert V\rvert/\lvert\Sigma\rvert$ is a product of independent "
                r"$\chi^2$ variables."
            ),
            "Their degrees of freedom fall by one each.",
        ],
        solution=r"""
            The factors $(n - j)/(n - 1)$ are $<<terms>>$, with product $<<ratio:.3f>>$. The
            unbiased estimate is $<<det>>/<<ratio:.3f>> = <<det / ratio:.1f>>$.
        """,
        values=locals(),
    )


def model(g):
    ratio = np.prod([stats.chi2.mean(g.n - j) for j in range(1, g.p + 1)]) / (g.n - 1) ** g.p
    unbiased = g.det / ratio
    return dict(ratio=ratio, unbiased=unbiased)
