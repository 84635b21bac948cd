"""Profiles, repeated measures and two-way MANOVA. Lesson 27."""

from dataclasses import replace

import numpy as np

from mvcourse.core.groups import Groups, as_groups
from mvcourse.core.inputs import as_matrix
from mvcourse.core.labels import Data, Labels, Matrix, listing
from mvcourse.core.linalg import center
from mvcourse.core.nulls import f_null
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.stats.analysis_of_variance import manova
from mvcourse.stats.covariance_tests import mauchly
from mvcourse.stats.hotelling import t2_null
from mvcourse.stats.linear_hypothesis import FourTests, four_tests

__all__ = ["profile_analysis", "repeated_measures", "two_way_manova"]


class Profiles(Result, show="parallel coincident flat"):
    """Profile analysis.

    `coincident` and `flat` are about averages, so read them only if the profiles are `parallel`.
    `coincident` is None if the row totals do not vary within groups, as with ranks or shares.
    """

    parallel: HypothesisTest
    coincident: HypothesisTest | None
    flat: HypothesisTest
    means: Data


class RepeatedMeasures(Result):
    """Repeated measures.

    `parallel` is None for one group. `sphericity` is None for a single contrast, or if the
    contrasts' error matrix is singular.
    """

    flat: HypothesisTest
    parallel: HypothesisTest | None
    sphericity: HypothesisTest | None
    epsilon: float


class TwoWay(Result):
    """Two-way MANOVA."""

    first: FourTests
    second: FourTests
    interaction: FourTests

    def _rows(self) -> dict[str, HypothesisTest]:
        return {name: tests.wilks for name, tests in vars(self).items()}


def profile_analysis(X: Data, groups: Data) -> Profiles:
    """Test that the groups' mean profiles are parallel, coincident and flat. Lesson 27.

    These are MANOVA of the successive differences, MANOVA of the row means, and T² for the mean
    difference over all rows. The columns must share one unit.

    >>> profile_analysis([[1, 2], [2, 5], [4, 5], [5, 8]], list("aabb")).flat.summary
    'T² = 8, F(1, 2) = 8, p-value = 0.1056'
    """
    X, labels, found = _read(X, groups, least=2)
    names = labels.names
    steps = Labels(labels.p - 1, [f"{b} − {a}" for a, b in zip(names, names[1:])])
    Y = np.diff(X)
    (n, q), m, d = Y.shape, len(Y) - len(found.names), center(Y)[0]
    S = found.pool(*found.center(Y), steps, m)
    T2 = float(n * S.quadratic_form(d))
    numbers = dict(n=n, m=m, q=q, d=d, S=S.matrix)
    flat = HypothesisTest("Test of flat profiles", "T²", T2, t2_null(T2, q, m), "flat", numbers)
    level, coincident = center(X)[1].mean(axis=1, keepdims=True), None
    if np.abs(np.concatenate(found.center(level)[1])).max() > 1e-15 * np.abs(X).max():
        anova = manova(level, found.codes).wilks
        coincident = replace(anova, method="Coincident profiles: ANOVA of row means")
    wilks = manova(Y, found.codes).wilks
    parallel = replace(wilks, method="Parallel profiles: MANOVA of differences")
    return Profiles(parallel, coincident, flat, found.label(found.center(X)[0], labels))


def repeated_measures(X: Data, groups: Data = None, correct: bool = True) -> RepeatedMeasures:
    """The univariate F tests of flat and of parallel profiles; a row is a subject. Lesson 27.

    With E the error matrix of q orthonormal contrasts, Greenhouse and Geisser's
    ε = (tr E)² / (q tr E²) multiplies both degrees of freedom, unless `correct` is False.

    >>> repeated_measures([[1, 2], [2, 4], [3, 6]]).flat.summary  # the paired t, squared
    'F = 12, F(1, 2) = 12, p-value = 0.07418'
    """
    X, labels, found = _read(X, groups, least=1)
    j = np.arange(1, labels.p)
    shifted = X - X[:, :1]  # changes no contrast, and removes a large origin
    Y = (shifted.cumsum(axis=1)[:, :-1] - j * shifted[:, 1:]) / np.sqrt(j * (j + 1))  # Helmert's
    (n, q), g, grand = Y.shape, len(found.names), center(Y)[0]
    means, deviations = found.center(Y)
    D, m = np.concatenate(deviations), n - g
    if np.abs(D).max() <= 1e-15 * np.abs(X).max():
        raise ValueError(
            "The differences between the columns are constant within each group, so there is no "
            "error to test against. Each group needs several subjects whose profiles vary."
        )
    E = D.T @ D
    epsilon = float(1 / (q * np.square(E / E.trace()).sum()))

    def test(claim: str, H: float, k: int) -> HypothesisTest:
        F, factor = float(H / k / (E.trace() / m)), epsilon if correct else 1
        name = f"Univariate test of {claim} profiles" + ", Greenhouse-Geisser" * correct
        null = f_null(F, factor * k * q, factor * m * q)
        numbers = dict(claim=claim, q=q, k=k, m=m, H=H, E=E.trace(), epsilon=factor)
        return HypothesisTest(name, "F", F, null, "traces", numbers)

    between = found.sizes @ np.square(means - grand).sum(axis=1)
    flat = test("flat", n * grand @ grand, 1)
    parallel = test("parallel", between, g - 1) if g > 1 else None
    try:
        sphericity = mauchly(D, m) if 1 < q <= m else None
    except ValueError:  # E is singular, which the F tests allow
        sphericity = None
    return RepeatedMeasures(flat, parallel, sphericity, epsilon)


def two_way_manova(X: Data, first: Data, second: Data) -> TwoWay:
    """Test two crossed factors and their interaction, by fits to the cell means. Lesson 27.

    Each factor is tested given the other, and the interaction given both ("type II"). The error
    matrix is that within the cells.

    >>> two_way_manova([1, 3, 2, 4, 5, 7, 6, 8], list("aaaabbbb"), list("xxyyxxyy")).first.roy.df
    (1, 4)
    """
    X, labels = as_matrix(X)
    a, b = (as_groups(factor, len(X), labels) for factor in (first, second))
    if len(X) < (ab := len(a.names) * len(b.names)) + labels.p:
        raise ValueError(
            f"With {ab} cells and p={labels.p} variables the error matrix is singular with fewer "
            f"than {ab + labels.p} rows. Use fewer levels, fewer variables or more rows."
        )
    cells = as_groups(a.codes * len(b.names) + b.codes, len(X), labels)
    if len(cells.names) < ab:
        i, j = divmod(np.setdiff1d(np.arange(ab), cells.names)[0], len(b.names))
        cell = listing([a.names[i], b.names[j]])
        raise ValueError(f"No row has both {cell}, but every cell needs one. Merge or drop levels.")
    means, deviations = cells.center(X)
    E, m, w = cells.pool(means, deviations, labels, 1), len(X) - ab, cells.sizes**0.5
    # Least squares on the rows is least squares on the cell means, each weighted by √(its size).
    M = w[:, None] * (means - means[0])
    i, j = divmod(cells.names, len(b.names))
    A, B = w[:, None] * np.eye(len(a.names))[i], w[:, None] * np.eye(len(b.names))[j]

    def fit(Z: Matrix) -> Matrix:
        Q = np.linalg.qr(Z)[0]
        return Q @ (Q.T @ M)

    def test(gain: Matrix, k: int, term: str) -> FourTests:
        words = dict(e="E", h="H", term=term)
        return four_tests(gain.T @ gain, E, m, k, labels, "rao", "no-effect", words)

    additive, ka, kb = fit(np.hstack([A, B[:, 1:]])), len(a.names) - 1, len(b.names) - 1
    return TwoWay(
        test(additive - fit(B), ka, "the first factor, given the second,"),
        test(additive - fit(A), kb, "the second factor, given the first,"),
        test(M - additive, ka * kb, "the interaction, given both factors,"),
    )


def _read(X: Data, groups: Data, least: int) -> tuple[Matrix, Labels, Groups]:
    X, labels = as_matrix(X)
    if labels.p < 2:
        raise ValueError("A profile needs at least 2 columns, one for each occasion, not 1.")
    groups = np.zeros(len(X), dtype=int) if groups is None else groups
    return X, labels, as_groups(groups, len(X), labels, least)
