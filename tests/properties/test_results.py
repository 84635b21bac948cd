"""A result can be stored, and working on what it hands out does not change its later answers."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

import mvcourse as mv

VALUES = np.random.default_rng(0).normal(size=(30, 4)) + 5
GROUPS = np.repeat(list("xyz"), [8, 10, 12])
COMMON = np.linspace(-2, 2, 30)[:, None]
CASES = {  # a fit, what it hands out, and a later answer
    "estimate": (lambda X: mv.hotelling_one_sample(X, [5] * 4), lambda r: r.intervals()),
    "means": (lambda X: mv.lda(X, GROUPS), lambda r: r.posterior(VALUES)),
    "residuals": (lambda X: mv.regression(np.arange(30), X), lambda r: r.test().wilks.pvalue),
    "within": (lambda X: mv.manova(X, GROUPS), lambda r: r.intervals()),
    "loadings": (mv.pca, lambda r: r.transform(VALUES)),
    "cov": (
        lambda X: mv.MultivariateNormal(mv.mean(X), mv.covariance(X)),
        lambda r: r.conditional({1: 1}).cov,
    ),
    "coefficients": (lambda X: mv.pcr(X, np.arange(30), 2), lambda r: r.predict(VALUES)),
    "centers": (lambda X: mv.kmeans(X, 3), lambda r: r.predict(VALUES)),
    "lambdas": (mv.box_cox, lambda r: r.test(1, "asymptotic").pvalue),
    "uniquenesses": (lambda X: mv.factor_analysis(X + COMMON, 1), lambda r: r.scores()),
    "bandwidth": (lambda X: mv.kde(X, h=0.5), lambda r: r.pdf(VALUES)),
}


@pytest.mark.parametrize("table", [np.array, pd.DataFrame])
@pytest.mark.parametrize("name", CASES)
def test_later_answers_stay_the_same(name, table):
    fit, answer = CASES[name]
    result, expected = fit(table(VALUES)), answer(fit(table(VALUES)))
    part = getattr(result, name)
    getattr(part, "iloc", part)[0] += 3
    assert_array_equal(answer(result), expected)
    assert_array_equal(answer(pickle.loads(pickle.dumps(result))), expected)
