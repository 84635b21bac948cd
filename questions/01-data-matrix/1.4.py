"""Find the slip

A report prints this correlation matrix. Every entry lies between $-1$ and $1$, and yet it cannot be
right. Each correlation is the cosine of an angle between two centred columns, and the angle between
two arrows is at most the sum of their angles to a third.

Given $r_{12}$ and $r_{13}$, what is the `least` value that $r_{23}$ could have? And which of these
could be the `cause`? Ask of each whether the entries would still be cosines among three arrows.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with sums of squares and products",
    level=3,
    minutes=12,
    section="Correlation",
    options={
        "a": "Divisor $n$ was used instead of $n-1$.",
        "b": "The variables were in very different units.",
        "c": (
            "The table had gaps, and each correlation used the rows that were complete for "
            "its own pair."
        ),
        "d": "One row was a gross outlier.",
    },
)
def pose(d: Draw) -> Problem:
    r12, r13 = d.uniform([0.9, 0.8], 0.7, 0.9, decimals=2)
    r23 = d.uniform(-0.5, -0.6, -0.2, decimals=2)
    R = np.array([[1, r12, r13], [r12, 1, r23], [r13, r23, 1]])
    a, b = np.degrees(np.arccos([r12, r13]))
    least = np.cos(np.radians(a + b))
    return Problem(
        given=dict(R=R),
        answer=ask.Parts(
            least=ask.Number(
                least,
                mistakes={
                    "product": (r12 * r13, "Correlations do not multiply; angles add."),
                    "largest": (np.cos(np.radians(a - b)), "This is the largest possible value."),
                    "gaps added": (
                        r12 + r13 - 1,
                        "It is the angles that add, and not the gaps $1 - r$.",
                    ),
                    "angle": (
                        np.radians(a + b),
                        "This is the widest angle, in radians. Take its cosine.",
                    ),
                    "degrees": (a + b, "This is the widest angle, in degrees. Take its cosine."),
                    "no limit": (-1, "Two arrows close to a third cannot point opposite ways."),
                },
            ),
            cause=ask.Choice(
                "c",
                {
                    "a": "The divisor cancels in a correlation.",
                    "b": "Changing units stretches an arrow without turning it.",
                    "d": "An outlier turns the arrows, but they are still three arrows.",
                },
            ),
        ),
        hints=[
            "Turn each correlation into an angle between two columns.",
            "Two arrows are each close to a third. How far from each other can they be?",
        ],
        solution=r"""
            Columns 2 and 3 are $<<a:.1f>>^\circ$ and $<<b:.1f>>^\circ$ from column 1, so at most
            $<<a + b:.1f>>^\circ$ from each other, and $r_{23} \ge <<least:.3f>>$. No three columns
            have the reported matrix. The answer is (c): when each pair uses its own rows, the
            entries are not angles among the same three arrows. `DataFrame.corr` treats gaps in
            this way without a word, which is why `mv.correlation` refuses them.
        """,
        values=locals(),
    )


def model(g):
    reported = g.R

    # Your answer
    least = np.cos(np.arccos(reported[0, 1]) + np.arccos(reported[0, 2]))
    cause = "c"
    return dict(least=least, cause=cause)
