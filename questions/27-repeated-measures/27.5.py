r"""Find the slip

Two groups of `size` mice are each weighed $p$ times. The standardised weights are normal with mean
0, variance 1, and correlation $\rho$ between any two weighings of one mouse. An analyst pours each
group's weighings into one column and runs a two-sided pooled $t$ test at the 5% level. By what
factor, `inflation`, does the variance of a group's mean exceed its value for independent weighings?
Simulate 10,000 studies, and give the `rate` of false alarms.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Check sphericity and correct the F test",
    level=2,
    minutes=12,
    section="345 scores, but 69 children",
)
def pose(d: Draw) -> Problem:
    size, p, rho = d.integers(10, 8, 15), d.integers(6, 4, 8), d.uniform(0.5, 0.3, 0.7)
    inflation, m = 1 + (p - 1) * rho, 2 * size * p - 2
    critical = stats.f.ppf(0.95, 1, m)
    # The error sum of squares mixes two chi-squared laws: average over a grid of their quantiles.
    u = (np.arange(200) + 0.5) / 200
    between = inflation * stats.chi2.ppf(u, 2 * size - 2)
    error = between[:, None] + (1 - rho) * stats.chi2.ppf(u, 2 * size * (p - 1))
    rate = 2 * stats.norm.sf(np.sqrt(critical * error / m / inflation)).mean()
    return Problem(
        given=dict(size=size, p=p, rho=rho),
        answer=ask.Parts(
            inflation=ask.Number(
                inflation,
                decimals=2,
                mistakes={
                    "copies": (p, "That is for perfect correlation."),
                    "diagonal counted": (1 + p * rho, "Each weighing has $p - 1$ others."),
                    "all weighings": (
                        1 + (size * p - 1) * rho,
                        "Only weighings of the same mouse are correlated.",
                    ),
                    "variance": (
                        inflation / p,
                        "This is the variance of one mouse's mean. Divide by its value for "
                        "independent weighings.",
                    ),
                    "one pair": (1 + rho, "This holds for two weighings. Each has $p - 1$ others."),
                },
            ),
            rate=ask.Estimate(
                rate,
                tolerance=0.025,
                mistakes={"nominal": (0.05, "The scores are not independent.")},
            ),
        ),
        hints=[
            r"The variance of a total is $\mathbf 1'\Sigma\mathbf 1$.",
            "Flatten each group's table.",
        ],
        solution=r"""
            A subject's total has variance $p + p(p - 1)\rho$, where independence would give $p$.
            So a group's mean is $1 + (p - 1)\rho = <<inflation:.2f>>$ times as variable as the
            analyst believes, and the test rejects with probability $<<rate:.2f>>$. More subjects
            would not cure it. Compare the subjects' averages, on $<<2 * size - 2>>$ df.
        """,
        values=locals(),
    )


def model(g):
    inflation = 1 + (g.p - 1) * g.rho
    mouse = mv.MultivariateNormal(np.zeros(g.p), (1 - g.rho) * np.eye(g.p) + g.rho)

    def poured(A, B):
        return stats.ttest_ind(A.reshape(len(A), -1), B.reshape(len(B), -1), axis=1).pvalue

    rate = np.mean(mv.simulate(poured, (mouse, g.size), (mouse, g.size)) < 0.05)
    return dict(inflation=inflation, rate=rate)
