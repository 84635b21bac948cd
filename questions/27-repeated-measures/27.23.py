r"""An interaction as a vector

The rows of `means` are the cells $A_1B_1$, $A_1B_2$, $A_2B_1$ and $A_2B_2$, with two responses.
Find the `interaction`: the effect of moving from $B_1$ to $B_2$ at $A_2$, less that at $A_1$. With
$r$ rows in each cell, its covariance matrix is a `factor` times $\Sigma$: find that too.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test an interaction in a two-way MANOVA",
    level=1,
    minutes=6,
    section="Two factors at once",
)
def pose(d: Draw) -> Problem:
    means, r = d.integers([[5, 8], [7, 9], [6, 10], [12, 8]], 2, 25), d.integers(5, 3, 14)
    first, second = means[1] - means[0], means[3] - means[2]
    return Problem(
        given=dict(means=means, r=r),
        answer=ask.Parts(
            interaction=ask.Number(
                second - first,
                mistakes={
                    "main effect": ((second + first) / 2, "That is the main effect of $B$."),
                    "two corners": (
                        means[3] - means[0],
                        "This changes both factors at once. An interaction is a difference of "
                        "two differences.",
                    ),
                    "one level": (
                        second,
                        "This is the effect of $B$ at $A_2$. Subtract its effect at $A_1$.",
                    ),
                },
            ),
            factor=ask.Number(
                4 / r,
                mistakes={
                    "two cells": (2 / r, "Four means take part."),
                    "one cell": (
                        1 / r,
                        "That is for one cell's mean. Four independent means take part.",
                    ),
                    "grand mean": (
                        1 / (4 * r),
                        "That is for the average of the four means. Here they have the weights "
                        r"$\pm 1$.",
                    ),
                },
            ),
        ),
        hints=["Find the effect of $B$ at each level of $A$.", "The cell means are independent."],
        solution=r"""
            The effects are $<<first>>$ and $<<second>>$, so the interaction is
            $<<second - first>>$. Four independent means, each with $\Sigma/<<r>>$, give the
            factor $<<4 / r:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    c = np.array([1, -1, -1, 1])
    interaction, factor = c @ g.means, c @ c / g.r
    return dict(interaction=interaction, factor=factor)
