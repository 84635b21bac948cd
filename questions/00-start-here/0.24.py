r"""Undoing a rank-one change

Let $u'v \ne -1$. The inverse of $I + uv'$ has the form $I - c\,uv'$. Find $c$ as a formula in `s`,
which stands for $u'v$. Then prove that it is the inverse, and that no inverse exists when
$s = -1$.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=1,
    skill="Argue with determinants, traces and projections",
    level=3,
    minutes=15,
    section="Three tools for later",
    rubric={
        "Takes the number $v'u$ out of the product, and solves for $c$": 2,
        "Shows a vector other than 0 that is sent to 0 when $s = -1$": 1,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Symbolic(
            "1/(1 + s)",
            mistakes={
                "sign": ("1/(1 - s)", "Check the sign of the term in $uv'uv'$."),
                "first order": ("1", r"Multiply out: a term $uv'uv' = s\,uv'$ is left over."),
            },
        ),
        hints=[
            "Multiply out, and collect the terms in $uv'$.",
            "For $s = -1$, find a vector that is sent to zero.",
        ],
        solution=r"""
            Since $uv'uv' = s\,uv'$, $$(I + uv')(I - c\,uv') = I + (1 - c - cs)\,uv',$$ which is
            $I$ for $c = 1/(1 + s)$. If $s = -1$, then $(I + uv')u = (1 + s)u = 0$.
        """,
    )


def model(g):
    c = "1/(1 + s)"
    return c


WRITTEN = r"""
In the product $(I + uv')(I - c\,uv')$ the last term is $-c\,u(v'u)v' = -cs\,uv'$. So the product
is $I + (1 - c - cs)uv'$, which is $I$ when $c = 1/(1 + s)$; for square matrices a right inverse is
the inverse. If $s = -1$ then $u \ne 0$ and $(I + uv')u = u + su = 0$, so the matrix is singular.
"""
