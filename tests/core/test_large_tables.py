"""A long table is not centred unless it must be, and nothing that a user sees depends on that."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import mvcourse as mv

Z = np.random.default_rng(0).normal(size=(24_000, 4))
GROUPS = np.arange(len(Z)) % 3
HALF = len(Z) // 2
TESTS = [
    lambda X, mu: mv.hotelling_one_sample(X, mu),
    lambda X, mu: mv.hotelling_two_sample(X[:HALF], X[HALF:]),
    lambda X, mu: mv.hotelling_two_sample(X[:HALF], X[HALF:], equal_cov=False),
    lambda X, mu: mv.hotelling_two_sample(X[:10], X[10:]),
    lambda X, mu: mv.manova(X, GROUPS).pillai,
    lambda X, mu: mv.box_m(X, GROUPS),
]


def test_t_squared_is_the_formula():
    X, mu = Z + 50, np.full(4, 50)
    d = X.mean(axis=0) - mu
    expected = len(X) * d @ np.linalg.solve(np.cov(X.T), d)
    assert mv.hotelling_one_sample(X, mu).statistic == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize("origin", [0, 30, 300, 1e4, 2.0**30])
@pytest.mark.parametrize("tie", [1, 2.0**-6, 2.0**-14])
def test_neither_the_origin_nor_collinearity_matters(test, origin, tie):
    X = np.round(64 * Z) / 64  # so that the changed values are stored exactly
    A = np.array([[1, 1, 0, 0], [0, tie, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])
    got = test(X @ A + origin, np.full(4, origin)).statistic
    rounding_of_the_mean = 1e-13 * origin / tie
    assert_allclose(got, test(X, np.zeros(4)).statistic, rtol=1e-6 + rounding_of_the_mean)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda X: X.assign(c=X.c.mask(X.index == 23_001)), "missing values .* column 'c'"),
        (lambda X: X.assign(c=X.c.mask(X.index == 23_001, np.inf)), "infinite .* column 'c'"),
        (lambda X: X.assign(c=X.c.mask(X.index == 23_001, 1e200)), "too large to square"),
        (lambda X: X.assign(c=0.1), "'c' is constant"),
        (lambda X: X.assign(c=0.0), "'c' is constant"),
        (lambda X: X.assign(c=X.a + X.b), "'a', 'b' and 'c' are linearly dependent"),
        (lambda X: X.assign(c=X.index), "'c' numbers the rows"),
    ],
)
def test_every_refusal_stands(test, spoil, message):
    with pytest.raises(ValueError, match=message):
        test(spoil(pd.DataFrame(Z + 5, columns=list("abcd"))), np.zeros(4))


def test_no_result_follows_a_later_edit_of_the_table():
    X = Z.copy()
    rule, test = mv.lda(X, GROUPS), TESTS[2](X, None)
    X[:] = 0
    assert_allclose(rule.leave_one_out(), mv.lda(Z, GROUPS).leave_one_out())
    assert_allclose(*(t.intervals(method="separate") for t in (test, TESTS[2](Z, None))))


def chained(X, step):
    """Each column is the one before it in X, plus a `step` of its own."""
    return X @ (np.diag([1, step, step, step]) + np.eye(4, k=1))


@pytest.mark.parametrize("test", [*TESTS[:2], *TESTS[3:]])
def test_near_dependences_that_add_up_do_not_spoil_the_answer(test):
    X, mu = np.round(64 * Z) / 64, np.zeros(4)
    assert_allclose(test(chained(X, 2.0**-7), mu).statistic, test(X, mu).statistic, rtol=1e-3)


@pytest.mark.parametrize("n", [50, len(Z)])
def test_near_dependences_that_leave_no_digits_are_refused(n):
    with pytest.raises(ValueError, match="linearly dependent"):
        mv.hotelling_one_sample(chained(Z[:n], 1e-5), np.zeros(4))
