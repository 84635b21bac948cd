r"""Conditioning

Let $X \sim N_3(\mu, \Sigma)$. Given that $X_3 = x_3$, find the `law` of $(X_1, X_2)'$ as a pair
`(mean, cov)`, and the `chance` that $X_1 > X_2$.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Describe a normal law, singular or stacked",
    level=2,
    minutes=15,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    mu, Sigma = d.integers([2, 0, 5], -4, 6), d.covariance([[5, 2, 1], [2, 4, -1], [1, -1, 2]])
    x3 = int(mu[2] + d.integers(2, -3, 3, nonzero=True))
    B = Sigma[:2, 2] / Sigma[2, 2]
    mean, cov = mu[:2] + B * (x3 - mu[2]), Sigma[:2, :2] - np.outer(B, Sigma[2, :2])
    a = np.array([1, -1])
    chance = stats.norm.sf(0, a @ mean, np.sqrt(a @ cov @ a))

    def positive(law: tuple[np.ndarray, np.ndarray]) -> float:
        return stats.norm.sf(0, a @ law[0], np.sqrt(a @ law[1] @ a))

    return Problem(
        given=dict(mu=mu, Sigma=Sigma, x3=x3),
        answer=ask.Parts(
            law=ask.Normal(
                (mean, cov),
                mistakes={
                    "marginal covariance": (
                        (mean, Sigma[:2, :2]),
                        "$X_3$ cuts the spread.",
                    ),
                    "not centred": ((mu[:2] + B * x3, cov), "Measure $x_3$ from its mean."),
                    "marginal mean": ((mu[:2], cov), "$X_3$ moves the mean as well."),
                    "marginal law": (
                        (mu[:2], Sigma[:2, :2]),
                        "This is the marginal law, which ignores what $X_3$ tells you. "
                        "Conditioning changes the mean and the covariance.",
                    ),
                    "added": (
                        (mean, 2 * Sigma[:2, :2] - cov),
                        "Knowing $X_3$ can only lessen the spread: subtract the part that it "
                        "explains.",
                    ),
                    "not divided": (
                        (mu[:2] + Sigma[:2, 2] * (x3 - mu[2]), cov),
                        "The slopes are the covariances with $X_3$ divided by its variance.",
                    ),
                    "sd for variance": (
                        (mu[:2] + B * Sigma[2, 2] ** 0.5 * (x3 - mu[2]), cov),
                        "The slopes are divided by the variance of $X_3$, not by its standard "
                        "deviation.",
                    ),
                    "inner product": (
                        (mean, Sigma[:2, :2] - B @ Sigma[2, :2]),
                        "The part explained is a matrix. With vectors, `@` gives a number: use "
                        "`np.outer`.",
                    ),
                },
            ),
            chance=ask.Number(
                chance,
                follows=lambda law: positive(law),
                mistakes={
                    "marginal law": (positive((mu[:2], Sigma[:2, :2])), "Use the conditional law."),
                    "independent": (
                        positive((mean, np.diag(cov.diagonal()))),
                        "$X_1$ and $X_2$ are correlated.",
                    ),
                    "variance for sd": (
                        stats.norm.sf(0, a @ mean, a @ cov @ a),
                        "Divide by the standard deviation.",
                    ),
                    "variance of the sum": (
                        stats.norm.sf(0, a @ mean, np.sqrt(cov.sum())),
                        "This uses the variance of $X_1 + X_2$. In a difference the covariance "
                        "has the other sign.",
                    ),
                    "marginal spread": (
                        positive((mean, Sigma[:2, :2])),
                        "The mean is conditional, but the covariance matrix is still the "
                        "marginal one.",
                    ),
                    "second fixed": (
                        stats.norm.sf(0, a @ mean, np.sqrt(cov[0, 0])),
                        "$X_2$ is random too. Find the law of $X_1 - X_2$.",
                    ),
                },
            ),
        ),
        hints=[r"Here $\Sigma_{22}$ is a single number.", "$X_1 > X_2$ concerns one combination."],
        solution=r"""
            With $B = \Sigma_{12}\Sigma_{22}^{-1} = <<B>>$ and $x_3 - \mu_3 = <<x3 - mu[2]>>$, the
            conditional mean is
            $$<<mu[:2]>> + B(x_3 - \mu_3) = <<mean>>.$$
            The covariance is $\Sigma_{11}$ less
            $$B\Sigma_{21} = <<np.outer(B, Sigma[2, :2])>>,$$
            which leaves
            $$<<cov>>.$$
            Under this law $X_1 - X_2$ is normal with mean $<<a @ mean:.3f>>$ and variance
            $<<a @ cov @ a:.3f>>$, so it is positive with probability
            $\Phi(<<a @ mean / np.sqrt(a @ cov @ a):.3f>>) = <<chance:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    B = g.Sigma[:2, 2] / g.Sigma[2, 2]
    law = (g.mu[:2] + B * (g.x3 - g.mu[2]), g.Sigma[:2, :2] - np.outer(B, g.Sigma[2, :2]))
    gap = np.array([1, -1])
    chance = stats.norm.sf(0, gap @ law[0], np.sqrt(gap @ law[1] @ gap))
    return dict(law=law, chance=chance)
