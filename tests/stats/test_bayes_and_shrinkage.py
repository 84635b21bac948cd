import numpy as np
import pytest
from scipy import stats

import mvcourse as mv

CORK = mv.datasets.load("cork")
X = CORK.to_numpy(dtype=float)[:8]
SIGMA, MU0, LAMBDA0 = (
    100 * np.eye(4) + 150,
    np.array([40.0, 42, 44, 46]),
    np.diag([9.0, 16, 25, 36]),
)
PRIOR = mv.MultivariateNormal(MU0, LAMBDA0)


def test_posterior_and_predictive_are_conditionals_of_the_joint_law():
    ones = np.ones((3, 3))  # the blocks are μ, a new row and x̄
    joint = np.kron(ones, LAMBDA0) + np.kron(np.diag([0, 1, 1 / len(X)]), SIGMA)
    gain = np.linalg.solve(joint[8:, 8:], joint[8:, :8]).T
    mean = np.tile(MU0, 2) + gain @ (X.mean(axis=0) - MU0)
    cov = joint[:8, :8] - gain @ joint[8:, :8]
    for f, part in (mv.normal_posterior, slice(4)), (mv.normal_predictive, slice(4, 8)):
        law = f(X, SIGMA, PRIOR)
        np.testing.assert_allclose(law.mean, mean[part])
        np.testing.assert_allclose(law.cov, cov[part, part])


def test_one_row_at_a_time_in_any_order():
    law = PRIOR
    for row in X[::-1]:
        law = mv.normal_posterior([row], SIGMA, law)
    np.testing.assert_allclose(law.mean, mv.normal_posterior(X, SIGMA, PRIOR).mean)


def test_one_variable():
    law = mv.normal_posterior([72], 300, mv.MultivariateNormal(40, 100))
    np.testing.assert_allclose([law.mean[0], law.cov[0, 0]], [48, 75])


@pytest.mark.parametrize("units, origin", [(np.array([1e-8, 1, 1e8, 3]), 0), (np.ones(4), 1e9)])
def test_units_and_origin(units, origin):
    square, Y, moved = np.outer(units, units), X * units + origin, MU0 * units + origin
    law = mv.normal_posterior(Y, SIGMA * square, mv.MultivariateNormal(moved, LAMBDA0 * square))
    plain = mv.normal_posterior(X, SIGMA, PRIOR)
    np.testing.assert_allclose((law.mean - origin) / units, plain.mean)
    np.testing.assert_allclose(law.cov / square, plain.cov)
    shrunk = mv.james_stein(Y[::-1], moved)
    np.testing.assert_allclose((shrunk - origin) / units, mv.james_stein(X, MU0))


def test_labels_are_matched_by_name():
    back = CORK.columns[::-1]
    prior = mv.MultivariateNormal(CORK.mean(), CORK.cov())
    for f in mv.normal_posterior, mv.normal_predictive:
        law = f(CORK[:8], CORK[back].cov(), prior.marginal(list(back)))
        plain = f(X, CORK.cov().to_numpy(), prior)
        assert list(law.mean.index) == list("NESW")
        np.testing.assert_allclose(law.mean, plain.mean)
        np.testing.assert_allclose(law.cov, plain.cov)
    shrunk = mv.james_stein(CORK[:8], dict(zip(back, MU0[::-1])))
    np.testing.assert_allclose(shrunk[list("NESW")], mv.james_stein(X, MU0))


def test_james_stein_has_the_risk_that_theory_gives():
    n, p, mu = 12, 6, np.full(6, 0.3)
    stack = np.random.default_rng(1).standard_normal((20_000, n, p)) + mu
    plain, cut = (n * np.square(mv.james_stein(stack, truncate=t) - mu).sum(axis=1) for t in (0, 1))
    k = np.arange(200)
    inverse = stats.poisson.pmf(k, n * mu @ mu / 2) @ (1 / (p - 2 + 2 * k))
    assert plain.mean() == pytest.approx(
        p - (p - 2) ** 2 * (n - p) / (n - p + 2) * inverse, abs=0.1
    )
    assert cut.mean() < plain.mean()
    np.testing.assert_allclose(mv.james_stein(stack)[3], mv.james_stein(stack[3]))


def test_a_mean_on_the_target_stays_there():
    assert not mv.james_stein(np.vstack([np.eye(3), -np.eye(3)])).any()


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: mv.james_stein(X[:, :2]), "3 variables"),
        (lambda: mv.james_stein(X[:4]), "n=4 rows"),
        (lambda: mv.normal_posterior(X, SIGMA, (MU0, LAMBDA0)), "MultivariateNormal"),
        (lambda: mv.normal_posterior(X, np.ones((4, 4)), PRIOR), "cov is singular"),
        (lambda: mv.normal_posterior(X, SIGMA, PRIOR.marginal([0, 1])), "prior's cov must be 4"),
    ],
)
def test_undefined_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
