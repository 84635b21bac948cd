"""Empirical likelihood for a mean: a likelihood ratio without a model. Lesson 23."""

from __future__ import annotations

from functools import lru_cache, partial

import numpy as np
import scipy

from mvcourse.core.inputs import as_count, as_flag, as_matrix, as_option, as_stack, as_vector
from mvcourse.core.labels import (
    Data,
    Floats,
    Labelled,
    Point,
    Seed,
    Table,
    Vector,
)
from mvcourse.core.linalg import moments
from mvcourse.core.nulls import Null, chi2_null, require_power
from mvcourse.core.results import HypothesisTest
from mvcourse.stats._machinery.calibration import ranked
from mvcourse.stats._machinery.newton import best_denominators
from mvcourse.stats._machinery.resamples import resampled
from mvcourse.stats.simulation import simulate

__all__ = ["empirical_likelihood", "empirical_statistic"]


class EmpiricalTest(HypothesisTest):
    """The test with its `weights` and `multiplier` λ; both are None if μ₀ is out of reach."""

    weights: Labelled | None
    multiplier: Labelled | None

    def _rows(self) -> dict[str, Data]:
        return {"R": self.statistic, "−2 ln R": self.pivot, "p-value": self._shown_pvalue()}


def empirical_likelihood(
    X: Table,
    mu0: Point,
    method: str = "auto",
    *,
    reps: int = 1999,
    rng: Seed = 0,
    textbook: bool = False,
) -> EmpiricalTest:
    """Test μ = μ₀ by R = max Π n wᵢ, given Σ wᵢ = 1 and Σ wᵢxᵢ = μ₀. Lesson 23.

    Unless μ₀ is strictly inside the convex hull of the rows, R is 0 and −2 ln R is infinite. Where
    that often happens to the true mean, as with n = 20 and p = 6, the test is refused.

    Parameters
    ----------
    X : (n, p) table
    mu0 : (p,) array, Series or dict
        The mean μ₀ of the hypothesis.
    method : {"auto", "asymptotic", "bootstrap"}
        The law of −2 ln R. "asymptotic" is χ²(p), as in R's emplik, which rejects too often in
        small samples; there "auto" uses its values in simulated normal samples. "bootstrap" uses
        its values in resamples, and is the one for a small sample that is far from normal.
    reps : int
        How many samples to draw.
    rng : int, Generator or None
        The seed.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    EmpiricalTest
        With R as `statistic`, −2 ln R as `pivot`, the `weights` and the `multiplier` λ.

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.empirical_likelihood([0, 1], 0.25).statistic, 4)  # (2 · 3/4)(2 · 1/4)
    0.75
    """
    as_option(method, "method", ["auto", "asymptotic", "bootstrap"])
    X, labels = as_matrix(X)
    n, p = X.shape
    mu0 = as_vector(mu0, labels, "mu0")

    _, S = moments(X, labels)
    Z = S.whiten(X - mu0)  # the coordinates do not matter; these are the most accurate
    t = best_denominators(Z)  # tᵢ = 1 + λ'(xᵢ − μ₀), for the λ that maximises Σ ln tᵢ
    weights = 1 / (n * t)
    pivot = max(2 * float(np.log(t).sum()), 0.0)  # −2 ln R = −2 Σ ln(n wᵢ)
    R = float(np.exp(-pivot / 2))

    null = chi2_null(pivot, p)._replace(kind="asymptotic")
    textbook = as_flag(textbook, "textbook")
    if method == "bootstrap":
        in_resample = partial(empirical_statistic, mu0=np.zeros(p))
        null = resampled(X, pivot, in_resample, reps, rng, "hotelling_one_sample")
    elif method == "auto" and not textbook and n < 7 * p**0.5 * (p + 2) + 6:
        null = _simulated_null(null, n, p, as_count(reps, "reps"), rng)  # χ² rejects over 6.5%

    name = f"Empirical likelihood test ({null.kind or method})"
    if pivot == np.inf:
        name += ": μ₀ is not inside the convex hull of the rows"
        return EmpiricalTest(name, "R", R, null, "empirical outside-hull", {"mu0": mu0}, None, None)
    lam = S.whitener @ np.linalg.lstsq(Z, t - 1)[0]
    numbers, found = dict(n=n, mu0=mu0, lam=lam), (labels.per_row(weights), labels.vector(lam))
    return EmpiricalTest(name, "R", R, null, "empirical inside-hull", numbers, *found)


def empirical_statistic(X: Table, mu0: Point) -> Floats:
    """−2 ln R = 2 Σ ln[1 + λ'(xᵢ − μ₀)] alone, for one sample or for many at once. Lesson 23.

    Parameters
    ----------
    X : (n, p) table, or (..., n, p) array
    mu0 : (p,) array, Series or dict
        The mean μ₀ of the hypothesis.

    Returns
    -------
    float, or an array with a value for each sample
        Infinite where μ₀ is not inside the convex hull of the rows.

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(float(mv.empirical_statistic([0, 1], 0.25)), 4)  # −2 ln 0.75
    0.5754
    """
    X, labels = as_stack(X)
    _, S = moments(X, labels)
    t = best_denominators(S.whiten(X - as_vector(mu0, labels, "mu0")))
    return 2 * np.log(t).sum(axis=-1)


def _simulated_null(usual: Null, n: int, p: int, reps: int, rng: Seed) -> Null:
    """The law of −2 ln R in normal samples, which depends only on n and p."""
    outside = float(scipy.special.bdtr(p - 1, n - 1, 0.5))  # Wendel's theorem
    reason = (
        f"with n={n} rows and p={p} columns, even the true mean is that often outside their convex "
        "hull. Use hotelling_one_sample, or fewer variables."
    )
    require_power(n, outside, reason)
    draw = _null_values if isinstance(rng, int) else _null_values.__wrapped__  # only a seed repeats
    values = draw(n, p, reps, rng)
    level = float(np.mean(values > scipy.special.chdtri(p, 0.05)))
    return ranked(usual.pivot, values).instead_of(usual, level)


@lru_cache(maxsize=64)
def _null_values(n: int, p: int, reps: int, rng: Seed) -> Vector:
    return simulate(partial(empirical_statistic, mu0=np.zeros(p)), (n, p), reps=reps, rng=rng)
