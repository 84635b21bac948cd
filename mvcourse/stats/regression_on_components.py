"""Regression on principal components. Lesson 21."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mvcourse.core.effort import FEWER, require_feasible, tracked
from mvcourse.core.eigen import spectral_covariance
from mvcourse.core.inputs import as_count, as_flag, as_matrix, as_paired, as_points
from mvcourse.core.labels import (
    Data,
    Integers,
    Labelled,
    Labels,
    Matrix,
    Point,
    Seed,
    Table,
    Vector,
)
from mvcourse.core.linalg import center, divisor, require_spread
from mvcourse.core.results import Result

__all__ = ["pcr", "pcr_errors"]


class ComponentRegression(Result):
    """Regression on principal components.

    `intercept` and `coefficients` are in the original units. `alphas` are the slopes on all the
    components, kept or not, and `explained` the share of the variance of y that each explains.
    """

    intercept: float
    coefficients: Labelled
    kept: Integers
    alphas: Vector
    explained: Vector
    _labels: Labels
    _means: Vector

    def predict(self, X: Point) -> Labelled:
        """The fitted response for each row of X.

        Parameters
        ----------
        X : (m, p) table, or one row
            Its columns are matched by name, if they have names.

        Returns
        -------
        (m,) array or Series
            The predictions.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.pcr([[0, 0], [1, 1], [2, 2]], [1, 5, 9], k=1).predict([3, 3]).round(4)
        array([13.])
        """
        X, rows = as_points(X, self._labels, "X")
        return rows.per_row(
            self._means[-1] + (X - self._means[:-1]) @ np.asarray(self.coefficients)
        )


def pcr(X: Table, y: Table, k: int | Sequence[int], *, scale: bool = False) -> ComponentRegression:
    """Regress y on the first k components, or on a list of them numbered from 0. Lesson 21.

    β̂ = Σ α̂ⱼ gⱼ over those kept, where α̂ⱼ = wⱼ'y / wⱼ'wⱼ is the slope on the scores wⱼ.

    Parameters
    ----------
    X : (n, p) table
        The predictors.
    y : (n,) array or Series
        The response.
    k : int, or a list
        How many components to keep, or which ones, numbered from 0.
    scale : bool
        True standardises the predictors first.

    Returns
    -------
    ComponentRegression
        With `intercept`, `coefficients`, `alphas`, `explained` and `predict`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.pcr([[0, 0], [1, 1], [2, 2]], [1, 5, 9], k=1).coefficients.round(4)
    array([2., 2.])
    """
    means, D, labels = _centered(X, y)
    V = D.T @ D
    require_spread(V[-1:, -1] / len(D), Labels(1, ["y"]), means[-1])
    G, alphas, sums = _components(V, len(D), means, labels, scale)  # α̂ⱼ = wⱼ'y / wⱼ'wⱼ
    kept = _chosen(k, len(alphas))

    beta = G[:, kept] @ alphas[kept]  # Σ α̂ⱼ gⱼ
    intercept = float(means[-1] - means[:-1] @ beta)
    explained = alphas**2 * sums / V[-1, -1]
    return ComponentRegression(
        intercept, labels.vector(beta), kept, alphas, explained, labels, means
    )


def pcr_errors(
    X: Table, y: Table, folds: int = 10, scale: bool = False, *, rng: Seed = 0
) -> Vector:
    """Cross-validated mean squared errors of `pcr`; entry k is for the first k components.

    Means, scales and components are refitted without each fold. Lesson 21.

    Parameters
    ----------
    X : (n, p) table
        The predictors.
    y : (n,) array or Series
        The response.
    folds : int
        How many folds; n leaves out one row at a time.
    scale : bool
        True standardises the predictors first.
    rng : int, Generator or None
        The seed that deals the rows into folds.

    Returns
    -------
    array
        The errors, from k = 0 to the smallest rank of any training set.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.pcr_errors([0, 1, 2, 3], [1, 3, 5, 7], folds=4).round(2)
    array([8.89, 0.  ])
    """
    means, D, labels = _centered(X, y)
    n, V = len(D), D.T @ D
    shuffled = np.random.default_rng(rng).permutation(n)
    errors = np.zeros(labels.p + 1)
    folds = as_count(folds, f"folds (for {n} rows)", 2, n)
    for rows in tracked(np.array_split(shuffled, folds), "The folds", folds, "Use fewer folds."):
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


def _chosen(k: int | Sequence[int], rank: int) -> Integers:
    """The positions of the first k components, or of those that k lists."""
    if np.ndim(k):
        return np.unique([as_count(j, "A component", 0, rank - 1) for j in np.ravel(k)]).astype(int)
    return np.arange(as_count(k, f"k (X has rank {rank})", 0, rank))


def _centered(X: Data, y: Data) -> tuple[Vector, Matrix, Labels]:
    """The means and deviations of X with y as its last column."""
    X, labels = as_matrix(X, use="predictors")
    require_feasible(f"The components of {labels.p:,} variables", FEWER, memory=32 * labels.p**2)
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
    if as_flag(scale, "scale"):
        sd = require_spread(V.diagonal()[:-1] / divisor(n, 1, where), labels, means[:-1], where)
    sums, G = spectral_covariance(V[:-1, :-1] / np.outer(sd, sd), "S", labels)
    G, sums = G[:, sums > 0] / sd[:, None], sums[sums > 0]
    alphas = V[-1, :-1] @ G / sums  # wⱼ'y / wⱼ'wⱼ
    return G, alphas, sums
