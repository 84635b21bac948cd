"""The multivariate normal distribution, singular or not. Lessons 05, 06 and 16."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING

import numpy as np
import scipy

from mvcourse.core.effort import require_feasible
from mvcourse.core.eigen import DEPENDENT, spectral_rows
from mvcourse.core.inputs import (
    as_count,
    as_level,
    as_points,
    as_vector,
)
from mvcourse.core.labels import (
    Labelled,
    Labels,
    Mask,
    Matrix,
    Point,
    Seed,
    Table,
    Variables,
    Vector,
    labelled,
)
from mvcourse.core.linalg import ROUNDING, Semidefinite, semidefinite
from mvcourse.core.results import Result
from mvcourse.core.summary import Summary, as_sample

__all__ = ["MultivariateNormal", "partial_correlation"]


class MultivariateNormal(Result):
    """Multivariate normal distribution.

    Nₚ(μ, Σ) is the law of μ + Cy, where CC' = Σ and y holds independent N(0, 1) variables. If Σ is
    singular the law lives on a plane of dimension `rank`, and its density is that on the plane.
    Variables are named by position, or by label if `mean` or `cov` has labels.

    Parameters
    ----------
    mean : (p,) array or Series
        The mean vector μ.
    cov : (p, p) table
        The covariance matrix Σ, or one triangle of it.

    Examples
    --------
    >>> import mvcourse as mv
    >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
    >>> law.conditional({1: 3})
    Multivariate normal distribution
      mean  3
      cov   2
    """

    mean: Labelled
    cov: Labelled
    _labels: Labels = field(init=False)
    _mu: Vector = field(init=False)
    _cov: Matrix = field(init=False)
    _sigma: Semidefinite = field(init=False)

    if TYPE_CHECKING:  # more is accepted than is kept

        def __init__(self, mean: Point, cov: Table) -> None: ...

    def __post_init__(self) -> None:
        if self.mean is None or self.cov is None:
            raise ValueError("A normal law needs both a mean and a cov, but one of them is None.")
        given = as_sample(Summary(mean=self.mean, cov=self.cov), "mean cov")
        mu, cov, labels = given.mean, given.cov, given.labels
        sigma = semidefinite(cov, "cov", labels)
        vars(self).update(mean=labels.vector(mu), cov=labels.matrix(cov))  # frozen to everyone else
        vars(self).update(_labels=labels, _mu=mu, _cov=cov, _sigma=sigma)

    @property
    def p(self) -> int:
        """The number of variables."""
        return self._labels.p

    @property
    def rank(self) -> int:
        """The rank of Σ: the dimension of the plane that the law lives on."""
        return self._sigma.whitener.shape[1]

    def logpdf(self, x: Point) -> float | Labelled:
        """ln f = −½ [p ln 2π + ln |Σ| + (x − μ)'Σ⁻¹(x − μ)], at a point or at each row. Lesson 05.

        For a singular Σ, p is its rank, |Σ| the product of its positive eigenvalues, and a point
        off the plane gets −inf.

        Parameters
        ----------
        x : (m, p) table, or one point
            Its columns are matched by name, if they have names.

        Returns
        -------
        float, or (m,) array or Series
            The log-density.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> round(law.logpdf([0, 0]), 4)  # −ln(2π √4)
        -2.531
        """
        X, labels = as_points(x, self._labels)
        Y = (X - self._mu) @ self._sigma.whitener
        distance_sq = np.einsum("ij,ij->i", Y, Y)
        value = -(self.rank * np.log(2 * np.pi) + self._sigma.log_det + distance_sq) / 2
        value[~self._supports(X)] = -np.inf
        one_point = len(X) == 1 and (isinstance(x, Mapping) or np.ndim(x) < 2)
        return float(value[0]) if one_point else labels.per_row(value)

    def pdf(self, x: Point) -> float | Labelled:
        """The density f(x), at a point or at each row. Lesson 05.

        Parameters
        ----------
        x : (m, p) table, or one point
            Its columns are matched by name, if they have names.

        Returns
        -------
        float, or (m,) array or Series
            The density.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> law.pdf([[0, 0], [2, 1]]).round(4)
        array([0.0796, 0.0483])
        """
        return np.exp(self.logpdf(x))

    def cf(self, t: Point) -> complex:
        """The characteristic function E exp(it'X) = exp(it'μ − ½ t'Σt). Lesson 06.

        Parameters
        ----------
        t : (p,) array or dict
            The argument.

        Returns
        -------
        complex
            Its value.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> round(law.cf([1, 0]).real, 4)  # exp(−2)
        0.1353
        """
        t = as_vector(t, self._labels, "t")
        return complex(np.exp(1j * t @ self._mu - t @ self._cov @ t / 2))

    def sample(self, n: int | tuple[int, ...], rng: Seed = None) -> Labelled:
        """Draw rows μ + Cy, where CC' = Σ and y is standard normal. Lesson 05.

        Parameters
        ----------
        n : int or tuple
            How many rows; (reps, n) gives a stack of samples.
        rng : int or Generator, optional
            A seed, to get the same rows again. Without it each call gives new ones.

        Returns
        -------
        (n, p) array or DataFrame
            The rows; or a (reps, n, p) array.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> law.sample(20).shape
        (20, 2)
        """
        shape = [as_count(k, "n", least=0) for k in (n if isinstance(n, tuple) else [n])]
        rows = math.prod(shape)
        require_feasible("The sample", "Draw fewer rows at a time.", memory=24 * rows * self.p)
        Y = np.random.default_rng(rng).standard_normal((rows, self.p))
        X = (self._mu + Y @ self._sigma.root.T).reshape(*shape, self.p)
        return self._labels.table(X) if X.ndim == 2 else X

    def half_axes(self, level: float = 0.95) -> tuple[Vector, Labelled]:
        """The half-lengths c√λⱼ and directions (columns) of the ellipsoid that holds `level`.

        Its equation is (x − μ)'Σ⁻¹(x − μ) = c², a quantile of χ² with `rank` df. Lessons 05, 06.

        Parameters
        ----------
        level : float
            The probability inside the ellipsoid.

        Returns
        -------
        lengths : (p,) array
            The half-lengths, longest first.
        directions : (p, p) array or DataFrame
            The axes, as columns.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> law.half_axes(0.95)[0].round(2)
        array([5.6 , 2.14])
        """
        c_sq = scipy.special.chdtri(max(self.rank, 1), 1 - as_level(level))
        values, vectors = spectral_rows(self._sigma.root.T)
        values[self.rank :] = 0
        return np.sqrt(c_sq * values), labelled(vectors, self._labels.columns)

    def affine(self, A: Point, b: Point | None = None) -> MultivariateNormal:
        """AX + b ~ N(Aμ + b, AΣA'). A vector a gives the law of a'X + b. Lesson 06.

        Parameters
        ----------
        A : (q, p) table, or one vector
            One combination a row.
        b : (q,) array, optional
            The shift.

        Returns
        -------
        MultivariateNormal
            The law of the q combinations.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> law.affine([1, -1]).cov.round(4)
        array([[2.]])
        """
        A, combinations = as_points(A, self._labels, "A")
        labels = Labels(len(A), combinations.index)
        shift = 0 if b is None else as_vector(b, labels, "b")
        return self._image(A, A @ self._mu + shift, labels)

    def marginal(self, variables: Variables) -> MultivariateNormal:
        """X₁ ~ N(μ₁, Σ₁₁), for the variables named. Lesson 06.

        Parameters
        ----------
        variables : name or position, or a list of them
            The variables to keep.

        Returns
        -------
        MultivariateNormal
            Their law.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> law.marginal(0).cov
        array([[4.]])
        """
        if not (one := self._labels.find(variables)):
            raise ValueError("Name at least one variable.")
        labels = self._labels.take(one)
        cov = self._cov[np.ix_(one, one)]
        return MultivariateNormal(self._mu[one], labels.matrix(cov))

    def conditional(self, given: Variables, values: Point | None = None) -> MultivariateNormal:
        """X₁ | x₂ ~ N(μ₁ + B(x₂ − μ₂), Σ₁₁ − BΣ₂₁), with B = Σ₁₂Σ₂₂⁻¹. Lesson 06.

        Parameters
        ----------
        given : dict or Series, or a list of variables
            The known values, as `{variable: value}`; or just the variables.
        values : array, optional
            Their values, if `given` is a list.

        Returns
        -------
        MultivariateNormal
            The law of the other variables.

        Examples
        --------
        >>> import mvcourse as mv
        >>> law = mv.MultivariateNormal([0, 0], [[4, 2], [2, 2]])
        >>> law.conditional({1: 3}).mean.round(4)
        array([3.])
        """
        if values is None:
            if not hasattr(given, "items"):
                raise ValueError("Give the known values too, as in conditional({0: 1.5}).")
            pairs = list(given.items())
            given, values = [name for name, _ in pairs], [value for _, value in pairs]
        two = self._labels.find(given)
        one = [j for j in range(self.p) if j not in two]
        if not one or not two:
            raise ValueError("Condition on some of the variables, but not on all of them.")
        known = self.marginal([self._labels.names[j] for j in two])
        x2 = as_vector(values, known._labels, "values")
        if not known._supports(x2[None]).all():
            raise ValueError(
                "These values cannot occur together: Σ is singular and rules them out."
            )
        C = known._sigma.whitener  # CC' = Σ₂₂⁻¹
        B = self._cov[np.ix_(one, two)] @ C @ C.T
        # X₁ − BX₂ is independent of X₂, so conditioning leaves its covariance as it is.
        A = np.eye(self.p)[one] - B @ np.eye(self.p)[two]
        return self._image(A, self._mu[one] + B @ (x2 - known._mu), self._labels.take(one))

    def _image(self, A: Matrix, mean: Vector, labels: Labels) -> MultivariateNormal:
        """N(mean, AΣA'), formed as (AC)(AC)' so that rounding cannot make a variance negative."""
        AC = A @ self._sigma.root
        cancelled = np.linalg.norm(AC, axis=1) < DEPENDENT * (np.abs(A) @ self._sigma.sd)
        AC[cancelled] = 0
        return MultivariateNormal(mean, labels.matrix(AC @ AC.T))

    def _supports(self, X: Matrix) -> Mask:
        """Whether each row lies, up to rounding, on the plane that the law lives on."""
        if self.rank == self.p:
            return np.ones(len(X), dtype=bool)
        D = X - self._mu
        slack = DEPENDENT * (self._sigma.sd + np.abs(D)) + 2 * ROUNDING * np.abs(X)
        normals = self._sigma.null_space
        return np.all(np.abs(D @ normals) <= slack @ np.abs(normals), axis=1)


def partial_correlation(X: Table | Summary, given: Variables | None = None) -> Labelled:
    """The correlations that are left when other variables are held fixed. Lesson 06.

    With `given`, they are those of S₁₁ − S₁₂S₂₂⁻¹S₂₁, among the remaining variables. Without, each
    pair is given all the others: −kᵢⱼ / √(kᵢᵢ kⱼⱼ), where K = S⁻¹. The divisor cancels.

    Parameters
    ----------
    X : (n, p) table, or a Summary with cov
        The data.
    given : name or position, or a list of them, optional
        The variables held fixed.

    Returns
    -------
    square array or DataFrame
        The partial correlations of the variables that are not given.

    Examples
    --------
    >>> import mvcourse as mv
    >>> X = [[1, 2, 0], [2, 1, 0], [3, 3, 0], [6, 7, 1], [7, 6, 1], [8, 8, 1]]
    >>> mv.partial_correlation(X, given=2).round(3)  # the correlation within either half
    array([[1. , 0.5],
           [0.5, 1. ]])
    """
    sample = as_sample(X, "cov", use="variables" if given is None else "apart")
    labels = sample.labels
    if given is None:
        M = -sample.S.inverse
    else:
        two = labels.find(given)
        one = [j for j in range(labels.p) if j not in two]
        if not one:
            raise ValueError("Every variable is given, so none is left to correlate.")
        S = sample.take(two + one).S
        L = S.root[len(two) :, len(two) :]  # this corner is the root of S₁₁ − S₁₂S₂₂⁻¹S₂₁
        M = L @ L.T
        labels = labels.take(one)
    scale = np.sqrt(np.abs(M.diagonal()))
    R = M / np.outer(scale, scale)
    np.fill_diagonal(R, 1)
    return labels.matrix(R)
