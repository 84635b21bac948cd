r"""A screen of many pairs

A survey has $n$ normal rows and $p$ variables, which are in fact all independent. How many
`false` alarms do you expect among all the pairs, testing each at 5%? Find the size that
$\lvert r\rvert$ must exceed in such a `single` test, and the size that the largest must exceed to
pass the first step of `holm` at 5%.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Control errors over many tests",
    level=2,
    minutes=8,
    section="Many correlations at once",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(40, 25, 120))
    p = int(d.integers(15, 8, 40))
    m = p * (p - 1) // 2
    t = stats.t.isf([0.025, 0.025 / m], n - 2)
    r = t / np.sqrt(t**2 + n - 2)

    def bar(alpha: float) -> float:
        return stats.beta.isf(alpha, 0.5, n / 2 - 1) ** 0.5

    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Parts(
            false=ask.Number(
                0.05 * m,
                decimals=2,
                mistakes={
                    "variables counted": (0.05 * p, "Count the pairs."),
                    "diagonal counted": (
                        0.05 * (m + p),
                        "A variable is not tested against itself.",
                    ),
                    "whole matrix": (
                        0.05 * p**2,
                        "Count each pair once, and leave out the diagonal.",
                    ),
                    "pairs twice": (
                        0.1 * m,
                        "Each pair appears twice in the matrix, but is tested once.",
                    ),
                    "any alarm": (
                        1 - 0.95**m,
                        "This is about the chance of at least one alarm. Give their expected "
                        "number.",
                    ),
                },
            ),
            single=ask.Number(
                r[0],
                mistakes={
                    "one tail": (bar(0.1), "Either sign counts, so split the level."),
                    "t": (t[0], "This is the critical value of $t$. Solve for $r$."),
                    "not solved": (
                        t[0] / np.sqrt(n - 2),
                        r"$t$ has $\sqrt{1 - r^2}$ in it too. Solve for $r$ exactly.",
                    ),
                },
            ),
            holm=ask.Number(
                r[1],
                mistakes={
                    "one tail": (
                        bar(0.1 / m),
                        "Either sign counts, so split the level.",
                    ),
                    "variables counted": (
                        bar(0.05 / p),
                        "Divide the level by the number of tests, which is the number of pairs.",
                    ),
                    "pairs twice": (
                        bar(0.025 / m),
                        "This halves the level once too often. Each pair is one test, with two "
                        "tails.",
                    ),
                    "level": (
                        0.05 / m,
                        "This is the level of the first step. Turn it into a size of $r$.",
                    ),
                    "t": (t[1], "This is the critical value of $t$. Solve for $r$."),
                    "normal": (
                        stats.norm.isf(0.025 / m) / np.sqrt(n),
                        "The normal approximation is poor so far out in the tail. Use the exact "
                        "$t$ law.",
                    ),
                },
            ),
        ),
        hints=[
            "There are $p(p-1)/2$ tests.",
            r"Solve $t = r\sqrt{n-2}/\sqrt{1 - r^2}$ for $r$, at each critical value.",
        ],
        solution=r"""
            There are $m = <<m>>$ pairs, so we expect $<<0.05 * m:.2f>>$ false alarms. The
            two-sided critical values at levels $0.05$ and $0.05/m$ are $<<t>>$. With
            $r = t/\sqrt{t^2 + n - 2}$ they become $<<r[0]:.3f>>$ and $<<r[1]:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    m = g.p * (g.p - 1) / 2
    false = 0.05 * m
    t = stats.t.isf([0.025, 0.025 / m], g.n - 2)
    single, holm = t / np.sqrt(t**2 + g.n - 2)
    return dict(false=false, single=single, holm=holm)
