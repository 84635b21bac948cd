r"""Could the model have made these data?

In a made-up survey of $n$ values, the model is $N(\theta, \sigma^2)$ with $\sigma$ known, and the
posterior of $\theta$ is $N(\mu_1, \tau_1^2)$. The survey's largest value is `largest`. Simulate
200,000 replicas of the survey from the posterior, and give the `share` whose maximum exceeds it.
What is the `verdict` of this check?
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Check a Bayesian model and its intervals",
    level=2,
    minutes=12,
    section="Checking the model",
    options={
        "a": "The share is the probability that the model is true.",
        "b": (
            "The model seldom produces so large a value, so its upper tail deserves another look."
        ),
        "c": "The check is void, because the data were also used to find the posterior.",
    },
)
def pose(d: Draw) -> Problem:
    n, mu1, sigma = d.integers(10, 9, 12, wide=(3, 8)), d.integers(50, 40, 60), 10
    tau1 = round(9.5 / n**0.5, 1) if d.fresh else 3
    largest = mu1 + d.integers(30, 29, 31, wide=(24, 29))
    theta = stats.norm.ppf((np.arange(2000) + 0.5) / 2000, mu1, tau1)
    share = 1 - np.mean(stats.norm.cdf(largest, theta, sigma) ** n)
    single = stats.norm.sf(largest, mu1, np.hypot(sigma, tau1))
    return Problem(
        given=dict(n=n, sigma=sigma, mu1=mu1, tau1=tau1, largest=largest),
        answer=ask.Parts(
            share=ask.Estimate(
                share,
                tolerance=0.005,
                mistakes={
                    "other side": (1 - share, "Count the replicas that exceed it."),
                    "one value": (single, "A replica has $n$ values: take their maximum."),
                    "theta fixed": (
                        1 - stats.norm.cdf(largest, mu1, sigma) ** n,
                        r"This holds $\theta$ at $\mu_1$. Draw a new $\theta$ for each replica.",
                    ),
                },
            ),
            verdict=ask.Choice(
                "b",
                {
                    "a": "Every replica was drawn on the assumption that the model is true.",
                    "c": "The posterior was tuned to the mean. Was it tuned to the maximum?",
                },
            ),
        ),
        hints=[
            r"A replica takes two steps: one $\theta$, and then $n$ values around it.",
            "Put each replica in a row, and take the maximum along `axis=1`.",
        ],
        solution=r"""
            Given $\theta$, all $n$ values stay below $<<largest>>$ with probability
            $\Phi((<<largest>> - \theta)/\sigma)^n$. Averaging over the posterior and subtracting
            from 1 gives $<<share:.3f>>$. The verdict is (b): look at that value, and at a model
            with a longer tail, and go round the three steps again.
        """,
        values=locals(),
    )


def model(g):
    rng = np.random.default_rng(0)
    theta = rng.normal(g.mu1, g.tau1, (200_000, 1))
    share = np.mean(rng.normal(theta, g.sigma, (200_000, g.n)).max(axis=1) > g.largest)
    verdict = "b"
    return dict(share=share, verdict=verdict)
