"""The sheet as students received it."""

import ast
import hashlib
import json
import sysconfig
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mvcourse import practice
from mvcourse.practice.markers import role
from mvcourse.practice.sheets import RUBRIC, available
from mvcourse.workspace import course_root

Cell = dict[str, Any]
PACKAGE = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Question:
    """What is needed to show and mark a question. It is stored with the marks."""

    name: str
    points: float
    rubric: dict[str, float]
    text: str
    solution: str  # with the lecture's numbers

    @property
    def written_points(self) -> float:
        return sum(self.rubric.values())

    @property
    def out_of(self) -> float:
        return self.points + self.written_points


@dataclass(frozen=True)
class Released:
    number: str
    path: Path
    cells: list[Cell]
    questions: dict[str, Question]
    checks: dict[str, str]  # the source of each question's check cell
    names: dict[str, list[str]]  # the variables that make up each question's answer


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


def load(number: str) -> Released:
    sheet = practice.sheet(number)
    path = next((course_root() / "exercises").glob(f"{sheet.number}-*.ipynb"), None)
    if path is None:
        raise ValueError(f"sheet {sheet.number} has no notebook in {course_root() / 'exercises'}.")
    cells = json.loads(path.read_bytes())["cells"]
    sources, texts = {}, {}
    prose: list[str] = []
    for cell in cells:
        kind, name = role(cell)
        sources[kind, name] = cell["source"] = "".join(cell["source"])
        if kind == "answer":
            texts[name], prose = "\n\n".join(prose), []
        elif cell["cell_type"] == "markdown" and not kind:
            prose = [*([] if cell["source"].startswith("## ") else prose), cell["source"]]
    questions, checks, names = {}, {}, {}
    for name in sheet:
        q = sheet[name].question
        needed = ["answer", "check", "written"] if q.rubric else ["answer", "check"]
        if any((kind, name) not in sources for kind in needed):
            raise ValueError(f"{path} lacks question {name} of the bank. Build the sheet again.")
        solution = sheet[name].solution().markdown.partition(f"\n\n{RUBRIC}")[0]
        questions[name] = Question(name, q.points, dict(q.rubric), texts[name], solution)
        checks[name] = sources["check", name]
        assigned = names_in(sources["answer", name], ast.Store)
        names[name] = sorted(assigned & names_in(checks[name], ast.Load))
    if extra := set(texts) - set(questions):
        raise ValueError(f"the bank lacks question {min(extra)} of {path}. Build the sheet again.")
    in_order = {name: questions[name] for name in texts}
    return Released(sheet.number, path, cells, in_order, checks, names)


def fingerprint(sheet: Released) -> str:
    """Changes whenever a mark could: with the sheet, its checks, the package or its libraries."""
    bank = PACKAGE / "practice" / "bank"
    own = available()[sheet.number]
    text = (bank / f"{own}.py").read_text(encoding="utf-8")
    other = {bank / f"{m}.py" for m in available().values() if m != own and m not in text}
    files = {*PACKAGE.rglob("*.py"), *PACKAGE.glob("data/tables/*.csv")} - other
    contents = [hashlib.sha256(file.read_bytes()).hexdigest() for file in sorted(files)]
    libraries = sorted(p.name for p in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))
    return digest(sheet.cells, contents, libraries)
