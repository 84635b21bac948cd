r"""How wrong is the interval?

Returns follow a $t$ law on `nu` degrees of freedom. An analyst builds a normal-theory interval
for their variance, with nominal coverage `level`, from a very large sample. Find `kappa`; the
`ratio` of the true standard error of $s^2$ to the one that she assumes; and the interval's true
`coverage`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Say what kurtosis does to inference",
    level=2,
    minutes=10,
    section="What kurtosis does to S",
)
def pose(d: Draw) -> Problem:
    nu = d.uniform(7.0, 5, 12)
    level = d.choice(0.95, [0.8, 0.9, 0.95, 0.99])
    kappa = 2 / (nu - 4)
    ratio = np.sqrt(1 + 1.5 * kappa)
    z = stats.norm.ppf((1 + level) / 2)
    coverage = 2 * stats.norm.cdf(z / ratio) - 1
    usual = (2 * stats.norm.cdf(1.96 / ratio) - 1, "1.96 belongs to 95%. Use her `level`.")
    return Problem(
        given=dict(nu=nu, level=level),
        answer=ask.Parts(
            kappa=ask.Number(
                kappa,
                mistakes={
                    "excess kurtosis": (
                        3 * kappa,
                        r"That is the excess kurtosis, which is not $\kappa$.",
                    ),
                    "one left in": (
                        1 + kappa,
                        r"This is $1 + \kappa$. A normal law has $\kappa = 0$.",
                    ),
                    "variance": (
                        2 / (nu - 2),
                        r"This is how far the variance exceeds 1. $\kappa$ comes from the fourth "
                        "moment.",
                    ),
                    "kurtosis": (3 + 3 * kappa, r"That is the kurtosis, which is $3(1 + \kappa)$."),
                },
            ),
            ratio=ask.Number(
                ratio,
                follows=lambda kappa: np.sqrt(1 + 1.5 * kappa),
                mistakes={
                    "factor for covariances": (
                        np.sqrt(1 + kappa),
                        "That factor is for a covariance of uncorrelated variables.",
                    ),
                    "no normal part": (
                        np.sqrt(1 + 3 * kappa),
                        "Divide the true variance of $s^2$ by its normal value, which is "
                        r"$2\sigma^4/n$.",
                    ),
                    "not divided": (
                        np.sqrt(2 + 3 * kappa),
                        "Divide the true variance of $s^2$ by its normal value, which is "
                        r"$2\sigma^4/n$.",
                    ),
                    "variances": (ratio**2, "This is the ratio of the variances."),
                },
            ),
            coverage=ask.Number(
                coverage,
                follows=lambda ratio: 2 * stats.norm.cdf(z / ratio) - 1,
                mistakes={
                    "one tail": ((1 + coverage) / 2, "The interval can miss on either side."),
                    "multiplied": (
                        2 * stats.norm.cdf(z * ratio) - 1,
                        "Her interval is too short, so it spans fewer true standard errors, not "
                        "more.",
                    ),
                    "one-sided quantile": (
                        2 * stats.norm.cdf(stats.norm.ppf(level) / ratio) - 1,
                        "Her interval has two ends, so each tail gets half of what `level` leaves.",
                    ),
                    **({} if level == 0.95 else {"1.96": usual}),
                    "level divided": (
                        level / ratio,
                        "It is the quantile that shrinks by the ratio, not the probability.",
                    ),
                },
            ),
        ),
        hints=[
            r"Compare $(2 + 3\kappa)\sigma^4$ with $2\sigma^4$.",
            (
                "Her interval reaches $z$ assumed standard errors each way. How many "
                "true ones is that?"
            ),
        ],
        solution=r"""
            $\kappa = 2/(\nu - 4) = <<kappa:.3f>>$, so the ratio is
            $\sqrt{(2 + 3\kappa)/2} = <<ratio:.3f>>$. Her $z = <<z:.3f>>$ assumed standard errors
            are only $<<z / ratio:.3f>>$ true ones, and the coverage is
            $2\Phi(<<z / ratio:.3f>>) - 1 = <<coverage:.3f>>$. More data will not mend it.
        """,
        values=locals(),
    )


def model(g):
    kappa = 2 / (g.nu - 4)
    ratio = np.sqrt((2 + 3 * kappa) / 2)
    coverage = 2 * stats.norm.cdf(stats.norm.ppf((1 + g.level) / 2) / ratio) - 1
    return dict(kappa=kappa, ratio=ratio, coverage=coverage)
