r"""Why not shrink by a fixed amount?

Let $z \sim N_p(\theta, I)$ and $q = \theta'\theta$. Find the `risk` $E(cz - \theta)'(cz - \theta)$
of the estimate $cz$, where $c$ is a constant, and the `best` $c$, in terms of $p$ and $q$. What is
the `verdict` on a fixed $c$ between 0 and 1?
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Shrink an estimate and find its risk",
    level=3,
    minutes=15,
    section="Shrinking without a prior",
    options={
        "a": r"It beats $z$ at every $\theta$, if $p \ge 3$.",
        "b": r"It beats $z$ at no $\theta$.",
        "c": r"It beats $z$ at some $\theta$ and loses at others.",
    },
)
def pose(d: Draw) -> Problem:
    c, p, q = sp.symbols("c p q")
    return Problem(
        answer=ask.Parts(
            risk=ask.Symbolic(
                c**2 * p + (1 - c) ** 2 * q,
                mistakes={
                    "no bias": (c**2 * p, "That is the variance. Add the squared bias."),
                    "one coordinate": (
                        c**2 + (1 - c) ** 2 * q,
                        "Each of the $p$ coordinates adds its variance.",
                    ),
                    "c not squared": (
                        c * p + (1 - c) ** 2 * q,
                        "A factor enters a variance squared.",
                    ),
                    "no variance": (
                        (1 - c) ** 2 * q,
                        "That is the squared bias. Add the variance.",
                    ),
                    "bias not squared": (
                        c**2 * p + (1 - c) * q,
                        r"The bias is $(c - 1)\theta$, and it enters squared.",
                    ),
                },
            ),
            best=ask.Symbolic(
                q / (p + q),
                follows=lambda risk: risk.slope("c").root("c", near=0.5),
                mistakes={
                    "James-Stein": (
                        1 - (p - 2) / q,
                        "That imitates James and Stein. Set the derivative of your risk to 0.",
                    ),
                    "removed": (p / (p + q), "That is the share which is taken off."),
                    "no shrinking": (
                        1,
                        "That has no bias, but a little bias buys much less variance.",
                    ),
                },
            ),
            verdict=ask.Choice(
                "c",
                {"a": "Let $q$ grow.", "b": r"Try $\theta = 0$."},
            ),
        ),
        hints=[
            r"Write $cz - \theta = c(z - \theta) - (1 - c)\theta$.",
            "The cross term has mean zero. What is left is a quadratic in $c$.",
        ],
        solution=r"""
            Split the error as $c(z - \theta) - (1 - c)\theta$. The first part has mean 0 and
            expected squared length $c^2p$, and the second is constant, so the cross term has mean 0
            and the risk is $c^2p + (1 - c)^2q$. Its derivative $2cp - 2(1 - c)q$ vanishes at
            $c = q/(p + q) = 1 - p/(p + q)$. A fixed $c < 1$ wins at $q = 0$ and loses without limit
            as $q$ grows. The best $c$ needs the unknown $q$, but $E\,z'z = p + q$, and so
            $1 - (p - 2)/z'z$ is close to an estimate of it. James–Stein is safe because it shrinks
            less when the data say that the target is far away.
        """,
    )


def model(g):
    c, p, q = sp.symbols("c p q")

    # Your answer
    fixed = {"risk": c**2 * p + (1 - c) ** 2 * q, "best": q / (p + q), "verdict": "c"}
    return fixed
