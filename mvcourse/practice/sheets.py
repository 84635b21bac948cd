"""The sheet that a student works with."""

import copy
import importlib
import inspect
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from mvcourse.practice import bank
from mvcourse.practice.draw import Draw, normalize_student
from mvcourse.practice.questions import Problem, Question
from mvcourse.practice.text import Note, describe, fill, points
from mvcourse.practice.verdict import Verdict

# How the closing notes on a written part begin. The grader's pages leave these notes out.
BY_HAND = "The written answer is marked by hand"
RUBRIC = "The written answer earns"


class Given:
    """A question's data, as ``given.X`` or ``given["X"]``."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        vars(self).update(values)

    def __getitem__(self, name: str) -> Any:
        if name not in vars(self):
            raise KeyError(self._missing(name))
        return vars(self)[name]

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(self._missing(name))

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def _missing(self, name: str) -> str:
        return f"This question gives {', '.join(self) or 'no data'}; it has no {name!r}."

    def _repr_markdown_(self) -> str:
        lines = [f"`{name}` = {describe(self[name])}" for name in self]
        return "\n\n".join(lines) or "This question needs no data."

    __repr__ = _repr_markdown_


class Exercise:
    """One question of a sheet, with this student's numbers."""

    def __init__(self, sheet: str, question: Question, student: str) -> None:
        self.sheet, self.question, self.student = sheet, question, student
        self.verdict: Verdict | None = None
        self._hints_seen = 0

    @cached_property
    def problem(self) -> Problem:
        """The question as the bank poses it, answer included."""
        return self.question.pose(Draw(self.sheet, self.question.name, self.student))

    @property
    def given(self) -> Given:
        """A fresh copy of the data, so that changing it cannot spoil the check."""
        return Given(copy.deepcopy(dict(self.problem.given)))

    def check(self, answer: Any = ..., *more: Any, **parts: Any) -> Verdict:
        """Judge an answer. Give named parts as a dict or as keywords."""
        if more:
            answer = (answer, *more)
        outcome = self.problem.answer.judge(parts or answer, self._fill)
        message = outcome.message
        if self.question.rubric:
            by_hand = points(self.question.written_points)
            message += f"\n\n{BY_HAND}, for {by_hand} more."
        self.verdict = Verdict(
            self.sheet,
            self.question.name,
            self.student,
            outcome.status,
            round(outcome.share * self.question.points, 2),
            self.question.points,
            message.strip(),
            outcome.misconceptions,
        )
        return self.verdict

    def hint(self) -> Note:
        """The hints so far, and one more on each call."""
        hints = self.problem.hints
        self._hints_seen += 1
        lines = [
            f"**Hint {i} of {len(hints)}.** {self._fill(hint)}"
            for i, hint in enumerate(hints[: self._hints_seen], 1)
        ]
        more = self._hints_seen < len(hints)
        lines.append("Run this again for the next hint." if more else "Next comes `solution()`.")
        return Note("\n\n".join(lines))

    def solution(self) -> Note:
        """The worked solution, with this student's numbers."""
        text = f"**Solution {self.question.name}**\n\n{self._fill(self.problem.solution)}"
        if self.question.rubric:
            rubric = (f"- {what} ({points(n)})" for what, n in self.question.rubric.items())
            text += f"\n\n{RUBRIC}:\n\n" + "\n".join(rubric)
        return Note(text)

    def _fill(self, text: str) -> str:
        return fill(inspect.cleandoc(text), {**self.problem.values, **self.problem.given})

    def __repr__(self) -> str:
        return f"Question {self.question.name}: use .given, .check(answer), .hint(), .solution()"


class Sheet:
    """The questions of one lesson: ``sheet["6.1"]`` is one, and iterating gives their names."""

    def __init__(self, number: str, questions: list[Question], student: str) -> None:
        self.number, self.student = number, student
        self._exercises = {q.name: Exercise(number, q, student) for q in questions}
        if len(self._exercises) < len(questions):
            raise ValueError(f"Two questions of sheet {number} have the same name.")

    def __getitem__(self, name: str | int) -> Exercise:
        key = str(name).strip()
        if isinstance(name, float) or key not in self._exercises:  # 6.10 would be read as 6.1
            names = ", ".join(f'"{known}"' for known in self)
            raise KeyError(f"Sheet {self.number} has no question {name!r}. Use one of {names}.")
        return self._exercises[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._exercises)

    def progress(self) -> Note:
        """The latest verdict on each question, and the total."""
        lines = ["| Question | Status | Points | Marked by hand |", "|---|---|--:|--:|"]
        earned = possible = 0.0
        for name, exercise in self._exercises.items():
            verdict, q = exercise.verdict, exercise.question
            status, got = ("not attempted", 0.0)
            if verdict is not None:
                status, got = verdict.status, verdict.points
            by_hand = f"up to {q.written_points:g}" if q.rubric else ""
            lines.append(f"| {name} | {status} | {got:g} of {q.points:g} | {by_hand} |")
            earned, possible = earned + got, possible + q.points
        return Note("\n".join(lines) + f"\n\n**{earned:g} of {points(possible)}** from the checks.")

    def __repr__(self) -> str:
        whose = f"the numbers of {self.student!r}" if self.student else "the lecture's numbers"
        return f"Sheet {self.number}, with {whose}. Questions: {', '.join(self)}."


def available() -> dict[str, str]:
    """Each sheet's number, and the name of its module in the bank."""
    names = sorted(module.name for module in pkgutil.iter_modules(bank.__path__))
    return {name[1:3]: name for name in names if name[0] == "s" and name[1:3].isdigit()}


def sheet(number: str | int, student: str | int | None = "") -> Sheet:
    """Open a lesson's sheet, as in ``sheet("06", student="ab123")``.

    With an ID the numbers are that student's own. Without one they are the lecture's.
    """
    modules = available()
    key = str(number).strip().split("-")[0].zfill(2)
    if key not in modules:
        raise ValueError(f"There is no sheet {number!r}. The sheets are {', '.join(modules)}.")
    module = importlib.import_module(f"{bank.__name__}.{modules[key]}")
    questions = [value for value in vars(module).values() if isinstance(value, Question)]
    return Sheet(key, questions, normalize_student(student))
