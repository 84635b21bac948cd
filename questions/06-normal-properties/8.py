r"""Two marginal densities

As in Exercise 5, $(2\pi)^{-1}\exp(-Q/2)$ is the joint density of $X$ and $Y$, with $Q = Q_a$ or
$Q = Q_b$. Give the four marginal densities as formulas in `x` or `y`, either SymPy expressions or
text such as `"exp(-x**2)/sqrt(pi)"`.
"""

from typing import Any

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find marginal and conditional normal laws",
    level=2,
    minutes=15,
    section="Exercise 8",
)
def pose(d: Draw) -> Problem:
    a, b = (
        d.integers([1, 2], 1, 3, wide=(1, 9)),
        d.integers([-2, 3], -3, 3, nonzero=True, wide=(-9, 9)),
    )
    x, y = sp.symbols("x y")

    def density(t: Any, mean: int) -> ask.Kind:
        bell, root = sp.exp(-((t - mean) ** 2) / 2), sp.sqrt(2 * sp.pi)
        return ask.Symbolic(
            bell / root,
            domain={t.name: (mean - 2, mean + 2)},
            mistakes={
                "joint constant": (bell / root**2, "This constant belongs to two dimensions."),
                "sign": (bell.subs(t, -t) / root, "Where should the density peak?"),
                "no constant": (bell, "A density must integrate to 1."),
                "square not completed": (
                    bell * sp.exp(sp.Rational(mean**2, 2)) / root,
                    "Complete the square: part of the constant in $Q$ belongs here.",
                ),
                "standard": (bell.subs(t, t + mean) / root, "This has mean 0. Keep the shift."),
            },
        )

    squares = (x - b[0]) ** 2 + (y - b[1]) ** 2
    return Problem(
        given=dict(Q_a=(x - a[0]) ** 2 + (y - a[1]) ** 2, Q_b=sp.expand(squares)),
        answer=ask.Parts(
            a_x=density(x, a[0]), a_y=density(y, a[1]), b_x=density(x, b[0]), b_y=density(y, b[1])
        ),
        hints=[r"Find $\mu$ and $\Sigma$ first.", "A marginal keeps its own mean and variance."],
        solution=r"""
            Since $Q_b = <<squares>>$, the means are $<<a>>$ in (a) and $<<b>>$ in (b), and both
            covariance matrices are $I$. So each marginal is $N(m, 1)$, with $m$ the matching entry
            of the mean and density $e^{-(t-m)^2/2}/\sqrt{2\pi}$. Their product is the joint
            density, so $X$ and $Y$ are independent.
        """,
        values=locals(),
    )


def model(g):
    x, y = sp.symbols("x y")

    def marginal(Q, t):
        mean = sp.solve(Q.diff(t), t)[0]  # there is no cross term, and each variance is 1
        return sp.exp(-((t - mean) ** 2) / 2) / sp.sqrt(2 * sp.pi)

    densities = {
        "a_x": marginal(g.Q_a, x),
        "a_y": marginal(g.Q_a, y),
        "b_x": marginal(g.Q_b, x),
        "b_y": marginal(g.Q_b, y),
    }
    return densities
