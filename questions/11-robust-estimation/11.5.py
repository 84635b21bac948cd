r"""Find the slip

An analyst has a very large sample in $p$ variables. She runs multivariate trimming with fraction
$\gamma$, takes the plain covariance matrix of the kept rows, and flags distances beyond
$\chi^2_p(0.975)$. So many rows are flagged that she declares the data contaminated. In fact they
are normal.

Give the `rate` at which she flags rows, as a proportion. Which is the `slip`?
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the MCD and flag outliers with it",
    level=2,
    minutes=10,
    section="From the tightest half to a covariance matrix",
    options={
        "a": "Her matrix is indefinite.",
        "b": "She used the wrong divisor.",
        "c": "Her matrix is too small.",
    },
)
def pose(d: Draw) -> Problem:
    p, gamma = d.integers(2, 2, 5, wide=(2, 9)), d.choice(0.25, [0.2, 0.25, 0.3])
    a = stats.chi2(p + 2).cdf(stats.chi2(p).ppf(1 - gamma)) / (1 - gamma)
    rate = stats.chi2(p).sf(a * stats.chi2(p).ppf(0.975))
    edge, cut = stats.chi2(p).ppf([1 - gamma, 0.975])
    return Problem(
        given=dict(p=p, gamma=gamma),
        answer=ask.Parts(
            slip=ask.Choice(
                "c",
                {
                    "a": "A covariance matrix of actual rows has no negative eigenvalue.",
                    "b": "In a very large sample the divisor makes no difference.",
                },
            ),
            rate=ask.Number(
                rate,
                mistakes={
                    "nominal": (0.025, "This is what was intended."),
                    "trimmed share": (
                        gamma,
                        "That is the share trimmed. The flags use another cut-off.",
                    ),
                    "factor 1 - gamma": (
                        stats.chi2(p).sf((1 - gamma) * cut),
                        "The covariance does not shrink by the share kept. Find the factor for a "
                        "cut-off normal.",
                    ),
                    "wrong way": (
                        stats.chi2(p).sf(cut / a),
                        "Too small a covariance makes the distances too large.",
                    ),
                },
            ),
        ),
        hints=[
            r"The trimmed matrix tends to $a\Sigma$. Find $a$.",
            "Each $d^2$ is divided by $a$.",
        ],
        solution=r"""
            The consistency factor is missing. The kept rows are those with $d^2$ below
            $\chi^2_p(1 - \gamma) = <<edge:.3f>>$, and they have covariance $a\Sigma$ with
            $$a = \frac{\Pr(\chi^2_{p+2} \le <<edge:.3f>>)}{1 - \gamma}
            = \frac{<<a * (1 - gamma):.4f>>}{<<1 - gamma>>} = <<a:.3f>>.$$
            Her distances are too large by the factor $1/a$. As $\chi^2_p(0.975) = <<cut:.3f>>$, a
            row is flagged when its true $d^2$ exceeds $<<cut:.3f>>\,a = <<a * cut:.3f>>$. That has
            probability $<<rate:.3f>>$, with nothing wrong in the data at all.
        """,
        values=locals(),
    )


def model(g):
    slip = "c"
    law = stats.chi2(g.p)
    a = stats.chi2(g.p + 2).cdf(law.ppf(1 - g.gamma)) / (1 - g.gamma)
    rate = law.sf(a * law.ppf(0.975))
    return dict(slip=slip, rate=rate)
