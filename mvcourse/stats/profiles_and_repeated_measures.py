"""Profiles and repeated measures: one quantity on several occasions. Lesson 27."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mvcourse.core.inputs import as_flag, as_option
from mvcourse.core.labels import (
    Data,
    Integers,
    Labelled,
    Labels,
    Matrix,
    Table,
    Vector,
)
from mvcourse.core.linalg import ROUNDING
from mvcourse.core.nulls import f_null
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.core.summary import ByGroup, Sample, Samples, Summary, as_sample, as_samples
from mvcourse.stats.covariance_tests import sphericity
from mvcourse.stats.hotelling import t2_null
from mvcourse.stats.one_way_manova import between, manova

__all__ = ["profile_analysis", "repeated_measures"]


class Profiles(Result, show="parallel coincident flat classes sizes"):
    """Profile analysis.

    `coincident` and `flat` are about averages, so read them only if the profiles are `parallel`.
    `coincident` is None if the row totals do not vary within groups, as with ranks or shares.
    """

    parallel: HypothesisTest
    coincident: HypothesisTest | None
    flat: HypothesisTest
    means: Labelled
    classes: NDArray[np.generic]
    sizes: Integers


class RepeatedMeasures(Result):
    """Repeated measures.

    `parallel` is None for one group. `sphericity` is None for a single contrast, or if the
    contrasts' error matrix is singular. `epsilon` is Greenhouse and Geisser's.
    """

    flat: HypothesisTest
    parallel: HypothesisTest | None
    sphericity: HypothesisTest | None
    epsilon: float
    huynh_feldt: float


def profile_analysis(
    X: Table | ByGroup, groups: Table | None = None, *, ss_type: int = 2, textbook: bool = False
) -> Profiles:
    """Test that the groups' mean profiles are parallel, coincident and flat. Lesson 27.

    These are MANOVA of the successive differences, ANOVA of the row means, and T² for the overall
    mean of the differences. The columns must share one unit.

    Parameters
    ----------
    X : (n, p) table, or dict of Summary
        The rows, or each group's n, mean and cov.
    groups : (n,) labels, optional
        The group of each row; left out if X is a dict.
    ss_type : {2, 3}
        For `flat`, type II weighs the groups by their sizes, and type III weighs them equally.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    Profiles
        With the tests `parallel`, `coincident` and `flat`, and the groups' `means`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.profile_analysis([[1, 2], [2, 5], [4, 5], [5, 8]], list("aabb")).flat.summary
    'T² = 8, F(1, 2) = 8, p-value = 0.1056'
    """
    samples = _several(as_samples(X, groups))
    p, names = samples.labels.p, samples.labels.names
    q = p - 1
    m = int(samples.sizes.sum()) - len(samples.each)

    C = np.diff(np.eye(p), axis=0)  # each row is one occasion minus the one before
    steps = _combined(samples, C, [f"{b} − {a}" for a, b in zip(names, names[1:])])
    parallel = manova(steps, textbook=textbook).wilks
    parallel = replace(parallel, method="Parallel profiles: MANOVA of differences")

    levels = _combined(samples, np.ones((1, p)) / p, ["the row mean"])
    coincident = None
    if _scatter(levels).any():
        coincident = replace(manova(levels).wilks, method="Coincident profiles: ANOVA of row means")

    d, n = _overall_mean(steps, ss_type)
    S = steps.pooled
    T2 = float(n * S.quadratic_form(d))  # n d'S⁻¹d
    numbers = dict(n=n, m=m, q=q, d=d, S=S.matrix)
    working = "flat" + " type-III" * (ss_type == 3)
    flat = HypothesisTest("Test of flat profiles", "T²", T2, t2_null(T2, q, m), working, numbers)
    return Profiles(
        parallel, coincident, flat, samples.table(samples.means), samples.names, samples.sizes
    )


def repeated_measures(
    X: Table | Summary | ByGroup,
    groups: Table | None = None,
    *,
    correct: bool | str = True,
    ss_type: int = 2,
    textbook: bool = False,
) -> RepeatedMeasures:
    """The univariate F tests of flat and of parallel profiles; a row is a subject. Lesson 27.

    With H and E the matrices of q orthonormal contrasts, on k and m degrees of freedom,
    F = (tr H / k) / (tr E / m), and it is referred to F(εkq, εmq).

    Parameters
    ----------
    X : (n, p) table, Summary, or dict of Summary
        The rows, or the n, mean and cov of the one group or of each.
    groups : (n,) labels, optional
        The group of each row, if there are several.
    correct : True, "greenhouse-geisser", "huynh-feldt" or False
        The ε. True is Greenhouse and Geisser's, which errs on the safe side. Huynh and Feldt's is
        less biased, and is cut off at 1. False takes ε = 1, which assumes sphericity.
    ss_type : {2, 3}
        For `flat`, type II weighs the groups by their sizes, and type III weighs them equally.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    RepeatedMeasures
        With the tests `flat`, `parallel` and `sphericity`, and both estimates of ε.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.repeated_measures([[1, 2], [2, 4], [3, 6]]).flat.summary  # the paired t, squared
    'F = 12, F(1, 2) = 12, p-value = 0.07418'
    """
    if isinstance(correct, str):
        as_option(correct, "correct", ["greenhouse-geisser", "huynh-feldt"])
    else:
        correct = "greenhouse-geisser" if as_flag(correct, "correct") else ""
    textbook = as_flag(textbook, "textbook")
    samples = _several(_one_or_more_groups(X, groups))
    q, g = samples.labels.p - 1, len(samples.each)
    m = int(samples.sizes.sum()) - g

    contrasts = _combined(samples, _helmert(q + 1), None)
    E = _scatter(contrasts)
    if not E.any():
        raise ValueError(
            "The differences between the columns are constant within each group, so there is no "
            "error to test against. Each group needs several subjects whose profiles vary."
        )
    gg = float(1 / (q * np.square(E / E.trace()).sum()))  # (tr E)² / (q tr E²)
    above, below = (m + 1) * q * gg - 2, q * (m - q * gg)
    hf = max(above / below, gg) if above < below and m > 1 else 1.0
    epsilon = {"greenhouse-geisser": gg, "huynh-feldt": hf, "": 1}[correct]

    def test(claim: str, trace_H: float, k: int, steps: str) -> HypothesisTest:
        F = float(trace_H / k / (E.trace() / m))
        null = f_null(F, epsilon * k * q, epsilon * m * q)
        name = f"Univariate test of {claim} profiles" + f", {correct.title()}" * bool(correct)
        numbers = dict(claim=claim, q=q, k=k, m=m, H=trace_H, E=E.trace(), epsilon=epsilon)
        return HypothesisTest(name, "F", F, null, steps, numbers | dict(n=n))

    d, n = _overall_mean(contrasts, ss_type)
    flat = test("flat", n * float(d @ d), 1, "traces" + " type-III" * (ss_type == 3))  # H = n dd'
    parallel = test("parallel", between(contrasts).trace(), g - 1, "traces") if g > 1 else None
    return RepeatedMeasures(flat, parallel, _mauchly(contrasts, m, textbook), gg, hf)


def _overall_mean(samples: Samples, ss_type: int) -> tuple[Vector, float]:
    """An average d of the group means, and the n for which its covariance matrix is Σ/n."""
    sizes = samples.sizes
    weights = sizes if as_option(ss_type, "ss_type", [2, 3]) == 2 else np.ones(len(sizes))
    weights = weights / weights.sum()
    return weights @ samples.means, float(1 / (weights**2 / sizes).sum())


def _mauchly(contrasts: Samples, m: int, textbook: bool) -> HypothesisTest | None:
    """The test of sphericity for Sₚ, which has the law of the S of m + 1 rows."""
    try:
        as_one = Sample(m + 1, None, contrasts.labels, given_cov=contrasts.pooled.matrix)
        test = sphericity(as_one, textbook=textbook)
    except ValueError:  # there is one contrast, or E is singular: the F tests allow both
        return None
    return replace(test, working="mauchly sphericity", numbers=test.numbers | dict(m=m))


def _helmert(p: int) -> Matrix:
    """p − 1 orthonormal contrasts: each occasion against the mean of those before it."""
    j = np.arange(1, p)[:, None]
    return (np.tri(p - 1, p) - j * np.eye(p - 1, p, 1)) / np.sqrt(j * (j + 1))


def _scatter(samples: Samples) -> Matrix:
    """E = Σ (nⱼ − 1) Sⱼ, which may be singular."""
    zero = np.zeros((samples.labels.p,) * 2)
    return sum(((own.n - 1) * own.cov for own in samples.each if own.n > 1), zero)


def _combined(samples: Samples, C: Matrix, names: list[str] | None) -> Samples:
    """The samples of Cx. A combination that varies only by rounding comes out exactly constant."""
    labels, each = Labels(len(C), names), []
    origin = samples.means[0, 0] * (abs(C.sum(axis=1)).max() < 1e-9)  # no contrast sees a shift
    for own in samples.each:
        mean = C @ (own.mean - origin)
        if own.deviations is None:
            cov = C @ own.cov @ C.T
            varies = cov.diagonal() > 1e-12 * (abs(C) @ np.sqrt(own.cov.diagonal())) ** 2
            each.append(Sample(own.n, mean, labels, given_cov=cov * np.outer(varies, varies)))
        else:
            D = own.deviations @ C.T
            size = abs(own.mean) + abs(own.deviations).max(axis=0)
            varies = abs(D).max(axis=0) > ROUNDING * abs(C) @ size
            each.append(Sample(own.n, mean, labels, D * varies))
    return Samples(each, samples.names, labels)


def _one_or_more_groups(X: Data, groups: Data) -> Samples:
    if isinstance(X, Mapping) or groups is not None:
        return as_samples(X, groups, least=1)
    sample = as_sample(X)
    return Samples([sample], np.zeros(1), sample.labels)


def _several(samples: Samples) -> Samples:
    if samples.labels.p < 2:
        raise ValueError("A profile needs at least 2 columns, one for each occasion, not 1.")
    return samples
