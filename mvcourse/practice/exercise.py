"""One question with one student's numbers."""

import copy
from collections.abc import Iterator
from functools import cached_property
from itertools import tee
from numbers import Real
from typing import Any

from mvcourse.practice import variants
from mvcourse.practice.ask.base import Kind, Outcome
from mvcourse.practice.ask.numeric import Estimate
from mvcourse.practice.ask.slips import Slip
from mvcourse.practice.draw import Draw
from mvcourse.practice.faults import QuestionError, blaming
from mvcourse.practice.given import Given, digest
from mvcourse.practice.journal import OWN_MARK, SOLUTION, Event, Journal
from mvcourse.practice.missteps import missteps
from mvcourse.practice.questions import Problem, Question
from mvcourse.practice.text import BadPlaceholder, Note, points
from mvcourse.practice.verdict import Verdict

BY_HAND = "The written answer is marked by hand"


class Exercise:
    """A question, posed for a student, a variant or both. With neither it is the lecture's.

    A variant is drawn again until it is sound. ``attempt`` counts those draws: store it and pass
    it back, and the numbers stay the same even after the question's check has been changed.
    """

    seeks_missteps = True  # to name more slips; it takes time, and changes no points

    def __init__(
        self, question: Question, student: str = "", variant: str = "", attempt: int | None = None
    ) -> None:
        self.question, self.student, self.variant = question, student, variant
        self.verdict: Verdict | None = None
        self.journal = Journal(None)
        self._attempt, self._hints_seen = attempt, 0
        self._letters = variants.shuffle(question, student, variant) if variant else {}

    @property
    def attempt(self) -> int:
        if self._attempt is None and self.variant:
            self._attempt = variants.choose(self.question, self.student, self.variant)
        return self._attempt or 0

    @cached_property
    def problem(self) -> Problem:
        """The question as its file poses it, answer included."""
        q = self.question
        if not self.variant:
            return q.pose(Draw(q.lesson, q.name, self.student))
        problem = q.pose(Draw.variant(q.name, self.student, self.variant, self.attempt))
        return variants.reletter(problem, self._letters)

    @cached_property
    def digest(self) -> str:
        """A mark of the data and of the options' order: equal marks mean the same problem."""
        return digest([self.problem.given, self._letters])

    @property
    def options(self) -> dict[str, str]:
        """The options under the letters that this student sees."""
        options = self.question.options.items()
        return dict(sorted((self._letters.get(letter, letter), text) for letter, text in options))

    def prompt(self, options: bool = True) -> str:
        """What is asked, in Markdown: the text, the options and the precision."""
        listed = self._listed_options() if options else ""
        paragraphs = [self.question.prompt, listed, self.problem.answer.precision()]
        return "\n\n".join(filter(None, paragraphs))

    def _listed_options(self) -> str:
        return "\n".join(f"- ({letter}) {text}" for letter, text in self.options.items())

    @property
    def shuffled_options(self) -> str:
        """A variant's options, which are shown with its data."""
        return f"The options in your variant:\n\n{self._listed_options()}" if self._letters else ""

    @property
    def given(self) -> Given:
        """A fresh copy of the data, so that changing it cannot spoil the check."""
        note = self.shuffled_options
        if self.problem.given and not (self.student or self.variant):
            note = "*These are the lecture's numbers. After typing an ID, run this cell again.*"
        record = dict(question=self.question.name, student=self.student, digest=self.digest)
        return Given(copy.deepcopy(dict(self.problem.given)), note, record)

    def check(self, /, *answers: Any, **parts: Any) -> Verdict:
        """Judge an answer. Give its parts in order, by name, or as a dict."""
        outcome = self.judge(self.problem.answer.collect(*answers, **parts))
        remarks = [outcome.message]
        if self.question.rubric:
            more, name = points(self.question.written_points), self.question.name
            how = f'To mark it yourself, run `sheet["{name}"].rubric()`.'
            remarks.append(f"{BY_HAND}, for {more} more: this check has not read it. {how}")
        self.verdict = Verdict(
            self.question.lesson,
            self.question.name,
            self.student,
            outcome.status,
            round(outcome.share * self.question.points, 2),
            self.question.points,
            "\n\n".join(filter(None, remarks)),
            outcome.misconceptions,
            bool(self.question.rubric),
        )
        if outcome.status != "not attempted":
            self.record(outcome.status, self.verdict.points)
        return self.verdict

    def record(self, what: str, points: float = 0.0) -> None:
        self.journal.write(Event(self.question.name, self.student, self.variant, what, points))

    def judge(self, answer: Any, follow: bool = True) -> Outcome:
        """The outcome of one answer, which is not recorded."""
        lecture = self._lecture if self.student or self.variant else None
        kind, given = self.problem.answer, self.problem.given
        return kind.judge(
            answer,
            self.fill,
            given=given,
            lecture=lecture,
            follow=follow,
            missteps=lambda: copy.copy(self._missteps) if self.seeks_missteps else [],
        )

    @cached_property
    def _missteps(self) -> Iterator[Slip]:
        """Each copy of this iterator starts at the first misstep, and none is worked out twice."""
        if any(isinstance(kind, Estimate) for kind in self.problem.parts.values()):
            return iter(())  # a simulation is too slow to run many times
        return tee(missteps(self.question, lambda: self.given), 1)[0]

    def _lecture(self) -> Kind:
        return Exercise(self.question).problem.answer

    def hint(self) -> Note:
        """The hints so far, and one more on each call."""
        hints, q = self.problem.hints, self.question
        self._hints_seen += 1
        lines = [
            f"**Hint {i} of {len(hints)}.** {self.fill(hint)}"
            for i, hint in enumerate(hints[: self._hints_seen], 1)
        ]
        if self._hints_seen < len(hints):
            lines.append("Run this again for the next hint.")
        else:
            if q.section and q.link:
                lines.append(f"To reread: [{q.section}](../{q.link})")
            lines.append("Next comes `solution()`.")
        return Note("\n\n".join(lines))

    def solution(self, rubric: bool = True) -> Note:
        """The worked solution, with this student's numbers."""
        self.record(SOLUTION)
        text = f"**Solution {self.question.name}**\n\n{self.fill(self.problem.solution)}"
        if rubric and self.question.rubric:
            text += f"\n\n{self._listed_rubric()}"
        return Note(text)

    def _listed_rubric(self) -> str:
        earns = (f"- {what} ({points(n)})" for what, n in self.question.rubric.items())
        return "The written answer earns:\n\n" + "\n".join(earns)

    def rubric(self) -> Note:
        """What the written answer must do, without the solution."""
        if not self.question.rubric:
            return Note("This question has no written part.")
        how = (
            f'Add up what yours earns, and record it: `sheet["{self.question.name}"].mark(points)`.'
        )
        return Note(f"{self._listed_rubric()}\n\n{how}")

    def mark(self, earned: float) -> Note:
        """Record the points that you give your own written answer."""
        most = self.question.written_points
        if not most or not isinstance(earned, Real) or not 0 <= float(earned) <= most:
            raise ValueError(
                f"Give a number from 0 to {most:g}." if most else "There is no written part."
            )
        self.record(OWN_MARK, float(earned))
        return Note(f"Your own mark is recorded: {earned:g} of {points(most)}.")

    def model_answer(self) -> Any:
        """What the file's ``model`` makes of these data, ready for ``check``."""
        with blaming(self.question.path, self.question.line_of("def model")):
            answer = self.question.scope["model"](self.given)
            for name in variants.option_parts(self.problem, self._letters):
                if not name:
                    return variants.relettered(answer, self._letters)
                if name not in answer:
                    raise ValueError(f"model must return the part {name}.")
                answer[name] = variants.relettered(answer[name], self._letters)
        return answer

    def fill(self, text: str) -> str:
        """One of the author's texts, with this student's numbers and letters."""
        try:
            return variants.reletter_text(self.problem.fill(text), self._letters)
        except BadPlaceholder as error:
            line = self.question.line_of(error.placeholder)
            raise QuestionError(self.question.path, line, str(error)) from None

    def __repr__(self) -> str:
        return f"Question {self.question.name}: use .given, .check(answer), .hint(), .solution()"

    def _repr_markdown_(self) -> str:
        data = repr(Given(self.problem.given)) if self.problem.given else ""
        return f"**{self.question.name} {self.question.title}**\n\n{self.prompt()}\n\n{data}"
