r"""Measuring from the wrong centre

Suppose that we take deviations from some point $a$ instead of from $\bar x$, and form
$M = \sum_i (x_i - a)(x_i - a)'$. Express $M$ through $V$, $n$ and $d = \bar x - a$. Deduce that
$\bar x$ is the one point that minimises $\sum_i \lVert x_i - a \rVert^2$.

First check two steps. `deviations` is the value of each entry of $\sum_i (x_i - \bar x)$, and `M`
is your formula, in quotes, in `V`, `n` and `d` (`*` multiplies matrices and `d.T` is $d'$). Then
write the proof.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with sums of squares and products",
    level=2,
    minutes=15,
    section="The centring matrix",
    rubric={
        "Writes $x_i - a$ as $(x_i - \\bar x) + (\\bar x - a)$ and expands into four sums": 1,
        "Shows that the cross terms vanish because deviations add to zero": 1,
        "Takes the trace, and concludes that the minimum is at $\\bar x$ only": 1,
    },
)
def pose(d: Draw) -> Problem:
    n = sp.Symbol("n")
    V, u = sp.MatrixSymbol("V", 3, 3), sp.MatrixSymbol("d", 3, 1)
    return Problem(
        answer=ask.Parts(
            deviations=ask.Number(
                0,
            ),
            M=ask.Symbolic(
                V + n * u * u.T,
                symmetric=["V"],
                mistakes={
                    "term counted once": (V + u * u.T, "How many terms has the last sum?"),
                    "V multiplied": (n * (V + u * u.T), "$V$ is already a sum over the $n$ rows."),
                    "subtracted": (
                        V - n * u * u.T,
                        r"Can another centre give a smaller sum of squares than $\bar x$?",
                    ),
                    "no shift": (V, "The cross terms vanish, but the terms $dd'$ do not."),
                },
            ),
        ),
        hints=[
            r"Add and subtract $\bar x$ inside each bracket.",
            r"$d$ does not depend on $i$, so it comes out of the cross sums.",
            r"$\operatorname{tr}(uu') = u'u$ for any vector $u$.",
        ],
        solution=r"""
            Put $e_i = x_i - \bar x$, so that $x_i - a = e_i + d$ and $\sum_i e_i = 0$. Then
            $$M = \sum_i e_i e_i' + \Big(\sum_i e_i\Big) d' + d \Big(\sum_i e_i\Big)' + n\,dd'
            = V + n\,dd'.$$
            Since $\operatorname{tr}(uu') = \lVert u \rVert^2$, the trace of this identity reads
            $\sum_i \lVert x_i - a \rVert^2 = \operatorname{tr} V + n \lVert d \rVert^2$, which is
            least when $d = 0$ and only then. Keep the identity: lessons 09 and 12 rest on it.
        """,
    )


def model(g):
    steps = {"deviations": 0, "M": "V + n*d*d.T"}
    return steps


WRITTEN = r"""
With $e_i = x_i - \bar x$ we have $x_i - a = e_i + d$. Expanding,
$M = \sum e_i e_i' + (\sum e_i)d' + d(\sum e_i)' + n\,dd'$, and the middle terms vanish because
$\sum e_i = n\bar x - n\bar x = 0$. So $M = V + n\,dd'$. Taking traces,
$\sum \lVert x_i - a \rVert^2 = \operatorname{tr} V + n\lVert d \rVert^2$, which is least exactly
when $d = 0$.
"""
