"""The posterior of a normal mean, and the James-Stein estimator. Lesson 10."""

from __future__ import annotations

import numpy as np

from mvcourse.core.inputs import (
    as_factor,
    as_flag,
    as_symmetric,
    as_vector,
)
from mvcourse.core.labels import (
    Labelled,
    Point,
    Table,
)
from mvcourse.core.linalg import factor
from mvcourse.core.summary import Summary, as_sample
from mvcourse.stats.normal import MultivariateNormal

__all__ = ["james_stein", "normal_posterior", "normal_predictive"]


def normal_posterior(
    X: Table | Summary, cov: Table, prior: MultivariateNormal
) -> MultivariateNormal:
    """The law of μ given rows from N(μ, Σ), with Σ = `cov` known and μ ~ N(μ₀, Λ₀). Lesson 10.

    It is N(μₙ, Λₙ), where Λₙ⁻¹ = Λ₀⁻¹ + nΣ⁻¹ and μₙ = Λₙ(Λ₀⁻¹μ₀ + nΣ⁻¹x̄).

    Parameters
    ----------
    X : (n, p) table, or a Summary with n and mean
        The data. Give one row as [x].
    cov : (p, p) table
        The known Σ.
    prior : MultivariateNormal
        The law N(μ₀, Λ₀) of μ before the data.

    Returns
    -------
    MultivariateNormal
        The posterior N(μₙ, Λₙ).

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.normal_posterior([10], 4, mv.MultivariateNormal(0, 4))
    Multivariate normal distribution
      mean  5
      cov   2
    """
    if not isinstance(prior, MultivariateNormal):
        raise ValueError("prior must be a law for the mean: pass MultivariateNormal(mean, cov).")
    sample = as_sample(X, "n mean")
    n, xbar = sample.n, sample.mean
    sigma, labels = as_factor(cov, "cov", sample.labels)
    lambda0, _ = as_factor(prior.cov, "The prior's cov", labels)
    mu0 = as_vector(prior.mean, labels, "The prior's mean")

    precision = factor(lambda0.inverse + n * sigma.inverse, "The posterior precision", labels)
    mean = xbar + precision.solve(lambda0.solve(mu0 - xbar))  # μₙ, measured from x̄ to keep digits
    return MultivariateNormal(labels.vector(mean), labels.matrix(precision.inverse))


def normal_predictive(
    X: Table | Summary, cov: Table, prior: MultivariateNormal
) -> MultivariateNormal:
    """The law of one new row given the data: N(μₙ, Σ + Λₙ), as in `normal_posterior`. Lesson 10.

    Parameters
    ----------
    X : (n, p) table, or a Summary with n and mean
        The data. Give one row as [x].
    cov : (p, p) table
        The known Σ.
    prior : MultivariateNormal
        The law N(μ₀, Λ₀) of μ before the data.

    Returns
    -------
    MultivariateNormal
        The law of the next row.

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.normal_predictive([10], 4, mv.MultivariateNormal(0, 4)).cov.item(), 4)
    6.0
    """
    posterior = normal_posterior(X, cov, prior)
    sigma, _ = as_symmetric(cov, "cov", as_sample(X, "n mean").labels)
    return MultivariateNormal(posterior.mean, posterior.cov + sigma)


def james_stein(
    X: Table | Summary, target: Point | None = None, truncate: bool = False
) -> Labelled:
    """Shrink x̄ towards a `target` μ₀, by default 0. Lesson 10.

    The estimate is μ₀ + [1 − (n − 1)(p − 2) / ((n − p + 2) n d'S⁻¹d)] d, where d = x̄ − μ₀ and S has
    divisor n − 1.

    Parameters
    ----------
    X : (n, p) table, a Summary, or an (..., n, p) array
        One sample or many, with p ≥ 3.
    target : (p,) array or dict, optional
        The point μ₀.
    truncate : bool
        True makes a negative bracket 0, which lowers the risk further.

    Returns
    -------
    (p,) array or Series
        The estimate of μ; one for each sample of a stack.

    Examples
    --------
    >>> import numpy as np
    >>> import mvcourse as mv
    >>> mv.james_stein(np.vstack([np.eye(3), -np.eye(3)]) + [1, 0, 0]).round(4)  # 1 − 5/(5 · 15)
    array([0.9333, 0.    , 0.    ])
    """
    sample = as_sample(X, stack=True)
    n, p, labels = sample.n, sample.labels.p, sample.labels
    if p < 3:
        raise ValueError(f"Shrinking beats x̄ only with 3 variables or more, but p={p}. Use mean.")
    mu0 = np.zeros(p) if target is None else as_vector(target, labels, "target")

    d = sample.mean - mu0
    distance_sq = n * sample.S.quadratic_form(d)
    distance_sq = np.where(distance_sq > 0, distance_sq, np.inf)  # on the target, stay there
    bracket = 1 - (n - 1) * (p - 2) / ((n - p + 2) * distance_sq)
    if as_flag(truncate, "truncate"):
        bracket = np.maximum(bracket, 0)
    estimate = mu0 + bracket[..., None] * d
    return labels.vector(estimate)
