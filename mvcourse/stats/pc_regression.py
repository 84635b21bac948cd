"""Regression on principal components. Lesson 21."""

from typing import Any

import numpy as np

from mvcourse.core.eigen import spectral_covariance
from mvcourse.core.inputs import as_count, as_matrix, as_paired, as_points
from mvcourse.core.labels import Data, Labels, Matrix, Seed, Vector
from mvcourse.core.linalg import center, divisor, require_spread
from mvcourse.core.results import Result

__all__ = ["pcr", "pcr_errors"]


class ComponentRegression(Result):
    """Regression on principal components.

    `intercept` and `coefficients` are in the original units. `alphas` are the slopes on all the
    components, kept or not, and `explained` the share of the variance of y that each explains.
    """

    intercept: float
    coefficients: Data
    kept: Any
    alphas: Vector
    explained: Vector
    _labels: Labels
    _means: Vector
    _beta: Vector

    def predict(self, X: Data) -> Data:
        """The fitted response for each row of X."""
        X, rows = as_points(X, self._labels, "X")
        return rows.per_row(self._means[-1] + (X - self._means[:-1]) @ self._beta)


def pcr(X: Data, y: Data, k: Any, scale: bool = False) -> ComponentRegression:
    """Regress y on the first k components, or on a list of them numbered from 0. Lesson 21.

    β̂ = Σ α̂ⱼ gⱼ over those kept, where α̂ⱼ = wⱼ'y / wⱼ'wⱼ is the slope on the scores wⱼ.

    >>> pcr([[0, 0], [1, 1], [2, 2]], [1, 5, 9], k=1).coefficients.round(4)
    array([2., 2.])
    """
    means, D, labels = _centered(X, y)
    V = D.T @ D
    require_spread(V[-1:, -1] / len(D), Labels(1, ["y"]), means[-1])
    G, alphas, sums = _components(V, len(D), means, labels, scale)
    if np.ndim(k):
        kept = np.unique([as_count(j, "A component", 0, len(alphas) - 1) for j in k]).astype(int)
    else:
        kept = np.arange(as_count(k, f"k (X has rank {len(alphas)})", 0, len(alphas)))
    beta = G[:, kept] @ alphas[kept]
    intercept, explained = float(means[-1] - means[:-1] @ beta), alphas**2 * sums / V[-1, -1]
    return ComponentRegression(
        intercept, labels.vector(beta), kept, alphas, explained, labels, means, beta
    )


def pcr_errors(X: Data, y: Data, folds: int = 10, scale: bool = False, rng: Seed = 0) -> Vector:
    """Cross-validated mean squared errors of `pcr`; entry k is for the first k components.

    Means, scales and components are refitted without each fold. `folds=n` leaves out one row at a
    time. The entries run from k = 0 to the smallest rank of any training set. Lesson 21.
    """
    means, D, labels = _centered(X, y)
    n, V = len(D), D.T @ D
    shuffled = np.random.default_rng(rng).permutation(n)
    errors = np.zeros(labels.p + 1)
    for rows in np.array_split(shuffled, as_count(folds, f"folds (for {n} rows)", 2, n)):
        test, m = D.take(rows, axis=0), n - len(rows)
        # The training rows' mean and V come from those of all rows, by taking the fold away.
        shift = -np.ones(len(rows)) @ test / m
        train = V - test.T @ test - m * np.outer(shift, shift)
        if (train.diagonal() < 1e-3 * V.diagonal()).any() or m <= labels.p:
            shift, rest = center(np.delete(D, rows, axis=0))  # subtracting would lose digits
            train = rest.T @ rest
        G, alphas, _ = _components(train, m, means, labels, scale, " without one of the folds")
        test -= shift
        betas = np.cumsum(np.column_stack([np.zeros(labels.p), G * alphas]), axis=1)
        misses = (test[:, -1:] - test[:, :-1] @ betas)[:, : len(errors)]
        errors = errors[: misses.shape[1]] + np.einsum("ik,ik->k", misses, misses)
    return errors / n


def _centered(X: Data, y: Data) -> tuple[Vector, Matrix, Labels]:
    """The means and deviations of X with y as its last column."""
    X, labels = as_matrix(X)
    y, response = as_paired(y, len(X), labels, "y")
    if response.p > 1:
        raise ValueError(f"y must be one column, but it has {response.p}. Fit each in turn.")
    divisor(len(X), 1)  # refuses a single row
    return *center(np.column_stack([X, y])), labels


def _components(
    V: Matrix, n: int, means: Vector, labels: Labels, scale: bool, where: str = ""
) -> tuple[Matrix, Vector, Vector]:
    """From the V of (X, y): the gⱼ in original units, the α̂ⱼ and the wⱼ'wⱼ, up to the rank."""
    sd = np.ones(labels.p)
    if scale:
        sd = require_spread(V.diagonal()[:-1] / divisor(n, 1, where), labels, means[:-1], where)
    sums, G = spectral_covariance(V[:-1, :-1] / np.outer(sd, sd), "S", labels)
    G, sums = G[:, sums > 0] / sd[:, None], sums[sums > 0]
    return G, V[-1, :-1] @ G / sums, sums
