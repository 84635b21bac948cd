r"""Find the slip

The density of $(X_1, X_2)$ is $x_1 + x_2$ on the unit square. Here is an attempt to find the
probability that $X_1 > a$ and $X_2 > b$.

- **(a)** On the square, $F(x_1, x_2) = x_1 x_2 (x_1 + x_2)/2$.
- **(b)** The marginal cdf of $X_1$ is $F(x_1, 1)$, and likewise for $X_2$.
- **(c)** By the rule for complements, $\Pr(X_1 > a, X_2 > b) = 1 - F(a, b)$.
- **(d)** So the probability is $1 - ab(a + b)/2$.

Give the letter of the first wrong `line`, in quotes, and the correct `probability`.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find probabilities and new densities from a joint density",
    level=2,
    minutes=8,
    section="Random vectors and their distribution function",
)
def pose(d: Draw) -> Problem:
    a, b = d.integers(6, 5, 7, wide=(1, 9)) / 10, d.integers(5, 4, 6, wide=(1, 9)) / 10
    corner = a * b * (a + b) / 2
    F1, F2 = a * (a + 1) / 2, b * (b + 1) / 2
    beyond = 1 - F1 - F2 + corner
    return Problem(
        given=dict(a=a, b=b),
        answer=ask.Parts(
            line=ask.Choice(
                "c",
                {
                    "a": "Integrate $u + v$ over the corner: this line holds.",
                    "b": "No value exceeds 1, so setting $x_2 = 1$ puts no limit on $X_2$.",
                    "d": "This only substitutes into the lines above it.",
                },
            ),
            probability=ask.Number(
                beyond,
                mistakes={
                    "complement": (1 - corner, "That is the chance that at least one is large."),
                    "multiplied": ((1 - F1) * (1 - F2), "This density does not factorise."),
                    "overlap": (1 - F1 - F2, "You removed one corner twice."),
                    "area": ((1 - a) * (1 - b), "This is the area. The density is not constant."),
                    "lower corner": (corner, "This is $F(a, b)$, the chance that both are small."),
                    "corner subtracted": (
                        1 - F1 - F2 - corner,
                        "The two strips overlap, so you had removed their corner twice already.",
                    ),
                },
            ),
        ),
        hints=[
            "Draw the unit square, and shade each event that the argument mentions.",
            "The event is a rectangle, and a rectangle has four corners.",
        ],
        solution=r"""
            Line (c) is wrong. The opposite of "both are small" is "at least one is large", an
            L-shaped region. For "both are large", use the rectangle formula:
            $$1 - F(a, 1) - F(1, b) + F(a, b) = 1 - <<F1:.3f>> - <<F2:.3f>> + <<corner:.3f>>
            = <<beyond:.3f>>.$$
            The habit $\Pr(X > a) = 1 - F(a)$ is safe in one dimension only.
        """,
        values=locals(),
    )


def model(g):
    line = "c"
    probability = 1 - g.a * (g.a + 1) / 2 - g.b * (g.b + 1) / 2 + g.a * g.b * (g.a + g.b) / 2
    return dict(line=line, probability=probability)
