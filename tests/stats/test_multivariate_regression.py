import numpy as np
import pandas as pd
import pytest
from reference import check_four_tests, r_cases
from scipy import stats

import mvcourse as mv

ROHWER = mv.datasets.load("rohwer")
X, Y = ROHWER.filter(like="pa_"), ROHWER[["sat", "ppvt", "raven"]]


@r_cases("multivariate_lm")
def test_agrees_with_r(case):
    fit = mv.regression(case.X, case.frame[case.arguments["responses"]])
    case.check(
        coefficients=fit.coefficients,
        standard_errors=fit.standard_errors,
        residual_sscp=fit.cov * fit.df,
        residual_df=fit.df,
        r_squared=fit.r_squared,
    )
    check_four_tests(fit.test(textbook=True), case.expected["all_slopes"], case.tolerance)
    for name, expected in case.expected["each_term"].items():
        check_four_tests(fit.test([name]), expected, case.tolerance)


def test_dropping_predictors_and_predicting():
    full, reduced = mv.regression(X, Y.iloc[::-1]), mv.regression(X.iloc[:, 2:], Y)
    H = reduced.cov * reduced.df - full.cov * full.df
    pd.testing.assert_frame_equal(full.test(["pa_n", "pa_s"]).between, H)
    np.testing.assert_allclose(full.predict(ROHWER) + full.residuals, Y)
    assert full.leverage(X).sum() == pytest.approx(6)


def test_one_response_gives_the_usual_interval():
    fit, Z = mv.regression(X, Y["sat"]), np.c_[np.ones(69), X]
    _, C, c = fit.region(X.iloc[0], 0.9)
    assert c == pytest.approx(stats.t(63).ppf(0.95))
    assert C.iloc[0, 0] == pytest.approx(fit.cov.iloc[0, 0] * (1 + Z[0] @ np.linalg.pinv(Z)[:, 0]))


def test_near_collinearity_keeps_its_digits():
    rng = np.random.default_rng(0)
    Z = rng.normal(size=(30, 2)) @ [[1, 1], [0, 1e-6]]
    np.testing.assert_allclose(mv.regression(Z, Z @ [2, 3] + 1).coefficients[:, 0], [1, 2, 3], 1e-7)


def test_a_perfect_fit_cannot_be_tested():
    with pytest.raises(ValueError, match="'copy' is constant in the residuals"):
        mv.regression(X, Y.assign(copy=X["pa_n"] / 3)).test()


@pytest.mark.parametrize("name", ["dose", r"$a^2$ & \beta @n <E> **<b>", "x\n```\n# y"])
def test_the_working_names_the_tested_predictors_as_text(name):
    rohwer = mv.datasets.load("rohwer").rename(columns={"pa_n": name})
    tests = mv.regression(rohwer[[name, "pa_s", "pa_ss"]], rohwer[["sat", "ppvt"]]).test([name, 2])
    for test in tests.wilks, tests.pillai, tests.hotelling_lawley, tests.roy:
        working = test.explain()
        assert f"Predictors tested. {name!r}, 'pa_ss'\n" in repr(working)
        assert f"\n```\n{name!r}, 'pa_ss'\n```\n" in working._repr_markdown_()


# The figures below are from R 4.2.2: m <- lm(Y ~ epoch + nasal_height, s), with car.
SKULLS = mv.datasets.load("skulls").drop([*range(7), 39, 40, 41, 99])
MIXED = mv.regression(SKULLS[["epoch", "nasal_height"]], SKULLS.iloc[:, 1:4])


def test_a_categorical_predictor_is_one_term():
    wilks = [MIXED.test(term).wilks.statistic for term in ("epoch", "nasal_height")]  # Anova(m)
    np.testing.assert_allclose(wilks, [0.66752335282, 0.9693500916])
    assert MIXED.coefficients.loc["epoch[c200BC]", "max_breadth"] == pytest.approx(0.77821168042)
    alone = mv.regression(list(SKULLS["epoch"]), SKULLS.iloc[:, 1:]).test().wilks
    assert alone.pvalue == pytest.approx(mv.manova(SKULLS.iloc[:, 1:], SKULLS.epoch).wilks.pvalue)


@pytest.mark.parametrize(
    "new",
    [
        {"nasal_height": 48, "epoch": "c200BC"},
        ["c200BC", 48],
        pd.Series({"nasal_height": 48, "epoch": "c200BC"}),
        pd.DataFrame({"other": [0], "nasal_height": [48], "epoch": pd.Categorical(["c200BC"])}),
    ],
)
def test_prediction_from_labels(new):
    expected = [134.93494683, 131.16194075, 93.906197618]
    np.testing.assert_allclose(MIXED.predict(new), [expected])
    np.testing.assert_allclose(MIXED.region(new)[0], expected)


def test_categories_set_the_baseline():
    dose = pd.Series(pd.Categorical([3, 3, 1, 1, 2, 2], [3, 9, 2, 1]), name="dose")
    fit = mv.regression(dose, [0, 2, 5, 7, 2, 4])
    expected = {"intercept": 1, "dose[2]": 2, "dose[1]": 5}
    assert fit.coefficients[0].to_dict() == pytest.approx(expected)
    np.testing.assert_allclose(fit.predict([1, 3]), [[6], [1]])


def test_the_table_of_coefficients():
    row = MIXED.table().loc["basibregmatic_height", "nasal_height"]  # summary(m), confint(m)
    expected = [0.2200323336, 0.1299801312, 1.692815136, 0.092831838, -0.03706333114, 0.4771279983]
    np.testing.assert_allclose(row, expected)


def test_a_general_linear_hypothesis():
    # linearHypothesis(m, C, rhs = value, P = M)
    C, M = [[1, 0, 0, 0, 0, 50], [0, 1, -1, 0, 0, 0]], [[1, 0], [-1, 1], [0, -1]]
    by_name = {"intercept": [1, 0], "nasal_height": [50, 0]}
    by_name |= {"epoch[c200BC]": [0, 1], "epoch[c3300BC]": [0, -1]}
    named_M = pd.DataFrame(M, SKULLS.columns[1:4])[::-1]
    for rows, columns in (C, M), (by_name, named_M):
        tests = MIXED.test(C=rows, M=columns, value=[[0, 35], [1, 0]])
        H, E = tests.between[np.triu_indices(2)], tests.within[np.triu_indices(2)]
        np.testing.assert_allclose(H, [121.41854885, 208.48262075, 431.14284647])
        np.testing.assert_allclose(E, [5962.1986377, -2301.2939532, 4633.6825779])


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: MIXED.predict({"epoch": "today", "nasal_height": 1}), "'today'.*'c200BC'"),
        (lambda: MIXED.test(C=[0, 1]), "each of the 6 coefficients"),
        (lambda: MIXED.test(C={"epoch": 1}), r"names 'epoch'.*epoch\[c200BC\]"),
        (lambda: MIXED.test(M=[[1, 2], [1, 2], [0, 0]]), "follows from the others"),
        (lambda: MIXED.test("epoch", C=np.eye(6)), "not both"),
        (lambda: MIXED.test("epoch", value=[1, 2]), "4 × 3"),
        (lambda: mv.regression(["1,5", "2,5", "1,5", "n/a"], [1, 2, 3, 5]), "stored as text"),
        (lambda: mv.regression(["low", "Low ", "high", "high"], [1, 2, 3, 5]), "look alike"),
        (lambda: mv.regression(["a", None, "b", "b"], [1, 2, 3, 5]), "missing"),
        (lambda: mv.regression(list("abcd"), [1, 2, 3, 5]), "every row"),
    ],
)
def test_bad_predictors_and_hypotheses(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_hypothesised_value_is_matched_by_name():
    children = mv.datasets.load("rohwer")
    fit = mv.regression(children[["pa_n", "pa_s"]], children[["sat", "ppvt"]])
    turned = fit.coefficients.iloc[1:, ::-1]  # at the estimate itself, H = 0
    for value in turned.loc["pa_n"], turned.loc["pa_n"].to_dict(), turned.loc[["pa_n"]]:
        assert fit.test("pa_n", value=value).wilks.statistic == pytest.approx(1)
    assert fit.test(value=turned).wilks.statistic == pytest.approx(1)
    assert fit.test(value=turned.iloc[::-1]).wilks.statistic == pytest.approx(1)


def test_polars_categories_are_categories():
    pl = pytest.importorskip("polars")
    y, labels = [1.0, 5, 9, 3, 7, 11], ["1", "2", "3"] * 2
    for dtype, expected in (pl.Categorical, [2, 4, 8]), (pl.Enum(["3", "2", "1"]), [10, -4, -8]):
        fit = mv.regression(pl.DataFrame({"g": pl.Series(labels, dtype=dtype)}), y)
        assert np.ravel(fit.coefficients) == pytest.approx(expected)


@pytest.mark.parametrize(
    "holder",
    [pd.Categorical, pd.CategoricalIndex, lambda x: pd.Series(x).map("d{}".format).values],
)
def test_labels_outside_a_frame_are_still_labels(holder):
    doses = np.arange(len(Y)) % 3
    responses = Y.iloc[::-1]  # its row labels are not the predictor's
    wilks = mv.regression(holder(doses), responses).test().wilks
    assert wilks.statistic == pytest.approx(mv.manova(responses, doses).wilks.statistic)


def test_the_baseline_is_first_in_the_alphabet_whatever_its_case():
    fit = mv.regression(pd.Series(["Treated", "control", "Évora"] * 23, name="g"), Y)
    assert list(fit.coefficients.index) == ["intercept", "g[Évora]", "g[Treated]"]
