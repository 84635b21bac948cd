r"""A singular normal law

Let $X \sim N_2(0, \Sigma)$. Find a vector $a$ such that $X = aY$, where $Y$ is a nonsingular normal
variable. Give $a$ and the variance of $Y$ in `factor`; any valid scaling is accepted. Then write
the `density` of $Y$ at $y$, with the symbol $v$ standing for its variance.
"""

from typing import Any

import numpy as np
import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Describe a normal law, singular or stacked",
    level=2,
    minutes=10,
    section="Exercise 12",
)
def pose(d: Draw) -> Problem:
    a = np.array([d.choice(2, [-5, -4, -3, 3, 4, 5]), d.integers(1, 1, 2, wide=(1, 7))])
    Sigma, y = np.outer(a, a), sp.Symbol("y")

    def density(variance: Any) -> Any:
        return sp.exp(-(y**2) / (2 * variance)) / sp.sqrt(2 * sp.pi * variance)

    def test(answer: Any) -> bool | str:
        b, v = ask.numbers(answer["a"], (2,)), ask.numbers(answer["variance"], ())
        if not b.any() or v <= 0:
            return "$a$ must not be zero, and $Y$ needs a positive variance."
        if abs(b @ a) < 0.01 * np.linalg.norm(b) * np.linalg.norm(a):
            return "null vector"
        if np.allclose(v * np.outer(b, b), Sigma, rtol=0.01):
            return True
        if np.allclose(v**2 * np.outer(b, b), Sigma, rtol=0.01):
            return "standard deviation"
        return r"Work out the covariance matrix of your $aY$, and compare it with $\Sigma$."

    length = np.linalg.norm(a)
    v = sp.Symbol("v")
    return Problem(
        given=dict(Sigma=Sigma),
        answer=ask.Parts(
            factor=ask.Custom(
                test,
                right=dict(a=-a / length, variance=length**2),
                wrong=dict(a=[1, 1], variance=1),
                mistakes={
                    "null vector": (
                        dict(a=[a[1], -a[0]], variance=1),
                        "In this direction $X$ does not vary at all.",
                    ),
                    "standard deviation": (
                        dict(a=a / length, variance=length),
                        "This is the standard deviation of $Y$.",
                    ),
                },
            ),
            density=ask.Symbolic(
                density(v),
                mistakes={
                    "v as sd": (density(v**2), "$v$ is the variance already: do not square it."),
                    "two dimensions": (
                        density(v) / sp.sqrt(2 * sp.pi),
                        r"$Y$ is one variable, so $2\pi$ has the power for one dimension.",
                    ),
                },
            ),
        ),
        hints=[
            "Find a combination of $X_1$ and $X_2$ with variance zero.",
            r"$\operatorname{Cov}(aY) = aa' \operatorname{Var} Y$.",
        ],
        solution=r"""
            $\Sigma$ has determinant 0, and equals $aa'$ for $a = <<a>>$. The combination
            perpendicular to $a$ has variance zero, so $X$ lies on the line through $a$, and
            $X = aY$ with $Y \sim N(0, 1)$. Any multiple $ka$ will do, with variance $v = 1/k^2$;
            for the unit vector $v = <<a @ a>>$. The density is $(2\pi v)^{-1/2}e^{-y^2/(2v)}$.
        """,
        values=locals(),
    )


def model(g):
    Sigma = g.Sigma
    y, v = sp.symbols("y v")

    # Your answer
    factor = {"a": Sigma[:, 1] / Sigma[1, 1], "variance": Sigma[1, 1]}
    density = sp.exp(-(y**2) / (2 * v)) / sp.sqrt(2 * sp.pi * v)
    return dict(factor=factor, density=density)
