r"""A coin that passes for normal

Let $X$ be 1 with probability $q$ and 0 otherwise. Find Mardia's $\beta_1$ and $\beta_2$ as formulas
in `q`. Then find `blind`, the $q < 1/2$ at which $\beta_2$ has its normal value.
"""

import numpy as np
import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute multivariate skewness and kurtosis",
    level=2,
    minutes=12,
    section="Mardia's skewness and kurtosis",
)
def pose(d: Draw) -> Problem:
    q = sp.Symbol("q")
    v = q * (1 - q)
    return Problem(
        answer=ask.Parts(
            beta1=ask.Symbolic(
                (1 - 2 * q) ** 2 / v,
                mistakes={
                    "not squared": (
                        (1 - 2 * q) / sp.sqrt(v),
                        "That is the ordinary skewness. Mardia's measure is its square.",
                    ),
                    "not standardised": (
                        (v * (1 - 2 * q)) ** 2,
                        "Divide by the cube of the variance.",
                    ),
                    "not centred": (q**2 / v**3, "Take moments about the mean $q$."),
                },
            ),
            beta2=ask.Symbolic(
                1 / v - 3,
                mistakes={
                    "excess": (1 / v - 6, r"$\beta_2$ does not subtract 3."),
                    "not standardised": (
                        v * (1 - 3 * v),
                        "This is the fourth moment. Divide by the squared variance.",
                    ),
                    "not centred": (q / v**2, "Take moments about the mean $q$."),
                },
            ),
            blind=ask.Number(
                (1 - 1 / np.sqrt(3)) / 2,
                follows=lambda beta2: float(ask.formula("f - 3", f=beta2).root("q", near=0.2)),
                mistakes={
                    "other root": ((1 + 1 / np.sqrt(3)) / 2, "This root is above $1/2$."),
                    "two variables": (
                        (1 - np.sqrt(7 / 11)) / 2,
                        "The normal value is $p(p + 2)$, and here $p = 1$.",
                    ),
                    "variance": (1 / 6, "This is $q(1 - q)$. Solve for $q$."),
                },
            ),
        ),
        hints=[
            "$X - q$ is $1 - q$ with probability $q$, and $-q$ otherwise.",
            "Write everything through $v = q(1 - q)$. A normal variable has kurtosis 3.",
        ],
        solution=r"""
            $X - q$ is $1 - q$ with probability $q$ and $-q$ otherwise, so the $k$th central moment
            is
            $$\mu_k = q(1-q)^k + (1-q)(-q)^k.$$
            Taking out $v = q(1-q)$ gives $\mu_2 = v$, and
            $$\mu_3 = v\,[(1-q)^2 - q^2] = v(1-2q),$$
            $$\mu_4 = v\,[(1-q)^3 + q^3] = v(1-3v).$$
            So $\beta_1 = \mu_3^2/v^3 = (1-2q)^2/v$ and $\beta_2 = \mu_4/v^2 = 1/v - 3$. This is 3
            when $q(1-q) = 1/6$, that is, $q = (1 - 1/\sqrt3)/2 = 0.211$. A variable with only two
            values can have exactly the normal kurtosis; and at $q = 1/2$ it has the normal skewness
            instead.
        """,
    )


def model(g):
    q = sp.Symbol("q")

    # Your answer
    beta1 = (1 - 2 * q) ** 2 / (q * (1 - q))
    beta2 = 1 / (q * (1 - q)) - 3
    blind = (1 - 1 / np.sqrt(3)) / 2
    return dict(beta1=beta1, beta2=beta2, blind=blind)
