"""Distributions."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from types import SimpleNamespace
from typing import Any

import numpy as np

from mvcourse.practice.ask.base import Context, Form, Kind, Outcome, Unreadable, wrong
from mvcourse.practice.ask.numeric import Number

LEVELS = (0.05, 0.25, 0.5, 0.75, 0.95)


def read_normal(law: Any) -> tuple[Any, Any]:
    """The mean and the covariance."""
    if isinstance(law, str) and (typed := re.fullmatch(r"\s*N?\s*\((.+)\)\s*", law[:200])):
        for separator in ";", ", ", ",":
            if len(halves := typed[1].split(separator)) == 2:
                return halves[0], halves[1]
    if isinstance(law, Mapping) and "mean" in law:
        for name in "cov", "covariance", "var", "variance":
            if name in law:
                return law["mean"], law[name]
    pair = isinstance(law, tuple | list) or (isinstance(law, np.ndarray) and law.ndim == 1)
    if pair and len(law) == 2:
        return law[0], law[1]
    if getattr(getattr(law, "dist", None), "name", "") == "norm":
        return law.mean(), law.var()
    if hasattr(law, "cov") and hasattr(law, "mean") and not callable(law.mean):
        return law.mean, law.cov
    raise Unreadable("Give a normal law: `mv.MultivariateNormal(mean, cov)` or `(mean, cov)`.")


def read_law(law: Any) -> np.ndarray:
    """Five quantiles."""
    try:
        return np.array([law.ppf(level) for level in LEVELS])
    except (AttributeError, TypeError):
        raise Unreadable("Give a law with its parameters, as in `stats.t(12)`.") from None


@dataclass
class Normal(Kind):
    """A normal law, written as a pair (mean, cov). In one dimension cov is the variance."""

    _: KW_ONLY
    decimals: int = 3

    def _agree(self, answer: Any, target: Any) -> list[bool]:
        agree = []
        for name, a, t in zip(("mean", "covariance"), read_normal(answer), read_normal(target)):
            try:
                agree.append(Number(t, decimals=self.decimals).matches(a, t))
            except Unreadable as reason:
                raise Unreadable(f"Look at the {name}. {reason}") from None
        return agree

    def matches(self, answer: Any, target: Any) -> bool:
        return all(self._agree(answer, target))

    def diagnose(self, answer: Any, context: Context) -> Outcome:
        right = self._agree(answer, self.expected)
        names = ("mean", "variance or covariance matrix")
        said: list[str] = []
        slips: list[str] = []
        for name, ok, a, t in zip(names, right, read_normal(answer), read_normal(self.expected)):
            if ok:
                said.append(f"The {name} is right.")
                continue
            found = Number(t, decimals=self.decimals).diagnose(a, replace(context, part=name))
            said.append(f"The {name} is wrong. " + found.message * bool(found.misconceptions))
            slips += found.misconceptions
        return wrong(" ".join(line.strip() for line in said), *slips)

    def value(self, answer: Any) -> Any:
        pairs = zip(read_normal(answer), read_normal(self.expected))
        return tuple(Number(t).value(a) for a, t in pairs)

    def nudged(self, value: Any) -> Iterator[Any]:
        (mean, cov), entries = value, Number(0.0, decimals=self.decimals)
        yield from ((moved, cov) for moved in entries.nudged(mean))
        yield from ((mean, moved) for moved in entries.nudged(cov))

    def form(self) -> Form:
        return {"kind": "normal", "dimension": int(np.size(read_normal(self.expected)[0]))}

    def accuracy(self) -> str:
        return Number(0.0, decimals=self.decimals).accuracy()

    def wrong_example(self) -> Any:
        mean, cov = read_normal(self.expected)
        return Number(mean, decimals=self.decimals).wrong_example(), cov


@dataclass
class Law(Kind):
    """A law on the line, such as ``scipy.stats.chi2(3)``, compared by its quantiles."""

    def matches(self, answer: Any, target: Any) -> bool:
        quantiles, wanted = read_law(answer), read_law(target)
        return bool(np.allclose(quantiles, wanted, rtol=0, atol=5e-4 * np.ptp(wanted)))

    def form(self) -> Form:
        return {"kind": "law"}

    def wrong_example(self) -> Any:
        return SimpleNamespace(ppf=lambda level: self.expected.ppf(level / 2))
