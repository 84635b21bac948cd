"""Tables that are all numbers, and yet not data: a covariance matrix, a column of row numbers."""

import inspect
import re
import traceback
import warnings
from itertools import takewhile
from typing import Literal, TypeAlias

import numpy as np

from mvcourse.core.labels import Labels, Matrix, Vector

# What files and programs call a column of row numbers, in English and Portuguese. The second kind
# of name can also be a measurement's, as a price index and nitric oxide are.
IDENTIFIER = re.compile(
    r"unnamed: 0|level_0|\.\.\.1|idx|id|id_.*|.*[ _.]id|.*(?-i:[a-z]I[Dd])|row.?(names?|number)",
    re.I,
)
COUNTER = re.compile(
    r"(|#|[ií]nd(ex|ice)|row|linha|obs(ervation)?|case|subject|n[or]\.?|n[º°])", re.I
)
# What people call a measurement that does count 1, 2, 3, ...
ORDINAL = re.compile(
    r"^t$|time|rank|\b(trend|date|second|minute|hour|day|week|month|quarter|year|yr|period|age|dose"
    r"|position|tempo|hora|d[ií]a|semana|m[eê]se?|trimestre|ano|per[ií]odo|idade|posto)s?\b",
    re.I,
)

Use: TypeAlias = Literal["variables", "apart", "predictors"]  # what a method does with the columns


def looks_like_distances(D: Matrix) -> bool:
    """Whether D is square, symmetric and nonnegative, with 0 on its diagonal."""
    if not len(D) == D.shape[1] > 1:
        return False
    rounding = 1e-7 * D.max()
    return bool(max(-D.min(), D.diagonal().max(), abs(D - D.T).max()) <= rounding)


def refuse_matrix(A: Matrix, labels: Labels, name: str) -> None:
    """Refuse a symmetric matrix, or one triangle of it, where rows of data are expected.

    It may have a typing mistake or, if its rows are named, have them in any order and beside a few
    more, such as the means.
    """
    n, p = A.shape
    if p < 2 or not p <= n <= p + 3:
        return
    rows = [] if labels.index is None else list(labels.index)
    if all(isinstance(column, str) and column in rows for column in labels.names):
        A = A[[rows.index(column) for column in labels.names]]
    elif n > p:
        return
    otherwise = "If these really are rows, pass them as an array, in another order."
    if A.any() and looks_like_distances(A):
        raise ValueError(
            f"{name} looks like a distance matrix, not data. Pass it to hierarchical, as "
            f"distances=D. {otherwise}"
        )
    above, below, diagonal = A[np.triu_indices(p, 1)], A.T[np.triu_indices(p, 1)], A.diagonal()
    blank = [np.isnan(half).all() or (p > 2 and not half.any()) for half in (above, below)]
    slips = np.count_nonzero(~np.isclose(above, below, rtol=1e-6, atol=0))
    ones = np.allclose(diagonal, 1)
    may_slip = (A % 1).any() and (ones or p > 3)  # small whole numbers often agree by chance
    if slips > may_slip * (p - 1) // 2 and not any(blank):
        return
    bound = np.sqrt(abs(np.outer(diagonal, diagonal))) * (1 + 1e-6)
    if (diagonal > 0).all() and not (abs(A) > bound).any():
        kind = "correlation" if ones else "covariance"
        raise ValueError(
            f"{name} looks like a {p} × {p} {kind} matrix, not like {p} rows of data. Pass "
            f"mv.Summary(n=..., cov={name}) to a method that can work from one. {otherwise}"
        )


def notice_row_numbers(A: Matrix, labels: Labels, name: str, use: Use = "variables") -> None:
    """Refuse a column that numbers the rows, as its name or its values show.

    Among `variables` it would spoil the result for the others. Where columns are described
    `apart`, or it may be a small table's x = 1, 2, 3, ..., it gets a warning. Among `predictors`
    it is a trend. Only a name such as "id" is refused everywhere.
    """
    n, p = A.shape
    if n < 10 or p < 2 or not any(map(float.is_integer, A[0].tolist())):
        return
    whole = (A[:10] % 1 == 0).all(axis=0)
    distinct = (np.diff(np.sort(A[:200], axis=0), axis=0) > 0).all(axis=0)
    words, counting = [str(heading).strip() for heading in labels.names], []
    for j in np.flatnonzero(whole & distinct).tolist():
        column = A[:, j]
        if (column % 1).any() or len(np.unique(column)) < n:
            continue
        counts, rises = _counts(column), (np.diff(column) > 0).all()
        if IDENTIFIER.fullmatch(words[j]) or (COUNTER.fullmatch(words[j]) and (counts or rises)):
            raise _refusal(labels, j, name)
        if counts:
            counting.append(j)
    unexplained = [j for j in counting if not ORDINAL.search(_spaced(words[j]))]
    orders = {A[:, j].argsort().tobytes() for j in unexplained}
    if use == "predictors" or len(orders) != 1 or len(counting) == p:  # several orders are ranks
        return
    j = unexplained[0]
    beyond_chance = n >= 20 or (np.diff(A[:, j]) == 1).all()
    if use == "variables" and p > 2 and beyond_chance:
        raise _refusal(labels, j, name)
    warnings.warn(
        f"In {name}, {labels.describe([j])} looks like row numbers, and is analysed as a "
        "measurement. Leave it out unless it is one.",
        stacklevel=_callers_level(),
    )


def _counts(column: Vector) -> bool:
    """Whether distinct whole numbers are 1 to n, but for dropped rows, or a long run of them."""
    n, least = len(column), column.min()
    if least >= 0 and column.max() <= 1.25 * n:
        return True
    years = 1600 <= least <= 2100
    return bool(n >= 20 and least > 0 and not years and (np.diff(column) == 1).all())


def _spaced(heading: str) -> str:
    """The words of a name such as "sales_rank", "SalesRank" or "day1"."""
    return re.sub(r"[_\d]|(?<=[a-z])(?=[A-Z])", " ", heading)


def _refusal(labels: Labels, j: int, name: str) -> ValueError:
    drop, rename = f".drop(columns={labels.names[j]!r})", "rename it"
    if labels.columns is None:
        drop, rename = f"np.delete({name}, {j}, axis=1)", "pass a DataFrame and name it"
    return ValueError(
        f"In {name}, {labels.describe([j])} numbers the rows, and would be analysed as a "
        f"measurement. Leave it out with {drop}. If it is one, {rename}, with the word 'time' or "
        "'rank'."
    )


def _callers_level() -> int:
    """How far up the stack the user's own line is, which a warning should point to."""
    frames = traceback.walk_stack(inspect.currentframe())
    modules = (frame.f_globals.get("__name__", "") for frame, _ in frames)
    return sum(1 for _ in takewhile(lambda name: name.startswith("mvcourse"), modules))
