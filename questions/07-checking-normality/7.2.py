"""From a published table

A paper reports only these four numbers. Find the textbook `pvalue` of the skewness test, the
textbook `z` of the kurtosis test, and `z_exact`, which uses the exact mean and variance of $b_2$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test normality and state the conclusion",
    level=1,
    minutes=8,
    section="The textbook tests",
)
def pose(d: Draw) -> Problem:
    n, p = int(d.integers(60, 40, 90)), int(d.integers(4, 3, 5))
    f, q = p * (p + 1) * (p + 2) // 6, p * (p + 2)
    b1 = round(6 * f / n * float(d.uniform(1.7, 1.2, 1.9)), 2)
    b2 = round(q - float(d.uniform(2.6, 1.5, 3.0)), 2)
    chi2, z = n * b1 / 6, (b2 - q) / np.sqrt(8 * q / n)
    mean = q * (n - 1) / (n + 1)
    var = 8 * q * (n - 3) * (n - p - 1) * (n - p + 1) / ((n + 1) ** 2 * (n + 3) * (n + 5))
    exact, pvalue = (b2 - mean) / np.sqrt(var), stats.chi2.sf(chi2, f)
    return Problem(
        given=dict(n=n, p=p, b1=b1, b2=b2),
        answer=ask.Parts(
            pvalue=ask.Tail(
                stats.chi2(f),
                chi2,
                mistakes={
                    "lower tail": (1 - pvalue, "Large values of $b_1$ reject."),
                    "b1 itself": (
                        stats.chi2.sf(b1, f),
                        r"It is $nb_1/6$ that is referred to $\chi^2$.",
                    ),
                    "two tails": (2 * pvalue, "$b_1$ is a square, so only large values reject."),
                    "b1 squared": (
                        stats.chi2.sf(chi2 * b1, f),
                        "$b_1$ is a squared skewness already.",
                    ),
                },
            ),
            z=ask.Number(
                z,
                mistakes={
                    "variance": (z / np.sqrt(8 * q / n), "You divided by the variance."),
                    "mean 3": (
                        (b2 - 3) / np.sqrt(8 * q / n),
                        "The normal value of $b_2$ is 3 only when $p = 1$.",
                    ),
                    "variance for p = 1": (
                        (b2 - q) / np.sqrt(24 / n),
                        "The variance is $24/n$ only when $p = 1$.",
                    ),
                    "no n": (z / np.sqrt(n), "The variance of $b_2$ falls with $n$."),
                    "p squared": (
                        (b2 - p**2) / np.sqrt(8 * q / n),
                        "$p^2$ is the least that $b_2$ can be. Its normal value is larger.",
                    ),
                    "not centred": (b2 / np.sqrt(8 * q / n), "Subtract the normal value of $b_2$."),
                },
            ),
            z_exact=ask.Number(
                exact,
                mistakes={
                    "old mean": ((b2 - q) / np.sqrt(var), "The mean changes as well."),
                    "old variance": (
                        (b2 - mean) / np.sqrt(8 * q / n),
                        "The variance changes as well.",
                    ),
                    "variance": ((b2 - mean) / var, "You divided by the variance."),
                },
            ),
        ),
        hints=[
            "The degrees of freedom count the distinct third moments.",
            "`stats.chi2.sf(x, f)` is an upper tail. Both z values are (value − mean)/sd.",
        ],
        solution=r"""
            $nb_1/6 = <<chi2:.3f>>$ on $f = p(p+1)(p+2)/6 = <<f>>$ degrees of freedom has upper tail
            $<<pvalue:.3f>>$. In the limit $b_2$ has mean $q = p(p+2) = <<q>>$ and variance
            $8q/n = <<8 * q / n:.3f>>$, so
            $$z = \frac{<<b2>> - <<q>>}{\sqrt{<<8 * q / n:.3f>>}} = <<z:.3f>>.$$
            The exact mean is $q(n-1)/(n+1) = <<mean:.3f>>$, and the exact variance is
            $$\frac{8q(n-3)(n-p-1)(n-p+1)}{(n+1)^2(n+3)(n+5)} = <<var:.3f>>,$$
            which give $(<<b2>> - <<mean:.3f>>)/\sqrt{<<var:.3f>>} = <<exact:.3f>>$. Both moments
            are smaller than their limits: part of the apparent lightness of the tails comes from
            fitting $\bar x$ and $S_n$.
        """,
        values=locals(),
    )


def model(g):
    n, p, c = g.n, g.p, g.p * (g.p + 2)
    pvalue = stats.chi2.sf(n * g.b1 / 6, c * (p + 1) / 6)
    z = (g.b2 - c) / np.sqrt(8 * c / n)
    variance = 8 * c * (n - 3) * (n - p - 1) * (n - p + 1) / ((n + 1) ** 2 * (n + 3) * (n + 5))
    z_exact = (g.b2 - c * (n - 1) / (n + 1)) / np.sqrt(variance)
    return dict(pvalue=pvalue, z=z, z_exact=z_exact)
