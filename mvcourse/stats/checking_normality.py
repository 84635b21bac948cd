"""Tests of normality: Mardia's, Srivastava's, Henze and Zirkler's, Lilliefors's. Lesson 07.

Under normality each statistic has a law that depends on n and p alone, so we simulate it once and
keep it. Where that would be slow, `method="auto"` uses an approximation that holds its level there.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy

from mvcourse.core.eigen import spectral_rows
from mvcourse.core.inputs import as_count, as_flag, as_matrix, as_option, as_stack
from mvcourse.core.labels import (
    Data,
    Floats,
    Seed,
    Stack,
    Table,
)
from mvcourse.core.linalg import center
from mvcourse.core.nulls import Null, chi2_null, normal_null
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.stats._machinery import shape
from mvcourse.stats._machinery.calibration import METHODS, fitted, large_sample, null_values, ranked

__all__ = ["henze_zirkler", "lilliefors", "mardia", "mardia_statistics", "srivastava"]

REPS = 9999
SMALL = 2500  # "auto" simulates the moment tests when n × p is at most this


class MomentTests(Result):
    """Tests of normality by skewness and kurtosis."""

    skewness: HypothesisTest
    kurtosis: HypothesisTest


def mardia_statistics(X: Table) -> tuple[Floats, Floats]:
    """b₁ and b₂ alone, with divisor n, for one sample or a stack (..., n, p). Lesson 07.

    Parameters
    ----------
    X : (n, p) table, or an (..., n, p) array
        One sample, or many.

    Returns
    -------
    b1, b2 : floats or arrays
        The skewness and the kurtosis of each sample.

    Examples
    --------
    >>> import numpy as np
    >>> import mvcourse as mv
    >>> np.round(mv.mardia_statistics([0, 0, 0, 4]), 3)
    array([1.333, 2.333])
    """
    return shape.mardia_measures(shape.whitened(*as_stack(X)))


def mardia(
    X: Table, method: str = "auto", *, reps: int = REPS, rng: Seed = 0, textbook: bool = False
) -> MomentTests:
    """Test normality by b₁ = Σᵢⱼ wᵢⱼ³/n² and b₂ = Σᵢ wᵢᵢ²/n (two-sided). Lesson 07.

    Here wᵢⱼ = (xᵢ − x̄)' Sₙ⁻¹ (xⱼ − x̄), with divisor n.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    method : "auto", "simulated" or "asymptotic"
        "asymptotic" is the textbook's χ² and z. "auto" simulates when n × p ≤ 2,500, and otherwise
        fits a gamma curve to the statistic's moments at this n and p.
    reps : int
        How many normal samples to simulate.
    rng : int, Generator or None
        The seed.
    textbook : bool
        True is `method="asymptotic"`, even where that misses its level.

    Returns
    -------
    MomentTests
        Two tests, `skewness` and `kurtosis`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.mardia([0, 0, 0, 4], "asymptotic").skewness.summary
    'b₁ = 1.3333, χ²(1) = 0.88889, p-value = 0.3458'
    """
    method = as_method(method, textbook)
    _, Z = _sample(X)
    n, p = Z.shape
    if n <= shape.TILE:
        W = Z @ Z.T  # the wᵢⱼ, since the rows of Z are Sₙ^(−1/2) (xᵢ − x̄)
        b1 = np.sum(W**3) / n**2
        b2 = np.sum(np.diag(W) ** 2) / n
    else:  # the same sums, without an n × n matrix
        b1, b2 = shape.mardia_measures(Z)

    q = p * (p + 2)
    if method == "asymptotic":
        z = (b2 - q) / np.sqrt(8 * q / n)
        skew = large_sample(chi2_null(n * b1 / 6, q * (p + 1) // 6))
        kurt = large_sample(normal_null(z))
    else:
        law = shape.mardia_measures, shape.mardia_moments
        skew, kurt = _calibrated(b1, b2, law, n, p, method, reps, rng)
    if method == "auto" and n * (n - 1 - p) <= SMALL < n * p:
        kurt = _kurtosis_of_many_columns(b2, n, p, reps, rng)
    return MomentTests(
        _test("Mardia's skewness", "b₁", b1, skew, Z, total=b1 * n**2),
        _test("Mardia's kurtosis", "b₂", b2, kurt, Z, total=b2 * n),
    )


def srivastava(
    X: Table, method: str = "auto", *, reps: int = REPS, rng: Seed = 0, textbook: bool = False
) -> MomentTests:
    """Test normality by the skewness gⱼ and kurtosis kⱼ along the eigenvectors of Sₙ. Lesson 07.

    s₁ = Σ gⱼ²/p and s₂ = Σ kⱼ/p (two-sided), with divisor n. They depend on the columns' units,
    as the eigenvectors do.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    method : "auto", "simulated" or "asymptotic"
        As in `mardia`.
    reps : int
        How many normal samples to simulate.
    rng : int, Generator or None
        The seed.
    textbook : bool
        True is `method="asymptotic"`, even where that misses its level.

    Returns
    -------
    MomentTests
        Two tests, `skewness` and `kurtosis`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.srivastava([0, 0, 0, 4], "asymptotic").kurtosis.summary
    's₂ = 2.3333, z = -0.27217, p-value = 0.7855'
    """
    method = as_method(method, textbook)
    X, Z = _sample(X)
    (n, p), D = X.shape, center(X)[1]
    Y = shape.whitened(D @ spectral_rows(D)[1])  # the scores are uncorrelated: this rescales them
    s1, s2 = shape.srivastava_measures(Y)
    if method == "asymptotic":
        z = np.sqrt(n * p / 24) * (s2 - 3)
        skew = large_sample(chi2_null(n * p * s1 / 6, p))
        kurt = large_sample(normal_null(z))
    else:  # under normality Y has the same law as any other whitening of the sample
        law = shape.srivastava_measures, shape.srivastava_moments
        skew, kurt = _calibrated(s1, s2, law, n, p, method, reps, rng)
    return MomentTests(
        _test("Srivastava's skewness", "s₁", s1, skew, Z, axes=np.mean(Y * Y * Y, axis=0)),
        _test("Srivastava's kurtosis", "s₂", s2, kurt, Z, axes=np.mean((Y * Y) ** 2, axis=0)),
    )


def henze_zirkler(
    X: Table, method: str = "auto", *, reps: int = REPS, rng: Seed = 0, textbook: bool = False
) -> HypothesisTest:
    """Test normality by the gap between two characteristic functions, with divisor n. Lesson 07.

    Time grows as n², and memory as n.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    method : "auto", "simulated" or "asymptotic"
        "asymptotic" is the log-normal p-value, which "auto" uses for n ≥ 500 and 2 ≤ p ≤ 30.
        Elsewhere it simulates: `reps` samples up to about n = 200, then 1,999 or 399. It refuses
        where even that is slow (p > 30 with n beyond about 1,800).
    reps : int
        How many normal samples to simulate.
    rng : int, Generator or None
        The seed.
    textbook : bool
        True is `method="asymptotic"`, even where that misses its level.

    Returns
    -------
    HypothesisTest
        Its statistic is HZ.

    Examples
    --------
    >>> import mvcourse as mv
    >>> result = mv.henze_zirkler(mv.datasets.load("cork"), "asymptotic")
    >>> round(result.statistic, 4), round(result.pvalue, 4)
    (0.9987, 0.0111)
    """
    method = as_method(method, textbook)
    _, Z = _sample(X)
    n, p = Z.shape
    method, reps = _affordable(method, reps, n, p)

    # HZ = Σᵢⱼ exp(−β²|zᵢ − zⱼ|²/2) / n − 2 (1 + β²)^(−p/2) Σᵢ exp(−β²|zᵢ|² / (2 + 2β²))
    #      + n (1 + 2β²)^(−p/2)
    excess = shape.hz_excess(Z)
    HZ = float(1 + excess)

    mean, sd = shape.hz_log_moments(n, p)
    if method == "asymptotic":
        z = float((np.log1p(excess) - mean) / sd)
        null = large_sample(Null(z, None, float(scipy.special.ndtr(-z)), "N(0, 1)"))
    elif method == "rescaled":  # for one variable the log-normal law rejects 6%, not 5%
        center200, sd200 = shape.hz_log_moments(200, 1)
        scores = (np.log1p(null_values(shape.hz_excess, 200, 1, reps, rng)) - center200) / sd200
        null = ranked(excess, np.expm1(mean + sd * scores), rows=200)._replace(pivot=HZ)
    else:
        null = ranked(excess, null_values(shape.hz_excess, n, p, reps, rng))._replace(pivot=HZ)
    numbers = dict(b=shape.smoothing(n, p), mean=mean, sd=sd)
    return _test("Henze-Zirkler test", "HZ", HZ, null, Z, **numbers)


def lilliefors(x: Table, *, reps: int = REPS, rng: Seed = 0) -> HypothesisTest:
    """Kolmogorov's test of one variable, calibrated for a fitted mean and variance. Lesson 07.

    Beyond n = 1,000 the null is that of n = 1,000, rescaled by Stephens's √n − 0.01 + 0.85/√n.

    Parameters
    ----------
    x : (n,) array or Series
        The values.
    reps : int
        How many normal samples to simulate.
    rng : int, Generator or None
        The seed.

    Returns
    -------
    HypothesisTest
        Its statistic is D, the largest gap between the empirical and the fitted cdf.

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.lilliefors([1, 2, 3, 4]).statistic, 4)
    0.1507
    """
    _, Z = _sample(x)
    n, p = Z.shape
    if p > 1:
        raise ValueError(f"lilliefors tests one variable, but there are {p}. Pass one column.")
    D = shape.kolmogorov_distance(Z)  # the largest |Fₙ(z) − Φ(z)|
    m = min(n, 1000)
    own, theirs = (k**0.5 - 0.01 + 0.85 / k**0.5 for k in (n, m))
    values = null_values(shape.kolmogorov_distance, m, 1, reps, rng) * (theirs / own)
    return _test("Lilliefors test", "D", D, ranked(D, values, rows=m if m < n else 0), Z)


def as_method(method: str, textbook: bool) -> str:
    """How to find the p-value."""
    as_option(method, "method", METHODS)
    return "asymptotic" if as_flag(textbook, "textbook") else method


def _sample(X: Data) -> tuple[Stack, Stack]:
    """The validated rows, and the same rows whitened."""
    X, labels = as_matrix(X)
    return X, shape.whitened_sample(X, labels)


def _calibrated(
    skew: float, kurt: float, law: Any, n: int, p: int, method: str, reps: int, rng: Seed
) -> tuple[Null, Null]:
    """Refer a skewness to its upper tail and a kurtosis to both. `law` is (measures, moments)."""
    measures, moments = law
    if method == "simulated" or n * p <= SMALL:
        one, two = null_values(measures, n, p, reps, rng)
        return ranked(skew, one), ranked(kurt, two, sides=2)
    one, two = moments(n, p)
    return fitted(skew, one), fitted(kurt, two, sides=2)


def _kurtosis_of_many_columns(b2: float, n: int, p: int, reps: int, rng: Seed) -> Null:
    """With p close to n, no curve fits the law of Mardia's b₂.

    But b₂ is a constant plus the b₂ of the n − 1 − p directions that the columns leave out, which
    is quick to simulate.
    """
    twin = null_values(shape.mardia_measures, n, n - 1 - p, reps, rng)[1]
    return ranked(b2, twin + (n - 1) * (2 * p - n + 1), sides=2)


def _affordable(method: str, reps: int, n: int, p: int) -> tuple[str, int]:
    """How to find Henze and Zirkler's p-value at this size, and from how many samples."""
    if p > 500:
        raise ValueError(
            f"With p={p} columns HZ is lost in rounding; the limit is 500. Use mardia."
        )
    if method == "auto" and n >= 500 and p <= 30:
        method = "asymptotic" if p > 1 else "rescaled"
    elif method == "auto":
        work = n * n * (1 + p / 100) + n * p * p / 10  # for one sample; 2e8 take about a second
        if 399 * work > 2e9:
            raise ValueError(
                f"With n={n} rows and p={p} columns the log-normal p-value is unreliable and a "
                'simulation is slow. Use mardia, or pass method="simulated", reps=399 and wait.'
            )
        affordable = [r for r in (REPS, 1999) if r * work < 6e8]
        reps = min(as_count(reps, "reps"), max(affordable, default=399))
    return method, reps


def _test(
    name: str, symbol: str, value: float, null: Null, Z: Stack, **numbers: Any
) -> HypothesisTest:
    working = f"normality {symbol}" + f" {symbol}-asymptotic" * (null.kind == "asymptotic")
    numbers = dict(n=Z.shape[0], p=Z.shape[1], **numbers)
    return HypothesisTest(f"{name} ({null.kind})", symbol, float(value), null, working, numbers)
