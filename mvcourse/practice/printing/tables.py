"""The printed tables that a question needs, found by watching which laws its model answer uses."""

import dataclasses
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import FrameType
from typing import Any

import numpy as np
from scipy import stats

from mvcourse.practice import ask
from mvcourse.practice.exercise import Exercise
from mvcourse.stats import WilksLambda

AREAS = (0.5, 0.25, 0.1, 0.05, 0.025, 0.01, 0.005, 0.001)  # of the upper tail
# Bonferroni's areas are all printed, so that the one that is needed does not stand out.
_COLUMNS = {
    "t": sorted({*AREAS[1:], *(round(0.025 / k, 9) for k in range(2, 7))}, reverse=True),
    "chi2": [0.995, 0.975, 0.95, 0.9, 0.75, *AREAS],
    "f": list(AREAS),
}
_NAMES = {"t": "$t$", "chi2": r"$\chi^2$", "f": "$F$"}


@dataclass(frozen=True)
class Use:
    """One use of a law: for a quantile, or for the probability ``value``."""

    family: str
    df: tuple[float, ...]
    is_quantile: bool
    area: float  # of the upper tail
    value: float
    tails: int = 1  # 2 if the answer is twice this probability

    @property
    def _areas(self) -> np.ndarray:
        """The upper areas that the table gives. Student's law is symmetric."""
        areas = np.array(_COLUMNS[self.family])
        return np.r_[areas, 0.5, 1 - areas] if self.family == "t" else areas

    @property
    def is_printed(self) -> bool:
        if self.family not in _COLUMNS or any(df % 1 for df in self.df):
            return self.family == "norm"
        return not self.is_quantile or bool(np.isclose(self.area, self._areas).any())

    @property
    def bracket(self) -> str:
        """What the table can tell of this probability."""
        areas = self._areas if np.isclose(self.area, self.value) else 1 - self._areas
        low, high = self.tails * areas[areas < self.value], self.tails * areas[areas >= self.value]
        return f"between {low.max(initial=0):.3g} and {high.min(initial=1):.3g}"


def _law(frame: FrameType) -> tuple[str, tuple[float, ...]] | None:
    """The family and the degrees of freedom, if this is a call of a law's method."""
    law = frame.f_locals.get("self")
    if isinstance(law, WilksLambda):
        p, m, k = dataclasses.astuple(law)
        s = min(p, k)
        return ("f", (p * k, s * (m - p + 1))) if s <= 2 else ("Wilks", ())
    if isinstance(law, stats.rv_continuous | stats.rv_discrete):
        named = [x for key, x in frame.f_locals["kwds"].items() if key not in ("loc", "scale")]
        shapes = [*frame.f_locals["args"], *named][: law.numargs]
        return law.name, tuple(float(np.max(x)) for x in shapes)
    return None


def uses(exercise: Exercise) -> list[Use]:
    """The model's. If it goes round the laws, by a closed form or a ready test, the draw's."""
    kinds = exercise.problem.parts.values()  # drawn first, so that only the model is watched
    if found := _watched(exercise.model_answer):
        return found
    again = Exercise(exercise.question, exercise.student, exercise.variant, exercise.attempt)
    numbers = [ask.numbers(kind.expected) for kind in kinds if isinstance(kind, ask.Number)]
    answers = np.array([x.item() for x in numbers if x.size == 1])

    def is_needed(use: Use) -> bool:
        """The draw also works out the mistakes, and remarks for the solution."""
        asked = np.r_[answers, answers / 2] if use.family in ("t", "norm") else answers
        return use.is_quantile or bool(np.isclose(asked, use.value, rtol=1e-6, atol=0).any())

    return [use for use in _watched(lambda: again.problem) if use.is_printed and is_needed(use)]


def _watched(work: Callable[[], object]) -> list[Use]:
    found: list[Use] = []
    calls: list[tuple[FrameType, Any, Any]] = []  # only the outermost counts

    def watch(frame: FrameType, event: str, result: Any) -> None:
        method = frame.f_code.co_name
        if method not in ("cdf", "sf", "ppf", "isf"):
            return
        if event == "call" and not calls and (law := _law(frame)):
            calls.append((frame, law, frame.f_locals[frame.f_code.co_varnames[1]]))
        elif event == "return" and calls and calls[0][0] is frame:
            _, (family, df), argument = calls.pop()
            is_quantile = method in ("ppf", "isf")
            # Small values of Wilks's law are large values of F.
            is_upper = (method in ("sf", "isf")) != isinstance(frame.f_locals["self"], WilksLambda)
            for p in np.ravel(argument if is_quantile else result):
                found.append(Use(family, df, is_quantile, p if is_upper else 1 - p, p))

    former = sys.getprofile()
    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(former)
    return found


def _around(needed: Iterable[float], block: int, margin: int) -> list[int]:
    """Whole blocks of degrees of freedom, with room for the usual slips on either side.

    >>> _around([14], 5, 2)
    [11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
    """
    near = (max(1, int(df) + step) for df in needed for step in (-margin, 0, margin))
    return sorted({(df - 1) // block * block + i + 1 for df in near for i in range(block)})


def _table(title: str, heading: list[str], rows: Iterable[list[str]]) -> str:
    lines = [heading, ["--:"] * len(heading), *rows]
    return f"{title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _quantiles(family: str, rows: list[int], *first: int) -> str:
    areas, law = _COLUMNS[family], getattr(stats, family)
    title = f"**{_NAMES[family]}**" + "".join(f" with {df} df in the numerator" for df in first)
    return _table(
        f"{title}: the value above which the area is",
        ["df", *(f"{area:.3g}".lstrip("0") for area in areas)],
        (
            [str(df), *(f"{x:.{3 if x < 100 else 0}f}" for x in law.isf(areas, *first, df))]
            for df in rows
        ),
    )


def tables(needed: Iterable[Use]) -> Iterator[str]:
    """In Markdown. Each has many rows and columns, so that choosing is left to the student."""
    df: dict[str, list[tuple[float, ...]]] = {}
    for use in needed:
        df.setdefault(use.family, []).append(use.df)
    for family in ("t", "chi2"):
        if family in df:
            yield _quantiles(family, _around((x for (x,) in df[family]), 10, 2))
    for first in _around((pair[0] for pair in df.get("f", [])), 2, 1):
        near = (second for own, second in df["f"] if first in _around([own], 2, 1))
        yield _quantiles("f", _around(near, 5, 3), first)
    if "norm" in df:
        hundredths = np.arange(10) / 100
        yield _table(
            r"**The standard normal law**: $\Phi(z)$",
            ["$z$", *(f"{x:.2f}"[1:] for x in hundredths)],
            (
                [f"{z:.1f}", *(f"{p:.4f}"[1:] for p in stats.norm.cdf(z + hundredths))]
                for z in np.arange(35) / 10
            ),
        )
