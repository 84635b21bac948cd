r"""A mean without integrating

Let $M \sim W_2(I, m)$, with $m > 3$. Multiplying its density by a power of $\lvert M\rvert$ gives
another Wishart density, apart from the constant. Use this to find the `mean` of $\lvert M\rvert$
and the mean of its `reciprocal`, in terms of `m`. Then write out the proof.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Use the Wishart density and its moments",
    level=3,
    minutes=20,
    section="A density for a matrix",
    rubric={
        "Recognises the integrand as a Wishart density with $m + 2h$ degrees of freedom": 2,
        "Simplifies the ratio of constants for $h = 1$ and $h = -1$": 2,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            mean=ask.Symbolic(
                "m*(m - 1)",
                domain={"m": (5, 12)},
                mistakes={"determinant of the mean": ("m**2", "A determinant is not linear.")},
            ),
            reciprocal=ask.Symbolic(
                "1/((m - 2)*(m - 3))",
                domain={"m": (5, 12)},
                mistakes={
                    "reciprocal of the mean": (
                        "1/(m*(m - 1))",
                        "The mean of a reciprocal is not the reciprocal of the mean.",
                    ),
                    "determinant of the mean": (
                        "1/(m - 3)**2",
                        "This is the determinant of $E(M^{-1})$, but a determinant is not linear.",
                    ),
                },
            ),
        ),
        hints=[
            (
                r"Write $c(m)$ for the constant below the line. Then $E\lvert M\rvert^h$ "
                "is a ratio of two such constants."
            ),
            r"Use $\Gamma(a + 1) = a\Gamma(a)$.",
        ],
        solution=r"""
            With $c(m) = 2^m\sqrt\pi\,\Gamma(\frac m2)\Gamma(\frac{m-1}2)$, we have
            $E\lvert M\rvert^h = c(m + 2h)/c(m)$. For $h = 1$ this is $m(m - 1)$, and for $h = -1$
            it is $1/((m - 2)(m - 3))$.
        """,
    )


def model(g):
    means = {"mean": "m*(m - 1)", "reciprocal": "1/((m - 2)*(m - 3))"}
    return means


WRITTEN = r"""
The density is $\lvert M\rvert^{(m-3)/2}e^{-\operatorname{tr} M/2}/c(m)$, with
$c(m) = 2^m\sqrt\pi\,\Gamma(\frac m2)\Gamma(\frac{m-1}2)$. Multiplying by $\lvert M\rvert^h$ turns
$m$ into $m + 2h$ in the exponent, so for $m + 2h \ge 2$ the integral is $c(m + 2h)/c(m)$. Now
$c(m + 2)/c(m) = 4 \cdot \frac m2 \cdot \frac{m-1}2 = m(m - 1)$. The same identity at $m - 2$
gives $c(m - 2)/c(m) = 1/((m - 2)(m - 3))$.
"""
