"""``mvcourse grade``: a whole class, from the download to the marks and pages."""

import copy
import hashlib
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import psutil
from tqdm import tqdm

from mvcourse.grading import grades, likeness, regrading, released
from mvcourse.grading.confine.policy import Policy
from mvcourse.grading.intake.files import list_files, walk
from mvcourse.grading.intake.keeping import keep_files
from mvcourse.grading.intake.notebooks import Notebook, read_notebook
from mvcourse.grading.intake.rebuild import Rebuilt, Work, rebuild
from mvcourse.grading.intake.submissions import Submission, collect
from mvcourse.grading.pages.publish import prepare_pages, publish
from mvcourse.grading.people.register import Register, register_of
from mvcourse.grading.people.rules import NONE, Orders, Rules
from mvcourse.grading.run.jobs import Job, run_all
from mvcourse.grading.run.plan import Limits, Plan
from mvcourse.grading.run.process import get_ready, policy_hiding
from mvcourse.grading.scoring import NOT_ISSUED, Score, score
from mvcourse.grading.store import FILE, Store, open_store

Files = dict[tuple[str, ...], Path]
_FORBIDDEN = re.compile(r'(?i)[:\\<>"|?*\0-\x1f]|[ .]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))')


@dataclass(frozen=True)
class Summary:
    rows: list[grades.Row]
    graded: int  # in this run
    remarks: list[str]


def grade(
    what: str | Path,
    submissions: Path,
    out: Path,
    *,
    data: Sequence[Path] = (),
    limits: Limits = Limits(),  # noqa: B008 (frozen)
    jobs: int | None = None,
    orders: Orders = Orders(),  # noqa: B008 (frozen)
) -> Summary:
    get_ready(limits)
    sheet = released.load(what)
    _check_folders(submissions, out)
    supplied = _supplied(data)
    policy = policy_hiding([submissions, out, *sheet.sources])
    with tempfile.TemporaryDirectory(prefix="mvcourse-") as scratch:
        found, loose = collect(list_files(submissions, Path(scratch)), sheet, submissions)
        if not (out / FILE).exists():  # so that a faulty option leaves no folder behind
            _register(sheet, Rules(), orders, copy.deepcopy(found))
        with open_store(out, create=True) as store:
            if (number := store.sheet()[0]) not in ("", sheet.number):
                raise ValueError(f"{out} holds the marks of sheet {number}. Choose another --out.")
            rules, before, old_rows = store.rules(), list(store.students()), grades.rows(store)
            register = _register(sheet, rules, orders, found)
            found = [one for one, _ in register.submissions]
            files = {one.key: _files(one, supplied) for one in found if one.notebook}
            prints = _fingerprints(sheet, found, files)
            for one, about in register.submissions:
                about.files = keep_files(one, out)
            store.begin(sheet, rules, register, prints)
            prepare_pages(sheet)
            try:
                graded = _grade(store, sheet, register, files, prints, policy, limits, jobs)
                merged = {key: one.key for one in found for key in one.absorbed}
                remarks = regrading.carry_marks(store, before, merged)
                store.save_setting("alike", likeness.find(store))
                publish(store, grades.rows(store))
            finally:  # after an interruption too, so that the table never shows outdated marks
                rows = grades.rows(store)
                edited = grades.write_grades(store, rows)
            absent = [member.label for member in store.absent()]
    remarks += filter(None, [edited, *regrading.moved(old_rows, rows)])
    if loose:
        remarks.append(
            f"Not submissions: {_some([file.name for file in loose])}. To add a file to a "
            "student's work, put it in a folder named after their ID."
        )
    if absent:
        remarks.append(f"Nothing handed in: {_some(absent)}.")
    return Summary(rows, graded, remarks)


def _register(
    sheet: released.Released, rules: Rules, orders: Orders, found: list[Submission]
) -> Register:
    rules.take(orders, found)
    in_force = replace(rules, due=rules.due or sheet.due, late=rules.late or sheet.late)
    if in_force.late not in ("", NONE) and not in_force.due:
        raise ValueError("a late rule needs a due time: pass --due.")
    latest = [sheet.questions[name].out_of for name in sheet.checks]
    return register_of(found, in_force, sum(latest))


def _some(names: list[str]) -> str:
    return ", ".join(names[:20]) + (f" and {len(names) - 20} more" if names[20:] else "")


def _check_folders(submissions: Path, out: Path) -> None:
    if out.resolve().is_relative_to(submissions.resolve()):
        raise ValueError(f"--out {out} is inside the submissions. Choose a folder outside them.")
    if out.is_file():
        raise ValueError(f"--out {out} is a file. Name a folder.")
    ours = [name for name in ("grades.csv", "report.html", "feedback") if (out / name).exists()]
    if ours and not (out / FILE).exists():
        raise ValueError(f"{out / ours[0]} exists, but {FILE} does not. Choose another --out.")


def _supplied(data: Sequence[Path]) -> Files:
    files: Files = {}
    for path in data:
        if not path.exists():
            raise ValueError(f"--data {path}: there is no such file or folder.")
        files |= {f.parts: f.path for f in walk(path)} if path.is_dir() else {(path.name,): path}
    return files


def _safe(parts: tuple[str, ...], notebook: tuple[str, ...]) -> tuple[str, ...]:
    """Names that every system allows, that stay short, and that cannot lead out of a folder."""
    shared = len(os.path.commonprefix([list(parts), list(notebook[:-1])]))
    own = (_FORBIDDEN.sub("_", part[-120:]) for part in parts[shared:])
    return (*["d"] * shared, *own)


def _files(one: Submission, supplied: Files) -> Files:
    """The student's own files, over the instructor's."""
    files = {(*one.notebook[:-1], *parts): path for parts, path in supplied.items()}
    own = {parts: file.path for parts, file in one.files.items() if parts != one.notebook}
    if large := [p for p, path in own.items() if path.stat().st_size > Limits.FILE_BYTES]:
        one.notes.append(f"{large[0][-1]} is over {Limits.FILE_BYTES // 10**6} MB and was left out")
    files |= {parts: path for parts, path in own.items() if parts not in large}
    return {_safe(parts, one.notebook): path for parts, path in files.items()}


def _fingerprints(
    sheet: released.Released, found: list[Submission], files: dict[str, Files]
) -> dict[str, str]:
    """For each notebook, a digest of all that its result depends on."""

    @cache
    def content(path: Path) -> str:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    checks, prints = released.fingerprint(sheet), {}
    for one in (one for one in found if one.notebook):
        beside = sorted((parts, content(path)) for parts, path in files[one.key].items())
        prints[one.key] = released.digest(checks, content(one.files[one.notebook].path), beside)
    return prints


def _grade(
    store: Store,
    sheet: released.Released,
    register: Register,
    files: dict[str, Files],
    prints: dict[str, str],
    policy: Policy,
    limits: Limits,
    jobs: int | None,
) -> int:
    allowed = [limits.seconds, limits.megabytes]
    about = {one.key: known for one, known in register.submissions}
    for key in about:
        result = store.student(key).result
        if result and (not result.is_final(allowed) or register.borrowed(about[key], result.ids)):
            store.forget_result(key)
    due = [one for one, _ in register.submissions if store.student(one.key).is_pending]
    running: dict[str, tuple[Notebook, Rebuilt]] = {}

    def prepare() -> Iterator[Job]:
        for one in due:
            notebook = read_notebook(one.files[one.notebook].path)
            issued = notebook.edition_of(sheet)
            rebuilt = rebuild(notebook.cells, issued)
            running[one.key] = notebook, rebuilt
            folder = _safe(one.notebook[:-1], one.notebook)
            plan = Plan(rebuilt.steps, issued.checks, issued.names, notebook.python, folder)
            yield Job(one.key, plan, files[one.key])

    room = max(1, psutil.virtual_memory().available // limits.bytes)
    at_once = jobs or min((psutil.cpu_count() or 1) + 1, room, 8)  # one may wait for the judge
    with closing(run_all(prepare(), sheet, policy, limits, at_once)) as done:
        bar = dict(total=len(prints), initial=len(prints) - len(due), unit=" notebooks")
        for job in tqdm(done, desc=f"Grading {sheet.number}", disable=not due, **bar):
            notebook, rebuilt = running.pop(job.key)
            used = (attempt.student for report in job.reports for attempt in report.attempts)
            result = score(notebook, rebuilt, job, allowed, register.borrowed(about[job.key], used))
            result.scores = {
                q: result.scores.get(q, Score(0.0, NOT_ISSUED)) for q in sheet.questions
            }
            work = dict.fromkeys(sheet.questions, Work()) | rebuilt.work
            store.save_result(job.key, prints[job.key], result, work)
    return len(due)
