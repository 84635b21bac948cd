"""Find the slip

"My variables had different units, so I standardised each column, and then ran the corrected test of
sphericity at the 5% level." Simulate this analyst on 10,000 samples of $n$ rows from $N_p(0, I)$,
and give the `rate` at which she rejects. How many degrees of freedom, `real_df`, does her statistic
really have?
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Judge when a covariance test keeps its level",
    level=2,
    minutes=12,
    section="Is the cloud round?",
)
def pose(d: Draw) -> Problem:
    n, p = d.integers(40, 30, 60), d.integers(3, 3, 5, wide=(2, 7))
    df = p * (p - 1) // 2
    ratio = (n - (2 * p + 11) / 6) / (n - 1 - (2 * p**2 + p + 2) / (6 * p))
    rate = stats.chi2.sf(ratio * stats.chi2.ppf(0.95, df + p - 1), df)
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Parts(
            rate=ask.Estimate(
                rate, tolerance=0.006, mistakes={"nominal": (0.05, "That is only the promise.")}
            ),
            real_df=ask.Number(
                df,
                mistakes={
                    "Mauchly's": (
                        df + p - 1,
                        "That is the number she used. Which entries of $R$ can still vary?",
                    ),
                    "all entries": (df + p, "After standardising, the diagonal cannot vary."),
                },
            ),
        ),
        hints=[
            "After standardising, $S$ is $R$. What is its trace?",
            "Which other test of the lesson has this statistic?",
        ],
        solution=r"""
            As $\operatorname{tr}R = p$, her $U$ is $\lvert R\rvert$. She has computed the statistic
            for independence, which has $<<df>>$ degrees of freedom, and referred it to
            $<<df + p - 1>>$. The extra $p - 1$ belong to differences between the variances, which
            she has erased. She rejects in a share of about $<<rate:.3f>>$ of samples, and loses
            power against real correlations.
        """,
        values=locals(),
    )


def model(g):
    values = mv.simulate(
        lambda X: mv.sphericity_statistic(X / X.std(axis=1, keepdims=True)), (g.n, g.p)
    )
    pivots = -(g.n - 1 - (2 * g.p**2 + g.p + 2) / (6 * g.p)) * np.log(values)
    rate = np.mean(pivots > stats.chi2(g.p * (g.p + 1) / 2 - 1).ppf(0.95))
    real_df = g.p * (g.p - 1) / 2
    return dict(rate=rate, real_df=real_df)
