import numpy as np
import pytest
from reference import r_cases
from scipy.spatial import Delaunay

import mvcourse as mv

CORK = mv.datasets.load("cork")[["N", "W"]].astype(float)
SQUARE = np.array([[0, 0], [1, 0], [0, 1], [1, 1], [0.3, 0.6]])


@r_cases("empirical_likelihood")
def test_agrees_with_r(case):
    test = mv.empirical_likelihood(case.X, case.arguments["mu0"], textbook=True)
    case.check(minus_2_log_ratio=test.pivot, df=test.df, p=test.pvalue, weights=test.weights)
    case.check(**{"lambda": test.multiplier})
    assert f"{test.pivot:.5g}" in str(test.explain())


@pytest.mark.parametrize("mu0", [[2, 2], [1.000001, 0.5], [1, 0.5], [0.2, 0], [1, 1], [1e9, 3]])
def test_outside_or_on_the_hull(mu0):
    test = mv.empirical_likelihood(SQUARE, mu0, textbook=True)
    assert (test.statistic, test.pivot, test.pvalue, test.weights) == (0, np.inf, 0, None)
    assert "convex hull" in repr(test)
    assert "No positive weights" in str(test.explain())
    assert mv.empirical_likelihood(SQUARE, mu0, "bootstrap", reps=99).pvalue > 0.05


@pytest.mark.parametrize("mu", [1e-7, 0.3, 0.75, 0.9999])
def test_zeros_and_ones_give_the_binomial_ratio(mu):
    expected = 2 * (3 * np.log(0.75 / mu) + np.log(0.25 / (1 - mu)))
    assert mv.empirical_likelihood([1, 0, 1, 1], mu).pivot == pytest.approx(expected, abs=1e-9)


def test_stack_is_finite_just_inside_the_hull():
    stack = np.random.default_rng(0).normal(size=(300, 7, 3))
    values = mv.empirical_statistic(stack, [0.2, 0, 0])
    inside = [Delaunay(X).find_simplex([0.2, 0, 0]) >= 0 for X in stack]
    np.testing.assert_array_equal(np.isfinite(values), inside)
    np.testing.assert_allclose(
        values[:9], [mv.empirical_statistic(X, [0.2, 0, 0]) for X in stack[:9]]
    )


def test_invariance():
    expected = mv.empirical_likelihood(CORK, {"W": 47, "N": 48}).pivot
    X, mu0, units = CORK.to_numpy(), np.array([48, 47]), np.array([1e-8, 1e8])
    for A, m in [(X * units, mu0 * units), (X + 1e9, mu0 + 1e9), (X[::-1].astype(int), mu0)]:
        assert mv.empirical_likelihood(A, m).pivot == pytest.approx(expected)


def test_the_bootstrap_holds_the_level_that_chi_squared_misses():
    rng = np.random.default_rng(0)
    stack = rng.normal(size=(3000, 20, 3))
    assert (mv.empirical_statistic(stack, [0, 0, 0]) > 7.815).mean() > 0.1
    found = [
        mv.empirical_likelihood(X, [0] * 3, "bootstrap", reps=19, rng=rng).pvalue
        for X in stack[:300]
    ]
    assert 0.005 < np.mean(np.array(found) <= 0.05) < 0.08


def test_undefined_input():
    with pytest.raises(ValueError, match="dependent"):
        mv.empirical_likelihood(CORK.assign(T=CORK.N + CORK.W), [48, 48, 96])
    with pytest.raises(ValueError, match="singular"):
        mv.empirical_likelihood(CORK[:2], [48, 48])
    with pytest.raises(ValueError, match="method"):
        mv.empirical_likelihood(CORK, [48, 48], "exact")
