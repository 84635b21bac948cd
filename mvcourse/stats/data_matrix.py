"""The mean vector, the covariance matrix and the correlation matrix. Lesson 01."""

from __future__ import annotations

import numpy as np

from mvcourse.core.effort import FEWER, require_feasible
from mvcourse.core.inputs import as_matrix
from mvcourse.core.labels import Labelled, Table
from mvcourse.core.linalg import center, divisor
from mvcourse.core.summary import Summary, as_sample, without_rounding

__all__ = ["correlation", "covariance", "mean"]


def mean(X: Table) -> Labelled:
    """x̄ = X'1 / n. Lesson 01.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.

    Returns
    -------
    (p,) array or Series
        The mean of each column.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.mean([[1, 10], [3, 30]])
    array([ 2., 20.])
    """
    X, labels = as_matrix(X, use="apart")
    xbar, _ = center(X)  # X'1 / n
    return labels.vector(xbar)


def covariance(X: Table, *, ddof: int = 1) -> Labelled:
    """S = Σ (xᵢ − x̄)(xᵢ − x̄)' / (n − ddof). Lesson 01.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    ddof : 1 or 0
        The default divides by n − 1, as R does; 0 divides by n, and gives Sₙ.

    Returns
    -------
    (p, p) array or DataFrame
        The covariance matrix.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.covariance([[1, 2], [2, 6], [3, 4]])
    array([[1., 1.],
           [1., 4.]])
    """
    X, labels = as_matrix(X, use="apart")
    n, p = X.shape
    require_feasible(f"The covariance matrix of {p:,} variables", FEWER, memory=16 * p**2)
    _, D = center(X)  # the rows xᵢ − x̄
    S = D.T @ D / divisor(n, ddof)
    return labels.matrix(S)


def correlation(X: Table | Summary) -> Labelled:
    """R, with rⱼₖ = sⱼₖ / (sⱼ sₖ); the divisor cancels. Lesson 01.

    Parameters
    ----------
    X : (n, p) table, or a Summary with cov
        The data, a row per object.

    Returns
    -------
    (p, p) array or DataFrame
        The correlation matrix.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.correlation([[1, 2], [2, 6], [3, 4]])
    array([[1. , 0.5],
           [0.5, 1. ]])
    """
    sample = as_sample(X, "cov", use="apart")
    S = sample.cov
    s = sample.sd  # √sⱼⱼ; a constant column is refused
    R = S / np.outer(s, s)
    return sample.labels.matrix(without_rounding(R))
