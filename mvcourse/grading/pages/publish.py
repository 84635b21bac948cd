"""Writing the feedback pages and the class report."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mvcourse.grading.grades import Row, lines, row_of, score_of
from mvcourse.grading.likeness import Likeness
from mvcourse.grading.marks import Mark
from mvcourse.grading.pages import evidence
from mvcourse.grading.pages.report import COLOURS, tally
from mvcourse.grading.released import Released, digest
from mvcourse.grading.spreadsheet import cell
from mvcourse.grading.store import Store, Student
from mvcourse.practice.printing.markup import markdown
from mvcourse.practice.printing.maths import STYLE, with_glyphs
from mvcourse.workspace import write_whole

_PAGES = Environment(
    loader=PackageLoader("mvcourse.grading.pages"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_name(row: Row) -> str:
    """The digest keeps apart two names that a file system, or this function, would merge."""
    letters = re.sub(r"\W+", "-", unicodedata.normalize("NFC", row.name)).strip("-")
    return f"{letters[:50] or 'student'}-{digest(row.key)[:8]}.html"


def _markdown(*text: Any, **options: Any) -> Markup:
    return Markup(markdown(*text, **options))


_text = lru_cache(1000)(_markdown)
_PAGES.filters |= {"markdown": _markdown, "text": _text, "number": cell}
_PAGES.globals |= {"page_name": page_name, "score_of": score_of, "no_mark": Mark()}
_PAGES.globals |= {"status_of": evidence.status_of, "maths_style": Markup(STYLE)}


def render(template: str, store: Store, **values: Any) -> bytes:
    values |= {"title": store.title(), "questions": store.sheet()[1]}
    page = _PAGES.get_template(f"{template}.html").render(values)
    return with_glyphs(page).encode("utf-8", "replace")


def prepare_pages(sheet: Released) -> None:
    """Do now what every page will need, as the first submission's process is still loading."""
    for name in ("base", "parts", "feedback", "report"):
        _PAGES.get_template(f"{name}.html")
    for question in sheet.questions.values():
        _text(question.text.partition("\n")[2])


def write_feedback(store: Store, key: str) -> None:
    student = store.student(key)
    row = row_of(student, store.sheet()[1])
    shown = evidence.of(store, student, row)
    page = render("feedback", store, student=student, row=row, shown=shown)
    write_whole(store.folder / "feedback" / page_name(row), page)


def write_report(store: Store, rows: list[Row], students: Sequence[Student]) -> None:
    tallies = tally(store.sheet()[1], students, rows)
    mistakes = [(n, t, name) for t in tallies for name, n in t.mistakes.items()]
    mistakes.sort(key=lambda mistake: (-mistake[0], mistake[1].question.name, mistake[2]))
    page = render(
        "report",
        store,
        rows={row.key: row for row in rows},
        lines=lines(store, rows),
        tallies=tallies,
        colours=COLOURS,
        mistakes=mistakes[:15],
        alike=[Likeness(*one) for one in store.setting("alike", [])],
    )
    write_whole(store.folder / "report.html", page)


def publish(store: Store, rows: list[Row]) -> None:
    for row in rows:
        write_feedback(store, row.key)
    current = {page_name(row) for row in rows}
    for page in (store.folder / "feedback").glob("*-" + "[0-9a-f]" * 8 + ".html"):
        if unicodedata.normalize("NFC", page.name) not in current:
            page.unlink()
    write_report(store, rows, list(store.students()))
