"""Kernel density estimates, and the discriminant rule built on them. Lesson 23."""

from typing import Any

import numpy as np
import scipy

from mvcourse.core.groups import as_groups
from mvcourse.core.inputs import as_matrix, as_number, as_points
from mvcourse.core.labels import Data, Labels, Matrix, Vector
from mvcourse.core.linalg import Factor, centered_moments
from mvcourse.core.results import Result
from mvcourse.stats.discriminant import Rule, as_priors

__all__ = ["kde", "kernel_rule"]


class KernelDensity(Result):
    """Kernel density estimate, the mean of the densities N(xᵢ, h²S)."""

    h: float
    bandwidth: Data  # the matrix h²S
    _mean: Vector
    _cov: Factor
    _whitened: Any  # SciPy's estimate for the whitened rows
    _labels: Labels

    def logpdf(self, X: Data) -> Data:
        """ln f̂(x) for each row of X; finite even far from the data."""
        X, rows = as_points(X, self._labels, "X")
        Z = self._cov.whiten(X - self._mean)
        return rows.per_row(self._whitened.logpdf(Z.T) - self._cov.log_det / 2)

    def pdf(self, X: Data) -> Data:
        """f̂(x) for each row of X."""
        return np.exp(self.logpdf(X))


class KernelRule(Rule):
    """Kernel discriminant rule."""

    densities: list[KernelDensity]

    def _log_densities(self, X: Matrix) -> Matrix:
        return np.array([f.logpdf(X) for f in self.densities])


def kde(X: Data, h: float | None = None) -> KernelDensity:
    """f̂(x) = Σ N(x; xᵢ, h²S) / n, with divisor n − 1 in S. Lesson 23.

    By default h = (4 / ((p + 2) n))^(1/(p + 4)), which is best for large normal samples.

    >>> kde([-1, 0, 1], h=1).pdf(0).round(4)  # (φ(1) + φ(0) + φ(1)) / 3
    array([0.2943])
    """
    X, labels = as_matrix(X)
    return _estimate(*centered_moments(X, labels), h, labels)


def kernel_rule(X: Data, groups: Data, priors: Data = None, h: float | None = None) -> KernelRule:
    """Assign x to the largest πⱼ f̂ⱼ(x), with a `kde` of each class; priors as in `lda`. Lesson 23.

    >>> kernel_rule([-5, -4, 4, 5, -1, 1], list("aaaabb"), h=0.3).predict([-4, 0]).tolist()
    ['a', 'b']
    """
    X, labels = as_matrix(X)
    groups = as_groups(groups, len(X), labels)
    means, deviations = groups.center(X)
    S = groups.covariances(means, deviations, labels)
    classes = zip(means, deviations, map(Factor, S.matrix, S.root))
    densities = [_estimate(mean, D, own, h, labels) for mean, D, own in classes]
    return KernelRule(groups.names, as_priors(priors, groups), labels, densities)


def _estimate(mean: Vector, D: Matrix, S: Factor, h: Any, labels: Labels) -> KernelDensity:
    if h is not None and as_number(h, "h") <= 0:
        raise ValueError(f"h must be a positive number of standard deviations, but it is {h!r}.")
    f = scipy.stats.gaussian_kde(S.whiten(D).T, "silverman" if h is None else float(h))
    h = float(f.factor)
    del f.covariance_factor  # no longer needed, and it cannot be pickled
    return KernelDensity(h, labels.matrix(h**2 * S.matrix), mean, S, f, labels)
