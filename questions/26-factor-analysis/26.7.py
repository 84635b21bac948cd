r"""Find the slips

An imaginary report fits $k$ factors to $p$ variables. List the letters of its wrong sentences in
`slips`, and give the right degrees of freedom `df` for the test of fit.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit a factor model and judge its fit",
    level=2,
    minutes=8,
    section="Does it fit?",
    options={
        "a": (
            r"“The test has $p(p+1)/2 - pk - p$ degrees of freedom: the entries of $\Sigma$,"
            " less the loadings and the uniquenesses.”"
        ),
        "b": (
            "“We give the communalities once, since they are the same before and after rotation.”"
        ),
        "c": ("“We chose varimax because it is the rotation with the highest likelihood.”"),
        "d": (
            "“As with principal components, extracting one more would leave the first $k$ "
            "as they are.”"
        ),
    },
)
def pose(d: Draw) -> Problem:
    p, k = d.integers(9, 8, 14, wide=(8, 24)), d.integers(3, 2, 4)
    df, naive = ((p - k) ** 2 - p - k) // 2, p * (p + 1) // 2 - p * k - p
    return Problem(
        given=dict(p=p, k=k),
        answer=ask.Parts(
            slips=ask.Choice(
                ["a", "c", "d"], {"b": "A communality is the squared length of a row of $L$."}
            ),
            df=ask.Number(
                df,
                mistakes={
                    "rotation": (naive, "Do all the loadings count as parameters?"),
                    "no uniquenesses": (df + p, "The uniquenesses are parameters too."),
                    "parameters": (
                        p * (p + 1) // 2 - df,
                        "This counts the model's parameters. Subtract them from those of a free "
                        r"$\Sigma$.",
                    ),
                    "no diagonal": (
                        df - p,
                        r"If you count the uniquenesses, count the diagonal of $\Sigma$ too.",
                    ),
                },
            ),
        ),
        hints=[r"What does a rotation do to $LL'$?", "How many angles does a rotation have?"],
        solution=r"""
            Rotation leaves $LL'$ alone, and with it the communalities and the likelihood: (b) is
            right and (c) is wrong. For the same reason $k(k-1)/2$ of the loadings are not free
            parameters, so (a) is wrong too. The degrees of freedom are $<<naive>> +
            <<df - naive>> = <<df>>$. And (d) is wrong: components are eigenvectors of one fixed
            matrix, but a new factor changes $\Psi$, and with it all the loadings.
        """,
        values=locals(),
    )


def model(g):
    slips = ["a", "c", "d"]
    df = ((g.p - g.k) ** 2 - (g.p + g.k)) // 2
    return dict(slips=slips, df=df)
