"""Formulas as trees, evaluated in floating point.

A tree is a number, a symbol's name, or a tuple of an operation's name and its arguments. Only the
operations listed here exist and none works with unbounded integers, so no formula can run code,
or run for long.
"""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
import scipy

from mvcourse.practice.ask.base import Unreadable
from mvcourse.practice.text import quote

Tree = Any
MOST_NODES, MOST_ROWS = 5000, 50


def _misfit(attempt: str, *terms: Any) -> Unreadable:
    sizes = ("a {} × {} matrix".format(*x.shape) if x.ndim else "a number" for x in terms)
    return Unreadable(
        f"The sizes do not fit: this {attempt.format(*sizes)}. "
        "For a column `u`, `u*u.T` is a matrix and `u.T*u` is a number."
    )


def _add(a: Any, b: Any) -> Any:
    if a.shape != b.shape and all(x.ndim or x != 0 for x in (a, b)):
        raise _misfit("adds {} and {}", a, b)
    return a + b


def _multiply(a: Any, b: Any) -> Any:
    if not (a.ndim and b.ndim):
        return a * b
    if a.shape[1] != b.shape[0]:
        raise _misfit("multiplies {} by {}", a, b)
    return _plain(a @ b)


def _power(base: Any, exponent: Any) -> Any:
    if not base.ndim:
        return base ** complex(exponent)
    k = float(exponent.real)
    if base.shape[0] != base.shape[1]:
        raise _misfit("takes a power of {}", base)
    if not (abs(k) <= 100 and np.isfinite(base).all()):
        return base * np.nan
    if k.is_integer():
        return np.linalg.matrix_power(base, int(k))
    return scipy.linalg.fractional_matrix_power(base, k)


def _stack(*items: Any) -> Any:
    """A column of numbers, or a matrix from its rows."""
    return np.array([item.ravel() for item in items])


def _shape(*sizes: Any) -> tuple[int, int]:
    rows, columns = (int(size.real) for size in (sizes * 2)[:2])
    if max(rows, columns) > MOST_ROWS:
        raise Unreadable("This matrix is far larger than any answer.")
    return rows, columns


def _bars(x: Any) -> Any:
    """|x|: the size of a number, the length of a vector, the determinant of a matrix."""
    return np.linalg.det(x) if x.ndim and 1 not in x.shape else np.linalg.norm(x)


# What a student may type, by its name in lower case.
FUNCTIONS: dict[str, Any] = {
    "sqrt": lambda x: _power(x, np.array(0.5)),
    "exp": lambda x: np.exp(x),
    "log": lambda x, base=np.e: np.log(x) / np.log(base),
    "ln": lambda x: np.log(x),
    "log10": lambda x: np.log10(x),
    "sin": lambda x: np.sin(x),
    "cos": lambda x: np.cos(x),
    "tan": lambda x: np.tan(x),
    "asin": lambda x: np.arcsin(x),
    "acos": lambda x: np.arccos(x),
    "atan": lambda x: np.arctan(x),
    "tanh": lambda x: np.tanh(x),
    "atanh": lambda x: np.arctanh(x),
    "erf": lambda x: scipy.special.erf(x),
    "erfc": lambda x: scipy.special.erfc(x),
    "abs": lambda x: np.abs(x),
    "max": lambda *xs: max(x.real for x in xs),
    "min": lambda *xs: min(x.real for x in xs),
    "pow": _power,
    "gamma": lambda x: scipy.special.gamma(x.real),
    "factorial": lambda x: scipy.special.gamma(x.real + 1),
    "binomial": lambda n, k: scipy.special.binom(n.real, k.real),
    "rational": lambda a, b=1: a / b,
    "matrix": lambda x: x,
    "transpose": lambda x: x.T,
    "inverse": lambda x: _power(x, np.array(-1.0)),
    "determinant": lambda x: np.linalg.det(np.atleast_2d(x)),
    "trace": lambda x: np.trace(np.atleast_2d(x)),
    "outer": lambda a, b: a @ b.T if a.shape[1] == b.shape[1] == 1 else np.nan,
    "diag": lambda *xs: np.diag(_stack(*xs).ravel()[:MOST_ROWS]),
    "eye": lambda n: np.eye(*_shape(n)),
    "zeros": lambda *sizes: np.zeros(_shape(*sizes)),
    "ones": lambda *sizes: np.ones(_shape(*sizes)),
}
SYNONYMS = dict(
    arcsin="asin", arccos="acos", arctan="atan", arctanh="atanh", array="matrix", comb="binomial",
    det="determinant", fraction="rational", identity="eye", inv="inverse", power="pow", tr="trace",
)  # fmt: skip
FUNCTIONS |= {synonym: FUNCTIONS[name] for synonym, name in SYNONYMS.items()}

# With those, what the parser and SymPy build.
_OPERATIONS: dict[str, Any] = FUNCTIONS | {
    "add": lambda *terms: reduce(_add, terms),
    "mul": lambda *factors: reduce(_multiply, factors),
    "list": _stack,
    "bars": _bars,
    "zeromatrix": FUNCTIONS["zeros"],
    "onematrix": FUNCTIONS["ones"],
    "matrixelement": lambda A, i, j: A[int(i.real), int(j.real)],
    "exprcondpair": lambda value, holds: value if holds else np.nan,
    "piecewise": lambda *values: next((v for v in values if not np.isnan(v).any()), np.nan),
    "and": lambda *claims: all(claims),
    "or": lambda *claims: any(claims),
    "equality": operator.eq,
    "unequality": operator.ne,
    "lessthan": operator.le,
    "greaterthan": operator.ge,
    "strictlessthan": operator.lt,
    "strictgreaterthan": operator.gt,
    "arg": lambda x: np.angle(x),
    "re": np.real,
    "sign": lambda x: np.sign(x.real),
}


def _plain(value: Any) -> np.ndarray:
    """A complex matrix or number. A 1 × 1 matrix is a number, and no zero is negative."""
    array = np.asarray(value, dtype=complex) + 0j
    if array.size > MOST_ROWS**2:
        raise Unreadable("This matrix is far larger than any answer.")
    return np.asarray(array).reshape(()) if array.size == 1 else array


def evaluate(tree: Tree, value_of: Callable[[str], Any]) -> np.ndarray:
    """The tree's value, where ``value_of(name)`` is that of a symbol."""

    def visit(node: Tree) -> np.ndarray:
        if isinstance(node, tuple):
            return _plain(_OPERATIONS[node[0]](*map(visit, node[1:])))
        if callable(node):  # a step of follow-through, which no answer can hold
            return _plain(node(value_of))
        return _plain(value_of(node) if isinstance(node, str) else node)

    try:
        with np.errstate(all="ignore"):
            return visit(tree)
    except (TypeError, ValueError, IndexError, ArithmeticError, RecursionError):
        raise Unreadable(
            "This cannot be worked out. Check each function's arguments and each row's length."
        ) from None


def leaves(tree: Tree) -> Iterator[Any]:
    if isinstance(tree, tuple):
        for branch in tree[1:]:
            yield from leaves(branch)
    else:
        yield tree


def symbols(tree: Tree) -> set[str]:
    return {leaf for leaf in leaves(tree) if isinstance(leaf, str)}


def substitute(tree: Tree, trees: dict[str, Tree]) -> Tree:
    if isinstance(tree, tuple):
        return (tree[0], *(substitute(branch, trees) for branch in tree[1:]))
    return trees.get(tree, tree)


def spelling(name: str) -> str:
    """What is left of a name when ``J_1`` is ``J1`` and ``lam`` is ``lambda``."""
    name = re.sub(r"[_{}\\\s]", "", name)
    return {"lam": "lambda", "lamda": "lambda", "eps": "epsilon"}.get(name, name)


@dataclass(frozen=True)
class Formula:
    """What the judge receives of a student's SymPy object."""

    tree: Tree
    shape: tuple[int, ...]


def is_sympy(value: Any) -> bool:
    return isinstance(value, Formula) or type(value).__module__.startswith("sympy")


def from_sympy(expression: Any, rename: Callable[[str], str] = str) -> Tree:
    """A SymPy object as a tree. SymPy itself is asked to compute nothing."""
    if isinstance(expression, Formula):
        if len(list(leaves(expression.tree))) > MOST_NODES:
            raise Unreadable("This formula is far longer than any answer. Simplify it.")
        return substitute(expression.tree, {s: rename(s) for s in symbols(expression.tree)})
    nodes = 0

    def visit(node: Any) -> Tree:
        nonlocal nodes
        nodes += 1
        if nodes > MOST_NODES:
            raise Unreadable("This formula is far longer than any answer. Simplify it.")
        kind = type(node).__name__.lower()
        if kind in ("symbol", "matrixsymbol", "dummy"):
            return rename(node.name)
        if kind in ("booleantrue", "booleanfalse"):
            return float(bool(node))
        if hasattr(node, "tolist"):
            return visit(node.tolist())
        if isinstance(node, list):
            return ("list", *map(visit, node))
        if getattr(node, "is_Atom", False):
            return complex(node)
        kind = {"matadd": "add", "matmul": "mul", "matpow": "pow"}.get(kind, kind)
        if kind not in _OPERATIONS:
            what = quote(type(node).__name__)
            raise Unreadable(f"This still holds {what}. Work it out, and give the result.")
        return (kind, *map(visit, node.args[:1] if kind == "inverse" else node.args))

    return visit(expression)
