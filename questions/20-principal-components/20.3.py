r"""When the average is exactly right

All $p$ variables have variance 1, and every pair has correlation $\rho > 0$; call this matrix $P$.
Find the variance of the `first` component, that of each of the `others`, and the `limit` of the
first one's share as $p$ grows. Then prove your results, and say what can be read from the loadings
of the second component.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Derive the properties of components",
    level=3,
    minutes=18,
    section="The components and their moments",
    rubric={
        r"Writes $P = (1-\rho)I + \rho\mathbf{1}\mathbf{1}'$ and applies it to $\mathbf{1}$": 1,
        r"Applies it to any vector perpendicular to $\mathbf{1}$, and counts dimensions": 1,
        "Explains that tied eigenvalues leave the later loadings undetermined": 1,
    },
)
def pose(d: Draw) -> Problem:
    rho, p = sp.Symbol("rho"), sp.Symbol("p", integer=True)
    return Problem(
        answer=ask.Parts(
            first=ask.Symbolic(
                1 + (p - 1) * rho,
                mistakes={
                    "diagonal counted": (1 + p * rho, r"Count the $\rho$'s in one row."),
                    "share": (
                        (1 + (p - 1) * rho) / p,
                        "This is its share of the total. Give the variance.",
                    ),
                    "two variables": (
                        1 + rho,
                        "This holds for two variables. Multiply $P$ by a vector of $p$ ones.",
                    ),
                },
            ),
            others=ask.Symbolic(
                1 - rho,
                follows="(p - first)/(p - 1)",
                mistakes={
                    "together": (
                        (p - 1) * (1 - rho),
                        "This is what they have together. Give the variance of each.",
                    )
                },
            ),
            limit=ask.Symbolic(
                rho,
                follows=lambda first: ask.formula("f/p", f=first).at(p=1e12),
                mistakes={
                    "everything": (
                        1,
                        "The others stay small, but there are more and more of them.",
                    ),
                    "nothing": (
                        0,
                        "The first variance grows with $p$ too. Divide it by the trace.",
                    ),
                    "not the limit": (
                        (1 + (p - 1) * rho) / p,
                        "This is the share for a given $p$. Let $p$ grow.",
                    ),
                },
            ),
        ),
        hints=[r"What is $P\mathbf{1}$?", r"Try a vector whose entries add to zero."],
        solution=r"""
            $P = (1-\rho)I + \rho\mathbf{1}\mathbf{1}'$. So
            $P\mathbf{1} = (1 + (p-1)\rho)\mathbf{1}$, and $Pv = (1-\rho)v$ whenever
            $\mathbf{1}'v = 0$, which is a space of $p - 1$ dimensions. For $\rho > 0$ the first
            component is therefore the plain average, rescaled, and its share
            $(1 + (p-1)\rho)/p$ tends to $\rho$. Any orthonormal contrasts will serve as the other
            components, so their loadings mean nothing.
        """,
    )


def model(g):
    rho, p = sp.symbols("rho p")

    # Your answer
    steps = {"first": 1 + (p - 1) * rho, "others": 1 - rho, "limit": rho}
    return steps


WRITTEN = r"""
$P = (1-\rho)I + \rho\mathbf{1}\mathbf{1}'$, so $P\mathbf{1} = (1 + (p-1)\rho)\mathbf{1}$, and
$Pv = (1-\rho)v$ for each $v$ in the $(p-1)$-dimensional space perpendicular to $\mathbf{1}$. That
accounts for all $p$ eigenvalues. The first share is $\rho + (1-\rho)/p$, which tends to $\rho$. The
other eigenvalues are tied, so any unit contrast could be the second component, and nothing can be
read from its loadings.
"""
