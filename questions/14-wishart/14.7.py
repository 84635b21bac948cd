r"""The law of a correlation

Take $n$ independent rows from a bivariate normal law with $\rho = 0$. Prove that the squared sample
correlation $r^2$ has a beta law, by writing it as $u/(u+v)$ for independent scaled $\chi^2$
variables. First give the degrees of freedom of $u$ (`explained_df`) and of $v$ (`residual_df`), and
the `mean` of $r^2$, as numbers or strings in `n`.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive the null laws of T², r and Λ",
    level=3,
    minutes=20,
    section="The second move: freeze part of it",
    rubric={
        "Writes $r^2$ as a share, with the right projection": 1,
        "Freezes the first column and applies the projection lemma": 2,
        "Explains why the law holds unconditionally, and passes from $M$ to $V$": 1,
    },
)
def pose(d: Draw) -> Problem:
    n = sp.Symbol("n", integer=True)
    return Problem(
        answer=ask.Parts(
            explained_df=ask.Symbolic(
                1,
                mistakes={
                    "with the intercept": (2, "The columns are centred, so only the slope counts."),
                    "all": (
                        n - 1,
                        "That is for $u + v$. The explained part lies along one direction.",
                    ),
                },
            ),
            residual_df=ask.Symbolic(
                n - 2,
                mistakes={
                    "mean forgotten": (n - 1, "The mean has already cost one."),
                    "nothing lost": (n, "The mean and the slope each cost one."),
                },
            ),
            mean=ask.Symbolic(
                1 / (n - 1),
                follows="explained_df/(explained_df + residual_df)",
                mistakes={
                    "zero": (0, "$r$ has mean 0, but its square does not."),
                    "over the residual": (1 / (n - 2), "The denominator of $r^2$ is $u + v$."),
                },
            ),
        ),
        hints=[
            "By Theorem 14.4, $V = X'X$ for two independent columns of $n - 1$ normal entries.",
            "Freeze the first column, and project the second onto it.",
        ],
        solution=r"""
            By Theorem 14.4, $V$ has the law of $X'X$, where $X$ has
            independent columns $x$ and $y$ of
            $m = n - 1$ centred normal entries. With the rank-one projection $P = xx'/x'x$,
            $$r^2 = \frac{(x'y)^2}{(x'x)(y'y)} = \frac{y'Py}{y'Py + y'(I - P)y}.$$
            Freeze $x$, which leaves the law of $y$ alone. By the projection lemma the two terms are
            independent, $\sigma_{22}\chi^2_1$ and $\sigma_{22}\chi^2_{n-2}$. By the share lemma
            $r^2 \sim \operatorname{Beta}(1/2, (n-2)/2)$. This does not mention $x$, so it holds
            unconditionally. The mean is $\frac12\big/\frac{n-1}{2} = 1/(n-1)$.
        """,
    )


def model(g):
    steps = {"explained_df": 1, "residual_df": "n - 2", "mean": "1 / (n - 1)"}
    return steps


WRITTEN = r"""
By Theorem 14.4, $V$ has the law of $X'X$, with independent columns $x$ and $y$
of $n-1$ normal entries
of mean zero. With $P = xx'/x'x$, $r^2 = y'Py/y'y$. Given $x$, the projection lemma makes $y'Py$ and
$y'(I-P)y$ independent multiples, by the same factor, of $\chi^2_1$ and $\chi^2_{n-2}$. So
$r^2 \sim \operatorname{Beta}(1/2, (n-2)/2)$ given $x$. That law is free of $x$, so it is also the
unconditional one.
"""
