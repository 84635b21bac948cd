"""Slips that can happen in any question, each as the value that it would give.

A message says what would produce the student's value, which is true whatever the student did.
"""

import re
from collections.abc import Iterator, Mapping
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd

Slip = tuple[str, Any, str]  # its name, the value that it gives, and what to tell the student


def slip(name: str, value: Any, cause: str) -> Slip:
    return name, value, f"This is what you get {cause}."


def is_probability(part: str) -> bool:
    return bool(re.search(r"p_?val|chance|probab", part))


def is_count(part: str) -> bool:
    return bool(re.search(r"(^|_)(df|n|rank|count|freedom|parameters|needed)\d?($|_)", part))


def of_any_value(t: np.ndarray) -> Iterator[Slip]:
    """A last step left out, or one too many."""
    yield slip("sign", -t, "with the opposite sign")
    yield slip("root missing", t**2, "if a square root is left out, or a square is added")
    yield slip("square missing", np.sqrt(t), "if a square is left out, or a square root is added")
    if t.ndim == 2 and t.shape[0] == t.shape[1]:
        yield slip("transposed", t.T, "with rows and columns exchanged")
        if np.isfinite(t).all() and np.linalg.cond(t) < 1e10:
            yield slip("inverse", np.linalg.inv(t), "with one matrix inverse too few or too many")
    yield slip("reciprocal", 1 / t, "with a ratio upside down, or an exponent of the wrong sign")
    yield slip("factor 2", 2 * t, "if a factor 1/2 is left out, or a factor 2 is added")
    yield slip("factor 2", t / 2, "if a factor 2 is left out, or a factor 1/2 is added")
    yield slip("logarithm", np.log(t), "if you stay on the logarithmic scale")
    yield slip("logarithm missing", np.exp(t), "if a logarithm is left out")


def of_a_share(t: np.ndarray, part: str) -> Iterator[Slip]:
    """For probabilities and proportions."""
    if ((0 <= t) & (t <= 1)).all():
        if is_probability(part):
            yield slip("other tail", 1 - t, "from the other tail, or the opposite event")
            yield slip("two tails", 2 * t, "by counting two tails where one is wanted")
            yield slip(
                "one tail", t / 2, "by counting only half of the probability, as in one tail"
            )
            for value in (2 * (1 - t), 1 - t / 2, 1 - 2 * t):
                yield slip("tails", value, "from the wrong side, with one tail and two mixed up")
        else:
            yield slip(
                "complement", 1 - t, "from the complement: the other tail or the other share"
            )
        yield "percent", 100 * t, "This is a percentage. Give a proportion, between 0 and 1."
    elif ((0 <= t) & (t <= 100)).all():
        yield "percent", t / 100, "This is too small by a power of ten. Is a percentage asked for?"


def sizes(given: Mapping[str, Any]) -> tuple[list[int], list[int]]:
    """The sample sizes and the numbers of variables in a question's data."""
    samples, dimensions = [], []
    for name, value in given.items():
        is_size = re.fullmatch(r"[nNm](_?[\dA-Z]|_\w+)?|sizes?", name)
        if isinstance(value, Integral):
            samples += [int(value)] if is_size else []
            dimensions += [int(value)] if name in ("p", "q") else []
        elif is_size and isinstance(value, list | tuple | np.ndarray) and np.ndim(value) == 1:
            samples += [int(n) for n in value if isinstance(n, Integral)]
        elif isinstance(value, np.ndarray | pd.DataFrame | pd.Series) and value.ndim:
            dimensions += value.shape[1:2]
            if len(value) > (value.shape[1] if value.ndim > 1 else 3):
                samples.append(len(value))
    return [n for n in samples if n > 2], sorted({p for p in dimensions if p > 1})


def of_size(t: np.ndarray, given: Mapping[str, Any]) -> Iterator[Slip]:
    """The other divisor, or a factor that is one of the given sizes."""
    samples, dimensions = sizes(given)
    total, g = sum(samples), len(samples)

    def either_way(name: str, factor: float, cause: str, *powers: float) -> Iterator[Slip]:
        for power in (1, 0.5, *powers):
            yield slip(name, t * factor**power, cause)
            yield slip(name, t / factor**power, cause)

    for n in sorted(set(samples)):
        yield from either_way(
            "divisor", n / (n - 1), "with $n$ and $n - 1$ mixed up", 2, *dimensions
        )
    for n in [total, total - 1] * (g > 1):
        yield from either_way("divisor", n / (total - g), "with another divisor for pooled samples")
    for n in sorted({*samples, total} - {0}):
        for factor in (n, n - 1):
            cause = "if a factor that comes from the sample size is left out, or is one too many"
            yield from either_way("sample size", factor, cause)
    for p in dimensions:
        cause = "if the number of variables is left out as a factor, or is one factor too many"
        yield slip("dimension", t * p, cause)
        yield slip("dimension", t / p, cause)


def of_the_data(given: Mapping[str, Any], shape: tuple[int, ...]) -> Iterator[Slip]:
    """Something that the question gave, handed back as the answer."""
    for name, value in given.items():
        # A single whole number would too often agree by chance.
        if isinstance(value, float | np.ndarray) and np.shape(value) == shape:
            if np.asarray(value).dtype.kind in "fi":
                yield "given", value, f"This is the given `{name}`, unchanged."


def of_a_number(t: np.ndarray) -> Iterator[Slip]:
    yield slip("base 10", t / np.log(10), "with logarithms to base 10 in place of natural ones")
    for value in (-2 * t, -t / 2):
        yield slip("factor -2", value, "if a factor $-2$ or $-1/2$ is left out or added")
    if t.ndim == 1:
        yield slip("cumulative", np.cumsum(t), "with running totals in place of single entries")
        yield slip("not cumulative", np.diff(t, prepend=0), "with steps in place of running totals")
    if t.ndim == 2 and t.shape[0] == t.shape[1]:
        sd = np.sqrt(np.diag(t))
        yield slip(
            "correlations", t / np.outer(sd, sd), "with correlations in place of covariances"
        )


def patterns(a: np.ndarray, t: np.ndarray, part: str) -> Iterator[Slip]:
    """For arrays: the nearest that the target comes to the answer ``a`` by one kind of change."""
    yield "signs", np.copysign(t, a), "The entries have the right sizes, but not the right signs."
    if t.ndim == 1:
        ranks = np.argsort(np.argsort(a))
        yield "order", np.sort(t)[ranks], "These are the right values, in another order."
    if t.ndim == 2:
        yield "order", t[::-1], "These are the right rows, in another order."
        yield "order", t[:, ::-1], "These are the right columns, in another order."
        yield "order", t[::-1, ::-1], "These are the right values, with the variables reversed."
    if t.shape == (2,) and t[0] < t[1] and re.search(r"interval|ends|limits|bonferroni", part):
        said = (
            "The centre is right, but not the width. Check the multiplier and the standard error."
        )
        yield "width", t.mean() + a - a.mean(), said
        yield "centre", a.mean() + t - t.mean(), "The width is right, but not the centre."
        return
    if np.count_nonzero(t) > 1 and np.ptp(t):
        said = "Every entry is off by the same factor. Check the divisor or the scaling."
        yield "common factor", t * np.sum(a * t) / np.sum(t * t), said
        yield "common shift", t + np.mean(a - t), "Every entry is off by the same amount."
    if t.ndim == 2:
        for axis, line in enumerate(("column", "row")):
            if (np.count_nonzero(t, axis=axis) > 1).all():
                scale = np.sum(a * t, axis, keepdims=True) / np.sum(t * t, axis, keepdims=True)
                said = f"Each {line} has the right direction, but check its length and sign."
                yield f"{line} scaling", t * scale, said
        if t.shape[0] == t.shape[1]:
            on = np.eye(len(t), dtype=bool)
            yield "off the diagonal", np.where(on, t, a), "The diagonal is right, but not the rest."
            yield "diagonal", np.where(on, a, t), "Only the diagonal is wrong."
