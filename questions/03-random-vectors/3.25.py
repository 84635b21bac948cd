r"""A total and a share

$X$ and $Y$ are independent, each with density $e^{-t}$ for $t > 0$. Let $S = X + Y$ and $U = X/S$.
Give their joint `density` as a formula in `s` and `u`, where it is positive. Then derive it, and
prove that $S$ and $U$ are independent.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=1,
    skill="Find probabilities and new densities from a joint density",
    level=3,
    minutes=15,
    section="Changing variables",
    rubric={
        "Inverts the map and finds its Jacobian": 2,
        "States the region, and factorises the density on it": 2,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Symbolic(
            "s*exp(-s)",
            mistakes={
                "no Jacobian": (
                    "exp(-s)",
                    "The map changes areas, so the density needs its Jacobian.",
                ),
                "inverted": (
                    "exp(-s)/s",
                    "The Jacobian needed is that of $(x, y)$ with respect to $(s, u)$.",
                ),
            },
        ),
        hints=["Solve for $x$ and $y$.", "Where do $s$ and $u$ range?"],
        solution=r"""
            The inverse map is $x = us$, $y = (1 - u)s$, with Jacobian
            $\lvert u(-s) - s(1 - u) \rvert = s$. So the density is $se^{-s}$ for $s > 0$ and
            $0 < u < 1$: a gamma density times a uniform one.
        """,
    )


def model(g):
    density = "s*exp(-s)"
    return density


WRITTEN = r"""
The map is one to one from the positive quadrant onto $s > 0$, $0 < u < 1$, with inverse $x = us$
and $y = (1 - u)s$. Its matrix of derivatives has rows $(u, s)$ and $(1 - u, -s)$, and determinant
$-s$. So $f(s, u) = e^{-x-y}s = se^{-s}$ there. The region is a product of two intervals, so $f$ is
everywhere the product of $se^{-s}$ on $s > 0$ and 1 on $(0, 1)$. Hence $S$ and $U$ are
independent, and $U$ is uniform.
"""
