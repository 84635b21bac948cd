r"""Wilks's Λ for two variables

Prove that if $\Lambda \sim \Lambda(2, m, k)$, then $\sqrt\Lambda$ has a beta law. You may use that
a law on $[0, 1]$ is fixed by its moments, that a $\operatorname{Beta}(a, b)$ variable has

$$
E\,r^h = \frac{\Gamma(a+h)\,\Gamma(a+b)}{\Gamma(a)\,\Gamma(a+b+h)},
$$

and the duplication formula $\Gamma(z)\Gamma(z + \frac12) = 2^{1-2z}\sqrt\pi\,\Gamma(2z)$. Give the
`first` and `second` parameters of that law as strings in `m` and `k`, and the `pvalue` of the given
$\Lambda$.
"""

import numpy as np
import sympy as sp
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive the null laws of T², r and Λ",
    level=3,
    minutes=25,
    section="Two consequences",
    rubric={
        "Finds the moments of the two beta factors and multiplies them": 1,
        "Simplifies with the duplication formula": 2,
        "Identifies the law from its moments": 1,
    },
)
def pose(d: Draw) -> Problem:
    df, groups = int(d.integers(12, 8, 20)), int(d.integers(3, 3, 5))
    value = d.uniform(0.35, 0.25, 0.5, decimals=2)
    pvalue = stats.beta.cdf(np.sqrt(value), df - 1, groups)
    m, k = sp.symbols("m k", integer=True)
    return Problem(
        given=dict(m=df, k=groups, wilks=value),
        answer=ask.Parts(
            first=ask.Symbolic(
                m - 1,
                also=[df - 1],
                mistakes={
                    "halved": ((m - 1) / 2, "Check the arguments after duplication."),
                    "first factor": (
                        m / 2,
                        r"That belongs to one of the two factors of $\Lambda$. Merge them.",
                    ),
                },
            ),
            second=ask.Symbolic(
                k,
                also=[groups],
                mistakes={"halved": (k / 2, "Check the arguments after duplication.")},
            ),
            pvalue=ask.Number(
                pvalue,
                follows=lambda first, second: stats.beta.cdf(
                    np.sqrt(value), *(float(x.at(m=df, k=groups)) for x in (first, second))
                ),
                decimals=4,
                mistakes={
                    "upper tail": (
                        1 - pvalue,
                        r"This is the upper tail. It is small values of $\Lambda$ that reject.",
                    ),
                    "no root": (
                        stats.beta.cdf(value, df - 1, groups),
                        r"It is $\sqrt\Lambda$ that has this law.",
                    ),
                    "exchanged": (
                        stats.beta.cdf(np.sqrt(value), groups, df - 1),
                        "The parameters are exchanged.",
                    ),
                    "halved": (
                        stats.beta.cdf(np.sqrt(value), (df - 1) / 2, groups / 2),
                        "Duplication doubles both parameters.",
                    ),
                },
            ),
        ),
        hints=[
            r"Write $E\Lambda^{h/2}$ as a product of two beta moments.",
            r"The eight gamma functions form four pairs whose arguments differ by $1/2$.",
        ],
        solution=r"""
            By Theorem 14.11 the factors are $\operatorname{Beta}(c + \frac12, \frac k2)$ and
            $\operatorname{Beta}(c, \frac k2)$, with $c = (m-1)/2$. Put
            $G(z) = \Gamma(z)\Gamma(z + \frac12)$. Multiplying their moments of order $h/2$,
            $$E\Lambda^{h/2} = \frac{G(c + h/2)\,G(c + k/2)}{G(c)\,G(c + k/2 + h/2)}
            = \frac{\Gamma(m - 1 + h)\,\Gamma(m - 1 + k)}{\Gamma(m - 1)\,\Gamma(m - 1 + k + h)},$$
            since the powers of 2 and of $\pi$ in the duplication formula cancel. These are the
            moments of $\operatorname{Beta}(m - 1, k)$, and moments fix a law on $[0, 1]$. The
            p-value is its lower tail at $\sqrt\Lambda = <<np.sqrt(value):.4f>>$, which is
            $<<pvalue:.4f>>$. This is why Rao's formula, with $s = 2$, is exact for two variables.
        """,
        values=locals(),
    )


def model(g):
    first = "m - 1"
    second = "k"
    pvalue = stats.beta(g.m - 1, g.k).cdf(np.sqrt(g.wilks))
    return dict(first=first, second=second, pvalue=pvalue)


WRITTEN = r"""
By Theorem 14.11, $E\Lambda^{h/2}$ is the product of the moments of order $h/2$ of
$\operatorname{Beta}(m/2, k/2)$ and $\operatorname{Beta}((m-1)/2, k/2)$. Corresponding gamma
functions have arguments $1/2$ apart. Duplication merges each pair, the constants cancel, and we are
left with $\Gamma(m-1+h)\Gamma(m-1+k)/[\Gamma(m-1)\Gamma(m-1+k+h)]$. These are the moments of
$\operatorname{Beta}(m-1, k)$, which is therefore the law of $\sqrt\Lambda$.
"""
