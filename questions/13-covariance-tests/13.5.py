r"""Two models for examination marks

One examiner says that the marks of a student are independent. Give `bartlett`, the corrected
$\chi^2$ value for that claim. Another says that each mark is the paper's mean, plus the student's
ability, plus an independent error with the same variance on every paper. Test what this implies for
the contrasts: give Mauchly's `U`, and its degrees of `freedom`.
"""

import numpy as np
from scipy import linalg, stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


def _mauchly(S: np.ndarray, n: int) -> tuple[float, float]:
    p = len(S)
    U = np.linalg.det(S) / (np.trace(S) / p) ** p
    return U, -(n - 1 - (2 * p**2 + p + 2) / (6 * p)) * np.log(U)


@question(
    points=3,
    skill="Test a hypothesis about a covariance matrix",
    level=2,
    minutes=12,
    section="Are the variables independent?",
)
def pose(d: Draw) -> Problem:
    p = d.integers(3, 3, 5) if d.fresh else 3
    marks = d.rows(datasets.load("exam_marks").iloc[:, -p:], 70)
    n, S = len(marks), marks.cov().to_numpy()
    C, steps = linalg.helmert(p), np.diff(np.eye(p), axis=0)
    U, pivot = _mauchly(C @ S @ C.T, n)
    k, pairs = n - 1 - (2 * p + 5) / 6, p * (p - 1) // 2
    bartlett = -k * np.log(np.linalg.det(marks.corr()))
    W = C @ S @ C.T
    return Problem(
        given=dict(marks=marks),
        answer=ask.Parts(
            bartlett=ask.Number(
                bartlett,
                decimals=2,
                mistakes={
                    "multiplier n": (
                        bartlett * n / k,
                        r"This is $-n\ln\lvert R\rvert$. Use Bartlett's corrected multiplier.",
                    ),
                    "multiplier n - 1": (
                        bartlett * (n - 1) / k,
                        "The correction takes more than 1 off $n$.",
                    ),
                    "sphericity": (
                        _mauchly(S, n)[1],
                        "This also asks for equal variances. Independence uses $R$.",
                    ),
                },
            ),
            U=ask.Number(
                U,
                mistakes={
                    "raw marks": (_mauchly(S, n)[0], "Remove each student's level first."),
                    "differences": (
                        _mauchly(steps @ S @ steps.T, n)[0],
                        "Successive differences are not orthonormal.",
                    ),
                    "statistic": (pivot, r"This is the $\chi^2$ value. Give $U$ itself."),
                },
            ),
            freedom=ask.Number(
                pairs - 1,
                mistakes={
                    "all variables": (pairs + p - 1, "How many contrasts are there?"),
                    "scale not free": (pairs, "The common variance is free, which saves one."),
                },
            ),
        ),
        hints=[
            "Under the second model, which combinations of the marks are spherical?",
            "`scipy.linalg.helmert(<<p>>)` has orthonormal contrasts in its rows.",
        ],
        solution=r"""
            With $n = <<n>>$ and
            $$R = <<marks.corr().round(3)>>,$$
            we have $\lvert R\rvert = <<np.linalg.det(marks.corr()):.4f>>$. The multiplier is
            $n - 1 - (2p + 5)/6 = <<k:.3f>>$, so Bartlett's statistic is
            $-<<k:.3f>>\ln\lvert R\rvert = <<bartlett:.2f>>$ on $<<pairs>>$ degrees of freedom, and
            the marks are far from independent.

            Take $<<p - 1>>$ orthonormal contrasts as the rows of $$C = <<C.round(3)>>.$$ Then
            $$CSC' = <<W.round(2)>>.$$
            Any other orthonormal contrasts give the same determinant and trace, so
            $$U = \frac{<<np.linalg.det(W):.1f>>}{(<<np.trace(W):.2f>>/<<p - 1>>)^<<p - 1>>}
            = <<U:.3f>>.$$
            The corrected statistic is $-<<-pivot / np.log(U):.3f>>\ln U = <<pivot:.2f>>$, on
            $<<p - 1>> \cdot <<p>>/2 - 1 = <<pairs - 1>>$ degrees of freedom, with a
            p-value of $<<pvalue:.2g>>$. The standard deviations, $<<np.sqrt(S.diagonal())>>$, show
            where the second model is weakest: the statistics paper spreads the students much more
            than algebra does.
        """,
        values=locals() | dict(pvalue=stats.chi2.sf(pivot, pairs - 1)),
    )


def model(g):
    marks = g.marks

    # Your answer
    bartlett = mv.independence(marks).pivot
    test = mv.sphericity(marks.to_numpy() @ linalg.helmert(marks.shape[1]).T)
    U, freedom = test.statistic, test.df
    return dict(bartlett=bartlett, U=U, freedom=freedom)
