"""Whether a question can be answered with a pencil, a calculator and printed tables."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mvcourse.practice import ask
from mvcourse.practice.exercise import Exercise
from mvcourse.practice.printing.tables import Use, uses

MOST_NUMBERS = 40


def _entries(value: Any) -> list[Any]:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [entry for item in value for entry in _entries(item)]
    return list(np.ravel(np.asarray(value, dtype=object)))


def unprintable(exercise: Exercise, most: int) -> str:
    """Why the question cannot be shown whole outside its notebook, or ""."""
    if other := re.search(r"\b([Ee]xercise|[Qq]uestion)\s+\d+(\.\d+)?", exercise.question.prompt):
        return f"it builds on {' '.join(other[0].split())}"
    entries = _entries(exercise.problem.given)
    if len(entries) > most:
        return f"its data have {len(entries)} numbers, and the most is {most}"
    return ""


def bracketed(exercise: Exercise, used: list[Use]) -> dict[str, Use]:
    """The parts that are tail areas, which a table can only place between two of its columns."""
    tails = [use for use in used if not use.is_quantile and use.family != "norm"]
    tails += [replace(use, tails=2) for use in tails if use.family == "t"]
    return {
        name: use
        for name, kind in exercise.problem.parts.items()
        for use in tails
        if isinstance(kind, ask.Number) and np.size(kind.expected) == 1
        if np.isclose(ask.numbers(kind.expected), use.tails * use.value, rtol=1e-6, atol=0).all()
    }


def unfit_for_paper(exercise: Exercise) -> str:
    """Why this cannot be set on paper, or "" if it can."""
    kinds, prompt = exercise.problem.parts.values(), exercise.question.prompt
    if any(isinstance(kind, ask.Function) for kind in kinds):
        return "it asks for a function in Python"
    if any(isinstance(kind, ask.Estimate) for kind in kinds):
        return "it asks for a simulation"
    if any(isinstance(kind, ask.Custom) for kind in kinds) and not exercise.problem.given:
        return "students bring or choose its data"
    if called := re.search(r"`(mv\.[\w.]+)", prompt):
        return f"it calls for {called[1]}"
    if reason := unprintable(exercise, MOST_NUMBERS):
        return reason
    used = uses(exercise)
    placed = [use.value for use in bracketed(exercise, used).values()]
    is_compared = re.search(r"\.(sf|cdf)\(.*\) *[<>]", exercise.question.source)  # with a level
    for use in used:
        is_rough = use.value in placed or is_compared or use.family == "norm"
        if not (use.is_printed and (use.is_quantile or is_rough)):
            return f"it needs values of the {use.family} law that no printed table has"
    return ""
