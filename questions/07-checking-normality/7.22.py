r"""How many should lie outside?

A sample of $n$ bivariate normal rows is plotted with the ellipse $d^2 = c$, where $d^2$ uses
$\bar x$ and $S$. Find the `expected` number of rows outside it, and the number `naive` that the
$\chi^2_2$ law would predict. A $\operatorname{Beta}(1, b)$ variable exceeds $u$ with probability
$(1 - u)^b$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge distances against their law",
    level=2,
    minutes=8,
    section="The law of the distances",
)
def pose(d: Draw) -> Problem:
    n, c = d.integers(20, 12, 45), d.uniform(4.0, 2.5, 6.0)
    u, b = n * c / (n - 1) ** 2, (n - 3) / 2
    expected, naive = n * (1 - u) ** b, n * np.exp(-c / 2)
    return Problem(
        given=dict(n=n, c=c),
        answer=ask.Parts(
            expected=ask.Number(
                expected,
                decimals=2,
                mistakes={
                    "one row": (expected / n, "That is the chance for one row."),
                    "divisor n": (
                        n * (1 - c / (n - 1)) ** b,
                        "That scaling is for $S_n$. With $S$, $d^2$ is at most $(n - 1)^2/n$.",
                    ),
                    "not halved": (
                        n * (1 - u) ** (2 * b),
                        "Both parameters of the beta law are halves.",
                    ),
                    "inside": (n - expected, "These are the rows inside."),
                },
            ),
            naive=ask.Number(
                naive,
                decimals=2,
                mistakes={
                    "one row": (naive / n, "That is the chance for one row."),
                    "inside": (n - naive, "These are the rows inside."),
                    "squared again": (
                        n * np.exp(-(c**2) / 2),
                        "$c$ is already a squared distance.",
                    ),
                },
            ),
        ),
        hints=[
            r"$nd_i^2/(n - 1)^2$ is $\operatorname{Beta}(p/2, (n - p - 1)/2)$.",
            "Expectations add, even for dependent rows.",
        ],
        solution=r"""
            Here $u = nc/(n - 1)^2 = <<u:.4f>>$ and $b = <<b>>$, so each row is outside with
            probability $<<expected / n:.4f>>$, and we expect $<<expected:.2f>>$ rows. The
            $\chi^2_2$ law gives $ne^{-c/2} = <<naive:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    law = stats.beta(1, (g.n - 3) / 2, scale=(g.n - 1) ** 2 / g.n)
    expected, naive = g.n * law.sf(g.c), g.n * stats.chi2.sf(g.c, 2)
    return dict(expected=expected, naive=naive)
