r"""Two clinics

Two independent normal samples, of sizes `n`, have correlations `r`. Find the standard normal
statistic `z` for equal correlations (first minus second), and its two-sided `pvalue`. Supposing
them equal, find the `pooled` correlation: average on Fisher's scale, with weights inversely
proportional to the variances.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3, skill="Test and estimate a correlation", level=2, minutes=10, section="Fisher's z"
)
def pose(d: Draw) -> Problem:
    n = d.integers([28, 53], 20, 70)
    r = np.array([d.uniform(0.75, 0.65, 0.8, decimals=2), d.uniform(0.5, 0.4, 0.6, decimals=2)])
    zs = np.arctanh(r)
    se = np.sqrt(np.sum(1 / (n - 3)))
    z = (zs[0] - zs[1]) / se
    pvalue = 2 * stats.norm.sf(z)
    mean = np.average(zs, weights=n - 3)
    return Problem(
        given=dict(n=n, r=r),
        answer=ask.Parts(
            z=ask.Number(
                z,
                decimals=2,
                mistakes={
                    "not transformed": (
                        (r[0] - r[1]) / se,
                        "That standard error belongs to Fisher's scale.",
                    ),
                    "errors added": (
                        (zs[0] - zs[1]) / np.sum((n - 3) ** -0.5),
                        "Variances add, not standard errors.",
                    ),
                    "one sample": (
                        (zs[0] - zs[1]) * np.sqrt(np.sum(n - 3)),
                        "Each sample has its own variance, and the two add.",
                    ),
                    "n for n - 3": (
                        (zs[0] - zs[1]) / np.sqrt(np.sum(1 / n)),
                        "The variance of Fisher's $z$ is a little more than $1/n$.",
                    ),
                    "difference transformed": (
                        np.arctanh(r[0] - r[1]) / se,
                        "Transform each correlation, and then subtract.",
                    ),
                },
            ),
            pvalue=ask.Number(pvalue, follows=lambda z: 2 * stats.norm.sf(abs(z))),
            pooled=ask.Number(
                np.tanh(mean),
                mistakes={
                    "left on the z scale": (mean, "Map the average back."),
                    "not transformed": (
                        np.average(r, weights=n - 3),
                        "This averages the correlations themselves. Go to Fisher's scale first.",
                    ),
                    "equal weights": (
                        np.tanh(zs.mean()),
                        "The larger sample deserves more weight.",
                    ),
                    "variances as weights": (
                        np.tanh(np.average(zs, weights=1 / (n - 3))),
                        "These weights favour the smaller sample. Use the reciprocals of the "
                        "variances.",
                    ),
                },
            ),
        ),
        hints=["Transform both correlations.", "The weights are $n_j - 3$."],
        solution=r"""
            On Fisher's scale the two are $<<zs>>$, and their difference has standard error
            $<<se>>$. So $z = <<z:.2f>>$, with p-value $<<pvalue:.3f>>$. The weighted mean is
            $<<mean>>$, which maps back to $<<np.tanh(mean):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    zs = np.arctanh(g.r)
    z = (zs[0] - zs[1]) / np.sqrt(np.sum(1 / (g.n - 3)))
    pvalue = 2 * stats.norm.sf(abs(z))
    pooled = np.tanh(np.average(zs, weights=g.n - 3))
    return dict(z=z, pvalue=pvalue, pooled=pooled)
