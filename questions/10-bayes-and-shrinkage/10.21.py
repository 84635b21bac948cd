r"""The next value, or the mean?

Values are $N(\theta, \sigma^2)$ with `sigma` known, and the posterior of $\theta$ is normal, with
mean $m$ and standard deviation $s$. Using 1.96, give the 95% `credible` interval for $\theta$, and
the 95% `predictive` interval for the mean of $k$ new values.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Check a Bayesian model and its intervals",
    level=2,
    minutes=8,
    section="Credible and confidence regions",
)
def pose(d: Draw) -> Problem:
    m, s, sigma, k = (
        d.integers(180, 150, 200),
        d.uniform(2.0, 1.0, 4.0),
        d.integers(9, 6, 14),
        d.integers(4, 2, 9),
    )
    signs, spread = np.array([-1.96, 1.96]), np.sqrt(s**2 + sigma**2 / k)
    return Problem(
        given=dict(m=m, s=s, sigma=sigma, k=k),
        answer=ask.Parts(
            credible=ask.Number(
                m + signs * s,
                decimals=2,
                mistakes={
                    "divided again": (
                        m + signs * s / np.sqrt(k),
                        r"$s$ is already the spread of $\theta$. The new values play no part.",
                    ),
                    "sigma": (
                        m + signs * sigma,
                        r"$\sigma$ is the spread of the values, not of $\theta$.",
                    ),
                    "variance": (m + signs * s**2, "Use the standard deviation, not the variance."),
                },
            ),
            predictive=ask.Number(
                m + signs * spread,
                decimals=2,
                mistakes={
                    "known mean": (m + signs * sigma / np.sqrt(k), r"$\theta$ is uncertain too."),
                    "both divided": (
                        m + signs * np.sqrt((s**2 + sigma**2) / k),
                        r"All the new values share one $\theta$.",
                    ),
                    "one value": (
                        m + signs * np.hypot(s, sigma),
                        "That is for one new value. A mean of $k$ varies less.",
                    ),
                    "deviations added": (
                        m + signs * (s + sigma / np.sqrt(k)),
                        "It is variances that add.",
                    ),
                },
            ),
        ),
        hints=[r"The new mean is $\theta$ plus an independent error.", "Add the two variances."],
        solution=r"""
            The credible interval is $m \pm 1.96s = <<m + signs * s:.2f>>$. The new mean has
            variance $s^2 + \sigma^2/k = <<s**2>> + <<sigma**2 / k>>$, with root $<<spread:.3f>>$,
            which gives $<<m + signs * spread:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    credible = g.m + 1.96 * g.s * np.array([-1, 1])
    C = g.s**2 + g.sigma**2 * np.eye(g.k)  # the new values' covariance matrix
    predictive = g.m + 1.96 * np.sqrt(C.mean()) * np.array([-1, 1])
    return dict(credible=credible, predictive=predictive)
