"""Numbers, vectors and matrices."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from itertools import product
from typing import Any, Literal

import numpy as np
import scipy

from mvcourse.practice.ask import slips
from mvcourse.practice.ask.base import Context, Form, Kind, Outcome, Unreadable, wrong
from mvcourse.practice.ask.reading import by_label, ends_in_zero, numbers, on_scale
from mvcourse.practice.ask.slips import Slip, slip


def tabled(work: Callable[..., Any], *critical: Any) -> list[Any]:
    """What ``work(*critical)`` gives with the values that a table prints, to 2 or 3 decimals."""
    printed = ([np.round(value, 2), np.round(value, 3)] for value in critical)
    return [work(*values) for values in product(*printed)]


def _decimals(a: np.ndarray) -> int:
    """How many decimals were typed, or 12 if the values were not rounded."""
    shifted = np.outer(10.0 ** np.arange(12), a)
    whole = (np.abs(shifted - shifted.round()) <= 1e-13 * np.abs(shifted)).all(axis=1)
    return int(np.append(whole, True).argmax())


def _whole(a: np.ndarray) -> bool:
    return bool(np.all(np.abs(a - a.round()) <= 1e-12 * (1 + np.abs(a))))


@dataclass
class Number(Kind):
    """A number or array, right to ``decimals`` places or, if given, within ``rtol`` of its size.

    ``up_to`` frees the sign or the scale of a vector or of each column, or the order of the
    entries of a vector or the rows of a matrix.
    """

    _: KW_ONLY
    decimals: int = 3
    rtol: float | None = None
    up_to: Literal["sign", "scale", "order"] | None = None

    def allowance(self, target: Any) -> Any:
        """The error allowed in each entry."""
        size = np.abs(target)
        if self.rtol is not None:
            return self.rtol * size + 1e-12 * np.max(size, initial=0)
        return 0.51 * 10.0**-self.decimals + 1e-9 * size

    def _read(self, answer: Any, target: Any) -> tuple[np.ndarray, np.ndarray]:
        t = numbers(target)
        answer = on_scale(by_label(answer, target), self.expected)
        try:
            return numbers(answer, t.shape), t
        except Unreadable:
            a = numbers(answer)
            if a.size and t.size and 0 in (a.ndim, t.ndim) and not (a.any() or t.any()):
                return t, t  # 0 and a vector of zeros stand for each other
            raise

    def _aligned(self, a: np.ndarray, t: np.ndarray) -> tuple[np.ndarray, np.ndarray, Any]:
        """The answer and the target once the freedoms are used, and the error allowed."""
        a, t = np.atleast_1d(a, t)
        if self.up_to in ("sign", "scale"):
            a = a * np.where((a * t).sum(axis=0) < 0, -1, 1)
        if self.up_to == "scale":
            length = np.linalg.norm(a, axis=0)
            if not length.all():
                raise Unreadable("A vector of zeros has no direction.")
            t = t / np.linalg.norm(t, axis=0)
            # Rounding a short vector moves its direction more.
            slack = (1 + np.sqrt(len(t))) / np.clip(length, 0.05, 1)
            return a / length, t, slack * self.allowance(t)
        if self.up_to == "order" and t.size:
            cost = ((t[:, None] - a[None]) ** 2).reshape(len(t), len(t), -1).sum(axis=2)
            a = a[scipy.optimize.linear_sum_assignment(np.minimum(cost, 1e300))[1]]
        return a, t, self.allowance(t)

    def matches(self, answer: Any, target: Any) -> bool:
        a, t, allowed = self._aligned(*self._read(answer, target))
        return bool(np.all(np.abs(a - t) <= allowed))

    def resembles(self, answer: Any, mistaken: Any) -> bool:
        try:
            return self.matches(answer, mistaken) or self.reproduces(answer, mistaken)
        except Unreadable:
            return False

    def betrays(self, answer: Any, mistaken: Any) -> bool:
        # It agrees with the mistake in many more digits than it does with any right answer.
        def within(rtol: float, target: Any) -> bool:
            return Number(target, rtol=rtol, up_to=self.up_to).accepts(answer)

        is_exact = within(1e-9, mistaken) and _decimals(numbers(answer)) > 8
        return is_exact and not any(within(1e-6, right) for right in (self.expected, *self.also))

    def reproduces(self, answer: Any, mistaken: Any) -> bool:
        return self._gives(*self._read(answer, mistaken))

    def guesses(self, answer: Any) -> float:
        a = numbers(answer)
        if a.size == 1 and a == 1:  # what is left of anything that is ignored
            return 0
        digits = max(_decimals(a), 0 if _whole(numbers(self.expected)) else self.decimals)
        # So many values of this size could have been typed. One in ten of them may be tried.
        values = np.abs(a).max(initial=0) * 10.0**digits
        return np.inf if np.count_nonzero(a) > 1 else float(values / 10)

    def is_guess(self, answer: Any, mistaken: Any) -> bool:
        a, value = self._read(answer, mistaken)
        return bool(np.all(np.abs(value - a) < np.abs(a) / 2)) and not self.accepts(mistaken)

    def _gives(self, a: np.ndarray, value: np.ndarray) -> bool:
        """Whether the value reproduces the answer to the digits typed, and they are enough."""
        if not (np.isfinite(value).all() and value.any(axis=0 if value.ndim else None).any()):
            return False
        aligned, value, allowed = self._aligned(a, value)
        error, size = np.abs(aligned - value), np.abs(value)
        if error.max() > 0.05 * size.max():
            return False
        typed = 0.51 * 10.0 ** -_decimals(a)
        window = np.clip(typed, np.minimum(allowed, 3e-4 * size), np.maximum(allowed, 0.005 * size))
        return bool(np.all(error <= window))

    def slips(self, a: np.ndarray, t: np.ndarray, context: Context) -> Iterator[Slip]:
        """The general slips that are plausible for this quantity, the likeliest first."""
        yield from slips.of_the_data(context.given, t.shape)
        if _whole(t) and slips.is_count(context.part):
            if np.abs(a - t).max() == 1:
                yield "off by one", t + np.round(a - t), "This is off by one. Count again."
            yield "order", t[::-1] if t.ndim else t, "These are the right values, in another order."
        elif _whole(t) and t.size == 1 and np.abs(t) < 9 and _whole(a):
            # Almost any two small whole numbers are related by some slip.
            yield slip("sign", -t, "with the opposite sign")
        elif slips.is_probability(context.part):
            yield from slips.of_a_share(t, context.part)
        else:
            if self.up_to != "scale":
                yield from slips.of_a_share(t, context.part)
            yield from slips.of_any_value(t)
            # The rest are many, so they are tried only where a chance agreement is unlikely.
            if self.guesses(a) >= 10:
                yield from slips.of_size(t, context.given)
                yield from slips.of_a_number(t)
                yield from self._with_the_other_divisor(context)
        if t.size > 1 and not (_whole(t) and slips.is_count(context.part)):
            yield from slips.patterns(a, t, context.part)

    def _with_the_other_divisor(self, context: Context) -> Iterator[Slip]:
        """The named mistakes, as made by a student who also takes n for n - 1, or the reverse."""
        for name, (mistaken, message) in self.mistakes.items():
            with suppress(Unreadable):
                value = numbers(mistaken, numbers(self.expected).shape)
                for kind, scaled, _ in slips.of_size(value, context.given):
                    if kind == "divisor":
                        # Two wrong divisors can be one slip, so the slips are not counted.
                        said = "Check your divisor, and this too:"
                        yield name, scaled, f"{said} {context.fill(message)}"

    def advice(self, answer: Any) -> str:
        a, t, _ = self._aligned(*self._read(answer, self.expected))
        if _whole(t) or np.any(np.abs(a - t) > 0.01 * np.abs(t) + self.allowance(t)):
            return super().advice(answer)
        return (
            "This is close, but not close enough. Work it again with every digit kept until the "
            "end. If that changes nothing, look for a small slip."
        )

    def diagnose(self, answer: Any, context: Context) -> Outcome:
        try:
            a, t = self._read(answer, self.expected)
        except Unreadable as reason:
            if self.fits(numbers(answer).T, self.expected):
                return wrong(f"{reason} Exchange its rows and columns.", "transposed")
            raise
        aligned, target, allowed = self._aligned(a, t)
        a = aligned.reshape(t.shape) if self.up_to in ("sign", "order") else a
        if self._rounded(a, t) and not (isinstance(answer, str) and ends_in_zero(answer)):
            # Python keeps no final zero, so 0.070 may have all its digits and still be wrong.
            doubt = " If it has them and ends in 0, look for a small slip." * (
                not isinstance(answer, str) and 0 < _decimals(a) == self.decimals - 1
            )
            return wrong(
                f"This looks rounded too far. Give it {self.accuracy()}.{doubt}", "rounded"
            )
        with np.errstate(all="ignore"):
            for name, message in self._explaining(a, t, self.slips(a, t, context)):
                # Near 1/2 a square is also a half, and the value cannot tell which was done.
                alike = dict(self._explaining(a, t, slips.of_any_value(t)))
                said = alike.values() if name in alike else [message]
                return wrong(" Another slip gives the same value. ".join(said), name)
        if slips.is_probability(context.part) and ((a < 0) | (a > 1)).any():
            return wrong("A probability lies between 0 and 1.", "not a probability")
        off = np.abs(aligned - target) > allowed
        count = f"Entries that are off: {off.sum()} of {off.size}. " if off.size > 1 else ""
        return wrong(count + self.advice(answer))

    def _explaining(
        self, a: np.ndarray, t: np.ndarray, tried: Iterator[Slip]
    ) -> Iterator[tuple[str, str]]:
        """The name and message of each slip that gives the answer."""
        for name, value, message in tried:
            if self._gives(a, np.asarray(value)) and not self.fits(value, t):
                yield name, message

    def _rounded(self, a: np.ndarray, t: np.ndarray) -> bool:
        """Whether the answer is the right one with too few digits, and not some round number."""
        d = _decimals(a)
        unit, error = 10.0**-d, np.abs(a - t)
        cut = (np.abs(a) <= np.abs(t)) & (error < unit) & (d > 1)
        cut &= unit > 2 * self.allowance(t)  # with all the digits asked for, none is missing
        enough = np.abs(a).max() >= (10 if d == 0 else unit)
        return bool(enough and not _whole(t) and np.all((error <= 0.501 * unit) | cut))

    def value(self, answer: Any) -> Any:
        a = self._read(answer, self.expected)[0]
        if not a.any() and numbers(self.expected).any():
            raise Unreadable("Nothing follows from zeros.")
        return a[()]

    def nudged(self, value: Any) -> Iterator[Any]:
        hidden = np.minimum(self.allowance(value), 0.51 * 10.0 ** -_decimals(np.asarray(value)))
        for entry in np.ndindex(np.shape(value)):
            step = np.zeros(np.shape(value))
            step[entry] = 1
            yield value + hidden * step

    def form(self) -> Form:
        shape = numbers(self.expected).shape
        # How many values belong to a set can be part of the answer.
        return {"kind": "number", "shape": None if self.up_to == "order" else list(shape)}

    def accuracy(self) -> str:
        # A count needs none. It is told by its type, so that every student reads the same.
        if np.asarray(self.expected).dtype.kind in "iu" and not self.up_to and self.decimals == 3:
            return ""
        if self.decimals == 0:
            return "in whole numbers"
        if self.rtol is not None:
            return f"to {1 + int(np.ceil(np.log10(0.5 / self.rtol) - 1e-9))} significant digits"
        return f"to {self.decimals} decimal{'s' * (self.decimals != 1)}"

    def wrong_example(self) -> Any:
        t = numbers(self.expected)
        step = 1 + 3 * np.max(np.abs(t), initial=0) + 20 * np.max(self.allowance(t), initial=0)
        return t + step * np.sqrt(np.arange(2, t.size + 2)).reshape(t.shape) if t.size else [1]


class Tail(Number):
    """The upper tail of a SciPy law beyond ``statistic``, or the ``lower`` one: a p-value.

    ``of`` names the earlier part that holds the statistic, from which this one then follows.
    """

    def __init__(
        self, law: Any, statistic: float, *, of: str = "", lower: bool = False, **options: Any
    ) -> None:
        self.law, self.statistic, self.of, self.lower = law, statistic, of, lower
        super().__init__(self._tail(law, statistic), **options)

    def _tail(self, law: Any, statistic: Any) -> Any:
        return law.cdf(statistic) if self.lower else law.sf(statistic)

    def sources(self, earlier: Any) -> list[str]:
        return [self.of] if self.of else super().sources(earlier)

    def following(self, values: Mapping[str, Any]) -> Kind:
        precision: dict[str, Any] = dict(decimals=self.decimals, rtol=self.rtol)
        if not self.of:
            return Number(self.follows(**values), **precision)
        own = values[self.of]
        also = [self._tail(law, own) for law in self._miscounted(own)]
        return Tail(self.law, own, lower=self.lower, also=also, **precision)

    def _near_df(self) -> list[np.ndarray]:
        df = np.array(self.law.args)
        if self.law.dist.name not in ("chi2", "f", "t") or self.law.kwds:
            return []
        return [df + step * one for step in (1, -1, 2, -2) for one in np.eye(len(df))]

    def _miscounted(self, own: Any) -> Iterator[Any]:
        """The laws whose wrong degrees of freedom would have given this wrong F or t as well."""
        powers = {"f": [-1, 1], "t": [0.5]}.get(self.law.dist.name)
        for df in (df for df in self._near_df() if powers and df.min() > 0):
            scaled = self.statistic * np.prod((df / self.law.args) ** powers)
            if np.all((abs(own - scaled) <= 0.0051) & (abs(own - self.statistic) > 0.0051)):
                yield self.law.dist(*df)

    def slips(self, a: np.ndarray, t: np.ndarray, context: Context) -> Iterator[Slip]:
        yield from slips.of_a_share(t, "pvalue")
        yield "statistic", self.statistic, "This is the statistic. Its tail area is asked for."
        yield slip("density", self.law.pdf(self.statistic), "from the density, not the tail area")
        family, df = self.law.dist, np.array(self.law.args)
        if not (near := self._near_df()):
            return
        others = [df[::-1], *near]
        if np.abs(a).max() * 10.0 ** _decimals(a) >= 20:  # enough digits to tell them apart
            others += [np.append(df[:-1], last) for last in range(1, int(min(2 * df[-1], 60)) + 8)]
        for other in others:
            value = (family.cdf if self.lower else family.sf)(self.statistic, *other)
            cause = "from the right statistic with other degrees of freedom"
            yield slip("degrees of freedom", value, cause)


@dataclass
class Estimate(Number):
    """A simulation's estimate of ``expected``, within ``tolerance``: five standard errors."""

    tolerance: Any

    def allowance(self, target: Any) -> Any:
        return np.asarray(self.tolerance)

    def resembles(self, answer: Any, mistaken: Any) -> bool:
        return self.fits(answer, mistaken)

    def guesses(self, answer: Any) -> float:
        return 0

    def _rounded(self, a: np.ndarray, t: np.ndarray) -> bool:
        return False

    def _gives(self, a: np.ndarray, value: np.ndarray) -> bool:
        allowed = np.minimum(self.tolerance, 0.05 * np.abs(value).max())
        return bool(np.isfinite(value).all() and np.all(np.abs(a - value) <= allowed))

    def slips(self, a: np.ndarray, t: np.ndarray, context: Context) -> Iterator[Slip]:
        # Under simulation error only the gross slips can be told, and only far from the target.
        if np.any(np.abs(a - t) > 3 * np.asarray(self.tolerance)):
            yield from slips.of_a_share(t, context.part)
            for found in slips.of_any_value(t):
                if found[0] in ("sign", "root missing", "square missing"):
                    yield found

    def advice(self, answer: Any) -> str:
        return (
            "This is further from the true value than simulation error explains. "
            "Check what you simulate, and the number of samples."
        )

    def accuracy(self) -> str:
        return f"to within {np.min(self.tolerance):.2g}"
