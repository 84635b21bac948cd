"""Canonical correlations, and the test that two blocks of variables are independent. Lesson 25."""

from __future__ import annotations

from numbers import Integral
from typing import overload

import numpy as np

from mvcourse.core.eigen import orient
from mvcourse.core.inputs import as_count, as_matrix, as_paired
from mvcourse.core.labels import (
    Data,
    Labelled,
    Labels,
    Matrix,
    Table,
    Variables,
    Vector,
    listing,
)
from mvcourse.core.linalg import center, factor_rows
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.core.summary import Sample, Summary, as_sample
from mvcourse.stats.wilks import wilks_null

__all__ = ["canonical_correlation"]


class CanonicalPairs(Result, show="correlations x_coefficients y_coefficients"):
    """Canonical correlations.

    Each table has a column for each pair of canonical variates.
    """

    correlations: Vector
    x_coefficients: Labelled  # in the units of the data; each variate has variance 1, divisor n − 1
    y_coefficients: Labelled
    x_structure: Labelled  # each variable's correlation with its own block's variates
    y_structure: Labelled
    _scores: tuple[Data, Data] | None

    @property
    def x_scores(self) -> Labelled:
        """The variates of the first block, a row for each object."""
        return self._block_scores(0)

    @property
    def y_scores(self) -> Labelled:
        """The variates of the second block, a row for each object."""
        return self._block_scores(1)

    def _block_scores(self, block: int) -> Data:
        if self._scores is None:
            raise ValueError("Scores need the rows of X and Y: a Summary does not hold enough.")
        return self._scores[block].copy()


class CanonicalTest(CanonicalPairs, HypothesisTest):
    """The canonical pairs, with the test that the two blocks are independent."""

    def remaining(self, k: int, method: str = "auto", *, textbook: bool = False) -> HypothesisTest:
        """Test that the correlations after the first k are 0; conservative if the k-th is weak.

        Parameters
        ----------
        k : int
            How many pairs are granted.
        method : {"auto", "rao", "bartlett", "exact"}
            The law of Wilks's Λ. "auto" is Rao's F, or the exact law where that F misses its level.
        textbook : bool
            If True, the usual approximate p-value, even at sizes where it misses its level.

        Returns
        -------
        HypothesisTest

        Examples
        --------
        >>> import mvcourse as mv
        >>> marks = mv.datasets.load("exam_marks")
        >>> fit = mv.canonical_correlation(marks.iloc[:, :2], marks.iloc[:, 2:])
        >>> round(fit.remaining(1).pvalue, 2)
        0.93
        """
        k = as_count(k, "k", least=0, most=len(self.correlations) - 1)
        n, p, q = (self.numbers[name] for name in "npq")
        return _test(self.correlations, n, p, q, k, method, textbook)

    def _rows(self) -> dict[str, Data]:
        return {"correlations": self.correlations} | super()._rows()


@overload
def canonical_correlation(
    X: Table, Y: Table, method: str = ..., *, textbook: bool = ...
) -> CanonicalTest: ...
@overload
def canonical_correlation(
    X: Summary, Y: Variables, method: str = ..., *, textbook: bool = ...
) -> CanonicalTest | CanonicalPairs: ...
def canonical_correlation(
    X: Table | Summary, Y: Table | Variables, method: str = "auto", *, textbook: bool = False
) -> CanonicalTest | CanonicalPairs:
    """The singular values rⱼ of S₁₁^(−1/2) S₁₂ S₂₂^(−1/2), and Λ = Π(1 − rⱼ²). Lesson 25.

    Λ tests Σ₁₂ = 0. Each pair is signed so that its largest structure correlation in X is positive.

    Parameters
    ----------
    X, Y : (n, p) and (n, q) tables
        Two blocks of variables on the same objects. Or X is a Summary with the cov (S or R) of both
        blocks together, and Y lists the variables of the second, by name or by position.
    method : {"auto", "rao", "bartlett", "exact"}
        The law of Wilks's Λ. "auto" is Rao's F, or the exact law where that F misses its level.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    CanonicalTest
        With the `correlations`, each block's coefficients, structure and scores, the `pvalue` and
        `remaining()`. A Summary without n gives the pairs and no test.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.canonical_correlation([1, 2, 3, 4], [1, 3, 2, 4]).correlations.round(3)
    array([0.8])
    >>> R = [[1], [0.4, 1], [0.5, 0.3, 1], [0.6, 0.4, 0.2, 1]]
    >>> mv.canonical_correlation(mv.Summary(n=50, cov=R), [2, 3]).correlations.round(2)
    array([0.74, 0.03])
    """
    both, xs, ys = _blocks(X, Y)
    n, p, q, S = both.n, xs.p, ys.p, both.S
    S11, S22 = S.matrix[:p, :p], S.matrix[p:, p:]

    # Any C with C'SC = I can stand for S^(−1/2). We take both from Cholesky's factor of S.
    C1 = S.whitener[:p, :p]
    C2 = factor_rows(S.root[p:].T, fitted=0).whitener
    K = S.root[p:, :p].T @ C2  # C₁'S₁₂C₂
    U, r, Vt = np.linalg.svd(K, full_matrices=False)  # K = U diag(r) V'
    A = C1 @ U  # the variates are A'x and B'y
    B = C2 @ Vt.T
    x_structure = _structure(S11, A)
    y_structure = _structure(S22, B)
    sign = np.sign((orient(x_structure) * x_structure).sum(axis=0))

    names, scores = range(1, len(r) + 1), None
    if (D := both.deviations) is not None:
        scores = xs.per_row(D[:, :p] @ A * sign, names), ys.per_row(D[:, p:] @ B * sign, names)
    pairs = CanonicalPairs(
        correlations=r,
        x_coefficients=xs.per_variable(A * sign, names),
        y_coefficients=ys.per_variable(B * sign, names),
        x_structure=xs.per_variable(x_structure * sign, names),
        y_structure=ys.per_variable(y_structure * sign, names),
        _scores=scores,
    )
    if n is None:
        return pairs
    return CanonicalTest(**vars(_test(r, n, p, q, 0, method, textbook)), **vars(pairs))


def _structure(S: Matrix, A: Matrix) -> Matrix:
    """The correlations of x with variates A'x of variance 1."""
    return S @ A / np.sqrt(S.diagonal())[:, None]


def _test(r: Vector, n: int, p: int, q: int, k: int, method: str, textbook: bool) -> HypothesisTest:
    """The test that the correlations after the first k are 0."""
    squares = (r[k:] ** 2).clip(max=np.nextafter(1, 0))
    log_wilks = float(np.log1p(-squares).sum())  # Λ = Π (1 − rⱼ²), over j > k
    null = wilks_null(log_wilks, p - k, n - 1 - q, q - k, method, textbook, "canonical-")

    name = f"Canonical correlations after the first {k}" if k else "Independence of two blocks"
    numbers = dict(n=n, p=p, q=q, k=k, r=r, w=n - (p + q + 3) / 2)
    return HypothesisTest(name, "Λ", float(np.exp(log_wilks)), null, "canonical", numbers)


def _blocks(X: Data, Y: Data) -> tuple[Sample, Labels, Labels]:
    """One sample with the first block's variables first, and the labels of each block."""
    if not isinstance(X, Summary):
        X, xs = as_matrix(X)
        Y, ys = as_paired(Y, len(X), xs, "Y")
        both = Labels(xs.p + ys.p, [f"X[{v}]" for v in xs.names] + [f"Y[{v}]" for v in ys.names])
        mean, D = center(np.hstack([X, Y]))
        return Sample(len(X), mean, both, D), xs, ys
    sample = as_sample(X, "cov")
    labels = sample.labels
    second = [] if isinstance(Y, Integral | Summary | None) else labels.find(Y)
    first = [j for j in range(labels.p) if j not in second]
    if not first or not second:
        raise ValueError(
            "X is a Summary, so it must hold both blocks, and Y must be a list of the variables in "
            f"the second: some, but not all, of {listing(labels.names)}."
        )
    return sample.take(first + second), labels.take(first), labels.take(second)
