"""R's figures come from R 4.2.2, with both of its stopping rules tightened:

f <- factanal(X, k, rotation = "none", control = list(opt = list(factr = 1)))
f$uniquenesses; c(f$STATISTIC, f$dof, f$PVAL); varimax(f$loadings, eps = 1e-14)
"""

import warnings

import numpy as np
import pytest
from numpy.testing import assert_allclose

import mvcourse as mv

MARKS = mv.datasets.load("exam_marks")
FIT = mv.factor_analysis(MARKS, 2)


def check(fit, uniquenesses, test):
    assert_allclose(fit.uniquenesses, uniquenesses, atol=5e-6)
    assert_allclose([fit.test.pivot, fit.test.df, fit.test.pvalue], test, rtol=1e-6)
    assert f"{fit.test.pivot:.5g}" in str(fit.test.explain())


def test_agrees_with_factanal():
    one = mv.factor_analysis(MARKS, 1)
    check(one, [0.641264, 0.554655, 0.158426, 0.403421, 0.476308], [8.65136753, 5, 0.123804361])
    check(FIT, [0.465897, 0.419056, 0.188569, 0.351793, 0.431023], [0.074709658, 1, 0.784599037])
    L = [
        [0.27003, 0.36035, 0.74294, 0.74027, 0.69814],
        [0.67911, 0.67164, 0.50938, 0.31656, 0.28561],
    ]
    assert_allclose(FIT.loadings.T, L, atol=1e-5)
    assert_allclose(FIT.communalities + FIT.uniquenesses, 1, atol=1e-6)
    assert FIT.heywood is None


def test_scores_agree_with_factanal():
    # The call above with scores = "regression" and "Bartlett"; f$scores[1, ]
    fit = mv.factor_analysis(MARKS, 2, rotation=None)
    assert_allclose(fit.scores().iloc[0], [2.057046027, 0.736714428], atol=1e-5)
    assert_allclose(fit.scores("bartlett").iloc[0], [2.27951681, 1.71627936], atol=1e-5)


def test_heywood_cases_agree_and_are_never_silent():
    with pytest.warns(UserWarning, match="Heywood.*'pa_ns' and 'pa_na'"):
        fit = mv.factor_analysis(mv.datasets.load("rohwer").drop(columns="ses"), 3)
    psi = [0.48373, 0.42734, 0.624826, 0.642572, 0.689278, 0.005, 0.005, 0.383874]
    check(fit, psi, [10.2501159, 7, 0.17483715])
    assert_allclose(fit.loadings.loc["ppvt"], [0.36132, 0.22606, 0.62530], atol=1e-5)
    assert fit.heywood == ["pa_ns", "pa_na"]
    assert "heywood" in repr(fit)
    assert "Heywood" in repr(fit.test)


def test_a_near_duplicate_is_a_heywood_case():
    noise = 1e-3 * np.random.default_rng(0).standard_normal(len(MARKS))
    with pytest.warns(UserWarning, match="Heywood"):
        fit = mv.factor_analysis(MARKS.assign(again=MARKS.vectors + noise), 2)
    assert fit.heywood == ["vectors", "again"]


def test_three_variables_have_a_closed_form_and_no_test():
    X = MARKS.iloc[:, :3]
    fit, R = mv.factor_analysis(X, 1), X.corr().to_numpy()
    assert_allclose(fit.loadings.iloc[0, 0] ** 2, R[0, 1] * R[0, 2] / R[1, 2], atol=1e-6)
    assert_allclose(fit.residuals, 0, atol=1e-6)
    assert fit.test is None


@pytest.mark.parametrize(
    "X", [MARKS * [1e-8, 1, 1e8, 3, 1], MARKS + 1e9, MARKS[::-1], MARKS.to_numpy()]
)
def test_invariance(X):
    fit = mv.factor_analysis(X, 2, rng=7)
    assert_allclose(fit.loadings, FIT.loadings, atol=1e-6)
    assert_allclose(np.sort(fit.scores(), axis=0), np.sort(FIT.scores(), axis=0), atol=1e-5)


def test_varimax_recovers_simple_structure_from_any_rotation():
    L = np.vstack([np.kron(np.diag([0.9, 0.8, 0.7]), [[1], [0.5]]), np.zeros(3)])
    for G in np.linalg.qr(np.random.default_rng(0).standard_normal((10, 3, 3))).Q:
        assert_allclose(mv.varimax(L @ G), L, atol=1e-9)


def test_varimax_leaves_a_minimum():
    assert_allclose(np.sort(mv.varimax([[1, 1], [1, -1]])), [[0, 2**0.5]] * 2, atol=1e-12)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((MARKS, 3), "too many factors.*at most 2"),
        ((MARKS, 20), "too many factors"),
        ((MARKS.algebra, 1), "at most 0"),
        ((MARKS, 0), "k must be"),
        ((MARKS[:5], 1), "n=5 rows"),
        ((MARKS.assign(c=1), 1), "'c' is constant"),
        ((MARKS.assign(total=MARKS.sum(axis=1)), 1), "dependent"),
        ((MARKS.mask(MARKS > 80), 1), "missing"),
        ((MARKS, 1, "oblimin"), "rotation must be"),
    ],
)
def test_undefined_input(arguments, message):
    with pytest.raises(ValueError, match=message):
        mv.factor_analysis(*arguments)


def test_level_at_twenty_rows():
    law = mv.MultivariateNormal(np.zeros(5), 0.64 + 0.36 * np.eye(5))
    samples = law.sample(20 * 800, rng=0).reshape(800, 20, 5)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        fits = [mv.factor_analysis(X, 1, starts=1) for X in samples]
    assert len(caught) == sum(bool(fit.heywood) for fit in fits)
    assert abs(np.mean([fit.test.pvalue < 0.05 for fit in fits]) - 0.05) < 0.023


def test_promax_agrees_with_r():
    """R's promax(varimax(L, eps = 1e-15)$loadings): its default eps stops short of the maximum."""
    fit = mv.factor_analysis(MARKS, 2, "promax")  # L from factanal(marks, 2, rotation = "none")
    first = [-0.0055601, 0.1148089, 0.6927363, 0.7897435, 0.7515411]
    second = [0.7346770, 0.6779172, 0.2691004, 0.0218917, 0.0039699]
    np.testing.assert_allclose(fit.loadings.T, [first, second], atol=1e-6)
    assert fit.factor_correlations.loc[1, 2] == pytest.approx(0.6950388, abs=1e-6)
    unrotated = mv.factor_analysis(MARKS, 2, None)
    np.testing.assert_allclose(mv.promax(unrotated.loadings), fit.loadings)
    L, Phi = fit.loadings.to_numpy(), fit.factor_correlations.to_numpy()
    np.testing.assert_allclose(L @ Phi @ L.T, unrotated.loadings @ unrotated.loadings.T)
    by_definition = mv.standardize(MARKS) @ np.linalg.solve(MARKS.corr(), L @ Phi)  # Z R⁻¹ L Φ
    np.testing.assert_allclose(fit.scores(), by_definition, atol=1e-5)


@pytest.mark.filterwarnings("ignore:Heywood")
def test_the_level_holds_where_heywood_cases_are_the_rule():
    rng, L = np.random.default_rng(0), 4 * np.repeat(np.eye(2), [3, 2], axis=0)
    samples = rng.normal(size=(200, 10, 2)) @ L.T + rng.normal(size=(200, 10, 5))
    tests = [mv.factor_analysis(X, 2, None, starts=2).test for X in samples]
    assert np.mean([test.pivot > 3.841 for test in tests]) > 0.1  # χ²(1), as in R
    assert np.mean([test.pvalue < 0.05 for test in tests]) < 0.08
