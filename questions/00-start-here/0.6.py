r"""How rare is a bowl?

Make a symmetric $3 \times 3$ matrix with 1 on the diagonal, drawing the three entries above it
independently and uniformly between `low` and 1. What share of such matrices is positive definite?
Simulate 20,000, and give a number between 0 and 1.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Decide whether a matrix is positive definite",
    level=2,
    minutes=10,
    section="Positive definite matrices",
)
def pose(d: Draw) -> Problem:
    low = d.uniform(-1.0, -0.9, -0.2, wide=(-2.2, -0.3))
    # Given two entries a and b, the determinant is positive when the third is within ab ± half.
    grid = low + (1 - low) * (np.arange(200) + 0.5) / 200
    a, b = np.meshgrid(grid, grid)
    half = np.sqrt((1 - a**2).clip(0) * (1 - b**2).clip(0))
    share = (a * b + half - np.maximum(a * b - half, low)).clip(0).mean() / (1 - low)
    return Problem(
        given=dict(low=low),
        answer=ask.Estimate(
            share,
            tolerance=0.02,
            mistakes={
                "complement": (1 - share, "This is the share that is not positive definite."),
                "largest": (1, "Every eigenvalue must be positive, not just one."),
                "from zero": (
                    0.8,
                    "That is the share for entries between 0 and 1. Start at `low`.",
                ),
            },
        ),
        hints=[
            "`a, b, c = rng.uniform(low, 1, 3)` draws the entries. Each goes in two places.",
            "`np.linalg.eigvalsh(M)` gives the eigenvalues alone. Which one decides?",
        ],
        solution=r"""
            Count the matrices whose smallest eigenvalue is positive. The share is
            $<<share:.3f>>$. With entries $a$, $b$, $c$, all between $-1$ and 1, the condition is a
            positive determinant,
            $1 + 2abc - a^2 - b^2 - c^2 > 0$, so each entry is limited by the other two.
            Correlation matrices, which lesson 01 introduces, are of this form and are always
            positive semidefinite. You cannot fill one in with any numbers that you please.
        """,
        values=locals(),
    )


def model(g):
    low = g.low
    rng = np.random.default_rng(0)

    # Your answer
    upper = np.triu(rng.uniform(low, 1, (20_000, 3, 3)), 1)
    matrices = np.eye(3) + upper + upper.transpose(0, 2, 1)
    share = (np.linalg.eigvalsh(matrices).min(axis=1) > 0).mean()
    return share
