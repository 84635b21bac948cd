"""Without the matrix

The covariance matrix of $X = (X_1, X_2, X_3)'$ has this `trace` and `determinant`, and the first
component has variance `first`. What is the `most` variance that $a'X$ can have, if $a'a = 1$ and it
is uncorrelated with the first component? Now append the variables $X_1 + X_2$ and $X_2 - X_3$. How
many components of the five variables are `needed` to explain all their variance?
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive the properties of components",
    level=2,
    minutes=8,
    section="The components and their moments",
)
def pose(d: Draw) -> Problem:
    first, second, third = (
        d.integers(12, 10, 15, wide=(20, 30)),
        d.integers(5, 4, 8, wide=(5, 18)),
        d.integers(2, 1, 3, wide=(1, 4)),
    )
    return Problem(
        given=dict(trace=first + second + third, determinant=first * second * third, first=first),
        answer=ask.Parts(
            most=ask.Number(
                second,
                mistakes={
                    "smallest": (third, "This is the least variance of any such combination."),
                    "remainder": (second + third, "Two directions share this variance."),
                    "first": (first, "That combination is the first component itself."),
                    "equal shares": (
                        (second + third) / 2,
                        "The two remaining eigenvalues need not be equal. The determinant tells "
                        "them apart.",
                    ),
                    "product": (
                        second * third,
                        "This is the product of the two remaining eigenvalues. You know their "
                        "sum too.",
                    ),
                },
            ),
            needed=ask.Number(
                3,
                mistakes={
                    "all": (5, "Do the new variables add any dimension?"),
                    "new ones": (
                        2,
                        "The three old variables still have to be explained. What is the rank of "
                        "the five?",
                    ),
                },
            ),
        ),
        hints=[
            "What do the variances of the components add to, and multiply to?",
            "Which combinations of the five variables are constant?",
        ],
        solution=r"""
            The largest such variance is $\lambda_2$. The two unknown eigenvalues add to
            $<<second + third>>$ and multiply to $<<second * third>>$, so they are $<<second>>$ and
            $<<third>>$. The two new variables are linear in the old ones, so the rank stays at 3.
            Three components explain everything, and the other two are constant.
        """,
        values=locals(),
    )


def model(g):
    most = np.roots([1, g.first - g.trace, g.determinant / g.first]).max()
    needed = 3
    return dict(most=most, needed=needed)
