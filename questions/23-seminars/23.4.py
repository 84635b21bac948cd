r"""Empirical likelihood by hand

In an artificial poll, each person answered $-1$ (against), $0$ (neutral) or $1$ (in favour). The
counts are below. Test that the mean is 0, solving for $\lambda$ on paper. Give the `weight` of one
person who answered 1, and the `pivot` $-2\ln R(0)$. Then say what $R(1)$ is:
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Use empirical likelihood",
    level=2,
    minutes=15,
    section="Empirical likelihood",
    options={
        "a": "0",
        "b": "Strictly between 0 and 1",
        "c": "1",
    },
)
def pose(d: Draw) -> Problem:
    a, b, c = (
        d.integers(9, 8, 12, wide=(8, 20)),
        d.integers(5, 3, 6, wide=(2, 9)),
        d.integers(2, 1, 3, wide=(2, 5)),
    )
    x = np.repeat([-1, 0, 1], [a, b, c])
    lam = (c - a) / (c + a)
    weight = 1 / (len(x) * (1 + lam))
    pivot = 2 * (a * np.log(1 - lam) + c * np.log(1 + lam))
    return Problem(
        given=dict(against=a, neutral=b, in_favour=c),
        answer=ask.Parts(
            weight=ask.Number(
                weight,
                mistakes={
                    "total": (c * weight, "Give the weight of one row, not of all the ones."),
                    "sign": (1 / (len(x) * (1 - lam)), "The mean must rise. Who gains weight?"),
                    "equal weights": (1 / len(x), "Equal weights do not give a mean of 0."),
                },
            ),
            pivot=ask.Number(
                pivot,
                mistakes={
                    "half": (pivot / 2, "Remember the factor 2."),
                    "t squared": (
                        len(x) * x.mean() ** 2 / x.var(ddof=1),
                        r"This is $t^2$, which only approximates $-2\ln R$. Work from the weights.",
                    ),
                    "no counts": (
                        2 * np.log(1 - lam**2),
                        "The sum has a term for every person, not one for each answer.",
                    ),
                    "no ratio": (
                        pivot + 2 * len(x) * np.log(len(x)),
                        r"This is $-2\ln L$. $R$ compares each weight with $1/n$.",
                    ),
                },
            ),
            at_one=ask.Choice(
                "a",
                {
                    "b": "Which rows can keep any weight, if the mean is to be 1?",
                    "c": "$R$ is 1 only when the weights are equal.",
                },
            ),
        ),
        hints=[
            r"The zeros drop out of $\sum z_i/(1 + \lambda z_i) = 0$.",
            r"What is left is linear in $\lambda$ once you clear the fractions.",
        ],
        solution=r"""
            The equation is $<<c>>/(1 + \lambda) = <<a>>/(1 - \lambda)$, so $\lambda = <<lam:.4f>>$.
            A row at 1 has weight $1/(n(1 + \lambda)) = <<weight:.3f>>$, and
            $-2\ln R = 2[<<a>>\ln(1 - \lambda) + <<c>>\ln(1 + \lambda)] = <<pivot:.3f>>$. A mean of
            1 is on the edge of the hull: every other row needs weight 0, so $R(1) = 0$.
        """,
        values=locals(),
    )


def model(g):
    x = np.repeat([-1, 0, 1], [g.against, g.neutral, g.in_favour])
    lam = (g.in_favour - g.against) / (g.in_favour + g.against)
    weight = 1 / (len(x) * (1 + lam))
    pivot = 2 * np.log(1 + lam * x).sum()
    at_one = "a"
    return dict(weight=weight, pivot=pivot, at_one=at_one)
