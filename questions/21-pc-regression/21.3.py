r"""Between keeping and dropping

A component's estimated slope $\hat\alpha$ has mean $\alpha \ne 0$ and variance $v$. Keeping it
multiplies it by 1, and dropping it by 0. Suppose that we multiply by some other constant $c$. Find
the mean squared error `mse` of $c\hat\alpha$, the `best` value of $c$, and the `least` error. Then
write the argument out. Is keeping or dropping ever best, and could you use the best $c$ in
practice?
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Weigh bias against variance",
    level=3,
    minutes=18,
    section="Bias against variance",
    rubric={
        r"Finds the mean and variance of $c\hat\alpha$": 1,
        "Adds variance and squared bias, and minimises over $c$": 1,
        "Shows that the best $c$ is strictly between 0 and 1, and says why it is not usable": 1,
    },
)
def pose(d: Draw) -> Problem:
    c, alpha, v = sp.symbols("c alpha v")
    return Problem(
        answer=ask.Parts(
            mse=ask.Symbolic(
                c**2 * v + (1 - c) ** 2 * alpha**2,
                mistakes={
                    "variance only": (c**2 * v, "Shrinking also causes a bias."),
                    "bias only": ((1 - c) ** 2 * alpha**2, "The estimate has a variance too."),
                    "square outside": (
                        c**2 * v + (1 - c**2) * alpha**2,
                        r"Find the bias $E(c\hat\alpha) - \alpha$ first, and then square the "
                        "whole of it.",
                    ),
                    "c not squared": (
                        c * v + (1 - c) ** 2 * alpha**2,
                        "What does multiplying by $c$ do to a variance?",
                    ),
                    "bias not squared": (
                        c**2 * v + (c - 1) * alpha,
                        "This adds the bias itself. Variance and bias have different units.",
                    ),
                    "variance not scaled": (
                        v + (1 - c) ** 2 * alpha**2,
                        "Multiplying by $c$ changes the variance too.",
                    ),
                },
            ),
            best=ask.Symbolic(
                alpha**2 / (alpha**2 + v),
                follows=lambda mse: mse.slope("c").root("c", near=0.5),
                mistakes={
                    "least variance": (
                        0,
                        "This makes the variance least, but the bias counts too.",
                    ),
                    "no bias": (1, "This removes the bias, but the variance counts too."),
                    "c not squared": (
                        1 - v / (2 * alpha**2),
                        "This minimises an error whose variance term is $cv$. Check that term.",
                    ),
                    "share removed": (
                        v / (alpha**2 + v),
                        "This grows with $v$. Should a noisier estimate be kept more, or less?",
                    ),
                },
            ),
            least=ask.Symbolic(
                v * alpha**2 / (alpha**2 + v), follows="best**2*v + (1 - best)**2*alpha**2"
            ),
        ),
        hints=[r"What is the bias of $c\hat\alpha$?", "The error is a quadratic in $c$."],
        solution=r"""
            $c\hat\alpha$ has variance $c^2v$ and bias $(c-1)\alpha$, so its mean squared error is
            $c^2v + (1-c)^2\alpha^2$. The derivative vanishes at $c = \alpha^2/(\alpha^2 + v)$,
            where the error is $v\alpha^2/(\alpha^2 + v)$: less than both $v$ (keeping) and
            $\alpha^2$ (dropping). The best $c$ needs the unknown $\alpha$. Guessing one common
            value for every $\alpha_j^2$ gives $c_j = l_j/(l_j + \text{constant})$, which is called
            ridge regression.
        """,
    )


def model(g):
    c, alpha, v = sp.symbols("c alpha v")

    # Your answer
    steps = {
        "mse": c**2 * v + (1 - c) ** 2 * alpha**2,
        "best": alpha**2 / (alpha**2 + v),
        "least": v * alpha**2 / (alpha**2 + v),
    }
    return steps


WRITTEN = r"""
$c\hat\alpha$ has mean $c\alpha$ and variance $c^2v$, so its mean squared error is
$c^2v + (1-c)^2\alpha^2$. This is a convex quadratic, least at $c = \alpha^2/(\alpha^2 + v)$, where
it equals $v\alpha^2/(\alpha^2 + v)$. As $v > 0$ and $\alpha \ne 0$, that $c$ is strictly between 0
and 1, so neither keeping nor dropping is best. But it depends on the unknown $\alpha$, so in
practice it must be estimated.
"""
