r"""Factors and canonical correlations

Variables that obey a $k$-factor model are split into two blocks. Prove that at most $k$ of the
canonical correlations of [lesson 25](../notebooks/25-canonical-correlation.ipynb) differ from zero,
and find $\rho_1$ when $k = 1$. With $J_1 = L_1'\Psi_1^{-1}L_1$ for the first block and $J_2$ for
the second, first give the `form` $L_1'\Sigma_{11}^{-1}L_1$ and then `rho`, as strings in `J1` and
`J2`.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive what a factor model implies",
    level=3,
    minutes=20,
    section="The model",
    rubric={
        "Writes the covariance between the blocks as $L_1L_2'$": 1,
        "Bounds the rank of $K$, and so the number of nonzero correlations, by $k$": 1,
        "Finds the one singular value when $k = 1$, using $l'\\Sigma^{-1}l = J/(1 + J)$": 1,
    },
)
def pose(d: Draw) -> Problem:
    J1, J2 = sp.symbols("J1 J2")
    square = J1 * J2 / ((1 + J1) * (1 + J2))
    return Problem(
        answer=ask.Parts(
            form=ask.Symbolic(
                J1 / (1 + J1),
                mistakes={
                    "noise alone": (
                        J1,
                        r"That has $\Psi_1^{-1}$ in the middle. $\Sigma_{11}$ holds $L_1L_1'$ too.",
                    ),
                    "error": (
                        1 / (1 + J1),
                        "This is the error variance of the score. The form is the part that is "
                        "explained.",
                    ),
                    "sign in the inverse": (
                        J1 - J1**2 / (1 - J1),
                        r"Check the sign in the denominator of $\Sigma_{11}^{-1}$.",
                    ),
                },
            ),
            rho=ask.Symbolic(
                sp.sqrt(square),
                follows=lambda form: ask.formula("sqrt(f*g)", f=form, g=form.at(J1="J2")),
                mistakes={
                    "squared": (square, "This is its square."),
                    "noise alone": (
                        sp.sqrt(J1 * J2),
                        r"This can exceed 1. Whiten with $\Sigma_{11}$ and $\Sigma_{22}$, not "
                        "with the uniquenesses.",
                    ),
                },
            ),
        ),
        hints=[
            r"$\Psi$ contributes nothing to $\Sigma_{12}$.",
            r"The only nonzero singular value of $uv'$ is $\lVert u\rVert\,\lVert v\rVert$.",
            r"The lesson's section on scores rewrites $L'\Sigma^{-1}$.",
        ],
        solution=r"""
            Split the rows of $L$ into $L_1$ and $L_2$. As $\Psi$ is diagonal, $\Sigma_{12} =
            L_1L_2'$, so $K = (\Sigma_{11}^{-1/2}L_1)(\Sigma_{22}^{-1/2}L_2)'$ has rank at most $k$,
            and at most $k$ nonzero singular values. For $k = 1$, $K = uv'$, and $\rho_1 = \lVert
            u\rVert\,\lVert v\rVert$. Each block obeys a factor model of its own, so $u'u =
            L_1'\Sigma_{11}^{-1}L_1 = J_1/(1 + J_1)$, and likewise for $v$. Hence $\rho_1 =
            <<rho>>$. That fits the examinations, where one canonical pair was enough.
        """,
        values=dict(rho=sp.sqrt(square)),
    )


def model(g):
    steps = {"form": "J1 / (1 + J1)", "rho": "sqrt(J1*J2 / ((1 + J1)*(1 + J2)))"}
    return steps


WRITTEN = r"""
Because $\Psi$ is diagonal, $\Sigma_{12} = L_1L_2'$. So $K = uv'$ with $u = \Sigma_{11}^{-1/2}L_1$
and $v = \Sigma_{22}^{-1/2}L_2$, which have $k$ columns, and $K$ has at most $k$ nonzero singular
values. For $k = 1$, $KK' = (v'v)uu'$ has the eigenvalue $(u'u)(v'v)$. From
$L_1'\Sigma_{11}^{-1} = L_1'\Psi_1^{-1}/(1 + J_1)$ we get $u'u = J_1/(1 + J_1)$, and likewise
$v'v = J_2/(1 + J_2)$.
"""
