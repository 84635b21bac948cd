"""The fitness club

In Linnerud's `club`, regress weight, waist and pulse on the three exercises. Give the `slope` of
waist on sit-ups, and Wilks's p-values (by Rao's $F$) for all the exercises (`overall`) and for
`situps` given the other two. Give the largest `leverage`.

To think over (unmarked; the worked solution has it): would you tell the members that sit-ups shrink
the waist?
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.multivariate_regression import regression


@question(
    points=3,
    skill="Test predictors and contrasts of slopes",
    level=2,
    minutes=12,
    section="One predictor at a time",
)
def pose(d: Draw) -> Problem:
    club = d.rows(datasets.load("linnerud"), 18)
    X, Y = club[["chins", "situps", "jumps"]], club[["weight", "waist", "pulse"]]
    fit = regression(X, Y)
    overall, given = fit.test().wilks.pvalue, fit.test("situps").wilks.pvalue
    alone = regression(X[["situps"]], Y).test().wilks.pvalue
    slope, h = fit.coefficients.loc["situps", "waist"], fit.leverage(X).max()
    every, one = fit.test(), fit.test("situps")
    nu, s = len(club) - 4, (77 / 13) ** 0.5
    f = s * (nu - 0.5) - 3.5
    wilks_all, wilks_one = every.wilks.statistic, one.wilks.statistic
    t = slope / fit.standard_errors.loc["situps", "waist"]
    return Problem(
        given=dict(club=club),
        answer=ask.Parts(
            slope=ask.Number(
                slope,
                mistakes={
                    "alone": (
                        regression(X[["situps"]], Y).coefficients.loc["situps", "waist"],
                        "Keep the other two exercises.",
                    ),
                    "weight": (
                        fit.coefficients.loc["situps", "weight"],
                        "This is the slope of weight.",
                    ),
                    "no intercept": (
                        np.linalg.lstsq(X, Y["waist"])[0][1],
                        "This fit has no intercept. Add a column of ones.",
                    ),
                },
            ),
            overall=ask.Number(
                overall,
                mistakes={
                    "Roy": (fit.test().roy.pvalue, "That is Roy's lower bound."),
                    "Pillai": (every.pillai.pvalue, "That is the p-value of Pillai's trace."),
                    "statistic": (every.wilks.statistic, r"This is $\Lambda$. Give its p-value."),
                    "F": (every.wilks.pivot, "This is Rao's $F$. Give its p-value."),
                    "Bartlett": (
                        stats.chi2.sf(-(nu - 0.5) * np.log(wilks_all), 9),
                        r"This is Bartlett's $\chi^2$ approximation. Use Rao's $F$.",
                    ),
                },
            ),
            situps=ask.Number(
                given,
                mistakes={
                    "alone": (alone, "Keep the other two exercises."),
                    "statistic": (one.wilks.statistic, r"This is $\Lambda$. Give its p-value."),
                    "F": (one.wilks.pivot, "This is Rao's $F$. Give its p-value."),
                    "waist alone": (
                        2 * stats.t.sf(abs(t), nu),
                        "This is the $t$ test for the waist alone. Test all three responses "
                        "together.",
                    ),
                    "in sequence": (
                        regression(X[["chins", "situps"]], Y).test("situps").wilks.pvalue,
                        "This allows for chin-ups alone. Keep jumps in both models too.",
                    ),
                },
            ),
            leverage=ask.Number(
                h,
                decimals=2,
                mistakes={
                    "no intercept": (h - 1 / len(club), "The intercept adds to every leverage."),
                    "mean": (4 / len(club), "This is the mean leverage. Give the largest."),
                },
            ),
        ),
        hints=[
            "`mv.regression` takes the predictors first.",
            "Its result has `test` and `leverage`.",
        ],
        solution=r"""
            With the other exercises fixed, a sit-up more goes with a change of $<<slope:.3f>>$ in
            the waist. For all three exercises $\Lambda = <<wilks_all:.4f>>$, with null law
            $\Lambda(3, <<nu>>, 3)$. Rao's $F = <<(wilks_all ** (-1 / s) - 1) * f / 9:.3f>>$ on 9
            and $<<f:.2f>>$ df has p-value $<<overall:.3f>>$. For sit-ups
            $\Lambda = <<wilks_one:.4f>>$, and $F = <<(1 / wilks_one - 1) * (nu - 2) / 3:.3f>>$ on 3
            and $<<nu - 2>>$ df. Their p-value is $<<given:.3f>>$ given the others, and
            $<<alone:.3f>>$ alone. The largest leverage is $<<h:.2f>>$, against an average of
            $<<4 / len(club):.2f>>$. With nine slopes and so few men, one man can decide the result.
            Nor is this an experiment: slim men may simply find sit-ups easier.
        """,
        values=locals(),
    )


def model(g):
    club = g.club

    # Your answer
    exercises = club[["chins", "situps", "jumps"]]
    fit = mv.regression(exercises, club[["weight", "waist", "pulse"]])
    slope = fit.coefficients.loc["situps", "waist"]
    overall, situps = fit.test().wilks.pvalue, fit.test("situps").wilks.pvalue
    leverage = fit.leverage(exercises).max()
    return dict(slope=slope, overall=overall, situps=situps, leverage=leverage)
