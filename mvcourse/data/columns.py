"""From columns of text cells to columns of numbers."""

import io
import re
from typing import NamedTuple

import numpy as np
import pandas as pd

from mvcourse.data import numbers
from mvcourse.data.numbers import DASHES, JOIN, MISSING, POINT, THOUSANDS, is_number


class Numeric(NamedTuple):
    """A column of numbers, not yet converted because its decimal mark may be open."""

    name: str
    text: str
    fits: list[str]  # the decimal marks with which every cell is a number


def read_column(
    name: str, text: str, rows: list[int], gaps: set[str], dash: str, keep: bool, notes: list[str]
) -> Numeric | list[str | None]:
    """Numbers if possible. In text the usual marks stay, since NA may be Namibia."""
    shapes = numbers.shapes(text)
    if gaps or shapes != set(map(str.strip, shapes)):
        text = _swap(_strip(text), gaps | {gap.replace(".", POINT) for gap in gaps}, "")
        shapes = numbers.shapes(text)
    marks = shapes & MISSING
    ticks = marks & {"x", "X"} and marks == shapes
    if not keep and not ticks:
        zeros = marks & DASHES if dash == "zero" else set()
        blanks = marks - zeros
        digits = _swap(_swap(text, zeros, "0"), blanks, "")
        shapes = {"0" if shape in zeros else shape for shape in shapes - blanks}
        if column := _numeric(name, digits, shapes, rows, notes):
            if blanks:
                choice = " If a dash means 0, pass dash='zero'." if blanks & DASHES else ""
                notes.append(f"In {name!r}, {sorted(blanks)} is read as missing.{choice}")
            if zeros:
                notes.append(f"In {name!r}, {sorted(zeros)} is read as 0.")
            return column
    if marks:
        notes.append(f"In {name!r}, {sorted(marks)} is kept as text. Pass missing= if it is a gap.")
    return [cell or None for cell in text.replace(POINT, ".").split(JOIN)]


def _strip(text: str) -> str:
    return JOIN.join(map(str.strip, text.split(JOIN)))


def _swap(text: str, cells: set[str], new: str) -> str:
    """Replace whole cells."""
    for cell in cells:
        text = re.sub(f"{JOIN}{re.escape(cell)}(?={JOIN})", JOIN + new, JOIN + text + JOIN)[1:-1]
    return text


def _numeric(
    name: str, typed: str, shapes: set[str], rows: list[int], notes: list[str]
) -> Numeric | None:
    """The column as numbers, or None if it is text. Missing cells are empty by now."""
    text = numbers.plain(typed)
    sign = numbers.UNIT.search(text.lstrip(JOIN).partition(JOIN)[0])
    if unit := sign and all(shape.count(sign[0]) == 1 for shape in shapes) and sign[0]:
        text = _strip(text.replace(unit, ""))
    if text != typed:
        shapes = numbers.shapes(text)
    fits = numbers.decimal_marks(*shapes)
    if not fits and not all(map(numbers.decimal_marks, shapes)):
        if any(map(is_number, shapes)):
            _check_words(name, typed.split(JOIN), text.split(JOIN), rows, notes)
        return None
    if any(map(numbers.CODE.match, shapes)):
        notes.append(f"{name!r} is kept as text: it has leading zeros or over 15 digits.")
        return None
    if unit:
        notes.append(f"{name!r} is in {unit}: the sign is removed and nothing is rescaled.")
    return Numeric(name, text, fits)


def _check_words(
    name: str, typed: list[str], cells: list[str], rows: list[int], notes: list[str]
) -> None:
    """A word in a column that is at least half numbers is a slip."""
    filled = [i for i, cell in enumerate(cells) if cell]
    words = [i for i in filled if not is_number(cells[i])]
    if 2 * len(words) <= len(filled):
        i = words[0] if words else next(i for i in filled if not numbers.decimal_marks(cells[i]))
        raise ValueError(
            f"Column {name!r} is numeric, but row {rows[i]} has {typed[i]!r}. Correct it, or "
            f"pass missing=[{typed[i]!r}] or text=[{name!r}]. If that row is a heading or a "
            "footnote, pass header= or last_row=."
        )
    count = len(filled) - len(words)
    notes.append(f"{name!r} is kept as text: {count} of {len(filled)} cells are numbers.")


def convert(
    columns: list[Numeric], rows: list[int], decimal: str | None, notes: list[str]
) -> dict[str, np.ndarray]:
    """The values of each column."""
    seen = sorted({column.fits[0] for column in columns if len(column.fits) == 1})
    if seen and not decimal:
        notes.append(f"The decimal mark is {' or, in some columns, '.join(map(repr, seen))}.")
    texts = {}
    for column in columns:
        mark = _decimal_mark(column, rows, decimal, seen, notes)
        text = column.text.replace(THOUSANDS[mark], "").replace(" ", "")
        texts[column.name] = text.replace(mark, ".").replace(POINT, ".")
    table = {}
    for (name, text), values in zip(texts.items(), _floats(*texts.values()).reshape(-1, len(rows))):
        if np.isinf(values).any():
            row = rows[np.isinf(values).argmax()]
            raise ValueError(f"Column {name!r} has a number in row {row} that is too large.")
        whole = not any(mark in text for mark in ".eE") and (abs(values) < 2**53).all()
        table[name] = values.astype(np.int64) if whole else values
    return table


def _floats(*texts: str) -> np.ndarray:
    """Hand pandas one long column, a number to a line: it is far quicker than float()."""
    lines = io.BytesIO(JOIN.join(["heading", *texts, ""]).replace(JOIN, "\n").encode())
    kind = float if pd.__version__ >= "3.1" else object  # older ones can get the last digit wrong
    return np.array(pd.read_csv(lines, dtype=kind, skip_blank_lines=False), dtype=float)


def _decimal_mark(
    column: Numeric, rows: list[int], given: str | None, seen: list[str], notes: list[str]
) -> str:
    """The caller's choice, or what the column's own cells show, or what the other columns do."""
    name, text, fits = column

    def example(*marks: str) -> str:
        return next(
            f"{cell!r} in row {row}"
            for row, cell in zip(rows, text.split(JOIN))
            if ("." in cell or "," in cell) and numbers.decimal_marks(cell) == list(marks)
        )

    if not fits:
        raise ValueError(
            f"Column {name!r} mixes decimal marks: {example('.')} and {example(',')}. "
            f"Correct the file, or pass text=[{name!r}]."
        )
    if given and given not in fits:
        raise ValueError(
            f"Column {name!r} has {example(*fits)}, which is not a number with "
            f"decimal={given!r}. Correct it, or pass text=[{name!r}]."
        )
    if given or len(fits) == 1 or not ("." in text or "," in text):
        return given or fits[0]
    if len(seen) != 1:
        raise ValueError(
            f"Column {name!r} has {example(*fits)}, and the file does not settle whether that "
            "mark separates thousands or decimals. Pass decimal='.' or decimal=','."
        )
    notes.append(f"{name!r} has {example(*fits)}, read with the other columns' decimal mark.")
    return seen[0]
