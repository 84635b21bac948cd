r"""A density on a triangle

Let $f(x, y) = c\,x\,y^k$ for $0 < x < y < 1$, and 0 elsewhere, with your value of $k$. Find

- the constant `c`;
- the `marginal` density of $X$, for $0 < x < 1$;
- the `conditional` density of $X$ given $Y = y$, for $0 < x < y$;
- whether $X$ and $Y$ are `independent` (`True` or `False`).

Give formulas in quotes, in terms of `x` and `y` only, such as `"3*x**2/(1 - y)"`. Keep fractions
exact.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Find marginal and conditional distributions",
    level=2,
    minutes=15,
    section="Marginal and conditional distributions",
)
def pose(d: Draw) -> Problem:
    k = d.integers(1, 1, 5, wide=(1, 12))
    x, y = sp.symbols("x y")
    c = 2 * (k + 3)
    marginal = c * x * (1 - x ** (k + 1)) / (k + 1)
    return Problem(
        given=dict(k=k),
        answer=ask.Parts(
            c=ask.Number(
                c,
                mistakes={
                    "square": (2 * (k + 1), "The region is not the square."),
                    "other triangle": ((k + 1) * (k + 3), "You integrated over $y < x$."),
                },
            ),
            marginal=ask.Symbolic(
                marginal,
                follows=f"c*x*(1 - x**{k + 1})/{k + 1}",
                mistakes={
                    "limits": (c * x / (k + 1), "For a fixed $x$, where does $y$ start?"),
                    "other triangle": (
                        c * x ** (k + 2) / (k + 1),
                        "For a fixed $x$, $y$ runs from $x$ upwards.",
                    ),
                    "of Y": (
                        c * y ** (k + 2) / 2,
                        "This is the density of $Y$. Integrate over $y$.",
                    ),
                    "no constant": (marginal / c, "Keep the constant $c$."),
                },
            ),
            conditional=ask.Symbolic(
                2 * x / y**2,
                mistakes={
                    "not rescaled": (c * x * y**k, "A slice must be rescaled to have area 1."),
                    "reversed": (c * x * y**k / marginal, "That is the density of $Y$ given $x$."),
                    "square": (
                        2 * x,
                        "Given $y$, $x$ stops at $y$. Does this integrate to 1 there?",
                    ),
                    "power kept": (
                        2 * x * y**k / y**2,
                        "The factor $y^k$ is in the marginal density of $Y$ too, and cancels.",
                    ),
                    "marginal": (
                        marginal,
                        "This is the marginal density. It would do only if they were independent.",
                    ),
                },
            ),
            independent=ask.Choice(False, {True: "The formula factorises. Does the region?"}),
        ),
        hints=[
            "Sketch the region. A vertical slice and a horizontal slice have different limits.",
            "Integrate over $x$ first. That gives both $c$ and the divisor of the conditional.",
        ],
        solution=r"""
            For fixed $y$, $x$ runs from 0 to $y$, so $f_Y(y) = c\,y^{<<k + 2>>}/2$. Its integral
            over $(0, 1)$ is $c/<<c>>$, so $c = <<c>>$. For fixed $x$, $y$ runs from $x$ to 1:
            $$f_X(x) = \int_x^1 <<c * x * y**k>>\, dy = <<marginal>>.$$
            The conditional density is $f(x, y)/f_Y(y) = 2x/y^2$ for $0 < x < y$. It changes with
            $y$, so the variables are dependent, although the formula for $f$ is a product.
        """,
        values=locals(),
    )


def model(g):
    c = 2 * (g.k + 3)
    marginal = f"{c}*x*(1 - x**{g.k + 1})/{g.k + 1}"
    conditional_density = "2*x/y**2"
    triangle = {
        "c": c,
        "marginal": marginal,
        "conditional": conditional_density,
        "independent": False,
    }
    return triangle
