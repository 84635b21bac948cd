import numpy as np
import pytest
from reference import hard_case, r_cases
from scipy import stats

import mvcourse as mv

CORK = mv.datasets.load("cork")


def check(case, test):
    case.check(T2=test.statistic, F=test.pivot, df1=test.df[0], df2=test.df[1], p=test.pvalue)
    assert f"{test.pivot:.5g}" in str(test.explain())


@r_cases("hotelling_one_sample")
def test_one_sample_agrees_with_r(case):
    check(case, mv.hotelling_one_sample(case.X, case.arguments["mu0"]))


@r_cases("hotelling_paired")
def test_paired_agrees_with_r(case):
    check(case, mv.hotelling_paired(case.X, case.frame[case.arguments["columns2"]]))


@r_cases("hotelling_two_sample")
def test_two_sample_agrees_with_r(case):
    X, Y = (part for _, part in case.X.groupby(case.frame[case.arguments["group"]], sort=False))
    check(case, mv.hotelling_two_sample(X, Y))


@pytest.mark.parametrize("name", ["T2-scales", "T2-mu0-order", "T2-1d", "T2-tiny-p"])
def test_hard_values(name):
    case = hard_case(name)
    if hasattr(case, "Y"):
        test = mv.hotelling_two_sample(case.X, case.Y)
    else:
        test = mv.hotelling_one_sample(case.X, case.mu0)
    case.check(T2=test.statistic, p=test.pvalue)


@pytest.mark.parametrize(
    "name, message",
    [("T2-transposed", "n=6 rows and p=12.*transpose"), ("T2-constant-column", "2 is constant")],
)
def test_hard_errors(name, message):
    with pytest.raises(ValueError, match=message):
        mv.hotelling_one_sample(hard_case(name).X, hard_case(name).mu0)


def test_pairs_are_matched_by_label_and_checked():
    X, Y = CORK[["N", "E"]], CORK[["S", "W"]].set_axis(["N", "E"], axis=1)
    expected = mv.t_squared(X - Y, [0, 0])
    assert mv.hotelling_paired(X, Y.iloc[::-1, ::-1]).statistic == pytest.approx(expected)
    with pytest.raises(ValueError, match="constant in the differences"):
        mv.hotelling_paired(X, X + 0.1)
    with pytest.raises(ValueError, match="one shape"):
        mv.hotelling_paired(X, Y[:5])


def test_one_variable_gives_student_and_welch():
    x, y = CORK["N"].to_numpy(), CORK["W"].to_numpy()[:11]
    for equal in True, False:
        ours = mv.hotelling_two_sample(x, y, equal_cov=equal)
        theirs = stats.ttest_ind(x, y, equal_var=equal)
        assert ours.pvalue == pytest.approx(theirs.pvalue)
        for method in "simultaneous", "bonferroni", "separate":
            interval = ours.intervals(0.9, method).iloc[0, 1:]
            np.testing.assert_allclose(interval, theirs.confidence_interval(0.9))
    assert mv.mean_test(x, 48, 300).pvalue == pytest.approx(
        2 * stats.norm.sf((x.mean() - 48) / np.sqrt(300 / 28))
    )


def test_region_and_intervals_agree_with_the_test():
    mu0 = np.full(4, 48)
    test = mv.hotelling_one_sample(CORK, mu0)
    level = 1 - test.pvalue
    assert test.contains(mu0, level + 1e-6) and not test.contains(mu0, level - 1e-6)
    assert test.intervals(level, A=test.direction).lower[0] == pytest.approx(test.direction @ mu0)
    np.testing.assert_allclose(test.intervals(0.96, "bonferroni"), test.intervals(0.99, "separate"))


def test_level_and_power_at_n_20():
    critical = stats.f(3, 17).isf(0.05) * 3 * 19 / 17
    for distance in 0, 0.7:
        values = mv.simulate(lambda X, d=distance: mv.t_squared(X, [d, 0, 0]), (20, 3))
        power = mv.hotelling_power(20, 3, distance)
        assert np.mean(values > critical) == pytest.approx(power, abs=3 * np.sqrt(power / 1e4))


def test_unequal_covariances_hold_the_level():
    rng = np.random.default_rng(0)
    pvalues = [
        mv.hotelling_two_sample(3 * X[:10], X[10:], equal_cov=False).pvalue
        for X in rng.normal(size=(3000, 40, 3))
    ]
    assert np.mean(np.less(pvalues, 0.05)) == pytest.approx(0.05, abs=0.013)


def test_the_smallest_group_holds_a_strict_level_when_it_is_far_more_spread_out():
    rng = np.random.default_rng(0)
    pvalues = [
        mv.hotelling_two_sample(1000 * X[:11], X[11:], equal_cov=False).pvalue
        for X in rng.normal(size=(1500, 31, 10))
    ]
    assert np.mean(np.less_equal(pvalues, 0.001)) < 0.003


def test_known_paired_and_pooled_tests_hold_the_level_at_n_20():
    pvalues = [
        (
            mv.mean_test(X, [0, 0, 0], np.eye(3)).pvalue,
            mv.hotelling_paired(X, X / 2 + Y).pvalue,
            mv.hotelling_two_sample(X, Y).pvalue,
        )
        for X, Y in np.random.default_rng(0).normal(size=(2000, 2, 20, 3))
    ]
    np.testing.assert_allclose(np.mean(np.less(pvalues, 0.05), axis=0), 0.05, atol=0.015)


def test_columns_that_only_partly_agree_are_refused():
    with pytest.raises(ValueError, match="nothing for column 'E'"):
        mv.hotelling_paired(CORK[["N", "E"]], CORK[["W", "N"]])
    with pytest.raises(ValueError, match="2 columns and Y has 4"):
        mv.hotelling_two_sample(CORK[["N", "E"]], CORK)


def test_the_second_sample_may_be_one_row():
    rest, last = CORK[:-1], CORK.iloc[-1]
    distance = np.ravel(mv.mahalanobis_sq(CORK[-1:], rest.mean(), rest.cov()))[0]
    assert mv.hotelling_two_sample(rest, last).statistic == pytest.approx(27 / 28 * distance)
