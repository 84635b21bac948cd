"""The confidence region and the intervals that go with a T² test. Lesson 12."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import scipy

from mvcourse.core.inputs import as_level, as_option, as_points, as_vector
from mvcourse.core.labels import Labelled, Labels, Matrix, Point, Stack, Vector, labelled
from mvcourse.core.linalg import Factor, factor
from mvcourse.core.nulls import Null
from mvcourse.core.results import HypothesisTest
from mvcourse.core.summary import Sample
from mvcourse.stats._machinery import unequal_covariances

if TYPE_CHECKING:
    from pandas import DataFrame


class HotellingTest(HypothesisTest):
    """A T² test, with the confidence statements that go with it."""

    _estimate: Vector
    _labels: Labels
    _unequal: tuple[Sample, ...] | None  # the groups, if each has its own covariance matrix

    @property
    def estimate(self) -> Labelled:
        """The sample mean, or the difference of the means."""
        return self._labels.vector(self._estimate)

    @property
    def cov(self) -> Labelled:
        """The estimated covariance matrix of `estimate`: S/n for one sample."""
        return self._labels.matrix(self.numbers["S"] / self.numbers["k"])

    @property
    def direction(self) -> Labelled:
        """S⁻¹d, the combination of the variables whose squared t statistic equals T²."""
        return self._labels.vector(self.numbers["a"])

    def radius(self, level: float = 0.95) -> float:
        """c, for the confidence region (estimate − μ)' cov⁻¹ (estimate − μ) ≤ c².

        Parameters
        ----------
        level : float
            The confidence level.

        Returns
        -------
        float

        Examples
        --------
        >>> import mvcourse as mv
        >>> test = mv.hotelling_one_sample(mv.Summary(n=28, mean=[1, 2], cov=[[2], [1, 3]]), [0, 0])
        >>> round(test.radius(0.95) ** 2, 2)  # the 95% point of T²(2, 27)
        7.0
        """
        p, level = self._labels.p, as_level(level)
        if self._unequal and self.null.replaces:  # it holds just those μ that the test accepts
            first, second = self._unequal
            level = 1 - unequal_covariances.nominal_alpha(1 - level, p, first.n, second.n)
        return t2_radius(p, self.numbers["m"], level)

    def contains(self, mu: Point, level: float = 0.95) -> bool:
        """Whether μ lies in the confidence region.

        Parameters
        ----------
        mu : (p,) array, Series or dict
        level : float
            The confidence level.

        Returns
        -------
        bool

        Examples
        --------
        >>> import mvcourse as mv
        >>> test = mv.hotelling_one_sample(mv.Summary(n=28, mean=[1, 2], cov=[[2], [1, 3]]), [0, 0])
        >>> test.contains([1.2, 2.1]), test.contains([0, 0])
        (True, False)
        """
        d = self._estimate - as_vector(mu, self._labels, "mu")
        return bool(factor(np.asarray(self.cov)).quadratic_form(d) <= self.radius(level) ** 2)

    def intervals(
        self, level: float = 0.95, method: str = "simultaneous", A: Point | None = None
    ) -> DataFrame:
        """Intervals a'estimate ± c √(a' cov a), for combinations a of the variables.

        Parameters
        ----------
        level : float
            The confidence level.
        method : {"simultaneous", "bonferroni", "separate"}
            The level holds for every a at once, for those listed at once, or for each one alone.
        A : (l, p) array, dict or DataFrame, optional
            A combination in each row. By default, every variable.

        Returns
        -------
        DataFrame
            With the columns estimate, lower and upper.

        Examples
        --------
        >>> import mvcourse as mv
        >>> test = mv.hotelling_one_sample(mv.Summary(n=28, mean=[1, 2], cov=[[2], [1, 3]]), [0, 0])
        >>> test.intervals(A=[-1, 1]).round(2)
           estimate  lower  upper
        0       1.0   0.13   1.87
        """
        as_option(method, "method", ["simultaneous", "bonferroni", "separate"])
        rows, names = np.eye(self._labels.p), self._labels.columns
        if A is not None:
            rows, own = as_points(A, self._labels, "A")
            names = own.index

        if method == "simultaneous":
            c = self.radius(level)
        else:
            alpha = (1 - as_level(level)) / (len(rows) if method == "bonferroni" else 1)
            c = -scipy.special.stdtrit(self._interval_df(rows), alpha / 2)  # Student's t
        middle = rows @ self._estimate
        half = c * np.sqrt((rows @ np.asarray(self.cov) * rows).sum(axis=1))  # c √(a' cov a)
        table = np.column_stack([middle, middle - half, middle + half])
        return labelled(table, names, ["estimate", "lower", "upper"])

    def _interval_df(self, rows: Matrix) -> Stack:
        """The degrees of freedom of each combination alone: Welch's, for unequal covariances."""
        if self._unequal is None:
            return self.numbers["m"]
        first, second = self._unequal
        v1, v2 = ((rows @ group.cov * rows).sum(axis=1) / group.n for group in self._unequal)
        return unequal_covariances.approximate_df((v1 / (v1 + v2))[:, None], first.n, second.n)


def t2_radius(p: int, m: float, level: float) -> float:
    """The c with Pr(T²(p, m) ≤ c²) = level."""
    F = scipy.special.fdtri(p, m - p + 1, level)
    return float(np.sqrt(m * p / (m - p + 1) * F))


def t2_result(
    kind: str,
    T2: float,
    null: Null,
    estimate: Vector,
    mu0: Vector,
    S: Factor,
    k: float,
    m: float,
    labels: Labels,
    groups: tuple[Sample, ...] | None = None,
) -> HotellingTest:
    """Record T² = k d'S⁻¹d, for an estimate of covariance Σ/k and an S on m degrees of freedom."""
    d, p = estimate - mu0, labels.p
    working = f"{kind}{' one-sample' * (kind == 'paired')} T² T²-as-F"
    numbers = dict(k=k, m=m, p=p, df2=m - p + 1, mu0=mu0, d=d, S=S.matrix, a=S.solve(d), D2=T2 / k)
    name = f"Hotelling's {kind} T²"
    return HotellingTest(name, "T²", float(T2), null, working, numbers, estimate, labels, groups)
