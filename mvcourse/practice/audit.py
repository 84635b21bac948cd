"""A question tested against itself, over many variants."""

import ast
import copy
import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

import numpy as np

from mvcourse.practice import ask
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.faults import blaming
from mvcourse.practice.model import assigned
from mvcourse.practice.questions import Question
from mvcourse.practice.variants import flaws, option_parts, passes

CLASSMATE = 0.15  # the most that another variant's answers may earn, on a question with data
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f]")
_NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)(?: \\times 10\^\{(-?\d+)\})?")


@dataclass
class Audit:
    """``faults`` counts the variants with each fault.

    ``classmate`` is the share of the points that another variant's answers earn by being right,
    and ``followed`` their share with the credit for following from an earlier wrong part.
    """

    faults: Counter[str] = field(default_factory=Counter)
    classmate: float | None = None
    followed: float = 0


def audit(question: Question, variants: int) -> Audit:
    """Try the lecture's numbers and this many variants. A fault in the file itself is raised."""
    result, lecture = Audit(), Exercise(question)
    result.faults.update(f"line {line}: {fault}" for line, fault in _form_faults(lecture))
    result.faults.update([*_answer_faults(lecture), *_unreached(lecture)])
    shares, seen, previous = [], {lecture.digest}, None
    for number in range(variants):
        exercise = Exercise(question, variant=f"audit {number}")
        if exercise.digest not in seen:
            seen.add(exercise.digest)
            result.faults.update(set(_answer_faults(exercise)))
            result.faults.update(set(flaws(exercise.problem, lecture.problem)))
            if exercise.prompt(options=False) != lecture.prompt(options=False):
                result.faults["the precision changes with the numbers"] += 1
        if previous and exercise.problem.given:
            copied = previous.problem.answer.right_example()
            shares.append([exercise.judge(copied, follow).share for follow in (False, True)])
        previous = exercise
    if shares and not isinstance(lecture.problem.answer, ask.Custom | ask.Function):
        result.classmate, result.followed = np.mean(shares, axis=0)
    return result


def _form_faults(exercise: Exercise) -> Iterator[tuple[int, str]]:
    """Each with its line."""
    question, problem = exercise.question, exercise.problem
    heading, model = question.line_of("@question"), question.line_of("def model")
    if bool(question.rubric) != bool(question.written):
        yield heading, "a rubric and a model in WRITTEN go together"
    choices = option_parts(problem, dict.fromkeys(question.options, ""))
    if question.options and not choices:
        yield heading, "no ask.Choice is answered with the letters of the options"
    for name in choices:
        for stray in sorted(set(problem.parts[name].form()["options"]) - set(question.options)):
            yield question.line_of(f'"{stray}"'), f"({stray}) is not among the options"
    if question.options and re.search(r"(?<![\w)])\([ab]\)", question.prompt):
        yield 1, "the prompt has lettered lines, which a shuffle of the options would contradict"
    returned = set(question.model.variables)
    if "" not in returned | set(problem.parts) and returned != set(problem.parts):
        yield model, f"model must return the parts {', '.join(problem.parts)}"
    if assigned(question.model.setup) & set(question.model.variables.values()):
        yield model, "model sets part of the answer above `# Your answer`"
    if "<<" in question.prompt + "".join(question.options.values()):
        said = "a prompt and its options are the same for everyone: put the numbers in given"
        yield question.line_of("<<"), said
    for node in ast.walk(ast.parse(question.source)):
        if isinstance(node, ast.Constant) and _CONTROL.search(str(node.value)):
            yield node.lineno, "a control character: LaTeX needs a string that starts with r"


def _answer_faults(exercise: Exercise) -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):
        verdict = exercise.check(answer := exercise.model_answer())
    problem, solution = exercise.problem, exercise.solution(rubric=False).markdown
    if not verdict:
        line, key = exercise.question.line_of("def model"), problem.answer.right_example()
        yield f"line {line}: the model answer is refused. It is {answer}, and the key is {key}"
    messages = [text for kind in problem.parts.values() for _, text in kind.mistakes.values()]
    for text in [*problem.hints, *messages]:
        exercise.fill(text)  # raises if a placeholder is faulty
    if isinstance(problem.answer, ask.Parts):
        for name in problem.answer.false_follows():
            yield f"`follows` does not give `{name}` from the right values"
    printed = _NUMBER.findall(solution.partition("\n")[2])
    values = np.array([float(f"{digits}e{power or 0}") for digits, power in printed] or [np.nan])
    for name, kind in problem.parts.items():
        if isinstance(kind, ask.Number) and not _is_printed(kind, values):
            part = f"`{name}`" if name else "the answer"
            yield f"the worked solution prints no value that passes for {part}"


def _is_printed(kind: ask.Number, printed: np.ndarray) -> bool:
    """Whether the printed numbers nearest to the expected ones would pass."""
    expected = ask.numbers(kind.expected)
    if kind.up_to in ("sign", "scale"):
        return True  # a solution is free to print any multiple
    candidates = np.concatenate([printed, -printed, [0, 1]])  # a sign may be set apart
    closest = np.nanargmin(np.abs(expected[..., None] - candidates), axis=-1)
    return passes(kind, candidates[closest])


def _unreached(exercise: Exercise) -> Iterator[str]:
    """The lines of a model function, and of the expected one, that no test input runs."""
    question, answer = exercise.question, exercise.model_answer()
    for name, kind in exercise.problem.parts.items():
        if not isinstance(kind, ask.Function):
            continue
        for function in (answer[name] if name else answer, kind.expected):
            code = getattr(function, "__code__", None)
            if code and code.co_filename == str(question.path):
                with blaming(question.path):
                    missed = _lines(code) - _lines_run(function, kind.cases)
                yield from (f"no input reaches line {line}" for line in sorted(missed))


def _lines(code: CodeType) -> set[int]:
    inner = (_lines(each) for each in code.co_consts if isinstance(each, CodeType))
    return {line for *_, line in code.co_lines() if line}.union(*inner) - {code.co_firstlineno}


def _lines_run(function: Any, cases: list[tuple[Any, ...]]) -> set[int]:
    run: set[int] = set()

    def trace(frame: FrameType, event: str, arg: Any) -> Any:
        if frame.f_code.co_filename != function.__code__.co_filename:
            return None
        run.add(frame.f_lineno)
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        for case in copy.deepcopy(cases):
            function(*case)
    finally:
        sys.settrace(previous)
    return run
