r"""Structure out of nothing

Simulate 10,000 matrices $S$ from normal samples with the given $n$ and $p$, and $\Sigma = I$.
Estimate the means of the `largest` and the `smallest` eigenvalue. Then give the letter of the
`reason` why they are not 1:
"""

from functools import cache

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@cache
def _mean_eigenvalues(n: int, p: int) -> np.ndarray:
    Z = np.random.default_rng(0).standard_normal((10_000, n - 1, p))
    return np.linalg.eigvalsh(Z.mT @ Z / (n - 1)).mean(axis=0)


@question(
    points=3,
    skill="Allow for the sampling error of determinants and eigenvalues",
    level=2,
    minutes=10,
    section="An unbiased matrix with a biased determinant",
    options={
        "a": r"$S$ is a biased estimate of $\Sigma$.",
        "b": (
            "The eigenvectors pick out the directions in which this sample happens to be extreme."
        ),
        "c": "It is Monte Carlo error.",
    },
)
def pose(d: Draw) -> Problem:
    p, n = int(d.integers(5, 4, 7, wide=(3, 8))), int(d.integers(15, 12, 20, wide=(10, 30)))
    small, *_, large = _mean_eigenvalues(n, p)
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Parts(
            largest=ask.Estimate(
                large,
                tolerance=0.04,
                mistakes={
                    "true value": (1, "That is the true eigenvalue. Average those of $S$."),
                    "V for S": (large * (n - 1), "These are eigenvalues of $V$."),
                    "divisor n": (
                        large * (n - 1) / n,
                        "These are eigenvalues of $S_n$. Use the divisor $n - 1$.",
                    ),
                    "limit": (
                        (1 + np.sqrt(p / n)) ** 2,
                        "That is the limit for very large $n$ and $p$. Simulate.",
                    ),
                },
            ),
            smallest=ask.Estimate(
                small,
                tolerance=0.04,
                mistakes={
                    "true value": (1, "That is the true eigenvalue. Average those of $S$."),
                    "V for S": (small * (n - 1), "These are eigenvalues of $V$."),
                },
            ),
            reason=ask.Choice(
                "b",
                {
                    "a": "Every entry of $S$ is unbiased.",
                    "c": "More replicates would not move these averages.",
                },
            ),
        ),
        hints=["$(n-1)S$ is Wishart.", "`np.linalg.eigvalsh` takes a stack, and sorts upwards."],
        solution=r"""
            The averages are about $<<large:.2f>>$ and $<<small:.2f>>$, though every true eigenvalue
            is 1. For a fixed unit $a$, $a'Sa$ has mean 1. But the extreme eigenvalues are the
            largest and smallest $a'Sa$, in directions chosen by the sample: answer (b).
        """,
        values=locals(),
    )


def model(g):
    values = np.linalg.eigvalsh(mv.Wishart(np.eye(g.p), g.n - 1).sample(10_000, rng=0) / (g.n - 1))
    largest = values[:, -1].mean()
    smallest = values[:, 0].mean()
    reason = "b"
    return dict(largest=largest, smallest=smallest, reason=reason)
