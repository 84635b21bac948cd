"""Turn what a user passes into finite float64 arrays, or say exactly what is wrong with it."""

from numbers import Real
from typing import Any

import numpy as np

from mvcourse.core.labels import (
    Data,
    Labels,
    Matrix,
    Stack,
    Vector,
    heading,
    is_pandas,
    is_unnamed,
    listing,
    named_rows,
    to_pandas,
)
from mvcourse.core.large_tables import Sums, sums
from mvcourse.core.linalg import Factor, factor
from mvcourse.core.mistakes import Use, notice_row_numbers, refuse_matrix


def as_matrix(X: Data, name: str = "X", use: Use = "variables") -> tuple[Matrix, Labels]:
    """Rows of data as a read-only n × p matrix, and its labels. A vector is one column."""
    A, labels = _as_floats(X, name)
    refuse_matrix(A, labels, name)
    _require_finite(A, labels, name)
    notice_row_numbers(A, labels, name, use)
    return A, labels


def as_summed(X: Data, name: str = "X") -> tuple[Matrix, Labels, Sums | None]:
    """`as_matrix`, and the sums of a large table, which make a search for gaps needless."""
    A, labels = _as_floats(X, name)
    if (found := sums(A)) is None:
        refuse_matrix(A, labels, name)
        _require_finite(A, labels, name)
    notice_row_numbers(A, labels, name)
    return A, labels, found


def as_numbers(X: Data, name: str = "X") -> tuple[Matrix, Labels]:
    """As `as_matrix`, for a table that need not be measurements: loadings, counts, a design."""
    A, labels = _as_floats(X, name)
    _require_finite(A, labels, name)
    return A, labels


def as_incomplete(X: Data, name: str = "X") -> tuple[Matrix, Labels]:
    """As `as_numbers`, for a table that may have gaps (NaN), though not a whole column of them."""
    A, labels = _as_floats(X, name)
    gaps = np.isnan(A)
    _require_finite(np.where(gaps, 0.0, A), labels, name)
    if (empty := np.flatnonzero(gaps.all(axis=0))).size:
        raise ValueError(f"In {name}, every value is missing in {labels.describe(empty)}.")
    return A, labels


def _as_floats(X: Data, name: str) -> tuple[Matrix, Labels]:
    X = to_pandas(X)
    if is_pandas(X):
        A = X.to_numpy()
        A, columns = (A, X.columns) if A.ndim == 2 else (A[:, None], heading(X))
        labels = Labels(A.shape[1], columns, X.index)
    else:
        A = _as_array(X if (rows := named_rows(X)) is None else rows, name)
        A = A[:, None] if A.ndim == 1 else A
        if A.ndim != 2:
            got = f"{A.ndim} dimensions" if A.ndim else f"a single {type(X).__name__}"
            raise ValueError(f"{name} must be a table, a row per object, but it is {got}.")
        labels = Labels(A.shape[1])
    if A.size == 0:
        raise ValueError(f"{name} is empty: it has {A.shape[0]} rows and {A.shape[1]} columns.")
    if A.dtype.kind not in "fiub":
        A = _from_objects(X if is_pandas(X) else A, labels, name)
    A = A.astype(np.float64, copy=False).view()
    A.flags.writeable = False  # it may be the user's own array; a `Result` copies what is read-only
    return A, labels


def as_stack(X: Data, name: str = "X") -> tuple[Stack, Labels]:
    """One sample as in `as_matrix`, or an array (..., n, p) of many."""
    if getattr(X, "ndim", 2) <= 2:
        return as_matrix(X, name)
    A, labels = as_numbers(X.reshape(-1, X.shape[-1]), name)
    return A.reshape(X.shape), labels


def as_paired(Y: Data, n: int, labels: Labels, name: str) -> tuple[Matrix, Labels]:
    """Further columns for the same n objects, matched by row label."""
    Y, own = as_matrix(labels.match_rows(Y, name), name)
    if len(Y) != n:
        raise ValueError(
            f"{name} has {len(Y)} rows and X has {n}, but they must be the same objects."
        )
    return Y, own


def as_points(x: Data, labels: Labels, name: str = "x") -> tuple[Matrix, Labels]:
    """One point or a table of points in the variables of `labels`, matched by name."""
    A, own = as_numbers(_matched(x, labels, name), name)
    _require_variables(own, labels, name)
    return A, Labels(labels.p, labels.columns, own.index)


def _require_variables(own: Labels, labels: Labels, name: str) -> None:
    if own.p != labels.p:
        raise ValueError(f"{name} needs a value for each of the {labels.p} variables, not {own.p}.")


def _matched(x: Data, labels: Labels, name: str) -> Data:
    """Points as a table, with any named columns in the order of `labels`."""
    x = to_pandas(x)
    if labels.p == 1 and is_pandas(x) and x.ndim == 1:
        only = labels.names[0]
        column = x.name == only or (len(x) > 1 and x.index.equals(labels.index))
        row = len(x) == 1 or (isinstance(only, str) and only in x.index)
        x = x.to_frame(only) if column or not row else x
    if labels.p > 1 and (rows := named_rows(x)) is not None:
        x = labels.match(rows, name).to_numpy()
    x = labels.match(x, name)
    if not is_pandas(x) or x.ndim == 1:
        x = _as_array(x, name)
        if x.ndim < 2:
            x = x.reshape(-1, 1) if labels.p == 1 else x.reshape(1, -1)
    return x


def as_second(Y: Data, labels: Labels) -> tuple[Matrix, Sums | None]:
    """A second sample of the variables of `labels`, matched by name, and its sums if large."""
    Y = to_pandas(Y)
    if is_pandas(Y) and Y.ndim == 2 and Y.shape[1] != labels.p:
        raise ValueError(
            f"X has {labels.p} columns and Y has {Y.shape[1]}. Select the same in both."
        )
    if is_pandas(Y) and Y.ndim == 1 and labels.p == 1:
        Y = Y.to_frame(labels.names[0])
    A, own, found = as_summed(_matched(Y, labels, "Y"), "Y")
    _require_variables(own, labels, "Y")
    return A, found


def as_vector(x: Data, labels: Labels, name: str) -> Vector:
    """One number per variable of `labels`, matched by name."""
    if x is None:
        raise ValueError(f"{name} is None, but it needs a value for each variable.")
    if not is_pandas(x := to_pandas(x)):
        if (v := _as_array(x, name)).shape in [(labels.p,), (labels.p, 1)]:
            return as_numbers(v.reshape(1, -1), name)[0][0].copy()  # a list, or a column vector
    elif labels.p > 1 and x.shape[1:] == (1,):
        x = x.iloc[:, 0]
    elif labels.p == 1 and x.ndim == 1 and len(x) > 1:
        x = labels.match(x, name)  # never many values of one variable
    A, _ = as_points(x, labels, name)
    if len(A) != 1:
        raise ValueError(f"{name} must be one vector of {labels.p}, but it has {len(A)} rows.")
    return A[0].copy()


def as_symmetric(S: Data, name: str, labels: Labels | None = None) -> tuple[Matrix, Labels]:
    """A symmetric matrix and its labels; given `labels`, in those variables, matched by name.

    One triangle is enough: as rows of unequal length, or with NaN in the other.
    """
    S = _mirrored(to_pandas(S))
    if is_pandas(S) and S.ndim == 2:
        if len(S) == len(S.columns) and not S.columns.isin(S.index).all():
            names = S.index if is_unnamed(S.columns) else S.columns  # one axis names both
            S = S.set_axis(names).set_axis(names, axis=1)
        S = S if labels is None else labels.match(S, name)
        if S.columns.isin(S.index).all() and not S.index.equals(S.columns):
            S = S.loc[S.columns]
    A, own = as_numbers([S] if np.isscalar(S) else S, name)
    p = own.p if labels is None else labels.p
    if A.shape != (p, p):
        size = "a square matrix" if labels is None else f"{p} × {p}"
        raise ValueError(f"{name} must be {size}, but it is {A.shape[0]} × {A.shape[1]}.")
    sd = np.sqrt(np.abs(A.diagonal()))
    unequal = np.abs(A - A.T) > 1e-8 * (np.outer(sd, sd) + np.abs(A))
    if unequal.any():
        i, j = np.argwhere(unequal)[0]
        raise ValueError(
            f"{name} must be symmetric, but entries [{i},{j}] = {A[i, j]:.10g} and "
            f"[{j},{i}] = {A[j, i]:.10g} are unequal. Look for a typing mistake."
        )
    if labels is None:
        labels = Labels(p, own.columns)
    elif labels.columns is None and own.columns is not None and not is_unnamed(own.columns):
        labels = Labels(p, own.columns, labels.index)  # the matrix names the variables
    return (A + A.T) / 2, labels


def as_factor(S: Data, name: str, labels: Labels) -> tuple[Factor, Labels]:
    """`as_symmetric` for a positive definite matrix, which is factored."""
    S, labels = as_symmetric(S, name, labels)
    return factor(S, name, labels), labels


def as_count(k: Any, name: str, least: int = 1, most: float = np.inf) -> int:
    """A whole number from `least` to `most`."""
    if isinstance(k, bool) or not isinstance(k, Real) or k % 1 or not least <= float(k) <= most:
        span = f"at least {least}" if most == np.inf else f"from {least} to {most}"
        raise ValueError(f"{name} must be a whole number, {span}, but it is {listing([k])}.")
    return int(float(k))


def as_number(x: Any, name: str, least: float = -np.inf) -> float:
    """A finite number, at least `least`."""
    if not isinstance(x, Real) or not least <= float(x) or not np.isfinite(float(x)):
        bound = f", at least {least}" * (least > -np.inf)
        raise ValueError(f"{name} must be a finite number{bound}, but it is {listing([x])}.")
    return float(x)


def as_values(x: Data, name: str, low: float = -np.inf, high: float = np.inf) -> Stack:
    """The argument of a `cdf` or `ppf`: numbers in any shape, from `low` to `high`."""
    x = np.asarray(x, dtype=float)
    if (bad := x[~((low <= x) & (x <= high))]).size:
        raise ValueError(f"{name} must be a number from {low} to {high}, but it is {bad[0]}.")
    return x


def as_level(level: Any, name: str = "level") -> float:
    """A probability strictly between 0 and 1."""
    if not isinstance(level, Real) or not 0 < float(level) < 1:
        raise ValueError(f"{name} must lie between 0 and 1 (0.95, not 95), but it is {level!r}.")
    return float(level)


def as_flag(value: object, name: str) -> bool:
    """True or False, be it Python's or NumPy's."""
    if not isinstance(value, Real | np.bool_) or value not in (0, 1):
        raise ValueError(f"{name} must be True or False, but it is {value!r}.")
    return bool(value)


def as_option(value: Any, name: str, options: Any) -> Any:
    """One of a few named options."""
    if value not in list(options):
        raise ValueError(f"{name} must be one of {listing(options)}, but it is {value!r}.")
    return value


def _mirrored(S: Data) -> Data:
    """The whole of a symmetric matrix of which one triangle is given; anything else as it is."""
    if isinstance(S, list | tuple) and all(map(_is_row, S)):
        p, lengths = len(S), [len(row) for row in S]
        if lengths == list(range(1, p + 1)):
            S = np.array([[*row, *[np.nan] * (p - len(row))] for row in S])
        elif lengths == list(range(p, 0, -1)):
            S = np.array([[*[np.nan] * (p - len(row)), *row] for row in S])
        elif lengths == [p] * p:
            S = np.array(S)
        if getattr(S, "dtype", None) == "O" and all(isinstance(x, Real | None) for x in S.flat):
            S = S.astype(float)  # fractions, or None for a blank
    A = np.asarray(S) if hasattr(S, "shape") else np.zeros(0)
    if A.ndim != 2 or len(A) != A.shape[1] or A.dtype.kind != "f":
        return S
    above = np.triu_indices(len(A), 1)
    if not (np.isnan(A[above]).all() or np.isnan(A.T[above]).all()):
        return S
    return S.fillna(type(S)(A.T, S.index, S.columns)) if is_pandas(S) else np.fmax(A, A.T)


def _is_row(x: Data) -> bool:
    return isinstance(x, list | tuple) or (isinstance(x, np.ndarray) and x.ndim == 1)


def _as_array(x: Data, name: str) -> Any:
    if type(x) is np.ndarray:
        return x
    parts = x.values() if isinstance(x, dict) else [x]
    if any(type(part).__name__ == "Summary" for part in parts):
        raise ValueError(f"This method needs the rows of {name}, not a Summary of them.")
    if hasattr(x, "filled") and hasattr(x, "mask"):  # a masked entry is a missing one
        return x.astype(float).filled(np.nan)
    try:
        return np.asarray(x)
    except ValueError:
        raise ValueError(f"The rows of {name} are not all of the same length.") from None


def _from_objects(table: Data, labels: Labels, name: str) -> Matrix:
    """Convert a table of mixed types, refusing any column that does not hold real numbers."""
    import pandas as pd

    frame = pd.DataFrame(table)
    numeric = {"floating", "integer", "mixed-integer-float", "decimal", "boolean", "empty"}
    for j in range(labels.p):
        column = frame.iloc[:, j].dropna()
        if pd.api.types.infer_dtype(column) not in numeric:
            for value in column:
                if not isinstance(value, Real | np.bool_):
                    raise ValueError(
                        f"In {name}, {labels.describe([j])} is not numeric: it holds text or "
                        f"other values such as {value!r}. Leave it out. Labels go in as groups, "
                        "or as predictors in regression; numbers stored as text need pd.to_numeric."
                    )
    return frame.mask(frame.isna(), np.nan).to_numpy(dtype=float, na_value=np.nan)


def _require_finite(A: Matrix, labels: Labels, name: str) -> None:
    flat = A.ravel("K")
    if np.vdot(flat, flat) < np.inf:  # one quick pass; false for NaN too
        return
    if (bad := np.isnan(A)).any():
        what = "missing values (NaN)"
        remedy = _about_gaps(bad, labels)
    elif (bad := np.isinf(A)).any():
        what, remedy = "infinite values", "Look for a division by zero or the logarithm of zero."
    else:
        bad = abs(A) == abs(A).max()
        what, remedy = "values too large to square", "Change the units."
    rows = np.flatnonzero(bad.any(axis=1))
    where = listing(rows if labels.index is None else labels.index[rows], most=3)
    raise ValueError(
        f"{name} has {what} in {labels.describe(np.flatnonzero(bad.any(axis=0)))} "
        f"(row{'s' * (len(rows) > 1)} {where}), and the method needs every value. {remedy}"
    )


def _about_gaps(gaps: Stack, labels: Labels) -> str:
    """What dropping the incomplete rows would cost, and which columns cost the most."""
    n, kept = len(gaps), int((~gaps.any(axis=1)).sum())
    advice = f"Dropping those rows with .dropna() keeps {kept} of {n}"
    worst = np.argsort(-gaps.sum(axis=0), kind="stable")
    for k in range(1, min(labels.p // 2, 8) + 1):
        more = int((~gaps[:, worst[k:]].any(axis=1)).sum())
        if kept < 0.9 * n and more - kept >= (n - kept) / 2:
            advice += f"; leaving out {labels.describe(worst[:k])} first keeps {more}"
            break
    return (
        f"{advice}. The complete rows may differ from the rest, so see lesson 32: "
        "normal_with_gaps and impute use every row."
    )
