r"""Find the slip

A dose has these `slopes` on two responses in the same unit, measured on the same patients. Its
diagonal entry of $(Z'Z)^{-1}$ is $c$, and $S$ estimates $\Sigma$. An analyst writes: "I ran two
regressions. The standard error of the difference of the slopes is $\sqrt{c\,s_{11} + c\,s_{22}}$,
so they do not differ significantly." Give the right standard error `se`, and the `slip`:
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test predictors and contrasts of slopes",
    level=2,
    minutes=8,
    section="The law of the estimates",
    options={
        "a": "Separate regressions give biased slopes.",
        "b": "The two slopes are not independent.",
        "c": "The two standard errors should simply have been added.",
    },
)
def pose(d: Draw) -> Problem:
    S = np.array(
        [[d.integers(9, 9, 11, wide=(9, 14)), 8], [8, d.integers(10, 9, 11, wide=(9, 13))]]
    )
    c = d.uniform(0.02, 0.01, 0.03, decimals=2, wide=(0.01, 0.06))
    se, naive = np.sqrt(c * (S.trace() - 16)), np.sqrt(c * S.trace())
    # The analyst's t ratio is near 1.5, and the right one is above 2.5.
    b = np.round(d.uniform(0.9, 0.7, 1.0) + np.array([1.5 * naive, 0]), 1)
    return Problem(
        given=dict(slopes=b, c=c, S=S),
        answer=ask.Parts(
            se=ask.Number(
                se,
                mistakes={
                    "independent": (naive, "That repeats the analyst's calculation."),
                    "sum": (np.sqrt(c * S.sum()), "That is for the sum of the slopes."),
                    "one covariance": (
                        np.sqrt(c * (S.trace() - 8)),
                        "The covariance enters twice.",
                    ),
                    "no c": (se / np.sqrt(c), "This is the spread of one patient's difference."),
                    "c not rooted": (
                        se * np.sqrt(c),
                        "$c$ multiplies a variance, so it goes under the root.",
                    ),
                    "errors subtracted": (
                        abs(np.diff(np.sqrt(c * S.diagonal()))[0]),
                        "Standard errors do not subtract. Find the variance of the difference.",
                    ),
                },
            ),
            slip=ask.Choice(
                "b",
                {
                    "a": "Separate regressions give the same slopes as the joint fit.",
                    "c": "Variances add; standard errors do not.",
                },
            ),
        ),
        hints=[r"One row of $\hat B$ has covariance $c\,\Sigma$.", "A difference is some $a'b$."],
        solution=r"""
            With $a = (1, -1)'$ the variance is $c\,a'Sa = c(s_{11} + s_{22} - 2s_{12}) = <<c>>
            \cdot <<S.trace() - 16>> = <<se**2>>$, so the standard error is $<<se:.3f>>$ and not
            $<<naive:.3f>>$. The slopes differ by $<<b[0] - b[1]>>$, so the $t$ value rises from
            $<<(b[0] - b[1]) / naive:.2f>>$ to $<<(b[0] - b[1]) / se:.2f>>$. Both slopes come from
            the same rows, and their shared error cancels in the difference. Regressing $y_1 - y_2$
            on the predictors gives the same answer.
        """,
        values=locals(),
    )


def model(g):
    a = np.array([1, -1])
    se = np.sqrt(g.c * a @ g.S @ a)
    slip = "b"
    return dict(se=se, slip=slip)
