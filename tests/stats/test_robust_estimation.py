import numpy as np
import pytest
from scipy import stats

import mvcourse as mv

CORK = mv.datasets.load("cork")
X = np.random.default_rng(0).normal(size=(40, 3))
UNITS = np.array([1e-8, 1, 1e8])


def test_trimmed_mean_matches_scipy():
    assert np.allclose(mv.trimmed_mean(CORK), stats.trim_mean(CORK, 0.1))
    assert list(mv.trimmed_mean(CORK).index) == list(CORK)


def test_large_normal_samples_give_sigma():
    sigma = np.array([[4, 1.2], [1.2, 1]])
    sample = mv.MultivariateNormal([0, 0], sigma).sample(50_000, rng=0)
    assert np.allclose(mv.gk_covariance(sample), sigma, rtol=0.04)
    assert np.allclose(mv.multivariate_trimming(sample).cov, sigma, rtol=0.04)


def test_gk_diagonal_is_the_squared_mad():
    assert np.allclose(
        np.diag(mv.gk_covariance(X)), stats.median_abs_deviation(X, scale="normal") ** 2
    )


def test_trimming_stops_at_a_fixed_point():
    fit = mv.multivariate_trimming(X)
    assert fit.support.sum() == 36
    assert fit.distances_sq[fit.support].max() < fit.distances_sq[~fit.support].min()
    assert np.allclose(mv.multivariate_trimming(CORK, 0).cov, CORK.cov())


def test_eid_drops_the_row_that_shrinks_the_determinant_most():
    left = [np.linalg.det(np.cov(np.delete(X, i, axis=0).T)) for i in range(40)]
    assert np.flatnonzero(~mv.eid_subset(X, 39)) == [np.argmin(left)]
    assert mv.eid_subset(X).sum() == 22


@pytest.mark.parametrize("p", [1, 3])
def test_invariances(p):
    A, units = X[:, :p], UNITS[:p]
    moved = (A[::-1] + 1e9) * units
    assert np.allclose(
        mv.gk_covariance(moved) / np.outer(units, units), mv.gk_covariance(A), atol=1e-5
    )
    assert (mv.eid_subset(moved)[::-1] == mv.eid_subset(A)).all()
    before, after = mv.multivariate_trimming(A), mv.multivariate_trimming(moved)
    assert np.allclose(after.distances_sq[::-1], before.distances_sq, atol=1e-4)


@pytest.mark.parametrize("method", [mv.gk_covariance, mv.multivariate_trimming, mv.eid_subset])
def test_constant_column(method):
    with pytest.raises(ValueError, match="'E'"):
        method(CORK.assign(E=1))


def test_bad_arguments():
    with pytest.raises(ValueError, match="fraction"):
        mv.trimmed_mean(X, 10)
    with pytest.raises(ValueError, match="h must"):
        mv.eid_subset(X, 2)
