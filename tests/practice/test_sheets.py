"""Sheets, variants and folders of one's own, tried on the guide's examples."""

import json
import shutil

import nbformat
import pytest
from IPython.core.formatters import DisplayFormatter

from mvcourse import practice
from mvcourse.cli import main
from mvcourse.practice import bank, notebook
from mvcourse.practice.audit import audit
from mvcourse.practice.draw import Draw
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.faults import QuestionError
from mvcourse.practice.questions import read
from mvcourse.practice.variants import flaws
from tools import sheets

NAMES = ["mine.1", "mine.2", "mine.3"]


def edit(path, old, new):
    """Change a file, and return the number of the line that changed."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def run(book):
    nbformat.validate(nbformat.from_dict(book))
    scope = {"__name__": "__main__"}
    for cell in book["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], scope)
    return scope["sheet"]


def test_a_sheet(mine):
    sheet = practice.sheet(NAMES, include=mine)
    first, proof = sheet["mine.1"], sheet["mine.3"]
    first.given.K[:] = 0
    assert first.given["K"][0, 0] == 7
    assert first.check(variance=29).misconceptions == ("not inverted",)
    assert first.check(variance=244 / 27).points == 1
    assert proof.check(cross=0, moment=...).points == 0.5
    assert "**1.5 of 6 points**" in repr(sheet.progress())
    assert "Hint 2" not in repr(proof.hint()) and "Hint 2" in repr(proof.hint())
    assert "9.037" in repr(first.solution())
    with pytest.raises(KeyError, match='"mine.1"'):
        sheet["8"]
    with pytest.raises(ValueError, match="no sheet"):
        practice.sheet("98")


def test_any_way_of_calling_check():
    exercise = practice.sheet(12)["12.1"]
    T2, F, p = exercise.model_answer().values()
    assert exercise.check(T2, F, p) and exercise.check(T2, F=F, pvalue=p)
    assert exercise.check({"T2": T2, "F": F}, pvalue=p)
    misspelt = exercise.check(T2=T2, F=F, p_value=p)
    assert misspelt.points == 2 and "p_value" in misspelt.message
    assert exercise.check().status == "not attempted"


def test_the_lectures_numbers_are_recognised():
    stale = practice.sheet(12)["12.1"].model_answer()
    assert "lecture" in practice.sheet(12, "ana")["12.1"].check(stale).message


def test_a_slip_costs_once():
    exercise = practice.sheet(12, "ana")["12.1"]
    n, T2 = exercise.given.n, 1.37 * exercise.model_answer()["T2"]
    F = (n - 2) / (2 * (n - 1)) * T2
    assert exercise.check(T2, F, (1 + 2 * F / (n - 2)) ** (1 - n / 2)).points == 2


def test_the_precision_follows_the_check(mine):
    before = practice.sheet(NAMES, include=mine)["mine.1"].prompt()
    edit(mine / "mine.1.py", "ask.Number(chance,", "ask.Number(chance, decimals=6,")
    assert "6 decimals" in practice.sheet(NAMES, include=mine)["mine.1"].prompt() != before


def test_variants_are_fresh_repeatable_and_shuffled(mine):
    question, letters, digests = read(mine / "mine.1.py"), set(), set()
    lecture = Exercise(question)
    for variant in range(15):
        exercise = practice.sheet(NAMES, variant=variant, include=mine)["mine.1"]
        (right,) = (k for k, text in exercise.options.items() if text.startswith("Every linear"))
        assert exercise.check(reason=right).points == 1
        assert f"By ({right})" in exercise.solution().markdown
        assert f"({right}) Every linear" in repr(exercise.given)
        (other,) = (k for k, text in exercise.options.items() if "central limit" in text)
        assert "three terms" in exercise.check(reason=other).message
        assert exercise.check(exercise.model_answer())
        assert list(flaws(exercise.problem, lecture.problem)) == []
        assert Exercise(question, "", str(variant), exercise.attempt).digest == exercise.digest
        letters.add(right)
        digests.add(exercise.digest)
    assert letters == set("abc") and len(digests - {lecture.digest}) == 15


def test_a_variant_is_drawn_again_until_it_is_sound(mine):
    path = mine / "mine.1.py"
    edit(path, "c = d.uniform(2.0, 0.5, 3.0)", "k = d.integers(2, 0, 3)\n    c = 1 / k")
    edit(path, "(a @ K @ a,", "(k * v,")  # k = 0 raises, and k = 1 lets the mistake pass
    drawn = {Exercise(read(path), variant=str(i)).given.c for i in range(20)}
    assert drawn == {1 / 2, 1 / 3}


def test_only_variants_are_widened():
    assert {Draw("01", "1", str(i)).integers(1, 1, 2, wide=(5, 6)) for i in range(20)} == {1, 2}
    draws = (Draw.variant("1", "", str(i), 0) for i in range(20))
    assert {d.integers(1, 1, 2, wide=(5, 6)) for d in draws} == {5, 6}


def test_the_last_hint_links_to_the_section_as_jupyterlab_names_it():
    exercise = practice.sheet(12)["12.1"]
    last = [exercise.hint() for _ in exercise.problem.hints][-1]
    assert "(../notebooks/12-hotelling.ipynb#How-large-is-large?)" in last.markdown
    assert "#cell-id=" in practice.sheet(12)["12.3"].question.link  # its heading has a Σ


def test_names(mine):
    assert practice.catalogue(mine).loc["mine.1", ["level", "minutes"]].tolist() == [1, 6]
    for names, message in [
        (["mine1"], 'Did you mean "mine.1"'),
        (["12.1", "12.1"], "listed twice"),
        ([7.10], "in quotes"),
        ([], "no questions"),
    ]:
        with pytest.raises(ValueError, match=message):
            practice.sheet(names, include=mine)
    with pytest.raises(ValueError, match="no question files"):
        practice.sheet(12, include=mine / "absent")
    shutil.copy(mine / "mine.1.py", mine / "12.1.py")
    with pytest.raises(ValueError, match='"12.1" is used twice'):
        practice.sheet(NAMES, include=mine)


def test_a_file_as_windows_saves_it(mine):
    path = mine / "mine.2.py"
    before = read(path).model.working
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert read(path).model.working == before


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("v = a @ Sigma @ a", "v = a @ Sigma @", "invalid syntax"),
        ("np.linalg.inv(K)", "np.linalg.inv(L)", "'L' is not defined"),
        ("import numpy as np", "import nump as np", "No module"),
        ("<<Sigma @ a>>", "<<Sigma @ b>>", "'b' is not defined"),
        ("solve(g.K, g.a)", "solve(g.k, g.a)", "it has no 'k'"),
        ("@question(", "@question(minuets=3,", "minuets"),
        ("v = a @ Sigma @ a", "v = ask.Number(1, mistakes={'bare': 2})", "must be a pair"),
        ("v = a @ Sigma @ a", "v = d.integers(1, 4, -4)", "nothing to draw from low=4"),
        ("return dict(variance=variance,", "return dict(variance=2 * variance,", "returning names"),
    ],
)
def test_a_faulty_file_gets_its_name_line_and_cause(mine, capsys, old, new, cause):
    line = edit(mine / "mine.1.py", old, new)
    assert main(["preview", str(mine / "mine.1.py")]) == 1
    said = capsys.readouterr().err
    assert "Question mine.1" in said and f"line {line})" in said and cause in said
    assert practice.sheet(NAMES, include=mine)["mine.2"].prompt()  # the others still open


def test_a_model_may_not_borrow_from_its_file(mine):
    edit(mine / "mine.3.py", "def model(g):", "ZERO = 0\n\n\ndef model(g):")
    edit(mine / "mine.3.py", '"cross": 0', '"cross": ZERO')
    with pytest.raises(QuestionError, match="`ZERO`"):
        audit(read(mine / "mine.3.py"), 1)


@pytest.mark.parametrize(
    "name, old, new, fault",
    [
        ("mine.1", "np.sqrt(variance)", "variance", "model answer is refused"),
        ("mine.1", "hints=[", 'hints=["$\\bar x$", ', "a control character"),
        ("mine.1", "<<v:.3f>>", "<<v:.1f>>", "prints no value that passes for `variance`"),
        ("mine.1", "(a @ K @ a,", "(v,", '"not inverted" passes'),
        (
            "mine.2",
            "        D = X",
            "        if X.ndim < 2:\n            X = X[None]\n        D = X",
            "reaches",
        ),
    ],
)
def test_the_self_test_finds(mine, name, old, new, fault):
    edit(mine / f"{name}.py", old, new)
    assert fault in str(audit(read(mine / f"{name}.py"), 2).faults)


@pytest.mark.parametrize("name", NAMES)
def test_the_guides_examples_are_previewed(mine, capsys, name):
    out = mine / "look.ipynb"
    command = ["preview", str(mine / f"{name}.py"), "--variant", "7", "--variants", "5"]
    assert main([*command, "--notebook", str(out)]) == 0
    assert "No faults" in capsys.readouterr().out
    assert run(json.loads(out.read_bytes()))[name].verdict
    assert main([*command, "--notebook", str(out)]) == 1  # it is never overwritten


def test_questions_are_listed(capsys):
    assert main(["questions", "12"]) == 0
    listed = [line.split()[0] for line in capsys.readouterr().out.splitlines()[1:]]
    assert listed[:8] == list(practice.sheet(12))


def test_questions_from_two_lessons_keep_their_variables_apart():
    names = ["12.1", "15.1", "12.3"]
    call = f"mv.practice.sheet({names}, 'ana')"
    sheet = run(notebook.notebook(practice.sheet(names), [], call, answered=True))
    assert all(sheet[name].verdict for name in names)
    found = notebook.variables([sheet[name].question for name in names])
    assert (found["12.1"]["T2"], found["15.1"]["pvalue"]) == ("T2_12_1", "pvalue_15_1")


def test_a_saved_notebook_tells_which_numbers_it_showed():
    exercise = practice.sheet(12, "ana")["12.1"]
    data, metadata = DisplayFormatter().format(exercise.given)
    assert "`xbar`" in data["text/markdown"]
    saved = {"cells": [{"outputs": [{"data": data, "metadata": metadata}]}, {}]}
    assert notebook.numbers_seen(saved) == {("ana", "12.1"): exercise.digest}
    assert exercise.digest != practice.sheet(12, "bo")["12.1"].digest


def test_an_unlisted_file_is_a_further_problem(mine, monkeypatch):
    folder = mine.rename(mine.with_name("99-examples"))
    (folder / "sheet.toml").write_text('title = "Examples"\nquestions = ["mine.1"]')
    monkeypatch.setattr(bank, "lessons", lambda: {"99": folder})
    monkeypatch.setattr(bank, "_course_files", lambda: sorted(folder.glob("*.py")))
    sheet = practice.sheet(99)
    assert list(sheet) == ["mine.1"] and sheet["mine.3"].check(0, "mu^2 + sigma^2")
    assert practice.catalogue()["on_sheet"].tolist() == [True, False, False]
    made = {f"{p.parent.name}/{p.name}": b for p, b in sheets.generate(bank.lesson(99)).items()}
    assert "(99-examples-further.ipynb)" in str(made["exercises/99-examples.ipynb"])
    further = run(made["solutions/99-examples-further.ipynb"])
    assert [name for name in further if further[name].verdict] == NAMES[1:]
    blank = str(made["exercises/99-examples-further.ipynb"])
    assert "def covariance(X)" in blank and "D.T" not in blank and "sigma**2" not in blank
