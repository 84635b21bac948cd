"""A typed-in summary gives what the rows give, and says what it lacks."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import mvcourse as mv

IRIS, MARKS = mv.datasets.load("iris"), mv.datasets.load("exam_marks")
X, SPECIES = IRIS.iloc[:, :4], IRIS["species"]
PRIOR = mv.MultivariateNormal(np.full(5, 50), 100 * np.eye(5))


def summary(rows):
    return mv.Summary(n=len(rows), mean=rows.mean(), cov=rows.cov().iloc[::-1, ::-1])


@pytest.mark.parametrize(
    "answer",
    [
        mv.correlation,
        mv.partial_correlation,
        mv.james_stein,
        lambda X: mv.partial_correlation(X, "algebra"),
        lambda X: mv.pca(X).transform(MARKS),
        lambda X: mv.pca(X, scale=True).loadings,
        lambda X: mv.pca(X).equal_eigenvalues(2).pvalue,
        lambda X: mv.factor_analysis(X, 2).loadings,
        lambda X: mv.factor_analysis(X, 1).test.pvalue,
        lambda X: mv.normal_predictive(X, MARKS.cov(), PRIOR).mean,
    ],
)
def test_one_sample(answer):
    assert_allclose(answer(summary(MARKS)), answer(MARKS), rtol=1e-5)


@pytest.mark.parametrize("rule", [mv.lda, mv.qda])
def test_groups(rule):
    known = {name: summary(rows) for name, rows in X[20:].groupby(SPECIES)}
    known["virginica"] = summary(X[100:].iloc[:, ::-1])
    assert_allclose(rule(known).posterior(X), rule(X[20:], SPECIES[20:]).posterior(X), atol=1e-10)


@pytest.mark.parametrize(
    "cov",
    [
        [[4], [1, 3]],
        [[4, 1], [3]],
        [[4, np.nan], [1, 3]],
        pd.DataFrame([[4, np.nan], [1, 3]], columns=["x", "y"]),
    ],
)
def test_a_triangle(cov):
    assert_allclose(mv.Summary(cov=cov).cov, [[4, 1], [1, 3]])


ONLY_COV, NO_N = mv.Summary(cov=MARKS.cov()), mv.Summary(mean=[0, 1], cov=np.eye(2))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mv.Summary(), "at least one"),
        (lambda: mv.Summary(n=2.5), "whole number"),
        (lambda: mv.Summary(cov=[[1, 2], [2, 1]]), "negative variance"),
        (lambda: mv.Summary(mean=[1, 2, 3], cov=np.eye(2)), "each of the 2"),
        (lambda: mv.pca(mv.Summary(n=9, mean=[1, 2])), "without cov="),
        (lambda: mv.pca(ONLY_COV).equal_eigenvalues(1), "without n="),
        (lambda: mv.pca(ONLY_COV).transform(MARKS), "no mean="),
        (lambda: mv.pca(ONLY_COV).scores, "need the rows"),
        (lambda: mv.factor_analysis(ONLY_COV, 1).scores(), "need the rows"),
        (lambda: mv.factor_analysis(mv.Summary(n=4, cov=MARKS.cov()), 1), "n=4"),
        (lambda: mv.mardia(ONLY_COV), "needs the rows"),
        (lambda: mv.kde(ONLY_COV), "need the rows"),
        (lambda: mv.lda(NO_N), "dict with a Summary"),
        (lambda: mv.lda({"a": NO_N, "b": NO_N}), "priors="),
        (lambda: mv.lda({"a": NO_N, "b": NO_N}, priors=[0.5, 0.5]).leave_one_out(), "the rows"),
    ],
)
def test_what_is_missing_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_group_of_one_row_needs_no_cov():
    rows = X.iloc[:101]
    given = {name: summary(own) for name, own in rows.iloc[:100].groupby(SPECIES)}
    given["virginica"] = mv.Summary(n=1, mean=rows.iloc[100])
    for answer in lambda *d: mv.manova(*d).wilks, lambda *d: mv.repeated_measures(*d).parallel:
        assert answer(given).statistic == pytest.approx(answer(rows, SPECIES[:101]).statistic)
    for method in mv.qda, mv.box_m:
        with pytest.raises(ValueError, match="n=1 rows in group 'virginica'"):
            method(given)


@pytest.mark.parametrize(
    "cov", [[[1], [Fraction(1, 2), 1]], [[1, None], [0.5, 1]], [np.ones(1), np.array([0.5, 1])]]
)
def test_a_triangle_however_it_is_typed(cov):
    assert_allclose(mv.Summary(cov=cov).cov, [[1, 0.5], [0.5, 1]])
