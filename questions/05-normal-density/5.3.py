r"""An integral without integrating

For your number $k$, and any $r$ with $\lvert r \rvert < k$, find

$$
\iint \exp\left(-\tfrac12\big[kx^2 + 2rxy + ky^2\big]\right) dx\,dy
$$

over the whole plane. Divided by this, the integrand is a density: what is its correlation? Give two
formulas in `r`, as SymPy expressions or as text such as `"pi*sqrt(1 + r)"`.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Read the mean and covariance from a density",
    level=2,
    minutes=8,
    section="Reading a density backwards",
)
def pose(d: Draw) -> Problem:
    k = d.integers(3, 2, 9, wide=(2, 20))
    r = sp.Symbol("r")
    det, domain = k**2 - r**2, {"r": (-1.5, 1.5)}
    total = 2 * sp.pi / sp.sqrt(det)
    return Problem(
        given=dict(k=k),
        answer=ask.Parts(
            integral=ask.Symbolic(
                total,
                domain=domain,
                mistakes={
                    "reciprocal": (1 / total, "This is the constant, not the integral."),
                    "not inverted": (total * det, r"The exponent holds $\Sigma^{-1}$."),
                    "no root": (
                        2 * sp.pi / det,
                        r"The density has the root of $\lvert\Sigma\rvert$.",
                    ),
                    "one dimension": (
                        total / sp.sqrt(2 * sp.pi),
                        r"Each dimension brings its own $\sqrt{2\pi}$.",
                    ),
                    "no cross term": (2 * sp.pi / k, "The cross term changes the determinant."),
                },
            ),
            rho=ask.Symbolic(
                -r / k,
                domain=domain,
                mistakes={
                    "sign": (r / k, "Invert the matrix first."),
                    "covariance": (
                        -r / det,
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "read off": (
                        r,
                        r"$r$ is an entry of $\Sigma^{-1}$. Invert, and then standardise.",
                    ),
                },
            ),
        ),
        hints=[
            "Write the bracket as $v'Kv$, with $v = (x, y)'$ and a symmetric $K$.",
            "No integration is needed: you know what makes a normal density integrate to 1.",
        ],
        solution=r"""
            The bracket is $v'Kv$ with $K = <<K>>$, positive definite for $\lvert r\rvert < k$.
            So $\Sigma = K^{-1}$ has determinant $1/(<<det>>)$, and the integral is
            $2\pi\lvert\Sigma\rvert^{1/2} = <<total>>$. Inverting $K$ changes the sign of its
            off-diagonal entry, and the determinant cancels in the correlation: $\rho = <<-r/k>>$.
        """,
        values=locals() | {"K": sp.Matrix([[k, r], [r, k]])},
    )


def model(g):
    integral = f"2*pi/sqrt({g.k**2} - r**2)"
    rho = f"-r/{g.k}"
    return dict(integral=integral, rho=rho)
