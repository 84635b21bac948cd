"""One resemblance seen four times

Four variables have variance 1. The two in the first block have correlation $a$, the two in the
second have correlation $b$, and all four correlations between the blocks equal $c > 0$. Find both
canonical correlations. Give `rho1` as a string in `a`, `b` and `c`, such as `"sqrt(a) + c"`, and
`rho2` as a number.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Derive and interpret canonical variates",
    level=2,
    minutes=15,
    section="The other pairs",
)
def pose(d: Draw) -> Problem:
    a, b, c = sp.symbols("a b c")
    rho = 2 * c / sp.sqrt((1 + a) * (1 + b))
    return Problem(
        answer=ask.Parts(
            rho1=ask.Symbolic(
                rho,
                mistakes={
                    "squared": (rho**2, "This is the eigenvalue, not the correlation."),
                    "one entry": (c, "That is what single variables reach. Can sums do better?"),
                    "not whitened": (2 * c, "The correlations within the blocks matter too."),
                    "differences": (
                        2 * c / sp.sqrt((1 - a) * (1 - b)),
                        "$1 - a$ goes with the difference of two variables. Which combinations "
                        "carry the link?",
                    ),
                },
            ),
            rho2=ask.Number(0),
        ),
        hints=[
            r"$\Sigma_{12} = c\,\mathbf{1}\mathbf{1}'$. What is its rank?",
            r"$\mathbf{1}$ is an eigenvector of $\Sigma_{11}$ and of $\Sigma_{22}$.",
        ],
        solution=r"""
            As $\Sigma_{11}\mathbf{1} = (1 + a)\mathbf{1}$, we have $\Sigma_{11}^{-1/2}\mathbf{1} =
            \mathbf{1}/\sqrt{1 + a}$, and likewise for $b$. So
            $$K = \frac{c\,\mathbf{1}\mathbf{1}'}{\sqrt{(1+a)(1+b)}} = <<rho>>\,ee',
            \qquad e = \mathbf{1}/\sqrt2.$$
            This is a singular value decomposition with one term, so $\rho_2 = 0$ and the variates
            are the two sums. Frets' heads are close to this pattern: $a = 0.735$, $b = 0.839$ and
            $c = 0.704$ give 0.788.
        """,
        values=locals(),
    )


def model(g):
    rho1 = "2*c / sqrt((1 + a)*(1 + b))"
    rho2 = 0
    return dict(rho1=rho1, rho2=rho2)
