"""Bootstrap and permutation tests: null laws from the data alone. Lesson 23."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from mvcourse.core.inputs import as_count, as_flag, as_matrix, as_second
from mvcourse.core.labels import (
    Point,
    Seed,
    Stack,
    Table,
)
from mvcourse.core.nulls import counted_null
from mvcourse.core.results import HypothesisTest
from mvcourse.stats._machinery.resamples import count_splits, resampled
from mvcourse.stats.covariance_tests import covariance_statistic, covariance_test
from mvcourse.stats.hotelling import hotelling_one_sample, t_squared
from mvcourse.stats.two_samples import hotelling_two_sample

__all__ = ["bootstrap_covariance_test", "bootstrap_mean_test", "permutation_test"]


def bootstrap_mean_test(X: Table, mu0: Point, reps: int = 9999, *, rng: Seed = 0) -> HypothesisTest:
    """Test μ = μ₀ by T², referred to its values in resamples of xᵢ − x̄ + μ₀. Lesson 23.

    It needs 3 rows for each column, and rejects too seldom with fewer than about 10.

    Parameters
    ----------
    X : (n, p) table
    mu0 : (p,) array, Series or dict
        The mean μ₀ of the hypothesis.
    reps : int
        How many samples to draw.
    rng : int, Generator or None
        The seed.

    Returns
    -------
    HypothesisTest

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.bootstrap_mean_test(range(20), 100, reps=99).pvalue
    0.01
    """
    rows, labels = as_matrix(X)
    test = hotelling_one_sample(X, mu0)

    def in_resample(Z: Stack) -> Stack:  # Z is drawn from rows that were moved to mean 0
        return t_squared(Z, np.zeros(labels.p))

    null = resampled(rows, test.statistic, in_resample, reps, rng, "hotelling_one_sample")
    name = "Bootstrap test of μ = μ₀"
    return HypothesisTest(name, "T²", test.statistic, null, "one-sample T²", test.numbers)


def bootstrap_covariance_test(
    X: Table, sigma0: Table, reps: int = 9999, *, rng: Seed = 0, textbook: bool = False
) -> HypothesisTest:
    """Test Σ = Σ₀ by K, referred to its values in resamples of Σ₀^½ Sₙ^−½ (xᵢ − x̄). Lesson 23.

    It needs 3 rows for each column, and rejects too seldom with fewer than about 10. For a single
    variance and under 200 rows the bootstrap alone rejects up to 10% of true hypotheses, so there
    the p-value is the larger of its own and that of `covariance_test`.

    Parameters
    ----------
    X : (n, p) table
    sigma0 : (p, p) array or DataFrame
        The covariance matrix Σ₀ of the hypothesis.
    reps : int
        How many samples to draw.
    rng : int, Generator or None
        The seed.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    HypothesisTest

    Examples
    --------
    >>> import mvcourse as mv
    >>> cork = mv.datasets.load("cork")[["N", "W"]]
    >>> mv.bootstrap_covariance_test(cork, [[1, 0], [0, 1]], reps=99).pvalue
    0.01
    """
    rows, _ = as_matrix(X)
    n, p = rows.shape
    test = covariance_test(X, sigma0)

    def in_resample(Z: Stack) -> Stack:  # Z is drawn from rows that were moved to Sₙ = I
        return covariance_statistic(Z, np.eye(p))

    null = resampled(rows, test.statistic, in_resample, reps, rng, "covariance_test")
    if not as_flag(textbook, "textbook") and p == 1 and n < 200 and test.pvalue > null.pvalue:
        steps = f"{null.working} one-variance {test.null.working}"
        numbers = null.numbers | test.null.numbers | dict(usual_pvalue=null.pvalue)
        null = test.null._replace(
            working=steps, numbers=numbers, kind="normal theory", replaces=null
        )
    return replace(test, method="Bootstrap test of Σ = Σ₀", null=null)


def permutation_test(X: Table, Y: Table, reps: int = 9999, rng: Seed = 0) -> HypothesisTest:
    """Test that two samples share one distribution, by the rank of T² among splits. Lesson 23.

    The p-value is the share of the splits of all the rows into groups of these sizes, the observed
    one included, whose T² is at least as large.

    Parameters
    ----------
    X, Y : (n₁, p) and (n₂, p) tables
    reps : int
        How many splits to draw. If there are no more than that, all are listed.
    rng : int, Generator or None
        The seed.

    Returns
    -------
    HypothesisTest

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.permutation_test([1, 2, 3], [7, 8, 9]).pvalue  # 2 of the 20 splits
    0.1
    """
    first, labels = as_matrix(X)
    second, _ = as_second(Y, labels)
    test = hotelling_two_sample(X, second)

    count, total, exact = count_splits(first, second, labels, as_count(reps, "reps"), rng)
    n = len(first) + len(second)
    if exact and n >= 10 and total < 20:
        raise ValueError(
            f"With only {total} splits the p-value could not fall to 0.05, however false the "
            "hypothesis. Use hotelling_two_sample."
        )
    null = counted_null(test.statistic, count, total, f"{total} splits")  # count / total
    null = null.after("permuting", total=total, count=count)
    name = "Exact permutation test" if exact else "Permutation test"
    return HypothesisTest(name, "T²", test.statistic, null, "two-sample T²", test.numbers)
