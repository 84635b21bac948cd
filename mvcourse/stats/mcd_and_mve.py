"""Estimators that survive almost half the rows being wrong: MCD and MVE. Lesson 11."""

from __future__ import annotations

import numpy as np
import scipy

from mvcourse.core.effort import SAMPLE, busy
from mvcourse.core.inputs import as_level, as_matrix
from mvcourse.core.labels import (
    Labelled,
    Labels,
    Mask,
    Matrix,
    Seed,
    Table,
    Vector,
)
from mvcourse.core.linalg import factor, moments
from mvcourse.core.results import Result
from mvcourse.stats._machinery.subset_search import best_rows, exact_fit, measure
from mvcourse.stats.robust_estimation import RobustFit, fit_rows

__all__ = ["mcd", "mve", "titterington"]

# The best of many subsets is too tight, so in a small sample the other rows look too far away.
# These constants give the factor that undoes it; tools/calibrate_robust.py fits them.
SMALL_SAMPLE = {
    "mcd": (2.783, -0.863, 0.201, 0.007, -1.139, -0.772),
    "mve": (2.533, -0.73, 0.249, -0.023, -0.897, -0.664),
}


class Ellipsoid(Result, show="center shape"):
    """Smallest ellipsoid (x − center)' shape⁻¹ (x − center) ≤ p that covers the rows."""

    center: Labelled
    shape: Labelled
    weights: Labelled


def mcd(X: Table, *, rng: Seed = 0) -> RobustFit:
    """Minimum covariance determinant: `support` is the h = ⌊(n + p + 1)/2⌋ rows of least |S|.

    The search is exhaustive for p = 1 and up to 17 rows; otherwise it improves many random starts.
    `center` and `cov` are reweighted: they use every row that is not far from the best h.
    About 2.5% of normal rows are flagged, even in a small sample. There, R's robustbase flags
    more (14% at n = 28, p = 4), and so also catches more of the moderate outliers.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    rng : int, Generator or None
        The seed of the random starts.

    Returns
    -------
    RobustFit
        With `center`, `cov`, `distances_sq`, `outliers` and `support`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.mcd([1, 2, 3, 4, 5, 6, 7, 1e9]).center
    array([4.])
    """
    X, labels = as_matrix(X)
    support, d2 = raw_distances(X, labels, "mcd", rng)  # the h rows of least |S|, and d² from them
    kept = support | (d2 <= _cutoff(len(X), labels.p, "mcd"))
    return fit_rows(X, labels, kept, 0.975, support)  # x̄ and S of the kept rows


def mve(X: Table, *, rng: Seed = 0) -> RobustFit:
    """Minimum volume ellipsoid: `support` is the h rows in the smallest ellipsoid found.

    The search is exact for p = 1 only. `center` and `cov` are reweighted, as in `mcd`.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    rng : int, Generator or None
        The seed of the random starts.

    Returns
    -------
    RobustFit
        With `center`, `cov`, `distances_sq`, `outliers` and `support`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.mve([1, 2, 3, 4, 5, 6, 7, 1e9]).outliers.nonzero()
    (array([7]),)
    """
    X, labels = as_matrix(X)
    support, d2 = raw_distances(
        X, labels, "mve", rng
    )  # the least ellipsoid's h rows, and d² from it
    kept = support | (d2 <= _cutoff(len(X), labels.p, "mve"))
    return fit_rows(X, labels, kept, 0.975, support)  # x̄ and S of the kept rows


def titterington(X: Table, *, tol: float = 1e-3) -> Ellipsoid:
    """The least ellipsoid round all rows: w ← w (1 + d²)/(p + 1) until every d² ≤ p (1 + tol).

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    tol : float
        How far outside the ellipsoid a row may stay.

    Returns
    -------
    Ellipsoid
        With `center`, `shape` and the `weights` w.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.titterington([0, 1, 2, 10]).center.round(1)
    array([5.])
    """
    X, labels = as_matrix(X)
    n, p = X.shape
    tol = as_level(tol, "tol")
    xbar, S = moments(X, labels)
    U = np.column_stack([np.ones(n), S.whiten(X - xbar)])
    w = np.full((1, n), 1 / n)
    with busy("The ellipsoid", "Use a larger tol.", seconds=5e-9 * n * p / tol):
        for _ in range(100_000):
            _, d2 = measure(U, w)  # from the mean t and covariance C under the weights w
            if d2.max() <= p * (1 + tol):
                t = xbar + w[0] @ (X - xbar)
                C = (w * (X - t).T) @ (X - t)
                return Ellipsoid(labels.vector(t), labels.matrix(C), labels.per_row(w[0]))
            w = w * (1 + d2) / np.vdot(w, 1 + d2)  # the divisor is p + 1, but for rounding
    raise ValueError(f"The weights have not settled to within tol={tol:g}. Use a larger one.")


def _cutoff(n: int, p: int, method: str) -> float:
    """χ²ₚ(0.975), times the factor for a small sample."""
    inflation = np.exp(np.exp(size_terms(n, p) @ SMALL_SAMPLE[method]))
    return inflation * scipy.special.chdtri(p, 0.025)


def size_terms(n: int, p: int) -> Vector:
    """The terms in which ln ln (small-sample factor) is linear."""
    m, q = (n + p + 1) // 2 - p, np.log(p)
    return np.array([1, np.log(m), q, q * np.log(m), 1 / p, 1 / m])


def raw_distances(X: Matrix, labels: Labels, method: str, rng: Seed) -> tuple[Mask, Vector]:
    """The best h rows, and all squared distances from them, scaled so the h-th is as in χ²ₚ."""
    n, p = X.shape
    if n < 2 * p + 2:
        raise ValueError(
            f"There are n={n} rows and p={p} columns, but to tell outliers from the rest "
            f"{method} needs at least {2 * p + 2} rows. Use fewer variables or more rows."
        )
    h = (n + p + 1) // 2
    seconds = (2e-7 if method == "mcd" else 1e-6) * n * p * (1 + p / 40)
    with busy("Searching for the best half", SAMPLE, seconds=seconds):
        support = best_rows(X, labels, h, method, np.random.default_rng(rng))
    try:
        t, C = moments(X[support])
    except ValueError:
        raise exact_fit(X, labels, support) from None
    Z = C.whiten(X - t)
    if method == "mve":
        cover = titterington(Z[support], tol=0.01)
        Z = factor(cover.shape).whiten(Z - cover.center)
    d2 = np.einsum("ij,ij->i", Z, Z)
    return support, d2 * scipy.special.chdtri(p, 1 - h / (n + 1)) / np.partition(d2, h - 1)[h - 1]
