r"""Radius or volume?

One person records $x_1, \dots, x_n$ and another records $u_i = x_i^a$, with $a > 0$. Prove that
their estimates satisfy $\hat\lambda_u = \hat\lambda_x / a$.

First check two steps: the `multiple` $m$ in $u^{(\lambda)} = m \, x^{(a\lambda)}$, and the
`difference` $\ell_u(\lambda) - \ell_x(a\lambda)$ in terms of $a$, $n$ and $L = \sum_i \ln x_i$.
Then write the proof.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=1,
    skill="Derive how a power acts on the data",
    level=3,
    minutes=18,
    section="The repair: include the Jacobian",
    rubric={
        "Writes the transform of $x^a$ as a multiple of a transform of $x$, also at power 0": 1,
        "Finds the change in both terms of the criterion": 1,
        "Notes that the difference is free of the power, and concludes": 1,
    },
)
def pose(d: Draw) -> Problem:
    a, n, L = sp.symbols("a n L")
    return Problem(
        answer=ask.Parts(
            multiple=ask.Symbolic(
                a,
                mistakes={
                    "inverse": (1 / a, "Compare the two divisors."),
                    "none": (
                        1,
                        r"The numerators agree, but the divisors are $\lambda$ and $a\lambda$.",
                    ),
                },
            ),
            difference=ask.Symbolic(
                -n * sp.log(a) - (a - 1) * L,
                mistakes={
                    "no Jacobian": (-n * sp.log(a), "The Jacobian terms differ too."),
                    "none": (0, "The two curves have one shape, but not one height."),
                    "Jacobian only": ((1 - a) * L, "The multiple changes the variance too."),
                    "variance times a": (
                        -n * sp.log(a) / 2 - (a - 1) * L,
                        "A multiple enters a variance squared.",
                    ),
                },
            ),
        ),
        hints=[
            r"Both transforms have $x^{a\lambda} - 1$ on top.",
            r"A variance is multiplied by the square of a factor, and $\sum \ln u_i = aL$.",
        ],
        solution=r"""
            $u^{(\lambda)} = (x^{a\lambda} - 1)/\lambda = a\,x^{(a\lambda)}$, and $\ln u = a \ln x$
            covers $\lambda = 0$. The variance gains a factor $a^2$, so the spread term changes by
            $-n \ln a$. The Jacobian terms differ by $(\lambda - 1)aL - (a\lambda - 1)L = -(a-1)L$.
            Neither involves $\lambda$, so $a\hat\lambda_u = \hat\lambda_x$. Whether you record a
            sphere's radius or its volume, you arrive at the same scale.
        """,
    )


def model(g):
    a, n, L = sp.symbols("a n L")

    # Your answer
    steps = {"multiple": a, "difference": -n * sp.log(a) - (a - 1) * L}
    return steps


WRITTEN = r"""
For $\lambda \ne 0$, $u^{(\lambda)} = (x^{a\lambda} - 1)/\lambda = a\,x^{(a\lambda)}$, and
$\ln u = a \ln x$ says the same at 0. So the variance is $a^2$ times as large, and
$\ell_u(\lambda) = \ell_x(a\lambda) - n \ln a + (\lambda - 1)aL - (a\lambda - 1)L =
\ell_x(a\lambda) - n \ln a - (a - 1)L$. The extra terms are constant, so $\lambda$ maximises
$\ell_u$ exactly when $a\lambda$ maximises $\ell_x$.
"""
