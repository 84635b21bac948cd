"""Distributions."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np

from mvcourse.practice.ask.base import Kind, Unreadable
from mvcourse.practice.ask.numeric import Number


def _parameters(law: Any) -> tuple[Any, Any]:
    if isinstance(law, Mapping) and {"mean", "cov"} <= set(law):
        return law["mean"], law["cov"]
    pair = isinstance(law, tuple | list) or (isinstance(law, np.ndarray) and law.ndim == 1)
    if pair and len(law) == 2:
        return law[0], law[1]
    if getattr(getattr(law, "dist", None), "name", "") == "norm":
        return law.mean(), law.var()
    if hasattr(law, "cov") and hasattr(law, "mean") and not callable(law.mean):
        return law.mean, law.cov
    raise Unreadable("Give a normal law: `mv.MultivariateNormal(mean, cov)` or `(mean, cov)`.")


@dataclass
class Normal(Kind):
    """A normal law, written as a pair (mean, cov). In one dimension cov is the variance."""

    _: KW_ONLY
    decimals: int = 3

    def _agree(self, answer: Any, target: Any) -> list[bool]:
        agree = []
        for name, a, t in zip(("mean", "covariance"), _parameters(answer), _parameters(target)):
            try:
                agree.append(Number(t, decimals=self.decimals).matches(a, t))
            except Unreadable as reason:
                raise Unreadable(f"Look at the {name}. {reason}") from None
        return agree

    def matches(self, answer: Any, target: Any) -> bool:
        return all(self._agree(answer, target))

    def advice(self, answer: Any) -> str:
        mean, cov = self._agree(answer, self.expected)
        if mean:
            return "The mean is right, but the variance or covariance matrix is not."
        return "The covariance is right, but the mean is not." if cov else super().advice(answer)

    def wrong_example(self) -> Any:
        mean, cov = _parameters(self.expected)
        return Number(mean, decimals=self.decimals).wrong_example(), cov


@dataclass
class Law(Kind):
    """A law on the line, such as ``scipy.stats.chi2(3)``, compared by its quantiles."""

    def matches(self, answer: Any, target: Any) -> bool:
        levels = [0.05, 0.25, 0.5, 0.75, 0.95]
        try:
            quantiles = [answer.ppf(level) for level in levels]
        except (AttributeError, TypeError):
            raise Unreadable("Give a law with its parameters, as in `stats.t(12)`.") from None
        wanted = np.array([target.ppf(level) for level in levels])
        return bool(np.allclose(quantiles, wanted, rtol=0, atol=5e-4 * np.ptp(wanted)))

    def wrong_example(self) -> Any:
        return SimpleNamespace(ppf=lambda level: self.expected.ppf(level / 2))
