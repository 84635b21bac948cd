"""Each student's own numbers, the same on every machine."""

import hashlib
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from mvcourse.core.linalg import factor

Range = tuple[Any, Any] | None


def normalize_student(student: object) -> str:
    """One spelling for an ID, whatever its case, spaces or Unicode form.

    >>> normalize_student(" Ab 123 "), normalize_student(123)
    ('ab123', '123')
    """
    if student is None or student is ...:
        return ""
    if isinstance(student, Real) and float(student).is_integer():
        student = str(student).removesuffix(".0")
    if not isinstance(student, str):
        raise TypeError('Give your ID as text or a whole number, as in student="ab123".')
    return "".join(unicodedata.normalize("NFKC", student).casefold().split())


def generator(*words: str) -> np.random.Generator:
    """A random generator that depends on these words alone."""
    digest = hashlib.sha256("\n".join(words).encode("utf-8")).digest()
    return np.random.default_rng(int.from_bytes(digest, "big"))


def sample_and_point(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Inputs for a function of (X, μ): 8 to 14 rows in 2 to 4 variables, and one point."""
    p = rng.integers(2, 5)
    return rng.normal(size=(rng.integers(8, 15), p)), rng.normal(size=p)


class Draw:
    """Random values for one student and one question.

    A method's first argument is the lecture's value. It is returned when there is no student,
    and it sets the shape of what is drawn when there is one. ``fresh`` is true in a variant.
    """

    def __init__(self, sheet: str, question: str, student: str) -> None:
        self.lecture, self.fresh = not student, False
        self.seed = sheet, question, student

    @cached_property
    def rng(self) -> np.random.Generator:
        return generator(*self.seed)

    @property
    def is_used(self) -> bool:
        """Whether anything has been drawn."""
        return "rng" in vars(self)

    @classmethod
    def variant(cls, question: str, student: str, variant: str, attempt: int) -> "Draw":
        """A draw that no ID on a sheet gives."""
        draw = cls("variant", question, f"{student}\n{variant}\n{attempt}")
        draw.fresh = True
        return draw

    def integers(
        self, lecture: Any, low: int, high: int, nonzero: bool = False, wide: Range = None
    ) -> Any:
        """Whole numbers from low to high inclusive. A variant uses the range ``wide``."""
        low, high = wide if wide and self.fresh else (low, high)
        pool = [k for k in range(low, high + 1) if k or not nonzero]
        if not pool:
            raise ValueError(f"there is nothing to draw from low={low} to high={high}.")
        return _plain(lecture if self.lecture else self.rng.choice(pool, np.shape(lecture)))

    def uniform(
        self, lecture: Any, low: float, high: float, decimals: int = 1, wide: Range = None
    ) -> Any:
        """Rounded numbers between low and high. A variant uses the range ``wide``."""
        low, high = wide if wide and self.fresh else (low, high)
        drawn = np.round(self.rng.uniform(low, high, np.shape(lecture)), decimals)
        return _plain(lecture if self.lecture else drawn)

    def choice(self, lecture: Any, options: Sequence[Any]) -> Any:
        """One of the options."""
        return lecture if self.lecture else options[int(self.rng.integers(len(options)))]

    def covariance(self, lecture: Any) -> Any:
        """A well-conditioned positive definite matrix of small whole numbers, not diagonal."""
        if self.lecture:
            factor(np.array(lecture, dtype=float), "The lecture's matrix")
            return np.array(lecture)
        p = len(lecture)
        L = np.tril(self.rng.choice([-2, -1, 1, 2], (p, p)))
        return L @ L.T + np.diag(self.rng.integers(1, 4, p))

    def rows(self, table: Any, n: int) -> Any:
        """n rows of an array or DataFrame, in their order. The lecture uses all the rows."""
        if self.lecture:
            return table
        return table.take(np.sort(self.rng.choice(len(table), n, replace=False)), axis=0)

    def normal(self, n: int, mean: Any, cov: Any, decimals: int = 2) -> Any:
        """A rounded normal sample of n rows. The lecture has a fixed sample of its own."""
        Z = self.rng.standard_normal((n, len(mean)))
        return np.round(np.asarray(mean) + Z @ np.linalg.cholesky(cov).T, decimals)


def _plain(value: Any) -> Any:
    array = np.array(value)
    return array if array.ndim else array.item()
