"""From what happened in a submission's cells to its marks, and the reasons for them."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from mvcourse.grading.intake.notebooks import Notebook
from mvcourse.grading.intake.rebuild import Rebuilt
from mvcourse.grading.released import digest
from mvcourse.grading.run.jobs import Job
from mvcourse.grading.run.plan import Attempt, Report, Step
from mvcourse.practice.exercise import BY_HAND

NOT_ISSUED = "not issued"


@dataclass
class Score:
    """The automatic part of one question."""

    points: float | None  # None if it could not be checked
    status: str
    message: str = ""
    misconceptions: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    printed: str = ""
    held: str = ""  # why a person must decide: it may be the grader's doing
    code: str = ""  # digests of the answer, to notice a change under a mark given by hand
    written: str = ""
    is_blank: bool = False  # nothing was written
    fresh: str = ""  # if it is held, what this run would have given
    value: str = ""  # the answer's figures, if two students are unlikely to share them by chance

    @property
    def is_wrong(self) -> bool:
        return self.status in ("wrong", "partly")

    @property
    def feedback(self) -> str:
        """The check's message, without its reminder of the written part."""
        return self.message.partition(BY_HAND)[0].rstrip()


@dataclass
class Result:
    scores: dict[str, Score]
    ids: list[str]  # those that the answers were checked with; "" is the lecture's
    notes: list[str]
    limits: list[float]  # the limits in force, if one of them was reached
    elsewhere: str = ""  # a digest of what was written outside the questions

    def is_final(self, limits: list[float]) -> bool:
        """Whether running the same notebook again, with these limits, could change nothing."""
        return self.limits in ([], limits) and not any(s.held for s in self.scores.values())


class Try(NamedTuple):
    at: int  # the step's number
    step: Step
    attempt: Attempt


def score(
    notebook: Notebook, rebuilt: Rebuilt, job: Job, limits: list[float], borrowed: Container[str]
) -> Result:
    """``borrowed`` are the classmates' IDs that its cells used."""
    plan, reports = job.plan, job.reports
    ran = list(zip(plan.steps, reports))
    notes = [*rebuilt.notes, *(note for report in reports for note in report.notes)]
    findings: list[str] = []
    unreached = {step.question for step in plan.steps[len(reports) :]}
    scores = {}
    for name in plan.checks:
        one, used = _score(name, ran, rebuilt, findings)
        scores[name] = one
        if used and used.student in borrowed and one.status != "not attempted":
            one.held = "was checked with a classmate's numbers"
        elif one.status != "correct":
            cause = job.abandoned * (name in unreached) or _doubt(name, one, ran)
            one.held = cause or _conflict(one, used, notebook, rebuilt.saved.get(name, 0))
        if one.held:
            if one.points is not None:
                one.fresh = f"**{one.points:g}** ({one.status}). {one.feedback * one.is_wrong}"
            one.points, one.status, one.message, one.misconceptions = None, "not checked", "", []
    held = {name for name in scores if scores[name].held}  # its row gives the cause
    for step, report in ran:
        if report.error and step.question not in held:
            other = "the ID cell" if step.kind == "student" else "a cell outside the questions"
            notes.append(f"{report.error.partition(':')[0]} in {step.question or other}")
    notes += findings
    attempts = [attempt for report in reports for attempt in report.attempts]
    ids = list(dict.fromkeys(attempt.student for attempt in attempts))
    if len(ids) > 1:
        told = " to ".join(student or "none" for student in ids)
        notes.append(
            f"ID changes midway, from {told}: each answer was checked with the one above it"
        )
    elif ids == [""] and not held:
        notes.append("no ID: the lecture's numbers were used")
    elsewhere = digest(rebuilt.work[""].written, rebuilt.work[""].pictures)
    return Result(scores, ids, list(dict.fromkeys(notes)), limits if plan.stops else [], elsewhere)


def _counted(tries: list[Try], last_check: int) -> Try:
    """The version that the notebook's last check sees, in a run from top to bottom.

    Another stands in only if it gives parts that this one leaves blank. Points never decide, or a
    copy for each option would win any multiple choice.
    """
    made = [t for t in tries if t.attempt.status != "not attempted"] or tries[-1:]
    seen = [t for t in made if t.at <= last_check and not t.attempt.own_call]
    others = [t for t in reversed(made) if t.at > last_check or t.attempt.own_call]
    others.sort(key=lambda t: t.attempt.own_call)
    return max(seen[-1:] + others, key=lambda t: t.attempt.filled)


def _disagree(tries: list[Try], counted: Try) -> bool:
    """Steps towards an answer, and a later use of its variables, are no disagreement."""
    due = counted.attempt.points or 0
    is_copied = sum(t.step.kind == "answer" and not t.attempt.own_call for t in tries) > 1
    return any(
        (attempt.points or 0) > due or step.kind == "answer" and at != counted.at and is_copied
        for at, step, attempt in tries
        if attempt.status != "not attempted" and (attempt.points or 0) != due
    )


def _score(
    name: str, ran: list[tuple[Step, Report]], rebuilt: Rebuilt, notes: list[str]
) -> tuple[Score, Attempt | None]:
    own = {i: report for i, (step, report) in enumerate(ran) if step.question == name}
    tries = [Try(i, s, a) for i, (s, r) in enumerate(ran) for a in r.attempts if a.question == name]
    result, used = Score(0.0, "not attempted"), None
    if tries:
        last_check = max((i for i in own if ran[i][0].is_checked), default=len(ran))
        _, step, used = counted = _counted(tries, last_check)
        result = Score(used.points, used.status, used.message, used.misconceptions)
        result.value = "" if used.fits_lecture else used.value
        if _disagree(tries, counted):
            notes.append(f"answers to {name} disagree: the last one checked counts")
        in_place = [t.attempt.points for t in tries if t.step.kind == "answer"]
        if used.points and (used.own_call or used.points not in in_place):
            where = "its check" if used.own_call or step.kind == "check" else "another cell"
            notes.append(f"repaired: answer {name} was typed into {where}")
        if used.fits_lecture:
            notes.append(f"answer {name} fits the lecture's numbers, not this ID's")
        if used.status != "correct" and (stale := ", ".join(tries[-1].attempt.left_over)):
            if not any(report.doubt for report in own.values()):
                notes.append(f"{name} does not set {stale}, and an earlier value does not count")
    result.errors = list(dict.fromkeys(report.error for report in own.values() if report.error))
    result.printed = "".join(report.printed for report in own.values())
    if result.status == "not attempted" and result.errors:
        result.status, result.message = "did not run", ""
    work = rebuilt.work[name]
    result.code, result.written = digest(work.code), digest(work.written, work.pictures)
    result.is_blank = not work.written
    if result.is_blank:  # a proof may then stand in the comments of the code
        result.written = digest(work.code)
    return result, used


def _doubt(name: str, result: Score, ran: list[tuple[Step, Report]]) -> str:
    """What may have cost this question its points through no fault of the student's."""
    if result.points is None:
        return result.message
    if result.status == "not attempted":
        return ""
    # A file may have been read by another cell, whose variables are then missing here.
    said = "".join(result.errors) + result.message
    undefined = "NameError" in said or "UsageError" in said  # the latter, of a magic
    last = max((i for i, (step, _) in enumerate(ran) if step.question == name), default=0)
    for step, report in reversed(ran[: last + 1]):
        if report.doubt and (undefined or step.question in (name, "")):
            return report.doubt
        if report.lack and undefined:
            return report.lack
    return ""


def _conflict(result: Score, used: Attempt | None, notebook: Notebook, saved: float | None) -> str:
    """How the saved notebook speaks against this run. ``saved`` are its check's points."""
    if used and notebook.numbers.get((used.student, used.question), used.digest) != used.digest:
        return "was answered with other numbers than this ID gets here"
    is_lost = result.status in ("not attempted", "did not run") or bool(result.errors)
    if is_lost if saved is None else saved > (result.points or 0):
        return "passed its check when it was saved, but not in a fresh run"
    return ""
