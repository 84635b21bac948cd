r"""Roundness from the eigenvalues

A covariance matrix of three variables, from $n$ normal rows, has these eigenvalues `l`. Find $U$,
the ratio of their product to the cube of their mean, and the uncorrected statistic `chi2`
$= -2\ln\lambda$ for sphericity.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test a hypothesis about a covariance matrix",
    level=1,
    minutes=8,
    section="Is the cloud round?",
)
def pose(d: Draw) -> Problem:
    n = d.integers(30, 20, 80)
    l = np.array([d.uniform(6.0, 5.0, 12.0), d.uniform(3.0, 2.5, 4.5), d.uniform(1.5, 0.6, 2.0)])
    U = l.prod() / l.mean() ** 3
    return Problem(
        given=dict(n=n, l=l),
        answer=ask.Parts(
            U=ask.Number(
                U,
                decimals=4,
                mistakes={
                    "sum": (U / 27, "Use their mean, not their sum."),
                    "ratio of means": (
                        U ** (1 / 3),
                        "This is the ratio of the geometric mean to the mean. $U$ is its cube.",
                    ),
                    "not cubed": (l.prod() / l.mean(), "Cube the mean, so that the units cancel."),
                },
            ),
            chi2=ask.Number(
                -n * np.log(U),
                decimals=1,
                follows=lambda U: -n * np.log(U),
                mistakes={
                    "base ten": (
                        -n * np.log10(U),
                        "You took logarithms to base 10. Use natural ones.",
                    ),
                    "np": (
                        -3 * n * np.log(U),
                        "The factor $np$ goes with the ratio of the two means. $U$ is already "
                        "its cube.",
                    ),
                    "corrected": (
                        -(n - 1 - 23 / 18) * np.log(U),
                        "This has the correction. Give the statistic without it.",
                    ),
                    "U as lambda": (
                        -2 * np.log(U),
                        r"$\lambda$ is a power of $U$ that depends on $n$.",
                    ),
                },
            ),
        ),
        hints=["The determinant is the product of the eigenvalues.", r"$\lambda = U^{n/2}$."],
        solution=r"""
            The product is $<<l.prod()>>$ and the mean $<<l.mean()>>$, so $U = <<U:.4f>>$ and
            $-n\ln U = <<-n * np.log(U):.1f>>$, on $6 - 1 = 5$ degrees of freedom.
        """,
        values=locals(),
    )


def model(g):
    U = (stats.gmean(g.l) / np.mean(g.l)) ** 3
    chi2 = -2 * np.log(U ** (g.n / 2))
    return dict(U=U, chi2=chi2)
