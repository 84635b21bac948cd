import numpy as np
import pytest
from reference import hard_case, r_cases
from scipy import stats

import mvcourse as mv

CORK = mv.datasets.load("cork")
METHODS = ["joint", "columnwise", "robust"]


@r_cases("boxcox")
def test_agrees_with_r(case):
    fit = mv.box_cox(case.X)
    case.check(**{"lambda": fit.lambdas}, marginal_lambda=mv.box_cox(case.X, "columnwise").lambdas)
    for power in (0, 1):
        test, expected = fit.test(power, "asymptotic"), case.expected[f"test_all_{power}"]
        assert test.statistic == pytest.approx(expected["lr"], rel=1e-4)
        assert test.pvalue == pytest.approx(expected["p"], rel=1e-3)
        assert test.df == expected["df"]


def test_large_values_stay_distinct():
    case = hard_case("BoxCox-collapse")
    fit = mv.box_cox(case.x)
    case.check(lam=fit.lambdas[0])
    assert (np.diff(fit.transformed[:, 0]) > 1e-3).all()
    assert fit.scale[0] == pytest.approx(stats.gmean(case.x))


def test_tiny_spread_far_from_the_origin():
    # (1 + u/c)^λ tends to exp(λu/c), so λ/c settles as the origin c recedes.
    u = np.random.default_rng(0).gamma(3, size=40)
    near, far = (mv.box_cox(c + u).lambdas[0] / c for c in (1e5, 1e9))
    assert far == pytest.approx(near, rel=1e-3)


def test_formulas_match_scipy():
    fit = mv.box_cox(CORK)
    assert np.allclose(fit.transformed, (CORK**fit.lambdas - 1) / fit.lambdas)
    expected = [stats.boxcox_llf(power, CORK["N"].to_numpy(float)) for power in (-1, 0, 2)]
    assert np.allclose(mv.box_cox_loglik(CORK["N"], [-1, 0, 2]), expected)


@pytest.mark.parametrize("method", METHODS)
def test_invariances(method):
    X = CORK.to_numpy(float)
    expected = mv.box_cox(CORK, method).lambdas
    assert list(expected.index) == list(CORK)
    assert np.allclose(mv.box_cox(X[::-1] * [1e-8, 1, 1e8, 3], method).lambdas, expected, atol=1e-6)


def test_powers_of_the_data_divide_lambda():
    assert np.allclose(mv.box_cox(CORK**-2.0).lambdas, mv.box_cox(CORK).lambdas / -2, atol=1e-6)


def test_robust_fit_ignores_slipped_decimal_points():
    X = np.random.default_rng(0).normal(10, 2, size=(200, 2))
    X[:5, 0] *= 10
    fit = mv.box_cox(X, "robust")
    assert mv.box_cox(X).lambdas[0] < 0
    assert not fit.kept[:5].any()
    assert fit.lambdas[0] == pytest.approx(mv.box_cox(X[5:]).lambdas[0], abs=0.1)
    assert np.allclose(fit.lambdas, mv.box_cox(X[fit.kept]).lambdas)


def test_components_are_shifted_scores():
    scores = (CORK - CORK.mean()).to_numpy() @ np.asarray(mv.spectral(CORK.cov())[1])
    shifted = scores - scores.min(axis=0) + scores.std(axis=0, ddof=1)
    expected = [stats.boxcox(column)[1] for column in shifted.T]
    assert np.allclose(mv.box_cox(CORK, "components").lambdas, expected, atol=1e-4)


def lognormal(samples, n, p):
    rng = np.random.default_rng(0)
    return np.exp(rng.normal(size=(samples, n, p)) + 2 * rng.normal(size=(samples, n, 1)))


@pytest.mark.parametrize(("n", "p"), [(20, 2), (32, 4)])
def test_level_where_the_default_is_chi_squared(n, p):
    tests = [mv.box_cox(X).test(0) for X in lognormal(500, n, p)]
    assert tests[0].df == p
    assert 0.025 < np.mean([test.pvalue <= 0.05 for test in tests]) < 0.085


def test_default_holds_its_level_where_chi_squared_does_not():
    fits = [mv.box_cox(X) for X in lognormal(400, 20, 8)]
    assert np.mean([fit.test(0, "asymptotic").pvalue <= 0.05 for fit in fits]) > 0.13
    pvalues = np.array([fit.test(0, reps=19, rng=i).pvalue for i, fit in enumerate(fits[:100])])
    assert np.mean(pvalues <= 0.05) < 0.09
    assert 0.45 < pvalues.mean() < 0.65  # 0.525 for a uniform rank


def test_simulated_pvalue_repeats_and_has_a_floor():
    fit = mv.box_cox(CORK)
    assert fit.test(0, reps=49).pvalue == fit.test(0, reps=49).pvalue
    assert fit.test(5, reps=49).summary.endswith("≤ 0.02")
    with pytest.raises(ValueError, match="p=41"):
        mv.box_cox(lognormal(1, 200, 41)[0]).test(0)


def test_named_powers_and_working():
    fit = mv.box_cox(CORK)
    named = fit.test(dict(W=1, S=0, E=-1, N=0), "asymptotic")
    assert named.statistic == fit.test([0, -1, 0, 1], "asymptotic").statistic
    assert "18.42" in fit.test(1, reps=19).explain().markdown
    with pytest.raises(ValueError, match="joint"):
        mv.box_cox(CORK, "columnwise").test(1)


@pytest.mark.parametrize(
    ("X", "message"),
    [
        (CORK.assign(E=CORK.E - CORK.E.min()), "positive.*column 'E'"),
        (CORK.assign(E=7), "'E' is constant"),
        (CORK.assign(E=CORK.N + CORK.S), "dependent"),
        (CORK.assign(E=CORK.N * CORK.S), "dependent after transformation"),
        (CORK.assign(E=np.nan), "missing"),
        (CORK[:4], "n=4"),
        (CORK[:8], "at least 9 rows"),
    ],
)
def test_undefined_input(X, message):
    with pytest.raises(ValueError, match=message):
        mv.box_cox(X)


def test_repeating_every_row_changes_nothing():
    many = np.tile(CORK.to_numpy(), (400, 1))  # more than one block of rows
    assert np.allclose(mv.box_cox(many).lambdas, mv.box_cox(CORK).lambdas, atol=1e-6)
