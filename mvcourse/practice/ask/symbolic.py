"""Formulas, typed in quotes or built with SymPy."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from itertools import combinations
from numbers import Number
from typing import Any

import numpy as np

from mvcourse.practice.ask import slips
from mvcourse.practice.ask.base import Context, Form, Kind, Outcome, Unreadable, bounded, wrong
from mvcourse.practice.ask.following import Expression
from mvcourse.practice.ask.formulas import (
    MOST_ROWS,
    Tree,
    evaluate,
    from_sympy,
    is_sympy,
    leaves,
    substitute,
    symbols,
)
from mvcourse.practice.ask.parsing import known_name, on_division, parse
from mvcourse.practice.ask.reading import shape_name
from mvcourse.practice.ask.slips import Slip, slip
from mvcourse.practice.draw import generator
from mvcourse.practice.text import quote

_TRIALS = range(4)


def read_formula(value: Any, known: Collection[str] = (), single: bool = False) -> Tree:
    if isinstance(value, Expression):
        return value.tree
    if isinstance(value, str):
        return parse(value, known, single)
    if is_sympy(value):
        return from_sympy(value, lambda name: known_name(name, known))
    if isinstance(value, np.ndarray) and value.size <= MOST_ROWS**2:
        value = bounded(value.tolist())
    if isinstance(value, list | tuple) and 0 < len(value) <= MOST_ROWS:
        return ("list", *(read_formula(entry, known, single=True) for entry in value))
    if isinstance(value, Number):
        return complex(value)  # type: ignore[call-overload]
    raise Unreadable("Give a formula in quotes, or a SymPy expression or matrix.")


def _same(got: np.ndarray, wanted: np.ndarray, rtol: float = 1e-7) -> bool:
    if got.shape != wanted.shape:  # 0 and a matrix of zeros stand for each other
        return 0 in (got.ndim, wanted.ndim) and not (got.any() or wanted.any())
    floor = 1e-11 * (np.abs(wanted).max() or 1)
    return bool(np.isfinite(wanted).all() and np.allclose(got, wanted, rtol=rtol, atol=floor))


def _damaged(tree: Tree) -> Iterator[Slip]:
    """The formula with one of its terms, factors or powers spoilt."""
    if not isinstance(tree, tuple):
        return
    operation = tree[0]
    for i, branch in enumerate(tree[1:], 1):
        before, after = tree[:i], tree[i + 1 :]
        if operation == "add":
            yield slip(
                "sign of a term", (*before, ("mul", -1, branch), *after), "with one wrong sign"
            )
            yield slip("term missing", (*before, *after), "if one term is left out")
        if operation == "mul" and branch != -1:
            yield slip("factor missing", (*before, *after), "if one factor or divisor is left out")
        if operation == "pow" and i == 1 and after != (-1,):
            lost = ("pow", branch, -1) if after[0] in (-2, -0.5) else branch
            yield slip("power missing", lost, "if a power or a root is left out")
        if operation == "transpose":
            yield slip("transpose missing", branch, "if a transpose is left out")
        for name, spoilt, message in _damaged(branch):
            yield name, (*before, spoilt, *after), message


@dataclass
class Symbolic(Kind):
    """An expression or matrix in any equivalent form, with symbols matched by name.

    Two forms are equivalent when they agree at several random points. A symbol ranges over
    ``domain[name]``, by default 0.1 to 0.9, or 3 to 12 if it is an integer. A matrix symbol
    named in ``symmetric`` is positive definite. ``where`` defines further names that an answer
    may use, as in ``{"n": "n1 + n2"}``. ``follows`` may also be text: a formula in earlier parts.
    """

    _: KW_ONLY
    domain: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    symmetric: Collection[str] = ()
    where: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def _formulas(self) -> list[Any]:
        """Every formula that the author wrote."""
        mistaken = (answer for answer, _ in self.mistakes.values())
        return [self.expected, *self.also, *mistaken, *self.where.values()]

    @cached_property
    def _known(self) -> dict[str, Any]:
        """The question's symbols by name, each with its SymPy symbol if it has one."""
        known = dict.fromkeys(self.where)
        for formula in reversed(self._formulas):
            known |= {s.name: s for s in getattr(formula, "free_symbols", ())}
        for formula in self._formulas:
            if not is_sympy(formula):
                known = dict.fromkeys(symbols(read_formula(formula, known)) - {"I"}) | known
        return known

    @cached_property
    def _points(self) -> dict[tuple[str, int], Any]:
        return {}

    def _draw(self, name: str, trial: int) -> Any:
        symbol, rng = self._known.get(name), generator(name, str(trial))
        if symbol is None and name in ("I", "i"):
            shapes = [getattr(x, "shape", ()) for x in (self.expected, *self._known.values())]
            size = next((int(shape[0]) for shape in shapes if shape), 0)
            return np.eye(size) if size and name == "I" else 1j
        if shape := getattr(symbol, "shape", ()):
            A = rng.uniform(-1, 1, [int(n) for n in shape])
            return A @ A.T + np.eye(len(A)) if name in self.symmetric else A
        whole = getattr(symbol, "is_integer", False)
        low, high = self.domain.get(name) or ((3.0, 12.0) if whole else (0.1, 0.9))
        quarter = generator(name).permutation(4)[trial]  # the trials cover the range
        value = low + (high - low) * (quarter + rng.uniform()) / 4
        return round(value) if whole else value

    def _at(self, tree: Tree, trial: int) -> np.ndarray:
        def value_of(name: str) -> Any:
            if (name, trial) not in self._points:
                self._points[name, trial] = self._draw(name, trial)
            return self._points[name, trial]

        return evaluate(tree, value_of).squeeze()

    def typed(self, formula: Any) -> Tree:
        """A formula as it was written, in this question's symbols."""
        return read_formula(formula, self._known, single=not np.shape(self.expected))

    def tree(self, formula: Any) -> Tree:
        """The same, with the names in ``where`` written out."""
        return substitute(
            self.typed(formula), {k: read_formula(v, self._known) for k, v in self.where.items()}
        )

    def matches(self, answer: Any, target: Any) -> bool:
        answer, target = self.tree(answer), self.tree(target)
        for trial in _TRIALS:
            got, wanted = self._at(answer, trial), self._at(target, trial)
            if not _same(got, wanted):
                if got.shape != wanted.shape and (got.ndim or got.any()):  # 0 has any shape
                    shapes = [shape_name(x.shape) for x in (wanted, got)]
                    raise Unreadable("The result is {}, but this is {}.".format(*shapes))
                return False
        return True

    def _altered(self, tree: Tree) -> Iterator[Slip]:
        """The formula with one of its symbols misused."""
        scalars = sorted(s for s in symbols(tree) if not hasattr(self._known.get(s), "shape"))
        for s in scalars:
            if s in ("n", "m", "p", "g") or getattr(self._known.get(s), "is_integer", False):
                for step in (1, -1):
                    changed = substitute(tree, {s: ("add", s, step)})
                    yield slip("off by one", changed, f"if `{s}` is off by one")
                    ratio = ("mul", s, ("pow", ("add", s, -1), -1))
                    cause = f"with `{s}` and `{s} - 1` mixed up"
                    yield slip("divisor", ("mul", ("pow", ratio, step), tree), cause)
            for power in (1, -1):
                cause = f"if a factor `{s}` is left out, or is one too many"
                yield slip("factor", ("mul", ("pow", s, power), tree), cause)
            for exponent in (2, 0.5):
                cause = f"with `{s}` and its square mixed up"
                yield slip("square of a symbol", substitute(tree, {s: ("pow", s, exponent)}), cause)
        for s, u in combinations(scalars, 2):
            yield slip(
                "exchanged", substitute(tree, {s: u, u: s}), f"with `{s}` and `{u}` exchanged"
            )

    def assess(self, answer: Any, context: Context) -> Outcome:
        outcome = super().assess(answer, context)
        if outcome.status != "wrong":
            return outcome
        return replace(outcome, message=outcome.message + on_division(answer))

    def diagnose(self, answer: Any, context: Context) -> Outcome:
        tree, right = self.tree(answer), self.tree(self.expected)
        if extra := sorted(symbols(tree) - symbols(right) - {"I"}):
            names = ", ".join(map(quote, extra[:5]))
            return wrong(f"The result should not involve {names}.", "other symbols")
        self.matches(answer, self.expected)  # says why, if its shape is wrong
        got = [self._at(tree, trial) for trial in _TRIALS]
        wanted = [self._at(right, trial) for trial in _TRIALS]
        if not np.isfinite(got).all():
            return wrong("This formula has no finite value where the result has one.")

        def always(value: Callable[[int], Any], rtol: float = 1e-7) -> bool:
            try:
                return all(_same(got[i], np.asarray(value(i)), rtol) for i in _TRIALS)
            except Unreadable:
                return False

        decimals = [x for x in leaves(tree) if not isinstance(x, str) and (4 * x).real % 1]
        if decimals and always(wanted.__getitem__, rtol=5e-3):
            return wrong(
                "This is nearly right. Keep constants exact: `1/3`, not `0.333`.", "rounded"
            )
        if symbols(right) and not symbols(tree):
            return wrong(
                f"The result is no constant: it depends on {quote(min(symbols(right)))}.",
                "no symbols",
            )
        with np.errstate(all="ignore"):
            if symbols(right):
                for found in zip(*map(slips.of_any_value, wanted)):
                    if always(lambda i, found=found: found[i][1]):  # type: ignore[misc]
                        return wrong(found[0][2], found[0][0])
            complement = slip("complement", ("add", 1, ("mul", -1, right)), "from the complement")
            for name, spoilt, message in (complement, *self._altered(right), *_damaged(right)):
                if symbols(right) and always(lambda i, spoilt=spoilt: self._at(spoilt, i)):  # type: ignore[misc]
                    return wrong(message, name)
            if symbols(right) and got[0].any():
                factor = np.sum(got[0] * wanted[0]) / np.sum(wanted[0] ** 2)
                if always(lambda i: factor * wanted[i]):
                    return wrong("This is off by a constant factor.", "constant factor")
                if always(lambda i: wanted[i] + got[0] - wanted[0]):
                    return wrong("This is off by a constant term.", "constant term")
        if missing := sorted(symbols(right) - symbols(tree)):
            return wrong(f"The result depends on {quote(missing[0])}, too.", "symbol missing")
        return wrong("This is not equivalent to the result. Try both on a case that you know.")

    def sources(self, earlier: Collection[str]) -> list[str]:
        if not isinstance(self.follows, str):
            return super().sources(earlier)
        names = symbols(parse(self.follows, [*self._known, *earlier]))
        return sorted(names.intersection(earlier) or names)  # with none, `Parts` objects

    def value(self, answer: Any) -> Any:
        tree = self.tree(answer)
        if symbols(self.tree(self.expected)) and not symbols(tree):
            raise Unreadable("Nothing follows from a number in place of a formula.")
        return Expression(tree)

    def following(self, values: Mapping[str, Any]) -> Kind:
        if isinstance(self.follows, str):
            trees = {name: read_formula(value) for name, value in values.items()}
            followed = Expression(substitute(parse(self.follows, [*self._known, *values]), trees))
        else:
            followed = self.follows(**values)
        kind = replace(self, expected=followed, mistakes={}, also=())
        kind._known = self._known
        return kind

    def form(self) -> Form:
        return {"kind": "formula"}

    def wrong_example(self) -> Any:
        right = self.expected
        if isinstance(right, str):
            return f"3*({right}) + sqrt(7)"
        if shape := getattr(right, "shape", ()):
            import sympy

            return 3 * right + sympy.ones(*shape) * sympy.sqrt(7)
        return 3 * (right if is_sympy(right) else np.array(right)) + 7
