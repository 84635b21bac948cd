r"""Several analyses, one answer

The $m$ imputed tables give these `estimates` of a slope, with these standard `errors`. Find the
pooled standard error `se`, the `share` of its variance that is due to the gaps, and Rubin's
degrees of freedom `nu`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Combine imputations by Rubin's rules",
    level=1,
    minutes=10,
    section="Multiple imputation",
)
def pose(d: Draw) -> Problem:
    m = d.integers(5, 3, 9) if d.fresh else 5
    estimates = d.integers(np.resize([12, 15, 11, 14, 13], m), 9, 18)
    errors = d.integers(np.resize([2, 2, 3, 2, 3], m), 2, 4)
    W = np.mean(errors**2)
    B = estimates.var(ddof=1)
    between = (1 + 1 / m) * B
    T = W + between
    share = between / T
    return Problem(
        given=dict(estimates=estimates, errors=errors),
        answer=ask.Parts(
            se=ask.Number(
                np.sqrt(T),
                mistakes={
                    "within only": (
                        np.sqrt(W),
                        "The disagreement between the tables is uncertainty too.",
                    ),
                    "no 1/m": (np.sqrt(W + B), "The number of imputations is finite."),
                    "errors averaged": (
                        np.sqrt(errors.mean() ** 2 + between),
                        "Average the variances, and not their roots.",
                    ),
                    "between over m": (
                        np.sqrt(W + B / m),
                        "$B/m$ is only the simulation error. The gaps' own uncertainty, $B$, "
                        "stays however many tables you make.",
                    ),
                    "divisor m": (
                        np.sqrt(W + between * (m - 1) / m),
                        "The variance between the estimates has the divisor $m - 1$.",
                    ),
                    "errors not squared": (
                        np.sqrt(errors.mean() + between),
                        "Square the standard errors before you average them.",
                    ),
                    "within over m": (
                        np.sqrt(W / len(errors) + between),
                        "The tables share their observed values, so more of them do not shrink "
                        "the error within one.",
                    ),
                },
            ),
            share=ask.Number(
                share,
                follows=lambda se: between / se**2,
                mistakes={
                    "no 1/m": (B / T, "The gaps account for the term $B/m$ too."),
                    "over within": (
                        between / W,
                        "This is the relative rise in variance. A share is of the total.",
                    ),
                },
            ),
            nu=ask.Number(
                (m - 1) / share**2,
                decimals=1,
                follows=lambda share: (m - 1) / share**2,
                mistakes={
                    "m - 1": (
                        m - 1,
                        "Those are the degrees of freedom of $B$ alone, which is only part of "
                        "the variance.",
                    ),
                    "not squared": ((m - 1) / share, "The share enters as its square."),
                },
            ),
        ),
        hints=[
            (
                "$W$ is the mean of the squared errors, and $B$ the sample variance of "
                "the estimates."
            ),
            "Then $T = W + (1 + 1/m)B$.",
        ],
        solution=r"""
            $W = <<W>>$ and $B = <<B>>$, so $T = W + (1 + 1/<<m>>)B = <<T>>$ and the standard
            error is $<<np.sqrt(T):.3f>>$.
            The share is $(1 + 1/<<m>>)B/T = <<share:.3f>>$, and there are
            $<<m - 1>>/\gamma^2 = <<(m - 1) / share**2:.1f>>$ degrees of freedom.
        """,
        values=locals(),
    )


def model(g):
    m = len(g.estimates)
    between = (1 + 1 / m) * np.var(g.estimates, ddof=1)
    se = np.sqrt(np.mean(g.errors**2) + between)
    share = between / se**2
    nu = (m - 1) / share**2
    return dict(se=se, share=share, nu=nu)
