"""Profiles, repeated measures and two-way MANOVA. The pasted figures are from R 4.2.2."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from reference import hard_case, r_cases

import mvcourse as mv

ROHWER = mv.datasets.load("rohwer")
TASKS, SES = ROHWER.iloc[:, 4:], ROHWER["ses"]
PARITY = np.arange(69) % 3


def all_tests(X, groups, second):
    profiles, repeated = mv.profile_analysis(X, groups), mv.repeated_measures(X, groups)
    return [
        *(profiles.parallel, profiles.coincident, profiles.flat),
        *(repeated.flat, repeated.parallel, repeated.sphericity),
        *(tests.wilks for tests in vars(mv.two_way_manova(X, groups, second)).values()),
    ]


def pivots(*args):
    return [test.pivot for test in all_tests(*args)]


def test_profiles_agree_with_r():
    # anova(lm(Y ~ ses), X = ~1, test = "Wilks"); anova(lm(rowMeans(Y) ~ ses))
    result = mv.profile_analysis(TASKS, SES)
    tests = [result.parallel, result.coincident, result.flat]
    assert_allclose([t.pivot for t in tests], [1.6343418, 2.9437989483, 257.6658469], rtol=1e-7)
    assert [t.df for t in tests] == [(4, 64), (1, 67), (4, 64)]
    assert_allclose(result.means.loc["Hi"], TASKS[SES == "Hi"].mean())


def test_univariate_tests_agree_with_r():
    # anova(lm(Y ~ ses), X = ~1, test = "Spherical"); mauchly.test(lm(Y ~ ses), X = ~1)
    repaired, plain = (
        mv.repeated_measures(TASKS, SES, correct=correct) for correct in (True, False)
    )
    assert_allclose([plain.flat.pivot, plain.parallel.pivot], [359.7348575922, 1.4390579926])
    assert_allclose([plain.flat.pvalue, plain.parallel.pvalue], [2.0398229799e-106, 0.22134752853])
    assert_allclose(repaired.flat.pvalue, 6.2099176260e-97)
    assert_allclose(repaired.parallel.pvalue, 0.22558498223)
    assert_allclose(repaired.sphericity.statistic, 0.81349243788)
    assert_allclose(repaired.sphericity.pivot, -(67 - 38 / 24) * np.log(0.81349243788))


@r_cases("mauchly", lambda case_id: case_id.endswith("contrasts"))
def test_mauchly_agrees_with_r(case):
    test = mv.repeated_measures(case.X).sphericity
    case.check(W=test.statistic, chi2=test.pivot, df=test.df, p_first_order=test.pvalue)


def test_mauchly_in_small_units():
    case = hard_case("Mauchly-small-units")
    case.check(W=mv.repeated_measures(case.X).sphericity.statistic)


def test_unbalanced_two_way_agrees_with_r():
    # car::Anova(lm(as.matrix(s[, 2:4]) ~ epoch * half, s)), s = skulls[-c(1:7, 40:42, 100), ]
    skulls = mv.datasets.load("skulls").drop([*range(7), 39, 40, 41, 99])
    result = mv.two_way_manova(skulls.iloc[:, 1:4], skulls["epoch"], skulls["nasal_height"] > 50)
    wilks = [tests.wilks.statistic for tests in vars(result).values()]
    assert_allclose(wilks, [0.65172422525, 0.97743447291, 0.91269273506])


def test_invariances():
    expected, X, groups = pivots(TASKS, SES, PARITY), TASKS.to_numpy(), SES.to_numpy()
    for moved in (X, X * 1e-8, X * 1e8, X + 1e9, X[:, [2, 0, 4, 1, 3]]):
        assert_allclose(pivots(moved, groups, PARITY), expected, rtol=1e-6)
    assert_allclose(pivots(X[::-1], groups[::-1], PARITY[::-1]), expected)
    assert_allclose(pivots(TASKS, SES[::-1], PARITY), expected)  # matched by row label
    units = mv.two_way_manova(X * np.logspace(-8, 8, 5), groups, PARITY)
    assert_allclose(units.interaction.wilks.pivot, expected[-1])


def test_every_test_explains_itself():
    for test in all_tests(TASKS, SES, PARITY):
        working = str(test.explain())
        assert f"{test.pivot:.5g}" in working and "@" not in working


def test_univariate_test_allows_more_occasions_than_subjects():
    X = np.random.default_rng(0).normal(size=(4, 9))
    residuals = X - X.mean(axis=0) - X.mean(axis=1, keepdims=True) + X.mean()
    result = mv.repeated_measures(X)
    assert_allclose(
        result.flat.statistic, 4 * X.mean(axis=0).var(ddof=1) * 24 / (residuals**2).sum()
    )
    assert result.sphericity is None and result.parallel is None


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mv.profile_analysis(TASKS["pa_n"], SES), "at least 2 columns"),
        (lambda: mv.profile_analysis(TASKS, ["a"] * 69), "At least 2 groups"),
        (lambda: mv.profile_analysis(TASKS[:4], list("aabb")), "more rows"),
        (lambda: mv.profile_analysis(TASKS.assign(x=TASKS["pa_ss"] + 1), SES), "x − pa_ss"),
        (lambda: mv.repeated_measures(TASKS.where(TASKS > 0)), "missing"),
        (lambda: mv.repeated_measures([[1, 2, 4], [3, 4, 6]]), "constant"),
        (lambda: mv.repeated_measures([[1, 2, 4]]), "several subjects"),
        (lambda: mv.two_way_manova(TASKS, SES, SES), "No row has both 'Lo' and 'Hi'"),
        (lambda: mv.two_way_manova(TASKS[:4], list("aabb"), list("xyxy")), "4 cells"),
    ],
)
def test_undefined_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_levels_at_twenty_rows():
    samples = np.random.default_rng(27).normal(size=(800, 20, 4))
    samples += np.random.default_rng(28).normal(size=(800, 20, 1))  # each subject's own level
    groups, second = np.repeat([0, 1], [8, 12]), np.arange(20) % 2
    rejected = [[test.pvalue < 0.05 for test in all_tests(X, groups, second)] for X in samples]
    assert_allclose(np.mean(rejected, axis=0), 0.05, atol=0.025)


def test_shares_have_no_level_to_test():
    X = np.random.default_rng(0).uniform(size=(20, 4))
    shares, groups = 100 * X / X.sum(axis=1, keepdims=True), np.arange(20) % 2
    result = mv.profile_analysis(shares, groups)
    assert result.coincident is None
    assert "parallel" in str(result)
    # With a fixed total, any three shares carry the same information as the three differences.
    assert result.parallel.pvalue == pytest.approx(mv.manova(shares[:, :3], groups).wilks.pvalue)


def test_only_sphericity_is_lost_when_one_difference_is_constant():
    X = np.random.default_rng(0).normal(size=(30, 4)) + 5
    X[:, 3] = X[:, 0] + 1
    found = mv.repeated_measures(X)
    assert found.sphericity is None
    # R: anova(lm(X ~ 1), X = ~1, test = "Spherical")
    in_r = pytest.approx([7.8173, 0.6456, 0.0011332], rel=1e-4)
    assert [found.flat.statistic, found.epsilon, found.flat.pvalue] == in_r


def test_type_iii_and_huynh_feldt_agree_with_car():
    # Anova(lm(Y ~ ses), idesign = ~occasion, type = 3), with contr.sum
    found = mv.repeated_measures(TASKS, SES, correct="huynh-feldt", ss_type=3)
    assert_allclose([found.flat.statistic, found.huynh_feldt], [359.3524884572, 0.96697967626])
    assert_allclose([found.flat.pvalue, found.parallel.pvalue], [6.0241236649e-103, 0.22288438095])
    assert_allclose(mv.profile_analysis(TASKS, SES, ss_type=3).flat.statistic, 1077.5699843)
    skulls = mv.datasets.load("skulls").drop([*range(7), 39, 40, 41, 99])
    result = mv.two_way_manova(
        skulls.iloc[:, 1:4], skulls.epoch, skulls.nasal_height > 50, ss_type=3
    )
    wilks = [tests.wilks.statistic for tests in vars(result).values()]
    assert_allclose(wilks, [0.63304424501, 0.97631577453, 0.91269273506])
