from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import mvcourse as mv

METHODS = ["closed", "newton", "scoring", "em"]
MAIZE, ANIMALS = [1997, 906, 904, 32], [125, 18, 20, 34]


def probabilities(theta):
    return np.stack([2 + theta, 1 - theta, 1 - theta, theta], axis=-1) / 4


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("start", [1e-9, 0.5, 1 - 1e-9])
@pytest.mark.parametrize(
    "counts, theta, error", [(MAIZE, 0.035712, 0.005838), (ANIMALS, 0.626821, 0.052612)]
)
def test_classic_counts(method, start, counts, theta, error):
    fit = mv.fisher_multinomial(counts, method, start)
    np.testing.assert_allclose([fit.theta, fit.standard_error], [theta, error], atol=6e-7)
    assert fit.iterates[-1] == fit.theta
    assert fit.expected.sum() == pytest.approx(sum(counts))


def test_every_small_table_reaches_the_maximum_on_a_grid():
    grid = np.linspace(0, 1, 1001)
    for x1, m, x4 in product([0, 1, 2, 5, 9], repeat=3):
        if x1 + m + x4:
            counts = [x1, m, 0, x4]
            best = grid[stats.multinomial.logpmf(counts, sum(counts), probabilities(grid)).argmax()]
            for method in METHODS:
                assert mv.fisher_multinomial(counts, method).theta == pytest.approx(best, abs=1e-3)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "counts, theta", [([10, 4, 4, 0], 0), ([16, 4, 4, 0], 0), ([9, 0, 0, 3], 1), ([5, 0, 0, 0], 1)]
)
def test_the_boundary_is_exact_and_has_no_standard_error(method, counts, theta):
    fit = mv.fisher_multinomial(counts, method)
    assert (fit.theta, fit.standard_error) == (theta, None)


def test_first_steps_by_hand():
    assert mv.fisher_multinomial(ANIMALS, "em").iterates[1] == pytest.approx(59 / 97)
    assert mv.fisher_multinomial(ANIMALS, "newton").iterates[1] == pytest.approx(0.5 + 42 / 308)
    assert mv.fisher_multinomial(ANIMALS, "scoring").iterates[1] == pytest.approx(0.5 + 42 / 315.2)


def test_a_tiny_root_keeps_its_digits():
    assert mv.fisher_multinomial([0, 10**15, 0, 1]).theta == pytest.approx(1e-15, rel=1e-9, abs=0)


def test_containers_and_narrow_integers():
    for counts in pd.Series(MAIZE, list("abcd")), np.int16(MAIZE), [MAIZE]:
        assert mv.fisher_multinomial(counts).theta == pytest.approx(0.035712, abs=1e-6)


def test_information_is_the_sum_over_classes():
    expected = 50 * np.sum((1 / 4) ** 2 / probabilities(0.3))  # n Σ π'²/π
    assert mv.fisher_information(0.3, 50) == pytest.approx(expected)


@pytest.mark.parametrize(
    "arguments, message",
    [
        ([[1, 2, 3]], "4 classes"),
        ([[1, -2, 3, 4]], "whole number"),
        ([[0.5, 0.2, 0.2, 0.1]], "whole number"),
        ([[0, 0, 0, 0]], "total count"),
        ([[1, np.nan, 3, 4]], "missing"),
        ([MAIZE, "simplex"], "method must be"),
        ([MAIZE, "em", 0], "start must"),
        ([[2_000_001, 10**6, 0, 0], "em"], "not converged"),
    ],
)
def test_undefined_input(arguments, message):
    with pytest.raises(ValueError, match=message):
        mv.fisher_multinomial(*arguments)
