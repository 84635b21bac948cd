"""Numbers, arrays and formulas as text, as HTML and as LaTeX."""

import html
import re
import unicodedata
from typing import Any

import numpy as np

from mvcourse.core.labels import is_pandas

MOST = 12  # rows or columns; a larger array is shown by its shape


def number(x: Any, digits: int = 5) -> str:
    """A number to five significant digits; anything else as it prints.

    >>> number(2 / 3), number(1234567.8), number(-0.0), number((3, 17.0))
    ('0.66667', '1234568', '0', '3, 17')
    """
    if isinstance(x, tuple):
        return ", ".join(number(part, digits) for part in x)
    if not isinstance(x, float | np.floating):
        return str(x)
    return f"{x:.0f}" if 10**digits <= abs(float(x)) < 1e12 else f"{x + 0.0:.{digits}g}"


def _cells(A: Any) -> list[list[str]]:
    """An array's entries as strings, with rounding residue such as 2e-17 shown as 0."""
    A = np.atleast_2d(np.asarray(A))
    if A.dtype.kind == "f":
        size = np.abs(A[np.isfinite(A)]).max(initial=0)
        if np.array_equal(A, A.T):  # in a covariance matrix each entry has its own units
            size = np.sqrt(np.abs(np.outer(A.diagonal(), A.diagonal())))
        A = np.where(np.abs(A) < 1e-13 * np.minimum(size, 1), 0.0, A)
    return [[number(x) for x in row] for row in A]


def grid(value: Any) -> list[list[str]]:
    """A value as rows of strings, headed by its labels if it has any."""
    if not getattr(value, "ndim", 0):
        return [[number(value)]]
    if max(value.shape) > MOST or value.ndim > 2:
        return [[" × ".join(map(str, value.shape)) + " values"]]
    if not is_pandas(value):
        return _cells(value)
    head = [str(name) for name in value.axes[-1]]
    if value.ndim == 1:
        return [head, *_cells(value)]
    return [["", *head], *([str(name), *row] for name, row in zip(value.index, _cells(value)))]


def text_lines(rows: list[list[str]]) -> list[str]:
    """A grid in aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]


def html_table(rows: list[list[str]]) -> str:
    """A grid as HTML. Labels stay text, whatever they hold."""
    rows = [[html.escape(x) for x in row] for row in rows]
    if len(rows) == len(rows[0]) == 1:
        return rows[0][0]
    body = "".join("<tr>" + "".join(f"<td>{x}</td>" for x in row) + "</tr>" for row in rows)
    return f'<table style="margin:0">{body}</table>'


def latex(value: Any) -> str:
    r"""A number, a vector (as a transposed row) or a matrix in LaTeX.

    >>> print(latex(np.array([1.5, 2e-7])))
    (1.5,\ 2 \times 10^{-7})'
    """
    if np.ndim(value) == 0 or isinstance(value, tuple):
        tex = number(value)
    elif max(np.shape(value)) > MOST:
        tex = r"[\text{" + grid(np.asarray(value))[0][0] + "}]"
    elif np.ndim(value) == 1:
        tex = "(" + r",\ ".join(_cells(value)[0]) + ")'"
    else:
        tex = r"\begin{pmatrix}" + r" \\ ".join(map(" & ".join, _cells(value))) + r"\end{pmatrix}"
    return re.sub(r"(?<=\d)e([+-]\d+)", lambda m: rf" \times 10^{{{int(m[1])}}}", tex)


_SYMBOLS = {
    **dict(times="×", cdot="·", sim="~", approx="≈", le="≤", ge="≥", ne="≠", dots="…", cdots="…"),
    **dict(sum="Σ", prod="Π", pm="±", infty="∞", to="→", mid="|", circ="∘", otimes="⊗", sqrt="√"),
    **dict(lvert="|", rvert="|", quad=" ", qquad="  ", left="", right="", big="", Big="", ell="l"),
}
_REWRITES = [  # applied from the innermost braces outwards
    (r"\\(?:text|mathrm|mathbf|operatorname)\{([^{}]*)\}", r"\1"),
    (r"\\bar ?(?:\{([^{}]*)\}|(\w))", "\\1\\2\u0304"),
    (r"\\hat ?(?:\{([^{}]*)\}|(\w))", "\\1\\2\u0302"),
    (r"\\[td]?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)"),
    (r"\\[td]?frac ?(\d)(\d)", r"\1/\2"),
    (r"(\^|_|√)\{([^{}]*)\}", r"\1(\2)"),
]


def _symbol(match: re.Match[str]) -> str:
    word = match[1].removeprefix("var").replace("ambda", "amda")  # Unicode's spelling
    try:
        case = "CAPITAL" if word[:1].isupper() else "SMALL"
        return unicodedata.lookup(f"GREEK {case} LETTER {word}")
    except KeyError:
        return _SYMBOLS.get(match[1], match[0])


def plain(markdown: str) -> str:
    r"""Markdown with simple LaTeX, as text for a terminal.

    >>> plain(r"**So** $T^2 = \frac{n}{2} (\bar x - \mu_0)' S^{-1} d$")
    "So T² = (n)/(2) (x̄ - μ_0)' S⁻¹ d"
    """
    text = re.sub(r" \\times 10\^\{(-?\d+)\}", r"e\1", markdown)
    for old, new in [(r"\begin{pmatrix}", "["), (r"\end{pmatrix}", "]"), (r" \\ ", "; ")]:
        text = text.replace(old, new)
    text = re.sub(r"\\([A-Za-z]+)", _symbol, text.replace(" & ", ", ").replace("^{-1}", "⁻¹"))
    for _ in range(4):
        for pattern, replacement in _REWRITES:
            text = re.sub(pattern, replacement, text)
    text = re.sub(r"\\[ ,;]", " ", re.sub(r"\^2(?!\d)", "²", text))
    return re.sub(r"\\!|[\\${}]|\*\*", "", text)
