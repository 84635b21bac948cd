r"""Which stick was broken?

A length $X$ is uniform on $(0, L)$, and given $X = x$, a break $Y$ is uniform on $(0, x)$. Find
the marginal `density` of $Y$ at $y$, and the conditional `mean` of $X$ given $Y = y$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find marginal and conditional distributions",
    level=2,
    minutes=10,
    section="Marginal and conditional distributions",
)
def pose(d: Draw) -> Problem:
    L, y = d.integers(5, 3, 9), d.uniform(1.0, 0.3, 2.5)
    log = np.log(L / y)
    return Problem(
        given=dict(L=L, y=y),
        answer=ask.Parts(
            density=ask.Number(
                log / L,
                mistakes={
                    "no constant": (log, "The density of $X$ is a factor too."),
                    "uniform": (1 / L, "$Y$ is uniform only given $X$. Integrate $x$ out."),
                    "joint": (
                        1 / (L * y),
                        "This is the joint density at $x = y$. Integrate it over $x$.",
                    ),
                    "flat on the triangle": (
                        2 * (L - y) / L**2,
                        "That needs a constant density on the triangle. Given $x$, $Y$ has "
                        "density $1/x$.",
                    ),
                },
            ),
            mean=ask.Number(
                (L - y) / log,
                follows=lambda density: (L - y) / L / density,
                decimals=2,
                mistakes={
                    "uniform": ((L + y) / 2, "Short sticks make a given break more likely."),
                    "no condition": (L / 2, "This is $E(X)$, before the break is seen."),
                    "reversed": (
                        2 * y,
                        r"$E(Y \mid X) = X/2$ cannot be turned round. Find $f(x \mid y)$.",
                    ),
                    "not rescaled": (
                        (L - y) / L,
                        "Divide the joint density by the marginal density of $Y$.",
                    ),
                },
            ),
        ),
        hints=["The joint density is $1/(Lx)$. Where?", "Integrate over $x$ from $y$ to $L$."],
        solution=r"""
            For $0 < y < x < L$ the joint density is $1/(Lx)$, so
            $f(y) = \ln(L/y)/L = <<log:.4f>>/<<L>> = <<log / L:.3f>>$. The conditional density is
            $1/(x\ln(L/y))$ on $(y, L)$, with mean $(L - y)/\ln(L/y) = <<(L - y) / log:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    x = np.linspace(g.y, g.L, 20_001)
    density = np.trapezoid(1 / (g.L * x), x)
    mean = np.trapezoid(x / (g.L * x), x) / density
    return dict(density=density, mean=mean)
