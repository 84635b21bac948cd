"""New units

The variables $X$ and $Y$ have standard deviations `sd_x` and `sd_y` and correlation `rho`. Let
$U = aX + 32$ and $W = cY + 100$. Find the covariance `cov` and the correlation `corr` of $U$ and
$W$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute the moments of a random vector",
    level=1,
    minutes=5,
    section="Correlation",
)
def pose(d: Draw) -> Problem:
    sd_x, sd_y = d.integers([3, 5], 2, 7)
    rho, a, c = d.uniform(0.4, 0.2, 0.8), d.uniform(1.8, 1.2, 2.5), d.integers(-2, -5, -2)
    before = rho * sd_x * sd_y
    return Problem(
        given=dict(sd_x=sd_x, sd_y=sd_y, rho=rho, a=a, c=c),
        answer=ask.Parts(
            cov=ask.Number(
                a * c * before,
                mistakes={
                    "unchanged": (before, "A covariance has units, and they have changed."),
                    "correlation": (a * c * rho, "Turn the correlation into a covariance first."),
                    "factors squared": (
                        (a * c) ** 2 * before,
                        "Each factor enters a covariance once.",
                    ),
                    "variances": (
                        a * c * before * sd_x * sd_y,
                        r"The covariance is $\rho$ times the standard deviations, not the "
                        "variances.",
                    ),
                    "shifts": (a * c * before + 3200, "Adding a constant changes no covariance."),
                },
            ),
            corr=ask.Number(
                -rho,
                follows=lambda cov: cov / (abs(a * c) * sd_x * sd_y),
                mistakes={
                    "sign": (rho, "What does a negative factor do to a scatter plot?"),
                    "scaled": (a * c * rho, "The standard deviations are rescaled too."),
                },
            ),
        ),
        hints=[
            r"Start from $\operatorname{Cov}(X, Y)$. Which of the four constants affect it?",
            "A standard deviation is never negative, whatever the factor.",
        ],
        solution=r"""
            The original covariance is $\rho\sigma_X\sigma_Y = <<before:.1f>>$. The shifts drop out
            and the factors multiply it by $ac = <<a * c:.1f>>$, giving $<<a * c * before:.3f>>$.
            The product of the standard deviations grows by $\lvert ac\rvert$, so only the sign
            reaches the correlation, which becomes $<<-rho:.1f>>$.
        """,
        values=locals(),
    )


def model(g):
    cov = g.a * g.c * g.rho * g.sd_x * g.sd_y
    corr = np.sign(g.a * g.c) * g.rho
    return dict(cov=cov, corr=corr)
