r"""Learning about what you did not measure

The mean head length and breadth of a population have the made-up prior
$\mu \sim N_2(\mu_0, \Lambda_0)$. A survey measures lengths only, and reports $y \sim N(\mu_1, v)$,
where $\mu_1$ is the first entry of $\mu$ and $v$ is the given `variance`. Find the posterior of the
whole vector, as a pair `(mean, cov)`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find the posterior of a normal mean",
    level=2,
    minutes=10,
    section="Many variables",
)
def pose(d: Draw) -> Problem:
    mu0 = np.array([d.integers(180, 176, 184), d.integers(150, 146, 153)])
    link = d.integers(12, 8, 16)
    Lambda0 = np.array([[25, link], [link, 16]])
    y, variance = d.integers(190, 188, 195), d.integers(15, 5, 20)
    gain = Lambda0[0] / (25 + variance)
    mean, cov = mu0 + gain * (y - mu0[0]), Lambda0 - np.outer(gain, Lambda0[0])
    apart = (np.array([mean[0], mu0[1]]), np.diag([cov[0, 0], 16]))
    exact = Lambda0[0] / 25
    return Problem(
        given=dict(mu0=mu0, Lambda0=Lambda0, y=y, variance=variance),
        answer=ask.Normal(
            (mean, cov),
            decimals=2,
            mistakes={
                "breadth untouched": (apart, "The prior ties breadth to length."),
                "breadth's mean untouched": (
                    (apart[0], cov),
                    "The prior ties breadth to length, so its mean moves too.",
                ),
                "no noise": (
                    (mu0 + exact * (y - mu0[0]), Lambda0 - np.outer(exact, Lambda0[0])),
                    r"This takes $y$ for $\mu_1$ itself. The survey has its own variance.",
                ),
                "prior's covariance": (
                    (mean, Lambda0),
                    "The mean is right. The survey also narrows the covariance.",
                ),
                "breadth's variance untouched": (
                    (mean, np.where([[1, 0], [0, 0]], cov, Lambda0)),
                    "The mean is right. Every entry of the covariance shrinks.",
                ),
            },
        ),
        hints=[
            r"The log-likelihood is $-(y - \mu_1)^2/2v$. Write it as a quadratic in all of $\mu$.",
            "The data's precision matrix has only one entry that is not zero.",
        ],
        solution=r"""
            With $e = (1, 0)'$ the data add the precision $ee'/v$, which is $<<1 / variance:.4f>>$
            in the top left corner and 0 elsewhere. So
            $$\Lambda_0^{-1} = <<np.linalg.inv(Lambda0)>>,$$
            $$\Lambda_1^{-1} = \Lambda_0^{-1} + ee'/v = <<np.linalg.inv(cov)>>,$$
            $$\Lambda_1 = <<cov>>.$$
            Next, $\Lambda_0^{-1}\mu_0 + ey/v = <<np.linalg.solve(cov, mean)>>$, and multiplying by
            $\Lambda_1$ gives the mean, $<<mean>>$. No breadth was measured, yet its mean has risen
            and its variance has fallen: the prior says that populations with long heads tend to
            have broad ones.
        """,
        values=locals(),
    )


def model(g):
    before, e = np.linalg.inv(g.Lambda0), np.array([1, 0])
    after = np.linalg.inv(before + np.outer(e, e) / g.variance)
    law = (after @ (before @ g.mu0 + e * g.y / g.variance), after)
    return law
