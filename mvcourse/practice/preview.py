"""What ``mvcourse questions`` and ``mvcourse preview`` show."""

import json
from pathlib import Path

from mvcourse.practice.audit import CLASSMATE, audit
from mvcourse.practice.bank import Bank, Folders, catalogue, lesson
from mvcourse.practice.faults import blaming
from mvcourse.practice.notebook import answer_cell, check_cell, markdown, notebook, variables
from mvcourse.practice.questions import LEVELS
from mvcourse.practice.sheets import Sheet, sheet


def listing(number: str | None, include: Folders = ()) -> str:
    """The catalogue as text, for one lesson or for all."""
    table = catalogue(include)
    if number is not None:
        table = table[table["lesson"] == lesson(number).number]
    rows = [["name", "title", "level", "minutes", "points", "skill"]]
    for name, q in table.iterrows():
        worth = f"{q.points:g}" + f" + {q.written:g} by hand" * bool(q.written)
        rows.append([name, q.title, LEVELS[q.level], f"{q.minutes:g}", worth, q.skill])
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def single(target: str, student: str = "", variant: str = "") -> Sheet:
    """A sheet of one question, given its file or the name of one of the course's."""
    if target.endswith(".py") or Path(target).is_dir():
        path = Path(target).expanduser()
        if not path.is_file():
            raise ValueError(f"{path} is not a question's file.")
        return sheet([path.stem], student, variant, include=[path])
    return sheet([target], student, variant)


def preview(one: Sheet, variants: int) -> tuple[str, bool]:
    """All that a student will meet, then the question's test of itself, and whether it passed."""
    (name,) = one
    exercise, question = one[name], one[name].question
    names = variables([question])[name]
    with blaming(question.path, question.line_of("Problem(")):
        mistakes = [
            f"{f'{part}: ' * bool(part)}{mistake}: {kind.judge(answer, exercise.fill).message}"
            for part, kind in exercise.problem.parts.items()
            for mistake, answer in kind.mistake_examples()
        ]
        result = audit(question, variants)
    findings = [f"✗ {fault} ({count}×)" for fault, count in result.faults.most_common(10)]
    findings = [f"In {question.path}:", *findings] if findings else ["✓ No faults."]
    if result.classmate is not None:
        advice = " Widen the draw if it is to count." * bool(result.classmate >= CLASSMATE)
        findings.append(f"A classmate's answers earn {result.classmate:.0%}.{advice}")
    sections = {
        f"{name} {question.title}": exercise.prompt(),
        "Data": repr(exercise.given),
        "The student's cells": f"{answer_cell(exercise, names)}\n\n{check_cell(name, names)}",
        "Hints": "\n".join(map(exercise.fill, exercise.problem.hints)),
        "Mistakes": "\n".join(mistakes) or "None is named.",
        "Worked solution": exercise.solution().markdown,
        "The model answer": repr(exercise.check(exercise.model_answer())),
        f"Self-test, over {variants} variants": "\n".join(findings),
    }
    text = "\n\n".join(f"── {heading} ──\n{body}" for heading, body in sections.items())
    return text, not result.faults


def write_notebook(one: Sheet, out: Path) -> None:
    """The answered question as a new notebook, to see its mathematics set."""
    (name,) = one
    include = [] if name in Bank() else [str(one[name].question.path)]
    call = f"mv.practice.sheet({[name]}, {one.student!r}, {one.variant!r}, include={include})"
    book = notebook(one, [markdown("# Preview")], call, answered=True)
    with out.open("x", encoding="utf-8") as file:
        json.dump(book, file, indent=1)
