"""Expected values are R's: lavaan with missing = "ml", and mice::pool.scalar."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import mvcourse as mv

AIR = mv.datasets.load("airquality").iloc[:, :4]


def test_the_estimates_are_lavaans():
    fit = mv.normal_with_gaps(AIR)
    assert_allclose(fit.mean, [41.871173, 184.84680626, 9.95751634, 77.88235294], 1e-6)
    ozone = [1044.01864276, 942.52983822, -64.63592781, 209.56350255]
    assert_allclose(fit.cov["ozone"] * 152 / 153, ozone, 1e-6)
    assert fit.n is None


def test_complete_rows_give_their_summary_and_an_empty_row_changes_nothing():
    rows = AIR.dropna()
    fit = mv.normal_with_gaps(rows.reindex([*rows.index, -1]))
    assert fit.n == len(rows)
    assert_allclose(fit.cov, rows.cov(), 1e-7)


def test_variables_that_are_never_seen_together_are_refused():
    X = AIR.assign(wind=AIR.wind.where(AIR.ozone.isna()))
    with pytest.raises(ValueError, match="0 rows.*'ozone' and 'wind'"):
        mv.normal_with_gaps(X)


def test_a_likelihood_with_no_maximum_is_refused():
    countries = mv.datasets.load("un98").query("region == 'Africa'").drop(columns="region")
    with pytest.raises(ValueError, match="complete rows.*education|singular"):
        mv.normal_with_gaps(countries)


def test_imputations_keep_the_data_and_recover_a_mean_that_deletion_misses():
    full = mv.MultivariateNormal([0, 0], [[1, 0.8], [0.8, 1]]).sample(2000, rng=0)
    X = np.where((full[:, :1] > 0.3) & [False, True], np.nan, full)
    copies = np.array(mv.impute(X, 10))
    assert (copies == X)[:, ~np.isnan(X)].all()
    assert np.nanmean(X[:, 1]) < -0.4
    assert_allclose(np.cov(np.vstack(copies).T), np.cov(full.T), atol=0.08)
    assert_allclose(copies.mean(axis=(0, 1)), full.mean(axis=0), atol=0.06)


def test_rubins_rules():
    row = mv.rubin([9, 10.5, 12, 10], [4, 3, 5, 4.4], df=28).iloc[0]
    assert_allclose([row.estimate, row.se**2, row.df], [10.375, 6.053125, 10.98081109])


def test_rubin_matches_names_and_allows_equal_estimates():
    estimates, variances = [pd.Series({"a": 1, "b": 2})] * 3, [pd.Series({"b": 9, "a": 4})] * 3
    assert_allclose(mv.rubin(estimates, variances).loc[["a", "b"], "high"], [4.92, 7.88], 1e-4)
