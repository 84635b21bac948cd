"""Functions that the student writes."""

import copy
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from types import FrameType
from typing import Any

import numpy as np
import pandas as pd

from mvcourse.practice.ask.base import BLANK, CORRECT, Fill, Kind, Outcome, Unreadable, wrong
from mvcourse.practice.ask.composite import Parts
from mvcourse.practice.ask.numeric import Estimate, numbers
from mvcourse.practice.draw import generator
from mvcourse.practice.text import quote

_LIBRARIES = {"mvcourse", "numpy", "pandas", "scipy", "sklearn", "statistics", "statsmodels"}


class _Close(Estimate):
    def advice(self, answer: Any) -> str:
        return "The values differ from the expected ones. Try a case that you can do by hand."


def close_to(value: Any) -> Kind:
    """Agreement to about six digits, item by item for a tuple or a dict."""
    if isinstance(value, tuple):
        value = {f"value {i}": item for i, item in enumerate(value, 1)}
    if isinstance(value, Mapping):
        return Parts(**{name: close_to(item) for name, item in value.items()})
    return _Close(value, 1e-6 * np.abs(numbers(value)) + 1e-8)


def _library(frame: FrameType | None) -> str:
    module = frame.f_globals.get("__name__", "") if frame else ""
    package = module.partition(".")[0]
    return package if package in _LIBRARIES and ".practice" not in module else ""


@contextmanager
def _library_calls() -> Iterator[set[str]]:
    """Collect the names of the library functions that the student's code calls as it runs."""
    names: set[str] = set()

    def watch(frame: FrameType, event: str, arg: Any) -> None:
        if event == "c_call" and not _library(frame):
            names.add(getattr(arg, "__name__", ""))
        elif event == "call" and (package := _library(frame)):
            caller = frame.f_back
            while caller and _library(caller) and "wrap" in caller.f_code.co_name:
                caller = caller.f_back  # look through decorators
            if package == "mvcourse" or not _library(caller):
                names.add(package)
                for name in frame.f_code.co_qualname.split("."):
                    names.add(name.removesuffix("_gen").removesuffix("_frozen"))

    previous = sys.getprofile()
    sys.setprofile(watch)
    try:
        yield names
    finally:
        sys.setprofile(previous)


def _changed(before: Any, after: Any) -> bool:
    if isinstance(before, pd.DataFrame | pd.Series):
        return not before.equals(after)
    if isinstance(before, list):
        return len(before) != len(after) or any(map(_changed, before, after))
    if isinstance(before, np.ndarray | int | float):
        return np.asarray(before).tobytes() != np.asarray(after).tobytes()
    return False


@dataclass
class Function(Kind):
    """A function that agrees with ``expected`` on arguments made by ``inputs(rng)``.

    ``returns`` makes the kind that judges one result. The function may not call mvcourse,
    unless ``allow_mvcourse``, nor any library function named in ``ban``.
    """

    inputs: Callable[[np.random.Generator], Any]
    _: KW_ONLY
    returns: Callable[[Any], Kind] = close_to
    ban: Collection[str] = ()
    allow_mvcourse: bool = False

    @cached_property
    def _cases(self) -> list[tuple[Any, ...]]:
        made = (self.inputs(generator("trial", str(i))) for i in range(4))
        return [case if isinstance(case, tuple) else (case,) for case in made]

    def _disagreement(self, results: list[Any], target: Callable[..., Any]) -> str | None:
        for case, result in zip(self._cases, results):
            outcome = self.returns(target(*copy.deepcopy(case))).judge(result)
            if outcome.status != "correct":
                shapes = ", ".join(str(getattr(argument, "shape", "()")) for argument in case)
                return f"Tried on arguments of shape {shapes}:\n\n{outcome.message}"
        return None

    def matches(self, answer: Any, target: Any) -> bool:
        return self._disagreement(answer, target) is None

    def advice(self, answer: Any) -> str:
        return str(self._disagreement(answer, self.expected))

    def assess(self, answer: Any, fill: Fill) -> Outcome:
        if not callable(answer):
            raise Unreadable("Pass the function itself: its name, with no brackets after it.")
        cases = copy.deepcopy(self._cases)
        try:
            with _library_calls() as called:
                results = [answer(*case) for case in cases]
        except NotImplementedError:
            return BLANK
        except (Exception, SystemExit) as error:
            said = quote(f"{type(error).__name__}: {error}")
            return wrong(f"Your function raised {said} when it was tried on new input.")
        if all(result is ... for result in results):
            return BLANK
        if any(result is None for result in results):
            return wrong("Your function returns nothing. Does it end with `return`?")
        banned = {name.rpartition(".")[2] for name in self.ban}
        used = called & (banned if self.allow_mvcourse else banned | {"mvcourse"})
        # The author's own functions are free to use the package.
        if used and answer not in [self.expected, *(f for f, _ in self.mistakes.values())]:
            return wrong(f"Write this one yourself, without `{min(used)}`.", "library call")
        outcome = super().assess(results, fill)
        pairs = (pair for both in zip(self._cases, cases) for pair in zip(*both))
        if outcome == CORRECT and any(_changed(*pair) for pair in pairs):
            message = "The values are right, but your function changes its input. Work on a copy."
            return Outcome("partly", 0.5, message, ("changes its input",))
        return outcome

    def wrong_example(self) -> Any:
        example = self.returns(self.expected(*copy.deepcopy(self._cases[0]))).wrong_example()
        return lambda *arguments: example
