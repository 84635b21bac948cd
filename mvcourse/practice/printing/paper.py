"""A list of exercises as an exam to print, and as its key. Each is one file of HTML."""

import copy
import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from mvcourse.practice import ask
from mvcourse.practice.ask.laws import read_normal
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.printing.markup import markdown
from mvcourse.practice.printing.maths import STYLE, with_glyphs
from mvcourse.practice.printing.suitability import bracketed
from mvcourse.practice.printing.tables import tables, uses
from mvcourse.practice.text import describe, latex, points

_STYLE = """
@page { size: A4; margin: 16mm 18mm;
  @bottom-center { font: 9pt serif; content: "%s page " counter(page) " of " counter(pages); } }
body { font: 11pt/1.4 "STIX Two Text", Cambria, "Times New Roman", serif;
  color: black; background: white; max-width: 174mm; margin: auto; }
h1 { font-size: 17pt; margin: 0; } h2 { font-size: 12pt; margin: 0; } p, ul, ol { margin: .4em 0; }
h1 small, h2 small { float: right; font-weight: normal; } code { font-size: .85em; }
table { border-collapse: collapse; } th, td { padding: 0 .5em; } th { border-bottom: .5pt solid; }
section { break-inside: avoid; border-top: .8pt solid; padding: 2mm 0 4mm;
  display: flex; flex-direction: column; }
.maths.long > svg { max-width: 100%%; }
.page { display: flex; flex-direction: column; } .page + .page { break-before: page; }
.room { flex: 1; min-height: 25mm; }
.blanks { display: flex; flex-wrap: wrap; align-items: end; gap: 0 6mm; margin: 3mm 0; }
.blanks > span { flex: 1 1 50mm; border-bottom: .5pt dotted; padding-top: 6mm; }
.blanks > .wide { flex-basis: 100%%; } .blanks > .tall { padding: 9mm 0; }
.marks { margin: 3mm 0; }
.marks td, .marks th { border: .5pt solid; padding: 1mm 3mm; text-align: center; }
.data { display: flex; flex-wrap: wrap; gap: 0 8mm; align-items: center; }
.tables { break-before: page; font-size: 8.5pt; line-height: 1.25; }
.tables > div { display: inline-block; vertical-align: top; break-inside: avoid;
  margin: 2mm 3mm 2mm 0; }
.tables td, .tables th { padding: 0 .3em; } .tables td:first-child { font-weight: bold; }
"""
_FOR_NOTEBOOKS = {
    r",? in quotes,?": "",
    r",? (as|either) SymPy expressions( or (as )?text)?": "",
    r"SymPy (?=symbols)|, in the symbols below": "",
    r"`g\.(?=\w+`)": "`",
    r"`True` or `False`": "yes or no",
    r"as a string": "as a formula",
    r',? such as `"[^`]*`': "",
    r"Write them as in Python[^`]*`[^`]*`\.": "",
    r"Write \$[^$]+\$ as `\w+`, and ": "You should ",
    r"\n\nTo think (about|over).*?(?=\n\n|\Z)": "",
}
_PAGE, _TOP = 245, 65  # in mm, so as to suit both A4 and Letter; the top of the first page
_ROUNDING = "Accept what follows rightly from an earlier slip, or from the rounding of a table."


def _page(title: str, version: str, body: str) -> str:
    footer = re.sub(r"[^\w -]", "", f"Version {version} -" * bool(version))
    return with_glyphs(
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        f"<title>{html.escape(title)}</title><style>{STYLE}{_STYLE % footer}</style></head><body>"
        f"<h1><small>{html.escape(f'Version {version}') * bool(version)}</small>"
        f"{html.escape(title)}</h1>{body}</body></html>"
    )


def _worth(exercise: Exercise) -> float:
    return exercise.question.points + exercise.question.written_points


def _heading(number: int, exercise: Exercise, more: str = "") -> str:
    title = html.escape(f"{number}. {exercise.question.title}{more}")
    return f"<h2><small>{points(round(_worth(exercise), 2))}</small>{title}</h2>"


def wording(exercise: Exercise) -> str:
    """The prompt and the options, less what concerns only a notebook."""
    prompt = exercise.question.prompt
    for phrase, instead in _FOR_NOTEBOOKS.items():
        prompt = re.sub(phrase.replace(" ", r"\s+"), instead, prompt, flags=re.DOTALL)
    options = (f"**({letter})** {text}" for letter, text in exercise.options.items())
    return "\n\n".join([prompt, *options])


def data(exercise: Exercise) -> list[str]:
    """Each given value in full, in Markdown."""
    given = exercise.problem.given.items()
    return [f"`{name}` = {describe(value, in_full=True)}" for name, value in given]


def _question(number: int, exercise: Exercise, placed: Sequence[str]) -> str:
    parts, question = exercise.problem.parts, exercise.question
    blanks, advice = [], [_precision(exercise.problem.answer, placed)]
    for name, kind in parts.items():
        label = f"<code>{html.escape(name)}</code>" if name else "Answer"
        if isinstance(kind, ask.Chain):
            advice.append(f"Show {kind.steps} or more formulas between the two ends.")
        elif name in placed:
            blanks.append(f'<span class="wide">{label} lies between {"&emsp;" * 6} and</span>')
        else:
            is_tall = kind.form()["kind"] == "normal" or len(kind.form().get("shape") or ()) > 1
            blanks.append(f'<span class="{"tall" * is_tall}">{label}:</span>')
    if placed:
        advice.append("Place each tail area as closely as the tables allow.")
    if question.rubric:
        advice.append(f"Your written argument earns {points(question.written_points)}.")
    shown = "".join(f"<div>{markdown(text)}</div>" for text in data(exercise))
    return (
        f'<section style="flex: {question.minutes:g} 0 auto">'
        f"{_heading(number, exercise)}<div>{markdown(wording(exercise))}</div>"
        f'<div class="data">{shown}</div>{markdown(" ".join(advice))}<div class="room"></div>'
        f'<div class="blanks">{"".join(blanks)}</div></section>'
    )


def _precision(answer: ask.Kind, placed: Sequence[str]) -> str:
    """The usual sentence, less the parts that are not given as a number."""
    if isinstance(answer, ask.Parts):
        answer = copy.copy(answer)
        answer.expected = {name: kind for name, kind in answer.parts.items() if name not in placed}
    elif placed or isinstance(answer, ask.Chain):
        return ""
    return answer.precision()


def _pages(exercises: Sequence[Exercise], sections: Sequence[str]) -> Iterator[str]:
    """The questions on a page share all its spare room, by the time that each takes."""
    pages: list[list[str]] = [[]]
    left = float(_PAGE - _TOP)
    for exercise, section in zip(exercises, sections):
        lines = sum(1 + len(x) // 100 for x in wording(exercise).split("\n\n"))
        kinds = exercise.problem.parts.values()
        has_working = exercise.question.rubric or any(not isinstance(x, ask.Choice) for x in kinds)
        need = 50 + 6 * lines + 4.5 * exercise.question.minutes * bool(has_working)
        if need > left and pages[-1]:
            pages, left = [*pages, []], _PAGE
        pages[-1].append(section)
        left -= need
    for i, page in enumerate(pages):
        height = _PAGE - _TOP * (i == 0)
        yield f'<div class="page" style="min-height: {height}mm">{"".join(page)}</div>'


def exam(exercises: Sequence[Exercise], title: str, version: str = "", notes: str = "") -> str:
    """The paper for students. See `unfit_for_paper` first. ``notes`` is Markdown for its top."""
    used = [uses(exercise) for exercise in exercises]
    printed = [f"<div>{markdown(table)}</div>" for table in tables(sum(used, []))]
    worth = [*map(_worth, exercises), sum(map(_worth, exercises))]
    rows = [
        ["Question", *range(1, len(worth)), "Total"],
        ["Out of", *(f"{round(x, 2):g}" for x in worth)],
        ["Mark", *[""] * len(worth)],
    ]
    cells = ("".join(f"<td>{x}</td>" for x in row) for row in rows)
    advice = "Show your working. You need a calculator." + " Tables are at the end." * bool(printed)
    body = [
        '<div class="blanks"><span style="flex: 2">Name:</span><span>ID:</span></div>',
        markdown(f"{notes}\n\n{advice}"),
        f'<table class="marks"><tr>{"</tr><tr>".join(cells)}</tr></table>',
    ]
    placed = [list(bracketed(*pair)) for pair in zip(exercises, used)]
    body += _pages(exercises, list(map(_question, range(1, len(worth)), exercises, placed)))
    body += [f'<div class="tables"><h2>Tables</h2>{"".join(printed)}</div>'] * bool(printed)
    return _page(title, version, "".join(body))


def _value(kind: ask.Kind, answer: Any) -> str:
    """A right or a mistaken answer, in Markdown."""
    if isinstance(kind, ask.Choice | ask.Labels):
        return ", ".join(map(str, sorted(answer) if isinstance(answer, set) else np.ravel(answer)))
    if isinstance(kind, ask.Normal):
        return "$N\\left({}, {}\\right)$".format(*map(latex, read_normal(answer)))
    if isinstance(kind, ask.Number):
        values = ask.numbers(answer)
        spec = ".4e" if 0 < np.abs(values).max(initial=0) < 0.01 else None
        if values.ndim == 1:
            return "$(" + ",\\ ".join(latex(x, spec) for x in values) + ")$"
        return f"${latex(values, spec)}$"
    if isinstance(kind, ask.Chain):
        return f"`{' = '.join(map(str, kind.expected))}`, or any other true chain"
    if isinstance(kind, ask.Symbolic):
        return describe(answer, in_full=True)
    return "see the working"


def _freedom(kind: ask.Kind) -> str:
    if isinstance(kind, ask.Proof):
        needs = (
            f"({x}) after {', '.join(own.replace(' ', ''))}" for x, own in kind.needs.items() if own
        )
        return f", or any order with {'; '.join(needs)}"
    if isinstance(kind, ask.Labels):
        return ", under any names"
    return f", up to {kind.up_to}" if isinstance(kind, ask.Number) and kind.up_to else ""


def _answers(exercise: Exercise) -> str:
    parts, question = exercise.problem.parts, exercise.question
    placed, lines = bracketed(exercise, uses(exercise)), []
    for name, kind in parts.items():
        right = _value(kind, kind.expected) + _freedom(kind)
        right = f"{placed[name].bracket} (it is {right})" if name in placed else right
        share = points(round(question.points / len(parts), 2))
        lines.append(f"- **{f'`{name}`' if name else 'Answer'}** ({share}): {right}")
        if isinstance(kind, ask.Number) and kind.mistakes and name not in placed:
            slips = (f"{_value(kind, x)} ({slip})" for slip, x in kind.mistake_examples())
            lines.append(f"  - *Known slips:* {'; '.join(slips)}")
    lines += [f"- ☐ {what} ({points(n)})" for what, n in question.rubric.items()]
    working = exercise.fill(exercise.problem.solution)
    written = f"**A full written answer.** {question.written}" * bool(question.written)
    text = "\n\n".join(["\n".join(lines), f"**Working.** {working}", written])
    return f"<div>{markdown(text)}</div>"


def key(exercises: Sequence[Exercise], title: str, version: str = "") -> str:
    """The answers to `exam`, with their points, the working and the rubrics."""
    sections = (
        f"<section>{_heading(i, one, f' ({one.question.name})')}{_answers(one)}</section>"
        for i, one in enumerate(exercises, 1)
    )
    return _page(f"Key: {title}", version, f"<p>{_ROUNDING}</p>{''.join(sections)}")
