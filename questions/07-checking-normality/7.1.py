"""Counting to a p-value

You simulate `B` normal samples of the same size as yours. Of these, `above` have a $b_1$ at least
as large as yours, and `below` have a $b_2$ at most as large as yours. Give the p-values of Mardia's
two tests. Which is the `meaning` of the first?
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test normality and state the conclusion",
    level=1,
    minutes=5,
    section="From a picture to a test",
    options={
        "a": "The probability that the population is normal.",
        "b": "The probability that a normal sample is at least as skewed as yours.",
        "c": "The probability that the test detects a skewed population.",
    },
)
def pose(d: Draw) -> Problem:
    B = int(d.choice(199, [99, 124, 199, 249] if d.fresh else [199, 399, 499]))
    above, below = int(d.integers(3, 1, 8, wide=(1, 20))), int(d.integers(11, 9, 30))
    one, two = (above + 1) / (B + 1), 2 * (below + 1) / (B + 1)
    uncounted = "Your own sample is one of those being ranked."
    return Problem(
        given=dict(B=B, above=above, below=below),
        answer=ask.Parts(
            skewness=ask.Number(
                one,
                decimals=4,
                mistakes={
                    "k over B": (above / B, uncounted),
                    "only the count": ((above + 1) / B, "Your own sample joins the total too."),
                    "only the total": (
                        above / (B + 1),
                        "Your own sample is at least as large as itself.",
                    ),
                    "two tails": (2 * one, "$b_1$ is a square, so only large values reject."),
                },
            ),
            kurtosis=ask.Number(
                two,
                decimals=4,
                mistakes={
                    "one tail": (two / 2, "Kurtosis can err both ways."),
                    "k over B": (2 * below / B, "Your own sample is one of those being ranked."),
                    "one tail, k over B": (
                        below / B,
                        "Count your own sample too, and allow for both tails.",
                    ),
                    "doubled first": (
                        (2 * below + 1) / (B + 1),
                        "Find the one-sided p-value first, and then double it.",
                    ),
                },
            ),
            meaning=ask.Choice(
                "b",
                {
                    "a": "A p-value is computed by assuming normality, so it cannot measure it.",
                    "c": "That is the power, and it depends on which other law holds.",
                },
            ),
        ),
        hints=["Rank your sample among all $B + 1$.", "Which of the two tests is two-sided?"],
        solution=r"""
            Counting our own sample, the upper tail of $b_1$ holds $<<above + 1>>$ of
            $<<B + 1>>$, so its p-value is $<<one:.4f>>$. The lower tail of $b_2$ holds
            $<<below + 1>>$, and doubling gives $<<two:.4f>>$. The meaning is (b): a p-value says
            how normal samples behave, not how probable normality is.
        """,
        values=locals(),
    )


def model(g):
    skewness = (g.above + 1) / (g.B + 1)
    kurtosis = 2 * (g.below + 1) / (g.B + 1)
    meaning = "b"
    return dict(skewness=skewness, kurtosis=kurtosis, meaning=meaning)
