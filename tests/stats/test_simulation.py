import tracemalloc

import numpy as np
import pytest
from scipy import stats

import mvcourse as mv
from mvcourse.stats.comparison_with_a_law import compare
from mvcourse.stats.simulation import simulate


def means(X):
    return X.mean(axis=1)


def test_equals_one_big_draw():
    expected = means(np.random.default_rng(3).standard_normal((5000, 20, 3)))
    np.testing.assert_allclose(simulate(means, (20, 3), reps=5000, rng=3), expected)


def test_two_samples_are_independent_whatever_the_block():
    def both(X, Y):
        return means(X), means(Y)

    a, b = simulate(both, (4,), (4,), reps=4000)
    np.testing.assert_array_equal((a, b), simulate(both, (4,), (4,), reps=4000, block=7))
    assert abs(np.corrcoef(a, b)[0, 1]) < 0.05


def test_mean_of_a_normal_law_has_covariance_sigma_over_n():
    sigma = np.array([[2, 1], [1, 3]])
    xbar = simulate(means, (mv.MultivariateNormal([5, -1], sigma), 10))
    np.testing.assert_allclose(xbar.mean(axis=0), [5, -1], atol=0.02)
    np.testing.assert_allclose(np.cov(xbar.T), sigma / 10, atol=0.012)


@pytest.mark.parametrize(
    "draw, shape",
    [
        ((stats.expon(), (5, 2)), (5, 2)),
        ((stats.multivariate_t([0, 0], df=3), 5), (5, 2)),
        (stats.wishart(4, np.eye(2)), (2, 2)),
        (lambda rng, size: rng.random((size, 7)), (7,)),
    ],
)
def test_forms_of_draw(draw, shape):
    assert simulate(lambda X: X, draw, reps=3).shape == (3, *shape)


def test_memory_is_bounded(capsys):
    tracemalloc.start()
    simulate(means, (200, 2))  # 32 MB if drawn at once
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4e6
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: simulate(lambda X: X.mean(axis=0), (2, 2), vectorized=True), "Axis 0"),
        (lambda: simulate(means, (5, 2), 100), "reps="),
        (lambda: simulate(means, (5, 2), reps=0), "at least 1"),
        (lambda: simulate(means, (5, 2), reps=10**10), "2 GB"),
        (lambda: compare([1, np.nan], stats.norm()), "1 of the 2"),
        (lambda: compare([1, 2], stats.chi2(-1)), "parameters"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("tail", ["upper", "lower", "both"])
def test_compare_refutes_only_the_wrong_law(tail):
    values = simulate(lambda X: (X**2).sum(axis=1), (3,))
    result = compare(values, {"right": stats.chi2(3), "wrong": stats.chi2(4)}, tail=tail)
    right, wrong = repr(result).splitlines()[-2:]
    assert "consistent" in right and "refuted" in wrong
    assert result.error["right"] == pytest.approx((0.05 * 0.95 / 10_000) ** 0.5)


def test_a_discrete_law_is_held_to_its_own_tail():
    result = compare([0, 9], stats.binom(10, 0.5))
    assert result.expected["claimed"] == pytest.approx(11 / 1024)  # P(X > 8)


@pytest.mark.parametrize("shape", [(10, 2), (2, 2), (4, 3)])
@pytest.mark.parametrize(
    "statistic",
    [
        mv.covariance,
        np.median,
        lambda X: X.mean(axis=0),
        lambda X: X - X.mean(axis=0),
        lambda X: X[0],
    ],
)
def test_any_function_of_one_sample(statistic, shape):
    samples = np.random.default_rng(0).standard_normal((9, *shape))
    np.testing.assert_allclose(simulate(statistic, shape, reps=9), list(map(statistic, samples)))


def test_one_sample_has_the_names_of_its_law():
    law = mv.MultivariateNormal({"a": 0, "b": 50}, np.eye(2))
    for statistic in (lambda d: d["b"].mean()), (lambda X: X[:, 1].mean()):
        assert simulate(statistic, (law, 9), reps=99).mean() == pytest.approx(50, abs=0.2)


def test_a_sample_is_new_unless_it_has_a_seed():
    law = mv.MultivariateNormal([0, 0], np.eye(2))
    assert (law.sample(5) != law.sample(5)).all()
    assert (law.sample(5, rng=1) == law.sample(5, rng=1)).all()
