"""Answers in several parts, and answers with a rule of their own."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd

from mvcourse.practice.ask.base import (
    BLANK,
    CORRECT,
    LECTURE,
    Context,
    Form,
    Kind,
    Outcome,
    Unreadable,
    guarded,
    wrong,
)
from mvcourse.practice.ask.numeric import Estimate, Number
from mvcourse.practice.ask.reading import numbers
from mvcourse.practice.ask.slips import Slip
from mvcourse.practice.ask.symbolic import Symbolic
from mvcourse.practice.text import quote


def _listed(names: Collection[str]) -> str:
    *first, last = map(quote, names)
    return f"{', '.join(first)} and {last}" if first else last


def read_parts(answer: Any, names: Collection[str]) -> tuple[Mapping[str, Any], list[str]]:
    """The answer by part, and a sentence on each key that names no part."""
    if isinstance(answer, pd.Series):
        answer = answer.to_dict()
    if isinstance(answer, tuple | list | np.ndarray) and np.iterable(answer):
        answer = dict(zip(names, answer)) if len(answer) == len(names) else answer
    if not isinstance(answer, Mapping):
        raise Unreadable(f"Give a dict with the keys {_listed(names)}.")
    notes = []
    for key in [key for key in answer if key not in names][:5]:
        unused = {name.lower(): name for name in names if name not in answer}
        near = get_close_matches(str(key)[:50].lower(), unused, 1)
        guess = (
            f"Did you mean {quote(unused[near[0]])}?"
            if near
            else f"The parts are {_listed(names)}."
        )
        notes.append(f"There is no part {quote(key)}. {guess}")
    return answer, notes


def _mistakable(kind: Kind, other: Kind) -> bool:
    """Whether one part's answer might be given for another's, and would not agree by chance."""
    if isinstance(kind, Number) and isinstance(other, Number):
        t = numbers(other.expected)
        small_and_whole = t.size == 1 and np.abs(t) < 10 and t % 1 == 0
        sharp = np.max(other.allowance(t), initial=0) < 0.1 * np.abs(t).max(initial=0)
        return bool(sharp and not small_and_whole)
    return isinstance(kind, Symbolic) and isinstance(other, Symbolic)


class Parts(Kind):
    """Named parts, each worth an equal share. The student gives a dict, or a tuple in order."""

    def __init__(self, /, **parts: Kind) -> None:
        super().__init__(parts)
        self._sources: dict[str, list[str]] = {}
        for name, kind in parts.items():
            sources = kind.sources(list(self._sources))
            if unknown := set(sources) - set(self._sources):
                raise ValueError(f"`{name}` follows from {_listed(unknown)}: no earlier part.")
            self._sources[name] = sources

    @property
    def parts(self) -> dict[str, Kind]:
        return self.expected

    def assess(self, answer: Any, context: Context) -> Outcome:
        answer, notes = read_parts(answer, self.parts)
        results: dict[str, Outcome] = {}
        for name in self.parts:
            results[name] = self._part(name, answer, results, context)
        statuses = {result.status for result in results.values()}
        if statuses == {"correct"}:
            return CORRECT
        if statuses == {"not attempted"}:
            return wrong(" ".join(notes)) if notes else BLANK
        share = sum(result.share for result in results.values()) / len(results)
        lines = []
        for name, result in results.items():
            said = result.message if result.status in ("wrong", "partly") else result.status + "."
            lines.append(f"- `{name}`: " + said.replace("\n", "\n  "))
        named = tuple(name for result in results.values() for name in result.misconceptions)
        message = "\n\n".join(["\n".join(lines), *notes])
        return Outcome("partly" if share else "wrong", share, message, named)

    def _part(
        self, name: str, answer: Mapping[str, Any], earlier: dict[str, Outcome], context: Context
    ) -> Outcome:
        def lecture() -> Kind | None:
            return getattr(context.lecture(), "parts", {}).get(name)

        def missteps() -> Iterator[Slip]:
            for slip, whole, message in context.missteps():
                with suppress(Unreadable):
                    yield slip, read_parts(whole, self.parts)[0].get(name), message

        kind, own = self.parts[name], answer.get(name)
        result = kind.outcome(own, replace(context, part=name, lecture=lecture, missteps=missteps))
        if result.status != "wrong":
            return result
        sources = self._sources[name]
        slipped = [source for source in sources if earlier[source].status != "correct"]
        copied = any(LECTURE in earlier[source].misconceptions for source in slipped)
        if sources and not copied:
            inner = Context(given=context.given, part=name)
            again = guarded(lambda own: self._following(name, answer).assess(own, inner), own)
            if again == CORRECT and not slipped:  # worked from right values, rounded as asked
                return CORRECT
            if context.follow and slipped and (again == CORRECT or self._carried(name, answer)):
                said = f"This follows rightly from your {_listed(slipped)}, and earns its share."
                return Outcome("partly", 1.0, said)
            if slipped and isinstance(kind, Number) and again.misconceptions:
                said = f"Suppose that your {_listed(slipped)} held. {again.message}"
                result = result if result.misconceptions else replace(again, message=said)
        if not set(result.misconceptions) & {LECTURE, "rounded", *kind.mistakes}:
            for other, sibling in self.parts.items():
                if (
                    other != name
                    and _mistakable(kind, sibling)
                    and sibling.fits(own, sibling.expected)
                ):
                    return wrong(f"This is the answer to {quote(other)}.", "another part")
        return result

    def _values(self, name: str, answer: Mapping[str, Any]) -> dict[str, Any]:
        return {source: self.parts[source].value(answer[source]) for source in self._sources[name]}

    def _following(self, name: str, answer: Mapping[str, Any]) -> Kind:
        return self.parts[name].following(self._values(name, answer))

    def _carried(self, name: str, answer: Mapping[str, Any]) -> bool:
        """Whether a number follows from the earlier parts as they were before they were rounded."""
        kind = self.parts[name]
        if not isinstance(kind, Number):
            return False
        with suppress(Exception):  # wrong values may lie outside the formula's domain
            values = self._values(name, answer)
            t = numbers(kind.following(values).expected)
            spread = sum(
                np.abs(numbers(kind.following(values | {source: moved}).expected) - t)
                for source, value in values.items()
                for moved in self.parts[source].nudged(value)
            )
            # More than this is a jump in the formula, and not the effect of rounding.
            spread = np.minimum(spread, np.abs(t).max() / 10)
            return Estimate(t, kind.allowance(t) + spread, up_to=kind.up_to).accepts(answer[name])
        return False

    def accepts(self, answer: Any) -> bool:
        return self.judge(answer) == CORRECT

    def form(self) -> Form:
        return {"kind": "parts", "parts": {name: kind.form() for name, kind in self.parts.items()}}

    def precision(self) -> str:
        groups: dict[str, list[str]] = {}
        for name, kind in self.parts.items():
            if kind.accuracy():
                groups.setdefault(kind.accuracy(), []).append(name)
        phrases = [f"{_listed(names)} {accuracy}" for accuracy, names in groups.items()]
        if len(phrases) > 1:
            phrases[-1] = "and " + phrases[-1]
        return f"Give {', '.join(phrases)}." if phrases else ""

    def right_example(self) -> Any:
        return {name: kind.right_example() for name, kind in self.parts.items()}

    def wrong_example(self) -> Any:
        return {name: kind.wrong_example() for name, kind in self.parts.items()}

    def mistake_examples(self) -> list[tuple[str, Any]]:
        return [
            (mistake, {**self.right_example(), name: answer})
            for name, kind in self.parts.items()
            for mistake, answer in kind.mistake_examples()
        ]

    def passing_mistakes(self) -> list[str]:
        return [mistake for kind in self.parts.values() for mistake in kind.passing_mistakes()]

    def false_follows(self) -> list[str]:
        """The parts whose ``follows`` does not lead from the right answers to the right answer."""
        right = self.right_example()
        followers = (name for name, sources in self._sources.items() if sources)
        return [name for name in followers if not self._following(name, right).accepts(right[name])]


@dataclass(init=False)
class Custom(Kind):
    """An answer judged by ``test(answer)``, with one right and one wrong example.

    The test returns True, False, the name of one of ``mistakes``, any other sentence of
    feedback, or a kind built from the student's own choices, which then judges the answer.
    """

    def __init__(
        self,
        test: Callable[[Any], Any],
        *,
        right: Any,
        wrong: Any,
        mistakes: Mapping[str, tuple[Any, str]] | None = None,
    ) -> None:
        super().__init__(right, mistakes=mistakes or {})
        self.test, self._wrong = test, wrong

    def assess(self, answer: Any, context: Context) -> Outcome:
        keys = list(self.expected) if isinstance(self.expected, Mapping) else []
        if keys:
            answer, notes = read_parts(answer, keys)
        try:
            result = self.test(answer)
        except KeyError as missing:
            if missing.args[0] not in keys:
                raise
            return wrong(" ".join([f"{quote(missing.args[0])} is missing.", *notes]))
        if isinstance(result, Parts) and keys:  # the student's choices are data, and no parts
            choices = {
                key: answer[key] for key in keys if key in answer and key not in result.parts
            }
            answer = {key: item for key, item in answer.items() if key not in choices}
            context = replace(context, given=choices)
        if isinstance(result, Kind):
            return result.outcome(answer, replace(context, lecture=lambda: None, missteps=list))
        if isinstance(result, str):
            if result in self.mistakes:
                return wrong(context.fill(self.mistakes[result][1]), result)
            return wrong(result)
        return CORRECT if result else wrong(self.advice(answer))

    def accepts(self, answer: Any) -> bool:
        return self.judge(answer) == CORRECT

    def form(self) -> Form:
        if isinstance(self.expected, Mapping):
            return {"kind": "parts", "parts": {name: {"kind": "any"} for name in self.expected}}
        return {"kind": "any"}

    def precision(self) -> str:
        result = self.test(self.expected)
        return result.precision() if isinstance(result, Kind) else ""

    def wrong_example(self) -> Any:
        return self._wrong
