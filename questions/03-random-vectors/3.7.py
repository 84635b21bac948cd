r"""A fraction of a fraction

Let $X_1$ and $X_2$ be independent and uniform on $(0, 1)$. Derive the density of $U = X_1 X_2$ by
changing variables to $(U, V)$, where $V = X_2$, and prove that $U$ and $V$ are dependent.

First check two steps, as formulas in quotes in `u` and `v`: the `jacobian`
$\lvert\det(\partial(x_1, x_2)/\partial(u, v))\rvert$, and the `density` of $U$ for $0 < u < 1$.
Then write out the argument, with the region on which it holds.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find probabilities and new densities from a joint density",
    level=3,
    minutes=20,
    section="Changing variables",
    rubric={
        "Inverts the map, and finds the region on which it is one-to-one": 1,
        "Applies the formula with the absolute Jacobian": 1,
        "Integrates with the right limits, and argues that $U$ and $V$ are dependent": 2,
    },
)
def pose(d: Draw) -> Problem:
    u, v = sp.symbols("u v")
    return Problem(
        answer=ask.Parts(
            jacobian=ask.Symbolic(
                1 / v,
                mistakes={
                    "upside down": (v, "Differentiate the old variables by the new."),
                    "none": (1, "The map changes areas. Write $x_1$ in terms of $u$ and $v$."),
                    "other entry": (
                        u / v**2,
                        r"That is $\lvert\partial x_1/\partial v\rvert$. Take the whole "
                        "determinant.",
                    ),
                },
            ),
            density=ask.Symbolic(
                -sp.log(u),
                mistakes={
                    "no Jacobian": (1 - u, "The joint density needs its Jacobian."),
                    "negative": (sp.log(u), "A density cannot be negative. Check the limits."),
                    "uniform": (1, "A product of uniforms is not uniform: it tends to be small."),
                    "distribution function": (
                        u - u * sp.log(u),
                        r"This is $\Pr(U \le u)$. Differentiate it.",
                    ),
                    "joint": (1 / v, "This is the joint density. Integrate $v$ out."),
                    "Jacobian upside down": (
                        (1 - u**2) / 2,
                        "You integrated $v$. Check which way the Jacobian goes.",
                    ),
                },
            ),
        ),
        hints=[
            "Write $x_1$ and $x_2$ in terms of $u$ and $v$.",
            "Translate $0 < x_1 < 1$ into $u$ and $v$. It gives the lower limit for $v$.",
        ],
        solution=r"""
            The inverse is $x_1 = u/v$, $x_2 = v$. It is smooth, and maps the triangle
            $0 < u < v < 1$ one-to-one onto the open unit square. Its determinant is
            $$\det \begin{pmatrix} 1/v & -u/v^2 \\ 0 & 1 \end{pmatrix} = \frac1v > 0.$$
            As $f = 1$, the joint density is $1/v$ on the triangle, and
            $$g_U(u) = \int_u^1 \frac{dv}{v} = -\ln u, \qquad 0 < u < 1.$$
            The events $U > 1/2$ and $V < 1/2$ each have positive probability but cannot both
            happen, so $U$ and $V$ are dependent. The device is general: to find the density of one
            function of a vector, complete it to a one-to-one map and integrate the extras out.
        """,
    )


def model(g):
    steps = {"jacobian": "1/v", "density": "-log(u)"}
    return steps


WRITTEN = r"""
The inverse $x_1 = u/v$, $x_2 = v$ is smooth and takes $0 < u < v < 1$ one-to-one onto the open unit
square. Its matrix of derivatives is triangular with diagonal $1/v$ and 1, so the joint density is
$1 \cdot 1/v$ on that triangle. Integrating over $v$ from $u$ to 1 gives $-\ln u$.

Since $U < V$, the events $U > 1/2$ and $V < 1/2$ are disjoint. Both have positive probability, so
$U$ and $V$ are dependent.
"""
