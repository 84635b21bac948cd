import numpy as np
import pytest
from reference import r_cases

import mvcourse as mv


@r_cases("pcr")
def test_agrees_with_r(case):
    X, y, scale = case.X, case.frame[case.arguments["response"]], case.arguments["scale"]
    fits = [mv.pcr(X, y, k + 1, scale=scale) for k in range(X.shape[1])]
    case.check(
        intercept=[fit.intercept for fit in fits],
        coefficients=[fit.coefficients for fit in fits],
        rss=[((y - fit.predict(X)) ** 2).sum() for fit in fits],
        loo_press=len(X) * mv.pcr_errors(X, y, len(X), scale)[1:],
    )
    case.check(rss=(1 - fits[0].explained.cumsum()) * y.var(ddof=0) * len(y))


@pytest.mark.parametrize("p, outlier", [(3, 1), (3, 1e9), (20, 1)])
def test_cross_validation_equals_refitting(p, outlier):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(12, p)), rng.normal(size=12)
    X[0, 0] *= outlier
    errors = mv.pcr_errors(X, y, folds=12)
    assert len(errors) == min(p, 10) + 1
    for k, error in enumerate(errors):
        fits = [mv.pcr(np.delete(X, i, 0), np.delete(y, i), k) for i in range(12)]
        misses = [y[i] - fit.predict(X[i])[0] for i, fit in enumerate(fits)]
        assert error == pytest.approx(np.mean(np.square(misses)))


def test_chosen_components_add_up():
    X, y = np.hsplit(mv.datasets.load("cement").to_numpy(), [4])
    parts = mv.pcr(X, y, [0, 2]).coefficients + mv.pcr(X, y, [3, 1]).coefficients
    np.testing.assert_allclose(parts, mv.regression(X, y).coefficients[1:, 0])
    with pytest.raises(ValueError, match="rank 4"):
        mv.pcr(np.c_[X, X[:, 0] + X[:, 1]], y, 5)


def test_more_variables_than_memory_holds_are_refused():
    with pytest.raises(ValueError, match="GB of memory"):
        mv.pcr(np.random.default_rng(0).normal(size=(3, 500_000)), [1, 2, 4], 1)
