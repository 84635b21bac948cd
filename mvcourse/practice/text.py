"""Values written into Markdown and LaTeX."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

_PLACEHOLDER = re.compile(r"<<(.+?)(?::(\.\d+[feg%]))?>>")


class BadPlaceholder(ValueError):
    def __init__(self, placeholder: str, error: Exception) -> None:
        super().__init__(f"{placeholder} fails with {type(error).__name__}: {error}")
        self.placeholder = placeholder


@dataclass(frozen=True, repr=False)
class Note:
    """Markdown that a notebook renders and a terminal prints."""

    markdown: str

    def __repr__(self) -> str:
        return self.markdown

    def _repr_markdown_(self) -> str:
        return self.markdown


def quote(text: object) -> str:
    """A student's text as a short code span, so that it stays text."""
    line = " ".join(re.sub(r" at 0x[0-9a-fA-F]+", "", str(text)).replace("`", "'").split())
    return f"`{line[:160] or ' '}`"


def points(amount: float) -> str:
    return f"{amount:g} point{'' if amount == 1 else 's'}"


def number(x: Any, spec: str | None = None) -> str:
    """Four decimals at most unless spec says otherwise, and never a negative zero."""
    if spec is None:
        return format(float(x), "z.4f").rstrip("0").rstrip(".")
    text = format(float(x), "z" + spec).replace("%", r"\%")
    return re.sub(r"e([+-]\d+)", lambda m: rf" \times 10^{{{int(m[1])}}}", text)


def latex(value: Any, spec: str | None = None) -> str:
    """A number, vector (as a column), matrix or SymPy object, for use between dollar signs."""
    if isinstance(value, str | bool | np.bool_):
        return str(value)
    if type(value).__module__.startswith("sympy"):
        import sympy

        if spec is not None:
            return latex(np.array(value, float), spec)
        # SymPy takes a name's last digit for an index, but the course's T2 is a square.
        return str(sympy.latex(value, symbol_names={sympy.Symbol("T2"): "{T^2}"}))
    if isinstance(value, Real):
        return number(value, spec)
    array = np.asarray(value)
    if array.ndim == 0:
        return number(array, spec)
    if array.dtype.kind in "OU" and all(isinstance(x, str) for x in array.flat):
        return ", ".join(array.flat)
    rows = (" & ".join(latex(x, spec) for x in row) for row in array.reshape(len(array), -1))
    return r"\begin{pmatrix} " + r" \\ ".join(rows) + r" \end{pmatrix}"


def fill(template: str, values: Mapping[str, Any]) -> str:
    """Replace each <<expression>> or <<expression:.2f>> in an author's text.

    >>> fill("x_{1} = <<x[0] / 3:.2f>>", {"x": [1, 2]})
    'x_{1} = 0.33'
    """

    def written(found: re.Match[str]) -> str:
        try:
            return latex(eval(found[1], {"np": np, **values}), found[2])
        except Exception as error:
            raise BadPlaceholder(found[0], error) from error

    return _PLACEHOLDER.sub(written, template)


def describe(value: Any, in_full: bool = False) -> str:
    """One given value in Markdown: in full when small, by its size when large."""
    most, inner = (np.inf if in_full else 12), partial(describe, in_full=in_full)
    if isinstance(value, str | bool):
        return quote(value)
    if isinstance(value, pd.DataFrame):
        if len(value) > most or value.shape[1] > most - 2:
            names = ", ".join(map(quote, value.columns[:20])) + " …" * (value.shape[1] > 20)
            return f"a DataFrame of {len(value)} rows, with columns {names}"
        rows = [["", *value.columns], ["--:"] * (value.shape[1] + 1), *value.itertuples()]
        cells = ([number(x) if isinstance(x, Real) else str(x) for x in row] for row in rows)
        return "\n\n" + "\n".join("| " + " | ".join(row) + " |" for row in cells)
    if isinstance(value, pd.Series) and len(value) <= most:
        value = value.to_dict()
    if isinstance(value, Mapping):
        return ", ".join(f"{quote(key)}: {inner(item)}" for key, item in value.items())
    if isinstance(value, list | tuple) and len(value) <= most:
        return "[" + ", ".join(map(inner, value)) + "]"
    if isinstance(value, np.ndarray | pd.Series | list | tuple):
        if np.ndim(value) > 2 and in_full:
            return inner(list(value))
        if np.ndim(value) > 2 or max(np.shape(value), default=0) > most:
            return f"an array of shape {np.shape(value)}"
        if np.ndim(value) == 1:
            return inner(np.asarray(value).tolist())
        return f"${latex(value)}$"
    if isinstance(value, Real) or type(value).__module__.startswith("sympy"):
        return f"${latex(value)}$"
    return "a function" if callable(value) else f"a {type(value).__name__}"
