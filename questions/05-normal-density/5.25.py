r"""The height of the peak

$X$ is normal in $p$ dimensions, with independent coordinates of standard deviation $s$. Find
`log_peak`, the natural logarithm of its density at the mean, and the `ratio` of its density one
standard deviation out in *every* coordinate to that peak.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Evaluate a normal density",
    level=1,
    minutes=6,
    section="The constant, step by step",
)
def pose(d: Draw) -> Problem:
    p, s = d.integers(4, 2, 9), d.uniform(0.5, 0.2, 3.0, decimals=2)
    log_peak = -p / 2 * np.log(2 * np.pi) - p * np.log(s)
    return Problem(
        given=dict(p=p, s=s),
        answer=ask.Parts(
            log_peak=ask.Number(
                log_peak,
                decimals=2,
                mistakes={
                    "one factor": (
                        -p / 2 * np.log(2 * np.pi) - np.log(s),
                        r"$\lvert\Sigma\rvert$ is a product of $p$ variances.",
                    ),
                    "one dimension": (
                        log_peak / p,
                        "This is for one coordinate. The $p$ densities multiply.",
                    ),
                    "s as variance": (
                        -p / 2 * np.log(2 * np.pi * s),
                        "$s$ is a standard deviation, so each variance is $s^2$.",
                    ),
                    "no root": (
                        log_peak - p * np.log(s),
                        r"The density has the root of $\lvert\Sigma\rvert$.",
                    ),
                    "no 2 pi": (-p * np.log(s), r"Keep the term in $2\pi$."),
                    "2 pi once": (
                        -np.log(2 * np.pi) / 2 - p * np.log(s),
                        r"Each dimension brings its own $\sqrt{2\pi}$.",
                    ),
                },
            ),
            ratio=ask.Number(
                np.exp(-p / 2),
                mistakes={
                    "one coordinate": (
                        np.exp(-0.5),
                        "Each coordinate adds to the squared distance.",
                    ),
                    "not standardised": (
                        np.exp(-p * s**2 / 2),
                        "Distance is counted in standard deviations, so $s$ cancels.",
                    ),
                    "distance not squared": (
                        np.exp(-np.sqrt(p) / 2),
                        "The exponent holds the squared distance.",
                    ),
                },
            ),
        ),
        hints=[r"$\lvert s^2I \rvert = s^{2p}$.", "In the ratio the constant cancels."],
        solution=r"""
            $\ln f(\mu) = -\frac p2\ln 2\pi - p\ln s = <<-p / 2 * np.log(2 * np.pi):.3f>> -
            (<<p * np.log(s):.3f>>) = <<log_peak:.2f>>$. The other point has $d^2 = <<p>>$, so the
            ratio is $e^{-p/2} = <<np.exp(-p / 2):.3f>>$. Yet $d^2 = p$ is the average: a typical
            point lies far below the peak.
        """,
        values=locals(),
    )


def model(g):
    law = stats.multivariate_normal(np.zeros(g.p), g.s**2)
    log_peak = law.logpdf(np.zeros(g.p))
    ratio = law.pdf(np.full(g.p, g.s)) / np.exp(log_peak)
    return dict(log_peak=log_peak, ratio=ratio)
