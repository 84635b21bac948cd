"""Two cuts

Class 1 is $N(0, 1)$, with prior probability `prior1`. Class 2 is normal with mean `mu2` and
standard deviation `sigma2`. The Bayes rule gives class 1 an interval. Give its `ends`, lower first,
and the rule's overall probability of error.
"""

from typing import Any

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Build a linear or quadratic rule",
    level=2,
    minutes=15,
    section="One variable",
)
def pose(d: Draw) -> Problem:
    mu2, sigma2, prior1 = d.integers(3, 1, 4), d.integers(2, 2, 4), d.uniform(0.8, 0.6, 0.9)

    def cuts(level: float) -> Any:
        return np.sort(np.roots([sigma2**2 - 1, 2 * mu2, -(mu2**2) - sigma2**2 * level]))

    odds = prior1 / (1 - prior1)
    level = 2 * np.log(sigma2 * odds)
    ends = cuts(level)
    lost1 = 1 - np.diff(stats.norm.cdf(ends))[0]
    lost2 = np.diff(stats.norm.cdf(ends, mu2, sigma2))[0]
    error = prior1 * lost1 + (1 - prior1) * lost2

    def overall(ends: Any) -> Any:
        inside1, inside2 = np.diff([stats.norm.cdf(ends), stats.norm.cdf(ends, mu2, sigma2)])[:, 0]
        return prior1 * (1 - inside1) + (1 - prior1) * inside2

    z = (ends - mu2) / sigma2
    return Problem(
        given=dict(mu2=mu2, sigma2=sigma2, prior1=prior1),
        answer=ask.Parts(
            ends=ask.Number(
                ends,
                decimals=2,
                mistakes={
                    "no priors": (cuts(2 * np.log(sigma2)), "That is the rule for equal priors."),
                    "no heights": (cuts(2 * np.log(odds)), r"A density has a factor $1/\sigma$."),
                    "variance in front": (
                        cuts(2 * np.log(sigma2**2 * odds)),
                        "The factor in front of a normal density has the standard deviation, not "
                        "the variance.",
                    ),
                    "half lost": (
                        cuts(level / 2),
                        r"The exponent has a factor $\frac12$. When you clear it, the logarithms "
                        "double.",
                    ),
                },
            ),
            error=ask.Number(
                error,
                follows=overall,
                mistakes={
                    "unweighted": ((lost1 + lost2) / 2, "One class is commoner."),
                    "added": (lost1 + lost2, "Weight each class by its prior."),
                    "priors exchanged": (
                        lost1 + lost2 - error,
                        "Each prior goes with its own class.",
                    ),
                    "one cut": (
                        prior1 * stats.norm.sf(ends[1]) + (1 - prior1) * stats.norm.cdf(z[1]),
                        "This uses the upper cut alone. Class 2 also wins below the lower one.",
                    ),
                    "class 1 alone": (prior1 * lost1, "This counts only the errors on class 1."),
                    "class 2 alone": (
                        (1 - prior1) * lost2,
                        "This counts only the errors on class 2.",
                    ),
                    "wrong region": (
                        prior1 * lost1 + (1 - prior1) * (1 - lost2),
                        "Class 2 is wrong inside the interval, where class 1 is chosen.",
                    ),
                },
            ),
        ),
        hints=[
            r"Take logarithms in $\pi_1f_1(x) > \pi_2f_2(x)$, and solve with `np.roots`.",
            "Class 1 is misplaced outside the interval, and class 2 inside it.",
        ],
        solution=r"""
            Class 1 wins when
            $x^2 - (x - \mu_2)^2/\sigma_2^2 < 2\ln(\sigma_2\pi_1/\pi_2) = <<level:.3f>>$.
            Multiplying out,
            $$<<sigma2**2 - 1>>x^2 + <<2 * mu2>>x - <<mu2**2 + sigma2**2 * level:.3f>> < 0,$$
            which holds between the roots $<<ends[0]:.2f>>$ and $<<ends[1]:.2f>>$. In standard units
            of class 2 these are $<<z[0]:.3f>>$ and $<<z[1]:.3f>>$. Class 1 falls outside with
            probability $<<lost1:.4f>>$ and class 2 inside with $<<lost2:.4f>>$. Weighted by the
            priors, these give $<<prior1>> \cdot <<lost1:.4f>> + <<1 - prior1>> \cdot <<lost2:.4f>>
            = <<error:.3f>>$. The rarer class bears the larger risk.
        """,
        values=locals(),
    )


def model(g):
    level = 2 * np.log(g.sigma2 * g.prior1 / (1 - g.prior1))
    v = g.sigma2**2
    ends = np.sort(np.roots([1 - 1 / v, 2 * g.mu2 / v, -(g.mu2**2) / v - level]))
    inside1 = np.diff(stats.norm.cdf(ends))[0]
    inside2 = np.diff(stats.norm.cdf(ends, g.mu2, g.sigma2))[0]
    error = g.prior1 * (1 - inside1) + (1 - g.prior1) * inside2
    return dict(ends=ends, error=error)
