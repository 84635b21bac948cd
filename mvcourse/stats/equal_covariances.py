"""Box's test of equal covariance matrices. Lesson 15."""

from __future__ import annotations

from functools import partial

import numpy as np
from numpy.typing import NDArray

from mvcourse.core.display import grid
from mvcourse.core.inputs import as_flag
from mvcourse.core.labels import Floats, Integers, Table
from mvcourse.core.linalg import average
from mvcourse.core.nulls import chi2_null
from mvcourse.core.results import HypothesisTest
from mvcourse.core.summary import ByGroup, Samples, as_samples
from mvcourse.stats._machinery.log_determinants import box_cumulant, corrected

__all__ = ["box_m", "box_statistic"]


class BoxTest(HypothesisTest):
    """Box's test, with the `classes` that it compares and their `sizes`."""

    classes: NDArray[np.generic]
    sizes: Integers

    def _grids(self) -> dict[str, list[list[str]]]:
        return super()._grids() | dict(classes=grid(self.classes), sizes=grid(self.sizes))


def box_m(
    X: Table | ByGroup, groups: Table | None = None, *, correct: bool = True, textbook: bool = False
) -> BoxTest:
    """Test that all groups have one covariance matrix: M = ν ln|Sₚ| − Σ νⱼ ln|Sⱼ|. Lesson 15.

    Here νⱼ = nⱼ − 1 is the divisor of Sⱼ, and ν = Σ νⱼ. Box's (1 − c)M is referred to χ². Groups
    too small for χ² get a curve fitted to the exact moments of M.

    Parameters
    ----------
    X : (n, p) table, or dict of Summary
        The rows, or each group's n and cov.
    groups : (n,) labels, optional
        The group of each row; left out if X is a dict.
    correct : bool
        If False, M itself is referred to χ².
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    BoxTest

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.box_m([1, 2, 3, 2, 4, 6], list("aaabbb")).statistic, 4)  # 4 ln 2.5 − 2 ln 4
    0.8926
    """
    samples = as_samples(X, groups, "n cov")
    p, g, nu = samples.labels.p, len(samples.each), samples.sizes - 1

    M = float(box_statistic(samples))
    c = float((1 / nu).sum() - 1 / nu.sum()) * (2 * p**2 + 3 * p - 1) / (6 * (p + 1) * (g - 1))
    df = (g - 1) * p * (p + 1) // 2
    if as_flag(correct, "correct"):
        null = corrected(M, 1 - c, df, partial(box_cumulant, nu, p), as_flag(textbook, "textbook"))
        null = null.after("box-correction", c=c)
    else:
        null = chi2_null(M, df)

    log_dets = samples.covariances.log_det
    numbers = dict(g=g, p=p, nu=nu, log_dets=log_dets, pooled=(M + nu @ log_dets) / nu.sum())
    return BoxTest("Box's M", "M", M, null, "box", numbers, samples.names, samples.sizes)


def box_statistic(X: Table | ByGroup | Samples, groups: Table | None = None) -> Floats:
    """M = Σ νⱼ (ln|Sₚ| − ln|Sⱼ|) alone, for one sample or for many at once. Lesson 15.

    Parameters
    ----------
    X : (n, p) table, (..., n, p) array, or dict of Summary
    groups : (n,) labels, optional
        The group of each row; left out if X is a dict.

    Returns
    -------
    float, or an array with a value for each sample

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(float(mv.box_statistic([1, 2, 3, 2, 4, 6], list("aaabbb"))), 4)
    0.8926
    """
    samples = as_samples(X, groups, "n cov", stack=True)
    nu = samples.sizes - 1
    S = samples.covariances  # the Sⱼ, along the first axis
    Sp = average(S, nu)  # Σ νⱼ Sⱼ / ν
    return ((Sp.log_det - S.log_det).T @ nu).T
