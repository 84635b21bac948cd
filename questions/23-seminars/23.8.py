"""Classify with kernels

Two artificial classes have the values `one` and `two`. Estimate each class's density at `x`, using
normal bumps of standard deviation `b`. Give the two `densities`, and the `posterior` probability of
the first class, taking the classes' shares of the values as priors.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate and classify with kernels",
    level=1,
    minutes=8,
    section="The kernel discriminant rule",
)
def pose(d: Draw) -> Problem:
    x = int(d.integers(5, 5, 9))
    one = x + np.array([-d.integers(4, 3, 5), -3, 2, d.integers(4, 3, 5)])
    two, b = x + np.array([-2, d.integers(1, 0, 1)]), d.choice(1.5, [1.5, 2.0])
    if d.fresh:  # classes of other sizes, the first still the larger
        one = np.sort([*one, *(x + d.integers([0] * d.integers(0, 0, 4), 3, 7))])
        two = np.sort([*two, *(x + d.integers([0] * d.integers(0, 0, 1), -3, -1))])
    n1, n2 = len(one), len(two)
    f1, f2 = (stats.norm.pdf(x, group, b).mean() for group in (one, two))
    posterior = n1 * f1 / (n1 * f1 + n2 * f2)
    bumps = [stats.norm.pdf(x, group, b) for group in (one, two)]
    return Problem(
        given=dict(one=one, two=two, b=b, x=x),
        answer=ask.Parts(
            densities=ask.Number(
                [f1, f2],
                mistakes={
                    "sums": ([n1 * f1, n2 * f2], "Each must integrate to 1."),
                    "variance for sd": (
                        [stats.norm.pdf(x, group, b**0.5).mean() for group in (one, two)],
                        "$b$ is a standard deviation.",
                    ),
                    "no 1/b": ([b * f1, b * f2], "A wider bump is lower."),
                    "one bump": (
                        [stats.norm.pdf(x, group.mean(), b) for group in (one, two)],
                        "This puts one bump on each class's mean. Put one on every value.",
                    ),
                    "over all values": (
                        np.array([n1 * f1, n2 * f2]) / (n1 + n2),
                        "Average within each class. The priors come in at the next step.",
                    ),
                },
            ),
            posterior=ask.Number(
                posterior,
                rtol=0.02,
                follows=lambda densities: n1 * densities[0] / (densities @ [n1, n2]),
                mistakes={
                    "no priors": (f1 / (f1 + f2), "The classes differ in size."),
                    "not normalised": (
                        n1 * f1 / (n1 + n2),
                        "This is the prior times the density. Divide by the sum of those over "
                        "both classes.",
                    ),
                    "priors exchanged": (
                        n2 * f1 / (n2 * f1 + n1 * f2),
                        "Each prior goes with its own class.",
                    ),
                },
            ),
        ),
        hints=[
            "Each class has one bump for each of its own values.",
            "The posterior of lesson 19 works with any densities.",
        ],
        solution=r"""
            The bump on $x_i$ has height $\phi((x - x_i)/b)/b$ at $x$. These heights are
            $<<bumps[0]:.4f>>$ in class 1 and $<<bumps[1]:.4f>>$ in class 2. Averaging gives
            $\hat f_1 = <<f1:.4f>>$ and $\hat f_2 = <<f2:.4f>>$. With priors in the ratio
            $<<n1>> : <<n2>>$, class 1 has posterior probability
            $<<n1>>\hat f_1/(<<n1>>\hat f_1 + <<n2>>\hat f_2) = <<posterior:.3f>>$. Its
            values surround $x$, but none is very close, and a kernel estimate listens mostly to the
            nearest.
        """,
        values=locals(),
    )


def model(g):
    bumps = [
        np.exp(-(((g.x - v) / g.b) ** 2) / 2) / (g.b * np.sqrt(2 * np.pi)) for v in (g.one, g.two)
    ]
    densities = [heights.mean() for heights in bumps]
    weighted = np.multiply([len(g.one), len(g.two)], densities)
    posterior = weighted[0] / weighted.sum()
    return dict(densities=densities, posterior=posterior)
