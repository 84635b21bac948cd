"""k-means: k clusters with a small within-cluster sum of squares; the silhouette. Lesson 18."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import scipy

from mvcourse.core.groups import as_groups, first_appearance
from mvcourse.core.inputs import as_count, as_matrix, as_option, as_points
from mvcourse.core.labels import Data, Labels, Matrix, Seed, Vector, labelled
from mvcourse.core.linalg import center
from mvcourse.core.results import Result

__all__ = ["kmeans", "silhouette"]

BLOCK = 2**19  # how many distances to hold at a time
SAMPLE = 10_000  # past this many rows, the starts are tried on a sample
CLEARLY = 1 - 1e-10  # a move must gain more than rounding error: on a tie, stay put


class Step(NamedTuple):
    """The `rows` (positions) moved `to` these clusters, leaving `centers` and `within_ss`."""

    rows: Any
    to: Any
    centers: Matrix
    within_ss: float


class KMeans(Result, show="within_ss sizes centers"):
    """k-means clustering.

    `history` is the final run: a `Step` for its first partition, and one for each change.
    """

    within_ss: float
    sizes: Any
    centers: Data
    labels: Data
    history: list[Step]
    _variables: Labels
    _C: Matrix

    def predict(self, X: Data) -> Data:
        """The cluster whose centre is nearest to each row."""
        X, own = as_points(X, self._variables, "X")
        return own.per_row(_nearest(X, self._C))


def kmeans(
    X: Data,
    k: int,
    rng: Seed = 0,
    starts: int = 100,
    *,
    algorithm: str = "hartigan",
    centers: Data = None,
    partition: Data = None,
) -> KMeans:
    """Seek the k clusters with the least Σᵢ ‖xᵢ − c(i)‖², c(i) the mean of i's cluster. Lesson 18.

    `algorithm` runs from the given `centers` or `partition`, or else from the best tenth of
    `starts` k-means++ starts, ranked after Lloyd's steps. "lloyd" moves all rows to their nearest
    centres at once; "macqueen" moves one row and updates both centres; "hartigan" does so whenever
    the sum would fall. No cluster is left empty. The result is a local minimum. Past 10,000 rows
    the starts are tried on a sample, and only the best is finished, on all the rows.

    >>> fit = kmeans([0, 2, 10, 11, 12], 2)
    >>> fit.labels, fit.within_ss
    (array([0, 0, 1, 1, 1]), 4.0)
    """
    X, labels = as_matrix(X)
    k, starts = as_count(k, "k", most=len(X)), as_count(starts, "starts")
    as_option(algorithm, "algorithm", ["hartigan", "lloyd", "macqueen"])
    if len(set(X[: 20 * k, 0])) < k and (distinct := len(np.unique(X, axis=0))) < k:
        raise ValueError(f"k={k}, but X has only {distinct} distinct rows. Choose a smaller k.")
    if centers is not None and partition is not None:
        raise ValueError("Start from either centers or a partition, not both.")
    xbar, X = center(np.ascontiguousarray(X))
    if partition is not None:
        groups = as_groups(partition, len(X), labels, least=1)
        given, firsts = len(groups.names), iter([groups.codes])
    else:
        if centers is None:
            tries = _search(X, k, starts, rng)
        else:
            tries = [as_points(centers, labels, "centers")[0] - xbar]
        given, firsts = len(tries[0]), (_nearest(X, C) for C in tries)
    if given != k:
        raise ValueError(f"k={k}, but the start that was given has {given} clusters.")
    steps = min((_run(X, codes, k, algorithm) for codes in firsts), key=lambda s: s[-1].within_ss)
    codes = np.empty(len(X), int)
    for step in steps:
        codes[step.rows] = step.to
    codes, order = first_appearance(codes)
    _, C, within_ss = _update(X, codes, k)
    history = [
        Step(s.rows, order.argsort()[s.to], s.centers[order] + xbar, s.within_ss) for s in steps
    ]
    shown, sizes = labelled(C + xbar, None, labels.columns), np.bincount(codes)
    return KMeans(within_ss, sizes, shown, labels.per_row(codes), history, labels, C + xbar)


def _squares(X: Matrix, C: Matrix) -> Any:
    return scipy.spatial.distance.cdist(X, C, "sqeuclidean")


def _nearest(X: Matrix, C: Matrix) -> Any:
    """Each row's nearest centre: the first in a tie, however the machine rounds."""
    d = _squares(X, C)
    return (CLEARLY * d <= d.min(axis=1, keepdims=True)).argmax(axis=1)


def _update(X: Matrix, codes: Any, k: int) -> tuple[Any, Matrix, float]:
    """The codes, their means and the sum of squares. An empty cluster takes the farthest row."""
    codes = codes.copy()
    while True:
        m = np.bincount(codes, minlength=k)
        C = (np.arange(k)[:, None] == codes) @ X / np.maximum(m, 1)[:, None]
        D = X - C[codes]
        if m.all():
            return codes, C, float(np.vdot(D, D))
        codes[np.where(m[codes] > 1, np.vecdot(D, D), -1).argmax()] = m.argmin()


def _run(X: Matrix, codes: Any, k: int, algorithm: str) -> list[Step]:
    start = Step(np.arange(len(X)), *_update(X, codes, k))
    steps = _lloyd(X, start) if algorithm == "lloyd" else _one_by_one(X, start, algorithm)
    return [start, *steps]


def _lloyd(X: Matrix, start: Step) -> Iterator[Step]:
    codes, C = start.to, start.centers
    while True:
        d = _squares(X, C)
        moves = d.min(axis=1) < CLEARLY * d[np.arange(len(X)), codes]
        new, C, within_ss = _update(X, np.where(moves, d.argmin(axis=1), codes), len(C))
        if not (rows := np.flatnonzero(new != codes)).size:
            return
        codes = new
        yield Step(rows, codes[rows], C, within_ss)


def _one_by_one(X: Matrix, start: Step, algorithm: str) -> Iterator[Step]:
    codes, C, within_ss = start.to.copy(), start.centers.copy(), start.within_ss
    m, n, i, unmoved = np.bincount(codes), len(X), 0, 0
    while unmoved < n:  # look ahead for the next row that moves, further when moves are rare
        ahead = slice(i, i + 256 + min(unmoved // 2, 4096))
        d, own = _squares(X[ahead], C), codes[ahead]
        stay = d[np.arange(len(d)), own]
        saving, cost = stay * m[own] / np.maximum(m[own] - 1, 1), d * (m / (m + 1))
        here, there = (saving, cost) if algorithm == "hartigan" else (stay, d)
        there[np.arange(len(d)), own] = np.inf
        moves = (there.min(axis=1) < CLEARLY * here) & (m[own] > 1)
        j = int(moves.argmax())  # the first row that moves, if any does
        if not moves[j]:
            i, unmoved = (i + len(d)) % n, unmoved + len(d)
            continue
        row, a, b = i + j, own[j], there[j].argmin()
        C[a] -= (X[row] - C[a]) / (m[a] - 1)
        C[b] += (X[row] - C[b]) / (m[b] + 1)
        codes[row], m[a], m[b] = b, m[a] - 1, m[b] + 1
        within_ss += float(cost[j, b] - saving[j])
        i, unmoved = (row + 1) % n, 0
        yield Step(np.array([row]), np.array([b]), C.copy(), within_ss)


def _search(X: Matrix, k: int, starts: int, seed: Seed) -> list[Matrix]:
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
    return [C for _, C in _settle(best[None], A, np.ones(n), tolerance=0, most=500)]


def _extended(X: Matrix) -> Matrix:
    """A column (x, 1, x'x) for each row x."""
    A = np.ones((X.shape[1] + 2, len(X)))
    A[:-2], A[-1] = X.T, np.vecdot(X, X)
    return A


def _products(C: Any, A: Matrix) -> Any:
    """‖x − c‖² = −2c'x + c'c + x'x for a stack of sets of centres, as one matrix product."""
    rows = C.reshape(-1, C.shape[-1])
    B = np.column_stack([-2 * rows, np.vecdot(rows, rows), np.ones(len(rows))])
    return (B @ A).reshape(len(C), -1, A.shape[1])


def _best_starts(X: Matrix, w: Vector, k: int, starts: int, rng: Any) -> list[Matrix]:
    """Run many starts side by side, on rows of weight w; the centres of the best tenth."""
    (n, p), A = X.shape, _extended(X)
    found: dict[float, Matrix] = {}
    together = max(1, p // k, BLOCK // (k * n))  # distances no larger than X, or than a block
    for s in np.diff([*range(0, starts, together), starts]):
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
    C: Any, A: Matrix, w: Vector, tolerance: float, most: int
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
        yield from zip((ss[~going] / total).round(13), C[~going])
        C, member, sums = C[going], member[going], sums[going]


def silhouette(X: Data, groups: Data) -> Data:
    """(b − a) / max(a, b) for each row, and 0 for a row alone in its cluster. Lesson 18.

    a is the row's mean distance to the rest of its cluster, b to the nearest other cluster.
    Memory grows as n and time as n², so past 50,000 rows use a sample.

    >>> silhouette([0, 1, 5], [0, 0, 1])
    array([0.8 , 0.75, 0.  ])
    """
    X, labels = as_matrix(X)
    g, n = as_groups(groups, len(X), labels), len(X)
    if n > 50_000:
        raise ValueError(f"n={n} rows make too many pairs. Use a sample of at most 50,000.")
    ordered, edges, widths = X[np.concatenate(g.rows)], g.sizes.cumsum() - g.sizes, np.zeros(n)
    for rows in np.array_split(np.arange(n), 1 + n * n // BLOCK):
        sums = np.add.reduceat(scipy.spatial.distance.cdist(X[rows], ordered), edges, axis=1)
        own, others = (np.arange(len(rows)), g.codes[rows]), g.sizes[g.codes[rows]] - 1
        a = sums[own] / np.maximum(others, 1)
        sums[own] = np.inf
        b = (sums / g.sizes).min(axis=1)
        widths[rows] = (others > 0) * (b - a) / np.where(a + b > 0, np.maximum(a, b), 1) + 0.0
    return labels.per_row(widths)
