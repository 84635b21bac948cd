r"""Pooling with unequal groups

Two samples of the `sizes` have the variances `v` on one variable. Find the variance of the
difference of their means as the `pooled` test estimates it, and as the `separate` one does.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compare two mean vectors",
    level=2,
    minutes=8,
    section="When the covariances differ",
)
def pose(d: Draw) -> Problem:
    sizes = np.array([d.integers(8, 5, 12), d.integers(40, 25, 70)])
    v = np.array([d.integers(36, 20, 60), d.integers(9, 3, 12)])
    sp2 = (sizes - 1) @ v / (sizes.sum() - 2)
    pooled, separate = sp2 * np.sum(1 / sizes), np.sum(v / sizes)
    return Problem(
        given=dict(sizes=sizes, v=v),
        answer=ask.Parts(
            pooled=ask.Number(
                pooled,
                decimals=2,
                mistakes={
                    "equal weights": (
                        v.mean() * np.sum(1 / sizes),
                        "Weigh each variance by its degrees of freedom.",
                    ),
                    "one value": (
                        sp2,
                        "This is the pooled variance of one value. Turn it into that of "
                        r"$\bar x_1 - \bar x_2$.",
                    ),
                    "one mean": (
                        sp2 / sizes.sum(),
                        "That is for the mean of all the values. Each of two means adds its "
                        "variance.",
                    ),
                    "sizes as weights": (
                        sizes @ v / sizes.sum() * np.sum(1 / sizes),
                        "Weigh each variance by its degrees of freedom, not its size.",
                    ),
                },
            ),
            separate=ask.Number(
                separate,
                decimals=2,
                mistakes={
                    "crossed": (np.sum(v[::-1] / sizes), "Each variance goes with its own size."),
                    "single values": (
                        v.sum(),
                        "That is for single values. A mean's variance is divided by its size.",
                    ),
                    "subtracted": (
                        abs(v[0] / sizes[0] - v[1] / sizes[1]),
                        "Independent variances add, even in a difference.",
                    ),
                    "degrees of freedom": (
                        np.sum(v / (sizes - 1)),
                        "A mean's variance is $s^2/n$. The $n - 1$ is already in $s^2$.",
                    ),
                },
            ),
        ),
        hints=["Pooling lets the larger group speak for both.", "Which mean is the less certain?"],
        solution=r"""
            The pooled variance is $<<sp2:.3f>>$, and times $1/n_1 + 1/n_2$ it gives
            $<<pooled:.2f>>$. Separately,
            $<<v[0] / sizes[0]:.3f>> + <<v[1] / sizes[1]:.3f>> = <<separate:.2f>>$. With the small
            group the more variable, pooling understates the error and rejects too often.
        """,
        values=locals(),
    )


def model(g):
    pooled = np.average(g.v, weights=g.sizes - 1) * g.sizes.sum() / g.sizes.prod()
    separate = g.v[0] / g.sizes[0] + g.v[1] / g.sizes[1]
    return dict(pooled=pooled, separate=separate)
