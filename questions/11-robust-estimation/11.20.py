r"""The same value on two rulers

For the largest of these values, find the `classical` score $(x - \bar x)/s$, with divisor $n - 1$,
and the `robust` score, which uses the median and 1.4826 times the median absolute deviation.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute robust estimates of centre and spread",
    level=1,
    minutes=8,
    section="One column at a time",
)
def pose(d: Draw) -> Problem:
    x = np.sort(d.integers([3, 5, 6, 8, 9, 11], 0, 4) + (0 if d.lecture else 2 * np.arange(6)))
    x = np.append(x, d.integers(60, 40, 99))
    middle = np.median(x)
    mad = np.median(abs(x - middle))
    classical, robust = (x[-1] - x.mean()) / x.std(ddof=1), (x[-1] - middle) / (1.4826 * mad)
    rest = x[:-1]
    return Problem(
        given=dict(x=x),
        answer=ask.Parts(
            classical=ask.Number(
                classical,
                decimals=2,
                mistakes={
                    "left out": (
                        (x[-1] - rest.mean()) / rest.std(ddof=1),
                        r"The largest value takes part in $\bar x$ and $s$: that is how it hides.",
                    ),
                    "divisor n": (classical * np.sqrt(7 / 6), "`np.std` divides by $n$."),
                    "variance": (classical / x.std(ddof=1), "You divided by the variance."),
                },
            ),
            robust=ask.Number(
                robust,
                decimals=2,
                mistakes={
                    "no constant": (1.4826 * robust, "Scale the deviation by 1.4826."),
                    "mean deviation": (
                        (x[-1] - middle) / (1.4826 * abs(x - middle).mean()),
                        "Take the median of the absolute deviations, not their mean.",
                    ),
                    "from the mean": (
                        (x[-1] - x.mean()) / (1.4826 * mad),
                        "Measure the value from the median.",
                    ),
                    "deviations from the mean": (
                        (x[-1] - middle) / (1.4826 * np.median(abs(x - x.mean()))),
                        "The absolute deviations are taken from the median too.",
                    ),
                    "constant divided": (
                        1.4826**2 * robust,
                        "The deviation is multiplied by 1.4826, not divided.",
                    ),
                },
            ),
        ),
        hints=["Sort the absolute deviations from the median.", "The outlier is in $s$ too."],
        solution=r"""
            The mean is $<<x.mean():.3f>>$ and $s = <<x.std(ddof=1):.3f>>$, so the classical score
            is $<<classical:.2f>>$. The median is $<<middle>>$ and the median deviation $<<mad>>$,
            so the robust score is $<<robust:.2f>>$. Among seven values, no classical score can
            pass $6/\sqrt7 = 2.27$.
        """,
        values=locals(),
    )


def model(g):
    classical = stats.zscore(g.x, ddof=1).max()
    robust = (g.x.max() - np.median(g.x)) / (1.4826 * stats.median_abs_deviation(g.x))
    return dict(classical=classical, robust=robust)
