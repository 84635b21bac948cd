"""Numbers, from whatever holds them."""

import math
import re
from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np
import pandas as pd

from mvcourse.practice.ask.base import Unreadable, bounded
from mvcourse.practice.ask.formulas import evaluate, from_sympy, is_sympy
from mvcourse.practice.ask.parsing import parse
from mvcourse.practice.text import quote


def shape_name(shape: tuple[int, ...]) -> str:
    if len(shape) < 2:
        return f"a vector of {shape[0]} numbers" if shape else "a single number"
    return f"a {' × '.join(map(str, shape))} array"


def _no_symbols(name: str) -> NoReturn:
    raise Unreadable(
        f"A number is needed here, and this holds {quote(name)}. Put in its value, or, if it has "
        "none, look for the step at which it should cancel."
    )


def _eigenvalues(counts: Mapping[Any, Any]) -> list[Any]:
    """SymPy's ``eigenvals()`` gives each with its multiplicity. The largest comes first here."""
    if not all(getattr(x, "is_number", False) and n in range(1, 50) for x, n in counts.items()):
        return list(counts.values())  # the values of symbols, as from solve()
    return sorted((float(numbers(x)) for x, n in counts.items() for _ in range(n)), reverse=True)


def _array(value: Any, single: bool) -> np.ndarray:
    if isinstance(value, str):
        tree = parse(value, ["e"], single)
        return evaluate(tree, lambda name: math.e if name == "e" else _no_symbols(name)).squeeze()
    if type(value).__name__ == "Interval":  # of pandas or of SymPy
        value = [value.left, value.right]
    if is_sympy(value):
        array = evaluate(from_sympy(value), _no_symbols)
        return array.reshape(getattr(value, "shape", ()))
    if value is ... or value is None:
        raise Unreadable("An entry is still to be filled in.")
    if callable(value):
        raise Unreadable("This is a function. Call it, and pass the numbers that it returns.")
    if isinstance(value, Mapping):
        value = _eigenvalues(value) if all(map(is_sympy, value)) else list(value.values())
    if not isinstance(value, list | tuple):
        array = np.asarray(value)
        if array.dtype.kind not in "OU" or not array.ndim and array.dtype.kind == "O":
            return array.astype(complex)
        if not array.ndim:
            return _array(str(array), single)
        value = bounded(array.tolist())
    return np.array([_array(item, single=True) for item in value], dtype=complex)


def numbers(answer: Any, shape: tuple[int, ...] | None = None) -> np.ndarray:
    """Finite real numbers as a float array, from any container or from text.

    Rows and columns both pass as vectors.

    >>> numbers("1/4"), numbers(["0,5", "5%"], (2,))
    (array(0.25), array([0.5 , 0.05]))
    """
    try:
        array = _array(bounded(answer), single=shape is not None and math.prod(shape) == 1)
    except OverflowError:
        array = np.array(np.inf)
    except TypeError:
        raise Unreadable("Numbers are needed here. Take them out of what holds them.") from None
    except ValueError:
        raise Unreadable("Numbers are needed here, in rows of equal length.") from None
    if not np.isfinite(array).all():
        raise Unreadable(
            "There is a NaN or an infinity here. Find the step where it first appears: a value too "
            "large or too small for the computer, a division by zero, or a root or logarithm of "
            "something that is not positive."
        )
    if np.abs(array.imag).max(initial=0) > 1e-8 * max(1, np.abs(array.real).max(initial=0)):
        raise Unreadable("There are complex numbers here, and the answer is real.")
    if shape is None:
        return array.real
    if array.squeeze().shape != tuple(n for n in shape if n != 1):
        if isinstance(answer, str) and re.search(r",\d", answer) and math.prod(shape) > 1:
            # The other reading: decimal commas if some comma has a space after it, or else none.
            return numbers(re.sub(r",(?=\d)", "." if ", " in answer else ", ", answer), shape)
        comma = " A decimal needs a point, not a comma." * (
            not shape and array.shape == (2,) and isinstance(answer, tuple)
        )
        wanted, got = shape_name(shape), shape_name(array.shape)
        raise Unreadable(f"Expected {wanted}, but this is {got}.{comma}")
    return array.real.reshape(shape)


def ends_in_zero(text: str) -> bool:
    """Whether a number is typed with a final zero, as in 2.60: then no digit was dropped there."""
    return bool(re.search(r"\d[.,]\d*0(?!\d)", text))


def on_scale(answer: Any, expected: Any) -> Any:
    """Settle by the right answer's size what "72%" and "1,234" mean."""
    if isinstance(answer, str) and (target := numbers(expected)).size:
        if np.abs(target).max() > 1:
            answer = answer.replace("%", "")
        if np.abs(target).min() >= 1000 and re.fullmatch(r"\s*-?\d{1,3},\d{3}\s*", answer):
            answer = answer.replace(",", "")
    return answer


def by_label(answer: Any, target: Any) -> Any:
    """Put a labelled answer in the target's order, on each axis where the labels are the same."""
    if isinstance(answer, Mapping) and isinstance(target, pd.Series):
        answer = pd.Series(answer)
    if isinstance(answer, pd.DataFrame) and isinstance(target, pd.Series):
        answer = answer.squeeze()
    if isinstance(target, pd.Series | pd.DataFrame) and isinstance(answer, type(target)):
        for axis, (have, want) in enumerate(zip(answer.axes, target.axes)):
            if have.is_unique and len(have) == len(want) and set(have) == set(want):
                answer = answer.reindex(want, axis=axis)
    return answer
