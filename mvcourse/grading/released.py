"""A sheet or an assignment, as students received it."""

import ast
import hashlib
import json
import re
import sysconfig
import warnings
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from mvcourse import practice
from mvcourse.grading.assign import record
from mvcourse.grading.posing import remembering
from mvcourse.practice.bank import lesson
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.markers import role
from mvcourse.workspace import course_root

Cell = dict[str, Any]
PACKAGE = Path(__file__).resolve().parents[1]
FORMAT_1 = Path(__file__).with_name("sheets-format-1.json")  # the cells of 0.1.0's sheets


@dataclass(frozen=True)
class Question:
    """What is needed to show and mark a question. It is stored with the marks."""

    name: str
    points: float
    rubric: dict[str, float]
    text: str
    solution: str  # with the lecture's numbers
    section: str = ""  # the passage that teaches it
    link: str = ""  # to that, from the course's top folder

    @property
    def title(self) -> str:
        return self.text.partition("\n")[0].lstrip("# ").removeprefix(self.name).strip(" .:")

    @property
    def written_points(self) -> float:
        return sum(self.rubric.values())

    @property
    def out_of(self) -> float:
        return self.points + self.written_points


@dataclass(frozen=True)
class Released:
    """One edition of a sheet or of an assignment."""

    number: str  # the sheet's number, or the assignment's name
    path: Path
    cells: list[Cell]
    questions: dict[str, Question]
    pose: Callable[[str, str], Exercise]  # from an ID and a question's name
    sources: list[Path]  # the files that the marks depend on
    former: tuple["Released", ...] = ()
    is_assignment: bool = False
    title: str = ""
    due: str = ""
    late: str = ""

    @cached_property
    def checks(self) -> dict[str, str]:
        """The source of each question's check cell."""
        return {role(cell)[1]: cell["source"] for cell in self.cells if role(cell)[0] == "check"}

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """The variables that make up each question's answer."""
        sources = {role(cell): cell["source"] for cell in self.cells}
        return {q: _answer_names(sources["answer", q], check) for q, check in self.checks.items()}

    def edition(self, cells: list[Cell], names: Collection[str]) -> "Released":
        """With these cells, less those of any question that is not among ``names``."""
        cells = [cell | {"source": "".join(cell["source"])} for cell in cells]
        others = {role(cell)[1] for cell in cells} - {"", *names}
        cells = [
            cell
            for cell in cells
            if not any(role(cell)[1] == q or f'sheet["{q}"].' in cell["source"] for q in others)
        ]
        issued = {role(cell)[1] for cell in cells}
        questions = {name: q for name, q in self.questions.items() if name in issued}
        return replace(self, cells=cells, questions=questions, former=())


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode("ascii")).hexdigest()


def names_in(source: str, context: type) -> set[str]:
    """The names that a cell reads (``ast.Load``) or assigns (``ast.Store``)."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()
    found = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context)}
    if context is ast.Store:
        found |= {n.name for n in nodes if isinstance(n, ast.FunctionDef)}
    return found


@cache
def _answer_names(stub: str, check: str) -> list[str]:
    return sorted(names_in(stub, ast.Store) & names_in(check, ast.Load))


def _described(exercise: Exercise, sample: str = "") -> Question:
    q = exercise.question
    text = f"## {q.name} {q.title}\n\n{exercise.prompt(options=not exercise.variant)}"
    solution = sample + exercise.solution(rubric=False).markdown
    return Question(q.name, q.points, dict(q.rubric), text, solution, q.section, q.link)


def load(what: str | Path) -> Released:
    """A sheet by its number, or an assignment by the folder that `mvcourse assign` wrote."""
    if (Path(what) / record.FILE).is_file():
        return _assignment(Path(what))
    if not re.match(r"\s*\d+(-|\s*$)", str(what)):
        raise ValueError(f"{what} is not a sheet's number, nor the --out of `mvcourse assign`.")
    sheet = practice.sheet(str(what))
    path = course_root() / "exercises" / f"{lesson(sheet.number).folder.name}.ipynb"
    if not path.exists():
        raise ValueError(f"sheet {sheet.number} has no notebook in {path.parent}.")
    questions = {name: remembering(sheet[name].question) for name in sheet}
    whole = Released(
        sheet.number,
        path,
        [],
        {name: _described(Exercise(q)) for name, q in questions.items()},
        lambda student, name: Exercise(questions[name], student),
        [question.path for question in questions.values()],
    )
    now = whole.edition(json.loads(path.read_bytes())["cells"], whole.questions)
    if now.questions != whole.questions:
        raise ValueError(f"{path} and its sheet.toml differ. Run: python -m tools.sheets")
    rows = json.loads(FORMAT_1.read_bytes()).get(sheet.number, [])
    cells = [dict(zip(("id", "cell_type", "source"), row)) for row in rows]
    return replace(
        now,
        title=f"Sheet {sheet.number}",
        former=(whole.edition(cells, whole.questions),) * bool(rows),
    )


def _assignment(folder: Path) -> Released:
    issued = record.read_record(folder)
    if not issued.handouts:
        raise ValueError(f"{folder} has no handout. The marks of an exam on paper are typed in.")
    questions = {
        name: remembering(q)
        for name, q in issued.questions(folder).items()
        if "" in issued.draws[name]
    }
    sample = "*With the handout's sample numbers.*\n\n"
    whole = Released(
        issued.name,
        folder / "handout" / f"{issued.name}.ipynb",
        [],
        {
            name: _described(Exercise(q, "", issued.secret, issued.draws[name][""][0]), sample)
            for name, q in questions.items()
        },
        lambda student, name: issued.pose(questions[name], student),
        [folder / record.FILE, *(question.path for question in questions.values())],
    )
    *former, now = (whole.edition(cells, questions) for cells in issued.handouts)
    return replace(
        whole,
        cells=now.cells,
        former=tuple(reversed(former)),
        is_assignment=True,
        **{name: issued.settings[name] for name in ("title", "due", "late")},
    )


def as_issued(sheet: Released, cells: list[Cell], listed: Collection[str] = ()) -> Released:
    """The edition that a submission was made from, with the questions that it had.

    ``listed`` are those that the notebook records. They choose among an assignment's editions, and
    excuse a sheet from what was added to it later.
    """
    lines = {line for cell in cells for line in cell["source"].splitlines()}

    def likeness(edition: Released) -> tuple[int, bool]:
        own = {line for cell in edition.cells for line in cell["source"].splitlines()}
        return len(lines & own), set(edition.checks) == set(listed)

    found = max([sheet, *sheet.former], key=likeness)
    always = sheet.former[0].checks if sheet.former else ()
    return found.edition(
        found.cells, {*listed, *always} if listed and not sheet.is_assignment else found.checks
    )


def fingerprint(sheet: Released) -> str:
    """Changes whenever a mark could: with the sheet, its checks, the package or its libraries."""
    files = {*PACKAGE.rglob("*.py"), *PACKAGE.glob("data/tables/*.csv")}
    files = files - set(PACKAGE.glob("course/**/*.py")) | set(sheet.sources)
    contents = sorted(hashlib.sha256(file.read_bytes()).hexdigest() for file in files)
    libraries = sorted(p.name for p in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))
    return digest(sheet.cells, contents, libraries)
