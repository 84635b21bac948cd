r"""Two models for three examinations

One examiner says that the three marks of a student are independent. Give `bartlett`, the corrected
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
    marks = d.rows(datasets.load("exam_marks")[["algebra", "analysis", "statistics"]], 70)
    n, S = len(marks), marks.cov().to_numpy()
    C, steps = linalg.helmert(3), np.diff(np.eye(3), axis=0)
    U, pivot = _mauchly(C @ S @ C.T, n)
    bartlett = -(n - 17 / 6) * np.log(np.linalg.det(marks.corr()))
    W = C @ S @ C.T
    return Problem(
        given=dict(marks=marks),
        answer=ask.Parts(
            bartlett=ask.Number(
                bartlett,
                decimals=2,
                mistakes={
                    "multiplier n": (bartlett * n / (n - 17 / 6), "Use the corrected form."),
                    "multiplier n - 1": (
                        bartlett * (n - 1) / (n - 17 / 6),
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
                2,
                mistakes={
                    "three variables": (5, "How many contrasts are there?"),
                    "scale not free": (3, "The common variance is free, which saves one."),
                },
            ),
        ),
        hints=[
            "Under the second model, which combinations of the marks are spherical?",
            "`scipy.linalg.helmert(3)` has orthonormal contrasts in its rows.",
        ],
        solution=r"""
            With $n = <<n>>$ and
            $$R = <<marks.corr().round(3)>>,$$
            we have $\lvert R\rvert = <<np.linalg.det(marks.corr()):.4f>>$. The multiplier is
            $n - 1 - (2p + 5)/6 = <<n - 17 / 6:.3f>>$, so Bartlett's statistic is
            $-<<n - 17 / 6:.3f>>\ln\lvert R\rvert = <<bartlett:.2f>>$ on 3 degrees of freedom, and
            the marks are far from independent.

            Take the orthonormal contrasts $(1, -1, 0)/\sqrt2$ and $(1, 1, -2)/\sqrt6$ as the rows
            of $C$. Then
            $$CSC' = <<W.round(2)>>.$$
            Any other orthonormal pair gives the same determinant and trace, so
            $$U = \frac{<<np.linalg.det(W):.1f>>}{(<<np.trace(W):.2f>>/2)^2} = <<U:.3f>>.$$
            With two contrasts the multiplier is $n - 2$, which gives
            $-<<n - 2>>\ln U = <<pivot:.2f>>$ on $2 \cdot 3/2 - 1 = 2$ degrees of freedom and a
            p-value of $<<pvalue:.2g>>$. The standard deviations, $<<np.sqrt(S.diagonal())>>$, show
            where the second model is weakest: the statistics paper spreads the students much more
            than algebra does.
        """,
        values=locals() | dict(pvalue=stats.chi2.sf(pivot, 2)),
    )


def model(g):
    marks = g.marks

    # Your answer
    bartlett = mv.independence(marks).pivot
    test = mv.sphericity(marks.to_numpy() @ linalg.helmert(3).T)
    U, freedom = test.statistic, test.df
    return dict(bartlett=bartlett, U=U, freedom=freedom)
