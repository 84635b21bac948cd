r"""A power that steadies the spread

Groups with a larger mean often vary more. Suppose that $x$ has mean $\mu$ and a small standard
deviation $c\mu^k$. Replace the Box-Cox curve by its tangent at $\mu$ to find the approximate
standard deviation `sd` of $x^{(\lambda)}$. Then find the `power` $\lambda$, in terms of $k$, that
makes it the same for every $\mu$.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive how a power acts on the data",
    level=2,
    minutes=10,
    section="A ladder of powers",
)
def pose(d: Draw) -> Problem:
    mu, c, k, lam = sp.symbols("mu c k lam")
    return Problem(
        answer=ask.Parts(
            sd=ask.Symbolic(
                c * mu ** (k + lam - 1),
                mistakes={
                    "variance": (
                        c**2 * mu ** (2 * (k + lam - 1)),
                        "This is the variance. Take its root.",
                    ),
                    "no slope": (
                        c * mu**k,
                        "This is the spread of $x$. Multiply by the slope of the curve.",
                    ),
                    "bare power": (
                        lam * c * mu ** (k + lam - 1),
                        r"The Box-Cox curve is divided by $\lambda$.",
                    ),
                    "not differentiated": (
                        c * mu ** (k + lam),
                        r"The slope at $\mu$ has one power less.",
                    ),
                },
            ),
            power=ask.Symbolic(
                1 - k,
                follows=lambda sd: ask.formula("log(f)", f=sd).slope("mu").root("lam", near=0),
                mistakes={
                    "sign": (k - 1, "Check the sign."),
                    "k for the variance": (
                        1 - k / 2,
                        r"$c\mu^k$ is the standard deviation, not the variance.",
                    ),
                },
            ),
        ),
        hints=[
            r"Near $\mu$, $g(x) \approx g(\mu) + g'(\mu)(x - \mu)$.",
            r"A power of $\mu$ is constant only when its exponent is 0.",
        ],
        solution=r"""
            The tangent at $\mu$ has slope $\mu^{\lambda - 1}$, and a linear map multiplies a
            standard deviation by its slope, giving $c\mu^{k + \lambda - 1}$. This is free of
            $\mu$ when $\lambda = 1 - k$. So counts, whose spread grows like $\sqrt\mu$, call for
            square roots, and amounts with a constant percentage error call for logarithms.
        """,
    )


def model(g):
    mu, c, k, lam = sp.symbols("mu c k lam")

    # Your answer
    sd = c * mu ** (k + lam - 1)
    power = 1 - k
    return dict(sd=sd, power=power)
