"""Tests and intervals for simple, partial and multiple correlations. Lesson 29."""

from __future__ import annotations

import numpy as np
import scipy

from mvcourse.core.inputs import as_flag, as_level
from mvcourse.core.labels import Data, Labelled, Labels, Matrix, Table, Variables, labelled
from mvcourse.core.nulls import f_null, normal_null
from mvcourse.core.results import HypothesisTest
from mvcourse.core.summary import Sample, Summary, as_sample
from mvcourse.stats.normal import partial_correlation

__all__ = ["correlation_table", "equal_correlations", "multiple_correlation", "zero_correlation"]


def zero_correlation(X: Table | Summary, given: Variables | None = None) -> HypothesisTest:
    """Test that the correlation of two variables is 0, with k others held fixed. Lesson 29.

    t = r √(f / (1 − r²)) has Student's law on f = n − 2 − k degrees of freedom, so t² ~ F(1, f).

    Parameters
    ----------
    X : (n, 2 + k) table, or a Summary with n and cov
        The two variables, and any that are given.
    given : name or position, or a list of them, optional
        The k variables held fixed.

    Returns
    -------
    HypothesisTest
        Its statistic is r and its pivot t². The p-value is two-sided.

    Examples
    --------
    >>> import mvcourse as mv
    >>> marks = mv.datasets.load("exam_marks")[["mechanics", "analysis", "algebra"]]
    >>> round(mv.zero_correlation(marks, given="algebra").pvalue, 2)
    0.75
    """
    sample = as_sample(X, "n cov", use="apart")
    fixed = _positions(sample, given)
    n, k = sample.n, len(fixed)

    r = _pair(sample, fixed)
    f = n - 2 - k
    F = f * r**2 / (1 - r**2)  # t²
    null = f_null(F, 1, f)
    method = f"Test of a zero {'partial ' * (k > 0)}correlation"
    return HypothesisTest(method, "r", r, null, "zero-correlation", dict(n=n, k=k, f=f))


def equal_correlations(
    X: Table | Summary, Y: Table | Summary, given: Variables | None = None
) -> HypothesisTest:
    """Test that two independent normal samples have the same correlation. Lesson 29.

    Fisher's z = artanh r is nearly normal with variance 1/(n − 3 − k), for k given variables.

    Parameters
    ----------
    X, Y : tables of 2 + k columns, or Summaries with n and cov
        Different objects, measured on the same variables.
    given : name or position, or a list of them, optional
        The k variables held fixed.

    Returns
    -------
    HypothesisTest
        Its statistic is z₁ − z₂. The p-value is two-sided.

    Examples
    --------
    >>> import mvcourse as mv
    >>> sepals = mv.datasets.load("iris").iloc[:, :2]
    >>> round(mv.equal_correlations(sepals[:50], sepals[50:100]).pvalue, 2)
    0.07
    """
    first = as_sample(X, "n cov", use="apart")
    second = as_sample(Y, "n cov", "Y", like=first.labels, use="apart")
    fixed = _positions(first, given)
    r1, r2, n1, n2, k = _pair(first, fixed), _pair(second, fixed), first.n, second.n, len(fixed)
    gap = float(np.arctanh(r1) - np.arctanh(r2))
    se = float(np.hypot(_z_error(n1, k), _z_error(n2, k)))
    null, numbers = normal_null(gap / se), dict(r1=r1, r2=r2, m1=n1 - 3 - k, m2=n2 - 3 - k)
    method = "Test of equal correlations"
    return HypothesisTest(method, "z₁ − z₂", gap, null, "equal-correlations", numbers)


def multiple_correlation(X: Table | Summary, variable: Variables) -> HypothesisTest:
    """Test that one variable is uncorrelated with all q others. Lesson 29.

    R² = s₁₂S₂₂⁻¹s₂₁ / s₁₁, and (n − q − 1) R² / (q (1 − R²)) ~ F(q, n − q − 1).

    Parameters
    ----------
    X : (n, q + 1) table, or a Summary with n and cov
        The data.
    variable : name or position
        The variable to predict from the rest.

    Returns
    -------
    HypothesisTest
        Its statistic is R².

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.multiple_correlation(mv.datasets.load("exam_marks"), "algebra").statistic, 3)
    0.671
    """
    sample = as_sample(X, "n cov")
    one, n, q = sample.labels.find(variable), sample.n, sample.labels.p - 1
    if len(one) != 1 or q < 1:
        raise ValueError("Name one variable, of a table that has at least 2 columns.")
    j, S = one[0], sample.S
    left = min(1 / (S.matrix[j, j] * S.inverse[j, j]), 1)  # 1 − R², by the Schur complement
    R2 = float(1 - left)
    F = (R2 / q) / (left / (n - q - 1))
    null = f_null(F, q, n - q - 1)
    method = "Test of a zero multiple correlation"
    return HypothesisTest(method, "R²", R2, null, "multiple-correlation", dict(n=n, q=q))


def correlation_table(
    X: Table | Summary,
    given: Variables | None = None,
    *,
    given_rest: bool = False,
    level: float = 0.95,
) -> Labelled:
    """Every pair's correlation, with its interval and its test. Lesson 29.

    With k variables held fixed, the interval is tanh(artanh r ± z/√(n − 3 − k)), and the test is
    that of `zero_correlation`. Both assume normal rows.

    Parameters
    ----------
    X : (n, p) table, or a Summary with n and cov
        The data.
    given : name or position, or a list of them, optional
        Variables held fixed for every pair.
    given_rest : bool
        Hold all the other p − 2 variables fixed for each pair.
    level : float
        The coverage of each interval, taken alone.

    Returns
    -------
    DataFrame
        A row for each pair: r, low, high, pvalue, and the p-value adjusted for the whole table by
        Holm's rule (holm) and by Benjamini and Hochberg's (fdr).

    Examples
    --------
    >>> import mvcourse as mv
    >>> table = mv.correlation_table(mv.datasets.load("exam_marks"), given_rest=True)
    >>> int((table["holm"] < 0.05).sum())
    3
    """
    sample = as_sample(X, "n cov", use="variables" if given_rest else "apart")
    level = as_level(level)
    if as_flag(given_rest, "given_rest"):
        if given is not None:
            raise ValueError("Choose one of given= and given_rest=True.")
        R, labels, k = _partial(sample, None), sample.labels, sample.labels.p - 2
    else:
        R, labels, k = _given(sample, _positions(sample, given))
    if labels.p < 2:
        raise ValueError("A correlation needs 2 variables that are not given.")

    i, j = np.triu_indices(labels.p, 1)
    r = R[i, j]
    margin = scipy.special.ndtri((1 + level) / 2) * _z_error(sample.n, k)  # z/√(n − 3 − k)
    h = np.tanh(margin)
    low = (r - h) / (1 - r * h)  # tanh(artanh r − margin), in a form that allows r = ±1
    high = (r + h) / (1 + r * h)
    f = sample.n - 2 - k
    pvalues = scipy.special.betainc(f / 2, 0.5, 1 - r**2)  # both tails of t = r √(f / (1 − r²))

    order, holm = np.argsort(pvalues), np.empty(len(r))
    holm[order] = np.maximum.accumulate(np.arange(len(r), 0, -1) * pvalues[order]).clip(max=1)
    fdr = scipy.stats.false_discovery_control(pvalues)
    names = labels.names
    return labelled(
        np.column_stack([r, low, high, pvalues, holm, fdr]),
        [f"{names[a]}, {names[b]}" for a, b in zip(i, j)],
        ["r", "low", "high", "pvalue", "holm", "fdr"],
    )


def _given(sample: Sample, fixed: list[int]) -> tuple[Matrix, Labels, int]:
    """The correlations of the other variables given those at `fixed`, their labels, and k."""
    if not fixed:
        return sample.R, sample.labels, 0
    free = [j for j in range(sample.labels.p) if j not in fixed]
    R = _partial(sample, [sample.labels.names[j] for j in fixed])
    return R, sample.labels.take(free), len(fixed)


def _partial(sample: Data, given: Variables | None) -> Matrix:
    return np.asarray(partial_correlation(sample, given))


def _positions(sample: Sample, given: Variables | None) -> list[int]:
    return [] if given is None else sample.labels.find(given)


def _pair(sample: Sample, fixed: list[int]) -> float:
    """The one correlation that is left when the variables at `fixed` are given."""
    if (free := sample.labels.p - len(fixed)) != 2:
        raise ValueError(
            f"The test is of 2 variables, but {free} are not given. Select the columns, "
            "or use correlation_table for every pair."
        )
    _ = sample.S  # refuses r = ±1, and too few rows
    return float(_given(sample, fixed)[0][0, 1])


def _z_error(n: int, k: int) -> float:
    """The standard error of Fisher's z."""
    if n <= 3 + k:
        raise ValueError(f"Fisher's z needs more than {3 + k} rows here, but n={n}.")
    return (n - 3 - k) ** -0.5
