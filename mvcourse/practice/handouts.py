"""A sheet that has its data and none of its answers: an assignment's, or a submission's."""

import base64
import hashlib
import json
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mvcourse.practice import ask, values
from mvcourse.practice.ask.base import collect
from mvcourse.practice.draw import normalize_student
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.faults import nearest
from mvcourse.practice.given import Given
from mvcourse.practice.text import Note

FORMAT = 1
READY = "● Can be marked"
Entry = dict[str, Any]


def entry(exercise: Exercise, hints: bool = False) -> Entry:
    """All that a student may know of a question before it is marked."""
    try:
        given = values.encode(dict(exercise.problem.given))
    except ValueError as error:
        raise ValueError(f"Question {exercise.question.name}: {error}.") from None
    return {
        "given": given,
        "note": exercise.shuffled_options,
        "digest": exercise.digest,
        "form": exercise.problem.answer.form(),
        "hints": list(map(exercise.fill, exercise.problem.hints if hints else [])),
    }


@dataclass(frozen=True, repr=False)
class Receipt(Note):
    """What a handout's check returns. It is true if the answer can be marked, right or not."""

    is_markable: bool = False

    def __bool__(self) -> bool:
        return self.is_markable


class Task:
    """One question of a handout."""

    def __init__(self, name: str, student: str, fetch: Callable[[str], Entry]) -> None:
        self.name, self.student, self._fetch = name, student, fetch
        self.receipt, self._hints_seen = Receipt(""), 0

    @cached_property
    def _entry(self) -> Entry:
        return self._fetch(self.name)

    @property
    def given(self) -> Given:
        """A fresh copy of the data."""
        sample = "**These numbers are only a sample. Type your ID at the top, and run again.**"
        note = "\n\n".join([self._entry["note"], sample * (not self.student)])
        record = dict(question=self.name, student=self.student, digest=self._entry["digest"])
        return Given(values.decode(self._entry["given"], trusted=True), note, record)

    def check(self, /, *answers: Any, **parts: Any) -> Receipt:
        """Say whether the answer has a form that can be marked."""
        form = self._entry["form"]
        reason = ask.unmarkable(form, collect(form, answers, parts))
        if not self.student:
            reason = "Type your ID at the top of the notebook, and run the cells again."
        heading = "○ Cannot be marked yet" if reason else READY
        said = reason or "This says nothing of whether it is right."
        self.receipt = Receipt(f"{heading} (question {self.name})\n\n{said}", not reason)
        return self.receipt

    def hint(self) -> Note:
        """The hints so far, and one more on each call."""
        self._hints_seen += 1
        hints = self._entry["hints"]
        lines = [f"**Hint {i} of {len(hints)}.** {hint}" for i, hint in enumerate(hints, 1)]
        return Note("\n\n".join(lines[: self._hints_seen]) or "This assignment has no hints.")

    def solution(self) -> Note:
        """There is none here."""
        return Note("The solutions of an assignment stay with the instructor.")

    def rubric(self) -> Note:
        """There is none here."""
        return Note("Written answers are marked by the instructor.")

    def mark(self, earned: float) -> Note:
        """A mark of one's own is not recorded here."""
        return self.rubric()

    def __repr__(self) -> str:
        return f"Question {self.name}: use .given and .check(answer)"


class Handout:
    """Questions in order: ``sheet["12.1"]`` is one, and iterating gives their names."""

    def __init__(
        self, title: str, names: Sequence[str], student: str, fetch: Callable[[str], Entry]
    ) -> None:
        self.title, self.student = title, student
        self._tasks = {name: Task(name, student, fetch) for name in names}

    def __getitem__(self, name: str | int) -> Task:
        if (task := self._tasks.get(str(name).strip())) is None:
            raise KeyError(
                f"{self.title} has no question {name!r}.{nearest(str(name), self._tasks)}"
            )
        return task

    def __iter__(self) -> Iterator[str]:
        return iter(self._tasks)

    def progress(self) -> Note:
        """The questions whose last check did not find an answer that can be marked."""
        if waiting := [name for name in self if not self[name].receipt]:
            return Note(f"No answer that can be marked has been checked for {', '.join(waiting)}.")
        return Note("Every answer can be marked. Save the notebook, and hand it in.")

    def __repr__(self) -> str:
        return f"{self.title}, for {self.student or 'no ID yet'}. Questions: {', '.join(self)}."


def key(student: str) -> str:
    """Stands for an ID in a handout, which the whole class can read."""
    return hashlib.sha256(student.encode("utf-8")).hexdigest()[:16]


def pool_seats(size: int) -> list[str]:
    return [f"pool {i}" for i in range(size)]  # an ID has no space in it


def seat_of(student: str, seats: Mapping[str, str], pool: int) -> str:
    """Whose numbers an ID gets. ``seats`` is the roster, by `key`."""
    if pool:
        return pool_seats(pool)[int(key(student), 16) % pool]
    if key(student) not in seats:
        raise ValueError(
            f'The ID "{student}" is not on the class list. Check its spelling, or try your email '
            "address. If it is right, ask your instructor for a new handout."
        )
    return seats[key(student)]


def pack(
    title: str, names: list[str], entries: dict[str, list[Entry]], ids: Mapping[str, str], pool: int
) -> str:
    """The text that a handout carries: every seat's entries, in the order of ``names``."""
    seats = {key(name): key(seat) for name, seat in ids.items()}
    tables = {key(seat): own for seat, own in entries.items()}
    content = [FORMAT, title, names, seats, pool, dict(sorted(tables.items()))]
    packed = base64.b64encode(zlib.compress(json.dumps(content).encode("ascii"))).decode("ascii")
    return "\n".join(packed[i : i + 4000] for i in range(0, len(packed), 4000))


def handout(data: str, student: str | int | None = "") -> Handout:
    """Open an assignment. Its notebook makes this call, and carries ``data`` in its first cell.

    Parameters
    ----------
    data : the text in that cell.
    student : your ID or email address.
    """
    try:
        version, *content = json.loads(zlib.decompress(base64.b64decode(data)))
    except (ValueError, TypeError, zlib.error):
        raise ValueError("The first cell has been changed. Copy it from a fresh handout.") from None
    if version != FORMAT:
        raise ValueError("This handout is from a newer version of the course. Update the course.")
    title, names, seats, pool, tables = content
    seat = key(own := normalize_student(student))
    if own:
        seat = key(seat_of(own, seats, pool)) if pool else seat_of(own, seats, pool)
    return Handout(title, names, own, dict(zip(names, tables[seat])).__getitem__)
