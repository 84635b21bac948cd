r"""When does a third component pay?

In $p$ variables, a further component raises the log-likelihood by `gain` per row, in a sample of
$n$. Find the change in BIC if each component has its `own` covariance matrix, and if they all
have a `shared` one (with the same gain). A negative change is an improvement.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Choose and compare clusterings",
    level=3,
    minutes=10,
    section="How many components?",
)
def pose(d: Draw) -> Problem:
    p = int(d.integers(6, 4, 12))
    n = int(d.integers(300, 150, 900))
    gain = d.uniform(0.15, 0.08, 0.3, decimals=2)
    extra = np.array([1 + p + p * (p + 1) // 2, 1 + p])
    change = extra * np.log(n) - 2 * n * gain
    return Problem(
        given=dict(p=p, n=n, gain=gain),
        answer=ask.Parts(
            own=ask.Number(
                change[0],
                decimals=1,
                mistakes={
                    "gain not doubled": (
                        change[0] + n * gain,
                        "BIC holds twice the log-likelihood.",
                    ),
                    "whole matrix": (
                        change[0] + p * (p - 1) / 2 * np.log(n),
                        "A covariance matrix is symmetric, so count each covariance once.",
                    ),
                    "weight forgotten": (
                        change[0] - np.log(n),
                        "The new component has a weight too.",
                    ),
                    "AIC": (
                        2 * extra[0] - 2 * n * gain,
                        "This is the change in AIC. BIC's price for a parameter grows with $n$.",
                    ),
                    "one row": (extra[0] * np.log(n) - 2 * gain, "`gain` is for each row."),
                },
            ),
            shared=ask.Number(
                change[1],
                decimals=1,
                mistakes={
                    "weight forgotten": (
                        change[1] - np.log(n),
                        "The new component has a weight as well as a mean.",
                    ),
                    "AIC": (
                        2 * extra[1] - 2 * n * gain,
                        "This is the change in AIC. BIC's price for a parameter grows with $n$.",
                    ),
                    "gain not doubled": (
                        change[1] + n * gain,
                        "BIC holds twice the log-likelihood.",
                    ),
                },
            ),
        ),
        hints=[
            "Count only the new parameters.",
            "The whole log-likelihood rises by $n$ times the gain.",
        ],
        solution=r"""
            The fit term falls by $<<2 * n * gain>>$. There are $<<extra[0]>>$ new parameters, or
            $<<extra[1]>>$ with a shared matrix, at $<<np.log(n)>>$ each. So the changes are
            $<<change[0]:.1f>>$ and $<<change[1]:.1f>>$. Free covariance matrices make each
            component dear when $p$ is large.
        """,
        values=locals(),
    )


def model(g):
    shared = (1 + g.p) * np.log(g.n) - 2 * g.n * g.gain
    own = shared + g.p * (g.p + 1) / 2 * np.log(g.n)
    return dict(own=own, shared=shared)
