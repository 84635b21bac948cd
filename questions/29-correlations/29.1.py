r"""Sleep and recall

In $n$ normal rows, hours of sleep and a memory score have correlation $r$. Find the statistic `t`
for $\rho = 0$, its two-sided `pvalue`, and the 95% `interval` for $\rho$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3, skill="Test and estimate a correlation", level=1, minutes=8, section="Fisher's z"
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(27, 15, 35))
    r = d.uniform(0.42, 0.25, 0.52, decimals=2)
    t = r * np.sqrt((n - 2) / (1 - r**2))
    pvalue = 2 * stats.t.sf(t, n - 2)
    ends = np.arctanh(r) + np.array([-1.96, 1.96]) / np.sqrt(n - 3)
    sides, quantile = np.array([-1, 1]), stats.t.ppf(0.975, n - 2)
    return Problem(
        given=dict(n=n, r=r),
        answer=ask.Parts(
            t=ask.Number(
                t,
                decimals=2,
                mistakes={
                    "n - 1": (
                        t * np.sqrt((n - 1) / (n - 2)),
                        "Count the degrees of freedom again.",
                    ),
                    "Fisher": (
                        np.arctanh(r) * np.sqrt(n - 3),
                        r"This is Fisher's approximate $z$. For $\rho = 0$ there is an exact $t$.",
                    ),
                },
            ),
            pvalue=ask.Number(
                pvalue,
                follows=lambda t: 2 * stats.t.sf(abs(t), n - 2),
                mistakes={
                    "normal": (
                        2 * stats.norm.sf(t),
                        "This uses the normal law. The statistic has a $t$ law.",
                    ),
                    "Fisher": (
                        2 * stats.norm.sf(np.arctanh(r) * np.sqrt(n - 3)),
                        "This is from Fisher's approximation. Use the exact $t$ law.",
                    ),
                },
            ),
            interval=ask.Number(
                np.tanh(ends),
                mistakes={
                    "left on the z scale": (ends, "Map the ends back to correlations."),
                    "symmetric": (
                        r + sides * 1.96 * (1 - r**2) / np.sqrt(n),
                        "The law of $r$ is skewed. Build the interval on Fisher's scale, and map "
                        "it back.",
                    ),
                    "not transformed": (
                        r + sides * 1.96 / np.sqrt(n - 3),
                        "That standard error belongs to Fisher's scale, so the centre must be on "
                        "it too.",
                    ),
                    "t quantile": (
                        np.tanh(np.arctanh(r) + sides * quantile / np.sqrt(n - 3)),
                        "Fisher's $z$ has a known variance, so it takes a normal quantile.",
                    ),
                    "from the t test": (
                        r + sides * quantile * r / t,
                        r"The $t$ test's standard error holds only at $\rho = 0$. Use Fisher's "
                        "scale.",
                    ),
                    "n for n - 3": (
                        np.tanh(np.arctanh(r) + sides * 1.96 / np.sqrt(n)),
                        "The variance of Fisher's $z$ is a little more than $1/n$.",
                    ),
                    "one tail": (
                        np.tanh(np.arctanh(r) + sides * 1.645 / np.sqrt(n - 3)),
                        "This leaves 5% in each tail, and so is a 90% interval.",
                    ),
                },
            ),
        ),
        hints=[
            "The test has $n - 2$ degrees of freedom.",
            r"Make the interval for $\operatorname{artanh}\rho$ first.",
        ],
        solution=r"""
            $t = r\sqrt{n - 2}/\sqrt{1 - r^2} = <<t:.2f>>$, with p-value $<<pvalue:.3f>>$. Next
            $z = <<np.arctanh(r)>>$, with standard error $1/\sqrt{<<n - 3>>}$, so the ends are
            $<<ends>>$. Their hyperbolic tangents are $<<np.tanh(ends):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    t = g.r * np.sqrt((g.n - 2) / (1 - g.r**2))
    pvalue = 2 * stats.t.sf(t, g.n - 2)
    interval = np.tanh(np.arctanh(g.r) + np.array([-1.96, 1.96]) / np.sqrt(g.n - 3))
    return dict(t=t, pvalue=pvalue, interval=interval)
