"""How many pairs?

A study reports only its sizes and its canonical correlations. For $k = 0, 1, 2$, in that order,
give Bartlett's statistics `chi2` and their degrees of freedom `df` for the hypothesis that $k$
pairs are enough. How many `pairs` do you keep, testing in turn at 5%?
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test how many canonical pairs are real",
    level=1,
    minutes=8,
    section="How many pairs?",
)
def pose(d: Draw) -> Problem:
    n, p, q = d.integers(50, 45, 70), 3, d.integers(4, 3, 8) if d.fresh else 4
    r = np.array(
        [
            0.75,
            d.uniform(0.55, 0.55, 0.65, 2, wide=(0.35, 0.7)),
            d.uniform(0.15, 0.05, 0.2, 2, wide=(0.05, 0.34)),
        ]
    )
    logs = -np.log(1 - r**2)[::-1].cumsum()[::-1]
    w, df = n - (p + q + 3) / 2, (p - np.arange(3)) * (q - np.arange(3))
    critical = stats.chi2.ppf(0.95, df)
    pairs = int(np.cumprod(w * logs > critical).sum())
    return Problem(
        given=dict(n=n, p=p, q=q, r=r),
        answer=ask.Parts(
            chi2=ask.Number(
                w * logs,
                decimals=2,
                mistakes={
                    "multiplier n": (n * logs, "Use Bartlett's multiplier in place of $n$."),
                    "one at a time": (-w * np.log(1 - r**2), "Use all the remaining $r_j$."),
                    "not squared": (
                        -w * np.log(1 - r)[::-1].cumsum()[::-1],
                        "Square each correlation.",
                    ),
                    "kept pairs": (
                        -w * np.log(1 - r**2).cumsum(),
                        "The test is of the correlations that are left after the first $k$, not "
                        "of those kept.",
                    ),
                    "Wilks": (
                        np.exp(-logs),
                        r"These are the values of Wilks's $\Lambda$. Turn them into Bartlett's "
                        "statistics.",
                    ),
                    "multiplier n - 1": (
                        (n - 1) * logs,
                        "Bartlett's multiplier depends on $p$ and $q$ too.",
                    ),
                    "n for n - 1": (
                        (w + 1) * logs,
                        "Bartlett's multiplier starts from $n - 1$, not from $n$.",
                    ),
                },
            ),
            df=ask.Number(
                df,
                mistakes={
                    "pq - k": (p * q - np.arange(3), "Both blocks lose a variate."),
                    "always pq": (
                        [p * q] * 3,
                        "Each pair that is kept takes one variate from each block.",
                    ),
                    "from k = 1": (
                        (p - np.arange(1, 4)) * (q - np.arange(1, 4)),
                        "Start from $k = 0$, where no pair is kept.",
                    ),
                },
            ),
            pairs=ask.Number(
                pairs,
                follows=lambda chi2, df: np.cumprod(chi2 > stats.chi2.ppf(0.95, df)).sum(),
                mistakes={
                    "all": (
                        3,
                        "There are three pairs, but keep only those that the tests establish.",
                    ),
                    "one too few": (
                        pairs - 1,
                        "Keep the least $k$ whose hypothesis is not rejected, counting from "
                        "$k = 0$.",
                    ),
                },
            ),
        ),
        hints=[
            r"$\Lambda_k$ leaves out the $k$ largest correlations.",
            "Stop at the first $k$ that is not rejected.",
        ],
        solution=r"""
            The terms $-\ln(1 - r_j^2)$ are $<<-np.log(1 - r**2):.4f>>$, and their sums over $j > k$
            are $<<logs:.4f>>$. Multiplied by $w = n - (p + q + 3)/2 = <<w>>$, they give the
            statistics $<<(w * logs).round(2)>>$, on $(p-k)(q-k) = <<df>>$ degrees of freedom. The
            5% points are $<<critical.round(2)>>$. Going down the list, $<<pairs>>$ of the
            hypotheses are rejected before one is not, and that is how many pairs to keep.
        """,
        values=locals(),
    )


def model(g):
    w = g.n - (g.p + g.q + 3) / 2
    chi2 = [-w * np.log(1 - g.r[k:] ** 2).sum() for k in range(3)]
    df = [(g.p - k) * (g.q - k) for k in range(3)]
    pairs = np.argmax(np.append(stats.chi2.sf(chi2, df) > 0.05, True))
    return dict(chi2=chi2, df=df, pairs=pairs)
