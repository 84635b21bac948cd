"""Hotelling's T² for two independent samples. Lesson 15."""

from __future__ import annotations

import numpy as np

from mvcourse.core.inputs import as_flag, as_second
from mvcourse.core.labels import Data, Labels, Table
from mvcourse.core.linalg import factor, relative_eigenvalues
from mvcourse.core.summary import Sample, Samples, Summary, as_sample
from mvcourse.stats._machinery import unequal_covariances
from mvcourse.stats.confidence_regions import HotellingTest, t2_result
from mvcourse.stats.hotelling import t2_null

__all__ = ["hotelling_two_sample"]


def hotelling_two_sample(
    X: Table | Summary, Y: Table | Summary, *, equal_cov: bool = True, textbook: bool = False
) -> HotellingTest:
    """Test μ₁ = μ₂ by T² = n₁n₂/(n₁ + n₂) d'Sₚ⁻¹d, d = x̄ − ȳ, divisor n₁ + n₂ − 2. Lesson 15.

    Parameters
    ----------
    X, Y : (n₁, p) and (n₂, p) tables, or a Summary of each
        If only the pooled Sₚ is known, give it as the cov of both.
    equal_cov : bool
        If False, T² = d'(S₁/n₁ + S₂/n₂)⁻¹d, with Krishnamoorthy and Yu's approximate degrees of
        freedom; for one variable this is Welch's test. Where a group is too small for that law,
        the p-value is simulated, at the least favourable ratio of the two covariance matrices.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    HotellingTest
        With `intervals()` for μ₁ − μ₂.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.hotelling_two_sample([1, 2, 3], [5, 6, 7]).summary
    'T² = 24, F(1, 4) = 24, p-value = 0.00805'
    """
    first = as_sample(X, borrow=True)
    second = _second_sample(Y, first.labels)
    labels, textbook = first.labels, as_flag(textbook, "textbook")
    n1, n2, p = first.n, second.n, labels.p
    d = first.mean - second.mean
    pooled = Samples([first, second], np.array(["X", "Y"]), labels).pooled  # (V₁ + V₂)/(n − 2)

    if as_flag(equal_cov, "equal_cov"):
        k = n1 * n2 / (n1 + n2)
        m = n1 + n2 - 2
        T2 = k * pooled.quadratic_form(d)  # k d'Sₚ⁻¹d
        return t2_result("two-sample", T2, t2_null(T2, p, m), d, np.zeros(p), pooled, k, m, labels)

    if min(n1, n2) <= p:
        raise ValueError(
            f"Each group needs more than p={p} rows, but they have {n1} and {n2}. Use fewer "
            "variables, or equal_cov=True."
        )
    S = factor(first.cov / n1 + second.cov / n2, "S₁/n₁ + S₂/n₂", labels)
    T2 = S.quadratic_form(d)  # d'S⁻¹d
    shares = relative_eigenvalues(first.cov / n1, S)  # the eigenvalues of S⁻¹ S₁/n₁
    m = float(unequal_covariances.approximate_df(shares, n1, n2))
    null = t2_null(T2, p, m)
    if not textbook:
        null = unequal_covariances.checked(null, p, n1, n2)
    groups = tuple(Sample(own.n, own.mean, labels, None, own.cov) for own in (first, second))
    return t2_result("unequal-covariance", T2, null, d, np.zeros(p), S, 1, m, labels, groups)


def _second_sample(Y: Data, labels: Labels) -> Sample:
    """Y in the variables of the first sample. It may be a single row."""
    if isinstance(Y, Summary):
        return as_sample(Y, name="Y", like=labels)
    Y, sums = as_second(Y, labels)
    return Sample.of(Y, labels, sums=sums)
