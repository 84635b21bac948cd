"""MANOVA with two crossed factors. Lesson 27."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from mvcourse.core.groups import Groups, as_groups
from mvcourse.core.inputs import as_matrix, as_option
from mvcourse.core.labels import (
    Data,
    Labels,
    Matrix,
    Table,
    listing,
)
from mvcourse.core.linalg import center
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.core.summary import ByGroup, Sample, Samples, as_samples
from mvcourse.stats.linear_hypothesis import FourTests, four_tests

__all__ = ["two_way_manova"]


class TwoWay(Result):
    """Two-way MANOVA."""

    first: FourTests
    second: FourTests
    interaction: FourTests

    def _rows(self) -> dict[str, HypothesisTest]:
        return {name: tests.wilks for name, tests in vars(self).items()}


def two_way_manova(
    X: Table | ByGroup,
    first: Table | None = None,
    second: Table | None = None,
    *,
    ss_type: int = 2,
    method: str = "auto",
    textbook: bool = False,
) -> TwoWay:
    """Test two crossed factors and their interaction, by fits to the cell means. Lesson 27.

    Each H is what a term adds to the fit, and E is the scatter within the cells.

    Parameters
    ----------
    X : (n, p) table, or dict of Summary
        The rows, or each cell's n, mean and cov under the key (level of first, level of second).
    first, second : (n,) labels, optional
        Each row's level of the two factors; left out if X is a dict.
    ss_type : {2, 3}
        Type II tests each factor given the other. Type III also gives it the interaction, and so
        compares unweighted averages of the cell means. With equal cells they agree.
    method : {"auto", "rao", "bartlett", "exact"}
        The law of Wilks's Λ. "auto" is Rao's F, or the exact law where that F misses its level.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    TwoWay
        With `first`, `second` and `interaction`, each holding the four tests of `manova`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> y = [1, 3, 2, 4, 5, 7, 6, 8]
    >>> mv.two_way_manova(y, list("aaaabbbb"), list("xxyyxxyy")).first.wilks.summary
    'Λ = 0.2, F(1, 4) = 16, p-value = 0.01613'
    """
    as_option(ss_type, "ss_type", [2, 3])
    cells, i, j = _cells(X, first, second)
    E = cells.within
    m = int(cells.sizes.sum()) - len(cells.each)

    # The design has a row for each cell, and effects that add to zero over each factor.
    ones = np.ones((len(i), 1))
    A = _effect_columns(i)
    B = _effect_columns(j)
    AB = (A[:, :, None] * B[:, None, :]).reshape(len(i), -1)
    # Least squares on the rows is least squares on the cell means, each weighted by √(its size).
    w = np.sqrt(cells.sizes)[:, None]
    M = w * (cells.means - cells.means[0])

    def test(term: Matrix, given: list[Matrix], words: str) -> FourTests:
        k = term.shape[1]
        Q, _ = np.linalg.qr(w * np.hstack([ones, *given, term]))
        gain = Q[:, -k:].T @ M  # along the k directions that the term adds
        H = gain.T @ gain
        letters = dict(e="E", h="H", term=words)
        return four_tests(H, E, m, k, cells.labels, "no-effect", letters, method, textbook)

    more, also = ([AB], " and the interaction") if ss_type == 3 else ([], "")
    return TwoWay(
        test(A, [B, *more], f"the first factor, given the second{also},"),
        test(B, [A, *more], f"the second factor, given the first{also},"),
        test(AB, [A, B], "the interaction, given both factors,"),
    )


def _effect_columns(level: Data) -> Matrix:
    """An indicator of each level but the first, minus that of the first."""
    indicators = np.eye(level.max() + 1)[level]
    return indicators[:, 1:] - indicators[:, :1]


def _cells(X: Data, first: Data, second: Data) -> tuple[Samples, Data, Data]:
    """A sample for each cell, and each cell's level of the two factors, counted from 0."""
    if isinstance(X, Mapping):
        if not all(isinstance(key, tuple) and len(key) == 2 for key in X):
            raise ValueError("Each key of X must name a cell by its two levels, as ('low', 'A').")
        cells = as_samples(X, second if first is None else first)
        a, b = (as_groups(list(levels), len(X), Labels(1)) for levels in zip(*X))
        _require_every_cell(a, b)
        return cells, a.codes, b.codes
    X, labels = as_matrix(X)
    a, b = (as_groups(factor, len(X), labels) for factor in (first, second))
    if len(X) < (ab := len(a.names) * len(b.names)) + labels.p:
        raise ValueError(
            f"With {ab} cells and p={labels.p} variables the error matrix is singular with fewer "
            f"than {ab + labels.p} rows. Use fewer levels, fewer variables or more rows."
        )
    _require_every_cell(a, b)
    found = as_groups(a.codes * len(b.names) + b.codes, len(X), labels)
    each = [Sample(len(D), mean, labels, D) for mean, D in map(center, found.split(X))]
    return Samples(each, found.names, labels), *np.divmod(found.names, len(b.names))


def _require_every_cell(a: Groups, b: Groups) -> None:
    seen = np.zeros((len(a.names), len(b.names)), dtype=bool)
    seen[a.codes, b.codes] = True
    if not seen.all():
        i, j = np.argwhere(~seen)[0]
        cell = listing([a.names[i], b.names[j]])
        raise ValueError(f"No row has both {cell}, but every cell needs one. Merge or drop levels.")
