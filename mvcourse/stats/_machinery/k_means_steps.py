"""The steps of k-means: find the nearest centres, update the means, or move one row."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import scipy

from mvcourse.core.labels import Integers, Matrix

CLEARLY = 1 - 1e-10  # a move must gain more than rounding error: on a tie, stay put


class Step(NamedTuple):
    """The `rows` (positions) moved `to` these clusters, leaving `centers` and `within_ss`."""

    rows: Integers
    to: Integers
    centers: Matrix
    within_ss: float


def squares(X: Matrix, C: Matrix) -> Matrix:
    """‖x − c‖², with a row for each x and a column for each centre."""
    return scipy.spatial.distance.cdist(X, C, "sqeuclidean")


def nearest_center(X: Matrix, C: Matrix) -> Integers:
    """Each row's nearest centre: the first in a tie, however the machine rounds."""
    d = squares(X, C)
    return (CLEARLY * d <= d.min(axis=1, keepdims=True)).argmax(axis=1)


def update(X: Matrix, codes: Integers, k: int) -> tuple[Integers, Matrix, float]:
    """The codes, their means and the sum of squares. An empty cluster takes the farthest row."""
    codes = codes.copy()
    while True:
        m = np.bincount(codes, minlength=k)
        C = (np.arange(k)[:, None] == codes) @ X / np.maximum(m, 1)[:, None]
        D = X - C[codes]
        if m.all():
            return codes, C, float(np.vdot(D, D))
        codes[np.where(m[codes] > 1, np.vecdot(D, D), -1).argmax()] = m.argmin()


def one_by_one(X: Matrix, start: Step, algorithm: str) -> Iterator[Step]:
    """Hartigan's or MacQueen's moves of single rows, until no row moves."""
    codes, C, within_ss = start.to.copy(), start.centers.copy(), start.within_ss
    m, n, i, unmoved = np.bincount(codes), len(X), 0, 0
    while unmoved < n:  # look ahead for the next row that moves, further when moves are rare
        ahead = slice(i, i + 256 + min(unmoved // 2, 4096))
        d, own = squares(C, X[ahead]), codes[ahead]  # a column for each row
        home, size = (own, np.arange(len(own))), m[own]
        stay = d[home]
        saving, cost = stay * size / np.maximum(size - 1, 1), d * (m / (m + 1))[:, None]
        here, there = (saving, cost) if algorithm == "hartigan" else (stay, d)
        there[home] = np.inf
        moves = (there.min(axis=0) < CLEARLY * here) & (size > 1)
        j = int(moves.argmax())  # the first row that moves, if any does
        if not moves[j]:
            i, unmoved = (i + len(own)) % n, unmoved + len(own)
            continue
        row, a, b = i + j, own[j], there[:, j].argmin()
        C[a] -= (X[row] - C[a]) / (m[a] - 1)
        C[b] += (X[row] - C[b]) / (m[b] + 1)
        codes[row], m[a], m[b] = b, m[a] - 1, m[b] + 1
        within_ss += float(cost[b, j] - saving[j])
        i, unmoved = (row + 1) % n, 0
        yield Step(np.array([row]), np.array([b]), C.copy(), within_ss)
