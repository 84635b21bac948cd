"""An assignment, from its TOML file to its marks."""

import base64
import json
import re
import zlib

import pytest
from grading.classroom import read, save

from mvcourse import cli, practice
from mvcourse.grading import batch
from mvcourse.grading.assign.issue import issue
from mvcourse.grading.assign.record import read_record
from mvcourse.grading.people.rules import Orders
from mvcourse.practice import notebook
from mvcourse.practice.markers import role

MINE = '''"""A trace

Find the trace of $A$.
"""

from mvcourse.practice import Problem, ask, question


@question(points=2)
def pose(d):
    A = d.integers([[1, 2], [3, 4]], 100, 999)
    return Problem(
        given=dict(A=A), answer=ask.Number(A.trace()), hints=["Add up."], solution="Worked out."
    )


def model(g):
    total = g.A.trace()
    return total
'''
HW = 'title = "Homework 7"\nquestions = ["12.1", "1.4", "1.2", "mine.1"]\ninclude = ["mine"]\n'
PEOPLE = [("A1", "ana@example.org"), ("b2", ""), ("c3", "")]


@pytest.fixture
def hw(tmp_path):
    save(tmp_path, {"hw7.toml": HW, "mine/mine.1.py": MINE})
    issue(tmp_path / "hw7.toml", tmp_path / "hw7", PEOPLE)
    return tmp_path / "hw7"


def book(hw):
    return json.loads((hw / "handout" / "hw7.ipynb").read_bytes())


def data(hw):
    return book(hw)["cells"][1]["source"].split('"""')[1]


def answered(hw, student, **typed):
    """The handout with the model answers, or with others in their place."""
    record, paper = read_record(hw), book(hw)
    questions = record.questions(hw)
    names = notebook.variables([questions[q] for q in paper["metadata"]["mvcourse"]["questions"]])
    for cell in paper["cells"]:
        kind, name = role(cell)
        cell["source"] = cell["source"].replace('student=""', f'student="{student}"')
        if kind == "answer":
            exercise = record.exercise(questions[name], record.ids.get(student.lower(), ""))
            cell["source"] = notebook.answer_cell(exercise, names[name], answered=True)
            if name == "1.4":
                cell["source"] += f"\ncause = {exercise.model_answer()['cause']!r}"
            cell["source"] += "\n" + typed.get(name.replace(".", "_"), "")
    return json.dumps(paper)


def marks(hw, files):
    batch.grade(hw, save(hw.parent / "in", files), hw.parent / "out")
    return read(hw.parent / "out" / "grades.csv")


def test_the_handout_has_each_students_numbers_and_no_answers(hw):
    a, b = (practice.handout(data(hw), student)["mine.1"] for student in ("a1", " B2"))
    assert (a.given.A != b.given.A).any()
    assert (practice.handout(data(hw), "Ana@example.org")["mine.1"].given.A == a.given.A).all()
    assert repr(a.check(a.given.A.trace())) == repr(a.check(0)) and a.check(0)
    assert not a.check([1, 2]) and not a.check(...)
    carried = json.dumps(book(hw)) + zlib.decompress(base64.b64decode(data(hw))).decode()
    for private in [read_record(hw).secret, "Worked out", "Add up", "A.trace", "example.org"]:
        assert private not in carried
    with pytest.raises(ValueError, match='"a2" is not on the class list'):
        practice.handout(data(hw), "a2")


def test_marks(hw):
    theirs = practice.handout(data(hw), "a1")["mine.1"].given.A.trace()
    rows = marks(
        hw,
        {
            "ana.ipynb": answered(hw, "A1"),
            "copier.ipynb": answered(hw, "b2", mine_1=f"total = {theirs}"),
            "stranger.ipynb": answered(hw, "zz"),
            "nameless.ipynb": answered(hw, ""),
            "public.ipynb": (
                practice.bank.course_root() / "solutions/12-hotelling.ipynb"
            ).read_text("utf-8"),
        },
    )
    full = practice.catalogue().loc[["12.1", "1.4", "1.2"], "points"].sum() + 2
    assert (float(rows["ana"]["total"]), rows["ana"]["status"]) == (full, "ok")
    assert (float(rows["copier"]["total"]), rows["copier"]["mine.1"]) == (full - 2, "0")
    for name, cause in dict(stranger="class list", nameless="no ID", public="different").items():
        assert rows[name]["mine.1"] == "" and cause in rows[name]["status"]


def test_a_cell_that_borrows_a_classmates_numbers_earns_nothing_unseen(hw):
    borrowed = answered(hw, "b2").replace(
        'student=\\"b2\\")', "student=\\\"b2\\\"); sheet.student = 'ana@example.org'"
    )
    roster = save(hw.parent, {"class.csv": "Name,ID,Email\nAna,A1,ana@example.org\nBo,b2,\n"})
    files = save(hw.parent / "in", {"A1.ipynb": answered(hw, "A1"), "b2.ipynb": borrowed})
    batch.grade(hw, files, hw.parent / "out", orders=Orders([roster / "class.csv"]))
    rows = read(hw.parent / "out" / "grades.csv")
    assert rows["Ana"]["status"] == "ok" and rows["Bo"]["total"] == rows["Bo"]["mine.1"] == ""
    assert "mine.1 was checked with a classmate's numbers" in rows["Bo"]["status"]


def test_issuing_again_changes_nobodys_numbers_and_old_notebooks_keep_their_questions(hw):
    old, before = answered(hw, "A1"), practice.handout(data(hw), "a1")["mine.1"].given.A
    save(
        hw.parent, {"hw7.toml": HW.replace('"1.2"', '"1.1"') + "hints = true\n[points]\nmine.1 = 5"}
    )
    issue(hw.parent / "hw7.toml", hw, [("d4",)])
    again = practice.handout(data(hw), "a1")["mine.1"]
    assert (again.given.A == before).all() and "Add up" in repr(again.hint())
    rows = marks(hw, {"old.ipynb": old, "new.ipynb": answered(hw, "d4")})
    assert (
        [rows["old"][q] for q in ("1.2", "mine.1")]
        == ["2", "5"]
        == [rows["new"][q] for q in ("1.1", "mine.1")]
    )
    assert "1.1 was not in the notebook" in rows["old"]["status"] and rows["old"]["total"]


def test_a_changed_draw_is_held_and_a_mended_check_counts(hw):
    files = {"a.ipynb": answered(hw, "A1", mine_1="total = total + 1")}
    assert marks(hw, files)["a"]["mine.1"] == "0"
    save(hw.parent, {"mine/mine.1.py": MINE.replace("Number(A.trace())", "Number(A.trace() + 1)")})
    assert marks(hw, files)["a"]["mine.1"] == "2"
    save(hw.parent, {"mine/mine.1.py": MINE.replace("100, 999", "10, 99")})
    row = marks(hw, files)["a"]
    assert row["mine.1"] == "" and "no longer draws the numbers" in row["status"]
    assert "The draw of mine.1 has changed" in issue(hw.parent / "hw7.toml", hw)[-1]


def test_without_a_roster_any_id_has_numbers(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(
        save(
            tmp_path,
            {"hw7.toml": 'questions = ["mine.1", "1.2"]\ninclude = "mine"', "mine/mine.1.py": MINE},
        )
    )
    assert cli.main("assign hw7.toml --out hw7".split()) == 0
    said = capsys.readouterr().out
    assert "code that answers 1.2 " in said and "same numbers in 1.2," in said
    traces = {
        practice.handout(data(tmp_path / "hw7"), i)["mine.1"].given.A.trace() for i in range(1, 20)
    }
    assert len(traces) > 10


def test_shuffled_lines_are_not_called_the_same_for_everyone(tmp_path, monkeypatch, capsys):
    files = {"hw.toml": 'questions = ["4.22", "4.6"]', "class.csv": "Name,ID\nAna,007\nBo,012\n"}
    monkeypatch.chdir(save(tmp_path, files))
    assert cli.main("assign hw.toml --out hw --roster class.csv".split()) == 0
    assert "same numbers in 4.6," in capsys.readouterr().out


def test_an_edited_handout_is_never_overwritten(hw):
    save(hw, {"handout/hw7.ipynb": "my own"})
    with pytest.raises(ValueError, match="has been edited"):
        issue(hw.parent / "hw7.toml", hw)


@pytest.mark.parametrize(
    "text, cause",
    [
        ('questions = ["12.11"]', '"12.1'),
        ('question = ["12.1"]', '"questions"'),
        ("questions = [12.1]", "in quotes"),
        ('questions = ["12.1"]\nhints = "yes"', "hints = true"),
        ('questions = ["12.1"]\npoints = { "12.2" = 1 }', "not set"),
        ('questions = ["12.1"]\npoints = { "12.1" = -1 }', "positive"),
        ('questions = ["12.1"]\ninclude = ["nowhere"]', "no question files"),
        ("title = Homework", "quotes"),
        ("", "no questions"),
    ],
)
def test_a_faulty_file_is_told_why(tmp_path, text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        issue(save(tmp_path, {"a.toml": text}) / "a.toml", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_handout_that_installs_the_course_is_graded_as_any_other(hw):
    save(hw.parent, {"hw7.toml": HW + 'install = "https://example.org/mvcourse.whl"'})
    issue(hw.parent / "hw7.toml", hw)
    assert "%pip install --quiet https://example.org/" in book(hw)["cells"][1]["source"]
    assert marks(hw, {"a.ipynb": answered(hw, "A1")})["a"]["status"] == "ok"
