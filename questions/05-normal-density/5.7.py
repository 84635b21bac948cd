r"""A law with no tilt

$X \sim N_2(\mu, \Sigma)$ has the diagonal $\Sigma$ below. Find the probability `below` that
$X_1 \le t$; `scipy.stats.norm.cdf` is $\Phi$. Give the `mode` of the density, and the `shape` of
its contours:
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Describe the contours and probabilities of a normal law",
    level=1,
    minutes=8,
    section="Equal variances",
    options={
        "a": "circles;",
        "b": "ellipses that are longest along the $x_1$ axis;",
        "c": "ellipses that are longest along the $x_2$ axis;",
        "d": "ellipses that are longest along a diagonal.",
    },
)
def pose(d: Draw) -> Problem:
    mu, sd = d.integers([10, 4], 2, 12), np.array([d.integers(2, 2, 4), d.integers(5, 5, 7)])
    t = int(mu[0] + d.integers(3, 1, 5))
    z = (t - mu[0]) / sd[0]
    below = stats.norm.cdf(z)
    return Problem(
        given=dict(mu=mu, Sigma=np.diag(sd**2), t=t),
        answer=ask.Parts(
            below=ask.Tail(
                stats.norm(),
                z,
                lower=True,
                mistakes={
                    "variance": (stats.norm.cdf(z / sd[0]), r"$\Sigma$ holds variances."),
                    "second variable": (
                        stats.norm.cdf(t, mu[1], sd[1]),
                        "This is for $X_2$. Use the first mean and variance.",
                    ),
                    "height": (
                        stats.norm.pdf(t, mu[0], sd[0]),
                        "This is the height of the density. Use `cdf`.",
                    ),
                    "not centred": (stats.norm.cdf(t / sd[0]), "Subtract the mean first."),
                },
            ),
            mode=ask.Number(
                mu,
                mistakes={
                    "origin": ([0, 0], "The density peaks where its exponent is 0."),
                    "height": (
                        1 / (2 * np.pi * sd.prod()),
                        "This is the height of the peak. Give the point at which it stands.",
                    ),
                },
            ),
            shape=ask.Choice(
                "c",
                {
                    "a": "Uncorrelated is not the same as spherical.",
                    "b": r"The exponent holds $\Sigma^{-1}$. In which direction is a step cheap?",
                    "d": "What does it take to tilt a contour?",
                },
            ),
        ),
        hints=[
            "The density factorises. Standardise the first variable.",
            "What are the eigenvalues and eigenvectors of a diagonal matrix?",
        ],
        solution=r"""
            The density factorises, so $X_1 \sim N(<<mu[0]>>, <<sd[0] ** 2>>)$ and the probability
            is $\Phi(<<z:.3f>>) = <<below:.3f>>$. The exponent is greatest at
            $\mu = <<mu>>$, which is mean, mode and componentwise median at once.
            The eigenvectors are the coordinate axes,
            with half-axes $<<sd[0]>>c$ and $<<sd[1]>>c$, so the shape is (c). Circles would need
            equal variances as well.
        """,
        values=locals(),
    )


def model(g):
    below = stats.norm.cdf((g.t - g.mu[0]) / np.sqrt(g.Sigma[0, 0]))
    mode = g.mu
    shape = "c"
    return dict(below=below, mode=mode, shape=shape)
