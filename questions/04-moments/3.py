r"""The matrix of second moments

A random vector $V$ has mean $\mu$ and covariance matrix $\Sigma$. Prove that
$E(VV') = \Sigma + \mu\mu'$.

First check three steps, as formulas in quotes in `mu` and `Sigma`, with `mu.T` for $\mu'$ and `*`
for a product: `shifted` is $E[(V - \mu)V']$, `mixed` is $E(V\mu')$, and `moment` is $E(VV')$. Then
write the proof, naming the rule behind each step.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=1,
    skill="Compute the moments of a random vector",
    level=2,
    minutes=12,
    section="Exercise 3",
    rubric={
        "Splits $V$ about its mean and expands, keeping the order of the factors": 1,
        "Takes the constant out of each cross term and shows that its mean is zero": 1,
        r"Identifies $\Sigma$ by its definition and concludes": 1,
    },
)
def pose(d: Draw) -> Problem:
    Sigma, mu = sp.MatrixSymbol("Sigma", 3, 3), sp.MatrixSymbol("mu", 3, 1)
    outer = mu * mu.T
    return Problem(
        answer=ask.Parts(
            shifted=ask.Symbolic(
                Sigma,
                symmetric=["Sigma"],
                mistakes={
                    "offset": (Sigma + outer, r"What is the mean of $(V - \mu)\mu'$?"),
                    "factorised": (
                        0 * Sigma,
                        r"$E(V - \mu) = 0$, but the second factor is random too.",
                    ),
                    "subtracted": (
                        Sigma - outer,
                        r"Write $V' = (V - \mu)' + \mu'$, and take each term's mean.",
                    ),
                },
            ),
            mixed=ask.Symbolic(
                outer,
                mistakes={
                    "inner product": (
                        mu.T * mu,
                        "This is one number. A column times a row is a matrix.",
                    ),
                    "both random": (
                        Sigma + outer,
                        r"$\mu'$ is a constant, and comes out of the mean.",
                    ),
                },
            ),
            moment=ask.Symbolic(
                Sigma + outer,
                follows="shifted + mixed",
                symmetric=["Sigma"],
                mistakes={
                    "no mean": (Sigma, "That holds only for a vector with mean zero."),
                    "sign": (Sigma - outer, "Try $p = 1$: can the mean of a square be negative?"),
                    "no spread": (outer, "The mean of a product is not the product of the means."),
                },
            ),
        ),
        hints=[
            r"The definition of $\Sigma$ is about $U = V - \mu$. Write everything in terms of $U$.",
            "A constant vector comes out of an expectation, on its own side. What is $EU$?",
        ],
        solution=r"""
            Let $U = V - \mu$, so that $EU = 0$ and $E(UU') = \Sigma$. Since $V' = U' + \mu'$,
            $$E(UV') = E(UU') + (EU)\mu' = \Sigma.$$
            Next, $E(\mu V') = \mu(EV)' = \mu\mu'$, and likewise $E(V\mu') = \mu\mu'$. Finally
            $VV' = UV' + \mu V'$, and adding the two means gives $E(VV') = \Sigma + \mu\mu'$.
        """,
    )


def model(g):
    steps = {"shifted": "Sigma", "mixed": "mu*mu.T", "moment": "Sigma + mu*mu.T"}
    return steps


WRITTEN = r"""
Put $U = V - \mu$, so that $EU = 0$ and $E(UU') = \Sigma$. Then
$VV' = UU' + U\mu' + \mu U' + \mu\mu'$. Expectation is linear and constant factors come outside on
their own side, so the middle terms have means $(EU)\mu' = 0$ and $\mu(EU)' = 0$. The last term is
constant. Hence $E(VV') = \Sigma + \mu\mu'$.
"""
