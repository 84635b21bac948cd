r"""Groups as predictors

Three groups of `size` rows each have these `means` of two responses, one group to a row. Regress
the responses on an intercept and on indicators of the second and third groups, in that order. Give
the $3 \times 2$ matrix $\hat B$. Give also the three numbers in the null `law`
$\Lambda(\cdot, \cdot, \cdot)$ for dropping both indicators.

To think over (unmarked; the worked solution has it): which test of lesson 15 is this?
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit a multivariate regression",
    level=2,
    minutes=12,
    section="MANOVA is a regression",
)
def pose(d: Draw) -> Problem:
    means = d.integers([[10, 20], [13, 18], [15, 25]], 8, 25)
    size = int(d.integers(8, 6, 12))
    B = np.vstack([means[0], means[1:] - means[0]])
    return Problem(
        given=dict(size=size, means=means),
        answer=ask.Parts(
            B=ask.Number(
                B,
                mistakes={
                    "means": (means, "Every row gets the intercept as well."),
                    "grand mean": (
                        np.vstack([means.mean(axis=0), means[1:] - means.mean(axis=0)]),
                        "With these indicators the baseline is the first group, not the grand "
                        "mean.",
                    ),
                    "successive": (
                        np.vstack([means[0], np.diff(means, axis=0)]),
                        "Each indicator compares its group with the first, not with the one "
                        "before.",
                    ),
                    "intercept": (
                        np.vstack([means.mean(axis=0), B[1:]]),
                        "The intercept is the fitted value when both indicators are 0. Which "
                        "rows are those?",
                    ),
                    "last as baseline": (
                        np.vstack([means[2], means[:2] - means[2]]),
                        "The baseline is the group that has no indicator: the first.",
                    ),
                },
            ),
            law=ask.Number(
                [2, 3 * size - 3, 2],
                mistakes={
                    "no ones": ([2, 3 * size - 2, 2], "Count the columns of $Z$."),
                    "groups": ([2, 3 * size - 3, 3], "How many predictors are dropped?"),
                    "total df": (
                        [2, 3 * size - 1, 2],
                        "Each indicator costs the error a degree of freedom too.",
                    ),
                    "one group": (
                        [2, size - 3, 2],
                        "The regression has the rows of all three groups.",
                    ),
                    "exchanged": (
                        [2, 2, 3 * size - 3],
                        "The error degrees of freedom come before those of the hypothesis.",
                    ),
                },
            ),
        ),
        hints=[
            "Write down the row of $Z$ for a member of each group.",
            "What are the fitted values, when the predictors only say which group a row is in?",
        ],
        solution=r"""
            The fitted value of each row is its group's mean. Group 1 has only the intercept, so
            that is $\bar x_1$, and each indicator adds its group's difference from group 1:
            $$\hat B = <<B>>.$$
            With $m = 2$ responses, $\nu = <<3 * size>> - 3$ and $q = 2$, the law is
            $\Lambda(2, <<3 * size - 3>>, 2)$. This is MANOVA's $\Lambda(m, n - g, g - 1)$.
        """,
        values=locals(),
    )


def model(g):
    B = np.vstack([g.means[0], g.means[1:] - g.means[0]])
    law = (2, 3 * g.size - 3, 2)
    return dict(B=B, law=law)
