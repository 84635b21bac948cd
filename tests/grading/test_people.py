"""Who is who, on the files that a real Moodle wrote. Every person in them is invented."""

import json
import os
import shutil
import sqlite3
import zipfile
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from grading.classroom import Paper, grade, read, save

from mvcourse import cli
from mvcourse.grading import batch, grades, released
from mvcourse.grading.final.gradebook import gradebook
from mvcourse.grading.final.returning import return_marks
from mvcourse.grading.intake.files import list_files
from mvcourse.grading.intake.submissions import collect
from mvcourse.grading.marks import Mark
from mvcourse.grading.pages.desk import seen
from mvcourse.grading.people.listings import read_listing
from mvcourse.grading.people.register import register_of
from mvcourse.grading.people.rules import Orders, Rules
from mvcourse.grading.store import open_store

MOODLE, FORMAT_1 = Path(__file__).parent / "moodle", Path(__file__).parent / "format-1"
DUE = dict(due="2026-12-14 23:59", late="10% per day")


def lists(*names):
    return [MOODLE / f"{name}.csv" for name in names]


def register(tmp_path, source, sheet="12", **orders):
    found, _ = collect(list_files(source, tmp_path), released.load(sheet), source)
    rules = Rules()
    rules.take(Orders(**orders), found)
    return register_of(found, rules, 27)


def owners(found):
    return {
        one.key: sorted(m.id or m.email for m in about.members) for one, about in found.submissions
    }


def mark(folder, question, points):
    """``points`` by a row's name, or one number for all."""
    with open_store(folder) as store:
        for one in store.students():
            given = points.get(one.name) if isinstance(points, dict) else points
            if given is not None:
                seen = one.result.scores[question]
                store.save_mark(one.key, question, Mark(given, None, "", seen.code, seen.written))
        grades.write_grades(store, grades.rows(store))


@pytest.mark.parametrize(
    "path",
    sorted(set(MOODLE.glob("*.csv")) - set(lists("canvas_gradebook", "anonymous-worksheet"))),
    ids=lambda p: p.stem,
)
def test_every_moodle_list_is_read_in_either_language(path):
    entry = next(e for e in read_listing(path).entries if e.email == "s3@example.com")
    has_id = "idnumber" in path.stem or "gradebook" in path.stem
    assert (entry.name, entry.id) == ("João Fictício Conceição", "2027003" * has_id)
    assert entry.group == "Team 1" * ("team" in path.stem or "participants" in path.stem)


@pytest.mark.parametrize(
    "text",
    [
        "Name,ID\nAna Lima,007\nBo Li,012\n",
        "Class of 2027\n\nMatrícula;Nome\n007;Ana Lima\n012;Bo Li\n",
        "007\tAna Lima\n012\tBo Li\n",
        "Vorname,Nachname,Matrikelnummer,E-Mail-Adresse\nAna,Lima,007,a@x.org\nBo,Li,012,b@x.org\n",
    ],
)
def test_plain_lists(tmp_path, text):
    entries = read_listing(save(tmp_path, {"r.csv": text}) / "r.csv").entries
    assert [(e.name, e.id) for e in entries] == [("Ana Lima", "007"), ("Bo Li", "012")]


@pytest.mark.parametrize("download", ["individual", "individual-flat"])
@pytest.mark.parametrize(
    "rosters",
    [
        ("individual-worksheet", "gradebook"),
        ("gradebook-pt", "individual-worksheet-pt"),
        ("individual-worksheet-idnumber",),
    ],
)
def test_namesakes_absentees_and_lateness(tmp_path, download, rosters):
    found = register(tmp_path, MOODLE / f"{download}.zip", roster=lists(*rosters), **DUE)
    assert owners(found)["Ana Exemplo/5"] == ["2027001"] and owners(found)["Ana Exemplo/2"] == [
        "2027002"
    ]
    assert [member.id for member in found.absent] == ["2027005"]
    late = {about.members[0].id: about.deduction for _, about in found.submissions if about.late}
    assert late == {"2027006": pytest.approx(0.2)}  # 1 day 10 hours; Extra has an extension


def test_an_extension_or_no_rule_takes_the_deduction_back(tmp_path):
    options = dict(source=MOODLE / "individual.zip", roster=lists("gradebook"))
    for orders, due in [
        (DUE, [0.3, 0.2]),
        (DUE | {"extend": {"s7@example.com": "2026-12-18", "2027006": "2026-12-16 10:00"}}, [0.1]),
        (DUE | {"late": "none"}, []),
    ]:
        found = register(tmp_path, **options, **orders)
        assert [
            about.deduction for _, about in found.submissions if about.deduction
        ] == pytest.approx(due)


def test_a_teams_mark_is_for_each_member(tmp_path):
    found = register(tmp_path, MOODLE / "team.zip", roster=lists("team-worksheet", "gradebook"))
    assert sorted(owners(found).values()) == [
        ["2027001", "2027003"],
        ["2027002", "2027004", "2027006", "2027007"],
        ["2027008"],
    ]


@pytest.mark.parametrize("rosters", [(), ("gradebook",), ("anonymous-worksheet", "gradebook")])
def test_anonymous_work_stays_anonymous(tmp_path, rosters):
    found = register(tmp_path, MOODLE / "anonymous.zip", roster=lists(*rosters))
    assert len(found.submissions) == 7
    for one, about in found.submissions:
        assert one.label.startswith("Participant") and not one.notes and not about.question


def test_another_assignments_worksheet_is_refused(tmp_path):
    with pytest.raises(ValueError, match="is not this download's"):
        register(tmp_path, MOODLE / "second.zip", roster=lists("individual-worksheet"))


def test_a_file_that_could_be_either_students_is_asked_about(tmp_path):
    papers = {
        "Ana Exemplo.ipynb": Paper(""),
        "Nemo Nunca.ipynb": Paper("2027008"),
        "Cópia de 01-data-matrix.ipynb": Paper("2027003"),
        "s4@example.com.ipynb": Paper(""),
    }
    options = dict(source=save(tmp_path / "in", papers), sheet="01", roster=lists("gradebook"))
    found = register(tmp_path, **options)
    assert sorted(owners(found).values()) == [[], [], ["2027003"], ["2027004"]]
    assert sum("may be theirs" in member.remark for member in found.absent) == 4
    assert owners(register(tmp_path, **options, owner={"Ana Exemplo.ipynb": "2027002"}))[
        "Ana Exemplo/"
    ] == ["2027002"]


def test_two_students_in_one_folder_are_pointed_out(tmp_path):
    ids = {"2027001/x": "2027001", "late/a": "2027003", "late/b": "2027005"}
    source = save(tmp_path / "in", {f"{name}.ipynb": Paper(id_) for name, id_ in ids.items()})
    found = register(tmp_path, source, sheet="01", roster=lists("gradebook"))
    assert "a.ipynb has another ID" in " ".join(found.submissions[1][0].choice)
    assert [member.id for member in found.absent if "a.ipynb" in member.remark] == ["2027003"]


@pytest.mark.parametrize("unpacked", [True, False])
def test_a_late_file_beside_the_download(tmp_path, unpacked):
    with zipfile.ZipFile(MOODLE / "second.zip") as archive:
        text = archive.read(archive.namelist()[0]).decode().replace("2027002", "2027005")
        source = save(tmp_path / "in", {"Nemo Nunca.ipynb": text})
        archive.extractall(source / "download") if unpacked else shutil.copy(
            archive.filename, source
        )
    found = register(tmp_path, source, roster=lists("second-worksheet", "gradebook"))
    assert sorted(owners(found).values()) == [["2027002"], ["2027003"], ["2027005"], ["2027008"]]


def test_files_that_are_all_dated_late_cost_nobody_anything(tmp_path):
    source = save(tmp_path / "in", {f"{name}.ipynb": Paper(name) for name in "abc"})
    for path in source.iterdir():
        os.utime(path, (datetime(2026, 12, 20).timestamp(),) * 2)
    found = register(tmp_path, source, "01", **DUE)
    assert all(about.question and not about.deduction for _, about in found.submissions)


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file/hw.ipynb"


@pytest.mark.parametrize(
    "papers, expected",
    [
        # A namesake, or someone who is not on the roster, hands in a copy with the ID left in it.
        ({moodle("Ana Exemplo", 5): "2027001", moodle("Ana Exemplo", 2): "2027001"}, [[], []]),
        ({moodle("New Comer", 9): "2027008"}, [[]]),
        (
            {moodle("Zed Placeholder", 4): "2027008", "New Comer.ipynb": "2027008"},
            [[], ["2027008"]],
        ),
        # A student's own second file, and an account under a shorter name, are still theirs.
        ({moodle("Ana Exemplo", 5): "2027001", "Ana Exemplo.ipynb": "2027001"}, [["2027001"]]),
        ({moodle("Zed Placeholder", 4): "2027008", "zed fixed.ipynb": "2027008"}, [["2027008"]]),
        ({moodle("Joao Conceicao", 7): "2027003"}, [["2027003"]]),
    ],
)
def test_a_copied_id_gives_nobody_anothers_mark(tmp_path, papers, expected):
    source = save(tmp_path / "in", {name: Paper(typed) for name, typed in papers.items()})
    found = register(tmp_path, source, "01", roster=lists("gradebook"))
    assert sorted(owners(found).values()) == expected
    assert all(bool(about.question) != bool(about.members) for _, about in found.submissions)


def with_email(tmp_path, student, day, download_day=None):
    """Moodle's download and one more file. ``download_day`` is when the download was copied."""
    with zipfile.ZipFile(MOODLE / "individual.zip") as archive:
        text = archive.read(archive.namelist()[0]).decode().replace("2027001", student)
        source = save(tmp_path / "in", {f"{student}.ipynb": text})
        archive.extractall(source) if download_day else shutil.copy(archive.filename, source)
    for path in source.rglob("*.*"):
        when = datetime(2026, 12, day if path.stem == student else download_day or 30, 12)
        os.utime(path, (when.timestamp(),) * 2)
    found = register(tmp_path, source, roster=lists("individual-worksheet", "gradebook"), **DUE)
    return {about.members[0].id: about for _, about in found.submissions}


@pytest.mark.parametrize("day, deduction", [(13, 0), (15, 0.1)])
def test_a_redated_download_costs_nobody_anything(tmp_path, day, deduction):
    found = with_email(tmp_path, "2027005", day, download_day=30)
    assert found.pop("2027005").deduction == pytest.approx(deduction)
    assert not any(about.deduction for about in found.values())
    assert "dated after" in found["2027006"].question  # late, but not by 16 days


def test_moodles_extension_does_not_cover_a_file_that_it_never_saw(tmp_path):
    assert "--extend" in with_email(tmp_path, "2027007", 25)["2027007"].question


def test_the_last_word_on_an_extension_holds_and_a_roster_can_be_taken_back(tmp_path):
    source, rules = MOODLE / "individual.zip", Rules()

    def deduction(**orders):
        found, _ = collect(list_files(source, tmp_path), released.load("12"), source)
        rules.take(Orders(**orders), found)
        rows = register_of(found, rules, 27).submissions
        return next(about.deduction for one, about in rows if one.name == "Tardio Inventado")

    assert deduction(extend={"Tardio Inventado": "2026-12-18"}, **DUE) == 0
    assert deduction(roster=lists("gradebook"), extend={"2027006": "2026-12-15"}) == pytest.approx(
        0.1
    )
    assert deduction(extend={"Tardio Inventado": "none"}) == pytest.approx(0.2)
    deduction(roster=[Path("none")])
    assert not rules.listings


def test_a_corrected_id_keeps_the_mark_by_hand(tmp_path):
    grade(tmp_path, {"01-data-matrix.ipynb": Paper("typo")})
    mark(tmp_path / "out", "1.3", 2.5)
    assert grade(tmp_path, {"01-data-matrix.ipynb": Paper("right")})["right"]["total"] == "21.5"


def test_marks_stay_when_identities_are_revealed_though_the_answers_are_alike(tmp_path):
    grade(tmp_path, {moodle("Participant", n): Paper(f"id{n}") for n in (1, 2)})
    mark(tmp_path / "out", "1.3", {"Participant (1)": 1, "Participant (2)": 3})
    shutil.rmtree(tmp_path / "in")
    rows = grade(tmp_path, {moodle("Zed", 1): Paper("id1"), moodle("Ana", 2): Paper("id2")})
    assert (rows["Zed"]["total"], rows["Ana"]["total"]) == ("20", "22")


def test_a_plain_gradebook_is_on_one_scale_though_a_question_was_added(tmp_path, monkeypatch):
    grade(tmp_path, {"2027001.ipynb": Paper("2027001")}, orders=Orders(lists("gradebook")))
    mark(tmp_path / "out", "1.3", 3)
    with open_store(tmp_path / "out") as store:
        full = grades.lines(store)[0]
    fewer = replace(full, row=replace(full.row, total=10, out_of=20))
    monkeypatch.setattr(grades, "lines", lambda store: [full, fewer])
    assert "out of 22" in "".join(return_marks(tmp_path / "out"))
    sent = (tmp_path / "out/return/gradebook.csv").read_text().splitlines()
    assert [line.split(",")[1] for line in sent] == ["Mark", "22", "11"]


def test_without_a_roster_a_namesake_gets_no_others_mark(tmp_path):
    batch.grade("12", MOODLE / "second.zip", tmp_path / "2")
    mark(tmp_path / "2", "12.3", 5)
    scheme = 'scale = 10\ntable = "m.csv"\n[parts.hw]\nweight = 1\ngraded = "2"\n'
    save(
        tmp_path,
        {
            "s.toml": scheme,
            "m.csv": "student,x\nAna Exemplo,1\nAna Exemplo (2),1\nZED PLACEHOLDER,1",
        },
    )
    lines, _ = gradebook(tmp_path / "s.toml", tmp_path / "f.csv")
    finals = {name: line.final for name, line in lines.items()}
    assert [finals[n] for n in ("Ana Exemplo", "Ana Exemplo (2)", "ZED PLACEHOLDER")] == [
        None,
        None,
        10,
    ]
    save(tmp_path, {"m.csv": "student,x\n2027001,1\n2027002,1"})
    lines, _ = gradebook(tmp_path / "s.toml", tmp_path / "f.csv")
    assert (lines["2027001"].final, lines["2027002"].final) == (None, 10)


def test_back_to_moodle(tmp_path):
    out, orders = (
        tmp_path / "g",
        Orders(lists("individual-worksheet-marked-pt", "gradebook"), **DUE),
    )
    batch.grade("12", MOODLE / "individual.zip", out, orders=orders)
    mark(out, "12.3", {"Ana Exemplo (2027001)": 0.5, "Tardio Inventado": 5, "Dara O'Made_Up": 1})
    done = batch.grade("12", MOODLE / "individual.zip", out)  # the rules are remembered
    assert done.graded == 0 and "Nemo Nunca" in done.remarks[-1]
    row = read(out / "grades.csv")["Tardio Inventado"]
    assert (row["id"], row["before_late"], row["total"]) == ("2027006", "27", "21.6")
    said = "\n".join(return_marks(out))
    assert (out / "return" / "worksheet.csv").read_text("utf-8").splitlines() == [
        "Identificador,Nota,Última modificação (nota)",
        'Participante5,22.5,"sábado, 2 jan. 2027, 12:03"',
        "Participante6,23,-",
        "Participante3,21.6,-",
    ]
    assert (
        said.index("Upload worksheet.csv") < said.index("Upload feedback.zip") and "3 of 8" in said
    )
    names = zipfile.ZipFile(out / "return" / "feedback.zip").namelist()
    assert len(names) == 3 and "Dara OMade Up_6_assignsubmission_file/feedback.html" in names
    book = openpyxl.load_workbook(out / "return" / "marks.xlsx").active
    assert book["B2"].value == "2027002" and 21.6 in [c.value for row in book for c in row]
    moved = batch.grade("12", MOODLE / "individual.zip", out, orders=Orders(late="none")).remarks
    assert "Moved: Tardio Inventado: total from 21.6 to 27." in moved


def test_a_teams_feedback_goes_under_the_teams_number(tmp_path):
    batch.grade("12", MOODLE / "team.zip", tmp_path, orders=Orders(lists("team-worksheet")))
    mark(tmp_path, "12.3", 5)
    said = "\n".join(return_marks(tmp_path))
    names = zipfile.ZipFile(tmp_path / "return" / "feedback.zip").namelist()
    assert [name.split("_assign")[0] for name in names] == ["Team 1_1", "Team 2_2"]
    assert (tmp_path / "return" / "worksheet.csv").read_text().count(",27,-") == 7
    assert "cannot take feedback in the zip for: Zed" in said


def test_canvas_there_and_back(tmp_path):
    roster = (MOODLE / "canvas_gradebook.csv").read_text().replace("exam", "exam (7),hw (8)")
    roster = (
        roster.replace("20.00,", "20.00,11,").replace("16.00,", "16.00,,").replace("12.00,", "EX,,")
    )
    save(tmp_path, {"canvas.csv": roster})
    papers = {"orlova_nadia_LATE_811_55_hw-1.ipynb": Paper("x"), "teixobram_812_text.html": "ill"}
    rows = grade(tmp_path, papers, orders=Orders([tmp_path / "canvas.csv"]))
    assert (
        list(rows) == ["Orlova, Nadia", "Teixo, Bram"] and "late" in rows["Orlova, Nadia"]["status"]
    )
    mark(tmp_path / "out", "1.3", {"Orlova, Nadia": 1})
    with pytest.raises(ValueError, match="--column"):
        return_marks(tmp_path / "out")
    assert cli.main(["return", str(tmp_path / "out"), "--column", "hw"]) == 0
    assert (tmp_path / "out/return/gradebook.csv").read_text().splitlines() == [
        "Student,ID,Section,hw (8)",
        "Points Possible,,,11",
        '"Orlova, Nadia",811,A,10',
    ]
    assert zipfile.ZipFile(tmp_path / "out/return/feedback.zip").namelist() == [
        "orlovanadia_811_55_feedback.html"
    ]
    parts = (
        "[parts.exam]\nweight = 1\nout_of = 20\n[parts.c]\nweight = 1\nout_of = 100\ncolumns "
        '= ["Current Score"]'
    )
    save(tmp_path, {"s.toml": f'scale = 10\ntable = "canvas.csv"\n{parts}'})
    assert [x.final for x in gradebook(tmp_path / "s.toml", tmp_path / "f.csv")[0].values()] == [
        8,
        6,
    ]


def test_points_possible_is_no_student(tmp_path):
    scheme = (
        f"scale = 10\ntable = '{MOODLE / 'canvas_gradebook.csv'}'\n[parts.exam]\nweight = "
        "1\nout_of = 20\nrelative = true"
    )
    (tmp_path / "s.toml").write_text(scheme, encoding="utf-16")  # as PowerShell's > writes it
    assert [x.final for x in gradebook(tmp_path / "s.toml", tmp_path / "f.csv")[0].values()] == [
        10,
        7.5,
    ]


def test_a_folder_of_format_1_opens_whole_and_regrades(tmp_path):
    out = shutil.copytree(FORMAT_1, tmp_path / "old")
    old = sqlite3.connect(FORMAT_1 / "marks.sqlite").execute("SELECT * FROM marks").fetchall()
    with open_store(out) as store:
        for key, question, stored in old:
            assert vars(store.student(key).marks[question]).items() >= json.loads(stored).items()
        grades.write_grades(store, grades.rows(store))
    assert (out / "grades.csv").read_bytes() == (FORMAT_1 / "grades.csv").read_bytes()
    assert (out / "marks.format-1.sqlite").read_bytes() == (FORMAT_1 / "marks.sqlite").read_bytes()
    with open_store(out) as store:  # a mark given now, before any regrade, is not flagged either
        one = next(store.students())
        store.save_mark(one.key, "12.3", replace(seen(one, "12.3"), points=4))
    done = batch.grade("12", MOODLE / "second.zip", out, orders=Orders(lists("second-worksheet")))
    assert [(row.total, row.doubts) for row in done.rows] == [(26, {}), (22.5, {}), (22, {})]
