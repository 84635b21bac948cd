"""A scale for the irises

These are *Iris setosa* flowers, measured in centimetres. Find the joint powers `lambdas`, and the
list `W` of two likelihood-ratio statistics: for no transformation, then for logarithms of all four
columns. Finally name the column, `informative`, whose power these data can determine most
precisely.
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.box_cox_transformations import box_cox


@question(
    points=3,
    skill="Choose a power and judge its precision",
    level=2,
    minutes=10,
    section="Jointly, or one column at a time?",
)
def pose(d: Draw) -> Problem:
    iris = datasets.load("iris")
    X = d.rows(iris[iris["species"] == "setosa"].iloc[:, :4], 46)
    fit = box_cox(X)
    raw, logs = fit.test(1), fit.test(0)
    mistakes = {"columnwise": (box_cox(X, "columnwise").lambdas, "These are columnwise powers.")}
    top, at_one, at_zero = mv.box_cox_loglik(X, np.array([fit.lambdas, [1] * 4, [0] * 4]))
    W = np.array([raw.statistic, logs.statistic])
    return Problem(
        given=dict(flowers=X),
        answer=ask.Parts(
            lambdas=ask.Number(fit.lambdas, decimals=2, mistakes=mistakes),
            W=ask.Number(
                W,
                decimals=2,
                mistakes={
                    "not doubled": (W / 2, r"The statistic is twice the drop in $\ell$."),
                    "exchanged": (
                        W[::-1],
                        r"No transformation is $\lambda = 1$, and logarithms are $\lambda = 0$.",
                    ),
                    "p-values": (
                        [raw.pvalue, logs.pvalue],
                        "These are the p-values. Give the statistics.",
                    ),
                },
            ),
            informative=ask.Choice(
                "petal_width",
                {
                    name: "Compare each column's largest and smallest values."
                    for name in X.columns[:3]
                },
            ),
        ),
        hints=["A fit has a `test` method.", "Question 8.6 says what makes a power precise."],
        solution=r"""
            The joint powers are $<<fit.lambdas.round(2)>>$. There $\ell = <<top:.2f>>$, against
            $<<at_one:.2f>>$ with all powers 1 and $<<at_zero:.2f>>$ with all powers 0. Each $W$ is
            twice the drop, on 4 degrees of freedom. No transformation gives
            $W = <<raw.statistic:.2f>>$ (p-value $<<raw.pvalue:.2g>>$), and logarithms give
            $W = <<logs.statistic:.2f>>$ (p-value $<<logs.pvalue:.2g>>$), so logarithms are the
            better simple choice. The ratios of largest to smallest are
            $<<(X.max() / X.min()).round(1)>>$. Only petal width has a wide range, so it is the one
            whose power matters; the other three estimates are mostly noise.
        """,
        values=locals(),
    )


def model(g):
    fit = mv.box_cox(g.flowers)
    lambdas = fit.lambdas
    W = [fit.test(1).statistic, fit.test(0).statistic]
    informative = np.log(g.flowers).std().idxmax()
    return dict(lambdas=lambdas, W=W, informative=informative)
