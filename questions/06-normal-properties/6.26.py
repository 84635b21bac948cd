r"""Will the shaft fit?

The diameters of a hole and of its shaft, in micrometres above a nominal size, are jointly normal
with mean `mu` and covariance matrix `Sigma`. Find the standard deviation `sd` of the hole's less
the shaft's, and the probability `fits` that this is positive.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the law of a linear function of a normal vector",
    level=2,
    minutes=8,
    section="Linear maps",
)
def pose(d: Draw) -> Problem:
    Sigma = 4 * d.covariance([[4, 2], [2, 3]]) + np.eye(2, dtype=int)
    shaft = d.integers(10, 5, 30)
    mu = np.array([shaft + d.integers(5, 1, 6), shaft])
    m, sd = mu[0] - mu[1], np.sqrt(Sigma.trace() - 2 * Sigma[0, 1])
    z = m / sd
    chance = stats.norm.cdf(z)
    return Problem(
        given=dict(mu=mu, Sigma=Sigma),
        answer=ask.Parts(
            sd=ask.Number(
                sd,
                decimals=2,
                mistakes={
                    "independent": (
                        np.sqrt(Sigma.trace()),
                        "This treats the diameters as independent. Include the covariance.",
                    ),
                    "plus": (
                        np.sqrt(Sigma.sum()),
                        "This is for the sum. In a difference the covariance is subtracted.",
                    ),
                    "covariance once": (
                        np.sqrt(sd**2 + Sigma[0, 1]),
                        "The covariance enters the variance twice.",
                    ),
                    "deviations added": (
                        np.sqrt(Sigma.diagonal()).sum(),
                        r"Standard deviations do not add. Find $a'\Sigma a$.",
                    ),
                    "variances subtracted": (
                        np.sqrt(abs(np.diff(Sigma.diagonal()))[0]),
                        "Variances add, even in a difference, and the covariance enters too.",
                    ),
                },
            ),
            fits=ask.Number(
                chance,
                decimals=2,
                follows=lambda sd: stats.norm.cdf(m / sd),
                mistakes={
                    "variance": (
                        stats.norm.cdf(z / sd),
                        "Standardise by the standard deviation, not the variance.",
                    ),
                    "z": (z, "This is the standardised gap. Turn it into a probability."),
                    "jams": (1 - chance, "This is the chance that the shaft is the larger."),
                },
            ),
        ),
        hints=["The clearance is $a'X$ with $a = (1, -1)'$.", "Standardise the value 0."],
        solution=r"""
            The clearance is normal, with mean $<<m>>$ and variance $a'\Sigma a = <<sd**2>>$, so
            its standard deviation is $<<sd:.2f>>$. It is positive with probability
            $\Phi(<<z:.3f>>) = <<chance:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    a = np.array([1, -1])
    sd = np.sqrt(a @ g.Sigma @ a)
    fits = stats.norm(a @ g.mu, sd).sf(0)
    return dict(sd=sd, fits=fits)
