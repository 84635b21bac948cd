"""Aptitude and learning again

`g.children` holds Rohwer's three aptitude tests and his learning tasks, whose names begin with
`pa_`. Give the `pvalues` of the fit with one and with two factors, in that order, and the
uniqueness of `sat` with two factors. Which `reading` suits the two varimax factors?
"""

import warnings
from functools import cache

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.factor_model import FactorAnalysis, factor_analysis


@cache
def _fit_to_all(columns: tuple[str, ...], k: int) -> FactorAnalysis:
    return factor_analysis(datasets.load("rohwer")[list(columns)], k)


@question(
    points=3,
    skill="Fit a factor model and judge its fit",
    level=2,
    minutes=12,
    section="Does it fit?",
    options={
        "a": "All variables load mainly on one factor, and the other is negligible.",
        "b": "The learning tasks go mainly with one factor, and the aptitude tests with the other.",
        "c": "One factor is general, and the other has large loadings of both signs.",
    },
)
def pose(d: Draw) -> Problem:
    columns = ["sat", "ppvt", "raven", "pa_n", "pa_s", "pa_ns", "pa_na", "pa_ss"]
    left_out = d.choice(None, ["pa_n", "pa_s", None])
    children = datasets.load("rohwer")[[name for name in columns if name != left_out]]
    one, two = (_fit_to_all(tuple(children), k) for k in (1, 2))
    while d.fresh:  # leave out a few children, so long as the reading still holds
        some = d.rows(children, 60)
        with warnings.catch_warnings(action="ignore"):  # a Heywood case is passed over below
            fit = factor_analysis(some, 2)
        factors = np.abs(np.asarray(fit.loadings)).argmax(axis=1)
        if fit.uniquenesses.min() > 0.05 and set(factors[:3]).isdisjoint(factors[3:]):
            children, one, two = some, factor_analysis(some, 1), fit
            break
    pvalues = [fit.test.pvalue for fit in (one, two) if fit.test]
    variances, axes = np.linalg.eigh(children.corr())
    return Problem(
        given=dict(children=children),
        answer=ask.Parts(
            pvalues=ask.Number(
                pvalues,
                rtol=0.05,
                mistakes={
                    "statistics": (
                        [fit.test.pivot for fit in (one, two) if fit.test],
                        "These are the statistics. Give their p-values.",
                    ),
                    "multiplier n": (
                        [
                            stats.chi2.sf(len(children) * t.statistic, t.df)
                            for t in (one.test, two.test)
                            if t
                        ],
                        "Use Bartlett's multiplier in place of $n$.",
                    ),
                },
            ),
            sat=ask.Number(
                two.uniquenesses["sat"],
                decimals=2,
                mistakes={
                    "one factor": (one.uniquenesses["sat"], "Use the two-factor fit."),
                    "communality": (1 - two.uniquenesses["sat"], "This is the communality."),
                    "raw units": (
                        two.uniquenesses["sat"] * children["sat"].var(),
                        "This is in squared marks. Standardise, so that a uniqueness is a share.",
                    ),
                    "components": (
                        1 - axes[0, -2:] ** 2 @ variances[-2:],
                        "This is what two principal components leave. Fit the factors by maximum "
                        "likelihood.",
                    ),
                },
            ),
            reading=ask.Choice(
                "b",
                {
                    "a": "Do the learning tasks load on the same factor as `sat`?",
                    "c": "Look for loadings of opposite signs.",
                },
            ),
        ),
        hints=["Fit twice, and look at `fit.test`.", "Mark the larger loading in each row."],
        solution=r"""
            One factor leaves the discrepancy $F = <<one.test.statistic:.4f>>$. With Bartlett's
            multiplier, $wF = <<one.test.null.pivot:.2f>>$ on $<<one.test.df>>$ df, and the p-value
            is $<<pvalues[0]:.2g>>$. Two factors leave $F = <<two.test.statistic:.4f>>$, so
            $wF = <<two.test.null.pivot:.2f>>$ on $<<two.test.df>>$ df, and the p-value is
            $<<pvalues[1]:.2g>>$. The varimax loadings are
            $$<<two.loadings.round(2)>>.$$
            The first three rows, the aptitude tests, go with one factor and the learning tasks with
            the other. The uniqueness of `sat` falls from $<<one.uniquenesses["sat"]:.2f>>$ to
            $<<two.uniquenesses["sat"]:.2f>>$: "unique" means only unexplained by the factors that
            are in the model.
        """,
        values=locals(),
    )


def model(g):
    one, two = mv.factor_analysis(g.children, 1), mv.factor_analysis(g.children, 2)
    pvalues = [one.test.pvalue, two.test.pvalue]
    sat, reading = two.uniquenesses["sat"], "b"
    return dict(pvalues=pvalues, sat=sat, reading=reading)
