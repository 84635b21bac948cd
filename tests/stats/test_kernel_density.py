import numpy as np
import pytest
from scipy import stats

import mvcourse as mv

IRIS = mv.datasets.load("iris")
X, SPECIES = IRIS.iloc[:, :2], IRIS["species"]


def test_density_agrees_with_r():
    # H <- 0.49 * cov(X); mean(exp(-mahalanobis(X, c(5, 3.2), H) / 2)) / (2 * pi * sqrt(det(H)))
    f = mv.kde(X[:12], h=0.7)
    assert f.pdf({"sepal_width": 3.2, "sepal_length": 5}) == pytest.approx([1.03376491529])
    np.testing.assert_allclose(f.bandwidth, 0.49 * X[:12].cov())


def test_one_variable_integrates_to_one_with_the_normal_reference_bandwidth():
    f, grid = mv.kde(X["sepal_length"]), np.linspace(0, 12, 601)
    assert f.h == pytest.approx((4 / (3 * 150)) ** 0.2)
    assert np.trapezoid(f.pdf(grid), grid) == pytest.approx(1)


def test_rule_is_bayes_on_the_estimates():
    A, priors = X.to_numpy(), [0.2, 0.3, 0.5]
    weights = np.column_stack(
        [
            prior * sum(stats.multivariate_normal(x, np.cov(G.T) / 4).pdf(A) for x in G)
            for prior, G in zip(priors, np.split(A, 3))
        ]
    )
    rule = mv.kernel_rule(X, SPECIES, priors, h=0.5)
    np.testing.assert_allclose(rule.posterior(X), weights / weights.sum(axis=1, keepdims=True))
    assert rule.posterior([500, -500]).sum() == pytest.approx(1)
    assert "priors" in repr(rule)


@pytest.mark.parametrize("change", [lambda A: A * [1e-8, 1e8], lambda A: A + 1e9])
def test_invariance(change):
    A = change(X.to_numpy())
    found = mv.kernel_rule(A[::-1], SPECIES.to_numpy()[::-1]).posterior(A)[:, ::-1]
    np.testing.assert_allclose(found, mv.kernel_rule(X, SPECIES).posterior(X), atol=1e-5)


def test_undefined_input():
    with pytest.raises(ValueError, match="positive"):
        mv.kde(X, h=0)
    with pytest.raises(ValueError, match="'c' is constant"):
        mv.kde(X.assign(c=1))
    with pytest.raises(ValueError, match="n=2 rows in group 'virginica'"):
        mv.kernel_rule(X[:102], SPECIES[:102])
