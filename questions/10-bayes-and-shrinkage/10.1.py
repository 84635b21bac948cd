r"""A few heads

In this made-up survey, head lengths in mm are $N(\theta, \sigma^2)$ with $\sigma$ known, and your
prior is $\theta \sim N(\mu_0, \tau_0^2)$. You measure $n$ heads, with mean $\bar x$. Give the
posterior `mean` and standard deviation `sd` of $\theta$, and the predictive standard deviation
`new_sd` of one more head.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find the posterior of a normal mean",
    level=1,
    minutes=7,
    section="One variable: completing the square",
)
def pose(d: Draw) -> Problem:
    mu0, tau0 = d.integers(180, 175, 182), d.integers(4, 3, 5)
    sigma, n, xbar = d.integers(10, 8, 12), d.integers(4, 3, 9), d.integers(191, 187, 195)
    precision = 1 / tau0**2 + n / sigma**2
    weight = n / sigma**2 / precision
    mean, sd = mu0 + weight * (xbar - mu0), precision**-0.5
    new = np.hypot(sd, sigma)
    return Problem(
        given=dict(mu0=mu0, tau0=tau0, sigma=sigma, n=n, xbar=xbar),
        answer=ask.Parts(
            mean=ask.Number(
                mean,
                decimals=2,
                mistakes={
                    "weights swapped": (
                        xbar + weight * (mu0 - xbar),
                        "Weight each source by its precision, not by its variance.",
                    ),
                    "sds": (
                        (mu0 / tau0 + n * xbar / sigma) / (1 / tau0 + n / sigma),
                        "A precision is one over a variance, not a standard deviation.",
                    ),
                    "one head": (
                        mu0 + tau0**2 / (tau0**2 + sigma**2) * (xbar - mu0),
                        "A mean of $n$ heads is more precise than one head.",
                    ),
                    "data alone": (xbar, "This ignores the prior."),
                    "halfway": ((mu0 + xbar) / 2, "The two sources are not equally precise."),
                    "not divided": (
                        mu0 / tau0**2 + n * xbar / sigma**2,
                        "Divide by the total precision.",
                    ),
                },
            ),
            sd=ask.Number(
                sd,
                decimals=2,
                mistakes={
                    "variance": (sd**2, "This is the posterior variance. Take its root."),
                    "data alone": (
                        sigma / np.sqrt(n),
                        r"This is the standard error of $\bar x$. The prior adds precision.",
                    ),
                    "variances added": (
                        np.sqrt(tau0**2 + sigma**2 / n),
                        "Precisions add, so the posterior is narrower than either source.",
                    ),
                    "one head": (
                        (1 / tau0**2 + 1 / sigma**2) ** -0.5,
                        "A mean of $n$ heads is more precise than one head.",
                    ),
                    "precision": (
                        precision,
                        "This is the precision. Invert it, and take the root.",
                    ),
                },
            ),
            new_sd=ask.Number(
                new,
                follows=lambda sd: np.hypot(sd, sigma),
                decimals=2,
                mistakes={
                    "sds added": (sd + sigma, "It is variances that add."),
                    "prior's spread": (
                        np.hypot(tau0, sigma),
                        "That is before the survey. Use the posterior's spread.",
                    ),
                    "mean known": (sigma, r"$\theta$ is uncertain too."),
                    "another mean": (
                        np.sqrt(sd**2 + sigma**2 / n),
                        "That is for the mean of $n$ new heads, not for one.",
                    ),
                },
            ),
        ),
        hints=[
            r"Treat $\bar x$ as one observation. What is its variance?",
            "A new head is the unknown mean plus an independent deviation.",
        ],
        solution=r"""
            The prior has precision $1/\tau_0^2 = <<1 / tau0**2:.4f>>$ and the data
            $n/\sigma^2 = <<n / sigma**2:.4f>>$. These add to $<<precision:.4f>>$, so the posterior
            variance is $\tau_1^2 = <<sd**2:.2f>>$ and the standard deviation $<<sd:.2f>>$. The data
            hold a share $<<weight:.3f>>$ of that precision, and pull the mean that share of the way
            to $\bar x$:
            $$<<mu0>> + <<weight:.3f>>\,(<<xbar>> - <<mu0>>) = <<mean:.2f>>.$$
            A new head has variance $\sigma^2 + \tau_1^2 = <<new**2:.2f>>$, and standard deviation
            $<<new:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    sd = (1 / g.tau0**2 + g.n / g.sigma**2) ** -0.5
    mean = sd**2 * (g.mu0 / g.tau0**2 + g.n * g.xbar / g.sigma**2)
    new_sd = np.sqrt(g.sigma**2 + sd**2)
    return dict(mean=mean, sd=sd, new_sd=new_sd)
