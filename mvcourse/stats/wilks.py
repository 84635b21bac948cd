"""Wilks's Λ distribution, exactly and by the two classical approximations. Lessons 14 and 15."""

from dataclasses import dataclass
from numbers import Real

import numpy as np
import scipy

from mvcourse.core.inputs import as_count, as_option, as_values
from mvcourse.core.labels import Data, Seed, Stack, Vector
from mvcourse.core.nulls import Null, chi2_null, f_null

__all__ = ["WilksLambda", "wilks_bartlett", "wilks_rao"]


@dataclass(frozen=True)
class WilksLambda:
    """Λ(p, m, k): the law of |A|/|A + B| for independent A ~ Wₚ(Σ, m), B ~ Wₚ(Σ, k). Lesson 14.

    It is that of a product of independent Beta((m − j + 1)/2, k/2), j = 1, ..., p. Small values
    reject, so a p-value is `cdf`. Both tails keep about ten digits, however far out.

    >>> round(float(WilksLambda(1, 4, 2).cdf(0.1)), 10)  # Beta(2, 1) has cdf x²
    0.01
    """

    p: int
    m: int
    k: int

    def __post_init__(self) -> None:
        p, k = as_count(self.p, "p"), as_count(self.k, "k")
        vars(self).update(p=p, k=k, m=as_count(self.m, "m (A is singular if m < p)", least=p))

    def sample(self, n: int, rng: Seed = 0) -> Vector:
        """n products of independent betas."""
        a, b = self._betas()
        return np.random.default_rng(rng).beta(a, b, (as_count(n, "n", 0), len(a))).prod(axis=1)

    def cdf(self, x: Data) -> Stack:
        """Pr(Λ ≤ x)."""
        return np.exp(scipy.special.log_expit(self._log_odds_at(x)))

    def sf(self, x: Data) -> Stack:
        """Pr(Λ > x)."""
        return np.exp(scipy.special.log_expit(-self._log_odds_at(x)))

    def ppf(self, q: Data) -> Stack:
        """The x with Pr(Λ ≤ x) = q; `ppf(0.05)` is the 5% critical value."""
        from scipy.optimize.elementwise import find_root

        ends = np.log([750, 1e-17])  # of u = ln(−ln x): beyond them x rounds to 0 or to 1
        target = scipy.special.logit(as_values(q, "q", 0, 1)).clip(*self._log_odds(np.exp(ends)))
        u = find_root(lambda u, t: self._log_odds(np.exp(u)) - t, ends[::-1], args=(target,)).x
        return np.exp(-np.exp(u))

    def _betas(self) -> tuple[Vector, float]:
        """The factors are Beta(aⱼ, b). Λ(k, m + k − p, p) is the same law, and may have fewer."""
        few, many = sorted([self.p, self.k])
        return (self.m - self.p + few - np.arange(few)) / 2, many / 2

    def _log_odds_at(self, x: Data) -> Stack:
        x = as_values(x, "x")
        odds, inside = np.where(x < 1, -np.inf, np.inf), (x > 0) & (x < 1)
        blocks = np.array_split(-np.log(x[inside]), 1 + x.size // 1000)  # to bound the memory
        odds[inside] = np.concatenate([self._log_odds(y) for y in blocks])
        return odds

    def _log_odds(self, y: Stack) -> Stack:
        """ln [Pr(Y > y) / Pr(Y ≤ y)] for Y = −ln Λ, from M(s) = E exp(sY) = E Λ⁻ˢ.

        The integral of M(s) exp(−sy) / (2πi s) up a path that crosses the real axis at c is
        Pr(Y > y) if 0 < c < min aⱼ, and −Pr(Y ≤ y) if c < 0. We find the smaller tail, with c at
        the saddle point: there the integrand is one hump, and adding it up cancels no digits.
        """
        (a, b), y = self._betas(), np.asarray(y)[..., None]

        def slope(c: Stack) -> Stack:  # of ln M, near enough: the path need not be the best one
            z = a - c
            return (b / z / (z + b) + np.log1p(b / (z + 0.5))).sum(axis=-1, keepdims=True)

        upper = y > slope(0)
        low, high = np.where(upper, 0, -(self.p * self.k + 2) / y), np.where(upper, a[-1], 0)
        for _ in range(45):
            c = (low + high) / 2
            low, high = np.where(slope(c) - 1 / c < y, (c, high), (low, c))
        step = 1e-2 * (a[-1] - c)
        width = ((slope(c) - slope(c - step)) / step + c**-2) ** -0.5
        t, dt = np.linspace(0, 7, 101, retstep=True)
        s = c + width * (1j * np.sinh(t) + (np.cosh(t) - 1) / 2)  # bent, so exp(−sy) dies away
        ds = width * (1j * np.cosh(t) + np.sinh(t) / 2)
        log_f = sum(_log_rising(aj, b) - _log_rising(aj - s, b) for aj in a) - s * y
        peak = log_f[..., :1].real
        area = np.trapezoid((np.exp(log_f - peak) * ds / s).imag, dx=dt) / np.pi
        log_tail = peak[..., 0] + np.log(np.abs(area))
        return np.where(upper[..., 0], 1, -1) * (log_tail - np.log1p(-np.exp(log_tail)))


def wilks_bartlett(log_wilks: float, p: int, m: int, k: int) -> Null:
    """Bartlett's approximation, given ln Λ: −w ln Λ ≈ χ²(pk), w = m − (p − k + 1)/2. Lesson 14.

    >>> wilks_bartlett(-0.5, 3, 20, 2)[:2]
    (9.5, 6)
    """
    return chi2_null(-_multiplier(log_wilks, p, m, k) * log_wilks, p * k)


def wilks_rao(log_wilks: float, p: int, m: int, k: int) -> Null:
    """Rao's approximation, given ln Λ: (Λ^(−1/s) − 1) f/(pk) ≈ F(pk, f). Lesson 14.

    Here s² = (p²k² − 4)/(p² + k² − 5) and f = ws − (pk − 2)/2. It is exact if min(p, k) ≤ 2.
    """
    w = _multiplier(log_wilks, p, m, k)
    s = 1 if p * k == 2 else np.sqrt(((p * k) ** 2 - 4) / (p**2 + k**2 - 5))
    f = float(w * s - (p * k - 2) / 2)
    return f_null(np.expm1(-log_wilks / s) * f / (p * k), p * k, f)


def wilks_null(log_wilks: float, p: int, m: int, k: int, method: str) -> Null:
    """Refer ln Λ to "rao"'s F, to "bartlett"'s χ² or to its "exact" law."""
    if as_option(method, "method", ["rao", "bartlett", "exact"]) != "exact":
        approximation = wilks_rao if method == "rao" else wilks_bartlett
        return approximation(log_wilks, p, m, k).after(method)
    wilks, tail = float(np.exp(log_wilks)), "The chance of a smaller value"
    pvalue = float(WilksLambda(p, m, k).cdf(wilks))
    return Null(wilks, None, pvalue, rf"\Lambda({p}, {m}, {k})", tail)


def _multiplier(log_wilks: float, p: int, m: int, k: int) -> float:
    WilksLambda(p, m, k)  # checks the parameters
    if not isinstance(log_wilks, Real) or not float(log_wilks) <= 1e-8:
        raise ValueError(
            f"log_wilks must be the number ln Λ, at most 0, and not Λ; got {log_wilks!r}."
        )
    return m - (p - k + 1) / 2


def _log_rising(z: Stack, b: float) -> Stack:
    """ln Γ(z + b) − ln Γ(z). For large z the two nearly cancel, so we subtract Stirling series."""
    z = np.atleast_1d(z).astype(complex)
    value, far = np.empty_like(z), np.abs(z) > 200
    value[~far] = scipy.special.loggamma(z[~far] + b) - scipy.special.loggamma(z[~far])
    z, w = z[far], z[far] + b
    series = (1 / w - 1 / z) / 12 - (w**-3 - z**-3) / 360
    value[far] = (z - 0.5) * scipy.special.log1p(b / z) + b * np.log(w) - b + series
    return value
