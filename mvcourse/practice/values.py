"""Values as typed JSON: a question's data on their way to a student, and answers on their way back.

Reading builds numbers, text, containers and tables, and nothing else. Only a reader that trusts
the writer also rebuilds SymPy objects, since that runs code.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from numbers import Complex, Integral, Number, Real
from types import SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd

from mvcourse.core.labels import to_pandas
from mvcourse.practice.ask.base import MOST_CELLS, MOST_ITEMS, Unreadable
from mvcourse.practice.ask.formulas import Formula, from_sympy, is_sympy
from mvcourse.practice.ask.laws import LEVELS, read_law, read_normal

_ARRAYS = {"b": bool, "i": np.int64, "u": np.uint64, "f": float, "c": complex, "U": str}


@dataclass(frozen=True)
class Opaque:
    """Stands for an object that cannot travel. No check accepts it."""

    kind: str


def encode(value: Any, functions: list[Callable[..., Any]] | None = None) -> Any:
    """What ``json.dumps`` can write.

    For a student's answer, pass a list: its functions are put there and travel as their
    positions. Without one the value is a question's own, and what cannot travel is an error.

    >>> decode(encode({"x": (1, np.eye(1), ...)}))
    {'x': (1, array([[1.]]), Ellipsis)}
    """

    def each(items: Any) -> list[Any]:
        return [encode(item, functions) for item in islice(items, MOST_ITEMS + 1)]

    value = value.item() if isinstance(value, np.generic) else value
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if value is ...:
        return ["blank"]
    if is_sympy(value):
        return _formula(value, functions)
    if isinstance(value, Number):
        whole, real = (
            isinstance(value, Integral),
            isinstance(value, Real) or not isinstance(value, Complex),
        )
        z = complex(value)  # type: ignore[call-overload]
        return int(z.real) if whole else z.real if real else ["complex", z.real, z.imag]
    if not type(value).__module__.startswith(("pandas", "scipy")):  # it is slow to find that out
        value = to_pandas(value)
    match value:
        case pd.DataFrame():
            columns = (column.array for _, column in value.items())
            return ["frame", *each([value.index, value.columns]), each(columns)]
        case pd.Series():
            return ["series", *each([value.index, value.array, value.name])]
        case pd.Index():
            return ["index", each(value), each(value.names)]
        case pd.Categorical():
            return ["categories", *each([value.codes, value.categories, value.ordered])]
        case Mapping():
            return ["dict", each(value), each(value.values())]
    if hasattr(value, "__array__") and not isinstance(value, type):
        array = np.asarray(value)
        if array.size > MOST_CELLS:
            return ["opaque", "huge array"]
        plain = array.dtype.kind in "biufU"
        flat = array.ravel().tolist() if plain else [encode(x, functions) for x in array.flat]
        return ["array", array.dtype.kind, array.shape, flat]
    if isinstance(value, Collection | Iterator):
        return ["tuple" if isinstance(value, tuple) else "list", each(value)]
    if functions is None:
        raise ValueError(f"its data hold a {type(value).__name__}, which a handout cannot carry")
    if law := _law(value):
        return ["law", encode(law, functions)]
    if callable(value):
        functions.append(value)
        return ["function", len(functions) - 1]
    return ["opaque", type(value).__name__]


def _formula(value: Any, functions: object) -> list[Any]:
    if functions is None:
        import sympy

        return ["sympy", sympy.srepr(value)]
    try:
        return [
            "formula",
            encode(from_sympy(value)),
            encode(tuple(map(int, getattr(value, "shape", ())))),
        ]
    except (Unreadable, TypeError):
        return ["opaque", type(value).__name__]


def _law(value: Any) -> dict[str, Any]:
    """All that a check asks of a distribution."""
    law = {}
    with suppress(Unreadable):
        law["quantiles"] = read_law(value)
    with suppress(Unreadable):
        law["mean"], law["cov"] = read_normal(value)
    return law


def decode(data: Any, function: Callable[[int], Any] | None = None, trusted: bool = False) -> Any:
    """The value again. ``function`` makes what stands for a function that stayed behind."""

    def each(items: list[Any]) -> list[Any]:
        return [decode(item, function, trusted) for item in items]

    match data:
        case None | bool() | int() | float() | str():
            return data
        case ["blank"]:
            return ...
        case ["complex", real, imaginary]:
            return complex(real, imaginary)
        case ["list", list(items)]:
            return each(items)
        case ["tuple", list(items)]:
            return tuple(each(items))
        case ["dict", list(keys), list(items)]:
            return dict(zip(each(keys), each(items)))
        case ["array", str(kind), shape, list(flat)]:
            cells = np.fromiter(flat if kind in "biuf" else each(flat), dtype=object)
            is_plain = kind in _ARRAYS and (kind != "U" or max(map(len, cells), default=0) < 200)
            return cells.astype(_ARRAYS[kind] if is_plain else object).reshape(shape)
        case ["index", list(labels), list(names)]:
            if len(names) > 1:
                return pd.MultiIndex.from_tuples(each(labels), names=each(names))
            return pd.Index(each(labels), name=each(names)[0], tupleize_cols=False)
        case ["categories", *fields]:
            return pd.Categorical.from_codes(*each(fields))
        case ["series", *fields]:
            index, column, name = each(fields)
            return pd.Series(column, index, name=name)
        case ["frame", index, names, list(columns)]:
            index, names = each([index, names])
            if len(index) * len(columns) <= MOST_CELLS:
                return pd.DataFrame(dict(enumerate(each(columns))), index).set_axis(names, axis=1)
        case ["formula", tree, shape]:
            return Formula(*each([tree, shape]))
        case ["sympy", str(text)] if trusted:
            import sympy

            return sympy.sympify(text)
        case ["law", fields]:
            law = SimpleNamespace(**decode(fields))
            if hasattr(law, "quantiles"):
                law.ppf = dict(zip(LEVELS, law.quantiles)).get
            return law
        case ["function", int(position)] if function:
            return function(position)
    return Opaque(str(data[-1])[:50])
