r"""How precise is the power?

Simulate 400 samples of `n` values whose logarithms are $N(0, \sigma^2)$, and estimate $\lambda$ in
each with `mv.box_cox`. Give the standard deviation `sd` of the estimates. Then say in `doubled`
what roughly happens to it when $\sigma$ is doubled: `"halves"`, `"same"` or `"doubles"`.
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


class Roughly(ask.Estimate):
    """The tolerance is a share of the answer, so stating it as a number would give that away."""

    def accuracy(self) -> str:
        return "to within about 20%"


@question(
    points=3,
    skill="Choose a power and judge its precision",
    level=2,
    minutes=12,
    section="Is the logarithm good enough?",
)
def pose(d: Draw) -> Problem:
    n, sigma = d.choice(200, [200, 250, 300]), d.choice(0.2, [0.1, 0.2, 0.25])
    if d.fresh:
        n = d.choice(n, [150, 200, 300, 500, 800])
        sigma = round(0.3 * d.uniform(1, 0.4, 1, decimals=2) ** 3, 3)
    sd = np.sqrt(2 / (3 * n)) / sigma
    return Problem(
        given=dict(n=n, sigma=sigma),
        answer=ask.Parts(
            sd=Roughly(
                1.02 * sd,
                tolerance=0.22 * sd,
                mistakes={
                    "over root 400": (
                        sd / 20,
                        "Give the spread of one estimate, not the standard error of their mean.",
                    )
                },
            ),
            doubled=ask.Choice(
                "halves",
                {"doubles": "Run it again with twice the σ.", "same": "Run it with twice the σ."},
            ),
        ),
        hints=[
            "One sample is `np.exp(rng.normal(0, sigma, n))`.",
            "Collect `mv.box_cox(x).lambdas[0]` from each sample, and take their `np.std`.",
        ],
        solution=r"""
            You should find about $<<sd:.2f>>$. To see why, write $y = \ln x$, so that
            $x^{(\lambda)} \approx y + \lambda y^2/2$, whose skewness is about $3\lambda\sigma$.
            The estimate roughly cancels the sample's skewness, which has standard deviation
            $\sqrt{6/n}$. So $\hat\lambda$ has standard deviation near $\sqrt{6/n}/(3\sigma)$.
            Doubling $\sigma$ halves it: only data with a wide range reveal a curve.
        """,
        values=locals(),
    )


def model(g):
    logs = np.random.default_rng(0).normal(0, g.sigma, (400, g.n))
    sd = np.std([mv.box_cox(np.exp(y)).lambdas[0] for y in logs])
    doubled = "halves"
    return dict(sd=sd, doubled=doubled)
