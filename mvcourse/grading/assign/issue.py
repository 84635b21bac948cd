"""Drawing each seat's numbers, once, and writing the handout."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from typing import Any

from mvcourse.grading.assign.record import FILE, Record, read_record
from mvcourse.grading.assign.settings import Settings, chosen, read_settings
from mvcourse.grading.posing import remembering
from mvcourse.practice import handouts, notebook
from mvcourse.practice.draw import normalize_student
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.markers import DATA
from mvcourse.practice.questions import Question, read
from mvcourse.practice.sheets import Sheet
from mvcourse.workspace import course_root, write_whole

POOL = 100  # sets of numbers, when there is no roster
SAMPLE = ""  # the seat that a handout shows until an ID is typed
_HOW = """Type your ID between the quotes below, and run the cells in order: your numbers are your
own. Replace each `...` with your answer. Here a check says only whether an answer has a form that
can be marked, not whether it is right. Before you hand in this file, restart the kernel and run
all cells."""


def _draw(file: Path, seats: Sequence[str], secret: str) -> list[tuple[int, dict[str, Any]]]:
    question = remembering(read(file))
    attempt = None if Exercise(question).problem.given else 0  # with no data, one is like another
    exercises = (Exercise(question, seat, secret, attempt) for seat in seats)
    return [(exercise.attempt, handouts.entry(exercise, hints=True)) for exercise in exercises]


def draw(record: Record, questions: Iterable[Question], seats: Sequence[str]) -> None:
    """Give numbers to the seats that have none yet. Those that have are never drawn again."""
    jobs, cores = [], min(os.cpu_count() or 1, 8)
    for question in questions:
        new = [seat for seat in seats if seat not in record.draws.setdefault(question.name, {})]
        size = len(new) // cores + 1  # each batch reads the file and poses the lecture's numbers
        jobs += [(question.path, new[i : i + size]) for i in range(0, len(new), size)]
    with ProcessPoolExecutor(cores) as processes:
        is_long = sum(len(batch) for _, batch in jobs) > 200  # a process takes a second to start
        each = processes.map if is_long else map
        drawn = each(
            _draw, [job[0] for job in jobs], [job[1] for job in jobs], repeat(record.secret)
        )
        for (file, batch), draws in zip(jobs, drawn):
            record.draws[file.stem].update(zip(batch, draws))


def open_record(path: Path, out: Path) -> tuple[Settings, Record]:
    settings = read_settings(path)
    record = read_record(out) if (out / FILE).exists() else Record(path.stem)
    if record.name != path.stem:
        raise ValueError(f"{out} holds the assignment {record.name}. Choose another --out.")
    issued = [name for name in ("handout", "paper", "quiz.xml") if (out / name).exists()]
    if issued and not (out / FILE).exists():
        raise ValueError(
            f"{out} has {issued[0]} but no {FILE}. Restore it, or choose another --out."
        )
    record.remember(settings, out)
    return settings, record


def versions(
    path: Path, out: Path, medium: str, count: int, unfit: Callable[[Exercise], str]
) -> tuple[Settings, list[list[Exercise]]]:
    """The exercises of each version on paper or in a quiz, unless a question is ``unfit``."""

    def require_fit(exercises: Iterable[Exercise]) -> None:
        reasons = {one.question.name: reason for one in exercises if (reason := unfit(one))}
        if reasons:
            listed = "".join(f"\n  {name}: {reason}." for name, reason in reasons.items())
            raise ValueError(f"these do not suit --{medium}. Take them out of {path}:{listed}")

    settings, record = open_record(path, out)
    questions, seats = chosen(settings).values(), [f"{medium}/{i + 1}" for i in range(count)]
    require_fit(map(Exercise, questions))  # before the slow part
    draw(record, questions, seats)
    drawn = [[record.exercise(question, seat) for question in questions] for seat in seats]
    require_fit(one for version in drawn for one in version)
    record.save(out)
    return settings, drawn


def _seat(record: Record, people: Iterable[Sequence[str]]) -> list[str]:
    """``people`` has, for each student, the ID and the email: either may be typed."""
    for person in () if record.pool else people:
        names = list(filter(None, map(normalize_student, person)))
        seat = next((record.ids[name] for name in names if name in record.ids), names[0])
        record.ids = dict.fromkeys(names, seat) | record.ids
    record.pool = record.pool or POOL * (not record.ids)
    return [SAMPLE, *dict.fromkeys(record.ids.values()), *handouts.pool_seats(record.pool)]


def issue(path: Path, out: Path, people: Sequence[Sequence[str]] = ()) -> list[str]:
    """Write the handout, and give the remarks for the instructor."""
    settings, record = open_record(path, out)
    target = out / "handout" / f"{record.name}.ipynb"
    if target.exists() and hashlib.sha256(target.read_bytes()).hexdigest() != record.written:
        raise ValueError(f"{target} has been edited. Move it away, then issue the handout again.")
    questions, seats = chosen(settings), _seat(record, people)
    draw(record, questions.values(), seats)
    book = _handout(settings, record, questions, seats)
    cells = [
        cell | {"source": DATA} if cell["source"].startswith(DATA) else cell
        for cell in book["cells"]
    ]
    record.handouts = [old for old in record.handouts if old != cells] + [cells]
    content = json.dumps(book, indent=1, ensure_ascii=False).encode("utf-8")
    record.written = hashlib.sha256(content).hexdigest()
    target.parent.mkdir(parents=True, exist_ok=True)
    record.save(out)
    write_whole(target, content)
    whose = f"each student on the roster ({len(seats) - 1}) has their own numbers"
    if record.pool:
        whose = f"any ID gets one of {record.pool} sets of numbers (first issued with no roster)"
    return [f"Wrote {target}: {whose}.", *cautions(record, questions, seats)]


def _handout(
    settings: Settings, record: Record, questions: dict[str, Question], seats: list[str]
) -> dict[str, Any]:
    hidden: dict[str, Any] = {} if settings.hints else {"hints": []}
    entries = {seat: [record.draws[q][seat][1] | hidden for q in questions] for seat in seats}
    packed = handouts.pack(settings.title, list(questions), entries, record.ids, record.pool)
    data = notebook.code(f'{DATA}\nDATA = """\n{packed}"""')
    data["metadata"] = {"jupyter": {"source_hidden": True}, "editable": False, "deletable": False}
    sample = {
        name: Exercise(q, SAMPLE, record.secret, record.draws[name][SAMPLE][0])
        for name, q in questions.items()
    }
    due = f"Due {settings.due[:16]}." * bool(
        settings.due
    ) + f" Late work loses {settings.late}." * bool(settings.late)
    top = notebook.markdown("\n\n".join([f"# {settings.title}", due, settings.instructions, _HOW]))
    book = notebook.notebook(
        Sheet.of(sample),
        [top, notebook.install_cell(settings.install), data] if settings.install else [top, data],
        'mv.practice.handout(DATA, student="")',
        closing=[notebook.markdown("## Before you hand in"), notebook.code("sheet.progress()")],
    )
    book["metadata"]["mvcourse"]["assignment"] = record.name
    return book


def cautions(record: Record, questions: dict[str, Question], seats: Sequence[str]) -> list[str]:
    """What different numbers do not protect, and what can no longer be marked."""
    draws = {name: [record.draws[name][seat][1] for seat in seats] for name in questions}
    public = [
        name for name, q in questions.items() if q.path.is_relative_to(course_root() / "questions")
    ]
    same = [
        name
        for name in questions
        if all(e[part] == draws[name][0][part] for e in draws[name] for part in ("given", "note"))
    ]
    changed = []
    for name, question in questions.items():
        try:
            record.exercise(question, seats[0])
        except ValueError:
            changed.append(name)
    remarks = {
        "The course's solutions have code that answers {} for any numbers.": public,
        "Everyone has the same numbers in {}, so answers can be passed on.": same
        * (len(seats) > 1),
        "The draw of {} has changed. Students keep their numbers, and their answers will be held "
        "for you until the old draw is restored.": changed,
    }
    return [text.format(", ".join(names)) for text, names in remarks.items() if names]
