import numpy as np
import pytest
from reference import check_four_tests, hard_case, r_cases
from scipy import stats

import mvcourse as mv

SKULLS = mv.datasets.load("skulls")
X, EPOCH = SKULLS.drop(columns="epoch"), SKULLS["epoch"]


@r_cases("manova")
def test_manova_agrees_with_r(case):
    groups = case.frame[case.arguments["group"]]
    fit = mv.manova(case.X, groups, textbook=True)
    case.check(H=fit.between, E=fit.within)
    check_four_tests(fit, case.expected, case.tolerance)
    assert mv.wilks_statistic(case.X, groups) == pytest.approx(case.expected["Wilks"]["statistic"])


@r_cases("box_m")
def test_box_m_agrees_with_r(case):
    test = mv.box_m(case.X, case.frame[case.arguments["group"]])
    case.check(M=test.statistic, chi2=test.pivot, df=test.df, p=test.pvalue)
    assert f"{test.pivot:.5g}" in str(test.explain())


@pytest.mark.parametrize("name", ["MANOVA-offset", "MANOVA-unused-level"])
@pytest.mark.parametrize("method", ["rao", "exact"])  # with three groups, Rao's F is exact
def test_hard_values(name, method):
    case = hard_case(name)
    wilks = mv.manova(case.X, case.g, method=method).wilks
    case.check(wilks=wilks.statistic, p=wilks.pvalue)


@pytest.mark.parametrize(
    "name, method, message",
    [
        ("MANOVA-total-column", mv.manova, "columns 0, 1 and 3 are linearly dependent"),
        ("BoxM-small-group", mv.box_m, "Group 'c' has size 1"),
        ("BoxM-nan", mv.box_m, "missing.*columns 1 and 2"),
    ],
)
def test_hard_errors(name, method, message):
    with pytest.raises(ValueError, match=message):
        method(hard_case(name).X, hard_case(name).g)


def test_one_variable_gives_anova_and_bartlett():
    parts = [part.astype(float) for _, part in X["max_breadth"].groupby(EPOCH)]
    fit = mv.manova(X["max_breadth"], EPOCH)
    for test in fit.wilks, fit.pillai, fit.hotelling_lawley, fit.roy:
        assert test.pvalue == pytest.approx(stats.f_oneway(*parts).pvalue)
    c = (5 / 29 - 1 / 145) / 12
    M = mv.box_m(X["max_breadth"], EPOCH, correct=False).pivot
    assert M / (1 + c) == pytest.approx(stats.bartlett(*parts).statistic)


def test_two_groups_give_hotelling():
    ours, theirs = mv.manova(X[:60], EPOCH[:60]), mv.hotelling_two_sample(X[:30], X[30:60])
    assert ours.wilks.pvalue == pytest.approx(theirs.pvalue)
    np.testing.assert_allclose(ours.intervals(0.9), theirs.intervals(0.9, "bonferroni"))
    assert ours.intervals().index[1] == ("c4000BC", "c3300BC", X.columns[1])


def test_levels_at_n_20():
    groups = np.repeat([0, 1, 2, 3], 20)
    samples = np.random.default_rng(0).normal(size=(2000, 80, 3))
    pvalues = [(mv.manova(X, groups).wilks.pvalue, mv.box_m(X, groups).pvalue) for X in samples]
    np.testing.assert_allclose(np.mean(np.less(pvalues, 0.05), axis=0), 0.05, atol=0.015)
    one_by_one = [mv.box_m(X, groups).statistic for X in samples[:5]]
    np.testing.assert_allclose(mv.box_statistic(samples[:5], groups), one_by_one)
    assert (
        stats.kstest(mv.wilks_statistic(samples[:200], groups), mv.WilksLambda(3, 76, 3).cdf)[1]
        > 0.01
    )


def test_roys_intervals_touch_zero_where_the_test_just_rejects():
    fit = mv.manova(X[:90], EPOCH[:90])
    values, vectors = np.linalg.eig(np.linalg.solve(fit.within, fit.between))
    a = vectors[:, values.argmax()].real
    scores = fit.means @ a
    best = fit.intervals(1 - fit.roy.pvalue, "roy", C=(scores - scores.mean())[::-1], A=a)
    assert best["lower"].item() / best["estimate"].item() == pytest.approx(0, abs=1e-6)


def test_roys_intervals_are_those_of_scheffe_and_of_hotelling():
    one = mv.manova(X["max_breadth"], EPOCH)
    trend = one.intervals(0.9, "roy", C=[-2, -1, 0, 1, 2]).iloc[0]
    variance = X["max_breadth"].groupby(EPOCH).var().mean() * 10 / 30
    half = np.sqrt(4 * stats.f(4, 145).ppf(0.9) * variance)
    assert trend["upper"] - trend["estimate"] == pytest.approx(half)
    ours, theirs = mv.manova(X[:60], EPOCH[:60]), mv.hotelling_two_sample(X[:30], X[30:60])
    np.testing.assert_allclose(ours.intervals(0.9, "roy"), theirs.intervals(0.9))
    with pytest.raises(ValueError, match="add to 0"):
        ours.intervals(C=[1, 1])


def test_a_named_contrast_may_leave_groups_and_variables_out():
    fit = mv.manova(X, EPOCH)
    one = fit.intervals(0.9, "roy", C={"cAD150": -1, "c4000BC": 1}, A={"nasal_height": 1})
    every = fit.intervals(0.9, "roy")
    np.testing.assert_allclose(one.iloc[0], every.loc["c4000BC", "cAD150", "nasal_height"])
