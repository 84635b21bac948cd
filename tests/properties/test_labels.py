"""Labels as students really have them are matched, or refused; they never pair the wrong values."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import mvcourse as mv

VALUES = np.random.default_rng(0).normal(size=(30, 4)) + 5
NAMED, NUMBERED = pd.DataFrame(VALUES, columns=list("abcd")), pd.DataFrame(VALUES)
GROUPS = np.repeat(list("xyz"), [8, 10, 12])


def test_a_model_of_one_variable_tells_a_row_from_a_column():
    fit = mv.regression(NAMED[["a"]], NAMED.d)
    line = np.polyval(np.polyfit(NAMED.a, NAMED.d, 1), NAMED.a)
    assert_allclose(fit.predict(NAMED.iloc[3]), [[line[3]]])
    assert_allclose(fit.predict(NAMED.a.iloc[[3]]), [[line[3]]])
    assert_allclose(fit.predict(NAMED.a), line[:, None])
    assert mv.hotelling_one_sample(NAMED[["a"]], NAMED.mean()).statistic == pytest.approx(0)


def test_a_column_stays_a_column_when_a_row_has_the_name_of_the_variable():
    t = pd.DataFrame({"a": [1, 2, 3, 4, 5], "b": [3, 5, 4, 8, 9]}, index=list("abcde"))
    expected = stats.ttest_ind(t.a[1:], t.b).pvalue
    assert mv.hotelling_two_sample(t.a[1:], t.b).pvalue == pytest.approx(expected)
    assert len(mv.kde(t.a).pdf(t.b)) == 5


def test_whole_numbers_that_are_names_are_not_positions():
    law = mv.MultivariateNormal(pd.Series([10, 20, 30], [1, 2, 3]), np.eye(3))
    assert law.marginal(1).mean.item() == 10
    X = NUMBERED[[1, 2, 3]]
    assert mv.hotelling_one_sample(X, NUMBERED.mean()).statistic == pytest.approx(0)
    assert mv.hotelling_one_sample(X[[1]], NUMBERED.mean()).statistic == pytest.approx(0)
    with pytest.raises(ValueError, match="nothing for column 3"):
        mv.hotelling_one_sample(X, NUMBERED[[0, 1, 2]].mean())
    with pytest.raises(ValueError, match="no variable 0"):
        mv.partial_correlation(X, given=0)


def test_a_centre_and_a_matrix_are_matched_to_each_other_when_the_data_have_no_names():
    mean, S = NAMED.mean(), NAMED.cov()
    assert_allclose(mv.mahalanobis_sq(VALUES, mean[::-1], S), mv.mahalanobis_sq(VALUES))
    assert mv.mean_test(VALUES, mean[::-1], S).statistic == pytest.approx(0)
    assert mv.mean_test(VALUES, mean, pd.DataFrame(S.to_numpy())).statistic == pytest.approx(0)
    rows_named = pd.DataFrame(S.to_numpy(), index=S.index)
    assert mv.mean_test(VALUES, mean[::-1], rows_named).statistic == pytest.approx(0)
    prior = mv.MultivariateNormal(mean[::-1], S)
    assert_allclose(mv.normal_posterior(VALUES, S, prior).cov, S / 31)


@pytest.mark.parametrize("axis", ["index", "columns"])
def test_one_named_axis_of_a_matrix_names_both(axis):
    turned = pd.DataFrame([[4, 1], [1, 2]], **{axis: ["b", "a"]})
    tests = [mv.covariance_test(NAMED[["a", "b"]], S) for S in (turned, [[2, 1], [1, 4]])]
    assert tests[0].statistic == pytest.approx(tests[1].statistic)


def test_row_labels_with_levels():
    index = pd.MultiIndex.from_product([range(15), ["u", "v"]], names=["id", "visit"])
    X, groups = NAMED.set_axis(index), pd.Series(GROUPS, index)
    expected = pytest.approx(mv.manova(VALUES, GROUPS).wilks.statistic)
    assert mv.manova(X, groups.swaplevel().sort_index()).wilks.statistic == expected
    assert mv.manova(X, groups.set_axis(index.to_flat_index())[::-1]).wilks.statistic == expected
    assert mv.manova(NAMED, groups).wilks.statistic == expected  # nothing shared, so by position


def test_messages_name_dates_and_a_column_of_identifiers():
    dates = np.array(["2020-01-01"] * 2 + ["2021-01-01"] * 28, dtype="datetime64[ns]")
    with pytest.raises(ValueError, match="Group '2020-01-01' has size 2"):
        mv.qda(VALUES, dates)
    with pytest.raises(ValueError, match="its own group"):
        mv.lda(VALUES, np.arange(30))


def test_renaming_one_result_does_not_rename_the_next():
    mv.pca(NAMED).scores.columns.name = "component"
    assert mv.pca(NAMED).scores.columns.name is None
