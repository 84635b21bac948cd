"""Proofs that check themselves: lines to put in order, a faulty line, a chain of equalities."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any

from mvcourse.practice.ask.base import CORRECT, Context, Form, Kind, Outcome, Unreadable, wrong
from mvcourse.practice.ask.choices import Choice
from mvcourse.practice.ask.composite import Parts
from mvcourse.practice.ask.formulas import SYNONYMS, Tree, symbols
from mvcourse.practice.ask.parsing import on_division
from mvcourse.practice.ask.symbolic import Symbolic
from mvcourse.practice.text import quote

MOST_LINES = 30


def read_order(answer: Any, options: Collection[str]) -> list[str]:
    """Letters in order, from a list or from text such as "c, a, d" or "cad"."""
    if isinstance(answer, list | tuple) and all(isinstance(x, str) for x in answer):
        answer = " ".join(answer)
    text = answer[:500].lower() if isinstance(answer, str) else ""
    letters = re.findall(r"\w", re.sub(r"\b(then|and)\b", "", text))
    if not letters or not set(letters) <= set(options):
        raise Unreadable(
            f'Give letters from {min(options)} to {max(options)} in order, as in "b a".'
        )
    if len(set(letters)) < len(letters):
        raise Unreadable("Use each line once at most.")
    return letters


@dataclass
class Proof(Choice):
    """A proof to assemble from the question's options.

    ``expected`` lists the lines that belong, in one right order, and ``feedback`` says what is
    wrong with each of the others. ``needs`` gives, for a line, those that must come before it.
    """

    _: KW_ONLY
    needs: Mapping[str, str]

    def __post_init__(self) -> None:
        if self._too_early(list(self.expected)):
            raise ValueError("the lines of a Proof must be listed in an order that `needs` allows.")

    def _too_early(self, order: list[str]) -> str:
        early = (x for i, x in enumerate(order) if set(self.needs.get(x, "")) - {" ", *order[:i]})
        return next(early, "")

    def matches(self, answer: Any, target: Any) -> bool:
        order = read_order(answer, self.options)
        return set(order) == set(target) and not self._too_early(order)

    def assess(self, answer: Any, context: Context) -> Outcome:
        if self.accepts(answer):
            return CORRECT
        order = read_order(answer, self.options)
        if stray := [line for line in order if line not in self.expected]:
            said = context.fill(self.feedback[stray[0]])
            return wrong(f"Line ({stray[0]}) does not belong. {said}", f"option {stray[0]}")
        if line := self._too_early(order):
            return wrong(f"Line ({line}) uses something that is not yet established.", "order")
        return wrong(
            "Each line follows from those above, but the proof is not finished.", "incomplete"
        )

    def relabelled(self, letters: Mapping[str, str]) -> "Proof":
        return replace(
            self,
            expected=[letters[line] for line in self.expected],
            feedback={letters[line]: text for line, text in self.feedback.items()},
            needs={
                letters[x]: "".join(letters.get(y, y) for y in own) for x, own in self.needs.items()
            },
        )

    def form(self) -> Form:
        return {"kind": "order", "options": self.options}

    def wrong_example(self) -> Any:
        return list(self.expected)[:-1]

    def mistake_examples(self) -> list[tuple[str, Any]]:
        return [(f"option {line}", [line, *self.expected]) for line in self.feedback]


def Flaw(line: int, sound: Mapping[int, str], why: Choice) -> Parts:
    """The first faulty line of a numbered proof, and the reason, chosen from the options.

    ``sound`` says, for each other line, why the fault does not begin there.
    """
    return Parts(line=Choice(line, sound), why=why)


def read_chain(answer: Any) -> list[Any]:
    """The members of a chain, from a list or from text with = between them."""
    items = answer if isinstance(answer, list | tuple) else [answer]
    pieces = (re.split("=+", item) if isinstance(item, str) else [item] for item in items)
    members = [x for piece in pieces for x in piece if not isinstance(x, str) or x.strip()]
    if not 1 < len(members) <= MOST_LINES:
        raise Unreadable(f"Give 2 to {MOST_LINES} formulas in quotes, with = between them.")
    return members


def _written(tree: Tree, commuting: Collection[str]) -> str:
    """The same for two formulas that differ only in grouping, and in the order of what commutes."""

    def operands(node: Tree, operation: str) -> list[Tree]:
        if isinstance(node, tuple) and node[0] == operation:
            return [leaf for branch in node[1:] for leaf in operands(branch, operation)]
        return [node]

    if not isinstance(tree, tuple):
        return tree if isinstance(tree, str) else str(complex(tree))
    branches = operands(tree, tree[0]) if tree[0] in ("add", "mul") else tree[1:]
    parts = [_written(branch, commuting) for branch in branches]
    name = (SYNONYMS | {"ln": "log"}).get(tree[0], tree[0])
    return f"{name}{sorted(parts) if tree[0] in commuting else parts}"


@dataclass
class Chain(Kind):
    """Equalities that lead from the first of ``expected`` to its last, by ``steps`` others or more.

    Write the members as text. ``matrices`` are the SymPy symbols of the matrices among their
    names, and the other options are those of `Symbolic`.
    """

    _: KW_ONLY
    steps: int = 1
    matrices: Sequence[Any] = ()
    domain: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    symmetric: Collection[str] = ()
    where: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def _value(self) -> Symbolic:
        first, *others = self.expected
        return Symbolic(
            first,
            also=[*others, *self.matrices],
            domain=self.domain,
            symmetric=self.symmetric,
            where=self.where,
        )

    def _fault(self, answer: Any) -> Outcome:
        members, value = read_chain(answer), self._value
        allowed = {"I"}.union(*(symbols(value.tree(x)) for x in [*self.expected, *self.matrices]))
        if re.fullmatch(r"\s*\w+(\^2|²|\*\*2)?\s*", str(members[0])[:50]) and members[2:]:
            names = symbols(value.tree(members[0]))
            members = members[1:] if names and not names & allowed else members  # as in "R^2 = "
        for number, member in enumerate(members, 1):
            try:
                if extra := symbols(value.tree(member)) - allowed:
                    raise Unreadable(f"The question has no {quote(min(extra))}.")
                is_equal = value.matches(member, self.expected[0])
            except Unreadable as reason:
                raise Unreadable(f"Formula {number}: {reason}") from None
            if not is_equal:
                before = "the one before it" if number > 1 else "the one to start from"
                said = f"Formula {number}, {quote(member)}, does not equal {before}."
                return wrong(said + on_division(member), "false step")
        commuting = ["add"] if self.matrices else ["add", "mul"]
        *between, last = (_written(value.typed(member), commuting) for member in members)
        start, end = (_written(value.typed(self.expected[i]), commuting) for i in (0, -1))
        if last != end and (between[0], last) != (end, start):  # backwards proves it as well
            return wrong(
                "Every step is true. Go on until the result has the form asked for.", "unfinished"
            )
        if len(set(between) - {start, end}) < self.steps:
            return wrong(
                f"True, but show the working: {self.steps} or more formulas between the ends.",
                "no working",
            )
        return Outcome(
            "correct", 1.0, "Every equality holds. Could a reader see why, at each step?"
        )

    def matches(self, answer: Any, target: Any) -> bool:
        return self._fault(answer).status == "correct"

    def assess(self, answer: Any, context: Context) -> Outcome:
        return self._fault(answer)

    def form(self) -> Form:
        return {"kind": "chain"}

    def precision(self) -> str:
        return (
            f"Give the chain in quotes, with = between its formulas and {self.steps} or "
            "more of them "
            "between the two ends."
        )

    def wrong_example(self) -> Any:
        return [self.expected[0], self.expected[-1]]
