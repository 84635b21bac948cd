"""From a text file to rows of cells. Empty rows stay, so that rows keep their numbers."""

import csv
import io
import re
from collections import Counter
from itertools import groupby

from mvcourse.data.limits import limit
from mvcourse.data.numbers import MISSING, is_measurement, is_number
from mvcourse.data.triangle import mirror

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1250"]
BLANKS = " "  # as a separator: any run of spaces and tabs


def decode(data: bytes, encoding: str | None, notes: list[str]) -> str:
    import chardet  # slow to load, and the bundled data sets do not need it

    data = re.sub(rb"\x1a[\x1a\r\n]*\Z", b"", data)  # how DOS marked the end of a file
    encoding = encoding or chardet.detect(
        data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, prefer_superset=False
    ).get("encoding")
    if encoding is None:
        raise ValueError("The file is not text or a workbook. Save it as CSV or xlsx.")
    notes.append(f"Encoding {encoding}. If letters look wrong, pass encoding=.")
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        raise ValueError(f"The file is not readable as {encoding}. Pass encoding=.") from error
    if "\0" in text:
        raise ValueError(f"The file is not {encoding} text. Pass encoding=, or save it as CSV.")
    return text.lstrip("\ufeff")


def text_rows(text: str, sep: str | None, notes: list[str]) -> list[list[str]]:
    if hint := re.match(r'"?sep=(.)"?[^\w\r\n]*(?=[\r\n])', text, re.IGNORECASE):
        sep, text = sep or hint[1], text[hint.end() :]
    sep = sep or _separator(list(filter(str.strip, text[:100_000].splitlines()[:200])))
    if len(sep) != 1:
        raise ValueError(f"sep must be one character, such as ';', not {sep!r}.")
    notes.append(f"Columns are separated by {'blanks' if sep == BLANKS else repr(sep)}.")
    lines = list(io.StringIO(text, newline=None))
    limit(len(text.split()) if sep == BLANKS else text.count(sep) + len(lines), "cells")
    rows = _split(lines, sep)
    if len(rows) < len(lines):
        notes.append("Some quoted cells run over several lines.")
    return mirror(rows, notes) or (_align(rows, lines) if sep == BLANKS else rows)


def _split(lines: list[str], sep: str, strict: bool = True) -> list[list[str]]:
    if sep == BLANKS:
        lines = [" ".join(line.split()) for line in lines]
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(lines, delimiter=sep, skipinitialspace=True, strict=strict))
    except csv.Error as error:
        raise ValueError(
            f"Row {len(rows) + 1} cannot be split ({error}). Check its quotation marks."
        ) from error
    return rows


def _separator(lines: list[str]) -> str:
    """The mark that splits the longest run of lines into equally many cells."""
    rows = {sep: _split(lines, sep, strict=False) for sep in "\t;,| "}
    runs = {
        sep: max((len(list(run)) for n, run in groupby(map(len, rows[sep])) if n > 1), default=0)
        for sep in rows
    }
    best = max("\t;,|", key=runs.__getitem__)
    if lines and not re.search(r"[\s,]", lines[0].strip()) and all(map(is_number, lines[1:])):
        return ";" if best == "," else best  # one column, whatever marks its numbers hold

    def run_together(cell: str) -> bool:
        return not is_number(cell) and sum(map(is_number, cell.split())) > 1

    numbers = sum(any(is_number(cell) and cell[-1] != "," for cell in row) for row in rows[BLANKS])
    untidy = any(run_together(cell) for row in rows[best] for cell in row)
    untidy |= best == "\t" and any("" in row[:-1] for row in rows[best])
    blanks_win = runs[BLANKS] > runs[best] or (runs[BLANKS] == runs[best] and untidy)
    return BLANKS if blanks_win and 3 * numbers >= len(lines) else best


def _align(rows: list[list[str]], lines: list[str]) -> list[list[str]]:
    """Blanks leave no trace of an empty cell, so every row of data must be complete."""
    data = [n for n, row in enumerate(rows) if any(map(is_number, row))]
    [(width, _)] = Counter(len(rows[n]) for n in reversed(data)).most_common(1) or [(0, 0)]
    full = [n for n in data if len(rows[n]) == width]
    labelled = not any(is_number(rows[n][0]) for n in full)
    counted = all(rows[n][0] == str(i) for i, n in enumerate(full, 1))
    listed = width > 2 and (labelled or counted)  # the first column could be R's row names
    for n, (row, line) in enumerate(zip(rows, lines)):
        comment = row[:1] == ["#"] and bool(full) and n + 1 < full[0] and rows[n + 1][:1] == ["#"]
        if not full or (len(row) in (0, width) and not comment):
            continue
        words = next((j for j, cell in enumerate(row) if is_number(cell) or cell in MISSING), 0)
        wide_gaps = re.split(r"\s*\t\s*|\s\s+", line.strip("# \t\n"))  # as in "New York  1  2"
        if comment:
            rows[n] = [line.strip()]
        elif len(wide_gaps) == width:
            rows[n] = wide_gaps
        elif row[0] == "#" and len(row) == width + 1:
            rows[n] = row[1:]
        elif labelled and n > full[0] and words > 1 and len(row) - words == width - 1 > 1:
            rows[n] = [" ".join(row[:words]), *row[words:]]  # as in "New York 1 2"
        elif full[0] < n < full[-1] or all(map(is_measurement, row[-2:])):
            raise ValueError(
                f"Row {n + 1} has {len(row)} cells between blanks, where most rows have {width}. "
                "Write NA for a missing value, and put a label of several words in quotes."
            )
        elif n + 1 == full[0] and len(row) == width - 1 and ('"' in line or listed):
            rows[n] = ["", *row]  # R gives its column of row names no name
        else:
            rows[n] = [line.strip()]  # a title or a footnote
    return rows
