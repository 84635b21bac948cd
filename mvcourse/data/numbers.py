"""What a number looks like, in either decimal convention, and what a missing one looks like."""

import io
import re

# Cells travel joined into one string, so that a single string method treats a whole column.
JOIN = "\0"
# The point in a workbook's own number which, unlike a typed one, is a decimal mark in either
# convention. Unicode keeps this character for a program's private purposes.
POINT = "\ufdd0"

DASHES = {"-", "–", "—", "−"}
_MARKS = "na n/a n.a. nan null none nd n/d n.d. x . .. ... … : ? -- #n/a #n/d #div/0! #value!"
MISSING = DASHES | {"NaN", *f"{_MARKS} {_MARKS.upper()} {_MARKS.title()}".split()}
UNIT = re.compile(r"(?:R|US)?\$|[%€£]|Kč")
CODE = re.compile(r"0\d|\d{16,}$")  # digits that would be lost in a number
THOUSANDS = {".": ",", ",": "."}  # the thousands mark that goes with each decimal mark
_SHAPE = bytes.maketrans(b"23456789\n\0", b"11111111\t\n")  # and one cell to a line


def _pattern(decimal: str) -> re.Pattern[str]:
    whole = rf"\d+|[1-9]\d{{0,2}}(?:(?:[{THOUSANDS[decimal]}]\d{{3}})+|(?: \d{{3}})+)"
    point = f"[{decimal}{POINT}]"
    return re.compile(rf"[+-]?(?:(?:{whole})(?:{point}\d*)?|{point}\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_NUMBER = {decimal: _pattern(decimal) for decimal in THOUSANDS}


def plain(text: str) -> str:
    """The text with one kind of minus sign and one kind of thousands space."""
    for typed, usual in zip("−–\u00a0\u202f\u2009'’", "--     "):
        text = text.replace(typed, usual)
    return text


def shapes(text: str) -> set[str]:
    """The distinct filled cells of a column, once the digits 2 to 9 are written as 1.

    Cells of one shape obey the same rules, so a few shapes speak for every cell of a long column.
    """
    lines = io.BytesIO(text.encode().translate(_SHAPE))
    return set(b"\n".join(set(lines)).decode().split("\n")) - {""}


def decimal_marks(*cells: str) -> list[str]:
    """The decimal marks with which all these cells are numbers."""
    return [mark for mark, number in _NUMBER.items() if all(map(number.fullmatch, cells))]


def is_number(cell: str) -> bool:
    return bool(decimal_marks(plain(UNIT.sub("", cell)).strip()))
