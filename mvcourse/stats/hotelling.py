"""Hotelling's T² for one sample, pairs and two samples. Lessons 12 and 15."""

import numpy as np
import scipy

from mvcourse.core.inputs import (
    as_count,
    as_factor,
    as_level,
    as_matrix,
    as_number,
    as_option,
    as_points,
    as_second,
    as_stack,
    as_vector,
)
from mvcourse.core.labels import Data, Labels, Stack, Vector, is_pandas, labelled
from mvcourse.core.linalg import Factor, center, factor, factor_rows, moments
from mvcourse.core.nulls import Null, chi2_null, f_null
from mvcourse.core.results import HypothesisTest

__all__ = [
    "hotelling_one_sample",
    "hotelling_paired",
    "hotelling_power",
    "hotelling_two_sample",
    "mean_test",
    "t_squared",
]


class HotellingTest(HypothesisTest):
    """A T² test, with the confidence statements that go with it."""

    _estimate: Vector
    _labels: Labels

    @property
    def estimate(self) -> Data:
        """The sample mean, or the difference of the means."""
        return self._labels.vector(self._estimate)

    @property
    def cov(self) -> Data:
        """The estimated covariance matrix of `estimate`: S/n for one sample."""
        return self._labels.matrix(self.numbers["S"] / self.numbers["k"])

    @property
    def direction(self) -> Data:
        """S⁻¹d, the combination of the variables whose squared t statistic equals T²."""
        return self._labels.vector(self.numbers["a"])

    def radius(self, level: float = 0.95) -> float:
        """c, for the confidence region (estimate − μ)' cov⁻¹ (estimate − μ) ≤ c²."""
        return t2_radius(self._labels.p, self.numbers["m"], level)

    def contains(self, mu: Data, level: float = 0.95) -> bool:
        """Whether μ lies in the confidence region."""
        d = self._estimate - as_vector(mu, self._labels, "mu")
        return bool(factor(np.asarray(self.cov)).quadratic_form(d) <= self.radius(level) ** 2)

    def intervals(self, level: float = 0.95, method: str = "simultaneous", A: Data = None) -> Data:
        """A table of intervals a'estimate ± c √(a' cov a), for each variable or each row a of A.

        "simultaneous" holds for every a at once, "bonferroni" for those listed, and "separate"
        for each one alone.
        """
        as_option(method, "method", ["simultaneous", "bonferroni", "separate"])
        rows, names = np.eye(self._labels.p), self._labels.columns
        if A is not None:
            rows, own = as_points(A, self._labels, "A")
            names = own.index
        alpha = (1 - as_level(level)) / (len(rows) if method == "bonferroni" else 1)
        t = -scipy.special.stdtrit(self.numbers["m"], alpha / 2)
        c = self.radius(level) if method == "simultaneous" else t
        middle = rows @ self._estimate
        half = c * np.sqrt((rows @ np.asarray(self.cov) * rows).sum(axis=1))
        table = np.column_stack([middle, middle - half, middle + half])
        return labelled(table, names, ["estimate", "lower", "upper"])


def t_squared(X: Stack, mu0: Data) -> Stack:
    """T² = n (x̄ − μ₀)' S⁻¹ (x̄ − μ₀) alone, for one sample or a stack (..., n, p). Lesson 12.

    >>> float(t_squared([1, 2, 3], 0))
    12.0
    """
    X, labels = as_stack(X)
    xbar, S = moments(X, labels)
    return X.shape[-2] * S.quadratic_form(xbar - as_vector(mu0, labels, "mu0"))


def mean_test(X: Data, mu0: Data, cov: Data) -> HypothesisTest:
    """Test μ = μ₀ when Σ is known: n (x̄ − μ₀)' Σ⁻¹ (x̄ − μ₀) is exactly χ²(p). Lesson 12.

    >>> mean_test([[1, 0], [3, 2]], [0, 0], np.eye(2)).statistic
    10.0
    """
    X, labels = as_matrix(X)
    sigma, labels = as_factor(cov, "cov", labels)
    mu0 = as_vector(mu0, labels, "mu0")
    d = center(X)[0] - mu0
    Q = float(len(X) * sigma.quadratic_form(d))
    null, numbers = chi2_null(Q, labels.p), dict(n=len(X), d=d, mu0=mu0, S=sigma.matrix)
    return HypothesisTest("Test of a mean, Σ known", "Q", Q, null, "known-covariance", numbers)


def hotelling_one_sample(X: Data, mu0: Data) -> HotellingTest:
    """Test μ = μ₀ by T² = n (x̄ − μ₀)' S⁻¹ (x̄ − μ₀), with divisor n − 1. Lesson 12.

    >>> hotelling_one_sample([[6, 9], [10, 6], [8, 3]], [9, 5]).summary
    'T² = 0.77778, F(2, 1) = 0.19444, p-value = 0.8485'
    """
    X, labels = as_matrix(X)
    xbar, S = moments(X, labels)
    return _test("one-sample", xbar, as_vector(mu0, labels, "mu0"), S, len(X), len(X) - 1, labels)


def hotelling_paired(X: Data, Y: Data) -> HotellingTest:
    """Test that the differences xᵢ − yᵢ have mean 0. Lesson 12.

    Columns are paired by name if the tables share any name, and otherwise by position.
    """
    X, labels = as_matrix(X)
    named = labels.columns is not None and is_pandas(Y) and Y.shape[1:] == (labels.p,)
    if named and Y.columns.isin(labels.columns).any():
        Y = labels.match(Y, "Y")
    Y, _ = as_matrix(labels.match_rows(Y, "Y"), "Y")
    if X.shape != Y.shape:
        raise ValueError(f"Paired tables need one shape, but X is {X.shape} and Y is {Y.shape}.")
    n, (dbar, D) = len(X), center(X - Y)
    S = factor_rows(D, n - 1, labels, np.abs(X).max(axis=0), where=" in the differences")
    return _test("paired", dbar, np.zeros(labels.p), S, n, n - 1, labels)


def hotelling_two_sample(X: Data, Y: Data, equal_cov: bool = True) -> HotellingTest:
    """Test μ₁ = μ₂ by T² = n₁n₂/(n₁ + n₂) d'Sₚ⁻¹d, d = x̄ − ȳ, divisor n₁ + n₂ − 2. Lesson 15.

    With `equal_cov=False`, T² = d'(S₁/n₁ + S₂/n₂)⁻¹d, with Krishnamoorthy and Yu's approximate
    degrees of freedom; for one variable this is Welch's test. It needs about 2p rows in each
    group: with 6 widely spread rows against 14, at p = 5, it rejects 14% of true hypotheses.
    """
    X, labels = as_matrix(X)
    Y = as_second(Y, labels)
    (xbar, D1), (ybar, D2) = center(X), center(Y)
    n1, n2, p, zero = len(X), len(Y), labels.p, np.zeros(labels.p)
    where = " within the groups"
    if equal_cov:
        k, m = n1 * n2 / (n1 + n2), n1 + n2 - 2
        S = factor_rows([D1, D2], m, labels, xbar, fitted=2, where=where)
        return _test("two-sample", xbar - ybar, zero, S, k, m, labels)
    if min(n1, n2) <= p:
        raise ValueError(f"Each group needs more than p={p} rows, but they have {n1} and {n2}.")
    shares = [D / np.sqrt(len(D) * (len(D) - 1)) for D in (D1, D2)]  # D'D is now Sⱼ/nⱼ
    S = factor_rows(shares, 1, labels, xbar / max(n1, n2), fitted=2, where=where)
    A = [Z.T @ Z for Z in map(S.whiten, shares)]
    terms = [(np.sum(a * a) + a.trace() ** 2) / (n - 1) for a, n in zip(A, (n1, n2))]
    df = float(p * (p + 1) / sum(terms))
    return _test("unequal-covariance", xbar - ybar, zero, S, 1, df, labels)


def hotelling_power(n: int, p: int, distance: float, alpha: float = 0.05) -> float:
    """The chance that the one-sample test rejects, if μ is this Mahalanobis distance from μ₀.

    Its F value is then noncentral F(p, n − p), with noncentrality n distance². Lesson 12.

    >>> round(hotelling_power(20, 3, distance=0), 4)
    0.05
    """
    p = as_count(p, "p")
    n = as_count(n, "n", least=p + 1)
    distance = as_number(distance, "distance", least=0)
    critical = scipy.stats.f.isf(as_level(alpha, "alpha"), p, n - p)
    return float(scipy.stats.ncf.sf(critical, p, n - p, n * distance**2)) if distance else alpha


def t2_null(D2: float, p: int, m: float, k: float = 1) -> Null:
    """Refer T² = kD² to T²(p, m), as the F value (m − p + 1) T² / (mp)."""
    return f_null((m - p + 1) / (m * p) * k * D2, p, m - p + 1)


def t2_radius(p: int, m: float, level: float) -> float:
    """The c with Pr(T²(p, m) ≤ c²) = level."""
    df2 = m - p + 1
    return float(np.sqrt(p * m / df2 * scipy.special.fdtri(p, df2, as_level(level))))


def _test(
    kind: str, estimate: Vector, mu0: Vector, S: Factor, k: float, m: float, labels: Labels
) -> HotellingTest:
    """T² = k d'S⁻¹d, for an estimate with covariance Σ/k and an S with m degrees of freedom."""
    d, p, name = estimate - mu0, labels.p, f"Hotelling's {kind} T²"
    D2 = float(S.quadratic_form(d))
    working = f"{kind}{' one-sample' * (kind == 'paired')} T² T²-as-F"
    numbers = dict(k=k, m=m, p=p, df2=m - p + 1, mu0=mu0, d=d, S=S.matrix, a=S.solve(d), D2=D2)
    null = t2_null(D2, p, m, k)
    return HotellingTest(name, "T²", k * D2, null, working, numbers, estimate, labels)
