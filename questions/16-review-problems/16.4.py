r"""A posterior

A sample of $n$ rows from $N_2(\mu, \Sigma)$, with $\Sigma$ known, has mean $\bar x$. The prior for
$\mu$ is normal with mean zero and covariance matrix `prior`. Give the posterior law of $\mu$ as a
pair `(mean, cov)`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate by likelihood or by Bayes' rule",
    level=2,
    minutes=15,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    n, xbar = int(d.integers(4, 3, 9)), d.integers([3, -2], -5, 5, nonzero=True)
    Sigma, prior = d.covariance([[4, 2], [2, 3]]), np.diag(d.integers([1, 2], 1, 4))

    def law(rows: int) -> tuple[np.ndarray, np.ndarray]:
        cov = np.linalg.inv(np.linalg.inv(prior) + rows * np.linalg.inv(Sigma))
        return cov @ np.linalg.solve(Sigma, rows * xbar), cov

    mean, cov = law(n)
    precision = n * np.linalg.inv(Sigma)
    return Problem(
        given=dict(n=n, xbar=xbar, Sigma=Sigma, prior=prior),
        answer=ask.Normal(
            (mean, cov),
            mistakes={
                "one row": (law(1), "The data carry $n$ times this precision."),
                "weights exchanged": (
                    (xbar - mean, cov),
                    r"$\bar x$ has been given the prior's weight. Each mean is weighted by its "
                    "own precision.",
                ),
                "order": (
                    (precision @ cov @ xbar, cov),
                    r"Matrices do not commute: weight $\bar x$ by its precision first, and then "
                    "multiply by the posterior covariance.",
                ),
                "no prior": (
                    (xbar, Sigma / n),
                    "This is the posterior under a flat prior. Your prior pulls the mean towards "
                    "zero.",
                ),
                "not shrunk": (
                    (xbar, cov),
                    "The covariance is right, but the prior also pulls the mean towards zero.",
                ),
                "covariances added": (
                    (mean, prior + Sigma / n),
                    "Precisions add, not covariances: data cannot make you less sure.",
                ),
                "precision": (
                    (mean, np.linalg.inv(cov)),
                    "This is the posterior precision. Invert it.",
                ),
            },
        ),
        hints=["Precisions add.", "The posterior mean weights each source by its precision."],
        solution=r"""
            Precisions add. That of the data is
            $$n\Sigma^{-1} = <<precision>>,$$
            and with the prior's it makes
            $$\Lambda_0^{-1} + n\Sigma^{-1} = <<np.linalg.inv(prior) + precision>>.$$
            The posterior covariance is the inverse,
            $$\Lambda_n = <<cov>>.$$
            The prior mean is zero and $n\Sigma^{-1}\bar x = <<precision @ xbar>>$, so the posterior
            mean is $\Lambda_n n\Sigma^{-1}\bar x = <<mean>>$.
        """,
        values=locals(),
    )


def model(g):
    from_data = g.n * np.linalg.inv(g.Sigma)
    spread = np.linalg.inv(np.linalg.inv(g.prior) + from_data)
    posterior = (spread @ from_data @ g.xbar, spread)
    return posterior
