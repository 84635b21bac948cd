r"""A rectangle from four corners

The distribution function of $(X, Y)$ is $F(x, y) = xy(x + y)/2$ on the unit square. Find the
probability `inside` that $a < X \le 1$ and $b < Y \le 1$, and the joint `density` at $(a, b)$.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find probabilities and new densities from a joint density",
    level=1,
    minutes=8,
    section="Random vectors and their distribution function",
)
def pose(d: Draw) -> Problem:
    a, b = d.uniform(0.6, 0.55, 0.85, decimals=2), d.uniform(0.3, 0.1, 0.45, decimals=2)
    Fa, Fb, Fab = a * (a + 1) / 2, b * (b + 1) / 2, a * b * (a + b) / 2
    inside = 1 - Fa - Fb + Fab
    return Problem(
        given=dict(a=a, b=b),
        answer=ask.Parts(
            inside=ask.Number(
                inside,
                mistakes={
                    "two corners": (1 - Fab, "That removes only the lower left rectangle."),
                    "corner lost": (1 - Fa - Fb, "One piece has been removed twice."),
                    "independent": (
                        (1 - Fa) * (1 - Fb),
                        "You multiplied two marginal chances, but $F$ is not a product.",
                    ),
                    "area": ((1 - a) * (1 - b), "This is the area. The density is not constant."),
                    "lower corner": (Fab, r"This is the chance that $X \le a$ and $Y \le b$."),
                },
            ),
            density=ask.Number(
                a + b,
                mistakes={
                    "distribution function": (
                        Fab,
                        "This is $F(a, b)$. Differentiate in $x$ and in $y$.",
                    ),
                    "x only": (
                        a * b + b**2 / 2,
                        r"This is $\partial F/\partial x$. Differentiate in $y$ too.",
                    ),
                    "y only": (
                        a * b + a**2 / 2,
                        r"This is $\partial F/\partial y$. Differentiate in $x$ too.",
                    ),
                    "independent": (
                        (a + 1 / 2) * (b + 1 / 2),
                        "This multiplies the marginal densities, but $F$ is not a product.",
                    ),
                },
            ),
        ),
        hints=[
            ("Draw the square, and the regions that $F$ measures at each corner."),
            "The density is the mixed second derivative.",
        ],
        solution=r"""
            By inclusion and exclusion,
            $$F(1, 1) - F(a, 1) - F(1, b) + F(a, b) = 1 - <<Fa>> - <<Fb>> + <<Fab>>,$$ which is
            $<<inside:.3f>>$. Differentiating in $x$ and then in $y$ gives
            $f = x + y = <<a + b>>$.
        """,
        values=locals(),
    )


def model(g):
    density = g.a + g.b
    inside = (1 - g.a) * (1 - g.b) * (2 + g.a + g.b) / 2  # the area times the mean height
    return dict(inside=inside, density=density)
