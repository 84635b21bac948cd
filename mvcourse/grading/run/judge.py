"""The judge. It runs in the grader's own process, holds the questions and gives the points.

A submission's process is told data and inputs, and never an answer or a verdict.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import Any

from mvcourse.grading.released import Released
from mvcourse.grading.run.bans import suspicion
from mvcourse.grading.run.plan import Attempt
from mvcourse.practice import values
from mvcourse.practice.ask.base import LECTURE
from mvcourse.practice.draw import normalize_student
from mvcourse.practice.handouts import Entry, entry

Ask = Callable[..., list[Any]]  # sends a message to the submission's process, and gives the reply


class Hangup(BaseException):
    """The submission's process has ended, or has said what makes no sense."""


@dataclass
class _Remote:
    """A student's function, which stays in the student's process."""

    key: int
    exchange: Ask
    kept: Collection[str] = ()  # the bans that its process says it has kept

    def call(self, args: Any, bans: Any) -> dict[str, Any]:
        (outcome,) = self.exchange(self.key, values.encode(args), sorted(bans))
        record = values.decode(outcome)
        self.kept = () if record["banned"] else bans
        return record


def _kept(answer: object) -> set[str]:
    """The bans that the functions in this answer are said to have kept."""
    items = list(answer.values()) if isinstance(answer, dict) else answer
    if isinstance(items, list | tuple):
        return set().union(*map(_kept, items))
    return set(answer.kept if isinstance(answer, _Remote) else ())


def _filled(answer: object) -> int:
    if isinstance(answer, dict):
        return sum(map(_filled, answer.values()))
    return int(answer is not ...)


def _fractions(sent: object) -> Iterator[float]:
    """The numbers in an answer as it travelled, less the whole ones."""
    if isinstance(sent, list):
        for item in sent:
            yield from _fractions(item)
    elif isinstance(sent, str):
        yield from map(float, re.findall(r"-?\d+\.\d+(?:e[+-]\d+)?", sent[:2000]))
    elif isinstance(sent, float) and sent % 1 > 0:
        yield sent


def _figures(sent: object) -> str:
    """
    >>> _figures(values.encode({"T2": 12.3456789, "F": "5.71"})), _figures([0.5, 3])
    ('12.346, 5.71', '')
    """
    found = [f"{x:.5g}" for x in islice(_fractions(sent), 100)]
    return ", ".join(found[:12]) * (
        sum(len(x.replace(".", "").strip("-0")) for x in set(found)) > 4
    )


class Judge:
    """For one submission."""

    def __init__(self, sheet: Released, checks: dict[str, str], exchange: Ask) -> None:
        self.pose, self.checks, self.exchange = cache(sheet.pose), checks, exchange
        self.cells: list[str] = []  # those that have run so far

    def given(self, student: str, question: str) -> tuple[Entry | None, str]:
        try:
            return entry(self.pose(normalize_student(student), question)), ""
        except (ValueError, KeyError) as error:
            return None, str(error)

    def attempt(
        self, question: str, student: str, answer: Any, own_call: bool, left_over: list[str]
    ) -> Attempt:
        student = normalize_student(student)[:100]
        attempt = Attempt(question, student, None, "not checked", "")
        attempt.own_call, attempt.left_over = bool(own_call), [str(x)[:50] for x in left_over[:20]]
        try:
            args, parts = values.decode(answer, lambda key: _Remote(key, self.exchange))
            attempt.filled = _filled(parts or (args[0] if args else ...))
            exercise = self.pose(student, question)
            exercise.seeks_missteps = False  # too slow for a whole class
            verdict, attempt.digest = exercise.check(*args, **parts), exercise.digest
            cells = self.cells if own_call else [*self.cells, self.checks[question]]
            for part, value in [*enumerate(args), *parts.items()] if verdict.points else ():
                if cause := suspicion(cells, question, part, _kept(value)):
                    return replace(attempt, message=cause)
            named = verdict.misconceptions
            is_unexplained = verdict.status in ("wrong", "partly") and not named
            if (is_unexplained or LECTURE in named) and student and not exercise.variant:
                lecture = self.pose("", question)
                lecture.seeks_missteps = False
                attempt.fits_lecture = bool(lecture.check(*args, **parts))
        except Exception as error:
            attempt.message = f"could not be judged ({error})"[:300]
        else:
            attempt.points, attempt.status = verdict.points, verdict.status
            attempt.message = verdict.message[:5000]
            # Letters differ from student to student, so an option goes by its text.
            texts = {f"option {x}": f"chose: {text}" for x, text in exercise.options.items()}
            attempt.misconceptions = [texts.get(name, name) for name in verdict.misconceptions]
            attempt.value = _figures(answer)
        return attempt
