"""A question's data, as a student sees them."""

import hashlib
from collections.abc import Iterator, Mapping
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from mvcourse.practice.text import describe


class Given:
    """A question's data, as ``given.X`` or ``given["X"]``.

    ``note`` is shown below them, and ``record`` is saved in the notebook with that output.
    """

    __slots__ = ("__dict__", "_note", "_record")

    def __init__(
        self, values: Mapping[str, Any], note: str = "", record: Mapping[str, Any] | None = None
    ) -> None:
        vars(self).update(values)
        self._note, self._record = note, record

    def __getitem__(self, name: str) -> Any:
        if name not in vars(self):
            raise KeyError(self._missing(name))
        return vars(self)[name]

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(self._missing(name))

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def _missing(self, name: str) -> str:
        return f"This question gives {', '.join(self) or 'no data'}; it has no {name!r}."

    def _repr_markdown_(self) -> str:
        lines = [f"`{name}` = {describe(self[name])}" for name in self]
        return "\n\n".join([*lines, self._note]).strip() or "This question needs no data."

    __repr__ = _repr_markdown_

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return {}, {"mvcourse": dict(self._record)} if self._record else {}


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, Real):
        yield format(round(float(value), 10), "z.9g")
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _words(item)
    elif isinstance(value, pd.DataFrame):
        yield from _words([list(value.columns), list(value.index), value.to_numpy()])
    elif isinstance(value, pd.Series | Mapping):
        yield from _words(list(value.items()))
    elif isinstance(value, np.ndarray):
        yield from _words(value.tolist())
    else:
        yield "a function" if callable(value) else str(value)


def digest(data: Any) -> str:
    """A short mark of these numbers, which the last bits of a float do not alter.

    >>> digest({"x": 0.1 + 0.2}) == digest({"x": 0.3}) != digest({"x": 0.3001})
    True
    """
    return hashlib.sha256("|".join(_words(data)).encode()).hexdigest()[:12]
