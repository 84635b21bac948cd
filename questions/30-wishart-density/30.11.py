r"""How unequal is equal?

For $W_2(I, m)$, the relative gap $v = (l_1 - l_2)/(l_1 + l_2)$ has density proportional to
$v(1 - v^2)^{(m-3)/2}$ on $(0, 1)$. A sample of $n$ normal rows has covariance matrix `S`. Find
its `gap` $v$, and the `chance` of a larger one if $\Sigma$ is a multiple of $I$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Reason about the law of eigenvalues",
    level=3,
    minutes=15,
    section="Eigenvalues repel",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(10, 6, 16))
    a, b, c = (d.integers(7, 6, 12), d.integers(4, 3, 7), d.integers(2, 1, 3))
    spread = np.hypot(a - b, 2 * c)
    gap = spread / (a + b)
    chance = (1 - gap**2) ** (n / 2 - 1)
    return Problem(
        given=dict(n=n, S=np.array([[a, c], [c, b]])),
        answer=ask.Parts(
            gap=ask.Number(
                gap,
                mistakes={
                    "diagonal only": (
                        abs(a - b) / (a + b),
                        "The diagonal entries are not the eigenvalues.",
                    ),
                    "over the largest": (
                        2 * gap / (1 + gap),
                        "Divide by the sum of the two eigenvalues.",
                    ),
                    "not divided": (spread, "This is $l_1 - l_2$. Divide by their sum."),
                },
            ),
            chance=ask.Number(
                chance,
                follows=lambda gap: (1 - gap**2) ** (n / 2 - 1),
                mistakes={
                    "m = n": (
                        (1 - gap**2) ** ((n - 1) / 2),
                        "The scatter of $n$ rows has fewer than $n$ degrees of freedom.",
                    ),
                    "not integrated": (
                        (1 - gap**2) ** (n / 2 - 2),
                        "This keeps the density's power. Integrating raises it by one.",
                    ),
                    "not normalised": (
                        chance / (n - 2),
                        "The density was given only up to a constant. Divide by its integral "
                        "over $(0, 1)$.",
                    ),
                },
            ),
        ),
        hints=[
            r"The gap between the eigenvalues is $\sqrt{(s_{11} - s_{22})^2 + 4s_{12}^2}$.",
            "The density is the derivative of a power of $1 - v^2$.",
        ],
        solution=r"""
            The eigenvalues differ by $<<spread>>$ and add up to $<<a + b>>$, so
            $v = <<gap:.3f>>$. Integrating, the tail is $(1 - v^2)^{(m-1)/2}$. With
            $m = <<n - 1>>$ that is $<<chance:.3f>>$. This is the exact test of sphericity for two
            variables.
        """,
        values=locals(),
    )


def model(g):
    small, large = np.linalg.eigvalsh(g.S)
    gap = (large - small) / (large + small)
    chance = (1 - gap**2) ** ((g.n - 2) / 2)
    return dict(gap=gap, chance=chance)
