"""Your own forgery detector

Each row of `genuine` and of `forged` holds a note's bottom margin, top margin and length, in
millimetres. Find the unit vector `a` that points from the average genuine note to the average
forged one. Call a note forged when its shadow $a'x$ lies beyond the midpoint of the two averages'
shadows. How many notes in all does this rule get wrong (`errors`)? Then choose a `reading`.
"""

import numpy as np

from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Multiply matrices and find eigenvalues",
    level=2,
    minutes=12,
    section="Vectors and the transpose",
    options={
        "a": "The rule leans most on the bottom margin, and hardly at all on the length.",
        "b": "The forgeries tend to be larger in all three measurements.",
        "c": "A measurement with a negative weight is of no use to the rule.",
    },
)
def pose(d: Draw) -> Problem:
    notes = d.rows(datasets.load("banknotes"), 160)
    X = notes[["bottom", "top", "length"]].to_numpy()
    fake = (notes["status"] == "counterfeit").to_numpy()
    gap = X[fake].mean(axis=0) - X[~fake].mean(axis=0)
    a = gap / np.linalg.norm(gap)
    cut = a @ (X[~fake].mean(axis=0) + gap / 2)
    errors = int(((X @ a > cut) != fake).sum())
    accused = int((X[~fake] @ a > cut).sum())
    return Problem(
        given=dict(genuine=X[~fake], forged=X[fake]),
        answer=ask.Parts(
            a=ask.Number(
                a,
                mistakes={
                    "not unit": (gap, "The direction is right. Now give it length 1."),
                    "backwards": (-a, "This points from the forged notes to the genuine ones."),
                    "shares": (
                        gap / np.abs(gap).sum(),
                        "Length is the root of the sum of squares.",
                    ),
                    "squared length": (
                        gap / (gap @ gap),
                        "Divide by the length, and not by its square.",
                    ),
                },
            ),
            errors=ask.Number(
                errors,
                mistakes={
                    "successes": (len(X) - errors, "These are the successes."),
                },
            ),
            reading=ask.Choice(
                "a",
                {
                    "b": "Look at the signs of the three weights.",
                    "c": "A weight's sign gives a direction. It does not measure usefulness.",
                },
            ),
        ),
        hints=[
            "`forged.mean(axis=0)` is the average forged note. Subtract, then rescale.",
            "`genuine @ a` gives all the genuine shadows at once. Count errors of both kinds.",
        ],
        solution=r"""
            The averages differ by $<<gap.round(3)>>$ mm, a vector of length
            $<<np.linalg.norm(gap):.3f>>$. Dividing by that gives $a = <<a.round(3)>>$. The genuine
            average has the shadow $<<a @ X[~fake].mean(axis=0):.2f>>$ and the forged one
            $<<a @ X[fake].mean(axis=0):.2f>>$, with midpoint $<<cut:.2f>>$. The rule errs on
            $<<accused>>$ of the genuine notes and $<<errors - accused>>$ of the forged ones, which
            makes $<<errors>>$ of the $<<len(X)>>$ notes. The weights give reading (a). Joining the
            averages is a good start, but it ignores the shape of the two clouds. Lesson 19 takes
            that into account.
        """,
        values=locals(),
    )


def model(g):
    genuine, forged = g.genuine, g.forged

    # Your answer
    gap = forged.mean(axis=0) - genuine.mean(axis=0)
    a = gap / np.linalg.norm(gap)
    cut = a @ (forged.mean(axis=0) + genuine.mean(axis=0)) / 2
    errors = (genuine @ a > cut).sum() + (forged @ a <= cut).sum()
    reading = "a"
    return dict(a=a, errors=errors, reading=reading)
