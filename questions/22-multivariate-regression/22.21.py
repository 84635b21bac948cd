r"""One predictor more

A regression of $m$ responses has an intercept and $p$ predictors, in $n$ rows. Its residual matrix
has the determinant `full`, and `reduced` without the last predictor. Find `wilks` and the exact
`F` for that predictor.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test predictors and contrasts of slopes",
    level=1,
    minutes=8,
    section="Testing predictors",
)
def pose(d: Draw) -> Problem:
    n, p, m, full = (
        d.integers(30, 20, 60),
        d.integers(4, 2, 6),
        d.integers(3, 2, 4),
        d.integers(800, 300, 900),
    )
    reduced = full + d.integers(300, 80, 500)
    wilks, df = full / reduced, n - p - m
    F = (1 / wilks - 1) * df / m
    return Problem(
        given=dict(n=n, p=p, m=m, full=full, reduced=reduced),
        answer=ask.Parts(
            wilks=ask.Number(
                wilks,
                mistakes={
                    "upside down": (
                        1 / wilks,
                        r"The larger model leaves less error, and $\Lambda$ cannot exceed 1.",
                    )
                },
            ),
            F=ask.Number(
                F,
                decimals=2,
                follows=lambda wilks: (1 / wilks - 1) * df / m,
                mistakes={
                    "one response": (
                        F * (n - p - 1) / df,
                        "Each further response costs a degree of freedom.",
                    ),
                    "univariate": (
                        (1 / wilks - 1) * (n - p - 1),
                        "This is the $F$ for one response. Here the predictor has $m$ slopes to "
                        "test.",
                    ),
                    "root": (
                        (wilks**-0.5 - 1) * df / m,
                        r"The root of $\Lambda$ belongs to the test of two predictors.",
                    ),
                    "not over Wilks": (
                        (1 - wilks) * df / m,
                        "$F$ compares the explained part with what is left, so divide by "
                        r"$\Lambda$.",
                    ),
                    "T2": (
                        (1 / wilks - 1) * df,
                        "Divide by the numerator's degrees of freedom too.",
                    ),
                    "df exchanged": (
                        (1 / wilks - 1) * m / df,
                        "Each part is divided by its own degrees of freedom, so the error's come "
                        "on top.",
                    ),
                },
            ),
        ),
        hints=[
            r"With one predictor tested, $\Lambda$ is a function of a $T^2$.",
            ("The errors have $n - p - 1$ degrees of freedom, and $F$ has $m - 1$ fewer."),
        ],
        solution=r"""
            $\Lambda = <<full>>/<<reduced>> = <<wilks:.3f>>$. It is
            $\Lambda(<<m>>, <<n - p - 1>>, 1)$, so
            $F = \frac{1 - \Lambda}\Lambda\cdot\frac{<<df>>}{<<m>>} = <<F:.2f>>$, on $<<m>>$ and
            $<<df>>$ degrees of freedom.
        """,
        values=locals(),
    )


def model(g):
    wilks, error_df = g.full / g.reduced, g.n - g.p - 1
    T2 = error_df * (g.reduced - g.full) / g.full
    F = T2 * (error_df - g.m + 1) / (error_df * g.m)
    return dict(wilks=wilks, F=F)
