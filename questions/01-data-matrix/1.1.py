r"""Once by hand

With pencil and paper, find the $2 \times 2$ matrix $V$ of sums of squares and products of these
four rows, and the correlation $r$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute means, covariances and correlations",
    level=1,
    minutes=6,
    section="Covariance",
)
def pose(d: Draw) -> Problem:
    x = d.rng.permutation([-3, -1, 1, 3]) if not d.lecture else np.array([-3, -1, 1, 3])
    y = d.choice([-2, -3, 1, 4], [[-2, -3, 1, 4], [5, -1, -2, -2], [1, 3, 2, -6], [-4, 2, -3, 5]])
    xbar = d.integers([5, 7], 6, 15)
    D = np.column_stack([x, y])
    V = D.T @ D
    X = D + xbar
    r = V[0, 1] / np.sqrt(V[0, 0] * V[1, 1])
    raw = X.T @ X
    return Problem(
        given=dict(X=X),
        answer=ask.Parts(
            V=ask.Number(
                V,
                mistakes={
                    "not centred": (raw, "Subtract the means first."),
                    "divisor n - 1": (V / 3, "This is $S$. The sums in $V$ have no divisor."),
                    "divisor n": (V / 4, "This is $S_n$. The sums in $V$ have no divisor."),
                    "means once": (
                        raw - np.outer(xbar, xbar),
                        r"The shortcut takes off $\bar x\bar x'$ once for each row.",
                    ),
                },
            ),
            r=ask.Number(
                r,
                follows=lambda V: V[0, 1] / np.sqrt(V[0, 0] * V[1, 1]),
                mistakes={
                    "no root": (V[0, 1] / (V[0, 0] * V[1, 1]), "The denominator needs a root."),
                    "not centred": (
                        raw[0, 1] / np.sqrt(raw[0, 0] * raw[1, 1]),
                        "Use the deviations from the means.",
                    ),
                    "covariance": (
                        V[0, 1] / 3,
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "slope": (
                        V[0, 1] / V[0, 0],
                        "This is a slope. Both variables' spreads go below the line.",
                    ),
                    "mixed divisors": (
                        r * 3 / 4,
                        "Use one divisor above and below the line, or none.",
                    ),
                },
            ),
        ),
        hints=[
            "Find the two means, and write out the four pairs of deviations.",
            "$V$ holds sums, not averages. Any divisor would cancel in $r$.",
        ],
        solution=r"""
            The means are $<<xbar[0]>>$ and $<<xbar[1]>>$, so
            $$HX = <<D>>,$$
            $$V = (HX)'(HX) = <<V>>.$$
            The divisor cancels, so
            $$r = \frac{v_{12}}{\sqrt{v_{11}v_{22}}}
            = \frac{<<V[0, 1]>>}{\sqrt{<<V[0, 0]>> \cdot <<V[1, 1]>>}} = <<r:.3f>>.$$
        """,
        values=locals(),
    )


def model(g):
    X = g.X

    # Your answer
    V = (X - X.mean(axis=0)).T @ (X - X.mean(axis=0))
    r = V[0, 1] / np.sqrt(V[0, 0] * V[1, 1])
    return dict(V=V, r=r)
