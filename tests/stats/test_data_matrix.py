import numpy as np
import pytest
from reference import hard_case, r_cases

import mvcourse as mv


@r_cases("summary")
def test_agrees_with_r(case):
    X = case.X
    case.check(
        mean=mv.mean(X),
        cov_unbiased=mv.covariance(X),
        cov_ml=mv.covariance(X, ddof=0),
        cor=mv.correlation(X),
    )


def test_labels_come_back():
    cork = mv.datasets.load("cork")
    assert mv.mean(cork)["N"] == pytest.approx(1415 / 28)
    assert list(mv.correlation(cork).index) == list(mv.covariance(cork).columns) == list("NESW")
    assert isinstance(mv.mean(cork.to_numpy()), np.ndarray)


def test_gaps_are_never_handled_pair_by_pair():
    with pytest.raises(ValueError, match="missing values.*columns 0, 1 and 2"):
        mv.covariance(hard_case("Cov-nan-pairwise").X)


def test_a_constant_column_has_a_covariance_but_no_correlation():
    X = hard_case("PCA-constant-column").X
    assert not mv.covariance(X)[2].any()
    with pytest.raises(ValueError, match="column 2 is constant"):
        mv.correlation(X)


def test_small_integers_do_not_overflow():
    X = np.array([[200, 10], [10, 250], [120, 130]], dtype=np.uint8)
    np.testing.assert_allclose(mv.covariance(X), np.cov(X.T.astype(float)))
