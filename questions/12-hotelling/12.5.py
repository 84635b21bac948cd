"""Find the slip

An analyst has $n$ normal rows of $p$ variables. "I looked for the combination $a'x$ that departs
most significantly from its null value. That is a single variable, so I ran a single two-sided $t$
test on it, at the 5% level." When $H_0$ is true, how often does this procedure reject? Simulate
10,000 samples and give the share.

The exact value passes too. Try to find it, and compare your working with `solution()`.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Build simultaneous confidence intervals",
    level=2,
    minutes=12,
    section="T² is the largest squared t",
)
def pose(d: Draw) -> Problem:
    n, p = int(d.integers(20, 15, 25)), int(d.integers(4, 3, 6, wide=(2, 9)))
    critical = stats.t.ppf(0.975, n - 1) ** 2
    rate = stats.f.sf(critical * (n - p) / (p * (n - 1)), p, n - p)
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Estimate(
            rate,
            tolerance=0.025,
            mistakes={
                "nominal level": (0.05, "That is the rate for a direction chosen in advance."),
                "axes only": (1 - 0.95**p, "The search covers all directions, not only the axes."),
                "chi-squared": (
                    stats.chi2.sf(critical, p),
                    r"That is for a known $\Sigma$. The analyst estimates it.",
                ),
            },
        ),
        hints=[
            "What is the squared $t$ statistic of the best combination called?",
            "By invariance you may simulate standard normal rows.",
        ],
        solution=r"""
            The best combination has $t^2 = T^2$, and the analyst compares it with
            $t_{n-1}(0.975)^2 = <<critical:.3f>>$. So the true rate is the chance that
            $F(<<p>>, <<n - p>>)$ exceeds $\frac{n-p}{p(n-1)} \cdot <<critical:.3f>> =
            <<critical * (n - p) / (p * (n - 1)):.3f>>$. That chance is $<<rate:.3f>>$. The $t$ law
            holds for a fixed $a$, and this $a$ was fitted to the noise.
        """,
        values=locals(),
    )


def model(g):
    largest = mv.simulate(lambda X: mv.t_squared(X, np.zeros(g.p)), (g.n, g.p))
    rate = np.mean(largest > stats.t.ppf(0.975, g.n - 1) ** 2)
    return rate
