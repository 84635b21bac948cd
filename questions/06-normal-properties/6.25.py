r"""A correlation that changes sign

Three variables have the correlations `r12`, `r13` and `r23`. Find the `partial` correlation of the
first two given the third, and the value `neutral` of $r_{12}$ that would make it zero.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Work with partitioned covariance matrices",
    level=1,
    minutes=8,
    section="Partial correlation",
)
def pose(d: Draw) -> Problem:
    r13, r23 = d.uniform([0.8, 0.7], 0.55, 0.85, decimals=2)
    r12 = round(r13 * r23 - d.uniform(0.2, 0.05, 0.25, decimals=2), 2)
    scale = np.sqrt((1 - r13**2) * (1 - r23**2))
    partial = (r12 - r13 * r23) / scale
    return Problem(
        given=dict(r12=r12, r13=r13, r23=r23),
        answer=ask.Parts(
            partial=ask.Number(
                partial,
                mistakes={
                    "covariance": (
                        r12 - r13 * r23,
                        "Divide by the conditional standard deviations.",
                    ),
                    "not squared": (
                        (r12 - r13 * r23) / np.sqrt((1 - r13) * (1 - r23)),
                        "A conditional variance is $1 - r^2$, not $1 - r$.",
                    ),
                    "no root": (
                        partial / scale,
                        "Divide by conditional standard deviations, not variances.",
                    ),
                    "other pair": (
                        (r13 - r12 * r23) / np.sqrt((1 - r12**2) * (1 - r23**2)),
                        "This holds the second variable fixed, not the third.",
                    ),
                    "one side": (
                        (r12 - r13 * r23) / np.sqrt(1 - r23**2),
                        "Remove the third variable from both of the others.",
                    ),
                    "added": (
                        (r12 + r13 * r23) / scale,
                        "The part due to the third variable is taken off.",
                    ),
                },
            ),
            neutral=ask.Number(
                r13 * r23,
                mistakes={
                    "uncorrelated": (
                        0,
                        "A shared cause alone makes them correlated. When is the numerator 0?",
                    ),
                    "divided": (r13 * r23 / scale, "Only the numerator has to vanish."),
                },
            ),
        ),
        hints=[
            "Form the Schur complement of the third variable in $R$.",
            "Then turn it into a correlation.",
        ],
        solution=r"""
            Given the third variable, the covariance is
            $<<r12>> - <<r13 * r23>> = <<r12 - r13 * r23>>$, and the product of the standard
            deviations is $<<scale:.4f>>$. Their ratio is $<<partial:.3f>>$. The third variable
            alone would produce $r_{12} = <<r13 * r23:.3f>>$; the actual value is lower.
        """,
        values=locals(),
    )


def model(g):
    K = np.linalg.inv([[1, g.r12, g.r13], [g.r12, 1, g.r23], [g.r13, g.r23, 1]])
    partial = -K[0, 1] / np.sqrt(K[0, 0] * K[1, 1])
    neutral = g.r13 * g.r23
    return dict(partial=partial, neutral=neutral)
