r"""A variable with equal means

Two classes differ by `delta` in the first of two standardised variables, and not at all in the
second. Within classes the correlation is $r$. Find the weight `b` in the best score $x_1 + bx_2$,
and the Mahalanobis `distance` between the means.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find Fisher's discriminant direction",
    level=2,
    minutes=8,
    section="Fisher's directions",
)
def pose(d: Draw) -> Problem:
    delta, r = d.uniform(1.0, 0.6, 2.2), d.uniform(0.8, 0.35, 0.92, decimals=2)
    distance = delta / np.sqrt(1 - r**2)
    return Problem(
        given=dict(delta=delta, r=r),
        answer=ask.Parts(
            b=ask.Number(
                -r,
                decimals=2,
                mistakes={
                    "useless": (0, "It tells about the noise in the first variable."),
                    "not rescaled": (
                        -r * delta / (1 - r**2),
                        r"This is the second entry of $\Sigma^{-1}\delta$. Rescale so that the "
                        "first is 1.",
                    ),
                    "not inverted": (
                        r,
                        r"This comes from $\Sigma\delta$. The score must take the shared noise "
                        "away, not add it.",
                    ),
                },
            ),
            distance=ask.Number(
                distance,
                decimals=2,
                mistakes={
                    "alone": (delta, "That uses the first variable alone."),
                    "squared": (distance**2, "This is the squared distance."),
                    "multiplied": (
                        delta * np.sqrt(1 - r**2),
                        "A further variable cannot bring the classes closer. Divide by the "
                        "spread that is left.",
                    ),
                },
            ),
        ),
        hints=[r"The direction is $\Sigma^{-1}\delta$.", "Scale it so that its first entry is 1."],
        solution=r"""
            $\Sigma^{-1}\delta$ is proportional to $(1, -r)'$, so $b = <<-r:.2f>>$. That score
            keeps the gap $<<delta>>$ and has variance $1 - r^2 = <<1 - r**2>>$, so the distance
            is $<<distance:.2f>>$. Screening the variables one by one would have thrown the second
            away.
        """,
        values=locals(),
    )


def model(g):
    a = np.linalg.solve([[1, g.r], [g.r, 1]], [g.delta, 0])
    b, distance = a[1] / a[0], np.sqrt(a[0] * g.delta)
    return dict(b=b, distance=distance)
