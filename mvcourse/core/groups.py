"""One group label per row, turned into the codes 0, 1, ..., g − 1."""

import sys
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mvcourse.core.labels import Data, Labels, Stack, headings, is_pandas, labelled, listing
from mvcourse.core.linalg import Factor, center, factor_rows, well_conditioned


@dataclass(frozen=True, eq=False)
class Groups:
    """Row i is in group `names[codes[i]]`. Group j has `sizes[j]` rows, at positions `rows[j]`."""

    codes: NDArray[np.intp]
    names: NDArray[Any]
    sizes: NDArray[np.intp]
    rows: list[NDArray[np.intp]]

    def center(self, X: Stack) -> tuple[Stack, list[Stack]]:
        """The g × p group means, and each group's deviations from its mean."""
        by_column = X.ndim == 2 and X.flags.f_contiguous  # as a DataFrame keeps its values
        parts = (X.T.take(rows, 1).T if by_column else X.take(rows, -2) for rows in self.rows)
        means, deviations = zip(*map(center, parts))
        return np.concatenate([m[..., None, :] for m in means], axis=-2), list(deviations)

    def pool(self, means: Stack, deviations: list[Stack], labels: Labels, divisor: int) -> Factor:
        """W / divisor, W being the sums of squares and products within the groups."""
        origin, g = np.abs(means).max(axis=-2), len(self.names)
        if g == len(self.codes):
            raise ValueError(f"Each of the {g} rows is its own group. Is this the right column?")
        return factor_rows(deviations, divisor, labels, origin, g, " within the groups")

    def covariances(self, means: Stack, deviations: list[Stack], labels: Labels) -> Factor:
        """Each group's own S, with divisor nⱼ − 1, stacked along the first axis."""
        self.require(labels.p + 1, "it must have its own covariance matrix")
        S = np.array([D.mT @ D / (D.shape[-2] - 1) for D in deviations])
        origins = means.transpose(-2, *range(means.ndim - 2), -1)
        if together := well_conditioned(S, origins):
            return together
        roots = [
            factor_rows(D, size - 1, labels, origin, where=f" in group {listing([name])}").root
            for D, size, origin, name in zip(deviations, self.sizes, origins, self.names)
        ]
        return Factor(S, np.array(roots))

    def label(self, means: Stack, labels: Labels) -> Data:
        """Label a copy of a g × p table, if the data have labels."""
        rows = None if labels.columns is None else headings(self.names)
        return labelled(means.copy(), rows, labels.columns)

    def require(self, rows: int, why: str) -> None:
        """Refuse a group with fewer than `rows` rows."""
        j = self.sizes.argmin()
        if self.sizes[j] < rows:
            raise ValueError(
                f"Group {listing([self.names[j]])} has size {self.sizes[j]}, but {why}, which "
                f"needs at least {rows} rows. Merge it with another group, or leave it out."
            )


def first_appearance(values: Any) -> tuple[NDArray[np.intp], NDArray[Any]]:
    """Number the distinct values in order of first appearance: the codes, and the values.

    >>> first_appearance(np.array([7, 3, 7, 5]))
    (array([0, 1, 0, 2]), array([7, 3, 5]))
    """
    names, first, codes = np.unique(values, return_index=True, return_inverse=True)
    order = first.argsort()
    return order.argsort()[codes], names[order]


def as_groups(groups: Data, n: int, labels: Labels, least: int = 2) -> Groups:
    """Groups in order of first appearance, or of category; an unused category is no group."""
    groups = labels.match_rows(groups, "groups")
    if is_pandas(groups):
        groups = groups.squeeze(axis=1) if groups.ndim == 2 else groups
        if groups.ndim == 1:
            groups = groups.to_numpy() if isinstance(groups.dtype, np.dtype) else groups.array
    elif not hasattr(groups, "shape"):
        groups = np.array(groups, dtype=object)  # keeps 1, "1" and NaN apart
        if set(map(type, groups.flat)) in ({int}, {str}):
            groups = np.array(groups.tolist())  # labels of one kind need no pandas
    if groups.shape not in [(n,), (n, 1)]:
        raise ValueError(
            f"groups must hold one label for each of the {n} rows, such as df['species'], "
            f"but its shape is {groups.shape}."
        )
    plain = isinstance(groups, np.ndarray) and groups.dtype.kind in "iubU"
    # pandas numbers ordinary integers faster, but is not worth importing for that.
    if plain and (groups.dtype != int or "pandas" not in sys.modules):
        codes, names = first_appearance(groups.ravel())
    else:
        import pandas as pd

        codes, names = pd.factorize(groups.ravel(), sort=hasattr(groups, "categories"))
        names = np.asarray(names)
        if codes.min() < 0:
            gaps = listing(np.flatnonzero(codes < 0), most=3)
            raise ValueError(f"groups has a missing label at position {gaps}. Drop or label it.")
    if len(names) < least:
        raise ValueError(f"At least {least} groups are needed, but there is only {listing(names)}.")
    sizes = np.bincount(codes)
    order = codes.astype(np.min_scalar_type(len(names))).argsort(kind="stable")  # a radix sort
    rows = [order[a:b] for a, b in pairwise(accumulate(sizes.tolist(), initial=0))]
    return Groups(codes, names, sizes, rows)
