"""Canonical correlations, and the test that two blocks of variables are independent. Lesson 25."""

from typing import Any

import numpy as np

from mvcourse.core.eigen import orient
from mvcourse.core.inputs import as_count, as_matrix, as_option, as_paired
from mvcourse.core.labels import Data, Labels, Vector
from mvcourse.core.linalg import centered_moments, factor_rows
from mvcourse.core.results import HypothesisTest
from mvcourse.stats.wilks import wilks_bartlett, wilks_rao

__all__ = ["canonical_correlation"]


class CanonicalTest(HypothesisTest):
    """The test of independence, with a column for each pair of canonical variates."""

    correlations: Vector
    x_coefficients: Data  # in the units of the data; each variate has variance 1, divisor n − 1
    y_coefficients: Data
    x_structure: Data  # each variable's correlation with its own block's variates
    y_structure: Data
    x_scores: Data
    y_scores: Data

    def remaining(self, k: int, method: str = "rao") -> HypothesisTest:
        """Test that the correlations after the first k are 0; conservative if the k-th is weak."""
        k = as_count(k, "k", least=0, most=len(self.correlations) - 1)
        n, p, q = (self.numbers[name] for name in "npq")
        return _test(self.numbers["r"], n, p, q, k, method)

    def _rows(self) -> dict[str, Any]:
        return {"correlations": self.correlations} | super()._rows()


def canonical_correlation(X: Data, Y: Data, method: str = "rao") -> CanonicalTest:
    """The singular values rⱼ of S₁₁^(−1/2) S₁₂ S₂₂^(−1/2), and Λ = Π(1 − rⱼ²). Lesson 25.

    Λ tests Σ₁₂ = 0, by Rao's F or with `method="bartlett"` by χ². Each pair is signed so that its
    largest structure correlation in X is positive.

    >>> canonical_correlation([1, 2, 3, 4], [1, 3, 2, 4]).correlations.round(3)
    array([0.8])
    """
    X, xs = as_matrix(X)
    Y, ys = as_paired(Y, len(X), xs, "Y")
    n, p, q = len(X), xs.p, ys.p
    both = Labels(p + q, [f"X[{v}]" for v in xs.names] + [f"Y[{v}]" for v in ys.names])
    _, D, S = centered_moments(np.hstack([X, Y]), both)
    S22 = factor_rows(S.root[p:].T, fitted=0)
    # Any whitening gives the same correlations. With Cholesky's, whitened X has covariance L₂₁'
    # with Y, and L₁₁' with X.
    U, r, Vt = np.linalg.svd(S22.whiten(S.root[p:, :p].T), full_matrices=False)
    structure = S.root[:p, :p] @ U / np.sqrt(S.matrix.diagonal()[:p, None])
    sign = np.sign((orient(structure) * structure).sum(axis=0))
    A, B = S.whitener[:p, :p] @ U * sign, S22.whitener @ Vt.T * sign
    pairs = range(1, len(r) + 1)
    y_structure = S22.matrix @ B / np.sqrt(S22.matrix.diagonal()[:, None])
    return CanonicalTest(
        **vars(_test(r, n, p, q, 0, method)),
        correlations=r.copy(),
        x_coefficients=xs.per_variable(A, pairs),
        y_coefficients=ys.per_variable(B, pairs),
        x_structure=xs.per_variable(structure * sign, pairs),
        y_structure=ys.per_variable(y_structure, pairs),
        x_scores=xs.per_row(D[:, :p] @ A, pairs),
        y_scores=ys.per_row(D[:, p:] @ B, pairs),
    )


def _test(r: Vector, n: int, p: int, q: int, k: int, method: str) -> HypothesisTest:
    """The test that the correlations after the first k are 0."""
    rao = as_option(method, "method", ["rao", "bartlett"]) == "rao"
    log_wilks = float(np.log1p(-(r[k:] ** 2).clip(max=np.nextafter(1, 0))).sum())
    null = (wilks_rao if rao else wilks_bartlett)(log_wilks, p - k, n - 1 - q, q - k)
    name = f"Canonical correlations after the first {k}" if k else "Independence of two blocks"
    numbers = dict(n=n, p=p, q=q, k=k, r=r, w=n - (p + q + 3) / 2)
    wilks = float(np.exp(log_wilks))
    return HypothesisTest(name, "Λ", wilks, null, f"canonical canonical-{method}", numbers)
