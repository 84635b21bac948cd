r"""Smoothing adds variance

A kernel estimate puts a normal curve of standard deviation $h$ on each of the values `x`. Find the
`mean` and the `variance` of the estimated density.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate and classify with kernels",
    level=2,
    minutes=8,
    section="Kernel density estimates",
)
def pose(d: Draw) -> Problem:
    x, h = d.integers([1, 3, 4, 8], 0, 15), d.uniform(1.5, 0.8, 3.0)
    return Problem(
        given=dict(x=x, h=h),
        answer=ask.Parts(
            mean=ask.Number(x.mean(), decimals=2),
            variance=ask.Number(
                x.var() + h**2,
                follows=lambda mean: np.mean(x**2) + h**2 - mean**2,
                decimals=2,
                mistakes={
                    "data alone": (x.var(), "The kernel has a spread too."),
                    "divisor": (
                        x.var(ddof=1) + h**2,
                        "Each value is picked with probability $1/n$.",
                    ),
                    "averaged": (
                        x.var() + h**2 / len(x),
                        "The density is a mixture of the curves, not the law of their average. "
                        "Each draw has the whole of one curve's noise.",
                    ),
                    "kernel alone": (h**2, "The curves' centres are spread out too."),
                    "h for its square": (
                        x.var() + h,
                        "$h$ is a standard deviation, and it is variances that add.",
                    ),
                    "sds added": (
                        (x.std() + h) ** 2,
                        "It is variances that add, not standard deviations.",
                    ),
                },
            ),
        ),
        hints=[
            "Draw from it in two steps: pick a value, then add noise.",
            "The two steps are independent.",
        ],
        solution=r"""
            A draw is a random one of the values plus $hZ$. So the mean is $<<x.mean():.2f>>$, and
            the variance is $<<x.var()>> + <<h**2>> = <<x.var() + h**2:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    mean = np.mean(g.x)
    variance = np.mean(g.x**2 + g.h**2) - mean**2
    return dict(mean=mean, variance=variance)
