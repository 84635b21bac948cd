"""The search for the best h rows, behind MCD and MVE. Lesson 11.

The searches handle many subsets at once, each a row of weights w. With uᵢ = (1, xᵢ), the one
matrix M = Σ wᵢuᵢuᵢ' holds a subset's mean t and covariance C: |M| = |C|, and u'M⁻¹u = 1 + d².
"""

from collections.abc import Callable
from itertools import combinations
from math import comb
from typing import Any

import numpy as np

from mvcourse.core.eigen import spectral_rows
from mvcourse.core.labels import Labels, Mask, Matrix, Vector
from mvcourse.core.linalg import Factor, center

# The start at the medians depends on the axes, so it counts only if its ln |C| is this much lower.
RESCUE = 0.25


def best_rows(X: Matrix, labels: Labels, h: int, method: str, rng: np.random.Generator) -> Mask:
    """The h rows of least determinant, or in the least ellipsoid, that the search finds."""
    n, p = X.shape
    U = np.column_stack([np.ones(n), X - np.median(X, axis=0)])
    spread = np.partition(np.abs(U), h - 1, axis=0)[h - 1].copy()
    if not spread.all():  # h rows share one value
        raise exact_fit(X, labels, U[:, spread.argmin()] == 0, int(spread.argmin()) - 1)
    U /= spread
    U.clip(-1e50, 1e50, out=U)  # so that no square overflows
    if p == 1:
        order = U[:, 1].argsort()
        start = best_window(U[order, 1], h, method)
        return np.isin(np.arange(n), order[start : start + h])
    # Classical distances give an order that depends on neither the units nor the order of entry.
    order = np.square(np.linalg.qr(U)[0]).sum(axis=1).argsort()[rng.permutation(n)]
    U = U[order]
    return search(U, h, method, rng)[order.argsort()]


def exact_fit(X: Matrix, labels: Labels, rows: Mask, column: int | None = None) -> ValueError:
    """The error for rows that lie on a plane a'x = b."""
    t, D = center(X[rows])
    sd = D.std(axis=0)
    unit = np.where(sd > 0, sd, 1)
    a = spectral_rows(D / unit)[1][:, -1] if column is None else np.eye(labels.p)[column]
    used = np.flatnonzero(np.abs(a) > 1e-6)
    a = a[used] / unit[used] / (a / unit)[used[0]]
    gap = np.abs((X[:, used] - t[used]) @ a)
    slack = 2 * gap[rows].max() + 1e-9 * np.abs(a) @ sd[used]
    terms = [f"{c:+.6g} × {labels.describe([int(j)])}" for c, j in zip(a, used, strict=True)]
    b = a @ t[used] if abs(a @ t[used]) > slack else 0
    return ValueError(
        f"Exact fit: {(gap <= slack).sum()} of {len(X)} rows lie on the plane "
        f"{' '.join(terms).removeprefix('+1 × ')} = {b:.6g}. With a constant or linearly dependent "
        "column in over half the rows, the robust covariance matrix is singular. Leave such a "
        "column out, or study those rows apart from the others."
    )


def smallest(values: Matrix, h: int) -> Mask:
    """A mask of the h smallest values along the last axis."""
    mask = values <= np.partition(values, h - 1)[..., h - 1, None]
    if np.count_nonzero(mask) * values.shape[-1] == h * values.size:
        return mask
    mask[...] = False  # there are ties, so take the slower way that breaks them
    np.put_along_axis(mask, values.argpartition(h - 1)[..., :h], True, axis=-1)
    return mask


def best_window(x: Vector, h: int, method: str) -> int:
    """Where the best h consecutive sorted values start."""
    if method == "mve":
        return int((x[h - 1 :] - x[: len(x) - h + 1]).argmin())
    # Every window holds x[h − 1]. Summing outwards from it keeps outliers out of the other sums.
    powers = np.stack([x, x**2]) * (np.arange(len(x)) != h - 1)
    left = powers[:, h - 1 :: -1].cumsum(axis=1)[:, ::-1][:, : len(x) - h + 1]
    total, squares = left + powers[:, h - 1 :].cumsum(axis=1) + [[x[h - 1]], [x[h - 1] ** 2]]
    return int((squares - total**2 / h).argmin())


def search(U: Matrix, h: int, method: str, rng: np.random.Generator) -> Mask:
    """Improve many starts a little on a few of the shuffled rows, then the best on all of them."""
    n, p = len(U), U.shape[1] - 1
    if n <= 17:
        masks = np.zeros((comb(n, h), n), dtype=bool)
        np.put_along_axis(masks, np.array(list(combinations(range(n), h))), True, axis=1)
    else:
        few = U[: max(400, 10 * p)]
        starts = int(np.clip(4e8 / (len(few) * p * p), 10, 1500 if n <= 100 else 400))
        masks = smallest(rng.random((starts, len(few))), p + 1)
        # With many columns, hardly any random start is free of outliers. The rows nearest to the
        # medians may be, so they are the last start.
        masks = np.vstack([masks, smallest(np.vecdot(few, few), h * len(few) // n)])
        for _ in range(2):
            masks = smallest(measure(few, masks)[1], h * len(few) // n)
    few = U[: masks.shape[1]]
    if method == "mcd":
        score = _moments(few, masks)[0].log_det
    else:
        score = _log_volume(*measure(few, masks), h * len(few) // n, p)
    if n > 17 and score[-1] > score[:-1].min() - RESCUE:
        score = score[:-1]
    keep = 100 if n <= 100 else int(np.clip(1e6 / (n * p), 1, 25))
    masks = masks[np.unique(score, return_index=True)[1][:keep]]
    masks = smallest(measure(U, np.pad(masks, [(0, 0), (0, n - masks.shape[1])]))[1], h)
    score, masks = _descend(U, masks, _concentrate if method == "mcd" else _shrink)
    if method == "mcd" and n <= 1000:
        best = np.unique(score, return_index=True)[1][: keep // 5 + 1]
        score, masks = _descend(U, masks[best], _exchange)
    return masks[score.argmin()]


def _descend(U: Matrix, masks: Mask, improve: Callable[..., Any]) -> tuple[Vector, Mask]:
    """Follow each subset for as long as its score falls. `improve` scores it and proposes more."""
    scores, active, trial = np.full(len(masks), np.inf), np.arange(len(masks)), masks
    while active.size:
        score, proposed = improve(U, trial, int(trial[0].sum()))
        better = score < scores[active] - 1e-9
        active = active[better]
        scores[active], masks[active], trial = score[better], trial[better], proposed[better]
    return scores, masks


def _concentrate(U: Matrix, masks: Mask, h: int) -> tuple[Vector, Mask]:
    """The C-step: the h rows nearest to a subset have a determinant no larger than its own."""
    log_det, d2 = measure(U, masks)
    return log_det, smallest(d2, h)


def _exchange(U: Matrix, masks: Mask, h: int) -> tuple[Vector, Mask]:
    """Swap row i for outside j. With a = UM⁻¹U'/h, |M| changes by (1 − aᵢᵢ)(1 + aⱼⱼ) + aᵢⱼ²."""
    M, _ = _moments(U, masks)
    Z, each = M.whiten(U) / np.sqrt(h), np.arange(len(masks))[:, None]
    a = np.einsum("...j,...j->...", Z, Z)
    k = min(8, len(U) - h)
    i = np.where(masks, -a, np.inf).argsort()[:, :k]  # the k remotest rows inside
    j = np.where(masks, np.inf, a).argsort()[:, :k]  # the k nearest rows outside
    ratio = (1 - a[each, i, None]) * (1 + a[each, j, None]).mT + (Z[each, i] @ Z[each, j].mT) ** 2
    leaves, enters = np.divmod(ratio.reshape(len(masks), -1).argmin(axis=1, keepdims=True), k)
    masks = masks.copy()
    masks[each, i[each, leaves]], masks[each, j[each, enters]] = False, True
    return M.log_det, masks


def _shrink(U: Matrix, masks: Mask, h: int) -> tuple[Vector, Mask]:
    """Wrap each subset by some of Titterington's steps, and propose the h rows nearest to that."""
    w = masks / h
    for _ in range(15):
        log_det, d2 = measure(U, w)
        w = w * (1 + d2) / U.shape[1]
    return _log_volume(log_det, d2 * masks, len(U), U.shape[1] - 1), smallest(d2, h)


def _log_volume(log_det: Vector, d2: Matrix, h: int, p: int) -> Vector:
    """2 ln(volume) + constant, once each ellipsoid is blown up to hold h rows."""
    return log_det + p * np.log(np.partition(d2, h - 1)[:, h - 1].clip(min=1e-12))


def measure(U: Matrix, weights: Matrix | Mask) -> tuple[Vector, Matrix]:
    """ln |C| and every row's d², for each row of weights."""
    M, products = _moments(U, weights)
    if products is not None:
        A = M.inverse.reshape(len(weights), -1)
        A[:, 0] -= 1  # u'M⁻¹u − 1, since u starts with 1
        return M.log_det, A @ products
    d2 = np.empty(weights.shape)
    for rows in _blocks(U):
        for each, C in zip(d2, M.whitener):
            Z = U[rows] @ C
            each[rows] = np.einsum("ij,ij->i", Z, Z) - 1
    return M.log_det, d2


def _blocks(U: Matrix) -> list[slice]:
    """The rows, in blocks that stay in the cache."""
    step = max(512, 2**15 // U.shape[1])
    return [slice(i, i + step) for i in range(0, len(U), step)]


def _weighted_products(U: Matrix, w: Vector | Mask) -> Matrix:
    """Σ wᵢuᵢuᵢ'. A mask needs only its own rows."""
    if w.dtype != bool:
        return U.T * w @ U
    chosen = (U[rows].compress(w[rows] > 0, axis=0) for rows in _blocks(U))
    return np.sum([A.T @ A for A in chosen], axis=0)


def _moments(U: Matrix, weights: Matrix | Mask) -> tuple[Factor, Matrix | None]:
    """Each M; and the entries of each uᵢuᵢ' as column i, where many subsets share them.

    A trace of ridge lets the search pass through flat subsets. No estimate contains it.
    """
    (n, q), products = U.shape, None
    if len(weights) > q and n * q * q < 4e6:  # all the subsets in one matrix product
        columns = U.T.copy()
        products = (columns[:, None] * columns).reshape(-1, n)
        M = weights.astype(float, copy=False) @ products.T
    else:
        M = np.array([_weighted_products(U, w).ravel() for w in weights])
    M /= M[:, :1].copy()
    M[:, :: q + 1] += 1e-13 * (1 + M[:, :: q + 1])  # the diagonals
    M = M.reshape(-1, q, q)
    return Factor(M, np.linalg.cholesky(M)), products
