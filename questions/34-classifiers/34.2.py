r"""One yes-or-no predictor

In `table`, the rows are $x = 0$ and $x = 1$, and the columns count $y = 0$ and $y = 1$. Fit a
logistic regression by hand: find the `intercept`, the `slope`, and the slope's standard error
`se`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Fit and interpret a logistic regression",
    level=2,
    minutes=12,
    section="Logistic regression",
)
def pose(d: Draw) -> Problem:
    table = d.integers([[20, 10], [12, 9]], 5, 20) + 15 * np.eye(2, dtype=int)
    logits = np.log(table[:, 1] / table[:, 0])
    slope = logits[1] - logits[0]
    se = np.sqrt(np.sum(1 / table))
    risks = table[:, 1] / table.sum(axis=1)
    return Problem(
        given=dict(table=table),
        answer=ask.Parts(
            intercept=ask.Number(
                logits[0],
                mistakes={
                    "log probability": (np.log(table[0, 1] / table[0].sum()), "Use the odds."),
                    "overall": (
                        np.log(table[:, 1].sum() / table[:, 0].sum()),
                        "These are the log-odds of everyone. The intercept is their value at "
                        "$x = 0$.",
                    ),
                    "column": (
                        np.log(table[1, 0] / table[0, 0]),
                        "This goes down a column. The odds of $y$ are within a row.",
                    ),
                    "odds": (
                        np.exp(logits[0]),
                        "These are the odds. The model is linear in their logarithm.",
                    ),
                },
            ),
            slope=ask.Number(
                slope,
                follows=lambda intercept: logits[1] - intercept,
                mistakes={
                    "second logit": (logits[1], "The slope is a difference of log-odds."),
                    "odds ratio": (
                        np.exp(slope),
                        "This is the odds ratio. The slope is its logarithm.",
                    ),
                    "risk ratio": (
                        np.log(risks[1] / risks[0]),
                        "This compares probabilities. The model compares odds.",
                    ),
                    "risk difference": (
                        risks[1] - risks[0],
                        "This is the slope of a straight line through the probabilities. Use the "
                        "log-odds.",
                    ),
                },
            ),
            se=ask.Number(
                se,
                mistakes={
                    "one group": (
                        np.sqrt(np.sum(1 / table[1])),
                        "Both groups' log-odds are estimated.",
                    ),
                    "row totals": (
                        np.sqrt(np.sum(1 / table.sum(axis=1))),
                        "A group's information is $nq(1 - q)$, not $n$.",
                    ),
                    "of the difference": (
                        np.sqrt(np.sum(risks * (1 - risks) / table.sum(axis=1))),
                        "This is for the difference of the two proportions, not of their log-odds.",
                    ),
                },
            ),
        ),
        hints=[
            ("The score equations make each group's fitted probability equal its observed share."),
            (
                "A group of $m$ rows has information $mq(1 - q)$ about its log-odds, "
                "and the groups are independent."
            ),
        ],
        solution=r"""
            The two log-odds are $<<logits[0]:.3f>>$, which is the intercept, and $<<logits[1]>>$.
            The slope is their difference, $<<slope:.3f>>$. For a group with counts $a$ and $b$,
            $1/(mq(1 - q)) = 1/a + 1/b$. So the variance is the sum of the four reciprocals,
            $<<se**2>>$, and the standard error is $<<se:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    intercept = np.log(g.table[0, 1] / g.table[0, 0])
    slope = np.log(g.table[1, 1] / g.table[1, 0]) - intercept
    se = np.sqrt(np.sum(1 / g.table))
    return dict(intercept=intercept, slope=slope, se=se)
