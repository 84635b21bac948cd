"""Simple robust summaries: trimming, pairwise covariances and EID subsets. Lesson 11."""

from __future__ import annotations

import numpy as np
import scipy

from mvcourse.core.effort import FEWER, SAMPLE, busy, tracked
from mvcourse.core.inputs import as_count, as_matrix, as_number
from mvcourse.core.labels import (
    Labelled,
    Labels,
    Mask,
    Matrix,
    Table,
    Vector,
)
from mvcourse.core.linalg import moments
from mvcourse.core.results import Result
from mvcourse.stats._machinery.subset_search import smallest

__all__ = ["eid_subset", "gk_covariance", "multivariate_trimming", "trimmed_mean"]


class RobustFit(Result, show="center cov cutoff"):
    """Robust centre and covariance.

    `outliers` marks the rows whose `distances_sq` exceed `cutoff`, which is χ²ₚ(0.975), and
    `support` marks the rows that the method chose to trust.
    """

    center: Labelled
    cov: Labelled
    cutoff: float
    distances_sq: Labelled
    outliers: Labelled
    support: Labelled


def fit_rows(X: Matrix, labels: Labels, kept: Mask, share: float, support: Mask) -> RobustFit:
    """x̄ and S of the kept rows, with S enlarged as for the central `share` of a normal law."""
    p = labels.p
    t, C = moments(X[kept], labels, where=" in the kept rows")
    c = share / scipy.special.chdtr(p + 2, scipy.special.chdtri(p, 1 - share))
    d2 = C.distances_sq(X - t) / c
    cutoff = float(scipy.special.chdtri(p, 0.025))
    rows = map(labels.per_row, (d2, d2 > cutoff, support))
    return RobustFit(labels.vector(t), labels.matrix(c * C.matrix), cutoff, *rows)


def _how_many(fraction: float, n: int) -> int:
    if not 0 <= as_number(fraction, "fraction") < 0.5:
        raise ValueError(f"fraction must be at least 0 and below 0.5, but it is {fraction!r}.")
    return int(fraction * n + 1e-9)


def trimmed_mean(X: Table, fraction: float = 0.1) -> Labelled:
    """The mean of each column without its ⌊fraction · n⌋ lowest and as many highest values.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    fraction : float
        The share cut from each end, below 0.5.

    Returns
    -------
    (p,) array or Series
        The trimmed mean of each column.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.trimmed_mean([1, 2, 3, 4, 500], 0.2)
    array([3.])
    """
    X, labels = as_matrix(X)
    k = _how_many(fraction, len(X))
    return labels.vector(np.sort(X, axis=0)[k : len(X) - k].mean(axis=0))


def _mad(X: Matrix) -> Vector:
    """The median absolute deviation of each column, scaled to estimate a normal σ."""
    return np.median(np.abs(X - np.median(X, axis=0)), axis=0) / scipy.special.ndtri(0.75)


def gk_covariance(X: Table) -> Labelled:
    """Gnanadesikan and Kettenring's sⱼsₖ [s²(u + v) − s²(u − v)] / 4, which may be indefinite.

    s is the scaled median absolute deviation; u and v are columns j and k divided by theirs.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.

    Returns
    -------
    (p, p) array or DataFrame
        The robust covariances.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.gk_covariance([1, 2, 3, 4, 500]).round(3)  # 1.4826²
    array([[2.198]])
    """
    X, labels = as_matrix(X)
    s = _mad(X)
    if not s.all():
        raise ValueError(
            f"Over half the rows are constant in {labels.describe(np.flatnonzero(s == 0))}, so "
            "the median absolute deviation is 0. Leave it out."
        )
    U = (X - np.median(X, axis=0)) / s
    columns = tracked(U.T, "The covariances", labels.p, FEWER)
    R = [_mad(U + u[:, None]) ** 2 - _mad(U - u[:, None]) ** 2 for u in columns]
    return labels.matrix(np.outer(s, s) * R / 4)


def multivariate_trimming(X: Table, fraction: float = 0.1) -> RobustFit:
    """Set aside the ⌊fraction · n⌋ remotest rows and refit, until the kept rows repeat.

    `cov` has divisor kept − 1, times the factor that makes it right in large normal samples.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    fraction : float
        The share of rows set aside, below 0.5.

    Returns
    -------
    RobustFit
        With `center`, `cov`, `distances_sq`, `outliers` and `support`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> x = [1, 2, 3, 4, 5, 6, 7, 8, 9, 500]
    >>> mv.multivariate_trimming(x).center
    array([5.])
    """
    X, labels = as_matrix(X)
    n, p = X.shape
    h = n - _how_many(fraction, n)
    kept, seen = np.ones(n, dtype=bool), set[bytes]()
    with busy("Trimming", SAMPLE, seconds=1e-7 * n * p):
        while (key := np.packbits(kept).tobytes()) not in seen:
            t, C = moments(X[kept], labels, where=" in the kept rows" if seen else "")
            seen.add(key)
            kept = smallest(C.distances_sq(X - t), h)
    return fit_rows(X, labels, kept, h / n, kept)


def eid_subset(X: Table, h: int | None = None) -> Labelled:
    """A mask of the h rows left by dropping, one at a time, the row of largest EID.

    EID is the diagonal of D(D'D)⁻¹D' for the centred rows D.

    Parameters
    ----------
    X : (n, p) table
        The data, up to 20,000 rows.
    h : int, optional
        How many rows to keep; by default ⌊(n + p + 1)/2⌋.

    Returns
    -------
    (n,) array or Series
        True for the rows that are kept.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.eid_subset([1, 2, 3, 4, 500], h=4)
    array([ True,  True,  True,  True, False])
    """
    X, labels = as_matrix(X)
    n, p = X.shape
    if n > 20_000:
        raise ValueError(f"EID refits once per row, and is limited to 20,000 rows, not {n:,}.")
    moments(X, labels)
    rows = np.arange(n)
    h = (n + p + 1) // 2 if h is None else as_count(h, "h", p + 1, n)
    for _ in tracked(range(n - h), "Dropping rows", n - h, SAMPLE):
        t, C = moments(X[rows], labels, where=" in the kept rows")
        rows = np.delete(rows, C.distances_sq(X[rows] - t).argmax())
    return labels.per_row(np.isin(np.arange(n), rows))
