"""Instalment 2: discriminant analysis

Choose groups that matter to your question, and see how well your variables tell them apart. Give
`data`; `groups`, a label for each row, in order; and `rule`, either `"lda"` or `"qda"`. Then give
three error rates, as fractions to three decimals: `guessing` (always choose the largest group),
`apparent` and `left_out` (leave-one-out). For the check, the priors are the groups' shares of all
the rows, and stay fixed when a row is left out. The lesson's covariance matrices are the unbiased
ones; results with scikit-learn's maximum-likelihood divisors are accepted too.
"""

from typing import Any

import numpy as np
import pandas as pd

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.data.datasets import indicators as load
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.practice.own_data import chosen_groups, chosen_table, recomputed
from mvcourse.stats.discriminant_analysis import lda, qda

WRITING = {"Writes clearly, cites sources, labels figures and comments the code": 3}


def _example() -> tuple[pd.DataFrame, pd.Series]:
    """The worked example: four UN indicators, three of them logged, and the regions."""
    names = {"gdp_per_capita": "income", "life_expectancy_female": "life_expectancy"}
    un = datasets.load("un").rename(columns=names).dropna()
    X = np.log(un[["income", "fertility", "infant_mortality"]])
    return X.join(un["life_expectancy"]), un["region"]


def _errors_with_divisor_n(X: Any, labels: Any, pooled: bool) -> list[int]:
    """The apparent and the leave-one-out errors with maximum-likelihood covariance matrices."""
    X, y = (
        np.asarray(X, dtype=float),
        np.unique(np.asarray(labels, dtype=str), return_inverse=True)[1],
    )
    sizes = np.bincount(y)
    means = np.array([X[y == j].mean(axis=0) for j in range(len(sizes))])
    E, errors = X - means[y], []
    for out in (0, 1):
        scores = []
        for j, size in enumerate(sizes):
            used = (y == j) | pooled
            lost = np.einsum("i,ij,ik->ijk", out * used * sizes[y] / (sizes[y] - 1), E, E)
            S = (E[used].T @ E[used] - lost) / (used.sum() - out * used)[:, None, None]
            u = (X - means[j]) * (size / (size - out * (y == j)))[:, None]
            distance = np.einsum("ij,ijk,ik->i", u, np.linalg.inv(S), u)
            scores.append(2 * np.log(size) - np.linalg.slogdet(S)[1] - distance)
        errors.append(int(np.sum(np.argmax(scores, axis=0) != y)))
    return errors


@question(
    points=5,
    skill="Report a discriminant analysis",
    level=3,
    minutes=180,
    section="Instalment 2: do the indicators recognise known groups?",
    rubric={
        "Uses groups not made from the same variables, or says why that flatters the rule": 4,
        "Explains the rule and its priors in equations and words, and examines its assumptions": 5,
        "Compares the leave-one-out error with the apparent error and with guessing": 4,
        "Interprets the confusion table and the rows that are misplaced": 4,
        **WRITING,
    },
)
def pose(d: Draw) -> Problem:
    def recompute(answer: Any) -> ask.Parts:
        X = chosen_table(answer, "data")
        groups = chosen_groups(answer, "groups", len(X))
        method = {"lda": lda, "qda": qda}.get(str(answer["rule"]).lower())
        if method is None:
            raise ValueError('`rule` must be "lda" or "qda".')
        fit = method(X, groups)
        apparent = np.mean(fit.predict(X) != groups)
        left_out = np.mean(fit.leave_one_out().idxmax(axis=1) != groups)
        largest = pd.Series(groups).value_counts().max() / len(X)

        other = np.divide(_errors_with_divisor_n(X, groups, method is lda), len(X))

        def rate(error: float, *also: float, **mistakes: Any) -> ask.Number:
            success = (1 - error, "This is the share that is classified rightly.")
            return ask.Number(error, also=also, mistakes={"success rate": success, **mistakes})

        at_random = 1 - 1 / len(set(groups)), "That is for equal groups. Always choose the largest."
        seen = (apparent, "This rule has seen the row that it classifies.")
        return ask.Parts(
            guessing=rate(1 - largest, random=at_random),
            apparent=rate(apparent, other[0]),
            left_out=rate(left_out, other[1], seen=seen),
        )

    X, region = _example()
    keep = region.isin(["Africa", "Asia", "Europe"])
    answer = recomputed(recompute, dict(data=X[keep], groups=region[keep], rule="lda"))
    rates = answer.right_example()
    return Problem(
        answer=answer,
        hints=[
            "Merge or leave out very small groups, and say that you did.",
            "`fit.leave_one_out()` gives posteriors; `.idxmax(axis=1)` picks each row's class.",
        ],
        solution=r"""
            Take the indicators of the first instalment for the $<<keep.sum()>>$ countries of
            Africa, Asia and Europe. Guessing the largest region is wrong for
            $<<rates["guessing"]:.3f>>$ of them. The linear rule has an apparent error of
            $<<rates["apparent"]:.3f>>$ and a leave-one-out error of $<<rates["left_out"]:.3f>>$.
            Report the last: it alone tests the rule on rows that it has not seen.
        """,
        values=locals(),
    )


def model(g):
    table = load()

    # Your answer
    table = table.dropna(subset=["income", "fertility", "infant_mortality", "life_expectancy"])
    table = table[table["region"].isin(table["region"].value_counts().index[:3])]
    data = np.log(table[["income", "fertility", "infant_mortality"]]).join(table["life_expectancy"])
    groups, rule = table["region"], "lda"
    fit = mv.lda(data, groups)
    assigned = fit.leave_one_out().idxmax(axis=1)
    guessing = 1 - groups.value_counts().max() / len(groups)
    apparent = np.mean(fit.predict(data) != groups)
    left_out = np.mean(assigned != groups)
    return dict(
        data=data, groups=groups, rule=rule, guessing=guessing, apparent=apparent, left_out=left_out
    )


def illustration(assigned, groups):
    print(pd.crosstab(groups, assigned.rename("assigned")).to_string())


WRITTEN = r"""
The three largest regions are defined by the map, not by our variables. The rule maximises
$\ln \pi_j - \frac12 (x - \bar x_j)'S_p^{-1}(x - \bar x_j)$, with the regions' shares as priors. It
assumes a common covariance matrix, which is doubtful, so we rely on the leave-one-out error and not
on a normal-theory one. It is 19.1%, here the same as the apparent error, against 63.1% for
guessing. Africa and Europe are never confused. Asia overlaps both, and 15 of its 50 countries are
misplaced.
"""
