"""Right, wrong or held: what works in Jupyter earns its points, or waits for a person."""

import errno
import platform
import shutil
import sys
from dataclasses import replace

import pytest
from grading.classroom import USUAL, Paper, grade, lost, save

from mvcourse.grading import batch, released
from mvcourse.grading.demo import ANSWERS
from mvcourse.grading.run import jobs
from mvcourse.practice.markers import role

TABLE = "a,b,c\n" + "".join(f"{i},{i * i % 7},{i**3 % 11}\n" for i in range(12))
SUMMARIES = "\n" + ANSWERS["2"].splitlines()[1]


def before(source, question="1.4"):
    return Paper(changes={question: f"{source}\n{ANSWERS[question]}"})


def old_attempt(kind):
    paper = Paper()
    paper.duplicate("answer 1.4", paper["answer 1.4"]["source"].replace('"c"', '"a"'))
    paper["twin"]["cell_type"] = kind
    return paper


def set_aside(form):
    """A wrong copy of an answer below the right one, in a form that Jupyter does not run."""
    paper = Paper()
    return paper.add("answer 1.4", form % paper["answer 1.4"]["source"].replace('"c"', '"a"'))


def above(line, paper):
    return paper.write("answer 1.4", f"{line}\n{paper['answer 1.4']['source']}")


def under(python, source):
    paper = before(source)
    paper.notebook["metadata"]["language_info"]["version"] = python
    return paper


def showing(question, **output):
    paper = Paper(changes={"1.1": "V, r = np.eye(2), 7"})
    paper[f"check {question}"]["outputs"] = [output]
    return paper


RIGHT = {
    "await": before("import asyncio\nawait asyncio.sleep(0)"),
    "timeit": before("t = %timeit -o -q -n1 -r1 1 + 1\nassert t.best >= 0"),
    "pylab": Paper().add("student", "%pylab inline").append("answer 1.4", "least = least * cos(0)"),
    "future": before("from __future__ import annotations\ndef f(x: Nowhere): pass"),
    "captured": Paper()
    .add("student", "%%capture\nkept = 'c'")
    .append("answer 1.4", "cause = kept"),
    "folder": before("import matplotlib.pyplot as plt\nplt.savefig('figures/a.png')"),
    "unused package": before("import no_such_package"),
    "raw attempt": old_attempt("raw"),
    "markdown attempt": old_attempt("markdown"),
    "written attempt": set_aside("%%%%writefile old.py\n%s"),
    "shown attempt": set_aside("%%%%markdown\n%s"),
    "quoted attempt": Paper().append("answer 1.4", "'''\n# Answer 1.4 (2 points)\nleast = 9\n'''"),
    "timed": above("%%time", Paper()),
    "timed, no metadata": above("%%time", Paper()).strip(),
    "above the heading": above("import math", Paper()),
    "k-means": before("from sklearn.cluster import KMeans\nKMeans(2).fit(np.eye(5))"),
    "completer": before("get_ipython().Completer.use_jedi = False"),
    "user": before("import getpass, sys\ngetpass.getuser(), sys.stdout.encoding.lower()"),
    "own mark": before('sheet["1.3"].rubric(), sheet["1.3"].mark(2)'),
    "beside a plus": Paper(changes={"2": r'data = 0 + mv.read_table(r"C:\b\own.csv")' + SUMMARIES}),
}
HELD = {
    "package": (
        before("import no_such_package as sns\nsns.histplot()"),
        "1.4",
        "the package no_such",
    ),
    "package in a function": (
        Paper(changes={"1.2": "def correlation(X):\n    import no_such_package"}),
        "1.2",
        "the package no_such",
    ),
    "newer python": (under("3.99.0", "type Row[T] := list[T]"), "1.4", "newer Python"),
    "removed name": (under("3.9.1", "np.alltrue([1])"), "1.4", "another version"),
    "plotting backend": (
        before("import pandas\npandas.Series([1]).plot(backend='no_such_package')"),
        "1.4",
        "no_such_package",
    ),
    "film": (
        before("from matplotlib import animation\nanimation.writers['no_such_program']"),
        "1.4",
        "failed in matplotlib",
    ),
    "database": (
        before("import sqlite3\nsqlite3.connect(':memory:').execute(\"ATTACH '../a/b' AS b\")"),
        "1.4",
        "failed in sqlite3",
    ),
    "optional import": (
        before(
            "import pandas\nfrom pandas.core.arrays.arrow import array\n"
            "vars(array).pop('pa', None)\narray.to_pyarrow_type('int64')"
        ),
        "1.4",
        "failed in pandas",
    ),
    "no file fits": (before("import polars\npolars.read_csv('tables/*.csv')"), "1.4", ""),
    "pool": (before("import multiprocessing\nmultiprocessing.Pool(1)"), "1.4", "confinement"),
    "network": (
        before("import socket\nsocket.create_server(('127.0.0.1', 0))"),
        "1.4",
        "confinement",
    ),
    "full disk": (before("raise OSError(28, 'No space left on device')"), "1.4", "disk space"),
    "no thread": (before('raise RuntimeError("can\'t start new thread")'), "1.4", "system error"),
    "variable": (before("import os\nos.environ['MVCOURSE_ATLAS']"), "1.4", "MVCOURSE_ATLAS"),
    "kernel": (before("get_ipython().kernel"), "1.4", "Jupyter kernel"),
    "command": (before("names = !ls\nnames[0]"), "1.4", "shell command"),
    "program": (
        before("import subprocess, sys\nsubprocess.check_call([sys.executable, '-c', '1 / 0'])"),
        "1.4",
        "confinement",
    ),
    "extension": (before("%load_ext no_such_package\nx = %its_magic"), "1.4", "package no_such"),
    "other error": (before("try: open('a.csv')\nexcept OSError: 1 / 0"), "1.4", "file a.csv"),
    "saved in part": (
        showing("1.1", data={"text/plain": "◐ Partly right (question 1.1: 1 of 2 points)"}),
        "1.1",
        "when it was saved",
    ),
    "other numbers": (
        showing("1.1", metadata={"mvcourse": dict(student="ab1", question="1.1", digest="0")}),
        "1.1",
        "other numbers",
    ),
}
OWN = {
    "own slip": before("import no_such_package\n1 / 0"),
    "singular": before("np.linalg.inv(np.zeros((2, 2)))"),
    "no such column": before("mv.datasets.load('cork')['X']"),
    "no such name": before("mv.datasets.load('cork').query('X > 1')"),
    "no such variable": before("mv.datasets.load('cork').apply(lambda x: x * factor)"),
    "uneven plot": before("import matplotlib.pyplot as plt\nplt.plot([1, 2], [1, 2, 3])"),
    "no variance": before("import statistics\nstatistics.variance([1])"),
    "misspelt": under(platform.python_version(), "np.maen([1])"),
}
if sys.version_info < (3, 12):
    HELD["f-string"] = before('x = f"{"a"}"'), "1.4", "newer Python"


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("held")
    papers = RIGHT | OWN | {name: case[0] for name, case in HELD.items()}
    files = {f"{name}.ipynb": paper for name, paper in papers.items()}
    return grade(folder, files, data=[save(folder / "data", {"own.csv": TABLE})])


@pytest.mark.parametrize("name", RIGHT)
def test_what_jupyter_runs_earns_its_points(rows, name):
    assert lost(rows[name]) == {}, rows[name]


@pytest.mark.parametrize("name", HELD)
def test_what_may_be_the_graders_doing_is_held(rows, name):
    _, question, cause = HELD[name]
    assert lost(rows[name]) == {question: None}, rows[name]
    assert f"held: {question}" in rows[name]["status"] and cause in rows[name]["status"]


@pytest.mark.parametrize("name", ["timed", "above the heading", "quoted attempt", "own mark"])
def test_a_sound_cell_draws_no_remark(rows, name):
    assert "repaired" not in rows[name]["status"] and "Error" not in rows[name]["status"]


@pytest.mark.parametrize("name", OWN)
def test_a_students_own_error_is_not_held(rows, name):
    assert lost(rows[name]) == {"1.4": 0}


def test_a_file_copied_in_part_is_held_and_tried_again(tmp_path, monkeypatch):
    def half(source, target):
        target.write_text(TABLE[:40])
        raise OSError(errno.ENOSPC, "No space left on device")

    files = {"a.ipynb": Paper(changes={"2": 'data = mv.read_table("own.csv")' + SUMMARIES})}
    data = [save(tmp_path / "data", {"own.csv": TABLE})]
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", half)
        assert lost(grade(tmp_path, files, data=data)["a"]) == {"2": None}
    assert lost(grade(tmp_path, data=data)["a"]) == {}


def test_a_process_that_gets_no_processor_is_held(tmp_path):
    row = grade(
        tmp_path, {"a.ipynb": before("import time\ntime.sleep(60)")}, replace(USUAL, seconds=0.5)
    )
    assert lost(row["a"]) == {"1.4": None} and "busy machine" in row["a"]["status"]


def test_a_process_that_cannot_start_holds_everything(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EAGAIN, "Resource temporarily unavailable")

    monkeypatch.setattr(jobs, "Process", refuse)
    assert set(lost(grade(tmp_path, {"a.ipynb": Paper()})["a"]).values()) == {None}


@pytest.mark.parametrize("is_new", [True, False])
def test_a_notebook_is_graded_on_the_questions_that_it_was_issued_with(
    tmp_path, monkeypatch, is_new
):
    """1.6 stands for a question added mid-term. Leaving out a released one excuses nobody."""
    sheet, paper = released.load("01"), Paper()
    earlier = [name for name in sheet.questions if name != "1.6"]
    if is_new:
        (former,) = sheet.former
        sheet = replace(sheet, former=(former.edition(former.cells, earlier),))
    monkeypatch.setattr(released, "load", lambda _: sheet)
    paper.cells[:] = [c for c in paper.cells if role(c)[1] != "1.6" and '"1.6"' not in c["source"]]
    paper.notebook["metadata"]["mvcourse"]["questions"] = earlier
    (row,) = batch.grade("01", save(tmp_path / "in", {"a.ipynb": paper}), tmp_path / "out").rows
    assert (row.auto_total, row.out_of) == (17, 20 if is_new else 22)
