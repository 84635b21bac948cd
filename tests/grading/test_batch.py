"""Reruns, interruptions, confinement and what is written."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from grading.classroom import USUAL, Paper, grade, lost, read, save

from mvcourse import cli
from mvcourse.grading import batch, released
from mvcourse.grading.demo import ANSWERS
from mvcourse.grading.marks import Mark
from mvcourse.grading.run.plan import Limits
from mvcourse.grading.store import open_store


def rerun(folder, limits=USUAL):
    return batch.grade("01", folder / "in", folder / "out", limits=limits, jobs=1)


def mark(folder, name, **given):
    with open_store(folder / "out") as store:
        student = next(one for one in store.students() if one.name == name)
        seen = student.result.scores["1.3"]
        store.save_mark(student.key, "1.3", Mark(code=seen.code, written=seen.written, **given))


def test_a_rerun_grades_what_changed_and_keeps_the_marks(tmp_path, monkeypatch):
    grade(tmp_path, {"a.ipynb": Paper("a"), "b.ipynb": Paper("b")})
    mark(tmp_path, "a", points=2.5, comment="Why is $d = 0$?")
    assert rerun(tmp_path).graded == 0

    save(tmp_path / "in", {"a.ipynb": Paper("a", {"1.5": "spread = 9"})})
    assert rerun(tmp_path).graded == 1
    row = read(tmp_path / "out" / "grades.csv")["a"]
    assert (row["1.3"], row["auto_total"], row["total"], row["status"]) == (
        "4.5",
        "17",
        "19.5",
        "ok",
    )
    assert "Why is <span" in next(tmp_path.glob("out/feedback/a-*")).read_text(encoding="utf-8")

    (tmp_path / "in" / "a.ipynb").unlink()
    assert "left out: a." in rerun(tmp_path).remarks[0]
    monkeypatch.setattr(released, "fingerprint", lambda sheet: "other checks")
    save(tmp_path / "in", {"a.ipynb": Paper("a", proof="Obvious.")})
    done = rerun(tmp_path)
    assert done.graded == 2 and done.rows[0].total == 21.5
    assert done.rows[0].status == ["answer 1.3 changed after it was marked"]


def test_the_fingerprint_follows_this_sheets_checks(tmp_path, monkeypatch):
    sheet = replace(released.load("01"), sources=[tmp_path / "1.1.py"])
    monkeypatch.setattr(released, "PACKAGE", tmp_path / "package")
    prints = []
    for files in [{"1.1.py": 1}, {"1.9.py": 1}, {"1.1.py": 2}, {"package/a.py": 1}]:
        save(tmp_path, files)
        prints.append(released.fingerprint(sheet))
    assert prints[0] == prints[1] and len(set(prints)) == 3


def test_an_interrupted_run_resumes(tmp_path, monkeypatch):
    save(tmp_path / "in", {"a.ipynb": Paper("a"), "b.ipynb": Paper("b")})
    scorers = iter([batch.score])

    def once(*args):
        for score in scorers:
            return score(*args)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(batch, "score", once)
        rerun(tmp_path)
    rows = read(tmp_path / "out" / "grades.csv")
    assert rows["b"]["auto_total"] == "" and "not graded yet" in rows["b"]["status"]
    assert rerun(tmp_path).graded == 1


def test_a_longer_limit_regrades_only_those_who_reached_it(tmp_path):
    busy = "import time\nend = time.process_time() + 1\nwhile time.process_time() < end: pass"
    slow = Paper("a").append("answer 1.5", busy)
    short = replace(USUAL, seconds=0.5)
    rows = grade(tmp_path, {"a.ipynb": slow, "b.ipynb": Paper("b")}, short)
    assert list(lost(rows["a"])) == ["1.5"]
    done = rerun(tmp_path)
    assert done.graded == 1 and done.rows[0].auto_total == 19


def test_questions_never_reached_have_no_mark(tmp_path, monkeypatch):
    monkeypatch.setattr(Limits, "STOPS", 1)
    row = grade(tmp_path, {"a.ipynb": Paper(changes={"1.5": "import os\nos.abort()"})})["a"]
    assert (row["1.4"], row["1.6"], row["auto_total"]) == ("2", "", "")


def test_students_text_stays_text_and_mistakes_are_named(tmp_path):
    script = "<script>alert(1)</script>"
    slip = {"1": ANSWERS["1"] + f"\nS = S_n  # {script}\nprint({script!r})"}
    paper = Paper(changes=slip, proof=rf"{script} $\text{{{script}}}$ $\href{{http://x}}{{y}}$")
    paper.add("written 1.3", "More: ![](attachment:a.png) ![](http://x/y.png)", "markdown")
    paper.cells[paper.index("written 1.3") + 1]["attachments"] = {"a.png": {"image/png": "AAAA"}}
    paper["answer 1"]["outputs"] = [{"data": {"image/png": "BBBB"}}]
    rows = grade(tmp_path, {"=1+José.ipynb": paper, "007.ipynb": ""})
    assert set(rows) == {"'=1+José", "'007"}
    assert (tmp_path / "out" / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    page = next(tmp_path.glob("out/feedback/1-Jos*")).read_text(encoding="utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page and '="http://x' not in page
    assert "<strong>divisor n</strong>" in page and 'src="data:image/png;base64,AAAA"' in page
    assert 'src="data:image/png;base64,BBBB"' in page
    report = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert "<p>divisor n</p>" in report and "notebooks/01-data-matrix.ipynb#" in report


def test_nothing_of_the_instructors_is_overwritten(tmp_path):
    grade(tmp_path, {"a.ipynb": ""})
    save(tmp_path / "out", {"grades.csv": "student,total\na,7\n"})
    assert "had been edited" in rerun(tmp_path).remarks[0]
    assert read(tmp_path / "out" / "grades.edited-1.csv")["a"]["total"] == "7"

    with closing(sqlite3.connect(tmp_path / "out" / "marks.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(ValueError, match="format 99"):
        rerun(tmp_path)


@pytest.mark.parametrize(
    "command, cause",
    [
        ("grade 98 in --out out", "no sheet '98'"),
        ("grade 01 nowhere --out out", "no folder or zip"),
        ("grade 01 in/a.ipynb --out out", "not a folder or a readable zip"),
        ("grade 01 mine --out out", "no notebook"),
        ("grade 01 in --out in/out", "inside the submissions"),
        ("grade 01 in --out mine", "grades.csv exists"),
        ("grade 01 in --out out --data atlas.xlsx", "no such file"),
        ("mark in", "no graded sheet"),
        ("demo in", "not empty"),
    ],
)
def test_bad_arguments_are_named(tmp_path, monkeypatch, capsys, command, cause):
    monkeypatch.chdir(save(tmp_path, {"in/a.ipynb": "", "mine/grades.csv": ""}))
    assert cli.main(command.split()) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_the_missing_extra_is_named(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jinja2", None)
    assert cli.main(["mark", "x"]) == 1 and "[instructor]" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only a fork server loads ahead")
def test_a_slow_library_that_a_notebook_names_is_loaded_before_it_starts(tmp_path):
    line = "import sys\nassert {'sympy', 'sklearn', 'matplotlib.pyplot'} <= set(sys.modules)\n"
    paper = Paper(changes={"1.4": line + ANSWERS["1.4"]})
    assert lost(grade(tmp_path, {"a.ipynb": paper})["a"]) == {}


def test_a_function_overwritten_before_it_has_loaded_is_put_back(tmp_path):
    paper = Paper(changes={"1.4": "mv.mean([[1, 5], [2, 3], [7, 4]])\n" + ANSWERS["1.4"]})
    paper.append("answer 1.1", "mv.mean = 1")
    row = grade(tmp_path, {"a.ipynb": paper}, replace(USUAL, start_method="spawn"))["a"]
    assert lost(row) == {} and "mvcourse.mean had been overwritten" in row["status"]


@pytest.mark.skipif(sys.platform != "linux", reason="only a fork server loads ahead")
def test_a_library_that_a_students_module_names_does_not_wait_for_a_classmate(tmp_path):
    helper = "import sys\nassert 'sympy.physics.units' in sys.modules\n"
    paper = Paper(changes={"1.4": "import helper\n" + ANSWERS["1.4"]})
    save(tmp_path / "in", {"a/work.ipynb": paper, "a/helper.py": helper})
    command = [sys.executable, "-m", "mvcourse", "grade", "01", tmp_path / "in"]
    subprocess.run([*command, "--out", tmp_path / "out"], check=True)  # with a new fork server
    assert lost(read(tmp_path / "out" / "grades.csv")["a"]) == {}
