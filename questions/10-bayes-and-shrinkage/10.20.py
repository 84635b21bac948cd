r"""James-Stein by hand

The vector $z$ is $N_5(\theta, I)$. Find the `factor` by which the James-Stein rule shrinks it
towards 0, and the `estimate`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Shrink an estimate and find its risk",
    level=1,
    minutes=8,
    section="Shrinking without a prior",
)
def pose(d: Draw) -> Problem:
    z = d.uniform([2.0, -1.0, 0.5, 1.5, -2.5], 0.9, 3.0) * d.integers(
        [1, 1, 1, 1, 1], -1, 1, nonzero=True
    )
    factor = 1 - 3 / (z @ z)
    return Problem(
        given=dict(z=z),
        answer=ask.Parts(
            factor=ask.Number(
                factor,
                mistakes={
                    "p": (1 - 5 / (z @ z), "The numerator is not $p$."),
                    "removed": (1 - factor, "That is the share which is taken off."),
                    "length": (1 - 3 / np.sqrt(z @ z), "Divide by the squared length of $z$."),
                    "p - 1": (
                        1 - 4 / (z @ z),
                        "The rule does no shrinking at all when $p = 2$. Check the numerator.",
                    ),
                    "centred": (1 - 3 / (5 * z.var()), "The target is 0, so do not centre $z$."),
                },
            ),
            estimate=ask.Number(
                factor * z,
                decimals=2,
                follows=lambda factor: factor * z,
                mistakes={
                    "entry by entry": (
                        z - 3 / z,
                        "One factor, from the whole of $z$, serves every entry.",
                    ),
                    "removed": ((1 - factor) * z, "That is the part which is taken off."),
                },
            ),
        ),
        hints=["Find $z'z$.", "The rule uses $p - 2$."],
        solution=r"""
            $z'z = <<z @ z>>$, so the factor is $1 - 3/<<z @ z>> = <<factor:.3f>>$, and the
            estimate is $<<factor * z:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    factor = 1 - (len(g.z) - 2) / np.sum(g.z**2)
    estimate = factor * g.z
    return dict(factor=factor, estimate=estimate)
