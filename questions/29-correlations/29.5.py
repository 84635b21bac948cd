r"""An impressive fit

A report predicts a normal response from $q$ variables in $n$ rows, and boasts of its `R2`. Find
the `expected` value of $R^2$ if the predictors are useless, the statistic `F`, and its `pvalue`.
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test partial and multiple correlations",
    level=2,
    minutes=8,
    section="Multiple correlation",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(21, 18, 32))
    q = int(d.integers(8, 5, 11))
    R2 = round(q / (n - 1) + d.uniform(0.15, 0.08, 0.25, decimals=2), 2)
    F = R2 / q / ((1 - R2) / (n - q - 1))
    pvalue = stats.f.sf(F, q, n - q - 1)
    return Problem(
        given=dict(n=n, q=q, R2=R2),
        answer=ask.Parts(
            expected=ask.Number(
                q / (n - 1),
                mistakes={
                    "not centred": (q / n, "Centring uses up one dimension."),
                    "population": (
                        0,
                        "That is the population's value. In a sample, even useless predictors "
                        "fit a little.",
                    ),
                    "adjusted": (
                        1 - (1 - R2) * (n - 1) / (n - q - 1),
                        "This is the report's adjusted $R^2$. The mean under the hypothesis "
                        "depends on $n$ and $q$ alone.",
                    ),
                    "over the error df": (
                        q / (n - q - 1),
                        "$R^2$ is a share of the total, so divide by the total degrees of freedom.",
                    ),
                },
            ),
            F=ask.Number(
                F,
                decimals=2,
                mistakes={
                    "no degrees of freedom": (
                        R2 / (1 - R2),
                        "Divide each part by its degrees of freedom.",
                    ),
                    "squared again": (
                        R2**2 / (1 - R2**2) * (n - q - 1) / q,
                        "`R2` is squared already.",
                    ),
                    "no intercept": (
                        F * (n - q) / (n - q - 1),
                        "The mean costs a degree of freedom too.",
                    ),
                    "intercept among them": (
                        R2 / (1 - R2) * (n - q) / (q - 1),
                        "$q$ counts the predictors alone, without the intercept.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.f(q, n - q - 1),
                F,
                of="F",
                mistakes={
                    "chi-squared": (
                        stats.chi2.sf(n * R2, q),
                        r"$nR^2$ is $\chi^2$ only in large samples. Use the exact $F$ law.",
                    )
                },
            ),
        ),
        hints=[
            ("The centred response has $n - 1$ coordinates, and the predictors span $q$ of them."),
            ("Compare the explained share per dimension with the unexplained share per dimension."),
        ],
        solution=r"""
            Chance alone gives $q/(n - 1) = <<q / (n - 1):.3f>>$. Per dimension, $<<R2 / q>>$ is
            explained and $<<(1 - R2) / (n - q - 1)>>$ is not, so $F = <<F:.2f>>$ on $<<q>>$ and
            $<<n - q - 1>>$ degrees of freedom. The p-value is $<<pvalue:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    expected = g.q / (g.n - 1)
    F = (g.R2 / g.q) / ((1 - g.R2) / (g.n - g.q - 1))
    pvalue = stats.f.sf(F, g.q, g.n - g.q - 1)
    return dict(expected=expected, F=F, pvalue=pvalue)
