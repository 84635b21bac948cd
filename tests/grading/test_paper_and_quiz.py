"""Exams to print, and Moodle quizzes."""

import re
from xml.etree import ElementTree

import numpy as np
import openpyxl
import pytest
from grading.classroom import read, save
from grading.cloze import boxes, faults, marked

from mvcourse import cli
from mvcourse.grading import released
from mvcourse.grading.assign import exams
from mvcourse.grading.assign.quiz import cloze, unfit_for_quiz
from mvcourse.grading.assign.record import read_record
from mvcourse.practice.bank import Bank
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.printing import paper
from mvcourse.practice.printing.suitability import unfit_for_paper
from mvcourse.practice.printing.tables import Use, tables, uses
from mvcourse.practice.questions import read as read_question


def lecture(name):
    return Exercise(read_question(Bank().paths[name]))


@pytest.fixture
def assign(tmp_path, monkeypatch):
    monkeypatch.chdir(save(tmp_path, {"class.csv": "Name,ID\nAna,007\nBo,012\n"}))
    monkeypatch.setattr(exams, "as_pdf", lambda page: None)

    def run(questions, options):
        save(tmp_path, {"exam.toml": f"questions = {questions}"})
        return cli.main(f"assign exam.toml --out exam {options}".split())

    return run


def test_an_exam_reaches_the_gradebook_and_is_issued_again_unchanged(assign, tmp_path, capsys):
    questions, folder = ["12.1", "12.3", "6.20", "6.21", "6.22"], tmp_path / "exam" / "paper"
    assert assign(questions, "--paper 2 --roster class.csv") == 0
    scheme = "\n".join(x for x in capsys.readouterr().out.splitlines() if x.startswith("  "))
    first, second = ((folder / f"exam-{n}.html").read_text(encoding="utf-8") for n in (1, 2))
    key = (folder / "keys" / "key-1.html").read_text(encoding="utf-8")
    assert re.search(r"Version 1-\w+", first)[0] in key and first[3000:] != second[3000:]
    assert "Proves the determinant lemma" in key and "Proves the" not in first
    assert not re.search(r"<script|https?:|in quotes|class=.unset", first + key)

    book = openpyxl.load_workbook(folder / "marks.xlsx")
    limits = book.active.data_validations.dataValidation
    assert len(limits) == 5 and sum(float(rule.formula2) for rule in limits) == 17
    for column, points in zip("EFGHI", [3, 2.5, 2, 1, 0]):
        book.active[f"{column}2"] = points
    book.save(folder / "marks.xlsx")
    assert assign(questions, "--paper 3 --roster class.csv") == 0
    assert (folder / "exam-1.html").read_text(encoding="utf-8") == first
    save(tmp_path, {"scheme.toml": f"scale = 34\n{scheme}"})  # 17 points in all
    assert cli.main(["gradebook", "scheme.toml"]) == 0
    assert [row["final"] for row in read(tmp_path / "final.csv").values()] == ["17", ""]


@pytest.mark.parametrize(
    "option, reasons",
    [
        (
            "--paper",
            {"12.2": "function", "12.5": "simulation", "12.4": "264 numbers", "7.6": "beta"},
        ),
        ("--quiz", {"12.2": "function", "12.3": "written part", "2.3": "formula", "6.20": "order"}),
    ],
)
def test_what_does_not_suit_is_refused_by_name(assign, tmp_path, capsys, option, reasons):
    assert assign(["12.1", *reasons], f"{option} 2") == 1
    said = dict(re.findall(r"(?m)^  (\S+): (.*)", capsys.readouterr().err))
    assert said.keys() == reasons.keys() and all(reasons[name] in said[name] for name in said)
    assert not (tmp_path / "exam").exists()


def test_tables_hold_the_laws_that_are_needed_and_their_neighbours():
    # 12.1's lecture has 16 rows and 2 variables. Printed tables give F(2, 14; .05) = 3.74.
    printed = list(tables(uses(lecture("12.1"))))
    assert len(printed) > 1 and re.search(r"(?m)^\| 14 \|(.*?\|){3} 3\.739 ", printed[1])
    assert "| 15 |" in printed[1] and "| 16 |" in printed[1]
    assert Use("f", (2, 14), False, 0.03, 0.03).bracket == "between 0.025 and 0.05"
    assert Use("chi2", (2,), False, 0.97, 0.03).bracket == "between 0.025 and 0.05"
    assert Use("f", (2, 14), False, 1e-5, 1e-5).bracket == "between 0 and 0.001"
    page = paper.exam([lecture("12.1")], "Exam")
    assert "lies between" in page and "to 3 decimals" not in page


STUDENT = '''"""A t test

Give the p-value.
"""
from scipy import stats
from mvcourse.practice import Problem, ask, question

@question(points=2)
def pose(d):
    return Problem(answer=ask.Number(%s), hints=["."], solution=".")

def model(g):
    p = %s
    return p
'''


@pytest.mark.parametrize(
    "p, bracket",  # 2 lies between qt(0.95, 10) = 1.812 and qt(0.975, 10) = 2.228
    [
        ("2 * stats.t.sf(2, 10)", "0.05 and 0.1"),
        ("2 * stats.t.cdf(-2, 10)", "0.05 and 0.1"),
        ("stats.t.cdf(-2, 10)", "0.025 and 0.05"),
        ("stats.t.sf(-2, 10)", "0.95 and 0.975"),
    ],
)
def test_the_t_table_serves_both_tails(tmp_path, p, bracket):
    exercise = Exercise(read_question(save(tmp_path, {"t.py": STUDENT % (p, p)}) / "t.py"))
    assert not unfit_for_paper(exercise) and not unfit_for_paper(lecture("12.24"))
    assert f"between {bracket} " in paper.key([exercise], "Exam")


def test_a_model_that_goes_round_the_law_still_gets_its_table(tmp_path):
    # 12.20's lecture has 12 rows and 2 variables, and qf(0.95, 2, 10) = 4.103.
    assert "4.103" in paper.exam([lecture("12.20")], "Exam")
    source = STUDENT % ("2 * stats.t.sf(2, 10)", "0.0734")
    exercise = Exercise(read_question(save(tmp_path, {"t.py": source}) / "t.py"))
    assert "2.228" in paper.exam([exercise], "Exam")


@pytest.mark.parametrize("name", ["15.3", "27.7"])
def test_the_table_for_wilks_is_that_of_its_exact_f(name):
    exercise = lecture(name)
    (use,), right = uses(exercise), exercise.problem.parts["pvalue"]
    assert use.df == right.law.args and use.area == pytest.approx(right.expected)


def test_a_quiz_marks_as_the_check_does(assign, tmp_path):
    assert assign(["12.1", "6.21"], "--quiz 3") == 0
    quiz = ElementTree.parse(tmp_path / "exam" / "quiz.xml").getroot()
    assert [one.get("type") for one in quiz] == ["category", "cloze", "cloze", "cloze"] * 2
    record = read_record(tmp_path / "exam")
    for i in (1, 2, 3):
        g = record.exercise(lecture("12.1").question, f"quiz/{i}").given
        T2 = g.n * (g.xbar - g.mu0) @ np.linalg.solve(g.S, g.xbar - g.mu0)
        (_, answers), _, _ = boxes(quiz[i].findtext("questiontext/text"))
        assert marked(answers, round(T2, 2))[0] and not marked(answers, T2 + 0.01)[0]
        assert "scale of single rows" in marked(answers, round(T2 / g.n, 2))[1]
        flaw = record.exercise(lecture("6.21").question, f"quiz/{i}")
        picks = boxes(quiz[4 + i].findtext("questiontext/text"))
        assert flaw.check(*(x for _, options in picks for right, x, _ in options if right))


AWKWARD = r'''"""Signs that mean something to Moodle

Give the `pvalue` of $x[y[1]]>0$, and the `sign`.
"""
from mvcourse.practice import Problem, ask, question

@question(points=2)
def pose(d):
    said = r"Is $a<b$ & $\{c\} \sim \frac{d}{e}$? It's #1 ~ <b>not</b> `x<y` or \\"
    pvalue = ask.Number(3.2e-17, rtol=0.05, mistakes={"doubled": (6.4e-17, said)})
    sign = ask.Choice("a<b", {"=": said, "a}~#b": "No.", "%5%x": "No.", "b&": "No."})
    return Problem(answer=ask.Parts(pvalue=pvalue, sign=sign), hints=["."], solution=".")

def model(g): ...
'''


def test_moodle_shows_any_text_as_it_was_written(tmp_path):
    exercise = Exercise(read_question(save(tmp_path, {"mine.py": AWKWARD}) / "mine.py"))
    assert list(faults(exercise)) == []
    (_, answers), _ = boxes(cloze(exercise))
    assert marked(answers, 6.4e-17)[1].startswith(
        r"Is \(a<b\) & \(\{c\} \sim \frac{d}{e}\)? It's #1 ~"
    )


def test_moodle_marks_every_question_as_its_check_does():
    drawn = (Exercise(question, "quiz/1", "secret") for question in Bank().values())
    suited = [exercise for exercise in drawn if not unfit_for_quiz(exercise)]
    assert len(suited) > 300
    assert [(x.question.name, fault) for x in suited for fault in faults(x)] == []


def test_each_part_has_an_equal_share_of_a_quiz():
    found = list(boxes(cloze(lecture("12.8"))))  # a number, an interval and a number
    assert [weight for weight, _ in found] == [2, 1, 1, 2]


def test_one_folder_holds_a_handout_an_exam_and_a_quiz(assign, tmp_path):
    assert assign(["12.1"], "--roster class.csv") == 0
    assert assign(["12.1", "7"], "--paper 1 --quiz 1") == 0
    assert list(released.load(tmp_path / "exam").questions) == ["12.1"]
