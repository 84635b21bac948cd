"""Find the slip

An analyst has two groups of `size` rows each, and $p$ normal variables. "I found the weighted score
that best separates my groups. Then I confirmed the difference with a two-sided pooled $t$ test on
that score, at the 5% level." Simulate 10,000 studies with no true difference, and give the `rate`
of rejection. Then give the exact `critical` value that her $t^2$ should have had to pass.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Compare two mean vectors",
    level=2,
    minutes=12,
    section="Two samples",
)
def pose(d: Draw) -> Problem:
    p, size = d.integers(4, 2, 6), d.integers(10, 6, 12)
    m = 2 * size - 2
    naive = stats.f.ppf(0.95, 1, m)
    rate = stats.f.sf((m - p + 1) / (m * p) * naive, p, m - p + 1)
    scale, F = m * p / (m - p + 1), stats.f.ppf(0.95, p, m - p + 1)
    return Problem(
        given=dict(p=p, size=size),
        answer=ask.Parts(
            rate=ask.Estimate(
                rate, tolerance=0.025, mistakes={"nominal": (0.05, "The weights saw the labels.")}
            ),
            critical=ask.Number(
                scale * F,
                decimals=2,
                also=ask.tabled(lambda F: scale * F, F),
                mistakes={
                    "fixed direction": (naive, "That is for weights chosen in advance."),
                    "F scale": (
                        F,
                        "This is the critical value of $F$, not of $T^2$.",
                    ),
                    "chi-squared": (stats.chi2.ppf(0.95, p), r"$\chi^2$ is for a known $\Sigma$."),
                    "one sample": (
                        p * (m + 1) / (m + 2 - p) * stats.f.ppf(0.95, p, m + 2 - p),
                        "That is the one-sample conversion. Two means were estimated.",
                    ),
                    "two tails": (
                        scale * stats.f.ppf(0.975, p, m - p + 1),
                        "$t^2$ already covers both sides. Put all 5% in the upper tail.",
                    ),
                    "Bonferroni": (
                        stats.f.isf(0.05 / p, 1, m),
                        "That covers $p$ variables, but she searched all their combinations.",
                    ),
                },
            ),
        ),
        hints=[
            "For two groups, the largest squared $t$ over all directions has a name.",
            r"`mv.wilks_statistic` takes a stack of samples, and question 15.4 converts $\Lambda$.",
        ],
        solution=r"""
            The best score's $t^2$ is the two-sample $T^2$, whose null law is $T^2(<<p>>, <<m>>)$,
            or $<<scale:.4f>>$ times $F(<<p>>, <<m - p + 1>>)$. The analyst compares it with
            $<<naive:.2f>>$, the 95% point of $F(1, <<m>>)$, which it passes with probability
            $<<rate:.3f>>$. The fair critical value uses the 95% point of $F(<<p>>, <<m - p + 1>>)$,
            and is $<<scale:.4f>> \cdot <<F:.4f>> =
            <<scale * F:.2f>>$. Roy's printed $F$ makes a slip of the same kind when there
            are more than two groups.
        """,
        values=locals(),
    )


def model(g):
    m, groups = 2 * g.size - 2, np.repeat([0, 1], g.size)
    wilks = mv.simulate(lambda X: mv.wilks_statistic(X, groups), (2 * g.size, g.p))
    rate = np.mean(m * (1 / wilks - 1) > stats.t.ppf(0.975, m) ** 2)
    critical = mv.HotellingT2(g.p, m).ppf(0.95)
    return dict(rate=rate, critical=critical)
