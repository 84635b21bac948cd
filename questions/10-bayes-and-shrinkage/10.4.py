r"""Find the slip

An analyst has $n$ rows from $N_p(\mu, I)$. "I did not want a subjective prior, so I took it from
the data: $\mu \sim N_p(\bar x, I/n)$. Then I updated it with the sample as usual, and reported the
95% credible ellipsoid." How often does that region cover the true $\mu$? Simulate 10,000 samples
and give the share.

The exact value passes too. Try to find it, and compare your working with `solution()`.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Check a Bayesian model and its intervals",
    level=2,
    minutes=12,
    section="Credible and confidence regions",
)
def pose(d: Draw) -> Problem:
    p, n = d.integers(3, 2, 6, wide=(1, 12)), d.integers(10, 5, 20)
    rate = stats.chi2.cdf(stats.chi2.ppf(0.95, p) / 2, p)
    cut = stats.chi2.ppf(0.95, p)
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Estimate(
            rate,
            tolerance=0.025,
            mistakes={
                "nominal": (0.95, "That is the claim. Simulate what the analyst does."),
                "one coordinate": (
                    stats.chi2.cdf(stats.chi2.ppf(0.95, 1) / 2, 1),
                    "That is for one variable. Test the whole vector against the ellipsoid.",
                ),
                "missed": (1 - rate, "This is how often the region misses."),
            },
        ),
        hints=[
            r"Put $\mu_0 = \bar x$ and $\Lambda_0 = I/n$ into the formulas for the posterior.",
            r"Only $\bar x$ matters, and you can draw it directly from $N_p(\mu, I/n)$.",
        ],
        solution=r"""
            The "posterior" is $N_p(\bar x, I/2n)$, as if there were $2n$ rows. Its region covers
            $\mu$ when $2n(\bar x - \mu)'(\bar x - \mu) \le \chi^2_p(0.95)$. The left side is twice
            a $\chi^2_p$ variable, and the right side is $<<cut:.3f>>$, so the coverage is
            $\Pr(\chi^2_{<<p>>} \le <<cut / 2:.3f>>) = <<rate:.3f>>$, whatever $n$ is. Precisions
            add only for independent sources, and this prior is a copy of the data.
        """,
        values=locals(),
    )


def model(g):
    distances = mv.simulate(lambda X: 2 * g.n * np.square(X.mean(axis=1)).sum(axis=1), (g.n, g.p))
    coverage = np.mean(distances <= stats.chi2(g.p).ppf(0.95))
    return coverage
