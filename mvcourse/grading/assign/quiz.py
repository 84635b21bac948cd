"""``mvcourse assign --quiz``: variants of each question in Moodle's Cloze format."""

import html
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mvcourse.grading.assign.issue import versions
from mvcourse.grading.spreadsheet import write_kept
from mvcourse.practice import ask
from mvcourse.practice.ask.laws import read_normal
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.printing.markup import markdown
from mvcourse.practice.printing.paper import data, wording
from mvcourse.practice.printing.suitability import unprintable

MOST_NUMBERS, MOST_BOXES = 200, 25  # in the data, and in one part
_ASKS_FOR = {
    ask.Function: "a function in Python",
    ask.Symbolic: "a formula",
    ask.Chain: "a chain of formulas",
    ask.Proof: "lines in any valid order",
    ask.Labels: "clusters under any names",
}
# A box takes one value, so where the question leaves a freedom the quiz takes it away.
_CONVENTIONS = {
    "order": "in increasing order",
    "sign": "with the first non-zero entry of each vector positive",
    "scale": "each vector of length 1, with its first non-zero entry positive",
}


class Field(NamedTuple):
    label: str
    rows: list[list[str]]  # of boxes, each without its weight


def unfit_for_quiz(exercise: Exercise) -> str:
    if exercise.question.rubric:
        return "it has a written part, which Moodle cannot mark"
    for kind in exercise.problem.parts.values():
        what = next((what for type_, what in _ASKS_FOR.items() if isinstance(kind, type_)), "")
        if what or not isinstance(kind, ask.Number | ask.Normal | ask.Choice):
            return f"it asks for {what or 'a free-form answer'}, which Moodle cannot mark"
        values = ask.numbers(kind.expected) if isinstance(kind, ask.Number) else np.ones(1)
        if not 0 < values.size <= MOST_BOXES or values.ndim > 2:
            return f"one of its parts would take {values.size} boxes"
    return unprintable(exercise, MOST_NUMBERS)


def _in_box(markup: str) -> str:
    r"""Moodle decodes a box's entities once on importing it, and then shows it as HTML.

    >>> print(_in_box(r"\(a &lt; \frac{b}{c}\) ~ #1"))
    \(a &amp;lt; \frac{b\}{c\}\) &#126; \#1
    """
    escapes = {"&": "&amp;", "#": r"\#", "}": r"\}", "~": "&#126;"}
    return re.sub(r"\\$", "&#92;", markup.translate(str.maketrans(escapes)))


def _feedback(text: str) -> str:
    line = " ".join(re.sub("</?p>", "", markdown(text, delimited=True)).split())
    return "#" * bool(line) + _in_box(line)


def _settled(kind: ask.Number, value: Any) -> np.ndarray:
    """The value under the convention that the quiz states."""
    x = np.atleast_1d(ask.numbers(value))
    if kind.up_to == "order":
        return np.array(sorted(x.tolist()))
    if kind.up_to:
        first = np.take_along_axis(x, (np.abs(x) > 1e-9).argmax(axis=0)[None], axis=0)
        x = x * np.where(first < 0, -1, 1)
    return x / np.maximum(np.linalg.norm(x, axis=0), 1e-300) if kind.up_to == "scale" else x


def _figure(x: float) -> str:
    return np.format_float_positional(x + 0.0, 12, fractional=False, trim="-")


def _numbers(label: str, kind: ask.Number, right: list[Any], slips: list[tuple[Any, str]]) -> Field:
    """The first answer that fits wins, so the right ones come first.

    A box sees only its own entry, so it gives the feedback of every mistake that has that entry.
    """
    shape = _settled(kind, kind.expected).shape
    boxes: dict[tuple[int, ...], dict[str, str]] = {at: {} for at in np.ndindex(shape)}
    answers = [(x, "=", "") for x in right] + [(x, "%0%", _feedback(said)) for x, said in slips]
    for value, credit, said in answers:
        if (x := _settled(kind, value)).shape == shape and np.isfinite(x).all():
            allowed = np.broadcast_to(kind.allowance(x), shape)
            for at, box in boxes.items():
                centre = x[at] * (abs(x[at]) > 1e-6 * allowed[at])  # 0, but for rounding errors
                within = f"{_figure(centre)}:{_figure(float(f'{allowed[at]:.3g}'))}"
                known = box.setdefault(within, credit + within + said)
                if not known.startswith("=") and said[1:] not in known:
                    box[within] += f" Or: {said[1:]}" if "#" in known else said
    texts = np.array([f"NUMERICAL:{'~'.join(box.values())}" for box in boxes.values()])
    convention = f" ({_CONVENTIONS[kind.up_to]})" if kind.up_to else ""
    return Field(label + convention, texts.reshape(-1, shape[-1]).tolist())


def _choice(label: str, kind: ask.Choice, exercise: Exercise) -> Iterator[Field]:
    def said(option: str) -> str:
        return _feedback(kind.judge(option, exercise.fill).message)

    if not kind.several:
        labels = {x: _in_box(html.escape(x)) for x in kind.options}
        options = (f"={y}" if kind.accepts(x) else f"%0%{y}{said(x)}" for x, y in labels.items())
        yield Field(label, [["MULTICHOICE:" + "~".join(options)]])
        return
    for option in kind.options:
        is_right = option in kind.value(kind.expected)
        box = "=yes~no" if is_right else f"yes{said(option)}~=no"
        yield Field(f"{label} includes {html.escape(option)}", [[f"MULTICHOICE:{box}"]])


def _from_rounded(kind: ask.Number, parts: dict[str, ask.Kind]) -> list[Any]:
    """What follows from the earlier parts once they are rounded as asked. It is right too."""
    earlier = {name: parts[name] for name in kind.sources(list(parts))}
    rounded = {
        name: ask.numbers(part.expected).round(part.decimals)[()]
        for name, part in earlier.items()
        if isinstance(part, ask.Number) and part.rtol is None
    }
    if earlier and len(rounded) == len(earlier):
        with suppress(ArithmeticError, ValueError):
            return [kind.following(rounded).expected]
    return []


def _fields(name: str, exercise: Exercise) -> list[Field]:
    kind = exercise.problem.parts[name]
    label = f"<code>{html.escape(name)}</code>" if name else "Answer"
    slips = [(value, exercise.fill(message)) for value, message in kind.mistakes.values()]
    right = [kind.expected, *kind.also]
    if isinstance(kind, ask.Choice):
        return list(_choice(label, kind, exercise))
    if isinstance(kind, ask.Normal):
        return [
            _numbers(
                f"{label}, {piece}",
                ask.Number(read_normal(kind.expected)[i], decimals=kind.decimals),
                [read_normal(law)[i] for law in right],
                [(read_normal(law)[i], message) for law, message in slips],
            )
            for i, piece in enumerate(["mean", "variance or covariance matrix"])
        ]
    assert isinstance(kind, ask.Number)
    return [_numbers(label, kind, right + _from_rounded(kind, exercise.problem.parts), slips)]


def cloze(exercise: Exercise) -> str:
    """The question's text. Weights are whole numbers, and give each part an equal share."""
    parts = [_fields(name, exercise) for name in exercise.problem.parts]
    sizes = [sum(len(row) for field in fields for row in field.rows) for fields in parts]
    texts = [wording(exercise), *data(exercise), exercise.problem.answer.precision()]
    if not all(isinstance(kind, ask.Choice) for kind in exercise.problem.parts.values()):
        texts[-1] += " Type decimals with a point, and no fractions."
    page = [markdown("\n\n".join(map(str.strip, texts)), delimited=True)]
    for fields, size in zip(parts, sizes):
        for label, rows in fields:
            boxes = [[f"{{{math.lcm(*sizes) // size}:{box}}}" for box in row] for row in rows]
            lines = "<br>".join(map(" ".join, boxes))
            page.append(f"<p>{label}:{'<br>' if rows[1:] else ' '}{lines}</p>")
    return "\n".join(page)


def _element(kind: str, name: str, text: str = "") -> str:
    tag = "category" if kind == "category" else "name"
    lines = [f'<question type="{kind}">', f"<{tag}><text>{html.escape(name, False)}</text></{tag}>"]
    if text:
        lines += ['<questiontext format="html"><text><![CDATA[', text.replace("]]>", "]]&gt;")]
        lines += ["]]></text></questiontext>"]
    return "\n".join([*lines, "</question>"])


def write_quiz(path: Path, out: Path, count: int) -> list[str]:
    settings, drawn = versions(path, out, "quiz", count, unfit_for_quiz)
    quiz, worth = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"], []
    for variants in zip(*drawn):
        q = variants[0].question
        names = (x.replace("/", "//") for x in (settings.title, f"{q.name} {q.title}"))
        quiz.append(_element("category", "$course$/top/" + "/".join(names)))
        for number, exercise in enumerate(variants, 1):
            quiz.append(_element("cloze", f"{q.name} {q.title}, variant {number}", cloze(exercise)))
        worth.append(f"{q.name}: {q.points:g}")
    edited = write_kept(out / "quiz.xml", "\n".join([*quiz, "</quiz>\n"]).encode("utf-8"))
    return [
        *filter(None, [edited]),
        f"Wrote {out / 'quiz.xml'}, with {count} variant{'s' * (count > 1)} of each question.",
        '1. In the question bank, import it as "Moodle XML format".',
        "2. Add to the quiz one random question from each of its categories.",
        f"3. Set each slot's mark, which starts as 1 ({'; '.join(worth)}).",
    ]
