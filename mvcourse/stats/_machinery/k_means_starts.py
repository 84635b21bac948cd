"""Good starts for k-means: many k-means++ draws, improved side by side in matrix products."""

from collections.abc import Iterator

import numpy as np

from mvcourse.core.effort import tracked
from mvcourse.core.labels import Floats, Matrix, Seed, Vector

BLOCK = 2**19  # how many distances to hold at a time
SAMPLE = 10_000  # past this many rows, the starts are tried on a sample


def good_starts(X: Matrix, k: int, starts: int, seed: Seed) -> list[Matrix]:
    """Centres that are worth finishing. On large data the starts see only a sample."""
    rng, n, size = np.random.default_rng(seed), len(X), max(SAMPLE, 200 * k)
    if n <= size:
        return _best_starts(X, np.ones(n), k, starts, rng)
    # Far rows are likelier to be drawn, and weigh less, so a small distant cluster is not missed.
    norms = np.vecdot(X, X)
    chance = np.minimum(size * (1 / n + norms / (norms.sum() or 1)) / 2, 1)
    drawn = rng.random(n) < chance
    tries, A = _best_starts(X[drawn], 1 / chance[drawn], k, starts, rng), _extended(X)
    best = min(tries, key=lambda C: _products(C[None], A).min(axis=1).sum())
    return [_settle_borders(best, A)]


def _settle_borders(C: Matrix, A: Matrix) -> Matrix:
    """Lloyd's steps on many rows, of which only the tenth nearest to a border are likely to move.

    The rest of each cluster stands as one heavy row, until the steps stop and we look again.
    """
    member = np.zeros((len(C), A.shape[1]), bool)
    for _ in range(50):
        d = _products(C[None], A)[0]
        nearest = d.min(axis=0)
        before, member = member, d == nearest
        if (member == before).all():
            break
        margin = np.where(member, np.inf, d).min(axis=0) - nearest
        border = margin <= np.quantile(margin[::16], 0.1, method="lower")
        sums = (member & ~border) @ A.T
        sums = sums[sums[:, -2] > 0]
        rows = np.hstack([A.compress(border, axis=1), sums.T / sums[:, -2]])
        w = np.concatenate([np.ones(border.sum()), sums[:, -2]])
        ((_, C),) = _settle(C[None], rows, w, tolerance=0, most=50)
    return C


def _extended(X: Matrix) -> Matrix:
    """A column (x, 1, x'x) for each row x."""
    A = np.ones((X.shape[1] + 2, len(X)))
    A[:-2], A[-1] = X.T, np.vecdot(X, X)
    return A


def _products(C: Floats, A: Matrix) -> Floats:
    """‖x − c‖² = −2c'x + c'c + x'x for a stack of sets of centres, as one matrix product."""
    rows = C.reshape(-1, C.shape[-1])
    B = np.column_stack([-2 * rows, np.vecdot(rows, rows), np.ones(len(rows))])
    return (B @ A).reshape(len(C), -1, A.shape[1])


def _best_starts(
    X: Matrix, w: Vector, k: int, starts: int, rng: np.random.Generator
) -> list[Matrix]:
    """Run many starts side by side, on rows of weight w; the centres of the best tenth."""
    (n, p), A = X.shape, _extended(X)
    found: dict[float, Matrix] = {}
    together = max(1, p // k, BLOCK // (k * n))  # distances no larger than X, or than a block
    batches = np.diff([*range(0, starts, together), starts])
    for s in tracked(batches, "Trying the starts", len(batches), "Use fewer starts."):
        C, each = X[rng.integers(n, size=(s, 1))], np.arange(s)
        nearest = _products(C, A)[:, 0]
        for _ in range(1, k):  # k-means++: draw three rows in proportion to d², keep the best
            total = (w * nearest.clip(min=0)).cumsum(axis=1)
            drawn = X[[t.searchsorted(u * t[-1]) for t, u in zip(total, rng.random((s, 3)))]]
            d = np.minimum(_products(drawn, A), nearest[:, None])
            best = (d @ w).argmin(axis=1)
            C, nearest = np.hstack([C, drawn[each, best, None]]), d[each, best]
        found.update(_settle(C, A, w, tolerance=1e-4, most=100))
    return [found[share] for share in sorted(found)[: max(1, starts // 10)]]


def _settle(
    C: Floats, A: Matrix, w: Vector, tolerance: float, most: int
) -> Iterator[tuple[float, Matrix]]:
    """Lloyd's steps on a stack of starts: each one's share of the sum of squares, and centres."""
    (s, k, p), n, total = C.shape, len(w), A[-1] @ w or 1
    member, sums, steps = np.zeros((s, k, n), bool), np.zeros((s, k, p + 2)), 0
    while len(C):
        d = _products(C, A)
        nearest = d.min(axis=1, keepdims=True)
        before, member = member, d == nearest
        rows = np.flatnonzero((member != before).any(axis=(0, 1)))
        if len(rows) > n / 8:
            sums = (np.multiply(member, w, out=d).reshape(-1, n) @ A.T).reshape(sums.shape)
        else:  # add up only the rows that change
            sums += (member[..., rows] * 1.0 - before[..., rows]) * w[rows] @ A.T[rows]
        old, C, steps = C, sums[..., :p] / sums[..., p, None].clip(min=1), steps + 1
        ss = nearest[:, 0] @ w
        going = ((C - old) ** 2).sum(axis=(1, 2)) > tolerance * ss / w.sum() / p
        going &= steps < most
        shares = [float(f"{x / total:.9g}") for x in ss[~going]]  # equal for starts that met
        yield from zip(shares, C[~going])
        C, member, sums = C[going], member[going], sums[going]
