"""Where the table lies among the titles, footnotes and empty rows of a file."""

import re
from bisect import bisect
from collections import Counter
from typing import Literal

from mvcourse.data.cells import limit
from mvcourse.data.numbers import JOIN, MISSING, POINT, is_number

Header = int | None | Literal["auto"]
_BLANK = JOIN + "".join(filter(str.isspace, map(chr, range(0x3001))))  # every kind of space
_NOTE_WORDS = "sources?|notes?|fontes?|notas?|legenda?|zdroj|poznámk[ay]"
_NOTE = re.compile(rf"[^\w]|[¹²³]|\d\)|.*:|({_NOTE_WORDS})\b|(\S+\s+){{5}}", re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub)?total( geral)?|celkem|sum|soma|mean|average", re.IGNORECASE)


def find_table(
    rows: list[str], header: Header, last_row: int | None, notes: list[str]
) -> tuple[dict[str, str], list[int]]:
    """The joined cells of each named column, and the number that each data row has in the file."""
    rows = ["", *rows]  # so that rows[n] is the spreadsheet's row n
    used = [n for n, row in enumerate(rows) if row.strip(_BLANK)]
    if not used:
        raise ValueError("The file holds no table: it is empty.")
    if header not in ("auto", None) and not (isinstance(header, int) and header in used):
        raise ValueError(f"header={header!r} is not a filled row. Rows count from 1.")
    top = used[_find_header([rows[n] for n in used[:200]])] if header == "auto" else header or 0
    names = [" ".join(cell.split()) for cell in _cells(rows[top])] if top else []
    above, below = used[: bisect(used, top - 1)], used[bisect(used, top) :]
    if last_row is None:
        last_row = _find_end(rows, below, len(_filled(rows[top or used[0]])))
    body = below[: bisect(below, last_row)]
    if not body:
        raise ValueError(f"The file has no data below row {top}. Check header= and sep=.")

    if top:
        notes.append(f"Column names are in row {top}; data in rows {body[0]} to {body[-1]}.")
    _report(notes, "Left out above", rows, above)
    _report(notes, "Left out below (last_row= keeps them)", rows, below[len(body) :])
    if empty := body[-1] - body[0] + 1 - len(body):
        notes.append(f"Empty rows skipped: {empty}.")
    ends = {n: _filled(rows[n]) for n in (body[0], body[-1])}
    totals = [n for n in ends if _TOTAL.fullmatch(ends[n][0])]
    _report(notes, "Kept, but looks like a total", rows, totals)
    bare = [n for n in ends if len(ends[n]) == 1 < len(names)]
    _report(notes, "Kept, but only one cell is filled", rows, bare)
    columns = _name(_transpose(_rectangle(rows, body, names, notes)), names, notes)
    if header == "auto":
        _check_names([name for name in names if name], top)
    return columns, body


def _cells(row: str) -> list[str]:
    return row.replace(POINT, ".").split(JOIN)


def _filled(row: str) -> list[str]:
    return list(filter(None, map(str.strip, _cells(row))))


def _reach(row: str) -> int:
    """The number of the last filled cell."""
    return row.rstrip(_BLANK).count(JOIN) + 1


def _has_data(cells: list[str]) -> bool:
    """Whether any cell is a number other than a year."""
    return any(is_number(cell) and not re.fullmatch(r"(19|20)\d\d", cell) for cell in cells)


def _find_header(rows: list[str]) -> int:
    """The first row that is mostly filled and reaches as far right as the data do."""
    sizes = [(_reach(row), len(_filled(row))) for row in rows]
    votes = Counter(size for size in sizes if size[1] > 1)
    right, width = max(votes, key=lambda size: (votes[size] * size[1], size), default=(1, 1))
    first = next(i for i, (reach, n) in enumerate(sizes) if reach >= right and 2 * n >= width)
    # A row with numbers just above it is data, and names that stop short are still names.
    while first and 2 * sizes[first - 1][1] > width and _has_data(_filled(rows[first])):
        first -= 1
    return first


def _check_names(names: list[str], top: int) -> None:
    """Refuse to spend a row of data on column names."""
    numbers = list(filter(is_number, names))
    if _has_data(numbers) and (len(names) <= 3 * len(numbers) or not "".join(numbers).isdigit()):
        raise ValueError(
            f"Row {top} looks like data, not column names: {names[:5]}. Pass header=None if "
            f"there are no names, or the number of their row, such as header={top}."
        )


def _find_end(rows: list[str], below: list[int], width: int) -> int:
    """The last row of data. A bare label straight after it is a row with every value missing."""

    def is_data(n: int) -> bool:
        first, *rest = cells = _filled(rows[n])
        values = is_number(first) or any(is_number(cell) or cell in MISSING for cell in rest)
        return (values or len(cells) >= min(width, 3)) and not first.endswith(":")

    end = next(filter(is_data, reversed(below)), below[0] - 1 if below else 0)
    while end + 1 < len(rows) and (cells := _filled(rows[end + 1])) and not _NOTE.match(cells[0]):
        end += 1
    return end


def _rectangle(rows: list[str], body: list[int], names: list[str], notes: list[str]) -> list[str]:
    """The rows of data, with empty cells added to make them equally long."""
    data = [rows[n] for n in body]
    widths = [row.count(JOIN) + 1 for row in data]
    size = max(len(names), max(widths))
    limit(len(data) * size, "cells")
    if widths.count(len(names)) == len(data):
        return data
    for n, width in zip(body, widths):
        if width > len(names) > 0 and _reach(rows[n]) > len(names):
            raise ValueError(
                f"Row {n} has {width} cells, but there are {len(names)} column names. "
                "Look for a separator inside an unquoted cell, or a missing name."
            )
    named = _reach(JOIN.join(names))
    short = [n for n, width in zip(body, widths) if width < named]
    _report(notes, "Too few cells, so the last columns are missing", rows, short)
    return [row + JOIN * (size - width) for row, width in zip(data, widths)]


def _transpose(rows: list[str]) -> list[str]:
    """From rows to columns, in blocks small enough for the processor's cache."""
    size, blocks = rows[0].count(JOIN) + 1, []
    for start in range(0, len(rows), 250):
        cells = JOIN.join(rows[start : start + 250]).split(JOIN)
        blocks.append([JOIN.join(cells[j::size]) for j in range(size)])
    return [JOIN.join(pieces) for pieces in zip(*blocks)]


def _name(columns: list[str], names: list[str], notes: list[str]) -> dict[str, str]:
    """Give each column a name of its own, unless it has neither a name nor a filled cell."""
    named: dict[str, str] = {}
    for j, (column, given) in enumerate(zip(columns, names + [""] * len(columns)), 1):
        if given or column.strip(_BLANK):
            name = given or f"column_{j}"
            while name in named or (name != given and name in names):
                name += f"_{j}"
            if names and name != given:
                notes.append(f"Column {j} has no name of its own, so it is called {name!r}.")
            named[name] = column
    return named


def _report(notes: list[str], what: str, rows: list[str], numbers: list[int]) -> None:
    if numbers:
        shown = [f"row {n} {' | '.join(_filled(rows[n]))[:40]!r}" for n in numbers[:6]]
        more = f" and {len(numbers) - 6} more" if numbers[6:] else ""
        notes.append(f"{what}: {', '.join(shown)}{more}.")
