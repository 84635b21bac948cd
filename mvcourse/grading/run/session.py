"""Running one submission's cells, and handing its answers to the judge.

This is the student's side. Nothing here knows an answer, and nothing that it says is trusted.
"""

import ast
import io
import os
import random
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mvcourse import practice
from mvcourse.grading.run.doubts import doubt
from mvcourse.grading.run.line import Line
from mvcourse.grading.run.namespace import Namespace
from mvcourse.grading.run.plan import CHECK, Limits, Plan, Report, Step
from mvcourse.grading.run.shell import Run, new_shell
from mvcourse.grading.run.statements import LocalPaths, arguments, check_call, is_setting
from mvcourse.practice import values
from mvcourse.practice.ask import calling
from mvcourse.practice.draw import normalize_student
from mvcourse.practice.handouts import Handout


class _Printed(io.StringIO):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        super().write(text[: max(0, Limits.PRINTED - self.tell())])
        return len(text)

    def close(self) -> None:
        pass


class _Stopped(Exception):
    """The statement at which an earlier process had to be ended."""


class Session:
    def __init__(self, plan: Plan, line: Line) -> None:
        self.plan, self.line = plan, line
        self.names = Namespace(plan.names)
        self.shell = new_shell(self.names)
        self.shell.supervise = self._supervise
        self.shell.ast_transformers.append(LocalPaths(plan.files))
        self.student, self.folder, self.home = "", Path.cwd(), Path.home()
        self.report, self.count = Report(), 0
        self.stop: int | None = None
        vars(practice).update(sheet=self._open, handout=self._open)
        calling.SECONDS = 10**6  # the grader keeps the time, and allows for a busy machine
        random.seed(0)
        np.random.seed(0)  # noqa: NPY002 (for the students who use it)

    def _open(self, number: object = "", student: object = "", *_: Any, **__: Any) -> Handout:
        """Whatever a cell opens, it gets the data of the sheet that is being graded."""
        own = normalize_student(student)

        def fetch(question: str) -> dict[str, Any]:
            self.line.send("given", own, question)
            entry, error = self.line.receive()
            if error:
                raise ValueError(error)
            return entry

        return Handout("Sheet", list(self.plan.checks), own, fetch)

    def run(self, index: int) -> Report:
        step = self.plan.steps[index]
        self.stop, stopped = self.plan.stops.get(index, (None, None))
        self.report = Report()
        # A cell that was stopped runs up to that point, for the sake of later cells only.
        with self._calm(), self.names.cell("" if stopped else step.question):
            self._cell(step)
        if stopped:
            return replace(self.report, error=stopped.error, doubt=stopped.doubt)
        if step.kind == "setup":
            self.names.remember_tools(self.plan.source)
        elif step.question:
            self.line.send("statement", CHECK)
            if found := check_call(ast.parse(self.plan.checks[step.question]).body[0]):
                with self._calm():
                    self._attempt(*found)
        return self.report

    @contextmanager
    def _calm(self) -> Iterator[None]:
        """Keep output, warnings and changes to the interpreter's state within one cell."""
        printed, depth = _Printed(), sys.getrecursionlimit()
        sys.stdin = io.StringIO()
        with redirect_stdout(printed), redirect_stderr(_Printed()):
            with warnings.catch_warnings(action="ignore"), np.errstate():
                yield
        sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        self.report.printed += printed.getvalue()
        if not Path.cwd().is_relative_to(self.home):
            os.chdir(self.folder)

    def _cell(self, step: Step) -> None:
        self.shell.skipped_command = self.shell.skipped_output = False
        self.count, opened = 0, self.names.get("sheet")
        result = self.shell.run_cell(step.source, store_history=True)
        if error := result.error_in_exec or result.error_before_exec:
            self._note(error)
        if error or self.stop is not None:
            self._make_up_for(step, opened)
        if self.shell.skipped_command:
            self.report.notes.append("shell commands were skipped")
        self._mend()

    def _note(self, error: BaseException) -> None:
        if isinstance(error, MemoryError):
            raise error  # what the cell has taken would starve the others, so start afresh
        if not self.report.error:
            self.report.error = f"{type(error).__name__}: {error}"[:300]
            unheard = "needs the output of a shell command" * self.shell.skipped_output
            self.report.doubt = doubt(error, self.plan.python) or unheard

    async def _supervise(self, statement: ast.stmt, run: Run) -> BaseException | None:
        if self.count == self.stop:
            return _Stopped()
        self.line.send("statement", self.count)  # in case it never ends
        self.count += 1
        if (found := check_call(statement)) and found[0] in self.plan.checks:
            if self.stop is None:
                self._attempt(*found)
            return None
        error = await run()
        if isinstance(error, Exception) and is_setting(statement):
            self.report.notes.append(f"skipped `{ast.unparse(statement)[:60]}`, which fails")
            self.report.lack, error = doubt(error) or self.report.lack, None
        elif isinstance(error, NameError | TypeError | AttributeError):
            if hidden := self.names.hidden_tools():  # an earlier cell said np = 3, or print = "x"
                with self.names.lending(hidden):
                    if await run() is None:
                        error = None
                        self.report.notes.append(
                            f"repaired: {', '.join(hidden[:5])} had been reassigned"
                        )
        self._follow()
        return error

    def _follow(self) -> None:
        """The numbers are those of the sheet that the student has open at this point."""
        if isinstance(opened := self.names.get("sheet"), Handout):
            self.student, self.names.tools["sheet"] = opened.student, opened

    def _make_up_for(self, step: Step, opened: object) -> None:
        if step.student and self.names.get("sheet") is opened:
            self.names["sheet"] = self._open(student=step.student)
            self._follow()
        if not self.report.doubt:  # or the released cell would put other data in the file's place
            with suppress(Exception):  # the cell's own error is the one reported
                exec(step.original, self.names)

    def _mend(self) -> None:
        if mended := self.names.mend_modules():
            self.report.notes.append(f"repaired: {', '.join(mended[:5])} had been overwritten")

    def _attempt(self, question: str, call: ast.Call) -> None:
        """Send an answer, and run the student's functions on the inputs that the judge names."""
        self._mend()
        functions: list[Callable[..., Any]] = []
        try:
            answer = values.encode(arguments(call, self.names.seen_by(question)), functions)
        except Exception as error:
            return self._note(error)
        own_call = ast.unparse(call) != ast.unparse(ast.parse(self.plan.checks[question]))
        self.line.send(
            "attempt", question, self.student, answer, own_call, self.names.left_over(question)
        )
        while request := self.line.receive():
            key, inputs, bans = request
            self.line.send(values.encode(self._call(functions[key], inputs, bans), []))

    def _call(self, function: Callable[..., Any], inputs: Any, bans: list[str]) -> calling.Call:
        args = values.decode(inputs, trusted=True)
        outcome = calling.call(function, args, bans)
        if outcome["error"]:
            with self.names.lending(self.names.hidden_tools()):
                outcome = calling.call(function, args, bans)
        if outcome["error"]:  # once more, to see whose doing it is
            try:
                function(*args)
            except Exception as error:
                self.report.doubt = self.report.doubt or doubt(error)
        return outcome
