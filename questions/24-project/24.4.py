r"""Instalment 4: multivariate regression, and the conclusion

Regress two or more responses on two or more predictors, with an intercept, then conclude the whole
report. Give the DataFrames `predictors` and `responses`, with the same rows; `slopes`, with a row
for each predictor and a column for each response, without the intercepts; `tested`, a list of the
predictors whose effect you test given the rest; and `wilks`, that test's $\Lambda$. Give three
significant digits.
"""

from typing import Any

import numpy as np
import pandas as pd

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.data.datasets import indicators as load
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.practice.own_data import chosen_table, recomputed
from mvcourse.stats.multivariate_regression import regression

WRITING = {"Writes clearly, cites sources, labels figures and comments the code": 3}


def _example() -> tuple[pd.DataFrame, pd.Series]:
    """The worked example: four UN indicators, three of them logged, and the regions."""
    names = {"gdp_per_capita": "income", "life_expectancy_female": "life_expectancy"}
    un = datasets.load("un").rename(columns=names).dropna()
    X = np.log(un[["income", "fertility", "infant_mortality"]])
    return X.join(un["life_expectancy"]), un["region"]


@question(
    points=5,
    skill="Report a multivariate regression",
    level=3,
    minutes=240,
    section="Instalment 4: how does health go with conditions?",
    rubric={
        "Justifies the responses and predictors, and explains the model and the test": 4,
        "States effects in real units, with their uncertainty": 4,
        "Examines the residuals, and repeats the fit under another defensible choice": 4,
        "Answers the opening question from all four instalments, with its limits": 5,
        **WRITING,
    },
)
def pose(d: Draw) -> Problem:
    def recompute(answer: Any) -> ask.Parts:
        X, Y = chosen_table(answer, "predictors"), chosen_table(answer, "responses")
        if answer["tested"] is ... or answer["tested"] is None:
            raise ValueError("`tested` must name one or more columns of `predictors`.")
        fit = regression(X, Y)
        overall = (fit.test().wilks.statistic, "This tests all the predictors together.")
        slips = {
            "no intercept": (
                np.linalg.lstsq(X, Y)[0],
                "This fit has no intercept. Add a column of ones.",
            ),
            "one at a time": (
                [np.polyfit(x, Y, 1)[0] for x in X.to_numpy().T],
                "These slopes come from one predictor at a time. Fit them together.",
            ),
        }
        test = fit.test(answer["tested"]).wilks
        pvalue = test.pvalue, r"This is the p-value. Give $\Lambda$ itself."
        return ask.Parts(
            slopes=ask.Number(fit.coefficients.iloc[1:], rtol=0.0051, mistakes=slips),
            wilks=ask.Number(
                test.statistic, rtol=0.0051, mistakes={"all": overall, "p-value": pvalue}
            ),
        )

    data, _ = _example()
    X, Y = data[["income", "fertility"]], data[["infant_mortality", "life_expectancy"]]
    fit = regression(X, Y)
    B, wilks = fit.coefficients.iloc[1:], fit.test("fertility").wilks.statistic
    return Problem(
        answer=recomputed(recompute, dict(predictors=X, responses=Y, tested=["fertility"])),
        hints=[
            "Drop incomplete rows before you split the table, so that both halves keep the same.",
            "The first row of `coefficients` holds the intercepts. Leave it out.",
            "`fit.test(tested).wilks` compares the fits with and without those predictors.",
        ],
        solution=r"""
            Regress the UN's log infant mortality and life expectancy (columns) on log income and
            log fertility (rows). The slopes are
            $$<<B.round(3)>>.$$
            At equal fertility, twice the income goes with $<<2 ** B.iloc[0, 0]:.2f>>$ times the
            infant mortality. For fertility given income, $\Lambda = <<wilks:.3f>>$: including it
            shrinks the determinant of the residual matrix to that fraction. The slopes compare
            countries, and do not say what a change within one would cause.
        """,
        values=locals(),
    )


def model(g):
    table = load()

    # Your answer
    table = table.dropna(subset=["income", "fertility", "infant_mortality", "life_expectancy"])
    predictors = np.log(table[["income", "fertility"]])
    responses = np.log(table[["infant_mortality"]]).join(table["life_expectancy"])
    fit = mv.regression(predictors, responses)
    tested = ["fertility"]
    slopes, wilks = fit.coefficients.iloc[1:], fit.test(tested).wilks.statistic
    return dict(
        predictors=predictors, responses=responses, slopes=slopes, tested=tested, wilks=wilks
    )


def illustration(fit, predictors, responses):
    print("standard errors", fit.standard_errors.iloc[1:].round(3).to_string(), sep="\n")
    worst = fit.residuals["life_expectancy"].nsmallest(5)
    refit = mv.regression(predictors.drop(worst.index), responses.drop(worst.index))
    print("lowest residuals of life expectancy", worst.round(1).to_string(), sep="\n")
    print("slopes without them", refit.coefficients.iloc[1:].round(3).to_string(), sep="\n")


WRITTEN = r"""
We ask whether family size says something about survival that income does not, by fitting
$Y = ZB + \varepsilon$ and comparing residual determinants with and without fertility. It does:
$\Lambda = 0.629$. At equal fertility, twice the income goes with 26% less infant mortality (23% to
29%, from two standard errors). The lowest residuals of life expectancy are all African, four in the
south; without those five countries no slope moves by more than about an eighth. In conclusion,
income and health form one gradient, on which Africa and Europe lie apart and Asia overlaps both.
These are associations between countries: high mortality may raise fertility as well as follow it.
"""
