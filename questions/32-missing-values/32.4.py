r"""Borrowing from the first test

Everyone took test $x$, with mean `mean_all` and variance `var_all`. Some also took test $y$.
Those complete rows have mean vector `means` and covariance matrix `S_n`. Every divisor is the
number of rows. Under MAR and normality, find the maximum-likelihood `slope` of $y$ on $x$, and
the `mean` and `variance` of $y$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Estimate a normal law from data with gaps",
    level=2,
    minutes=12,
    section="Maximum likelihood",
)
def pose(d: Draw) -> Problem:
    means = d.integers([60, 55], 50, 70)
    sxx, sxy, syy = (d.integers(40, 35, 60), d.integers(30, 15, 32), d.integers(50, 62, 90))
    mean_all = means[0] - d.integers(8, 3, 10)
    var_all = sxx + d.integers(40, 20, 60)
    b = sxy / sxx
    left = syy - b * sxy
    mean = means[1] + b * (mean_all - means[0])
    variance = left + b**2 * var_all
    return Problem(
        given=dict(
            mean_all=mean_all, var_all=var_all, means=means, S_n=np.array([[sxx, sxy], [sxy, syy]])
        ),
        answer=ask.Parts(
            slope=ask.Number(
                b,
                mistakes={
                    "mixed samples": (sxy / var_all, "Take both moments from the same rows."),
                    "reversed": (sxy / syy, "This is the slope of $x$ on $y$."),
                    "correlation": (
                        sxy / np.sqrt(sxx * syy),
                        "This is the correlation. A slope has units.",
                    ),
                },
            ),
            mean=ask.Number(
                mean,
                decimals=2,
                follows=lambda slope: means[1] + slope * (mean_all - means[0]),
                mistakes={
                    "rows dropped": (
                        means[1],
                        "The complete rows did better than average on the first test.",
                    ),
                    "wrong way": (
                        2 * means[1] - mean,
                        "Move along the line from the complete rows' mean of $x$ to everyone's.",
                    ),
                },
            ),
            variance=ask.Number(
                variance,
                decimals=2,
                follows=lambda slope: syy + slope**2 * (var_all - sxx),
                mistakes={
                    "no residual": (variance - left, "Add the scatter about the line."),
                    "rows dropped": (
                        syy,
                        "The complete rows vary less than everyone in $x$, and so in $y$.",
                    ),
                    "slope not squared": (
                        syy + b * (var_all - sxx),
                        "A slope enters a variance as its square.",
                    ),
                    "counted twice": (
                        syy + b**2 * var_all,
                        "The complete rows' variance already holds a part that is due to $x$. "
                        "Use the residual variance.",
                    ),
                    "residual alone": (
                        left,
                        "This is the scatter about the line. Add the variance along it.",
                    ),
                    "whole variance scaled": (
                        syy * var_all / sxx,
                        "Only the part of the variance that is due to $x$ grows. The residual "
                        "part stays.",
                    ),
                },
            ),
        ),
        hints=[
            "The complete rows give the line and the residual variance.",
            (
                r"Then $\operatorname{Var} y$ is the residual variance plus "
                r"$b^2\operatorname{Var} x$."
            ),
        ],
        solution=r"""
            The slope is $b = <<b:.3f>>$, and the residual variance is
            $s_{yy} - bs_{xy} = <<left>>$. Moving along the line by $<<mean_all - means[0]>>$
            gives the mean $<<mean:.2f>>$. The variance is
            $<<left>> + b^2 \times <<var_all>> = <<variance:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    (sxx, sxy), (_, syy) = g.S_n
    slope = sxy / sxx
    mean = g.means[1] + slope * (g.mean_all - g.means[0])
    variance = syy - slope * sxy + slope**2 * g.var_all
    return dict(slope=slope, mean=mean, variance=variance)
