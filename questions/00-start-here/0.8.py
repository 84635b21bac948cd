r"""A projection

The $n \times k$ matrix $B$ has independent columns. Let $P = B(B'B)^{-1}B'$ and $M = I - P$. Prove
that $M$ is a projection, and find its rank.

First check two steps: the value of every entry of $MB$, and the `rank` of $M$ in terms of `n` and
`k`. Then write the proof.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with determinants, traces and projections",
    level=3,
    minutes=15,
    section="The trace",
    rubric={
        "Shows that $M$ is symmetric": 1,
        "Shows that $MM = M$": 1,
        "Finds the rank from the trace, moving a factor to the front": 1,
    },
)
def pose(d: Draw) -> Problem:
    n, k = sp.symbols("n k")
    return Problem(
        answer=ask.Parts(
            MB=ask.Number(0, mistakes={"identity": (1, "$PB = B$, so what is $(I - P)B$?")}),
            rank=ask.Symbolic(
                n - k,
                mistakes={
                    "rank of P": (k, "This is the rank of $P$."),
                    "full": (n, "$M$ sends the columns of $B$ to 0, so it loses some rank."),
                },
            ),
        ),
        hints=[
            "Work out $PB$ first. $B$ need not be square, so it has no inverse of its own.",
            "A projection is symmetric and equals its own square. Its rank is its trace.",
            r"Use $\operatorname{tr}(CD) = \operatorname{tr}(DC)$ with $D = B'$.",
        ],
        solution=r"""
            $B'B$ is positive definite, so it has a symmetric inverse, and reversing the product
            gives $P' = P$ and $M' = M$. Since $PB = B(B'B)^{-1}B'B = B$, we have $MB = 0$. Hence
            $MP = 0$ and $MM = M - MP = M$. Moving $B'$ to the front,
            $$\operatorname{tr} P = \operatorname{tr}\big(B'B(B'B)^{-1}\big) = k,$$
            so $M$ has trace and rank $n - k$. $P$ casts a vector's shadow on the columns of $B$,
            and $M$ keeps what is left. With $B$ a column of ones, that is the $n - 1$ of lesson 01.
        """,
    )


def model(g):
    n, k = sp.symbols("n k")

    # Your answer
    steps = {"MB": 0, "rank": n - k}
    return steps


WRITTEN = r"""
$B'B$ is symmetric and positive definite, so it has a symmetric inverse, and reversing the product
shows that $P' = P$. Hence $M' = M$. Next, $PB = B(B'B)^{-1}B'B = B$, so $MB = 0$, $MP = 0$ and
$MM = M - MP = M$. Finally $\operatorname{tr} P = \operatorname{tr}\big(B'B(B'B)^{-1}\big) = k$, and
the rank of a projection is its trace, so $M$ has rank $n - k$.
"""
