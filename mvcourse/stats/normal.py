"""The multivariate normal distribution, singular or not. Lessons 05, 06 and 16."""

from dataclasses import field
from typing import Any

import numpy as np
import scipy

from mvcourse.core.eigen import DEPENDENT, spectral_rows
from mvcourse.core.inputs import as_count, as_level, as_matrix, as_points, as_symmetric, as_vector
from mvcourse.core.labels import Data, Labels, Matrix, Seed, Vector, is_pandas, is_unnamed, labelled
from mvcourse.core.linalg import ROUNDING, Semidefinite, moments, semidefinite
from mvcourse.core.results import Result

__all__ = ["MultivariateNormal", "partial_correlation"]


class MultivariateNormal(Result):
    """Multivariate normal distribution.

    Nₚ(μ, Σ) is the law of μ + Cy, where CC' = Σ and y holds independent N(0, 1) variables. If Σ is
    singular the law lives on a plane of dimension `rank`, and its density is that on the plane.
    Variables are named by position, or by label if `mean` or `cov` has labels.

    >>> law = MultivariateNormal([0, 0], [[4, 2], [2, 2]])
    >>> law.conditional({1: 3})
    Multivariate normal distribution
      mean  3
      cov   2
    """

    mean: Data
    cov: Data
    _labels: Labels = field(init=False)
    _mu: Vector = field(init=False)
    _cov: Matrix = field(init=False)
    _sigma: Semidefinite = field(init=False)

    def __post_init__(self) -> None:
        index = self.mean.index if is_pandas(self.mean) and self.mean.ndim == 1 else []
        named = None if is_unnamed(index) else Labels(len(index), index)
        cov, labels = as_symmetric(self.cov, "cov", named)
        mu, sigma = as_vector(self.mean, labels, "mean"), semidefinite(cov, "cov", labels)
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

    def logpdf(self, x: Data) -> Data:
        """ln f = −½ [p ln 2π + ln |Σ| + (x − μ)'Σ⁻¹(x − μ)], at a point or at each row. Lesson 05.

        For a singular Σ, p is its rank, |Σ| the product of its positive eigenvalues, and a point
        off the plane gets −inf.
        """
        X, labels = as_points(x, self._labels)
        Y = (X - self._mu) @ self._sigma.whitener
        distance_sq = np.einsum("ij,ij->i", Y, Y)
        value = -(self.rank * np.log(2 * np.pi) + self._sigma.log_det + distance_sq) / 2
        value[~self._supports(X)] = -np.inf
        return float(value[0]) if len(X) == 1 and np.ndim(x) < 2 else labels.per_row(value)

    def pdf(self, x: Data) -> Data:
        """The density f(x), at a point or at each row. Lesson 05."""
        return np.exp(self.logpdf(x))

    def cf(self, t: Data) -> complex:
        """The characteristic function E exp(it'X) = exp(it'μ − ½ t'Σt). Lesson 06."""
        t = as_vector(t, self._labels, "t")
        return complex(np.exp(1j * t @ self._mu - t @ self._cov @ t / 2))

    def sample(self, n: int | tuple[int, ...], rng: Seed = 0) -> Data:
        """n rows μ + Cy; with n = (reps, n), a stack of samples. Lesson 05.

        The same seed gives the same rows. For new rows at each call, pass one Generator to all.
        """
        shape = [as_count(k, "n", least=0) for k in (n if isinstance(n, tuple) else [n])]
        Y = np.random.default_rng(rng).standard_normal((int(np.prod(shape)), self.p))
        X = (self._mu + Y @ self._sigma.root.T).reshape(*shape, self.p)
        return self._labels.table(X) if X.ndim == 2 else X

    def half_axes(self, level: float = 0.95) -> tuple[Vector, Data]:
        """The half-lengths c√λⱼ and directions (columns) of the ellipsoid that holds `level`.

        Its equation is (x − μ)'Σ⁻¹(x − μ) = c², a quantile of χ² with `rank` df. Lessons 05, 06.
        """
        c_sq = scipy.special.chdtri(max(self.rank, 1), 1 - as_level(level))
        values, vectors = spectral_rows(self._sigma.root.T)
        values[self.rank :] = 0
        return np.sqrt(c_sq * values), labelled(vectors, self._labels.columns)

    def affine(self, A: Data, b: Data = None) -> "MultivariateNormal":
        """AX + b ~ N(Aμ + b, AΣA'). A vector a gives the law of a'X + b. Lesson 06."""
        A, combinations = as_points(A, self._labels, "A")
        labels = Labels(len(A), combinations.index)
        shift = 0 if b is None else as_vector(b, labels, "b")
        return self._image(A, A @ self._mu + shift, labels)

    def marginal(self, variables: Any) -> "MultivariateNormal":
        """X₁ ~ N(μ₁, Σ₁₁), for the variables named. Lesson 06."""
        if not (one := self._labels.find(variables)):
            raise ValueError("Name at least one variable.")
        labels = self._labels.take(one)
        cov = self._cov[np.ix_(one, one)]
        return MultivariateNormal(self._mu[one], labels.matrix(cov))

    def conditional(self, given: Any, values: Data = None) -> "MultivariateNormal":
        """X₁ | x₂ ~ N(μ₁ + B(x₂ − μ₂), Σ₁₁ − BΣ₂₁), with B = Σ₁₂Σ₂₂⁻¹. Lesson 06.

        Give the known values as `{variable: value}`, or as `(variables, values)`.
        """
        if values is None:
            if not hasattr(given, "keys"):
                raise ValueError("Give the known values too, as in conditional({0: 1.5}).")
            given, values = list(given.keys()), [value for _, value in given.items()]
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

    def _image(self, A: Matrix, mean: Vector, labels: Labels) -> "MultivariateNormal":
        """N(mean, AΣA'), formed as (AC)(AC)' so that rounding cannot make a variance negative."""
        AC = A @ self._sigma.root
        cancelled = np.linalg.norm(AC, axis=1) < DEPENDENT * (np.abs(A) @ self._sigma.sd)
        AC[cancelled] = 0
        return MultivariateNormal(mean, labels.matrix(AC @ AC.T))

    def _supports(self, X: Matrix) -> Any:
        """Whether each row lies, up to rounding, on the plane that the law lives on."""
        if self.rank == self.p:
            return np.ones(len(X), dtype=bool)
        D = X - self._mu
        slack = DEPENDENT * (self._sigma.sd + np.abs(D)) + 2 * ROUNDING * np.abs(X)
        normals = self._sigma.null_space
        return (np.abs(D @ normals) <= slack @ np.abs(normals)).all(axis=1)


def partial_correlation(X: Data, given: Any = None) -> Data:
    """The correlations that are left when other variables are held fixed. Lesson 06.

    With `given`, they are those of S₁₁ − S₁₂S₂₂⁻¹S₂₁, among the remaining variables. Without, each
    pair is given all the others: −kᵢⱼ / √(kᵢᵢ kⱼⱼ), where K = S⁻¹. The divisor cancels.

    >>> X = [[1, 2, 0], [2, 1, 0], [3, 3, 0], [6, 7, 1], [7, 6, 1], [8, 8, 1]]
    >>> partial_correlation(X, given=2).round(3)  # the correlation within either half
    array([[1. , 0.5],
           [0.5, 1. ]])
    """
    X, labels = as_matrix(X)
    if given is None:
        M = -moments(X, labels)[1].inverse
    else:
        two = labels.find(given)
        one = [j for j in range(labels.p) if j not in two]
        if not one:
            raise ValueError("Every variable is given, so none is left to correlate.")
        _, S = moments(X[:, two + one], labels.take(two + one))
        L = S.root[len(two) :, len(two) :]  # this corner is the root of S₁₁ − S₁₂S₂₂⁻¹S₂₁
        M, labels = L @ L.T, labels.take(one)
    scale = np.sqrt(np.abs(M.diagonal()))
    R = M / np.outer(scale, scale)
    np.fill_diagonal(R, 1)
    return labels.matrix(R)
