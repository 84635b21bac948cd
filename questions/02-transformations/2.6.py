"""The odd candidate

`marks` holds students' marks in five examinations. Find the row label of the student with the
largest Mahalanobis distance (`who`), that student's squared distance (`d2`), and the row label of
the student who is farthest from the mean after merely standardising (`scaled`). Look at both
students' marks, and choose a `reading`.
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.transformations import mahalanobis_sq, standardize


@question(
    points=2,
    skill="Compute and interpret Mahalanobis distances",
    level=2,
    minutes=10,
    section="The Mahalanobis distance",
    options={
        "a": "The first student has the lowest total in the class.",
        "b": (
            "The first student's marks are an unusual mixture, while the second is far out in "
            "the direction in which the class varies most."
        ),
        "c": (
            "The two rulers disagree because the examinations have different standard deviations."
        ),
    },
)
def pose(d: Draw) -> Problem:
    table = datasets.load("exam_marks")
    # Every student keeps the most extreme rows, on which the reading depends.
    extreme = table.index.isin([80, 86, 87])
    marks = table[extreme | table.index.isin(d.rows(table[~extreme], 77).index)]
    if d.fresh:
        marks = marks.take(d.rng.permutation(len(marks))).set_axis(marks.index)
    d2, squares = mahalanobis_sq(marks), (standardize(marks) ** 2).sum(axis=1)
    who, scaled = int(d2.idxmax()), int(squares.idxmax())
    ruler = ((marks - marks.mean()) ** 2).sum(axis=1)
    return Problem(
        given=dict(marks=marks),
        answer=ask.Parts(
            who=ask.Number(
                who,
                mistakes={
                    "scaled ruler": (scaled, "This ignores the correlations."),
                    "position": (d2.argmax(), "That is its position. Give its label."),
                    "nearest": (d2.idxmin(), "This student is the nearest to the mean."),
                },
            ),
            d2=ask.Number(
                d2.max(),
                decimals=2,
                mistakes={
                    "not squared": (np.sqrt(d2.max()), "Give the squared distance."),
                    "divisor n": (
                        d2.max() / (1 - 1 / len(marks)),
                        "You used $S_n$. The distance is defined with the divisor $n - 1$.",
                    ),
                    "scaled only": (
                        squares.max(),
                        "This only standardises, and ignores the correlations.",
                    ),
                    "ruler": (
                        ruler.max(),
                        "This is the squared distance by a ruler. Use $S^{-1}$.",
                    ),
                },
            ),
            scaled=ask.Number(
                scaled,
                mistakes={
                    "position": (squares.argmax(), "That is its position. Give its label."),
                },
            ),
            reading=ask.Choice(
                "b",
                {
                    "a": "Compare the totals, with `marks.sum(axis=1)`.",
                    "c": "Both rulers already allow for the standard deviations.",
                },
            ),
        ),
        hints=[
            "The package keeps the row labels, and `.idxmax()` gives the label of the largest.",
            "Compare `mv.standardize(marks).loc[[who, scaled]]` with `mv.correlation(marks)`.",
        ],
        solution=r"""
            Student $<<who>>$ has the largest $d^2$, $<<d2.max():.2f>>$, but squared z-scores that
            add to only $<<squares[who]:.2f>>$. Student $<<scaled>>$ has the largest such sum,
            $<<squares[scaled]:.2f>>$, with $d^2 = <<d2[scaled]:.2f>>$. Their marks, and the class
            means, are
            $$<<np.vstack([marks.loc[who], marks.loc[scaled], marks.mean().round()])>>.$$
            The answer is (b). All five marks are positively correlated, so being weak (or strong)
            in every paper is one surprise, which the standardised distance counts five times. To
            collapse in two papers and be average in the rest goes against the trend.
        """,
        values=locals(),
    )


def model(g):
    marks = g.marks

    # Your answer
    distances = mv.mahalanobis_sq(marks)
    who, d2 = distances.idxmax(), distances.max()
    scaled = (mv.standardize(marks) ** 2).sum(axis=1).idxmax()
    reading = "b"
    return dict(who=who, d2=d2, scaled=scaled, reading=reading)
