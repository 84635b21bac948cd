"""Functions that the student writes."""

import copy
import inspect
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from mvcourse.practice.ask import calling
from mvcourse.practice.ask.base import (
    BLANK,
    CORRECT,
    Context,
    Form,
    Kind,
    Outcome,
    Unreadable,
    wrong,
)
from mvcourse.practice.ask.composite import Parts
from mvcourse.practice.ask.numeric import Number
from mvcourse.practice.draw import generator
from mvcourse.practice.text import quote

TRIALS = 6


class _Close(Number):
    def allowance(self, target: Any) -> Any:
        return 1e-6 * np.abs(target) + 1e-8

    def accuracy(self) -> str:
        return "without rounding"

    def advice(self, answer: Any) -> str:
        return "The values differ from the expected ones. Try a case that you can do by hand."


def close_to(value: Any) -> Kind:
    """Agreement to about six digits, item by item for a tuple or a dict."""
    if isinstance(value, tuple):
        value = {f"value {i}": item for i, item in enumerate(value, 1)}
    if isinstance(value, Mapping):
        return Parts(**{name: close_to(item) for name, item in value.items()})
    return _Close(value)


def read_function(answer: Any, arguments: int) -> Callable[..., calling.Call]:
    """What calls the answer on ``(args, bans)``: its own ``call``, if it stands for a function."""
    if callable(getattr(answer, "call", None)):
        return answer.call
    if not callable(answer):
        raise Unreadable("Pass the function itself: its name, with no brackets after it.")
    try:
        inspect.signature(answer).bind(*range(arguments))
    except TypeError:
        count = f"{arguments} argument{'s' * (arguments != 1)}"
        raise Unreadable(f"Your function must take {count}, as in the question.") from None
    except ValueError:
        pass  # some built-in functions have no signature
    return partial(calling.call, answer)


@dataclass
class Function(Kind):
    """A function that agrees with ``expected`` on arguments made by ``inputs(rng)``.

    ``edge_cases`` are further arguments, for the branches that random ones may miss. ``returns``
    makes the kind that judges one result. The function may not call mvcourse, unless
    ``allow_mvcourse``, nor any library function named in ``ban``.

    An answer may also be an object whose ``call(args, bans)`` returns a ``calling.Call``, so that
    the function itself can run in another process.
    """

    inputs: Callable[[np.random.Generator], Any]
    _: KW_ONLY
    edge_cases: Sequence[Any] = ()
    returns: Callable[[Any], Kind] = close_to
    ban: Collection[str] = ()
    allow_mvcourse: bool = False

    @cached_property
    def cases(self) -> list[tuple[Any, ...]]:
        """The arguments of each trial."""
        made = [self.inputs(generator("trial", str(i))) for i in range(TRIALS)]
        return [case if isinstance(case, tuple) else (case,) for case in (*made, *self.edge_cases)]

    @property
    def bans(self) -> list[str]:
        names = {name.rpartition(".")[2] for name in self.ban}
        return sorted(names if self.allow_mvcourse else names | {"mvcourse"})

    def _results(self, function: Callable[..., Any]) -> Iterator[Any]:
        return (function(*copy.deepcopy(case)) for case in self.cases)

    @cached_property
    def _wanted(self) -> list[Kind]:
        """What judges each trial."""
        return list(map(self.returns, self._results(self.expected)))

    def matches(self, answer: Any, target: Any) -> bool:
        """Here the answer is the list of a function's results."""
        is_right = target is self.expected
        kinds = self._wanted if is_right else map(self.returns, self._results(target))
        return all(kind.judge(got) == CORRECT for got, kind in zip(answer, kinds))

    def diagnose(self, answer: Any, context: Context) -> Outcome:
        failures = []
        for case, got, wanted in zip(self.cases, answer, self._wanted):
            given = {"n" if isinstance(x, int) else f"argument {i}": x for i, x in enumerate(case)}
            outcome = wanted.judge(got, given=given)
            if outcome != CORRECT:
                failures.append((case, outcome))
        case, first = failures[0]
        shapes = ", ".join(str(getattr(argument, "shape", "()")) for argument in case)
        tried = f"Tried on arguments of shape {shapes}"
        if len(failures) < len(self.cases):
            tried = f"It is right on some inputs, so look for a case that it misses. {tried}"
        # A slip is the function's only if it explains every failure.
        steady = all(outcome.misconceptions == first.misconceptions for _, outcome in failures)
        return wrong(f"{tried}:\n\n{first.message}", *first.misconceptions * steady)

    def assess(self, answer: Any, context: Context) -> Outcome:
        call = read_function(answer, len(self.cases[0]))
        # The author's own functions are free to use the package.
        own = any(answer is f for f in (self.expected, *(f for f, _ in self.mistakes.values())))
        records = []
        for case in self.cases:
            record = call(case, [] if own else self.bans)
            if record["timed_out"]:
                said = f"Your function was stopped after {calling.SECONDS:g} seconds. Does it end?"
                return wrong(said, "too slow")
            if record["error"].startswith("NotImplementedError") or record["value"] is ...:
                return BLANK
            if record["error"]:
                return wrong(f"Your function raised {quote(record['error'])} on new input.")
            if record["value"] is None:
                return wrong("Your function returns nothing. Does it end with `return`?")
            if record["banned"]:
                said = f"Write this one yourself, without {quote(record['banned'])}."
                return wrong(said, "library call")
            records.append(record)
        results = [record["value"] for record in records]
        outcome = super().assess(results, Context(context.fill, missteps=context.missteps))
        if outcome == CORRECT and any(record["changed"] for record in records):
            message = "The values are right, but your function changes its input. Work on a copy."
            return Outcome("partly", 0.5, message, ("changes its input",))
        return outcome

    def form(self) -> Form:
        return {"kind": "function", "arguments": len(self.cases[0])}

    def wrong_example(self) -> Any:
        example = self._wanted[0].wrong_example()
        return lambda *arguments: example

    def passing_mistakes(self) -> list[str]:
        return [name for name, f in self.mistake_examples() if self.accepts(self._results(f))]
