r"""Without the data

The data are lost, and only $\bar x$ and $S$ remain. With pencil and paper, find the `mean` and
`variance` of $y = a'x$, and the `covariance` of $y$ with the first variable. All three are whole
numbers.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find the mean and variance of a linear combination",
    level=1,
    minutes=6,
    section="Linear combinations",
)
def pose(d: Draw) -> Problem:
    xbar = d.integers([10, 6, 8], 2, 12)
    S = d.covariance([[4, 2, 1], [2, 5, 3], [1, 3, 6]])
    a = d.integers([2, -1, 1], -3, 3, nonzero=True)
    Sa, squares = S @ a, a**2 @ np.diag(S)
    variance = a @ Sa
    unweighted = {
        "no weights": (
            S[0].sum(),
            "This adds up the first row of $S$. Each covariance has its weight.",
        )
    }
    return Problem(
        given=dict(xbar=xbar, S=S, a=a),
        answer=ask.Parts(
            mean=ask.Number(
                a @ xbar,
                mistakes={
                    "averaged": (a @ xbar / 3, "$y$ is a weighted sum. Nothing is divided by 3."),
                    "no weights": (xbar.sum(), "Each mean is multiplied by its weight."),
                },
            ),
            variance=ask.Number(
                variance,
                mistakes={
                    "no covariances": (squares, "This holds only for uncorrelated variables."),
                    "covariances once": (
                        (variance + squares) / 2,
                        "Each covariance appears twice in $S$, and so twice in the sum.",
                    ),
                    "weights not squared": (
                        a @ np.diag(S),
                        "Weights enter a variance twice, and covariances count: $a'Sa$.",
                    ),
                    "signs dropped": (
                        abs(a) @ S @ abs(a),
                        "In $a_ja_ks_{jk}$, the weights keep their signs.",
                    ),
                },
            ),
            covariance=ask.Number(
                Sa[0],
                mistakes={
                    "own term only": (a[0] * S[0, 0], "The other variables contribute too."),
                    "correlation": (
                        Sa[0] / np.sqrt(S[0, 0] * variance),
                        "This is the correlation.",
                    ),
                    "own term missing": (
                        Sa[0] - a[0] * S[0, 0],
                        "$y$ contains the first variable too: include $s_{11}$.",
                    ),
                    "whole matrix": (
                        Sa.sum(),
                        "This is the covariance with the sum of all three. Take the first entry "
                        "of $Sa$.",
                    ),
                    # Named only where it differs, so that no released draw is rejected.
                    **(unweighted if S[0].sum() != Sa[0] else {}),
                },
            ),
        ),
        hints=[
            "Work out the vector $Sa$ first. Two of the answers come from it.",
            "The first variable is itself a combination $c'x$. What is $c$?",
        ],
        solution=r"""
            The mean is $a'\bar x = <<a @ xbar>>$. Next,
            $$Sa = <<Sa>>, \qquad a'Sa = <<variance>>.$$
            The first variable is $c'x$ with $c = (1, 0, 0)'$, so its covariance with $y$ is
            $c'Sa = <<Sa[0]>>$. In general, $Sa$ lists the covariances of $y$ with the variables.
        """,
        values=locals(),
    )


def model(g):
    mean, variance, covariance = g.a @ g.xbar, g.a @ g.S @ g.a, g.a @ g.S[:, 0]
    return dict(mean=mean, variance=variance, covariance=covariance)
