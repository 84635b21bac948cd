r"""The error of each choice

Three components have the eigenvalues `l` and the true slopes `alpha`. An estimated slope has
variance $\sigma^2/(nl_j)$. Find the total mean squared `errors` of the three slopes when the first
1, 2 and 3 components are kept.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Weigh bias against variance",
    level=2,
    minutes=8,
    section="Bias against variance",
)
def pose(d: Draw) -> Problem:
    n, sigma = d.integers(20, 10, 40), d.integers(2, 2, 4)
    l = np.array(
        [d.integers(5, 4, 9), d.uniform(1.0, 0.6, 2.0), d.uniform(0.05, 0.02, 0.1, decimals=2)]
    )
    alpha = d.uniform([2.0, 1.5, 0.5], 0.6, 2.2)
    v = sigma**2 / (n * l)
    lost = np.array([np.sum(alpha[k:] ** 2) for k in (1, 2, 3)])
    return Problem(
        given=dict(n=n, sigma=sigma, l=l, alpha=alpha),
        answer=ask.Number(
            v.cumsum() + lost,
            decimals=2,
            mistakes={
                "no bias": (v.cumsum(), "A dropped slope is estimated by 0."),
                "no variance": (
                    lost,
                    "These are the squared biases alone. Each slope that is kept brings its "
                    "variance.",
                ),
                "last variance only": (
                    v + lost,
                    "Add the variances of all the components that are kept.",
                ),
                "every variance": (
                    v.sum() + lost,
                    "A dropped slope is always 0, so it has no variance.",
                ),
            },
        ),
        hints=["A kept slope costs its variance.", "A dropped one costs its square."],
        solution=r"""
            The variances are $<<v>>$, and the squared slopes $<<alpha**2>>$. Adding the first for
            the kept components and the second for the dropped ones gives
            $<<v.cumsum() + lost:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    variances = g.sigma**2 / (g.n * g.l)
    errors = [np.where(np.arange(3) < k, variances, g.alpha**2).sum() for k in (1, 2, 3)]
    return errors
