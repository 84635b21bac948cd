r"""Find the slip

A report on three variables gives the two values of $\ell$ below, and says: "We referred their
difference to the upper tail of $\chi^2_3$. It is not significant at 5%, so we took logarithms of
all three."

Give the right `pvalue`. Which is the `slip`?
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Choose a power and judge its precision",
    level=2,
    minutes=6,
    section="Is the logarithm good enough?",
    options={
        "a": "There should be one degree of freedom.",
        "b": "The statistic is wrong.",
        "c": "The lower tail is needed.",
    },
)
def pose(d: Draw) -> Problem:
    top, gap = d.uniform(-412.6, -600, -300), d.uniform(5.3, 4.2, 7.5)
    held, W = round(top - gap, 1), 2 * gap
    pvalue = stats.chi2(3).sf(W)
    return Problem(
        given=dict(at_estimate=top, at_logarithms=held),
        answer=ask.Parts(
            slip=ask.Choice(
                "b",
                {
                    "a": "Three powers are fixed by the hypothesis.",
                    "c": "A poor hypothesis lies far below the peak, and makes $W$ large.",
                },
            ),
            pvalue=ask.Tail(
                stats.chi2(3),
                W,
                rtol=0.02,
                mistakes={
                    "not doubled": (stats.chi2(3).sf(gap), "This is the report's value."),
                    "one power": (
                        stats.chi2(1).sf(W),
                        "The hypothesis fixes three powers, not one.",
                    ),
                },
            ),
        ),
        hints=["Write down the definition of $W$.", "Use `stats.chi2(df).sf`."],
        solution=r"""
            The difference, $<<gap:.1f>>$, must be doubled: $W = <<W:.1f>>$, with p-value
            $<<pvalue:.3g>>$ on 3 degrees of freedom. Logarithms are rejected at 5%. The 2 cancels
            the $\frac12$ in the paraboloid that approximates $\ell$.
        """,
        values=locals(),
    )


def model(g):
    slip = "b"
    pvalue = stats.chi2(3).sf(2 * (g.at_estimate - g.at_logarithms))
    return dict(slip=slip, pvalue=pvalue)
