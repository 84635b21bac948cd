"""Ten numbers

With pencil and paper, find the mean of these values `trimmed` by 10% in each tail, and the raw MCD
`center`: the mean of the $h$ values of least variance, with no reweighting.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute robust estimates of centre and spread",
    level=1,
    minutes=8,
    section="One column at a time",
)
def pose(d: Draw) -> Problem:
    values = np.array([0, 6, 9, 10, 12, 13, 15, 22, 31, d.integers(90, 70, 140)])
    values = values * d.integers(1, 1, 3) + d.integers(5, 1, 20)
    trimmed, best = values[1:-1].mean(), values[1:7]
    spreads = np.array([6 * values[i : i + 6].var() for i in range(5)])
    return Problem(
        given=dict(x=values[[4, 9, 0, 6, 2, 8, 1, 5, 7, 3]]),
        answer=ask.Parts(
            trimmed=ask.Number(
                trimmed,
                decimals=2,
                mistakes={
                    "one tail": (values[:-1].mean(), "Trim both tails, not just the wild one."),
                    "divided by n": (
                        values[1:-1].sum() / 10,
                        "Divide by the number of values that are kept.",
                    ),
                    "not sorted": (
                        (values.sum() - values[4] - values[3]) / 8,
                        "Sort the values before you trim.",
                    ),
                    "two from each tail": (values[2:-2].mean(), "That trims 20% from each tail."),
                    "winsorised": (
                        values.clip(values[1], values[-2]).mean(),
                        "You pulled the extremes in. Trimming drops them.",
                    ),
                },
            ),
            center=ask.Number(
                best.mean(),
                decimals=2,
                mistakes={
                    "five": (
                        values[2:7].mean(),
                        "This is the tightest run of five values. Check your $h$.",
                    ),
                    "middle six": (
                        values[2:-2].mean(),
                        "The tightest run need not be the middle one. Compare all five.",
                    ),
                    "median": (
                        np.median(values),
                        "This is the median. Find the tightest run of $h$ values.",
                    ),
                },
            ),
        ),
        hints=["Sort the values first.", "The best subset is a run of $h$ neighbours."],
        solution=r"""
            Sort the values. Dropping $<<values[0]>>$ and $<<values[-1]>>$ from the ends leaves a
            mean of $<<values[1:-1].sum()>>/8 = <<trimmed:.2f>>$. Here
            $h = \lfloor 12/2 \rfloor = 6$. A subset that skips a value could swap its remotest
            member for it and get tighter, so only five runs compete. From the lowest run to the
            highest, their sums of squared deviations are $<<spreads.round(1)>>$. The least belongs
            to the run from $<<best[0]>>$ to $<<best[-1]>>$, with mean
            $<<best.sum()>>/6 = <<best.mean():.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    x = np.sort(g.x)
    trimmed = x[1:-1].mean()
    center = min((x[i : i + 6] for i in range(5)), key=np.var).mean()
    return dict(trimmed=trimmed, center=center)
