"""The names of a table's rows and columns: kept aside while we compute, put back afterwards."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vector: TypeAlias = NDArray[np.float64]  # (p,)
Matrix: TypeAlias = NDArray[np.float64]  # (n, p) or (p, p)
Floats: TypeAlias = NDArray[np.float64]  # of any shape
Integers: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

# What users pass and get back.
Table: TypeAlias = ArrayLike  # a list, an array, a Series, or a DataFrame of any library
Point: TypeAlias = ArrayLike | Mapping[Any, ArrayLike]  # by position, or by name
Variables: TypeAlias = Hashable | Iterable[Hashable]  # one or several, by name or by position
if TYPE_CHECKING:
    from pandas import DataFrame, Series

    Labelled: TypeAlias = NDArray[Any] | Series | DataFrame  # pandas, if the input had labels
else:
    Labelled = ArrayLike  # which saves importing pandas

# Inside the package, where one line serves all of these.
Stack: TypeAlias = Any  # one number, vector or matrix, or many along leading axes
Data: TypeAlias = Any  # any of the above, before it has been checked
Seed: TypeAlias = int | np.random.Generator | None

POSITION = "position"  # names the index of a frame that came without row labels
NOT_FRAMES = {"builtins", "numpy", "pandas", "scipy", "sympy", "mvcourse"}  # nothing to convert


def is_pandas(x: object) -> bool:
    """Whether x is a Series or a DataFrame, found out without the cost of importing pandas."""
    return hasattr(x, "iloc")


def to_pandas(x: Data) -> Data:
    """A frame or series of polars, Arrow or another library as pandas; anything else as it is."""
    if is_pandas(x) or type(x).__module__.partition(".")[0] in NOT_FRAMES:
        return x
    import narwhals.stable.v1 as nw
    import pandas as pd

    found = nw.from_native(x, allow_series=True, pass_through=True)
    found = found.collect() if isinstance(found, nw.LazyFrame) else found
    if not isinstance(found, nw.DataFrame | nw.Series):
        return x
    rows = pd.RangeIndex(len(found), name=POSITION)

    def values(column: Any) -> Any:
        if column.dtype == nw.Enum:  # its categories have an order
            return pd.Categorical(column.to_list(), column.cat.get_categories().to_list())
        return (
            pd.Categorical(column.to_list())
            if column.dtype == nw.Categorical
            else column.to_numpy()
        )

    if isinstance(found, nw.Series):
        return pd.Series(values(found), rows, name=found.name or None)
    return pd.DataFrame({name: values(found[name]) for name in found.columns}, rows)


def heading(series: Data) -> Data:
    """The columns of `series.to_frame()`, without building the frame."""
    return _heading(series.name).view()  # a view has a name of its own


@lru_cache(maxsize=256, typed=True)
def _heading(name: Hashable) -> Data:
    import pandas as pd

    return pd.Series([], name=name).to_frame().columns


def named_rows(x: Data) -> Data:
    """A list of Series with the same names as a DataFrame, a row for each; otherwise None."""
    if not (isinstance(x, list | tuple) and x and all(is_pandas(s) and s.ndim == 1 for s in x)):
        return None
    names = x[0].index
    if names.dtype.kind != "O" or not all(
        s.index.is_unique and set(s.index) == set(names) for s in x
    ):
        return None
    return labelled(np.array([s[names] for s in x]), None, names)


def is_unnamed(axis: Any) -> bool:
    """Whether these labels are 0, 1, 2, ..., as pandas writes when there are no names."""
    return list(axis) == list(range(len(axis)))


def listing(items: Iterable[object], most: int = 8) -> str:
    """Quote items for a message.

    >>> listing(["N", "E", 3])
    "'N', 'E' and 3"
    """
    words = [repr(_builtin(x) if isinstance(x, np.generic) else x) for x in items]
    if len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _builtin(x: Any) -> object:
    return str(x).split("T00:00:00")[0] if isinstance(x, np.datetime64) else x.item()


def labelled(values: Any, index: Any = None, columns: Any = None) -> Data:
    """A Series or a DataFrame if there is any label to put on, otherwise the array itself."""
    if index is None and columns is None:
        return values
    import pandas as pd

    if values.ndim == 1:
        return pd.Series(values, index, copy=False)
    return pd.DataFrame(values, index, columns, copy=False)


def numbered(prefix: str, k: int) -> list[str]:
    """The names prefix1, ..., prefixk."""
    return [f"{prefix}{j + 1}" for j in range(k)]


@dataclass(frozen=True, eq=False)
class Labels:
    """The pandas labels of a table with p columns; both are None for a plain array."""

    p: int
    columns: Any = None
    index: Any = None

    @property
    def names(self) -> list[Any]:
        """The column names, or the positions 0, 1, ... where there are none."""
        return list(range(self.p) if self.columns is None else self.columns)

    def describe(self, positions: Iterable[int]) -> str:
        """Name some columns in a message: "column 2", "columns 'N' and 'E'"."""
        names = self.names
        chosen = [names[j] for j in positions]
        return f"column{'s' * (len(chosen) > 1)} {listing(chosen)}"

    def vector(self, v: Any) -> Data:
        """Label a copy of one number per variable."""
        return labelled(v.copy(), self.columns)

    def matrix(self, S: Any) -> Data:
        """Label a copy of a p × p matrix."""
        return labelled(S.copy(), self.columns, self.columns)

    def per_row(self, v: Any, columns: Any = None) -> Data:
        """Label one number per row, or one row of new `columns` per row."""
        return v if self.index is None else labelled(v, self.index, columns)

    def per_variable(self, A: Any, columns: Any) -> Data:
        """Label a copy of one row of new `columns` per variable."""
        return A.copy() if self.columns is None else labelled(A.copy(), self.columns, columns)

    def table(self, X: Any) -> Data:
        """Label an n × p table like the original."""
        return labelled(X, self.index, self.columns)

    def take(self, positions: Sequence[int]) -> "Labels":
        """The labels of some of the columns."""
        columns = None if self.columns is None else self.columns[list(positions)]
        return Labels(len(positions), columns, self.index)

    def find(self, variables: Any) -> list[int]:
        """The positions of variables, given by name or, unless a name is a number, by position."""
        names, found = self.names, []
        positions = [] if any(isinstance(name, Integral) for name in names) else range(self.p)
        for v in [variables] if np.isscalar(variables) else variables:
            if isinstance(v, bool | np.bool_):
                raise ValueError("Give the variables by name or by position, not as True/False.")
            if v in names:
                found.append(names.index(v))
            elif isinstance(v, Integral) and int(v) in positions:
                found.append(int(v))
            else:
                raise ValueError(f"There is no variable {listing([v])}; we have {listing(names)}.")
        if len(set(found)) < len(found):
            raise ValueError(f"A variable is named twice among {self.describe(found)}.")
        return found

    def match(self, x: Data, name: str) -> Data:
        """Put the named entries of a dict or Series, or a DataFrame's columns, in our order."""
        x = to_pandas(x)
        if isinstance(x, dict):
            self._require(list(x), name)
            return np.transpose([x[column] for column in self.names])  # a list is a column
        if self.columns is None or not is_pandas(x):
            return x
        theirs = x.axes[-1]
        if theirs.equals(self.columns):
            return x
        if is_unnamed(theirs) and set(theirs).isdisjoint(self.columns):
            return x
        if theirs.has_duplicates or self.columns.has_duplicates:
            raise ValueError(f"{name} cannot be matched by name, because a name occurs twice.")
        self._require(list(theirs), name)
        return x.loc(axis=x.ndim - 1)[self.columns]

    def _require(self, theirs: list[Any], name: str) -> None:
        if missing := [j for j, column in enumerate(self.names) if column not in theirs]:
            raise ValueError(
                f"{name} is matched to the variables by name, and has nothing for "
                f"{self.describe(missing)}; it has {listing(theirs)}. "
                "Rename its entries, or pass a plain array to match by position."
            )

    def match_rows(self, y: Data, name: str) -> Data:
        """Put the rows of y in our order if it has the same row labels in another order."""
        y = to_pandas(y)
        if self.index is None or not is_pandas(y) or y.index.equals(self.index):
            return y
        if POSITION in (y.index.name, self.index.name):
            return y
        if y.index.nlevels > 1 and set(y.index.names) == set(self.index.names) - {None}:
            y = y.reorder_levels(self.index.names)
        theirs, ours = y.index.to_flat_index(), self.index.to_flat_index()
        shared = theirs.isin(ours)
        if len(theirs) != len(ours) or not shared.any():
            return y
        if shared.all() and theirs.is_unique and ours.is_unique:
            return y.take(theirs.get_indexer(ours))
        raise ValueError(
            f"The row labels of {name} agree only in part with those of the data, so it is unclear "
            "which rows belong together. Select the same rows of both, or pass a plain array."
        )
