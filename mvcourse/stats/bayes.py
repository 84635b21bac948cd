"""The posterior of a normal mean, and the James-Stein estimator. Lesson 10."""

import numpy as np

from mvcourse.core.inputs import as_factor, as_matrix, as_stack, as_symmetric, as_vector
from mvcourse.core.labels import Data, Stack
from mvcourse.core.linalg import center, factor, moments
from mvcourse.stats.normal import MultivariateNormal

__all__ = ["james_stein", "normal_posterior", "normal_predictive"]


def normal_posterior(X: Data, cov: Data, prior: MultivariateNormal) -> MultivariateNormal:
    """The law of μ given rows from N(μ, Σ), with Σ = `cov` known and μ ~ N(μ₀, Λ₀). Lesson 10.

    It is N(μₙ, Λₙ), where Λₙ⁻¹ = Λ₀⁻¹ + nΣ⁻¹ and μₙ = Λₙ(Λ₀⁻¹μ₀ + nΣ⁻¹x̄). Give one row as [x].

    >>> normal_posterior([10], 4, MultivariateNormal(0, 4))
    Multivariate normal distribution
      mean  5
      cov   2
    """
    if not isinstance(prior, MultivariateNormal):
        raise ValueError("prior must be a law for the mean: pass MultivariateNormal(mean, cov).")
    X, labels = as_matrix(X)
    sigma, labels = as_factor(cov, "cov", labels)
    lambda0, _ = as_factor(prior.cov, "The prior's cov", labels)
    mu0, xbar = as_vector(prior.mean, labels, "The prior's mean"), center(X)[0]
    precision = factor(lambda0.inverse + len(X) * sigma.inverse, "The posterior precision", labels)
    mean = xbar + precision.solve(lambda0.solve(mu0 - xbar))  # μₙ, measured from x̄ to keep digits
    return MultivariateNormal(labels.vector(mean), labels.matrix(precision.inverse))


def normal_predictive(X: Data, cov: Data, prior: MultivariateNormal) -> MultivariateNormal:
    """The law of one new row given the data: N(μₙ, Σ + Λₙ), as in `normal_posterior`. Lesson 10.

    >>> round(normal_predictive([10], 4, MultivariateNormal(0, 4)).cov.item(), 4)
    6.0
    """
    posterior = normal_posterior(X, cov, prior)
    sigma, _ = as_symmetric(cov, "cov", as_matrix(X)[1])
    return MultivariateNormal(posterior.mean, posterior.cov + sigma)


def james_stein(X: Stack, target: Data = None, truncate: bool = False) -> Data:
    """Shrink x̄ towards a `target` μ₀, by default 0, for one sample or a stack. Lesson 10.

    The estimate is μ₀ + [1 − (n − 1)(p − 2) / ((n − p + 2) n d'S⁻¹d)] d, where d = x̄ − μ₀ and S has
    divisor n − 1. With `truncate` a negative bracket becomes 0, which lowers the risk further.

    >>> james_stein(np.vstack([np.eye(3), -np.eye(3)]) + [1, 0, 0]).round(4)  # 1 − 5/(5 · 15)
    array([0.9333, 0.    , 0.    ])
    """
    X, labels = as_stack(X)
    n, p = X.shape[-2:]
    if p < 3:
        raise ValueError(f"Shrinking beats x̄ only with 3 variables or more, but p={p}. Use mean.")
    target = np.zeros(p) if target is None else as_vector(target, labels, "target")
    xbar, S = moments(X, labels)
    d = xbar - target
    distance_sq = n * S.quadratic_form(d)
    distance_sq = np.where(distance_sq > 0, distance_sq, np.inf)  # on the target, stay there
    bracket = 1 - (n - 1) * (p - 2) / ((n - p + 2) * distance_sq)
    estimate = target + (np.maximum(bracket, 0) if truncate else bracket)[..., None] * d
    return labels.vector(estimate)
