"""x̄ and S of a large table from X'X, which saves copying the table to centre it.

V = X'X − n x̄x̄' cancels digits, so it is used only where few are lost: where every column keeps a
`SHARE` of its raw sum of squares. Otherwise the answer is None, and the caller centres the rows.
"""

from functools import reduce
from operator import add
from typing import NamedTuple

import numpy as np

from mvcourse.core.labels import Matrix, Stack, Vector
from mvcourse.core.linalg import Factor, cholesky

MANY_ROWS = 1000
SHARE = 1e-5  # what is left of a column whose mean is about 300 standard deviations from 0


class Sums(NamedTuple):
    """The `rows` themselves, not a copy; x̄; V; and the `least` that V's diagonal had to keep."""

    rows: Matrix
    mean: Vector
    V: Matrix
    least: Vector


def sums(X: Stack) -> Sums | None:
    """The sums of one long table. If there are any, all its values are finite."""
    n, p = X.shape[-2:]
    if X.ndim > 2 or n < MANY_ROWS or p > 100:
        return None
    for a, b, c in X[:: n // 3 + 1].T.tolist():  # three values of each column
        if 0 < abs(a - b) + abs(a - c) < abs(a) / 300:
            return None  # it would almost surely fail the test below, so save the product
    with np.errstate(all="ignore"):  # NaN and infinity fail that test too
        raw = X.T @ X
        total = np.ones(n) @ X
        xbar = total / n
        V = raw - total[:, None] * xbar
    least = SHARE * raw.diagonal()
    return Sums(X, xbar, V, least) if np.count_nonzero(V.diagonal() > least) == p else None


def factor_sums(tables: list[Sums | None], divisor: float) -> Factor | None:
    """Σ Vⱼ / divisor, factored, if each column keeps its share beyond the other columns too."""
    if len(found := [table for table in tables if table]) < len(tables):
        return None
    V = reduce(add, [table.V for table in found])
    least = reduce(add, [table.least for table in found])
    return cholesky(V / divisor, least / divisor)
