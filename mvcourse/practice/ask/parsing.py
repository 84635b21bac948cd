"""From typed text to a formula's tree. The text is never run as code."""

import math
import re
from collections.abc import Collection, Iterator
from functools import cache

from mvcourse.practice.ask.base import Unreadable
from mvcourse.practice.ask.formulas import FUNCTIONS, Tree, spelling
from mvcourse.practice.ask.notation import normalize
from mvcourse.practice.text import quote

MOST_CHARACTERS = 2000

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_TOKEN = re.compile(
    rf"{_NUMBER}|\.(?:det|trace)\(\)|[A-Za-z]\w*(?:\^2(?![\d.])|\^[({{]2[)}}])?|\S", re.A
)
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_CONSTANTS = {"pi": math.pi, "e": math.e, "E": math.e}


def known_name(name: str, known: Collection[str]) -> str:
    """The question's own spelling of a symbol, or else the name as it is."""
    same = [k for k in known if spelling(k) == spelling(name)]
    if not same and name not in (*_CONSTANTS, "I", "i"):
        same = [k for k in known if spelling(k).lower() == spelling(name).lower()]
    return same[0] if len(same) == 1 else name


def _unglued(word: str, known: Collection[str]) -> tuple[str, ...]:
    """``np`` as n and p, and ``nlog`` as n and log, if the question has such symbols."""
    pieces = {piece: piece for piece in ("pi", "sqrt", "exp", "log", "ln")}
    pieces |= {spelling(name): name for name in known}

    @cache
    def split(rest: str) -> tuple[str, ...] | None:
        if not rest:
            return ()
        for piece in sorted(pieces, key=len, reverse=True):
            if rest.startswith(piece) and (tail := split(rest[len(piece) :])) is not None:
                return (pieces[piece], *tail)
        return (rest,) if rest.isdigit() and word[: -len(rest)] in FUNCTIONS else None  # sqrt2

    return split(spelling(word)) or (word,)


def _tokens(text: str, known: Collection[str]) -> Iterator[str]:
    for match in _TOKEN.finditer(text):
        token = match[0]
        word, squared, _ = token.partition("^")
        if not word[:1].isalpha():
            yield token
        elif (
            squared
            and known_name(word + "2", known) in known
            and word + "1" not in known
            and word not in known
        ):
            yield known_name(word + "2", known)  # T² where the question's symbol is T2
        else:
            name = known_name(word, known)
            whole = name in known or name.lower() in FUNCTIONS
            base = ["e"] if text.startswith("^", match.end()) else []  # as in xe^-x
            yield from (name,) if whole else _unglued(word, [*known, *base])
            yield from ("^", "2") if squared else ()


class _Parser:
    """Recursive descent, one method for each level of precedence."""

    def __init__(self, text: str, known: Collection[str]) -> None:
        self.known, self.in_bars = known, False
        self.tokens = ["", *reversed(list(_tokens(text, known)))]

    @property
    def next(self) -> str:
        return self.tokens[-1]

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.next in wanted else ""

    def close(self, bracket: str) -> None:
        if self.next != bracket:
            unmatched = self.next in ("", *_CLOSING.values())
            raise SyntaxError("its brackets do not match" if unmatched else self.surprise())
        self.tokens.pop()

    def surprise(self) -> str:
        if self.next[:1].isdigit():
            return f"{quote(self.next)} needs a sign before it, such as `*`, `^` or a comma"
        return f"{quote(self.next)} is out of place" if self.next else "it ends too soon"

    def rows(self) -> Tree:
        """Items between commas, and rows of them between semicolons."""
        rows = [[self.sum()]]
        if self.take("±"):  # the ends of an interval
            centre, half = rows[0][0], self.sum()
            return ("list", ("add", centre, ("mul", -1.0, half)), ("add", centre, half))
        while (separator := self.take(",", ";")) and self.next not in ("", *_CLOSING.values()):
            if separator == ";":
                rows.append([])
            rows[-1].append(self.sum())
        lists = [("list", *row) if len(row) > 1 else row[0] for row in rows]
        return ("list", *lists) if len(lists) > 1 else lists[0]

    def sum(self) -> Tree:
        terms = [self.product()]
        while self.next in ("+", "-"):
            terms.append(self.product())
        return ("add", *terms) if len(terms) > 1 else terms[0]

    def product(self) -> Tree:
        factors = [self.signed()]
        while True:
            if self.take("/"):
                factors.append(("pow", self.signed(), -1.0))
            elif self.take("*") or self.next[:1].isalpha() or self.next in _CLOSING:
                factors.append(self.signed())
            elif self.next == "|" and not self.in_bars:
                factors.append(self.signed())
            else:
                return ("mul", *factors) if len(factors) > 1 else factors[0]

    def signed(self) -> Tree:
        if sign := self.take("+", "-"):
            return ("mul", float(sign + "1"), self.signed())
        tree = self.atom()
        while mark := self.take("^", "'", "!", "%", ".det()", ".trace()"):
            if mark == "^":
                tree = ("pow", tree, self.signed())
            elif mark == "%":
                tree = ("mul", tree, 0.01)
            else:
                tree = ({"'": "transpose", "!": "factorial"}.get(mark, mark.strip(".()")), tree)
        return tree

    def enclosed(self, closing: str) -> Tree:
        outer, self.in_bars = self.in_bars, closing == "|"
        tree = self.rows()
        self.close(closing)
        self.in_bars = outer
        return tree

    def atom(self) -> Tree:
        if bracket := self.take(*_CLOSING):
            nested = bracket == self.next == "["
            tree = self.enclosed(_CLOSING[bracket])
            one_row = nested and _is_list(tree) and not _is_list(tree[1]) and len(tree) > 2
            return ("list", tree) if one_row else tree
        if self.take("|"):
            return ("bars", self.enclosed("|"))
        if re.fullmatch(_NUMBER, self.next, re.A):
            return float(self.tokens.pop())
        if not (self.next[:1].isalpha() and self.next.isascii()):
            raise SyntaxError(self.surprise())
        name = self.tokens.pop()
        if name in self.known:
            return name
        if name == "frac":
            return ("mul", self.atom(), ("pow", self.atom(), -1.0))
        if name.lower() in FUNCTIONS and (bracket := self.take(*_CLOSING)):
            inside = self.enclosed(_CLOSING[bracket]) if bracket != "(" else None
            return (name.lower(), *([inside] if inside is not None else self.arguments()))
        if name in ("sqrt", "exp", "log", "ln", "sin", "cos", "tan", "det", "tr"):
            return (name, self.signed())
        return _CONSTANTS.get(name, name) if self.known or name == "pi" else name

    def arguments(self) -> list[Tree]:
        outer, self.in_bars = self.in_bars, False
        arguments = [self.sum()]
        while self.take(","):
            arguments.append(self.sum())
        self.close(")")
        self.in_bars = outer
        return arguments


def on_division(answer: object) -> str:
    """A sentence for a formula such as ``1/2n``, which may not be read as its writer meant."""
    notes = {
        r"/\s*(\d+\s*[A-Za-z(]|[A-Za-z]\s*\()": "`a/2b` is read as `(a/2)*b`: a longer denominator",
        r"/[A-Za-z][-+]\d": "`a/n-1` is read as `(a/n) - 1`: a longer denominator",
        r"(\^|\*\*)-?[A-Za-z1]/\d": "`a^n/2` is read as `(a^n)/2`: a longer exponent",
    }
    found = (notes[form] for form in notes if isinstance(answer, str) and re.search(form, answer))
    return next((f" Note that {note} needs brackets." for note in found), "")


def _is_list(tree: Tree) -> bool:
    return isinstance(tree, tuple) and tree[0] == "list"


def parse(text: str, known: Collection[str] = (), single: bool = False) -> Tree:
    """Read a formula in the ``known`` symbols. With none known, ``e`` too is a symbol.

    Where a ``single`` value is wanted, a comma between digits is a decimal point.

    >>> parse("2np", ["n", "p"]), parse("0,5", single=True)
    (('mul', 2.0, 'n', 'p'), 0.5)
    """
    if len(text) > MOST_CHARACTERS:
        raise Unreadable("This text is far longer than any answer.")
    plain = normalize(text)
    if (
        re.fullmatch(r"[-+]?\d{1,3}((,\d{3})+\.\d+|(,\d{3}){2,}|( \d{3})+([.,]\d+)?)", plain)
        and single
    ):
        plain = plain.replace(" " if " " in plain else ",", "")  # thousands
    spaced = re.search(r"\d,\d+\s*[;±\s]\s*[-+]?\d", plain) and not re.search(r"\d\.\d|,\s", plain)
    if (single or spaced) and not re.search(
        r"(?i)rational|fraction|binom|comb|max|min|pow|\]\s*,", plain
    ):
        plain = re.sub(r"(?<=\d),(?=\d)", ".", plain)
    if (
        not single
        and re.fullmatch(r"[-+\d.eE\s\[\]();/]*", plain)
        and not re.search(r"[-+/]\s", plain)
    ):
        # Numbers between spaces, as NumPy prints them.
        plain = re.sub(r"(?<=[\d.\]])\s+(?=[-+\d.\[])", ",", plain)
    try:
        parser = _Parser(plain, known)
        tree = parser.rows()
        parser.close("")
    except SyntaxError as reason:
        raise Unreadable(f"{quote(text)} cannot be read: {reason}.") from None
    except RecursionError:
        raise Unreadable("This is nested far more deeply than any answer.") from None
    return tree
