"""A student's earlier formula, and what a later part may work out from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import scipy

from mvcourse.practice.ask.formulas import Tree, evaluate
from mvcourse.practice.ask.parsing import parse

Point = Callable[[str], Any]  # the value of each symbol


@dataclass(frozen=True)
class Expression:
    """A formula that has been read. Its calculus is numerical, so no answer can make it hang.

    >>> round(float(formula("(c - a)**2 + c").slope("c").root("c", near=0).at(a=2)), 6)
    1.5
    """

    tree: Tree

    def _with(self, point: Point, **values: Any) -> Any:
        return evaluate(self.tree, lambda name: values[name] if name in values else point(name))

    def at(self, **values: Any) -> "Expression":
        """With numbers, texts or other expressions in place of these symbols."""
        read = {name: formula(value) for name, value in values.items()}
        return Expression(
            lambda point: self._with(point, **{name: x._with(point) for name, x in read.items()})
        )

    def slope(self, name: str) -> "Expression":
        """The derivative in this symbol."""

        def value(point: Point) -> Any:
            x, h = point(name), 1e-5 * abs(point(name)) + 1e-6
            above, below = (self._with(point, **{name: x + step}) for step in (h, -h))
            return (above - below) / (2 * h)

        return Expression(value)

    def root(self, name: str, near: Any) -> "Expression":
        """The value of this symbol that makes it zero. The search starts from ``near``."""

        start = formula(near)

        def value(point: Point) -> Any:
            found = scipy.optimize.root(
                lambda x: self._with(point, **{name: x[0]}).real,
                start._with(point).real,
                options={"eps": 1e-8},
            )
            return found.x[0] if abs(found.fun).max() < 1e-6 else float("nan")

        return Expression(value)

    def __float__(self) -> float:
        return float(self._with(lambda name: float("nan")).real)


def formula(text: Any, **values: Any) -> Expression:
    """An expression from text or a number, with ``values`` in place of some of its symbols."""
    read = text if isinstance(text, Expression) else Expression(parse(str(text)))
    return read.at(**values) if values else read
