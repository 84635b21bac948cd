r"""Where the doubt lies

A mixture has components $N(0, \sigma^2)$ and $N(\mu, \sigma^2)$, and the second has weight
`share`. Find the `boundary` $x$ at which the two responsibilities are equal. Find the `width` of
the zone in which each lies between 0.1 and 0.9.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Reason about a mixture and its likelihood",
    level=2,
    minutes=10,
    section="K-means is the limit",
)
def pose(d: Draw) -> Problem:
    mu = int(d.integers(6, 4, 12))
    sigma = d.uniform(2.0, 1.2, 3.5)
    share = d.uniform(0.2, 0.08, 0.4, decimals=2)
    slope = mu / sigma**2
    prior = np.log(share / (1 - share))
    boundary = mu / 2 - prior / slope
    width = 2 * np.log(9) / slope
    return Problem(
        given=dict(mu=mu, sigma=sigma, share=share),
        answer=ask.Parts(
            boundary=ask.Number(
                boundary,
                mistakes={
                    "midpoint": (
                        mu / 2,
                        "That is the boundary of k-means, which ignores the weights.",
                    ),
                    "wrong way": (
                        mu - boundary,
                        "The rarer component should get less of the line.",
                    ),
                    "sd for variance": (
                        mu / 2 - prior * sigma / mu,
                        "The log-odds involve the variance, not the standard deviation.",
                    ),
                },
            ),
            width=ask.Number(
                width,
                mistakes={
                    "sd for variance": (width / sigma, "The log-odds involve the variance."),
                    "one side": (
                        width / 2,
                        "This reaches from the boundary to one end. The zone has two sides.",
                    ),
                    "quantiles": (
                        2 * 1.28155 * sigma,
                        "This holds the middle 80% of one component. The zone is about "
                        "responsibilities: solve for the log-odds.",
                    ),
                },
            ),
        ),
        hints=[
            "The log-odds of the second component are linear in $x$.",
            r"The zone runs from log-odds $-\ln 9$ to $\ln 9$.",
        ],
        solution=r"""
            The log-odds are $\ln\frac\pi{1-\pi} + \frac\mu{\sigma^2}(x - \mu/2)$, with first term
            $<<prior>>$ and slope $<<slope>>$. They vanish at $<<boundary:.3f>>$. The width is
            $2\ln 9$ over the slope, or $<<width:.3f>>$. As $\sigma \to 0$ the boundary moves to
            the midpoint and the zone closes: that is k-means.
        """,
        values=locals(),
    )


def model(g):
    slope = g.mu / g.sigma**2
    boundary = g.mu / 2 - np.log(g.share / (1 - g.share)) / slope
    width = 2 * np.log(9) / slope
    return dict(boundary=boundary, width=width)
