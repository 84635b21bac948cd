r"""The area of a leaf

The lengths and widths of $n$ leaves have mean `xbar` and covariance matrix `S`. A botanist
reports the product $\bar x_1\bar x_2$. Give its delta-method standard error `se`, the 95%
`interval` for $\mu_1\mu_2$, and the standard error `se_log` of the product's logarithm.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find a limit law by the central limit theorem and the delta method",
    level=2,
    minutes=10,
    section="The delta method",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(50, 30, 90))
    xbar = np.array([d.integers(9, 9, 16), d.integers(5, 3, 8)])
    S = d.covariance([[4, 1], [1, 2]])
    S[0, 0] += S[0, 0] == S[1, 1]  # or the order of the gradient would not matter
    G = xbar[::-1]
    se = np.sqrt(G @ S @ G / n)
    area = xbar.prod()
    sides = np.array([-1.96, 1.96])
    return Problem(
        given=dict(n=n, xbar=xbar, S=S),
        answer=ask.Parts(
            se=ask.Number(
                se,
                mistakes={
                    "gradient reversed": (
                        np.sqrt(xbar @ S @ xbar / n),
                        "Differentiate again: which mean multiplies which?",
                    ),
                    "no covariance": (
                        np.sqrt(G**2 @ S.diagonal() / n),
                        "The two means are correlated.",
                    ),
                    "errors multiplied": (
                        np.sqrt(S.diagonal().prod()) / n,
                        "Standard errors do not multiply. Linearise the product about the means.",
                    ),
                    "one covariance": (
                        np.sqrt(se**2 - area * S[0, 1] / n),
                        "The covariance enters the quadratic form twice.",
                    ),
                    "one leaf": (se * np.sqrt(n), "The means have the covariance matrix $S/n$."),
                },
            ),
            interval=ask.Number(
                area + sides * se,
                decimals=1,
                also=[area + np.array(stats.t.interval(0.95, n - 1)) * se],
                follows=lambda se: area + sides * se,
                mistakes={
                    "log scale": (
                        area * np.exp(sides * se / area),
                        "This interval was made on the log scale and mapped back. Give the plain "
                        "one, from `se`.",
                    )
                },
            ),
            se_log=ask.Number(
                se / area,
                follows=lambda se: se / area,
                mistakes={
                    "log of the error": (
                        np.log(se),
                        "The logarithm of a standard error is not the standard error of a "
                        "logarithm. Use the derivative.",
                    ),
                    "ratio": (
                        np.sqrt([1, -1] / xbar @ S @ ([1, -1] / xbar) / n),
                        "This is for the logarithm of the ratio. In a product the logarithms add.",
                    ),
                    "no covariance": (
                        np.sqrt(G**2 @ S.diagonal() / n) / area,
                        "The two means are correlated.",
                    ),
                },
            ),
        ),
        hints=[
            r"Find the gradient of $g(\mu) = \mu_1\mu_2$ at $\bar x$.",
            "For the logarithm, apply the method once more, with derivative $1/g$.",
        ],
        solution=r"""
            The gradient is $G' = <<G>>$, and $GSG' = <<G @ S @ G>>$. So the standard error is
            $\sqrt{GSG'/n} = <<se:.3f>>$. The estimate is $<<area>>$, and 1.96 standard errors
            either way gives $<<area + sides * se:.1f>>$. The logarithm has standard error
            $<<se:.3f>>/<<area>> = <<se / area:.3f>>$, the *relative* error of the product.
        """,
        values=locals(),
    )


def model(g):
    G = g.xbar[::-1]
    se = np.sqrt(G @ g.S @ G / g.n)
    interval = g.xbar.prod() + np.array([-1.96, 1.96]) * se
    se_log = se / g.xbar.prod()
    return dict(se=se, interval=interval, se_log=se_log)
