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
    headings,
    is_pandas,
    is_unnamed,
    listing,
)
from mvcourse.core.linalg import Factor, factor


def as_matrix(X: Data, name: str = "X") -> tuple[Matrix, Labels]:
    """An n × p matrix and its labels. A vector is one column. Never write into the result."""
    if is_pandas(X) and X.ndim == 1:
        columns = headings([X.name]) if isinstance(X.name, str) else X.to_frame().columns
        A, labels = X.to_numpy()[:, None], Labels(1, columns, X.index)
    elif is_pandas(X):
        A, labels = X.to_numpy(), Labels(len(X.columns), X.columns, X.index)
    else:
        A = _as_array(X, name)
        A = A[:, None] if A.ndim == 1 else A
        if A.ndim != 2:
            got = f"{A.ndim} dimensions" if A.ndim else f"a single {type(X).__name__}"
            raise ValueError(f"{name} must be a table, a row per object, but it is {got}.")
        labels = Labels(A.shape[1])
    if A.size == 0:
        raise ValueError(f"{name} is empty: it has {A.shape[0]} rows and {A.shape[1]} columns.")
    if A.dtype.kind not in "fiub":
        A = _from_objects(X if is_pandas(X) else A, labels, name)
    A = A.astype(np.float64, copy=False)
    flat = A.ravel("K")
    if not np.vdot(flat, flat) < np.inf:  # one quick pass; false for NaN too
        raise ValueError(_not_finite(A, labels, name))
    return A, labels


def as_stack(X: Data, name: str = "X") -> tuple[Stack, Labels]:
    """One sample as in `as_matrix`, or an array (..., n, p) of many."""
    if getattr(X, "ndim", 2) <= 2:
        return as_matrix(X, name)
    A, labels = as_matrix(X.reshape(-1, X.shape[-1]), name)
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
    if labels.p == 1 and is_pandas(x) and x.ndim == 1:
        only = labels.names[0]
        column = x.name == only or (len(x) > 1 and x.index.equals(labels.index))
        row = len(x) == 1 or (isinstance(only, str) and only in x.index)
        x = x.to_frame(only) if column or not row else x
    x = labels.match(x, name)
    if not is_pandas(x) or x.ndim == 1:
        x = _as_array(x, name)
        if x.ndim < 2:
            x = x.reshape(-1, 1) if labels.p == 1 else x.reshape(1, -1)
    A, own = as_matrix(x, name)
    if own.p != labels.p:
        raise ValueError(f"{name} needs a value for each of the {labels.p} variables, not {own.p}.")
    return A, Labels(labels.p, labels.columns, own.index)


def as_second(Y: Data, labels: Labels) -> Matrix:
    """A second sample of the variables of `labels`, matched by name."""
    if is_pandas(Y) and Y.ndim == 2 and Y.shape[1] != labels.p:
        raise ValueError(
            f"X has {labels.p} columns and Y has {Y.shape[1]}. Select the same in both."
        )
    if is_pandas(Y) and Y.ndim == 1 and labels.p == 1:
        Y = Y.to_frame(labels.names[0])
    return as_points(Y, labels, "Y")[0]


def as_vector(x: Data, labels: Labels, name: str) -> Vector:
    """One number per variable of `labels`, matched by name."""
    if x is None:
        raise ValueError(f"{name} is None, but it needs a value for each variable.")
    if is_pandas(x) and x.shape[1:] == (1,) and labels.p > 1:
        x = x.iloc[:, 0]
    if not is_pandas(x) and (v := _as_array(x, name)).shape in [(labels.p,), (labels.p, 1)]:
        return as_matrix(v.reshape(1, -1), name)[0][0].copy()  # a list, or a column vector
    if labels.p == 1 and is_pandas(x) and x.ndim == 1 and len(x) > 1:
        x = labels.match(x, name)  # never many values of one variable
    A, _ = as_points(x, labels, name)
    if len(A) != 1:
        raise ValueError(f"{name} must be one vector of {labels.p}, but it has {len(A)} rows.")
    return A[0].copy()


def as_symmetric(S: Data, name: str, labels: Labels | None = None) -> tuple[Matrix, Labels]:
    """A symmetric matrix and its labels; given `labels`, in those variables, matched by name."""
    if is_pandas(S) and S.ndim == 2:
        if len(S) == len(S.columns) and not S.columns.isin(S.index).all():
            names = S.index if is_unnamed(S.columns) else S.columns  # one axis names both
            S = S.set_axis(names).set_axis(names, axis=1)
        S = S if labels is None else labels.match(S, name)
        if S.columns.isin(S.index).all() and not S.index.equals(S.columns):
            S = S.loc[S.columns]
    A, own = as_matrix([S] if np.isscalar(S) else S, name)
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


def as_option(value: Any, name: str, options: Any) -> Any:
    """One of a few named options."""
    if value not in list(options):
        raise ValueError(f"{name} must be one of {listing(options)}, but it is {value!r}.")
    return value


def _as_array(x: Data, name: str) -> Any:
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
                        f"other values such as {value!r}. Leave it out, or convert it to numbers."
                    )
    return frame.mask(frame.isna(), np.nan).to_numpy(dtype=float, na_value=np.nan)


def _not_finite(A: Matrix, labels: Labels, name: str) -> str:
    if (bad := np.isnan(A)).any():
        what = "missing values (NaN)"
        remedy = "Decide what to do with those rows, for example drop them with .dropna()."
    elif (bad := np.isinf(A)).any():
        what, remedy = "infinite values", "Look for a division by zero or the logarithm of zero."
    else:
        bad = abs(A) == abs(A).max()
        what, remedy = "values too large to square", "Change the units."
    rows = np.flatnonzero(bad.any(axis=1))
    where = listing(rows if labels.index is None else labels.index[rows], most=3)
    return (
        f"{name} has {what} in {labels.describe(np.flatnonzero(bad.any(axis=0)))} "
        f"(row{'s' * (len(rows) > 1)} {where}), and the method needs every value. {remedy}"
    )
