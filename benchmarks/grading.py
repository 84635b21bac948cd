"""Time ``mvcourse grade`` beside stock ``nbgrader autograde`` on the same notebooks.

    python benchmarks/grading.py [--students 60] [--large 600]

It needs the ``instructor`` and ``bench`` extras. Ours runs before and after nbgrader, so that a
change in the machine's load shows. The two must give every student the same mark.
"""

import argparse
import compileall
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

import mvcourse
from mvcourse.grading import released
from mvcourse.grading.demo import ANSWERS, answered
from mvcourse.practice.markers import role

SHEET = released.load("01")
SPAWNING = """
from functools import partial
from mvcourse import cli
from mvcourse.grading import commands
commands.Limits = partial(commands.Limits, start_method="spawn")
raise SystemExit(cli.main("grade 01 ours --out f".split()))
"""
HOMEWORK = 'questions = ["1", "1.6", "12.1", "12.4", "13.2", "15.2"]'
SLIPS = [{}, {"1": ANSWERS["1"].replace("S = np.cov(X.T)", "S = S_n")}, {"1.5": "spread = ..."}]


def write_class(folder: Path, size: int) -> None:
    """In nbgrader's layout, which is also one of ours: student/assignment/notebook."""
    for i in range(size):
        path = folder / f"s{i:04}" / "01" / "sheet.ipynb"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(answered(f"id{i}", SLIPS[i % 3])), encoding="utf-8")


def timed(folder: Path, *command: str) -> tuple[float, float]:
    """Seconds on the clock, and the peak megabytes of the command's main process."""
    start, peak = time.perf_counter(), 0
    with (folder / "log.txt").open("wb") as log:
        process = psutil.Popen([sys.executable, *command], cwd=folder, stdout=log, stderr=log)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    if process.returncode:
        sys.exit((folder / "log.txt").read_text(encoding="utf-8")[-3000:])
    return time.perf_counter() - start, peak / 1e6


def for_nbgrader(notebook: dict) -> dict:
    """A check never raises, so its cell ends in `.points`, which nbgrader reads as the score."""
    for cell in notebook["cells"]:
        kind, name = role(cell)
        marks = dict(schema_version=3, grade_id=cell["id"], task=False, locked=kind == "check")
        if kind == "check":
            cell["source"] = "".join(cell["source"]) + ".points"
            marks |= dict(grade=True, solution=False, points=SHEET.questions[name].points)
        elif kind == "answer":
            marks |= dict(grade=False, solution=True)
        else:
            continue
        cell["metadata"]["nbgrader"] = marks
    return notebook


def prepare_nbgrader(folder: Path) -> None:
    for path in (folder / "ours").glob("*/01/*.ipynb"):
        copy = folder / "submitted" / path.relative_to(folder / "ours")
        copy.parent.mkdir(parents=True)
        copy.write_text(json.dumps(for_nbgrader(json.loads(path.read_bytes()))), encoding="utf-8")
    source = for_nbgrader(json.loads(SHEET.path.read_bytes()))
    (folder / "source" / "01").mkdir(parents=True)
    (folder / "source" / "01" / "sheet.ipynb").write_text(json.dumps(source), encoding="utf-8")
    timed(folder, "-m", "nbgrader", "generate_assignment", "01")


def column(path: Path, student: str, mark: str) -> dict[str, float]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row[student]: round(float(row[mark]), 2) for row in csv.DictReader(file)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=60)
    parser.add_argument("--large", type=int, default=600)
    args = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # for nbgrader's kernels too
    compileall.compile_dir(mvcourse.__path__[0], quiet=1)  # as installing does; both import it
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_class(folder / "ours", args.students)
        write_class(folder / "large", args.large)
        prepare_nbgrader(folder)

        def run(label: str, *command: str) -> float:
            seconds, megabytes = timed(folder, *command)
            print(f"{label:<28}{seconds:7.1f} s{megabytes:7.0f} MB", flush=True)
            return seconds

        def ours(label: str, submissions: str, out: str, *options: str) -> float:
            return run(label, "-m", "mvcourse", "grade", "01", submissions, "--out", out, *options)

        n = args.students
        before = ours(f"mvcourse, {n}", "ours", "a")
        stock = run(f"nbgrader, {n}", "-m", "nbgrader", "autograde", "01")
        after = ours(f"mvcourse, {n}, again", "ours", "b")
        single = ours(f"mvcourse, {n}, --jobs 1", "ours", "c", "--jobs", "1")
        spawned = run(f"mvcourse, {n}, spawning", "-c", SPAWNING)
        large = ours(f"mvcourse, {args.large}", "large", "d")
        last = ours(f"mvcourse, {n}, once more", "ours", "e")
        (folder / "hw.toml").write_text(HOMEWORK, encoding="utf-8")
        roster = "\n".join(["Name,ID", *(f"Student {i},id{i}" for i in range(300))])
        (folder / "class.csv").write_text(roster, encoding="utf-8")
        run("assign, 300", *"-m mvcourse assign hw.toml --out hw --roster class.csv".split())
        usual = (before + after) / 2
        print(f"nbgrader / mvcourse: {stock / usual:.1f}; with one job: {stock / single:.1f}")
        print(f"with the process start of Windows and macOS: {stock / spawned:.1f}")
        print(f"{args.large} / {n}: {large / ((after + last) / 2):.1f}")
        subprocess.run([sys.executable, "-m", "nbgrader", "export"], cwd=folder, check=True)
        theirs = column(folder / "grades.csv", "student_id", "score")
        if theirs != column(folder / "a" / "grades.csv", "student", "auto_total"):
            sys.exit(f"The marks differ. nbgrader gave {theirs}")
        print(f"Both give the same marks to all {n}.")


if __name__ == "__main__":
    main()
