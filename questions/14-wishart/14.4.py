r"""The mean of an inverse

Let $M \sim W_p(\Sigma, m)$, with $m > p + 1$. Then $EM^{-1}$ is a number times $\Sigma^{-1}$. Give
that number as `inverse`, and the mean of $T^2(p, m)$ as `mean_T2`. Write each as a string in `m`
and `p`. You may use that $v \sim \chi^2_f$ has $E\,v^h = 2^h\,\Gamma(f/2 + h)/\Gamma(f/2)$ for $h >
-f/2$, and that $\Gamma(z + 1) = z\,\Gamma(z)$.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Use the Wishart distribution",
    level=3,
    minutes=12,
    section="The second move: freeze part of it",
)
def pose(d: Draw) -> Problem:
    m, p = sp.symbols("m p")
    domain = {"m": (12, 30), "p": (2, 6)}
    return Problem(
        answer=ask.Parts(
            inverse=ask.Symbolic(
                1 / (m - p - 1),
                domain=domain,
                mistakes={
                    "inverted mean": (
                        1 / (m - p + 1),
                        "You inverted a mean, but $E(1/v)$ is not $1/Ev$.",
                    ),
                    "inverted matrix": (1 / m, "This is the inverse of $EM$."),
                    "one variable": (
                        1 / (m - 2),
                        "That is for $p = 1$. The other variables cost degrees of freedom.",
                    ),
                },
            ),
            mean_T2=ask.Symbolic(
                m * p / (m - p - 1),
                domain=domain,
                follows="m*p*inverse",
                mistakes={
                    "no m": (
                        p / (m - p - 1),
                        "$T^2$ inverts $M/m$, not $M$, so a factor is missing.",
                    ),
                    "known Sigma": (p, r"This is the mean when $\Sigma$ is known."),
                },
            ),
        ),
        hints=[
            r"Write $a'M^{-1}a$ as $a'\Sigma^{-1}a$ over a $\chi^2$ variable.",
            r"Put $h = -1$ in $E\,v^h = 2^h\,\Gamma(f/2 + h)/\Gamma(f/2)$.",
        ],
        solution=r"""
            For $v \sim \chi^2_f$, $E(1/v) = \Gamma(f/2 - 1)/(2\Gamma(f/2)) = 1/(f - 2)$. With
            $f = m - p + 1$, $E\,a'M^{-1}a = a'\Sigma^{-1}a/(m - p - 1)$ for every $a$. A symmetric
            matrix is fixed by its quadratic form, so $EM^{-1} = \Sigma^{-1}/(m - p - 1)$. And
            $T^2 = mu/v$ with $u \sim \chi^2_p$ independent of $v$, so $ET^2 = mp/(m - p - 1)$.
            So $S^{-1}$ overestimates $\Sigma^{-1}$, although $S$ is unbiased.
        """,
    )


def model(g):
    inverse = "1 / (m - p - 1)"
    mean_T2 = "m * p / (m - p - 1)"
    return dict(inverse=inverse, mean_T2=mean_T2)
