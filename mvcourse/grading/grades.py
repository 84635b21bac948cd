"""Each student's row: the checks and the marks given by hand, added up."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any

from mvcourse.grading.marks import Mark
from mvcourse.grading.people.register import About, Member
from mvcourse.grading.released import Question
from mvcourse.grading.scoring import NOT_ISSUED, Score
from mvcourse.grading.spreadsheet import was_edited, write_table
from mvcourse.grading.store import Store, Student

UNCHECKED = Score(None, "not checked", code="no notebook", written="no notebook")


@dataclass(frozen=True)
class Row:
    key: str
    name: str
    points: dict[str, float | None]
    complete: dict[str, float | None]  # the same, but empty while any part is unmarked
    auto_total: float | None
    total: float | None
    status: list[str]
    awaiting: list[str]  # the questions that need the instructor
    doubts: dict[str, str]  # by question, the part of the status that concerns marks by hand
    is_pending: bool
    out_of: float  # of the questions that this student was issued
    about: About
    before_late: float | None  # the total, had the work come in time
    held: dict[str, str]  # by question, why no check could give its points

    def counted(self, points: float | None, out_of: float) -> float | None:
        return _counted(points, out_of, self.about)


@dataclass(frozen=True)
class Line:
    """One student's line of grades.csv. A team's members share a row, and an absentee has none."""

    member: Member
    row: Row | None

    @property
    def status(self) -> list[str]:
        return (
            self.row.status
            if self.row
            else ["nothing handed in", *filter(None, [self.member.remark])]
        )

    @property
    def is_final(self) -> bool:
        return self.row is not None and self.row.total is not None and not self.row.doubts

    @property
    def about(self) -> About:
        return self.row.about if self.row else About()


def _counted(points: float | None, out_of: float, about: About) -> float | None:
    """Points less what lateness costs. None while the instructor has something to settle."""
    if points is None or about.question:
        return None
    return round(max(0, points - about.deduction * out_of), 2)


def score_of(student: Student, question: str) -> Score:
    return student.result.scores[question] if student.result else UNCHECKED


def _sum(values: list[float | None]) -> float | None:
    return None if None in values else round(sum(filter(None, values)), 2)


def _doubt(student: Student, question: Question, mark: Mark) -> str:
    if mark.rivals:
        return f"two markers disagree on {question.name}"
    score = score_of(student, question.name)
    pairs = [(mark.code, score.code), (mark.written, score.written)]
    pairs += [(mark.beside, student.beside)] if mark.beside and question.rubric else []
    if any(then and then != now for then, now in pairs) and not mark.is_empty:
        return f"answer {question.name} changed after it was marked" * (not student.is_pending)
    if (mark.points or 0) > question.written_points or (mark.override or 0) > question.points:
        return f"the mark for {question.name} is more than it is now worth"
    return ""


def row_of(student: Student, questions: dict[str, Question]) -> Row:
    points, complete, doubts = {}, {}, {}
    automatic, unmarked, remarks, awaiting, replaced = [], [], [], [], []
    held, has_work = {}, not student.is_pending and bool(student.result or student.about.files)
    out_of, causes = 0.0, dict[str, list[str]]()
    for name, question in questions.items():
        score, mark = score_of(student, name), student.marks.get(name, Mark())
        checked = score.points if mark.override is None else mark.override
        is_issued = score.status != NOT_ISSUED
        written = mark.points if question.rubric and is_issued else 0.0
        out_of += question.out_of * is_issued
        remarks += [f"{name} was not in the notebook as issued"] * (not is_issued)
        is_held = bool(score.held) and mark.override is None
        if has_work and checked is None:
            held[name] = score.held or "has no notebook that could be graded"
        if doubt := _doubt(student, question, mark):
            doubts[name] = doubt
        points[name] = _sum([checked, written or 0.0])
        automatic.append(score.points)
        complete[name] = _sum([checked, written])
        if mark.rivals:
            points[name] = complete[name] = None
        unmarked += [name] * (written is None and not mark.rivals)
        if is_held:
            causes.setdefault(score.held, []).append(name)
        replaced += [name] * (mark.override is not None)
        awaiting += [name] * bool(has_work and (complete[name] is None or doubt))
    remarks += [f"held: {', '.join(names)} {cause}" for cause, names in causes.items()]
    status = [*student.notes, *(student.result.notes if student.result else []), *remarks]
    status += doubts.values()
    if student.is_pending:
        status.append("not graded yet: run `mvcourse grade` again")
        points, complete = dict.fromkeys(questions), dict.fromkeys(questions)
    if replaced:
        status.append(f"set by hand: {', '.join(replaced)}")
    if unmarked and student.result:
        status.append(f"awaits marking: {', '.join(unmarked)}")
    about, earned = student.about, _sum(list(complete.values()))
    cost = f": {round(about.deduction * out_of, 2):g} deducted" * bool(about.deduction)
    status[:0] = filter(None, [about.question, about.late and about.late + cost])
    sums = _sum(automatic), _counted(earned, out_of, about)
    return Row(
        student.key,
        student.name,
        points,
        complete,
        *sums,
        status,
        awaiting,
        doubts,
        student.is_pending,
        out_of,
        about,
        earned,
        held,
    )


def rows(
    store: Store, students: Sequence[Student] | None = None, only: Container[str] | None = None
) -> list[Row]:
    """``students`` is the class, if it has been read already. ``only`` picks some by their keys."""
    questions = store.sheet()[1]
    found, ids, uses = [], [], Counter[str]()
    for student in students or store.students():
        own = list(filter(None, student.result.ids)) if student.result else []
        uses.update(own)
        if only is None or student.key in only:
            found.append(row_of(student, questions))
            ids.append(own)
    for row, own in zip(found, ids):
        row.status[:0] = [f"ID {one} is shared by {uses[one]} rows" for one in own if uses[one] > 1]
    return found


def lines(store: Store, table: list[Row] | None = None) -> list[Line]:
    found = [
        Line(member, row)
        for row in table or rows(store)
        for member in row.about.members or [Member(row.name, row.about.name or row.name)]
    ]
    return found + [Line(member, None) for member in store.absent()]


def table(store: Store, students: list[Line]) -> tuple[list[str], list[list[Any]]]:
    """The headings and the rows of grades.csv. A column that would be empty is left out."""
    questions = list(store.sheet()[1])
    records = []
    for line in students:
        row, member, about = line.row, line.member, line.about
        record: dict[str, Any] = dict(student=member.label, id=member.id, email=member.email)
        record["team"] = about.name * (len(about.members) > 1)
        if row:
            record |= row.points | dict(auto_total=row.auto_total, total=row.total)
            record["before_late"] = row.before_late if about.deduction else None
        records.append(record | {"status": "; ".join(line.status) or "ok"})
    optional = ["id", "email", "team", "before_late"]
    unused = {name for name in optional if not any(record.get(name) for record in records)}
    header = ["student", *optional[:3], *questions, "auto_total", "before_late", "total", "status"]
    header = [name for name in header if name not in unused]
    return header, [[record.get(name) for name in header] for record in records]


def write_grades(store: Store, found: list[Row]) -> str:
    return write_table(store.folder / "grades.csv", *table(store, lines(store, found)))


def require_unedited(store: Store) -> None:
    if was_edited(path := store.folder / "grades.csv"):
        raise ValueError(
            f"{path} has been edited, and such edits do not count. Enter them "
            "with `mvcourse mark`, or run `mvcourse grade` again to set the file aside."
        )
