"""A list of questions with a draw: a lesson's sheet, or any other."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from mvcourse.practice.bank import Bank, Folders, lesson
from mvcourse.practice.draw import normalize_student
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.journal import Journal, Work, works
from mvcourse.practice.questions import read
from mvcourse.practice.text import Note, points


class Sheet:
    """Questions in order: ``sheet["6.1"]`` is one, and iterating gives their names.

    ``number`` is the lesson's, or "" for any other list. A lesson's sheet also opens that
    lesson's further problems by name.
    """

    def __init__(
        self, number: str, files: Mapping[str, Path], student: str = "", variant: str = ""
    ) -> None:
        self.number, self.student, self.variant = number, student, variant
        self._files = files
        self._exercises: dict[str, Exercise] = {}
        self._journal = Journal()

    @classmethod
    def of(cls, exercises: Mapping[str, Exercise]) -> "Sheet":
        """A sheet of questions that are already posed."""
        sheet = cls("", {name: exercise.question.path for name, exercise in exercises.items()})
        sheet._exercises = dict(exercises)
        return sheet

    def __getitem__(self, name: str | int) -> Exercise:
        key = str(name).strip()
        if isinstance(name, float) or key not in self._exercises:
            path = self._files.get(key)
            if not path and self.number and key in (own := lesson(self.number)).further:
                path = own.folder / f"{key}.py"
            if isinstance(name, float) or not path:  # 6.10 would be read as 6.1
                names = ", ".join(f'"{known}"' for known in self)
                raise KeyError(f"{self._name} has no question {name!r}. Use, in quotes: {names}.")
            self._exercises[key] = Exercise(read(path), self.student, self.variant)
            self._exercises[key].journal = self._journal
        return self._exercises[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    @property
    def _name(self) -> str:
        return f"Sheet {self.number}" if self.number else "This sheet"

    def progress(self) -> Note:
        """The latest verdict on each question, in any session, and the total.

        A right answer given after its solution was opened is listed as "seen".
        """
        done = works(self._journal.read())
        lines = ["| Question | Status | Points | Marked by hand |", "|---|---|--:|--:|"]
        earned = possible = 0.0
        for name in self:
            q, work = self[name].question, done.get((name, self.student, self.variant), Work(0))
            by_hand = f"up to {q.written_points:g}" if q.rubric else ""
            if work.own_mark is not None:
                by_hand = f"{work.own_mark:g} of {q.written_points:g}, by you"
            lines.append(f"| {name} | {work.shown} | {work.points:g} of {q.points:g} | {by_hand} |")
            earned, possible = earned + work.points, possible + q.points
        return Note("\n".join(lines) + f"\n\n**{earned:g} of {points(possible)}** from the checks.")

    def __repr__(self) -> str:
        whose = f"the numbers of {self.student!r}" if self.student else "the lecture's numbers"
        whose = "fresh numbers and shuffled options" if self.variant else whose
        return f"{self._name}, with {whose}. Questions: {', '.join(self)}."


def sheet(
    number: str | int | Iterable[str],
    student: str | int | None = "",
    variant: str | int | None = None,
    include: Folders = (),
) -> Sheet:
    """Open a lesson's sheet, as in ``sheet("06", student="ab123")``, or a list of questions.

    Parameters
    ----------
    number : a lesson's number, or a list of names from any lessons: ``["12.1", "13.2"]``.
    student : an ID, for that student's own numbers. Without one they are the lecture's.
    variant : any text or whole number, for fresh numbers and shuffled options.
    include : folders of your own questions.
    """
    key, names = "", number
    if isinstance(names, str) or not isinstance(names, Iterable):
        own = lesson(str(names))
        key, names = own.number, own.questions
    fresh = "" if variant is None else str(variant).strip()
    return Sheet(key, Bank(include).pick(names), normalize_student(student), fresh)
