r"""MANOVA in disguise

The rows of $X$ fall into $g$ groups, and $Y$ holds $g - 1$ indicator columns for the groups. Prove
that the canonical coefficients of $X$ are eigenvectors of $W^{-1}B$, Fisher's directions of [lesson
19](../notebooks/19-discriminant-analysis.ipynb), and that the test of independence has the same
$\Lambda$ as MANOVA. First give, as strings in `r`, the eigenvalue `theta` of $W^{-1}B$ that goes
with a canonical correlation $r$, and the `factor` $1/(1 + \theta)$.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive and interpret canonical variates",
    level=3,
    minutes=25,
    section="Three consequences",
    rubric={
        "Identifies $V_{12}V_{22}^{-1}V_{21}$ with the fitted sums of squares $B$": 1,
        "Turns $Ba = r^2(W + B)a$ into an eigenproblem for $W^{-1}B$": 1,
        "Concludes that the variates are Fisher's directions and the two $\\Lambda$ agree": 1,
    },
)
def pose(d: Draw) -> Problem:
    r = sp.Symbol("r")
    return Problem(
        answer=ask.Parts(
            theta=ask.Symbolic(
                r**2 / (1 - r**2),
                mistakes={
                    "total": (r**2, "This is the eigenvalue of $T^{-1}B$."),
                    "not squared": (
                        r / (1 - r),
                        "The eigenvalues of $T^{-1}B$ are the squared correlations.",
                    ),
                    "upside down": (
                        (1 - r**2) / r**2,
                        "This is upside down. A stronger correlation means a larger eigenvalue.",
                    ),
                },
            ),
            factor=ask.Symbolic(
                1 - r**2,
                follows="1/(1 + theta)",
                mistakes={
                    "total": (
                        1 / (1 + r**2),
                        r"$r^2$ is the eigenvalue of $T^{-1}B$. $\theta$ belongs to $W^{-1}B$.",
                    )
                },
            ),
        ),
        hints=[
            "What are the fitted values when $X$ is regressed on the group indicators?",
            "$V_{11} = T = W + B$. Collect the terms in $B$ on one side.",
        ],
        solution=r"""
            $V_{12}V_{22}^{-1}V_{21}$ holds the sums of squares and products of the centred fitted
            values in the regression of $X$ on $Y$. The fitted values are the group means, so it is
            $B$; and $V_{11} = W + B$. The canonical eigenproblem is therefore $Ba = r^2(W + B)a$,
            or $(1 - r^2)Ba = r^2Wa$, or $W^{-1}Ba = \theta a$ with $\theta = r^2/(1 - r^2)$.
            These $a$ are Fisher's directions, in the same order since $\theta$ rises with $r$.
            Finally $1/(1 + \theta) = 1 - r^2$, so MANOVA's $\prod 1/(1 + \theta_j)$ is the
            $\Lambda$ of the test of independence.
        """,
    )


def model(g):
    steps = {"theta": "r**2 / (1 - r**2)", "factor": "1 - r**2"}
    return steps


WRITTEN = r"""
Regressing $X$ on the indicators fits the group means, so $V_{12}V_{22}^{-1}V_{21} = B$, while
$V_{11} = W + B$. The eigenproblem becomes $Ba = r^2(W + B)a$, that is, $W^{-1}Ba = \theta a$ with
$\theta = r^2/(1 - r^2)$. So the $a_j$ are Fisher's directions, and
$\lvert W\rvert/\lvert W + B\rvert = \prod 1/(1 + \theta_j) = \prod(1 - r_j^2)$.
"""
