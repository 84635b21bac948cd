"""Which released cell each submitted cell is, and which question it belongs to."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from mvcourse.grading.released import Cell, Released, names_in
from mvcourse.practice.markers import grade_id, role

_MAGIC = re.compile(r"\s*%%.*\n")
# Where an answer starts, unless it is an old attempt between triple quotes.
_STARTS = re.compile(r"(\"{3}|'{3}).*?\1|\n(?=# Answer (?P<question>\S+) \(\S+ points?\))", re.S)


@dataclass
class Piece:
    """A submitted cell. ``kind`` is a role of `markers.role`, "sheet" or "added"."""

    source: str
    is_code: bool
    kind: str = "added"
    question: str = ""
    place: float = -0.5  # its released cell's index; if added, a half past the one before
    edited: bool = True
    pictures: dict[str, str] = field(default_factory=dict)
    figures: list[str] = field(default_factory=list)


def _unmerge(cells: list[Cell]) -> Iterator[tuple[str, Cell]]:
    """Part answers that were merged into one cell. Each part comes with the cell's ``%%magic``."""
    for cell in cells:
        found = _MAGIC.match(cell["source"])
        magic = found[0] if found else ""
        body = cell["source"].removeprefix(magic)
        starts = [start for start in _STARTS.finditer(body) if start["question"]]
        if starts and grade_id("answer", starts[0]["question"]) in cell["ids"]:
            if role(cell | {"source": body})[0] != "answer":  # it was typed above the heading
                del starts[0]
        cuts = [-1, *(start.start() for start in starts), len(body)]
        for before, after in pairwise(cuts):
            ids = cell["ids"] if before < 0 else []
            yield magic, cell | {"source": body[before + 1 : after], "ids": ids}


def match(cells: list[Cell], sheet: Released) -> list[Piece]:
    roles = [role(cell) for cell in sheet.cells]
    by_role = {found: i for i, found in enumerate(roles) if found[0]}
    by_id = {cell["id"]: i for i, cell in enumerate(sheet.cells)}
    by_source = {cell["source"].strip(): i for i, cell in enumerate(sheet.cells)}
    pieces: list[Piece] = []
    for magic, cell in _unmerge(cells):
        source, is_code = cell["source"], cell["cell_type"] == "code"
        marker = role(cell)
        if not marker[0] and not is_code and re.match(r"# Answer \S+ \(\S+ points?\)", source):
            marker = role(cell | {"cell_type": "code"})
        source = magic + source
        # A copied cell keeps the metadata of its original, so what it says of itself comes first.
        says = by_role.get(marker) if marker[0] in ("answer", "written") else None
        clues = [says, *map(by_id.get, cell["ids"]), by_role.get(marker)]
        index = next((i for i in [*clues, by_source.get(source.strip())] if i is not None), None)
        if index is not None:
            kind, question = roles[index]
            edited = source.strip() != sheet.cells[index]["source"].strip()
            is_code = is_code and kind != "written"
            piece = Piece(source, is_code, kind or "sheet", question, index, edited)
        elif source.strip():
            piece = Piece(source, is_code, place=pieces[-1].place // 1 + 0.5 if pieces else -0.5)
        else:
            continue
        piece.pictures, piece.figures = cell["pictures"], cell["figures"]
        pieces.append(piece)
    # A cell that was turned into text is an old attempt, unless there is no other.
    present = {(piece.kind, piece.question) for piece in pieces if piece.is_code and piece.edited}
    old = [p for p in pieces if p.kind in ("answer", "student") and not p.is_code]
    for piece in old:
        piece.is_code = (piece.kind, piece.question) not in present
    pieces = [piece for piece in pieces if piece.is_code or piece not in old]
    _assign(pieces, sheet)
    return pieces


def _sections(sheet: Released) -> list[str]:
    """The question in whose part of the sheet each released cell stands."""
    sections, waiting, current = [], 0, ""
    for cell in sheet.cells:
        kind, name = role(cell)
        if cell["cell_type"] == "markdown" and cell["source"].startswith("#"):
            sections += [""] * waiting
            current, waiting = "", 0
        current = name or current
        if current:
            sections += [current] * (waiting + 1)
            waiting = 0
        else:
            waiting += 1
    return sections + [""] * waiting


def _assign(pieces: list[Piece], sheet: Released) -> None:
    """Give a question to the student's other cells: by what they assign, else by their place."""
    sections = _sections(sheet)
    uses = Counter(name for names in sheet.names.values() for name in names)
    only = {name: q for q, names in sheet.names.items() for name in names if uses[name] == 1}
    answered = {piece.question for piece in pieces if piece.kind == "answer"}
    following = ""  # a deleted answer cell, if the next cell of a question is its check
    for piece in reversed(pieces):
        if piece.question:
            orphan = piece.kind == "check" and piece.question not in answered
            following = piece.question if orphan else ""
        elif piece.edited and piece.kind != "student":
            here = sections[int(piece.place)] if piece.place >= 0 else ""
            stored = names_in(piece.source, ast.Store) if piece.is_code else set()
            mentioned = stored | names_in(piece.source, ast.Load)
            named = {only[name] for name in stored if name in only}
            if following and stored & set(sheet.names[following]):
                here = following
            elif len(named) == 1 and not mentioned & set(sheet.names.get(here, ())):
                here = named.pop()
            piece.question = here
