r"""How long a questionnaire?

Each of $p$ standardised items has the same communality $h_i^2 = c$, and so loading $\sqrt c$, on
one factor. Give the `error` variance of the regression score as a string in `p` and `c`, such as
`"1 + p*c"`. For the given $c$, what is the least number of `items` that brings it down to 0.05 or
below?
"""

import numpy as np
import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Derive what a factor model implies",
    level=2,
    minutes=15,
    section="Factor scores",
)
def pose(d: Draw) -> Problem:
    p, c = sp.Symbol("p", integer=True, positive=True), sp.Symbol("c")
    error = (1 - c) / (1 - c + p * c)
    share = d.choice(0.3, [0.15, 0.22, 0.3, 0.35, 0.4])
    if d.fresh:  # not where the bound is a whole number
        share = d.choice(0.3, [k / 100 for k in range(11, 60) if 1900 % k])
    bound = 19 * (1 - share) / share
    return Problem(
        given=dict(c=share),
        answer=ask.Parts(
            error=ask.Symbolic(
                error,
                mistakes={
                    "Bartlett": ((1 - c) / (p * c), "This is for Bartlett's score."),
                    "reliability": (1 - error, "This is the variance of the score."),
                    "mean of the noise": (
                        (1 - c) / p,
                        "This is the noise in the items' mean. The score also has to undo the "
                        "loading, and it shrinks.",
                    ),
                    "no uniqueness": (
                        1 / (1 + p * c),
                        "Each item's information is its squared loading over its uniqueness.",
                    ),
                },
            ),
            items=ask.Number(
                np.ceil(bound),
                follows=lambda error: np.ceil(
                    float(ask.formula("1/f - 20", f=error).at(c=share).root("p", near=bound)) - 1e-6
                ),
                decimals=0,
                mistakes={
                    "rounded down": (
                        np.ceil(bound) - 1,
                        "With so few the error is still above 0.05.",
                    ),
                    "Bartlett": (
                        np.ceil(20 * (1 - share) / share),
                        "This is for Bartlett's score.",
                    ),
                    "no uniqueness": (
                        np.ceil(19 / share),
                        "Each item's information is its squared loading over its uniqueness.",
                    ),
                },
            ),
        ),
        hints=[r"With one factor $J = L'\Psi^{-1}L$ is a number.", "Solve for $p$, and round up."],
        solution=r"""
            Each item adds $c/(1 - c)$ to $J$, so the error variance is $1/(1 + J) = <<error>>$.
            It is at most 0.05 when $J \ge 19$, that is, $p \ge 19(1 - c)/c = <<bound:.2f>>$. So
            $<<int(np.ceil(bound))>>$ items are needed. The number of people does not enter.
        """,
        values=locals(),
    )


def model(g):
    error = "1 / (1 + p*c/(1 - c))"
    items = np.ceil(19 * (1 - g.c) / g.c)
    return dict(error=error, items=items)
