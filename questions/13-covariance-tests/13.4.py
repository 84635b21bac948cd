r"""One correlation

For $p = 2$ the test of $P = R_0$ has a closed form. Let $\rho$ be the claimed correlation and $r$
the sample's. Derive it, and check three steps in terms of $r$ and $\rho$: the entry `a12` of
$A = R_0^{-1}\circ R$; `t_squared`, the value of $t_1^2$ at the minimum; and `G`.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Derive a likelihood-ratio test for Σ",
    level=2,
    minutes=15,
    section="Are the correlations as claimed?",
    rubric={
        "Forms $A$ and the two equations for $t$": 1,
        "Solves them, and says why the solution is the minimum": 1,
        "Substitutes to reach $G$": 1,
    },
)
def pose(d: Draw) -> Problem:
    r, rho = sp.symbols("r rho")
    t_sq = (1 - rho**2) / (1 - rho * r)
    return Problem(
        answer=ask.Parts(
            a12=ask.Symbolic(
                -rho * r / (1 - rho**2),
                mistakes={
                    "matrix product": ((r - rho) / (1 - rho**2), "Multiply entry by entry."),
                    "no determinant": (-rho * r, "The inverse is divided by the determinant."),
                    "sign kept": (rho * r / (1 - rho**2), r"Inverting turns the sign of $\rho$."),
                },
            ),
            t_squared=ask.Symbolic(
                t_sq,
                follows="1/(1/(1 - rho**2) + a12)",
                mistakes={
                    "upside down": (1 / t_sq, r"This is $\sigma_j^2/s_j^2$."),
                    "sample variances": (
                        1,
                        "Under the hypothesis, the best variances are not the sample's.",
                    ),
                },
            ),
            G=ask.Symbolic(
                sp.log((1 - rho * r) ** 2 / ((1 - rho**2) * (1 - r**2))),
                follows="log((1 - rho**2)/(1 - r**2)) - 2*log(t_squared)",
                mistakes={
                    "no t": (
                        sp.log((1 - rho**2) / (1 - r**2)),
                        "This is the determinants' term alone. The $t_j$ are not 1, and add a "
                        "term.",
                    ),
                    "not minimised": (
                        2 / t_sq - 2 + sp.log((1 - rho**2) / (1 - r**2)),
                        "This is the discrepancy at $t_j = 1$. Minimise over the $t_j$.",
                    ),
                },
            ),
        ),
        hints=[
            "The two variables play the same part, so try $t_1 = t_2$.",
            "At the minimum, $t'At = 2$.",
        ],
        solution=r"""
            $A$ has $1/(1 - \rho^2)$ on its diagonal and $-\rho r/(1 - \rho^2)$ off it. With
            $t_1 = t_2 = t$, both equations $t_j(At)_j = 1$ read $t^2(1 - \rho r)/(1 - \rho^2) = 1$.
            A stationary point of a convex function is its minimum. Then
            $$G = \ln\frac{1 - \rho^2}{1 - r^2} - 2\ln t^2
            = \ln\frac{(1 - \rho r)^2}{(1 - \rho^2)(1 - r^2)}.$$
            The numerator exceeds the denominator by $(r - \rho)^2$, so $G$ is 0 only at $r = \rho$.
        """,
    )


def model(g):
    r, rho = sp.symbols("r rho")

    # Your answer
    pair = {
        "a12": -rho * r / (1 - rho**2),
        "t_squared": (1 - rho**2) / (1 - rho * r),
        "G": sp.log((1 - rho * r) ** 2 / ((1 - rho**2) * (1 - r**2))),
    }
    return pair


WRITTEN = r"""
Inverting $R_0$ and multiplying entry by entry, $a_{11} = a_{22} = 1/(1 - \rho^2)$ and
$a_{12} = -\rho r/(1 - \rho^2)$. The gradient vanishes when
$a_{11}t_1^2 + a_{12}t_1t_2 = 1 = a_{11}t_2^2 + a_{12}t_1t_2$. Subtracting gives $t_1 = t_2$, and
then $t_1^2 = 1/(a_{11} + a_{12}) = (1 - \rho^2)/(1 - \rho r)$. The function is convex, so this is
its minimum. Finally $G = \ln(1 - \rho^2) - \ln(1 - r^2) - 2\ln t_1^2 = \ln[(1 - \rho r)^2/((1 -
\rho^2)(1 - r^2))]$.
"""
