"""The instructor's subcommands. Each imports what it needs, so that `mvcourse` starts quickly."""

import argparse
import gc
import importlib.util
import sys

from mvcourse.grading.run.plan import Limits

INSTRUCTOR = ["jinja2", "tornado", "xlsxwriter"]


def _need_instructor_extra() -> None:
    if absent := [name for name in INSTRUCTOR if importlib.util.find_spec(name) is None]:
        raise ValueError(
            f"this needs the instructor extra ({absent[0]} is missing). "
            'In the repository, run: python -m pip install -e ".[instructor]"'
        )


def _say(*lines: str) -> None:
    """Print students' names as text, never as control codes."""
    for line in lines:
        print("".join(c if c.isprintable() else "?" for c in line))


def assign(args: argparse.Namespace) -> None:
    from mvcourse.grading.assign import exams, issue, quiz
    from mvcourse.grading.people.roster import Roster, read_rosters

    people = Roster(read_rosters(args.roster)).people
    if args.roster and not people:
        raise ValueError("an anonymous worksheet has no IDs or emails. Pass the gradebook.")
    if args.paper:
        _need_instructor_extra()
        _say(*exams.write_exams(args.file, args.out, args.paper, people))
    if args.quiz:
        _say(*quiz.write_quiz(args.file, args.out, args.quiz))
    if not (args.paper or args.quiz):
        _say(*issue.issue(args.file, args.out, [(one.id, one.email) for one in people]))
        _say("Hand out that file alone.")
    _say(f"{args.out / 'issued.json'} holds the secret: keep it private, and back it up.")


def grade(args: argparse.Namespace) -> None:
    _need_instructor_extra()
    from mvcourse.grading.run.process import get_ready

    gc.set_threshold(50_000)  # most of what is made here is libraries, which are no garbage
    get_ready(limits := Limits(args.time_limit, args.memory_limit))  # beside the slow imports below
    from mvcourse.grading import batch
    from mvcourse.grading.confine import kernel
    from mvcourse.grading.people.rules import Orders

    _say(
        "Submissions are confined by the Linux kernel (Landlock and seccomp), and inside Python."
        if kernel.version()
        else "Submissions are confined inside Python only (audit hooks). That stops ordinary code, "
        "but not a determined attack."
    )
    orders = Orders(args.roster, args.due, args.late, dict(args.extend), dict(args.owner))
    done = batch.grade(
        args.sheet,
        args.submissions,
        args.out,
        data=args.data,
        limits=limits,
        jobs=args.jobs,
        orders=orders,
    )
    gc.freeze()  # nor need they be gone through as Python ends
    for row in done.rows:
        if notes := [note for note in row.status if not note.startswith("awaits marking")]:
            _say(f"  {row.name}: {'; '.join(notes)}")
    unmarked = sum(set(row.points.values()) == {None} for row in done.rows)
    _say(
        *done.remarks,
        f"Submissions: {len(done.rows)}. Graded now: {done.graded}. Without marks: {unmarked}.",
        f"Wrote grades.csv, report.html and feedback in {args.out}",
    )
    if awaiting := sum(len(row.awaiting) for row in done.rows):
        _say(f'Answers to mark by hand: {awaiting}. Run: mvcourse mark "{args.out}"')
    if sys.platform == "win32":
        _say("Windows does not limit the size of the files that a submission writes.")


def mark(args: argparse.Namespace) -> None:
    _need_instructor_extra()
    from mvcourse.grading.pages import marking

    marking.serve(args.folder, args.port, not args.no_open, args.marker.strip(), args.share)


def merge(args: argparse.Namespace) -> None:
    _need_instructor_extra()
    from mvcourse.grading.merging import merge

    _say(*merge(args.folder, args.other))


def gradebook(args: argparse.Namespace) -> None:
    _need_instructor_extra()
    from mvcourse.grading.final import gradebook, scheme

    if args.example:
        print(scheme.EXAMPLE.read_text(encoding="utf-8"), end="")
        return
    out = args.out or args.scheme.with_name("final.csv")
    lines, remarks = gradebook.gradebook(args.scheme, out)
    for name, line in lines.items():
        if line.final is None or line.is_doubtful:
            _say(f"  {name}: {'; '.join(line.status)}")
    without = sum(line.final is None for line in lines.values())
    _say(*remarks, f"Students: {len(lines)}. Without a final mark: {without}.")
    _say(f"Wrote {out}, and the same as {out.with_suffix('.xlsx').name}")


def return_(args: argparse.Namespace) -> None:
    _need_instructor_extra()
    from mvcourse.grading.final.returning import return_marks

    _say(*return_marks(args.folder, args.column))


def demo(args: argparse.Namespace) -> None:
    from mvcourse.grading.demo import write_demo

    write_demo(args.folder)
    _say(
        f"A made-up class is in {args.folder}. In that folder, run:",
        "  mvcourse grade 01 submissions --out graded/01 --time-limit 5",
        "  mvcourse grade 24 project --out graded/24",
    )
