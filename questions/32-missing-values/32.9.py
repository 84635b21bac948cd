r"""Correlations that cannot be

Pairwise deletion gives the correlations `r12`, `r13` and `r23` for three standardised variables.
Find the `variance` that they imply for $x_1 - x_2 - x_3$. Given `r12` and `r13`, what is the
`least` value that $r_{23}$ can have in a real correlation matrix?
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Say how gaps and quick fixes mislead",
    level=2,
    minutes=8,
    section="Three quick fixes",
)
def pose(d: Draw) -> Problem:
    r12 = d.uniform(0.8, 0.7, 0.95, decimals=2)
    r13 = d.uniform(0.9, 0.75, 0.95, decimals=2)
    r23 = d.uniform(-0.2, -0.6, -0.1, decimals=2)
    variance = 3 - 2 * r12 - 2 * r13 + 2 * r23
    root = np.sqrt((1 - r12**2) * (1 - r13**2))
    least = r12 * r13 - root
    return Problem(
        given=dict(r12=r12, r13=r13, r23=r23),
        answer=ask.Parts(
            variance=ask.Number(
                variance,
                mistakes={
                    "sign of the last term": (
                        variance - 4 * r23,
                        "Two minus signs multiply to a plus.",
                    ),
                    "covariances once": (3 - r12 - r13 + r23, "Each covariance enters twice."),
                    "uncorrelated": (3, "The correlations enter too."),
                    "sum": (
                        3 + 2 * (r12 + r13 + r23),
                        "This is the variance of the sum. Mind the signs of the weights.",
                    ),
                },
            ),
            least=ask.Number(
                least,
                mistakes={
                    "upper end": (least + 2 * root, "That is the greatest value."),
                    "any correlation": (
                        -1,
                        "Two variables that are both close to $x_1$ cannot be far from each other.",
                    ),
                    "one combination": (
                        r12 + r13 - 1.5,
                        "This saves the variance of one combination. Every combination's must be "
                        "at least 0.",
                    ),
                    "product": (
                        r12 * r13,
                        "This makes the partial correlation 0. It can be as low as $-1$.",
                    ),
                },
            ),
        ),
        hints=[
            "Compute $a'Ra$.",
            "The partial correlation of 2 and 3, given 1, cannot be below $-1$.",
        ],
        solution=r"""
            $a'Ra = 3 - 2r_{12} - 2r_{13} + 2r_{23} = <<variance:.3f>>$, an impossible variance. A
            partial correlation of $-1$ gives $r_{23} = r_{12}r_{13} - \sqrt{(1 - r_{12}^2)(1 -
            r_{13}^2)} = <<r12 * r13>> - <<root>> = <<least:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    variance = 3 - 2 * g.r12 - 2 * g.r13 + 2 * g.r23
    least = g.r12 * g.r13 - np.sqrt((1 - g.r12**2) * (1 - g.r13**2))
    return dict(variance=variance, least=least)
