r"""The axes of an ellipse

For zero means, unit variances and this correlation, the density is constant on the ellipses
$(x^2 - 2\rho xy + y^2)/(1 - \rho^2) = c$. Find the `c` of the ellipse that holds 95% of the
probability, its two `half_lengths`, and a vector along its `long_axis`. Sketch it, and compare your
sketch with `mv.plots.ellipse`.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Describe a normal law, singular or stacked",
    level=2,
    minutes=12,
    section="Exercise 11",
)
def pose(d: Draw) -> Problem:
    rho = d.choice(0.8, [-0.9, -0.7, -0.6, -0.5, -0.4, 0.3, 0.4, 0.5, 0.6, 0.7, 0.9])
    if d.fresh:
        rho = np.sign(rho) * d.uniform(0.8, 0.2, 0.95, decimals=2)
    c = -2 * np.log(0.05)
    values = np.array([1 + abs(rho), 1 - abs(rho)])
    half, sign = np.sqrt(c * values), int(np.sign(rho))
    return Problem(
        given=dict(rho=rho),
        answer=ask.Parts(
            c=ask.Number(
                c,
                also=[round(c, 2)],
                mistakes={
                    "one dimension": (stats.chi2.ppf(0.95, 1), "How many variables are there?"),
                    "root": (np.sqrt(c), "In this exercise $c$ is the squared distance."),
                    "lower tail": (
                        stats.chi2.ppf(0.05, 2),
                        "This ellipse holds 5% of the probability. You need the other end of the "
                        r"$\chi^2$ law.",
                    ),
                    "two tails": (
                        stats.chi2.ppf(0.975, 2),
                        "Only large distances fall outside, so the whole 5% goes in the upper "
                        "tail.",
                    ),
                    "normal quantile": (
                        stats.norm.ppf(0.975),
                        "That is a normal quantile. What is the law of a squared Mahalanobis "
                        "distance?",
                    ),
                    "factor left in": (
                        c * (1 - rho**2),
                        r"The left side is already divided by $1 - \rho^2$, so it is the squared "
                        "Mahalanobis distance itself.",
                    ),
                },
            ),
            half_lengths=ask.Number(
                half,
                up_to="order",
                follows=lambda c: np.sqrt(c * values),
                mistakes={
                    "full lengths": (2 * half, "These are the full lengths."),
                    "inverse": (np.sqrt(c / values), r"You used the eigenvalues of $\Sigma^{-1}$."),
                    "no root": (c * values, "These are squared lengths."),
                    "no c": (
                        np.sqrt(values),
                        "These belong to the ellipse with $c = 1$. Scale them to your $c$.",
                    ),
                    "c not rooted": (
                        c * np.sqrt(values),
                        "$c$ is a squared distance, so it goes under the root too.",
                    ),
                    "eigenvalues": (
                        values,
                        "These are the eigenvalues: the variances along the axes. Turn them into "
                        "lengths.",
                    ),
                    "eigenvalues not rooted": (
                        np.sqrt(c) * values,
                        "An eigenvalue is a variance, so it goes under the root too.",
                    ),
                    "one dimension": (
                        1.96 * np.sqrt(values),
                        "1.96 standard deviations hold 95% along one line. An ellipse needs more.",
                    ),
                },
            ),
            long_axis=ask.Number(
                [1, sign],
                up_to="scale",
                mistakes={
                    "short axis": (
                        [1, -sign],
                        "This is the short axis. The long one has the larger eigenvalue: look at "
                        r"the sign of $\rho$.",
                    ),
                    "regression line": (
                        [1, rho],
                        "This is the regression line of $y$ on $x$, which is flatter than the "
                        r"long axis. Find an eigenvector of $\Sigma$.",
                    ),
                },
            ),
        ),
        hints=[
            "Measure along the two diagonals, and the cross term disappears.",
            r"The left side of the equation has a $\chi^2$ distribution.",
        ],
        solution=r"""
            With $u = (x+y)/\sqrt2$ and $v = (x-y)/\sqrt2$ the equation is
            $u^2/(1+\rho) + v^2/(1-\rho) = c$, so the half-lengths are $\sqrt{c(1 \pm \rho)}$.
            For 95%, $c = \chi^2_2(0.95) = <<c:.4f>>$, which gives $<<half[0]:.4f>>$ and
            $<<half[1]:.4f>>$. The long axis is along $(1, <<sign>>)'$, by the sign of $\rho$.
        """,
        values=locals(),
    )


def model(g):
    rho = g.rho

    # Your answer
    c = -2 * np.log(0.05)
    half_lengths = np.sqrt([c * (1 + rho), c * (1 - rho)])
    long_axis = [1, np.sign(rho)]
    return dict(c=c, half_lengths=half_lengths, long_axis=long_axis)
