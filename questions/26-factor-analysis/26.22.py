r"""How many factors can be tested?

For $p$ variables and $k$ factors, find the degrees of freedom `df` of the test of fit. Then find
`most`, the largest number of factors that leaves at least one.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit a factor model and judge its fit",
    level=1,
    minutes=6,
    section="Does it fit?",
)
def pose(d: Draw) -> Problem:
    p, k = d.integers(9, 9, 30), d.integers(2, 2, 4)
    free = [((p - j) ** 2 - p - j) // 2 for j in range(p)]
    most = sum(x > 0 for x in free) - 1
    return Problem(
        given=dict(p=p, k=k),
        answer=ask.Parts(
            df=ask.Number(
                free[k],
                mistakes={
                    "rotation": (
                        free[k] - k * (k - 1) // 2,
                        "A rotation changes nothing, so some loadings are not free.",
                    ),
                    "no uniquenesses": (free[k] + p, "The uniquenesses are parameters too."),
                    "parameters": (
                        p * (p + 1) // 2 - free[k],
                        "This counts the model's parameters. Subtract them from those of a free "
                        r"$\Sigma$.",
                    ),
                    "no diagonal": (
                        free[k] - p,
                        r"If you count the uniquenesses, count the diagonal of $\Sigma$ too.",
                    ),
                    "not halved": (
                        2 * free[k],
                        r"$\Sigma$ is symmetric, so count each covariance once.",
                    ),
                },
            ),
            most=ask.Number(
                most,
                mistakes={
                    "one too many": (
                        most + 1,
                        "Work out the degrees of freedom for this many factors: at least one "
                        "must be left.",
                    ),
                    "all but one": (
                        p - 1,
                        "Each factor brings almost $p$ loadings, so the degrees of freedom run "
                        "out much sooner.",
                    ),
                },
            ),
        ),
        hints=[
            r"Count the entries of $\Sigma$, and subtract the free parameters.",
            "A rotation has $k(k - 1)/2$ angles.",
        ],
        solution=r"""
            The count is
            $[(p - k)^2 - (p + k)]/2 = (<<(p - k) ** 2>> - <<p + k>>)/2 = <<free[k]>>$. With
            $<<most>>$ factors it is $<<free[most]>>$, and with one more $<<free[most + 1]>>$.
        """,
        values=locals(),
    )


def model(g):
    counts = [g.p * (g.p + 1) // 2 - (g.p * j + g.p - j * (j - 1) // 2) for j in range(g.p)]
    df, most = counts[g.k], max(j for j, count in enumerate(counts) if count > 0)
    return dict(df=df, most=most)
