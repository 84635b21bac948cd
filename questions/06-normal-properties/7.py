r"""A linear combination

$X \sim N_3(0, \Sigma)$, and `K` is $\Sigma^{-1}$. Find the law of $a'X$. Give it as a pair
`(mean, variance)`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the law of a linear function of a normal vector",
    level=1,
    minutes=6,
    section="Exercise 7",
)
def pose(d: Draw) -> Problem:
    a = d.integers([1, 2, -3], -4, 4, nonzero=True)
    K = d.covariance([[7, 3, 2], [3, 4, 1], [2, 1, 2]])
    Sigma = np.linalg.inv(K)
    v = a @ Sigma @ a
    det = round(np.linalg.det(K))
    adjugate = np.rint(det * Sigma).astype(int)
    return Problem(
        given=dict(a=a, K=K),
        answer=ask.Normal(
            (0, v),
            mistakes={
                "not inverted": ((0, a @ K @ a), r"You used $\Sigma^{-1}$ as $\Sigma$."),
                "variances only": ((0, a**2 @ np.diag(Sigma)), "The covariances count too."),
                "standard deviation": ((0, np.sqrt(v)), "Give the variance, not its root."),
                "inverted last": (
                    (0, 1 / (a @ K @ a)),
                    "$a'K^{-1}a$ is not $1/a'Ka$. Invert the matrix first.",
                ),
                "diagonal inverted": (
                    (0, a**2 @ (1 / np.diag(K))),
                    "Invert the whole of $K$, not its diagonal.",
                ),
                "no determinant": (
                    (0, v * det),
                    "The inverse is the adjugate divided by the determinant.",
                ),
            },
        ),
        hints=["A linear map of a normal vector is normal.", "Which matrix were you given?"],
        solution=r"""
            $a'X$ is normal with mean $a'0 = 0$ and variance $a'\Sigma a$. By cofactors,
            $$\Sigma = K^{-1} = \frac{1}{<<det>>}<<adjugate>>,$$
            $$\Sigma a = \frac{1}{<<det>>}<<adjugate @ a>>,$$
            $$a'\Sigma a = \frac{<<a @ adjugate @ a>>}{<<det>>} = <<v:.3f>>.$$
        """,
        values=locals(),
    )


def model(g):
    law = (0, g.a @ np.linalg.solve(g.K, g.a))
    return law
