"""A table of predictors as columns of numbers: a column of labels becomes indicator columns."""

from dataclasses import dataclass

import numpy as np

from mvcourse.core.effort import require_feasible
from mvcourse.core.groups import as_groups, spelling
from mvcourse.core.inputs import as_numbers, as_points
from mvcourse.core.labels import POSITION, Data, Labels, Matrix, is_pandas, listing, to_pandas
from mvcourse.core.mistakes import notice_row_numbers


@dataclass(frozen=True, eq=False)
class Predictors:
    """The `terms` that the user gave, and the `columns` of numbers that stand for them."""

    terms: Labels
    columns: Labels
    levels: dict[int, list[object]]  # of each categorical term, by position; the baseline first

    def positions(self, terms: Data) -> list[int]:
        """The columns that belong to these terms."""
        owners = [j for j in range(self.terms.p) for _ in self.levels.get(j, [0, 0])[1:]]
        return [i for j in self.terms.find(terms) for i, owner in enumerate(owners) if owner == j]

    def read(self, X: Data, name: str = "X") -> tuple[Matrix, Labels]:
        """New rows of the same predictors, matched by name."""
        if not self.levels:
            return as_points(X, self.terms, name)
        import pandas as pd

        X, p = to_pandas(X), self.terms.p
        if isinstance(X, dict):
            X = pd.DataFrame(X, [0] if not any(map(np.ndim, X.values())) else None)
        elif is_pandas(X) and X.ndim == 1:
            one_row = p > 1 or self.terms.names[0] in X.index.tolist()
            X = X.to_frame().T if one_row else X.to_frame(self.terms.names[0])
        elif not is_pandas(X):
            cells = np.array(X, dtype=object)
            X = pd.DataFrame(cells.reshape(-1, 1) if p == 1 else np.atleast_2d(cells))
        X = self.terms.match(X, name)
        if X.shape[1] != p:
            raise ValueError(
                f"{name} needs a value for each of the {p} predictors, not {X.shape[1]}."
            )
        return self.coded(X, name), Labels(self.columns.p, self.columns.columns, X.index)

    def coded(self, X: Data, name: str) -> Matrix:
        """The numbers for a DataFrame whose columns are the terms, in order."""
        import pandas as pd

        parts = []
        for j in range(self.terms.p):
            if j not in self.levels:
                parts.append(as_numbers(X.iloc[:, [j]], name)[0])
                continue
            codes = pd.Index(self.levels[j]).get_indexer(X.iloc[:, j])
            if (codes < 0).any():
                raise ValueError(
                    f"In {name}, {self.terms.describe([j])} holds "
                    f"{listing(X.iloc[codes < 0, j].unique())}, but the fit knows only "
                    f"{listing(self.levels[j])}."
                )
            parts.append(codes[:, None] == np.arange(1, len(self.levels[j])))
        return np.hstack(parts, dtype=float)


def as_predictors(X: Data) -> tuple[Matrix, Predictors]:
    """The predictors as numbers. A column of text, or of dtype "category", is categorical."""
    X = to_pandas(X)
    if hasattr(X, "factorize") and not is_pandas(X) and X.dtype.kind in "OU":
        import pandas as pd  # a Categorical, an Index or a column's `.values`: keep its dtype

        X = pd.Series(X, pd.RangeIndex(len(X), name=POSITION))
    if is_pandas(X):
        kinds = [dtype.kind for dtype in (X.dtypes if X.ndim == 2 else [X.dtype])]
    else:
        kinds = ["O" if any(isinstance(x, str) for x in _first_row(X)) else "f"]
    if not set(kinds) & set("OU"):
        A, labels = as_numbers(X)
        notice_row_numbers(A, labels, "X", "predictors")
        return A, Predictors(labels, labels, {})
    import pandas as pd

    frame = pd.DataFrame(X)
    terms = Labels(frame.shape[1], frame.columns, frame.index if is_pandas(X) else None)
    found = {j: _levels(frame.iloc[:, j], terms.describe([j])) for j in range(terms.p)}
    levels = {j: own for j, own in found.items() if own}
    names = [
        column
        for j, term in enumerate(terms.names)
        for column in ([f"{term}[{x}]" for x in levels[j][1:]] if j in levels else [term])
    ]
    require_feasible("The indicator columns", "Merge levels.", memory=24 * len(frame) * len(names))
    predictors = Predictors(terms, Labels(len(names), pd.Index(names), terms.index), levels)
    A = predictors.coded(frame, "X")
    notice_row_numbers(A, predictors.columns, "X", "predictors")
    return A, predictors


def _first_row(X: Data) -> Data:
    rows = isinstance(X, list | tuple) or (isinstance(X, np.ndarray) and X.ndim > 0)
    return np.array(X[:1] if rows else [], dtype=object).ravel()


def _levels(column: Data, which: str) -> list[object]:
    """A categorical column's labels, in the order of its categories or else sorted, as in R."""
    import pandas as pd

    declared = isinstance(column.dtype, pd.CategoricalDtype)
    if not declared and pd.api.types.infer_dtype(column) != "string":
        return []
    words = pd.Series(column.dropna().unique()).astype(str)
    if not declared and words.str.fullmatch(r"\s*[-+−]?[\d.,]*\d\s*%?").mean() > 0.5:
        raise ValueError(
            f"In X, {which} holds numbers stored as text, such as {listing(words[:3])}. Convert it "
            "with pd.to_numeric, or with .astype('category') if they are labels."
        )
    try:
        names = list(as_groups(column, len(column), Labels(1)).names)
    except ValueError as error:
        raise ValueError(f"In X, {which} is categorical, and so sets groups. {error}") from None
    if len(names) == len(column):
        raise ValueError(f"In X, {which} has another label in every row. Leave it out.")
    return (
        names
        if declared
        else sorted(names, key=lambda name: (spelling(name), str(name).swapcase()))
    )
