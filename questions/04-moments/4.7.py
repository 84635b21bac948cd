r"""Uncorrelated, orthogonal, independent

$X$ takes the values $m - 1$, $m$ and $m + 1$ with equal probabilities, and $Y = (X - m)^2$. Find
the `product` moment $E(XY)$ and the $3 \times 3$ correlation matrix `P` of $(X, Y, X + Y)'$. Then
list the letters of the `properties` that $X$ and $Y$ have.
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Tell what a covariance matrix can and cannot say",
    level=2,
    minutes=10,
    section="Uncorrelated is not independent",
    options={
        "a": "They are uncorrelated.",
        "b": "They are orthogonal.",
        "c": "They are independent.",
    },
)
def pose(d: Draw) -> Problem:
    m = d.integers(2, 2, 9, wide=(2, 40))
    Sigma = np.array([[6, 0, 6], [0, 2, 2], [6, 2, 8]]) / 9
    sd = np.sqrt(np.diag(Sigma))
    P = Sigma / np.outer(sd, sd)
    return Problem(
        given=dict(m=m),
        answer=ask.Parts(
            product=ask.Number(
                2 * m / 3,
                mistakes={
                    "covariance": (0, "A product moment is not centred."),
                    "mean of X": (m, "Average $XY$ over the three values of $X$."),
                    "Y not centred": (
                        m**3 + 2 * m,
                        "This is $E(X^3)$. $Y$ is the square of $X - m$.",
                    ),
                },
            ),
            P=ask.Number(
                P,
                mistakes={
                    "not scaled": (Sigma, r"This is $\Sigma$. Divide by the standard deviations."),
                    "all uncorrelated": (
                        np.eye(3),
                        "$X + Y$ contains both $X$ and $Y$, so it varies with each.",
                    ),
                    "second moment": (
                        np.array([[1, 0, 0.5**0.5], [0, 1, 0.5**0.5], [0.5**0.5, 0.5**0.5, 1]]),
                        "This gives $X$ and $Y$ the same variance. The variance of $Y$ is not "
                        "$E(Y^2)$: its mean is not 0.",
                    ),
                },
            ),
            properties=ask.Choice(
                ["a"],
                {"b": "Which moment must be zero for that?", "c": "Suppose that you are told $X$."},
            ),
        ),
        hints=[
            "List the three equally likely values of the vector.",
            r"Find $\Sigma$ first, and then $\Delta^{-1}\Sigma\Delta^{-1}$.",
        ],
        solution=r"""
            $Y$ is 1, 0 and 1, so $EY = 2/3$ and $E(XY) = 2m/3 = <<2 * m / 3:.3f>>$. That is not
            zero, so the variables are not orthogonal. It equals $EX \cdot EY$, so they are
            uncorrelated. And $X$ determines $Y$, so they are not independent. The variances are
            $2/3$ and $2/9$, which gives
            $$\Sigma = \frac19 <<np.rint(9 * Sigma).astype(int)>>, \qquad P = <<P.round(3)>>.$$
        """,
        values=locals(),
    )


def model(g):
    x = g.m + np.array([-1, 0, 1])
    y = (x - g.m) ** 2
    product = np.mean(x * y)
    P = mv.correlation(np.column_stack([x, y, x + y]))
    properties = ["a"]
    return dict(product=product, P=P, properties=properties)
