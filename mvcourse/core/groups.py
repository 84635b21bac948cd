"""One group label per row, turned into the codes 0, 1, ..., g − 1."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mvcourse.core.labels import Data, Labels, Stack, is_pandas, listing

# "NA" and "None" can be North America and no treatment, so they are left alone.
GAPS = ["", "nan", "<na>", "n/a", "#n/a", "null", "?", "."]
GENOTYPE = re.compile(r"(([a-z])\2)+", re.I)  # AA, Aa and aa are meant to differ only in case


@dataclass(frozen=True, eq=False)
class Groups:
    """Row i is in group `names[codes[i]]`. Group j has `sizes[j]` rows, at positions `rows[j]`."""

    codes: NDArray[np.intp]
    names: NDArray[Any]
    sizes: NDArray[np.intp]
    rows: list[NDArray[np.intp]]

    def split(self, X: Stack) -> Iterator[Stack]:
        """The rows of each group in turn."""
        by_column = X.ndim == 2 and X.flags.f_contiguous  # as a DataFrame keeps its values
        return (X.T.take(rows, 1).T if by_column else X.take(rows, -2) for rows in self.rows)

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


def require_distinct(names: NDArray[Any]) -> None:
    """Refuse labels that stand for a gap, or that differ only in case, spaces, accents or type."""
    alike: dict[object, list[Any]] = {}
    for name in names:
        alike.setdefault(spelling(name), []).append(name)
    if blank := [name for gap in GAPS for name in alike.get(gap, [])]:
        raise ValueError(
            f"groups has the label {listing(blank)}, which stands for a missing one. "
            "Drop those rows, or label them."
        )
    twins = [same for same in alike.values() if len(same) > 1]
    if twins and not all(GENOTYPE.fullmatch(str(name)) for name in names):
        raise ValueError(
            f"groups has labels that look alike: {'; '.join(map(listing, twins[:4]))}. Spell each "
            "group in one way, as with .str.strip().str.lower(), or give them distinct names."
        )


def spelling(name: object) -> str:
    """A label without its case, accents, spaces, hyphens and invisible characters; 1.0 as 1."""
    name = name.decode("latin-1") if isinstance(name, bytes) else name
    name = f"{name:.15g}" if isinstance(name, float) else name  # 0.1 + 0.2 as 0.3
    letters = unicodedata.normalize("NFKD", str(name)).casefold()
    kept = (c for c in letters if not (c.isspace() or c < " " or _is_mark(c)))
    return re.sub(r"(?<=[a-z])[-_](?=[a-z])", "", "".join(kept)).removesuffix(".0")


def _is_mark(c: str) -> bool:
    return "\u0300" <= c <= "\u036f" or unicodedata.category(c) == "Cf"  # an accent, or invisible


def as_groups(groups: Data, n: int, labels: Labels, least: int = 2) -> Groups:
    """Groups in order of first appearance, or of category; an unused category is no group."""
    groups = labels.match_rows(groups, "groups")
    if is_pandas(groups):
        groups = groups.squeeze(axis=1) if groups.ndim == 2 else groups
        if groups.ndim == 1:
            groups = groups.to_numpy() if isinstance(groups.dtype, np.dtype) else groups.array
    elif isinstance(groups, np.ma.MaskedArray):
        groups = np.where(groups.mask, np.nan, groups.data.astype(object))
    elif not hasattr(groups, "shape"):
        groups = np.array(groups, dtype=object)  # keeps 1, "1" and NaN apart
        if set(map(type, groups.flat)) in ({int}, {str}):
            groups = np.array(groups.tolist())
    if groups.shape not in [(n,), (n, 1)]:
        raise ValueError(
            f"groups must hold one label for each of the {n} rows, such as df['species'], "
            f"but its shape is {groups.shape}."
        )
    if isinstance(groups, np.ndarray) and groups.dtype.kind == "U":
        codes, names = first_appearance(groups.ravel())
    else:
        import pandas as pd

        codes, names = pd.factorize(groups.ravel(), sort=hasattr(groups, "categories"))
        names = np.asarray(names)
    if codes.min() < 0:
        gaps = listing(np.flatnonzero(codes < 0), most=3)
        raise ValueError(f"groups has a missing label at position {gaps}. Drop or label it.")
    if names.dtype.kind in "OUSTf":
        require_distinct(names)
    if len(names) < least:
        raise ValueError(f"At least {least} groups are needed, but there is only {listing(names)}.")
    sizes = np.bincount(codes)
    order = codes.astype(np.min_scalar_type(len(names))).argsort(kind="stable")  # a radix sort
    rows = [order[a:b] for a, b in pairwise(accumulate(sizes.tolist(), initial=0))]
    return Groups(codes, names, sizes, rows)
