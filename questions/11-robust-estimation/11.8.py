r"""A covariance from two spreads

Two columns have robust standard deviations `s`. After each is divided by its own, their sum and
their difference have robust standard deviations `s_sum` and `s_difference`. Find the
Gnanadesikan-Kettenring `covariance` of the original columns. Is the resulting $2 \times 2$ matrix a
`possible` covariance matrix (`True` or `False`)?
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute robust estimates of centre and spread",
    level=1,
    minutes=7,
    section="One column at a time",
)
def pose(d: Draw) -> Problem:
    s = d.integers([2, 5], 2, 6)
    plus, minus = d.uniform(2.2, 2.1, 2.4, wide=(1.6, 2.5)), d.uniform(0.5, 0.3, 0.6)
    r = (plus**2 - minus**2) / 4
    possible = bool(abs(r) <= 1)
    story = "it exceeds 1, so the matrix has a negative eigenvalue"
    if possible:
        story = "it lies within ±1, so this matrix is possible, though nothing ensured that"
    return Problem(
        given=dict(s=s, s_sum=plus, s_difference=minus),
        answer=ask.Parts(
            covariance=ask.Number(
                r * s.prod(),
                mistakes={
                    "standardised": (r, "Go back to the original units."),
                    "not squared": ((plus - minus) / 4 * s.prod(), "The identity needs variances."),
                    "other identity": (
                        (plus**2 - minus**2) / (plus**2 + minus**2) * s.prod(),
                        "That version is forced into ±1. Here the difference is divided by 4.",
                    ),
                    "over 2": (
                        2 * r * s.prod(),
                        "The sum and the difference each hold twice the covariance.",
                    ),
                    "variances": (
                        r * s.prod() ** 2,
                        "Go back to the original units with the standard deviations.",
                    ),
                },
            ),
            possible=ask.Choice(
                possible,
                {not possible: "Which correlation does it imply?"},
                follows=lambda covariance: bool(abs(covariance) <= s.prod()),
            ),
        ),
        hints=[
            r"Expand $\operatorname{Var}(U + V)$ and $\operatorname{Var}(U - V)$.",
            "Lesson 04 says which matrices are covariance matrices.",
        ],
        solution=r"""
            The scaled columns have covariance $(<<plus>>^2 - <<minus>>^2)/4 = <<r:.4f>>$, and
            multiplying by both spreads gives $<<r * s.prod():.3f>>$. The first number is the
            implied correlation, and <<story>>.
            Ordinary variances of the sum and difference would add to 4; robust ones need not.
        """,
        values=locals(),
    )


def model(g):
    covariance = g.s.prod() * (g.s_sum**2 - g.s_difference**2) / 4
    possible = bool(abs(covariance) <= g.s.prod())
    return dict(covariance=covariance, possible=possible)
