"""From a file to rows of text, each with its cells joined into one string."""

import csv
import io
import re
import warnings
import zipfile
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import chardet
from python_calamine import CalamineError, load_workbook

from mvcourse.data.numbers import JOIN, POINT, is_number

LIMITS = {"bytes": 50_000_000, "bytes unpacked": 200_000_000, "cells": 10_000_000}
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1250"]
XLSX, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_rows(
    path: Path, encoding: str | None, sep: str | None, sheet: str | None, notes: list[str]
) -> list[str]:
    """Every row of the file, empty ones too, so that row numbers are the spreadsheet's."""
    limit(path.stat().st_size, "bytes")
    data = path.read_bytes()
    if data.startswith((XLSX, XLS)):
        return _workbook_rows(data, sheet, notes)
    return _text_rows(_decode(data, encoding, notes), sep, notes)


def limit(size: int, unit: str) -> None:
    if size > LIMITS[unit]:
        raise ValueError(
            f"The file has {size:,} {unit}, and the limit is {LIMITS[unit]:,}. "
            "Copy the rows and columns that you need to a new file."
        )


def _decode(data: bytes, encoding: str | None, notes: list[str]) -> str:
    encoding = encoding or chardet.detect(
        data, include_encodings=ENCODINGS, max_bytes=LIMITS["bytes"], prefer_superset=False
    ).get("encoding")
    if encoding is None:
        raise ValueError("The file is not text or a workbook. Save it as CSV or xlsx.")
    notes.append(f"Encoding {encoding}. If letters look wrong, pass encoding=.")
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        raise ValueError(f"The file is not readable as {encoding}. Pass encoding=.") from error
    if JOIN in text:
        raise ValueError(f"The file is not {encoding} text. Pass encoding=, or save it as CSV.")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _text_rows(text: str, sep: str | None, notes: list[str]) -> list[str]:
    if hint := re.match(r'"?sep=(.)"?[^\w\r\n]*(?=[\r\n])', text, re.IGNORECASE):
        sep, text = sep or hint[1], text[hint.end() :]
    sep = sep or _separator(text[:100_000].splitlines()[:200])
    if len(sep) != 1:
        raise ValueError(f"sep must be one character, such as ';', not {sep!r}.")
    notes.append(f"Columns are separated by {sep!r}.")
    limit(text.count(sep) + max(text.count("\n"), text.count("\r")), "cells")
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")  # leaner than StringIO
    reader = csv.reader(lines, delimiter=sep, skipinitialspace=True, strict=True)
    rows: list[str] = []
    try:
        rows.extend(map(JOIN.join, reader))
    except csv.Error as error:
        raise ValueError(
            f"Row {len(rows) + 1} cannot be split ({error}). Check its quotation marks."
        ) from error
    if reader.line_num > len(rows):
        notes.append("Some quoted cells run over several lines.")
    return rows


def _separator(lines: list[str]) -> str:
    """The mark that splits the longest run of lines into equally many cells."""
    lines = list(filter(str.strip, lines))

    def longest_run(sep: str) -> int:
        widths = map(len, csv.reader(lines, delimiter=sep, skipinitialspace=True))
        return max((len(list(run)) for width, run in groupby(widths) if width > 1), default=0)

    runs = {sep: longest_run(sep) if sep in "".join(lines) else 0 for sep in "\t;,| "}
    best = max("\t;,|", key=runs.__getitem__)
    if runs[best] < len(lines) == runs[" "]:
        raise ValueError("If spaces separate the columns, pass sep=' '; for one column, sep=';'.")
    one_column = lines and "," not in lines[0] and all(map(is_number, lines[1:]))
    return ";" if best == "," and one_column else best


def _workbook_rows(data: bytes, sheet: str | None, notes: list[str]) -> list[str]:
    try:
        if data.startswith(XLSX):
            _limit_archive(zipfile.ZipFile(io.BytesIO(data)))
        book = load_workbook(io.BytesIO(data))
        if sheet is not None and sheet not in book.sheet_names:
            raise ValueError(f"There is no sheet {sheet!r}. Choose from: {book.sheet_names}.")
        names = book.sheet_names if sheet is None else [sheet]
        with warnings.catch_warnings():
            # Either default suits us, and older releases lack the argument to choose one.
            warnings.filterwarnings("ignore", "The default load_merged_cells")
            page = max(map(book.get_sheet_by_name, names), key=lambda p: p.height * p.width)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise ValueError(
            f"The file is damaged, protected or not a workbook ({error}). Save it again as xlsx."
        ) from error
    others = [name for name in names if name != page.name]
    choice = f", the largest. Pass sheet= for one of {others}" if others else ""
    notes.append(f"Sheet {page.name!r}{choice}.")
    as_text = lru_cache(maxsize=None, typed=True)(_as_text)  # values recur, and digits are slow
    return [JOIN.join(map(as_text, row)) for row in page.to_python(skip_empty_area=False)]


def _limit_archive(archive: zipfile.ZipFile) -> None:
    """Refuse a small file that would unpack to a huge one, or to a huge empty grid."""
    limit(sum(part.file_size for part in archive.infolist()), "bytes unpacked")
    for name in archive.namelist():
        with archive.open(name) as part:
            corner = re.search(rb'dimension ref="(?:\w+:)?([A-Z]+)(\d+)"', part.read(4096))
        if corner:
            width = sum((letter - 64) * 26**i for i, letter in enumerate(reversed(corner[1])))
            limit(width * int(corner[2]), "cells")


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        whole = cell.is_integer() and abs(cell) < 1e15
        return str(int(cell)) if whole else str(cell).replace(".", POINT)
    return str(cell).replace(JOIN, "")
