r"""The true level of a variance test

In a large sample with kurtosis `beta`, the normal-theory test of one variance has a statistic
close to $(\beta - 1)/2$ times a $\chi^2_1$ variable. It rejects above 3.84. Find its true `level`,
and the critical value `needed` for 5%.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge when a covariance test keeps its level",
    level=2,
    minutes=8,
    section="Where it fails",
)
def pose(d: Draw) -> Problem:
    beta = d.uniform(6.0, 3.8, 12.0)
    k = (beta - 1) / 2
    z = np.sqrt(3.84 / k)
    level = 2 * stats.norm.sf(z)
    return Problem(
        given=dict(beta=beta),
        answer=ask.Parts(
            level=ask.Number(
                level,
                decimals=2,
                mistakes={
                    "one tail": (level / 2, "A square is large in both tails."),
                    "nominal": (0.05, "That is the level for a kurtosis of 3."),
                    "multiplied": (
                        stats.chi2.sf(3.84 * k, 1),
                        "The statistic is inflated, so it passes 3.84 more often, not less.",
                    ),
                    "no root": (
                        2 * stats.norm.sf(np.sqrt(3.84) / k),
                        "The factor multiplies $z^2$, not $z$.",
                    ),
                },
            ),
            needed=ask.Number(
                3.84 * k,
                decimals=1,
                mistakes={
                    "divided": (3.84 / k, "The statistic is inflated, so the bar must rise."),
                    "root": (
                        3.84 * np.sqrt(k),
                        r"The whole factor multiplies the $\chi^2$ variable.",
                    ),
                    "not halved": (7.68 * k, r"The factor must be 1 when $\beta = 3$."),
                },
            ),
        ),
        hints=[
            "Divide 3.84 by the factor.",
            r"$\chi^2_1$ is the square of a standard normal variable.",
        ],
        solution=r"""
            The factor is $<<k>>$, so the test rejects when
            $\lvert Z\rvert > \sqrt{3.84/<<k>>} = <<z:.3f>>$, with probability $<<level:.2f>>$.
            The critical value should be $3.84 \times <<k>> = <<3.84 * k:.1f>>$.
        """,
        values=locals(),
    )


def model(g):
    law = stats.chi2(1, scale=(g.beta - 1) / 2)
    level, needed = law.sf(3.84), 3.84 * law.mean()
    return dict(level=level, needed=needed)
