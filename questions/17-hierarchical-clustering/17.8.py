"""Yes or no

Two people answered the same questions, with 1 for yes and 0 for no. Find the `phi` coefficient of
their answers, and the Euclidean `distance` between them.

To think over (unmarked; the worked solution has it): which of the two would change if we added
questions to which both said no?
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute distances and similarities",
    level=1,
    minutes=6,
    section="Similarities, and yes-or-no data",
)
def pose(d: Draw) -> Problem:
    a, b, c, e = (
        d.integers(4, 3, 4, wide=(4, 9)),
        d.integers(1, 1, 2, wide=(1, 4)),
        d.integers(2, 1, 2, wide=(1, 4)),
        d.integers(3, 2, 4, wide=(4, 8)),
    )
    pairs = np.repeat([[1, 1], [1, 0], [0, 1], [0, 0]], [a, b, c, e], axis=0)
    x, y = d.rng.permutation(pairs).T
    margins = (a + b) * (c + e) * (a + c) * (b + e)
    phi, distance = (a * e - b * c) / margins**0.5, (b + c) ** 0.5
    return Problem(
        given=dict(x=x, y=y),
        answer=ask.Parts(
            phi=ask.Number(
                phi,
                mistakes={
                    "no root": (phi / margins**0.5, "Look again at the denominator."),
                    "matching": ((a + e) / len(x), "This is the share of answers that agree."),
                    "Jaccard": (a / (a + b + c), "This is Jaccard's coefficient."),
                    "cosine": (
                        a / np.sqrt((a + b) * (a + c)),
                        r"This is the cosine of the raw answers. $\phi$ is a correlation, so they "
                        "are centred first.",
                    ),
                    "covariance": (
                        (a * e - b * c) / len(x) ** 2,
                        "This is the covariance. Divide by the two standard deviations.",
                    ),
                },
            ),
            distance=ask.Number(
                distance,
                mistakes={
                    "squared": (b + c, "This is its square."),
                    "share": ((b + c) / len(x), "This is the share of answers that differ."),
                    "agreements": (
                        np.sqrt(a + e),
                        "Only the questions on which they differ add to the distance.",
                    ),
                },
            ),
        ),
        hints=["Count the four kinds of pair.", "Which pairs add anything to the distance?"],
        solution=r"""
            The counts are $a = <<a>>$, $b = <<b>>$, $c = <<c>>$ and $d = <<e>>$, so
            $\phi = <<a * e - b * c>>/\sqrt{<<margins>>} = <<phi:.3f>>$. Each disagreement adds 1 to
            the squared distance, which makes the distance $\sqrt{b + c} = <<distance:.3f>>$. Extra
            questions to which both say no would leave the distance alone and raise $\phi$.
        """,
        values=locals(),
    )


def model(g):
    x, y = g.x, g.y

    # Your answer
    d, c, b, a = np.bincount(2 * x + y)  # the pairs 00, 01, 10 and 11
    phi = (a * d - b * c) / np.sqrt((a + b) * (c + d) * (a + c) * (b + d))
    distance = np.sqrt(b + c)
    return dict(phi=phi, distance=distance)
