"""The steadiest blend

Two instruments measure the same quantity, with variances $u$ and $v$ and covariance $c$; their
covariance matrix is positive definite. We report $w$ times the first reading plus $1 - w$ times the
second. Give the variance of this `blend`, and the weight `best` that makes it smallest, as SymPy
expressions.

To think about before you open `solution()`: can the best weight be negative?
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the mean and variance of a linear combination",
    level=2,
    minutes=10,
    section="Linear combinations",
)
def pose(d: Draw) -> Problem:
    u, v, c, w = sp.symbols("u v c w")
    squares = w**2 * u + (1 - w) ** 2 * v
    best = (v - c) / (u + v - 2 * c)
    return Problem(
        answer=ask.Parts(
            variance=ask.Symbolic(
                squares + 2 * w * (1 - w) * c,
                mistakes={
                    "no covariance": (squares, "The two readings are correlated."),
                    "covariance once": (squares + w * (1 - w) * c, "$c$ appears twice in $S$."),
                    "weights not squared": (
                        w * u + (1 - w) * v,
                        "Means combine like that. In a variance the weights are squared, and $c$ "
                        "enters.",
                    ),
                },
            ),
            best=ask.Symbolic(
                best,
                follows=lambda variance: variance.slope("w").root("w", near=0.5),
                domain={"u": (1, 2), "v": (1, 2)},
                mistakes={
                    "uncorrelated": (v / (u + v), "This is best only when $c = 0$."),
                    "other weight": (1 - best, "This is the weight of the second reading."),
                    "equal weights": (
                        sp.Rational(1, 2),
                        "That is best only when $u = v$. Set the derivative to 0.",
                    ),
                    "covariance once": (
                        (2 * v - c) / (2 * (u + v - c)),
                        "$c$ appears twice in the variance.",
                    ),
                },
            ),
        ),
        hints=[
            "Write out $a'Sa$ with $a = (w, 1 - w)'$.",
            "The variance is a parabola in $w$. Where is its slope zero?",
        ],
        solution=r"""
            With $a = (w, 1 - w)'$, $a'Sa = w^2u + 2w(1 - w)c + (1 - w)^2v$. Its derivative is
            $2w(u + v - 2c) - 2(v - c)$, which vanishes at $$w = \frac{v - c}{u + v - 2c}.$$
            The denominator is the variance of the difference, which is positive, so this is the
            minimum. The weight is negative when $c > v$: the first instrument then exaggerates
            the errors of the second, and subtracting a little of it cancels them.
        """,
    )


def model(g):
    u, v, c, w = sp.symbols("u v c w")

    # Your answer
    blend = w**2 * u + 2 * w * (1 - w) * c + (1 - w) ** 2 * v
    best = sp.solve(sp.diff(blend, w), w)[0]
    return dict(variance=blend, best=best)
