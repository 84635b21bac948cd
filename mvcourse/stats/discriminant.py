"""Linear and quadratic discriminant analysis. Lesson 19."""

import numpy as np
import scipy

from mvcourse.core.groups import Groups, as_groups
from mvcourse.core.inputs import as_matrix, as_points, as_vector
from mvcourse.core.labels import Data, Labels, Matrix, Vector, is_pandas, listing, numbered
from mvcourse.core.linalg import Factor, relative_spectral
from mvcourse.core.results import Result

__all__ = ["lda", "qda"]


class Rule(Result):
    """Assign x to the class with the largest πⱼ fⱼ(x). A rule supplies the densities fⱼ."""

    classes: Data
    priors: Vector
    _labels: Labels

    def predict(self, X: Data) -> Data:
        """The most probable class of each row."""
        X, rows = as_points(X, self._labels, "X")
        return rows.per_row(self.classes[self._weigh(self._log_densities(X)).argmax(axis=0)])

    def posterior(self, X: Data) -> Data:
        """πⱼ fⱼ(x) / Σ πₖ fₖ(x): a row for each row of X, and a column per class."""
        X, rows = as_points(X, self._labels, "X")
        return self._bayes(self._log_densities(X), rows)

    def _log_densities(self, X: Matrix) -> Matrix:
        """ln fⱼ(xᵢ) as a g × n matrix, up to a term that all classes share."""
        raise NotImplementedError

    def _weigh(self, log_densities: Matrix) -> Matrix:
        return log_densities + np.log(self.priors)[:, None]

    def _bayes(self, log_densities: Matrix, rows: Labels) -> Data:
        weights = self._weigh(log_densities)
        weights -= weights.max(axis=0)  # the largest will be 1, so the sum cannot be 0
        np.exp(weights, out=weights)
        weights /= weights.sum(axis=0)
        return rows.per_row(weights.T, self.classes)


class NormalRule(Rule, show="classes priors means"):
    """A discriminant rule for normal classes.

    It is linear if the classes share the pooled covariance matrix, and quadratic if each has its
    own.
    """

    _means: Matrix
    _groups: Groups
    _deviations: list[Matrix]
    _S: Factor  # the pooled matrix, or a stack with one per class

    @property
    def _linear(self) -> bool:
        return self._S.matrix.ndim == 2

    @property
    def means(self) -> Data:
        """The class means, one to a row."""
        return self._groups.label(self._means, self._labels)

    @property
    def cov(self) -> Data:
        """The pooled Sₚ of a linear rule; a list of the classes' own S for a quadratic one."""
        S, label = self._S.matrix, self._labels.matrix
        return label(S) if self._linear else list(map(label, S))

    def directions(self) -> tuple[Data, Vector]:
        """Fisher's directions a (columns, with a'Sₚa = 1) and their shares of the separation.

        They are the eigenvectors of Sₚ⁻¹B, where B weights the class means by the priors.
        """
        if not self._linear:
            raise ValueError("Fisher's directions need a pooled covariance matrix: use lda.")
        effects = self._means - self.priors @ self._means
        values, A = relative_spectral(effects.T * self.priors @ effects, self._S)
        if not values.any():
            raise ValueError("The class means coincide, so no direction separates them.")
        r = min(len(self.classes) - 1, len(A))
        return self._labels.per_variable(A[:, :r], numbered("LD", r)), values[:r] / values[:r].sum()

    def leave_one_out(self) -> Data:
        """Each row's posterior under the rule fitted to the other rows, with the same priors.

        Leaving out a row with deviation d takes a dd' from V (or W), with a = nⱼ/(nⱼ − 1), so
        Sherman and Morrison's formula gives all n rules with no refitting.
        """
        groups, S, p = self._groups, self._S, self._labels.p
        n, means = len(groups.codes), self._means - self._means[0]  # a near origin keeps digits
        least = 2 if self._linear else p + 2
        groups.require(least, "the rule must be fitted without one of its rows")
        X = np.empty((n, p))
        for rows, D, mean in zip(groups.rows, self._deviations, means):
            X[rows] = D + mean
        j, size = groups.codes, groups.sizes[groups.codes]
        own = j, np.arange(n)  # where a g × n matrix has each row's own class
        a, m = size / (size - 1), n - len(means) if self._linear else size - 1  # m is S's divisor
        d2 = self._distances_sq(X, means)
        q = d2[own]  # d'S⁻¹d
        left = 1 - a / m * q  # the share of |V| that is left
        if left.min() < 1e-10:
            raise ValueError(
                f"Without the row at position {listing(np.flatnonzero(left < 1e-10))} the "
                "covariance matrix is singular, so no rule can be fitted. Use fewer variables or "
                "more rows."
            )
        b = a / m / left  # without the row, S⁻¹ becomes (S⁻¹ + b S⁻¹dd'S⁻¹)(m − 1)/m
        moved = (m - 1) * a * b * q  # from the new mean of its class, the row is at a·d
        if self._linear:  # with e = x − x̄ₖ, the law of cosines gives 2e'Sₚ⁻¹d
            d2 += b / 4 * (d2 + q - self._distances_sq(means, means).take(j, axis=1)) ** 2
            d2 *= (m - 1) / m
            d2[own] = moved
        else:  # a row's density in the other classes does not change
            d2[own] = moved + np.log(left * (m / (m - 1)) ** p)
            d2 += S.log_det[:, None]
        d2 /= -2
        return self._bayes(d2, self._labels)

    def _distances_sq(self, X: Matrix, means: Matrix) -> Matrix:
        """From each mean to each row, as a g × n matrix."""
        if self._linear:
            M, Z = self._S.whiten(means - means[0]), self._S.whiten(X - means[0])
            return scipy.spatial.distance.cdist(M, Z, "sqeuclidean")
        step = max(256, 2**16 // means.size)  # blocks of rows stay in the cache
        gaps = (X[i : i + step] - means[:, None] for i in range(0, len(X), step))
        return np.concatenate([self._S.distances_sq(D) for D in gaps], axis=1)

    def _log_densities(self, X: Matrix) -> Matrix:
        means, S = self._means, self._S
        gaps = means - means[0]
        if self._linear and (apart := S.distances_sq(gaps)).max() < 1e6:  # or digits would cancel
            # With one S, the term x'S⁻¹x is shared, and what is left is linear in x.
            return S.solve(gaps.T).T @ (X - means[0]).T - apart[:, None] / 2
        return (S.log_det[..., None] + self._distances_sq(X, means)) / -2

    def _title(self) -> str:
        return f"{'Linear' if self._linear else 'Quadratic'} discriminant rule"


def lda(X: Data, groups: Data, priors: Data = None) -> NormalRule:
    """The linear rule: normal classes that share Sₚ = W / (n − g). Lesson 19.

    `priors` are by default the groups' shares of the rows; give them in the order of the classes,
    or by name.

    >>> lda([1, 2, 3, 5, 6, 7], list("aaabbb")).predict([3.9, 4.1]).tolist()
    ['a', 'b']
    """
    return _fit(X, groups, priors, linear=True)


def qda(X: Data, groups: Data, priors: Data = None) -> NormalRule:
    """The quadratic rule: normal classes, each with its own S (divisor nⱼ − 1). Lesson 19.

    >>> qda([-1, 0, 1, -9, 0, 9], list("aaabbb")).predict([-5, 0, 5]).tolist()
    ['b', 'a', 'b']
    """
    return _fit(X, groups, priors, linear=False)


def as_priors(priors: Data, groups: Groups) -> Vector:
    """Positive probabilities that add to 1, one per group; by default the groups' shares."""
    if priors is None:
        return groups.sizes / len(groups.codes)
    if is_pandas(priors):
        priors = priors.to_dict()
    if np.size(priors) != len(groups.names) and not isinstance(priors, dict):
        raise ValueError(f"priors needs one number for each of the groups {listing(groups.names)}.")
    priors = as_vector(priors, Labels(len(groups.names), groups.names), "priors")
    if priors.min() <= 0 or abs(priors.sum() - 1) > 1e-6:
        raise ValueError(f"priors must be positive and add to 1, but they are {priors}.")
    return priors


def _fit(X: Data, groups: Data, priors: Data, linear: bool) -> NormalRule:
    X, labels = as_matrix(X)
    groups = as_groups(groups, len(X), labels)
    means, deviations = groups.center(X)
    if linear:
        S = groups.pool(means, deviations, labels, len(X) - len(means))
    else:
        S = groups.covariances(means, deviations, labels)
    priors = as_priors(priors, groups)
    return NormalRule(groups.names, priors, labels, means, groups, deviations, S)
