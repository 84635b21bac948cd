r"""Calm days and wild days

On a share `share` of days, a normal vector's covariance matrix is multiplied by `factor`. On the
other days it is left alone. Find the kurtosis parameter `kappa` of this elliptical law. Two of
the variables are uncorrelated, and each has overall variance 1. Find the large-sample standard
error `se` of their sample covariance, from $n$ days.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Say what kurtosis does to inference",
    level=2,
    minutes=10,
    section="What kurtosis does to S",
)
def pose(d: Draw) -> Problem:
    share = d.uniform(0.1, 0.05, 0.3, decimals=2)
    factor = int(d.integers(9, 4, 16))
    n = int(d.integers(200, 50, 400))
    first = 1 - share + share * factor
    second = 1 - share + share * factor**2
    kappa = second / first**2 - 1
    se = np.sqrt((1 + kappa) / n)
    return Problem(
        given=dict(share=share, factor=factor, n=n),
        answer=ask.Parts(
            kappa=ask.Number(
                kappa,
                mistakes={
                    "not rescaled": (second - 1, "First rescale $w$ to have mean 1."),
                    "factor on the sd": (
                        (1 - share + share * factor**4) / second**2 - 1,
                        "`factor` multiplies the covariance matrix, not the standard deviations.",
                    ),
                    "excess kurtosis": (
                        3 * kappa,
                        r"That is the excess kurtosis, which is $3\kappa$.",
                    ),
                    "one left in": (
                        1 + kappa,
                        r"This is $1 + \kappa$. A normal law has $\kappa = 0$.",
                    ),
                    "variance of the scale": (
                        second - first**2,
                        "This is the variance of the multiplier. Rescale it to have mean 1 first.",
                    ),
                },
            ),
            se=ask.Number(
                se,
                follows=lambda kappa: np.sqrt((1 + kappa) / n),
                mistakes={
                    "normal theory": (n ** (-0.5), "That ignores the shared scale."),
                    "for a variance": (
                        np.sqrt((2 + 3 * kappa) / n),
                        "That is for a sample variance. This is a covariance of uncorrelated "
                        "variables.",
                    ),
                    "one day": (
                        se * np.sqrt(n),
                        r"This is the limit for $\sqrt n\,s_{12}$. Divide by $\sqrt n$.",
                    ),
                    "excess kurtosis": (
                        np.sqrt((1 + 3 * kappa) / n),
                        r"For a covariance of uncorrelated variables, $\kappa$ enters once.",
                    ),
                },
            ),
        ),
        hints=[
            r"The scale $w$ takes two values. Then $1 + \kappa = Ew^2/(Ew)^2$.",
            "Put $j = l = 1$ and $k = m = 2$ in the limiting covariance.",
        ],
        solution=r"""
            $Ew = <<first>>$ and $Ew^2 = <<second>>$, so
            $\kappa = Ew^2/(Ew)^2 - 1 = <<kappa:.3f>>$. With $\sigma_{12} = 0$, the limiting
            variance is $(1 + \kappa)\sigma_{11}\sigma_{22}$, and the standard error is
            $\sqrt{(1 + \kappa)/n} = <<se:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    w, chances = np.array([1, g.factor]), np.array([1 - g.share, g.share])
    kappa = chances @ w**2 / (chances @ w) ** 2 - 1
    se = np.sqrt((1 + kappa) / g.n)
    return dict(kappa=kappa, se=se)
