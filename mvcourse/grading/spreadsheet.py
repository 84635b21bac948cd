"""Writing tables that people open, and sometimes edit, in a spreadsheet."""

import csv
import hashlib
import io
import itertools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from mvcourse.workspace import write_whole

# What a spreadsheet would take for a formula, a date, or a number that it would then reshape.
_NOT_TEXT = re.compile(
    r"\s*[=+\-@'].*|[\t\r].*|(?![1-9]\d{0,10}$)\d[\d\s.,/:%e+-]*|true|false"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[ /-]?\d{1,4}",
    re.IGNORECASE | re.DOTALL,
)


def cell(value: str | float | None) -> str:
    """An apostrophe in front is how a spreadsheet is told that text is text.

    >>> cell("=1+1"), cell("007"), cell("2024001"), cell("José"), cell(2.5), cell(None)
    ("'=1+1", "'007", '2024001', 'José', '2.5', '')
    """
    if isinstance(value, str):
        return "'" + value if _NOT_TEXT.fullmatch(value) else value
    return "" if value is None else f"{round(value, 2):g}"


def _record(path: Path) -> Path:
    return path.with_name(f".{path.name}.sha256")


def was_edited(path: Path) -> bool:
    """Whether the file is other than `write_table` left it."""
    known = _record(path).read_bytes() if _record(path).is_file() else b""
    return path.is_file() and hashlib.sha256(path.read_bytes()).digest() != known


def write_table(
    path: Path, header: Sequence[str], rows: Iterable[Sequence[str | float | None]]
) -> str:
    """Write a CSV file. An edited one is first set aside, and the sentence returned says where."""
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(cell, row) for row in rows)])
    content = text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the byte-order mark
    warning = ""
    if was_edited(path) and path.read_bytes() != content:
        names = (path.with_stem(f"{path.stem}.edited-{n}") for n in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        write_whole(kept, path.read_bytes())
        warning = f"{path.name} had been edited. Those edits do not count; they are kept in {kept}."
    write_whole(path, content)
    write_whole(_record(path), hashlib.sha256(content).digest())
    return warning
