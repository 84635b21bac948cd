"""Slips inside a calculation, found by running the model answer with one step spoilt.

Only the question's own code is rewritten and run here, never anything of the student's.
"""

import ast
import copy
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from mvcourse.practice.ask.calling import Overtime, time_limit
from mvcourse.practice.ask.slips import Slip, slip
from mvcourse.practice.given import Given
from mvcourse.practice.questions import Question
from mvcourse.practice.spoiling import Spoiling, confusions, spoilings

SECONDS = 1.0  # the search is given up after this long
Edit = tuple[ast.expr, str]  # a step of the model, and the code to put in its place

# Slips that could be blamed at almost any step. They are tried last, in this order.
_VAGUE = ["sign of a term", "term missing", "factor missing", "mixed up", "ignored"]
_VAGUE += ["wrong entry", "quotient", "complement of a value", "square of a value"]
_VAGUE += ["another quantity"]


class _Model:
    """A question's ``model``, which can be run with some of its steps replaced."""

    def __init__(self, question: Question, given: Callable[[], Given]) -> None:
        self.question, self.given, self.seconds = question, given, 0.0
        body = ast.parse(question.source).body
        model = next(node for node in body if getattr(node, "name", "") == "model")
        self.code = ast.unparse(model).encode()  # which puts each expression on one line
        nodes = list(ast.walk(ast.parse(self.code)))
        self.steps = [node for node in nodes if isinstance(node, ast.expr)]
        if any(isinstance(node, ast.While) for node in nodes):
            self.steps = []  # a spoilt loop might not end

    def run(self, edits: Iterable[Edit], **names: Any) -> Any:
        """The model's answer, or None if it fails. Of edits that overlap, the first is made."""
        lines, code, done = self.code.splitlines(keepends=True), b"", 0
        for step, new in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset)):
            line = sum(map(len, lines[: step.lineno - 1]))
            if line + step.col_offset >= done:
                code += self.code[done : line + step.col_offset] + f"({new})".encode()
                done = line + (step.end_col_offset or 0)
        names, start, answer = {"np": np, **self.question.scope, **names}, time.monotonic(), None
        if self.seconds < SECONDS:
            # A student would have seen this error. And a spoilt equation may never be solved.
            with suppress(Exception, Overtime), time_limit(2 * SECONDS):
                exec(code + self.code[done:], names)
                answer = names["model"](self.given())
        self.seconds += time.monotonic() - start
        return answer

    def value(self, step: ast.expr) -> np.ndarray | None:
        """The numbers that a step comes to, if it is reached and has any."""
        seen = []

        def keep(value: Any) -> Any:
            seen.append(copy.copy(value))
            return value

        self.run([(step, f"_keep({ast.unparse(step)})")], _keep=keep)
        return _numbers(seen[-1]) if seen else None


def _numbers(value: Any) -> np.ndarray | None:
    with suppress(ValueError):
        if (array := np.asarray(value)).dtype.kind in "fi":
            return array
    return None


def _mix_ups(model: _Model) -> Iterator[tuple[ast.expr, Spoiling]]:
    """Each use of a variable or of a given value, with what might be taken for it."""
    data, given = model.question.model.data, model.given()
    public = {f"{data}.{name}": name for name in given}
    uses = defaultdict(list)
    for step in model.steps:
        if isinstance(getattr(step, "ctx", None), ast.Load):
            if isinstance(step, ast.Name) or ast.unparse(step) in public:
                uses[ast.unparse(step)].append(step)
    values = {code: model.value(steps[0]) for code, steps in uses.items()}
    values |= {code: _numbers(given[name]) for code, name in public.items()}
    numeric = {code: value for code, value in values.items() if value is not None}
    public |= {code: part for part, code in model.question.model.variables.items() if part}
    for code, steps in uses.items():
        for spoiling in confusions(code, numeric, public) if code in numeric else ():
            yield from ((step, spoiling) for step in steps)


def _trials(model: _Model) -> Iterator[tuple[str, str, list[Edit]]]:
    """Each slip's name and cause, made at one step and then at every step where it can be."""
    single = [(step, spoiling) for step in model.steps for spoiling in spoilings(step)]
    everywhere: dict[tuple[str, str, int], list[Edit]] = defaultdict(list)
    ways: Counter[tuple[ast.expr, str]] = Counter()
    for step, (name, cause, code) in [*single, *_mix_ups(model)]:
        yield name, f"if, at one step, {cause}", [(step, code)]
        ways[step, cause] += 1
        everywhere[name, cause, ways[step, cause]].append((step, code))
    for (name, cause, _), edits in everywhere.items():
        if len(edits) > 1:
            yield name, f"if, at several steps, {cause}", edits


def missteps(question: Question, given: Callable[[], Given]) -> Iterator[Slip]:
    """What the model answers on ``given()`` after each misstep, the best known kinds first."""
    model = _Model(question, given)
    rank = {name: i for i, name in enumerate(_VAGUE)}
    for name, cause, edits in sorted(_trials(model), key=lambda trial: rank.get(trial[0], -1)):
        if (answer := model.run(edits)) is not None:
            yield slip(name, answer, cause)
    for step in model.steps:
        if isinstance(step, ast.BinOp | ast.Call) and (value := model.value(step)) is not None:
            answer = dict.fromkeys(question.model.variables, value)
            said = "This value turns up in the working, but it is not the one asked for."
            yield "unfinished", answer.get("", answer), said
