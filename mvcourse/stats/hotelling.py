"""Hotelling's T² for one sample and for pairs. Lesson 12."""

from __future__ import annotations

import numpy as np
import scipy

from mvcourse.core.inputs import as_count, as_factor, as_level, as_matrix, as_number, as_vector
from mvcourse.core.labels import Data, Floats, Point, Table, is_pandas, to_pandas
from mvcourse.core.linalg import Factor, center, factor_rows
from mvcourse.core.nulls import Null, chi2_null, f_null
from mvcourse.core.results import HypothesisTest
from mvcourse.core.summary import Sample, Summary, as_sample
from mvcourse.stats.confidence_regions import HotellingTest, t2_result

__all__ = [
    "hotelling_one_sample",
    "hotelling_paired",
    "hotelling_power",
    "mean_test",
    "t_squared",
]


def t_squared(X: Table | Summary, mu0: Point) -> Floats:
    """T² = n (x̄ − μ₀)' S⁻¹ (x̄ − μ₀) alone, for one sample or for many at once. Lesson 12.

    Parameters
    ----------
    X : (n, p) table, (..., n, p) array, or Summary
    mu0 : (p,) array, Series or dict
        The mean μ₀ of the hypothesis.

    Returns
    -------
    float, or an array with a value for each sample

    Examples
    --------
    >>> import mvcourse as mv
    >>> float(mv.t_squared([1, 2, 3], 0))
    12.0
    """
    sample = as_sample(X, stack=True)
    S = sample.S
    d = sample.mean - as_vector(mu0, sample.labels, "mu0")
    return sample.n * S.quadratic_form(d)  # n d'S⁻¹d


def mean_test(X: Table | Summary, mu0: Point, cov: Table) -> HypothesisTest:
    """Test μ = μ₀ when Σ is known: n (x̄ − μ₀)' Σ⁻¹ (x̄ − μ₀) is exactly χ²(p). Lesson 12.

    Parameters
    ----------
    X : (n, p) table, or Summary
        The rows, or their n and mean.
    mu0 : (p,) array, Series or dict
        The mean μ₀ of the hypothesis.
    cov : (p, p) array or DataFrame
        The known Σ.

    Returns
    -------
    HypothesisTest

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.mean_test([[1, 0], [3, 2]], [0, 0], [[1, 0], [0, 1]]).statistic
    10.0
    """
    sample = as_sample(X, "n mean")
    sigma, labels = as_factor(cov, "cov", sample.labels)
    mu0 = as_vector(mu0, labels, "mu0")

    d = sample.mean - mu0
    Q = float(sample.n * sigma.quadratic_form(d))  # n d'Σ⁻¹d
    null = chi2_null(Q, labels.p)

    numbers = dict(n=sample.n, d=d, mu0=mu0, S=sigma.matrix)
    return HypothesisTest("Test of a mean, Σ known", "Q", Q, null, "known-covariance", numbers)


def hotelling_one_sample(X: Table | Summary, mu0: Point) -> HotellingTest:
    """Test μ = μ₀ by T² = n (x̄ − μ₀)' S⁻¹ (x̄ − μ₀), with divisor n − 1. Lesson 12.

    Parameters
    ----------
    X : (n, p) table, or Summary
        The rows, or their n, mean and cov.
    mu0 : (p,) array, Series or dict
        The mean μ₀ of the hypothesis.

    Returns
    -------
    HotellingTest
        With `statistic`, `pvalue`, `explain()`, and `intervals()` for μ.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.hotelling_one_sample([[6, 9], [10, 6], [8, 3]], [9, 5]).summary
    'T² = 0.77778, F(2, 1) = 0.19444, p-value = 0.8485'
    >>> given = mv.Summary(n=3, mean=[8, 6], cov=[[4, -3], [-3, 9]])
    >>> round(mv.hotelling_one_sample(given, [9, 5]).statistic, 4)
    0.7778
    """
    sample = as_sample(X, borrow=True)
    n, S, labels = sample.n, sample.S, sample.labels
    mu0 = as_vector(mu0, labels, "mu0")

    d = sample.mean - mu0
    T2 = n * S.quadratic_form(d)  # n d'S⁻¹d
    null = t2_null(T2, labels.p, n - 1)  # T²(p, n − 1)
    return t2_result("one-sample", T2, null, sample.mean, mu0, S, n, n - 1, labels)


def hotelling_paired(X: Table | Summary, Y: Table | None = None) -> HotellingTest:
    """Test that the differences xᵢ − yᵢ have mean 0, by their one-sample T². Lesson 12.

    Parameters
    ----------
    X, Y : (n, p) tables
        Row i of each belongs to object i. Columns are paired by name if the tables share any name,
        and otherwise by position. Or leave Y out, and give as X a Summary of the differences.

    Returns
    -------
    HotellingTest
        With `intervals()` for the mean difference.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.hotelling_paired([2, 4, 6], [1, 2, 3]).summary
    'T² = 12, F(1, 2) = 12, p-value = 0.07418'
    """
    if isinstance(X, Summary) != (Y is None) or isinstance(Y, Summary):
        raise ValueError(
            "A paired test needs the rows of both X and Y, or one Summary of the differences and "
            "no Y: separate summaries do not say how the pairs are correlated."
        )
    if Y is None:
        differences = as_sample(X)
        S = differences.S
    else:
        differences, S = _differences(X, Y)
    n, dbar, labels = differences.n, differences.mean, differences.labels

    T2 = n * S.quadratic_form(dbar)  # n d̄'S⁻¹d̄
    null = t2_null(T2, labels.p, n - 1)
    return t2_result("paired", T2, null, dbar, np.zeros(labels.p), S, n, n - 1, labels)


def hotelling_power(n: int, p: int, distance: float, alpha: float = 0.05) -> float:
    """The chance that the one-sample T² test rejects. Lesson 12.

    Its F value is noncentral F(p, n − p), with noncentrality n distance².

    Parameters
    ----------
    n, p : int
        The numbers of rows and of variables.
    distance : float
        The Mahalanobis distance of the true mean from μ₀, not squared.
    alpha : float
        The level of the test.

    Returns
    -------
    float

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.hotelling_power(20, 3, distance=0), 4)
    0.05
    """
    p = as_count(p, "p")
    n = as_count(n, "n", least=p + 1)
    distance = as_number(distance, "distance", least=0)
    critical = scipy.stats.f.isf(as_level(alpha, "alpha"), p, n - p)
    return float(scipy.stats.ncf.sf(critical, p, n - p, n * distance**2)) if distance else alpha


def t2_null(T2: float, p: int, m: float) -> Null:
    """Refer T² to T²(p, m), as an F value."""
    F = (m - p + 1) / (m * p) * T2
    return f_null(F, p, m - p + 1)


def _differences(X: Data, Y: Data) -> tuple[Sample, Factor]:
    """The rows xᵢ − yᵢ, and their S, whose rounding error is that of X and Y."""
    X, labels = as_matrix(X)
    Y = to_pandas(Y)
    named = labels.columns is not None and is_pandas(Y) and Y.shape[1:] == (labels.p,)
    if named and Y.columns.isin(labels.columns).any():
        Y = labels.match(Y, "Y")
    Y, _ = as_matrix(labels.match_rows(Y, "Y"), "Y")
    if X.shape != Y.shape:
        raise ValueError(f"Paired tables need one shape, but X is {X.shape} and Y is {Y.shape}.")
    dbar, D = center(X - Y)
    S = factor_rows(D, len(X) - 1, labels, np.abs(X).max(axis=0), where=" in the differences")
    return Sample(len(X), dbar, labels, D), S
