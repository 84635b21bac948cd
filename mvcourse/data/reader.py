"""Read a table as statistics offices and spreadsheets export it."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import pandas as pd

from mvcourse.data.cells import read_rows
from mvcourse.data.columns import Numeric, convert, read_column
from mvcourse.data.layout import Header, find_table


def read_table(
    path: str | os.PathLike[str],
    *,
    decimal: Literal[".", ","] | None = None,
    dash: Literal["missing", "zero"] = "missing",
    missing: Iterable[str | float] | str | float = (),
    text: Iterable[str] | str = (),
    header: Header = "auto",
    last_row: int | None = None,
    sheet: str | None = None,
    sep: str | None = None,
    encoding: str | None = None,
    quiet: bool = False,
) -> pd.DataFrame:
    """Read a CSV, TSV or xlsx file, and print what was assumed (kept in ``.attrs["notes"]``).

    decimal: the decimal mark. Needed only when the file does not settle what 1.234 means.
    dash: whether "-" among numbers is "missing" or "zero".
    missing: more marks for a missing value, such as ``["refused", -99]``.
    text: columns to keep as text.
    header, last_row: the row of column names (None if there is none) and the last row of data,
        counted from 1 as a spreadsheet does.
    sheet, sep, encoding: overrule what was detected.
    quiet: print nothing.

    The limits are 50 MB (200 MB for a workbook once unpacked) and 10 million cells.
    """
    if decimal not in (".", ",", None):
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
    if dash not in ("missing", "zero"):
        raise ValueError(f"dash must be 'missing' or 'zero', not {dash!r}.")
    notes: list[str] = []
    file = Path(path).expanduser()
    raw, rows = find_table(read_rows(file, encoding, sep, sheet, notes), header, last_row, notes)
    as_text, own_marks = _strings(text), _strings(missing)
    if unknown := as_text - set(raw):
        raise ValueError(f"text= names {sorted(unknown)}, but the columns are {list(raw)}.")

    columns = {
        name: read_column(name, cells, rows, own_marks, dash, name in as_text, notes)
        for name, cells in raw.items()
    }
    numbers = [column for column in columns.values() if isinstance(column, Numeric)]
    table = pd.DataFrame(columns | convert(numbers, rows, decimal, notes), copy=False)
    table.attrs["notes"] = notes
    if not quiet:
        size = f"{len(table)} rows, {len(columns)} columns ({len(numbers)} numeric)"
        print(f"{file.name}: {size}.", *notes, sep="\n  ")
    return table


def _strings(values: Iterable[str | float] | str | float) -> set[str]:
    return {str(values)} if isinstance(values, str | int | float) else set(map(str, values))
