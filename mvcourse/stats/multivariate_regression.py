"""Regression with several responses. Lesson 22."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import scipy

from mvcourse.core.inputs import as_flag, as_level, as_numbers, as_paired, as_points
from mvcourse.core.labels import (
    Data,
    Labelled,
    Labels,
    Matrix,
    Point,
    Table,
    Variables,
    Vector,
    is_pandas,
    labelled,
    to_pandas,
)
from mvcourse.core.linalg import Factor, center, factor_rows, require_spread
from mvcourse.core.results import Result
from mvcourse.stats._machinery.predictors import Predictors, as_predictors
from mvcourse.stats._machinery.weights import as_weights, independent
from mvcourse.stats.confidence_regions import t2_radius
from mvcourse.stats.linear_hypothesis import FourTests, four_tests

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["regression"]


class Regression(Result, show="coefficients standard_errors r_squared df"):
    """Multivariate regression.

    `coefficients` has the intercepts in its first row, and a column per response. The error has
    `df` = n − p − 1 degrees of freedom, where p counts the other rows.
    """

    df: int
    _x: Predictors
    _y: Labels
    _xbar: Vector
    _ybar: Vector
    _V: Factor  # the predictors' sums of squares and products
    _slopes: Matrix
    _residuals: Matrix

    @property
    def coefficients(self) -> Labelled:
        """B̂: the intercepts, then a row of slopes for each predictor."""
        intercepts = self._ybar - self._xbar @ self._slopes
        named = self._x.columns.columns is not None or self._y.columns is not None
        rows = _coefficient_names(self._x) if named else None
        return labelled(np.vstack([intercepts, self._slopes]), rows, self._y.columns)

    @cached_property
    def residuals(self) -> Labelled:
        """Y − ZB̂."""
        index = self._y.index if self._x.terms.index is None else self._x.terms.index
        return labelled(self._residuals, index, self._y.columns)

    @cached_property
    def cov(self) -> Labelled:
        """The unbiased estimate E / df of Σ, where E holds the residuals' squares and products."""
        return self._y.matrix(self._residuals.T @ self._residuals / self.df)

    @cached_property
    def standard_errors(self) -> Labelled:
        """√((Z'Z)⁻¹ⱼⱼ σ̂ₖₖ) for each coefficient."""
        intercept = 1 / len(self._residuals) + self._V.quadratic_form(self._xbar)
        errors = np.sqrt(np.outer([intercept, *self._V.inverse.diagonal()], self._sse / self.df))
        return labelled(errors, *getattr(self.coefficients, "axes", ()))

    @cached_property
    def r_squared(self) -> Labelled:
        """The share of each response's variance that the predictors explain."""
        explained = np.square(self._effects).sum(axis=0)
        return self._y.vector(explained / (explained + self._sse))

    def table(self, level: float = 0.95) -> DataFrame:
        """Each coefficient with its standard error, t test and interval, one response at a time.

        The p-values and the level hold for each row alone, as in R's `summary` and `confint`.

        Parameters
        ----------
        level : float
            The confidence level.

        Returns
        -------
        DataFrame
            A row for each response and coefficient, and the columns estimate, standard_error, t,
            pvalue, lower and upper.

        Examples
        --------
        >>> import mvcourse as mv
        >>> fit = mv.regression([0, 1, 2, 3], [0, 1, 1, 2])
        >>> fit.table().iloc[1].round(3).tolist()
        [0.6, 0.141, 4.243, 0.051, -0.008, 1.208]
        """
        import pandas as pd

        require_spread(self._sse / len(self._residuals), self._y, self._size, " in the residuals")
        estimate = np.asarray(self.coefficients).T.ravel()
        error = np.asarray(self.standard_errors).T.ravel()
        t = estimate / error
        pvalue = 2 * scipy.special.stdtr(self.df, -abs(t))
        half = scipy.special.stdtrit(self.df, (1 + as_level(level)) / 2) * error

        table = dict(estimate=estimate, standard_error=error, t=t, pvalue=pvalue)
        names = [self._y.names, _coefficient_names(self._x)]
        rows = pd.MultiIndex.from_product(names, names=["response", "coefficient"])
        return pd.DataFrame(table | dict(lower=estimate - half, upper=estimate + half), rows)

    def predict(self, X: Point) -> Labelled:
        """The fitted means z'B̂.

        Parameters
        ----------
        X : table, or one row
            Predictors, matched by name. A categorical one is given by its label.

        Returns
        -------
        array or DataFrame
            A row for each row of X, and a column for each response.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.regression(["a", "a", "b", "b"], [1, 3, 6, 8]).predict("b").to_numpy().round(4)
        array([[7.]])
        """
        X, rows = self._x.read(X)
        return labelled(self._ybar + (X - self._xbar) @ self._slopes, rows.index, self._y.columns)

    def leverage(self, X: Point) -> Labelled:
        """h = z'(Z'Z)⁻¹z; the fitted mean at z has covariance hΣ.

        Parameters
        ----------
        X : table, or one row
            Predictors, matched by name. A categorical one is given by its label.

        Returns
        -------
        array or Series
            A value for each row of X.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.regression([0, 1, 2, 3], [0, 1, 1, 2]).leverage([1.5, 3]).round(4)
        array([0.25, 0.7 ])
        """
        X, rows = self._x.read(X)
        return rows.per_row(1 / len(self._residuals) + self._V.distances_sq(X - self._xbar))

    def region(
        self, x: Point, level: float = 0.95, *, new: bool = True
    ) -> tuple[Labelled, Labelled, float]:
        """The ellipsoid (y − centre)'C⁻¹(y − centre) ≤ c², for the responses at x.

        Parameters
        ----------
        x : (p,) array, Series or dict
            One row of predictors.
        level : float
            The chance that the ellipsoid holds its target.
        new : bool
            The target is a new response at x or, if False, its mean.

        Returns
        -------
        centre : (m,) array or Series
        C : (m, m) array or DataFrame
        c : float

        Examples
        --------
        >>> import mvcourse as mv
        >>> centre, C, c = mv.regression([0, 1, 2, 3], [0, 1, 1, 2]).region(1.5)
        >>> centre.round(4), C.round(4), round(c, 2)
        (array([1.]), array([[0.125]]), 4.3)
        """
        fitted, h = np.asarray(self.predict(x)), np.asarray(self.leverage(x))
        if len(h) != 1:
            raise ValueError(f"x must be one row of predictors, but it has {len(h)} rows.")
        S = self._error(np.eye(self._y.p), self._y).matrix / self.df
        C = (1 + h) * S if as_flag(new, "new") else h * S
        c = t2_radius(self._y.p, self.df, as_level(level))
        return self._y.vector(fitted[0]), self._y.matrix(C), c

    def test(
        self,
        predictors: Variables = None,
        *,
        C: Point | None = None,
        M: Point | None = None,
        value: Point | None = None,
        method: str = "auto",
        textbook: bool = False,
    ) -> FourTests:
        """Test that some predictors have no effect, given the others; or any hypothesis CBM = Γ.

        H = (CB̂M − Γ)' [C(Z'Z)⁻¹C']⁻¹ (CB̂M − Γ) is compared with M'EM.

        Parameters
        ----------
        predictors : name, position or list of them, optional
            Those to test; by default, all. A categorical one is tested as a whole.
        C : (k, p + 1) array, dict or DataFrame, optional
            In place of `predictors`: each row weighs the rows of `coefficients`, the intercept
            first. With names, a coefficient that is not named has weight 0.
        M : (m, l) array, dict or DataFrame, optional
            Each column weighs the responses. By default, M = I.
        value : (k, l) array, dict or DataFrame, optional
            Γ. By default, 0. Without M, names are matched to the responses.
        method : {"auto", "rao", "bartlett", "exact"}
            The law of Wilks's Λ. "auto" is Rao's F, or the exact law where that F misses its level.
        textbook : bool
            If True, the usual approximate p-value, even at sizes where it misses its level.

        Returns
        -------
        FourTests
            With `wilks`, `pillai`, `hotelling_lawley` and `roy`.

        Examples
        --------
        >>> import mvcourse as mv
        >>> children = mv.datasets.load("rohwer")
        >>> fit = mv.regression(children[["ses", "pa_n", "pa_s"]], children[["sat", "ppvt"]])
        >>> fit.test("ses").wilks.df
        (2, 64.0)
        >>> fit.test(C={"pa_n": 1, "pa_s": -1}, M=[1, -1]).wilks.df  # equal slopes, for sat − ppvt
        (1, 65.0)
        """
        general = not (C is None and M is None and value is None)
        picked = C is None
        C, names = self._rows_of_C(predictors, C)
        M, labels = self._columns_of_M(M)
        k = len(C)
        if picked and is_pandas(value):
            value = _in_order(value, [_coefficient_names(self._x)[j] for j in C.argmax(axis=1)])
        gamma = np.zeros((k, labels.p)) if value is None else _as_value(value, k, labels)

        # With centred predictors, the intercept is ȳ − x̄'slopes, and (Z'Z)⁻¹ splits in two.
        on_mean, on_slopes = C[:, :1], C[:, 1:] - C[:, :1] * self._xbar
        gap = (on_mean * self._ybar + on_slopes @ self._slopes) @ M - gamma  # CB̂M − Γ
        G = np.hstack([on_mean / np.sqrt(len(self._residuals)), self._V.whiten(on_slopes)])
        R = np.linalg.qr(G.T).R  # R'R = GG' = C(Z'Z)⁻¹C'
        A = np.linalg.solve(R.T, gap)
        H = A.T @ A
        E = self._error(M, labels)  # M'EM

        words = dict(e="E", h="H", predictors=names, C=C, M=M, gamma=gamma, gap=gap)
        hypothesis = "general-hypothesis" if general else "zero-rows"
        return four_tests(H, E, self.df, k, labels, hypothesis, words, method, textbook)

    def _rows_of_C(self, predictors: Data, C: Data) -> tuple[Matrix, str]:
        """C, and the names of the predictors that it picks."""
        terms, names = self._x.terms, list(_coefficient_names(self._x))
        if C is None:
            chosen = terms.names if predictors is None else predictors
            if not (rows := self._x.positions(chosen)):
                raise ValueError("Name at least one predictor to test.")
            quoted = ", ".join(repr(str(terms.names[j])) for j in terms.find(chosen))  # one line
            return np.eye(len(names))[1:][rows], quoted
        if predictors is not None:
            raise ValueError("Give either the predictors to test or C, not both.")
        return independent(as_weights(C, names, "C", "coefficients"), "C"), ""

    def _columns_of_M(self, M: Data) -> tuple[Matrix, Labels]:
        if M is None:
            return np.eye(self._y.p), self._y
        M = to_pandas(M)
        M = M.T if is_pandas(M) else M if isinstance(M, dict) else np.transpose(M)
        M = independent(as_weights(M, self._y.names, "M", "responses"), "M").T
        return M, Labels(M.shape[1])

    @property
    def _effects(self) -> Matrix:
        """The slopes on the whitened predictors."""
        return self._V.root.T @ self._slopes

    @property
    def _sse(self) -> Vector:
        return np.einsum("ik,ik->k", self._residuals, self._residuals)

    @property
    def _size(self) -> Vector:
        """Residuals that are only the rounding of numbers this large mean a perfect fit."""
        return np.abs(self._ybar) + 1e5 * np.abs(self._effects).max(axis=0)

    def _error(self, M: Matrix, labels: Labels) -> Factor:
        fitted, where = len(self._slopes) + 1, " in the residuals"
        return factor_rows(self._residuals @ M, 1, labels, self._size @ abs(M), fitted, where)


def regression(X: Table, Y: Table) -> Regression:
    """Least squares, B̂ = (Z'Z)⁻¹Z'Y, where Z is X with a first column of ones. Lesson 22.

    Parameters
    ----------
    X : (n, p) table
        The predictors. A column of text, or of dtype "category", is categorical: it gets an
        indicator for each label but the first in alphabetical or category order, as in R.
    Y : (n, m) table
        The responses.

    Returns
    -------
    Regression
        With `coefficients`, `residuals`, `cov`, `table()`, `test()`, `predict()` and `region()`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.regression([0, 1, 2, 3], [[1, 0], [3, 1], [5, 1], [7, 2]]).coefficients.round(4)
    array([[1. , 0.1],
           [2. , 0.6]])
    """
    X, x = as_predictors(X)
    n, p = X.shape
    Y, y = as_paired(Y, n, x.terms, "Y")

    xbar, Dx = center(X)  # centring takes care of the column of ones
    ybar, Dy = center(Y)
    V = factor_rows(Dx, 1, x.columns, xbar, fitted=2)  # Dx'Dx, with a row to spare for the error
    require_spread(np.vecdot(Dy.T, Dy.T) / n, y, ybar)
    slopes = V.solve(Dx.T @ Dy)  # (Dx'Dx)⁻¹ Dx'Dy
    if V.ill_conditioned:
        slopes += V.solve(Dx.T @ (Dy - Dx @ slopes))  # 0 in theory; wins back digits lost in V
    residuals = Dy - Dx @ slopes
    return Regression(n - p - 1, x, y, xbar, ybar, V, slopes, residuals)


def _coefficient_names(x: Predictors) -> Data:
    if (names := x.columns.columns) is None:
        return ["intercept", *x.columns.names]
    return names.to_flat_index().insert(0, "intercept")


def _in_order(value: Data, coefficients: list[Data]) -> Data:
    """Rows that are named after the coefficients under test, in their order."""
    return value.loc[coefficients] if set(value.index) == set(coefficients) else value


def _as_value(value: Data, k: int, labels: Labels) -> Matrix:
    value, columns = to_pandas(value), labels.p
    if isinstance(value, dict) or (is_pandas(value) and (value.ndim == 2 or k == 1)):
        value = as_points(value, labels, "value")[0]
    gamma, _ = as_numbers(np.atleast_1d(value), "value")
    if np.ndim(value) == 0:
        return np.full((k, columns), gamma.item())
    if gamma.size != k * columns or (min(k, columns) > 1 and len(gamma) != k):
        raise ValueError(f"value must be {k} × {columns}, like CBM, but it is {np.shape(value)}.")
    return gamma.reshape(k, columns)
