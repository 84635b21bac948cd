"""Linear and quadratic discriminant analysis. Lesson 19."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from mvcourse.core.inputs import as_points, as_vector
from mvcourse.core.labels import (
    Data,
    Integers,
    Labelled,
    Labels,
    Matrix,
    Point,
    Table,
    Vector,
    is_pandas,
    listing,
    numbered,
)
from mvcourse.core.linalg import Factor, relative_spectral
from mvcourse.core.results import Result
from mvcourse.core.summary import ByGroup, Samples, as_samples
from mvcourse.stats._machinery.classes import left_out_log_densities, log_densities

__all__ = ["lda", "qda"]


class Rule(Result):
    """Assign x to the class with the largest πⱼ fⱼ(x). A rule supplies the densities fⱼ."""

    priors: Vector
    _samples: Samples

    @property
    def classes(self) -> NDArray:
        """The names of the classes, in the order of `priors`."""
        return self._samples.names.copy()

    @property
    def sizes(self) -> Integers | None:
        """How many rows each class has, if that is known."""
        return None if None in (sizes := self._samples.sizes) else sizes

    def predict(self, X: Point) -> Labelled:
        """The most probable class of each row.

        Parameters
        ----------
        X : (m, p) table, or one row
            Its columns are matched by name, if they have names.

        Returns
        -------
        (m,) array or Series
            The names of the classes.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.lda([1, 2, 3, 5, 6, 7], list("aaabbb")).predict([3.9, 4.1]).tolist()
        ['a', 'b']
        """
        X, rows = as_points(X, self._samples.labels, "X")
        scores = np.log(self.priors)[:, None] + self._log_densities(X)  # ln πⱼ + ln fⱼ(x)
        return rows.per_row(self.classes[scores.argmax(axis=0)])

    def posterior(self, X: Point) -> Labelled:
        """Bayes's rule, πⱼ fⱼ(x) / Σ πₖ fₖ(x).

        Parameters
        ----------
        X : (m, p) table, or one row
            Its columns are matched by name, if they have names.

        Returns
        -------
        (m, g) array or DataFrame
            A row for each row of X, and a column per class.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.lda([1, 2, 3, 5, 6, 7], list("aaabbb")).posterior(4)
        array([[0.5, 0.5]])
        """
        X, rows = as_points(X, self._samples.labels, "X")
        return self._bayes(self._log_densities(X), rows)

    def _log_densities(self, X: Matrix) -> Matrix:
        """ln fⱼ(xᵢ) as a g × n matrix, up to a term that all classes share."""
        raise NotImplementedError

    def _bayes(self, log_densities: Matrix, rows: Labels) -> Labelled:
        scores = np.log(self.priors)[:, None] + log_densities
        weights = np.exp(scores - scores.max(axis=0))  # the largest is 1, so the sum cannot be 0
        return rows.per_row((weights / weights.sum(axis=0)).T, self.classes)


class NormalRule(Rule, show="classes sizes priors means"):
    """A discriminant rule for normal classes.

    It is linear if the classes share the pooled covariance matrix, and quadratic if each has its
    own.
    """

    _S: Factor  # the pooled matrix, or a stack with one per class

    @property
    def _linear(self) -> bool:
        return self._S.matrix.ndim == 2

    @property
    def means(self) -> Labelled:
        """The class means, one to a row."""
        return self._samples.table(self._samples.means)

    @property
    def cov(self) -> Labelled | list[Labelled]:
        """The pooled Sₚ of a linear rule; a list of the classes' own S for a quadratic one."""
        S, label = self._S.matrix, self._samples.labels.matrix
        return label(S) if self._linear else list(map(label, S))

    def directions(self) -> tuple[Labelled, Vector]:
        """Fisher's directions: the eigenvectors of Sₚ⁻¹B, where B weights the means by the priors.

        Returns
        -------
        directions : (p, r) array or DataFrame
            The r = min(g − 1, p) directions a as columns, with a'Sₚa = 1.
        shares : (r,) array
            Their shares of the separation.

        Examples
        --------
        >>> import mvcourse as mv
        >>> iris = mv.datasets.load("iris")
        >>> directions, shares = mv.lda(iris.iloc[:, :4], iris["species"]).directions()
        >>> shares.round(4)
        array([0.9912, 0.0088])
        """
        if not self._linear:
            raise ValueError("Fisher's directions need a pooled covariance matrix: use lda.")
        means, priors, labels = self._samples.means, self.priors, self._samples.labels
        effects = means - priors @ means
        B = effects.T * priors @ effects  # Σ πⱼ (x̄ⱼ − x̄)(x̄ⱼ − x̄)'
        values, A = relative_spectral(B, self._S)
        if not values.any():
            raise ValueError("The class means coincide, so no direction separates them.")
        r = min(len(means) - 1, labels.p)
        return labels.per_variable(A[:, :r], numbered("LD", r)), values[:r] / values[:r].sum()

    def leave_one_out(self) -> Labelled:
        """Each row's posterior under the rule fitted to the other rows, with the same priors.

        Returns
        -------
        (n, g) array or DataFrame
            A row for each row of the data, and a column per class.

        Examples
        --------
        >>> import mvcourse as mv
        >>> iris = mv.datasets.load("iris")
        >>> posterior = mv.lda(iris.iloc[:, :4], iris["species"]).leave_one_out()
        >>> int((posterior.idxmax(axis=1) != iris["species"]).sum())
        3
        """
        return self._bayes(left_out_log_densities(self._samples, self._S), self._samples.labels)

    def _log_densities(self, X: Matrix) -> Matrix:
        # ln fⱼ(x) = −½ [ln|Sⱼ| + (x − x̄ⱼ)'Sⱼ⁻¹(x − x̄ⱼ)] + a constant
        return log_densities(X, self._samples.means, self._S)

    def _title(self) -> str:
        return f"{'Linear' if self._linear else 'Quadratic'} discriminant rule"


class LinearRule(NormalRule):
    """A rule whose scores are linear in x."""

    _A: Matrix
    _c: Vector

    def _log_densities(self, X: Matrix) -> Matrix:
        if self._c.min() < -5e5:  # classes so far apart that the terms would cancel
            return super()._log_densities(X)
        return self._A @ (X - self._samples.means[0]).T + self._c[:, None]


def lda(X: Table | ByGroup, groups: Table | None = None, priors: Point | None = None) -> NormalRule:
    """The linear rule: normal classes that share one covariance matrix. Lesson 19.

    It assigns x to the class with the largest ln πⱼ − ½ (x − x̄ⱼ)'Sₚ⁻¹(x − x̄ⱼ).

    Parameters
    ----------
    X : (n, p) table, or a dict with a Summary for each class
        If a problem gives only the pooled matrix, make it the `cov` of every class.
    groups : (n,) labels
        The class of each row. Leave it out with a dict.
    priors : (g,) array or dict, optional
        The πⱼ, in the order of the classes or by name; by default the classes' shares of the rows.

    Returns
    -------
    NormalRule
        With `predict`, `posterior`, `directions`, `leave_one_out`, `means` and `cov`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> S = [[2, 1], [1, 2]]
    >>> known = {"a": mv.Summary(mean=[0, 0], cov=S), "b": mv.Summary(mean=[3, 1], cov=S)}
    >>> mv.lda(known, priors=[0.5, 0.5]).predict([2, 1]).tolist()
    ['b']
    """
    samples = as_samples(X, groups, "mean cov")
    Sp = samples.pooled  # Σ (nⱼ − 1) Sⱼ / (n − g)
    # All classes share the term x'Sₚ⁻¹x. Without it, class j scores ln πⱼ + aⱼ'(x − x̄₁) + cⱼ.
    D = samples.means - samples.means[0]  # the rows dⱼ = x̄ⱼ − x̄₁
    A = Sp.solve(D.T).T  # aⱼ = Sₚ⁻¹dⱼ
    c = -np.sum(A * D, axis=1) / 2  # cⱼ = −½ dⱼ'Sₚ⁻¹dⱼ
    return LinearRule(as_priors(priors, samples), samples, Sp, A, c)


def qda(X: Table | ByGroup, groups: Table | None = None, priors: Point | None = None) -> NormalRule:
    """The quadratic rule: normal classes, each with its own covariance matrix. Lesson 19.

    It assigns x to the class with the largest ln πⱼ − ½ ln|Sⱼ| − ½ (x − x̄ⱼ)'Sⱼ⁻¹(x − x̄ⱼ).

    Parameters
    ----------
    X : (n, p) table, or a dict with a Summary for each class
        The data.
    groups : (n,) labels
        The class of each row. Leave it out with a dict.
    priors : (g,) array or dict, optional
        As in `lda`.

    Returns
    -------
    NormalRule
        With `predict`, `posterior`, `leave_one_out`, `means` and `cov`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.qda([-1, 0, 1, -9, 0, 9], list("aaabbb")).predict([-5, 0, 5]).tolist()
    ['b', 'a', 'b']
    """
    samples = as_samples(X, groups, "mean cov")
    S = samples.covariances  # each Sⱼ, with divisor nⱼ − 1
    return NormalRule(as_priors(priors, samples), samples, S)


def as_priors(priors: Data, samples: Samples) -> Vector:
    """Positive probabilities that add to 1, one per group; by default the groups' shares."""
    names, sizes = samples.names, samples.sizes
    if priors is None:
        if None in sizes:
            raise ValueError("Give priors=, or n= in every Summary so that they can be estimated.")
        return sizes / sizes.sum()
    if is_pandas(priors):
        priors = priors.to_dict()
    if np.size(priors) != len(names) and not isinstance(priors, dict):
        raise ValueError(f"priors needs one number for each of the groups {listing(names)}.")
    priors = as_vector(priors, Labels(len(names), names), "priors")
    if priors.min() <= 0 or abs(priors.sum() - 1) > 1e-6:
        raise ValueError(f"priors must be positive and add to 1, but they are {priors}.")
    return priors
