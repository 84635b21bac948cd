"""Kernel density estimates, and the discriminant rule built on them. Lesson 23."""

from __future__ import annotations

import numpy as np
import scipy

from mvcourse.core.effort import SAMPLE, progress
from mvcourse.core.inputs import as_number, as_points
from mvcourse.core.labels import Labelled, Matrix, Point, Table
from mvcourse.core.results import Result
from mvcourse.core.summary import Sample, as_sample, as_samples
from mvcourse.stats.discriminant_analysis import Rule, as_priors

__all__ = ["kde", "kernel_rule"]


class KernelDensity(Result):
    """Kernel density estimate, the mean of the densities N(xᵢ, h²S)."""

    h: float
    bandwidth: Labelled  # the matrix h²S
    _sample: Sample

    def logpdf(self, X: Point) -> Labelled:
        """ln f̂(x), which is finite even far from the data.

        Parameters
        ----------
        X : (m, p) table, or one point
            Where to evaluate it.

        Returns
        -------
        (m,) array or Series
            A value for each row.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.kde([-1, 0, 1], h=1).logpdf([0, 100]).round(2).tolist()
        [-1.22, -4902.52]
        """
        sample, h = self._sample, self.h
        X, rows = as_points(X, sample.labels, "X")
        m, (n, p) = len(X), sample.deviations.shape
        Z = sample.S.whiten(X - sample.mean) / h  # in these coordinates each kernel is N(zᵢ, I)
        centers = sample.S.whiten(sample.deviations) / h
        log_sums = []
        with progress("The density", m, SAMPLE, seconds=5e-9 * m * n) as advance:
            for block in np.array_split(Z, min(m, 1 + m * n // 2**16)):
                d2 = scipy.spatial.distance.cdist(block, centers, "sqeuclidean")
                least = d2.min(axis=1)  # taken outside the sum, so that it cannot underflow
                log_sums.append(np.log(np.exp((least[:, None] - d2) / 2).sum(axis=1)) - least / 2)
                advance(len(block))
        log_constant = np.log(n) + (p * np.log(2 * np.pi * h**2) + sample.S.log_det) / 2
        return rows.per_row(np.concatenate(log_sums) - log_constant)

    def pdf(self, X: Point) -> Labelled:
        """f̂(x) = Σ N(x; xᵢ, h²S) / n.

        Parameters
        ----------
        X : (m, p) table, or one point
            Where to evaluate it.

        Returns
        -------
        (m,) array or Series
            A value for each row.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.kde([-1, 0, 1], h=1).pdf(0).round(4)  # (φ(1) + φ(0) + φ(1)) / 3
        array([0.2943])
        """
        return np.exp(self.logpdf(X))


class KernelRule(Rule, show="classes sizes priors"):
    """Kernel discriminant rule."""

    densities: list[KernelDensity]

    def _log_densities(self, X: Matrix) -> Matrix:
        return np.array([f.logpdf(X) for f in self.densities])


def kde(X: Table, h: float | None = None) -> KernelDensity:
    """f̂(x) = Σ N(x; xᵢ, h²S) / n, with divisor n − 1 in S. Lesson 23.

    Parameters
    ----------
    X : (n, p) table
        The data.
    h : float, optional
        The kernel's width, in standard deviations. The default, (4 / ((p + 2) n))^(1/(p + 4)), is
        best for large normal samples.

    Returns
    -------
    KernelDensity
        With `pdf`, `logpdf`, `h` and `bandwidth`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.kde([-1, 0, 1]).h, 4)  # (4/9)^(1/5)
    0.8503
    """
    return _estimate(as_sample(X, needs=""), h)


def kernel_rule(
    X: Table, groups: Table, priors: Point | None = None, *, h: float | None = None
) -> KernelRule:
    """Assign x to the class with the largest πⱼ f̂ⱼ(x), where f̂ⱼ is a `kde`. Lesson 23.

    Parameters
    ----------
    X : (n, p) table
        The data.
    groups : (n,) labels
        The class of each row.
    priors : (g,) array or dict, optional
        As in `lda`.
    h : float, optional
        As in `kde`.

    Returns
    -------
    KernelRule
        With `predict`, `posterior` and the `densities`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.kernel_rule([-5, -4, 4, 5, -1, 1], list("aaaabb"), h=0.3).predict([-4, 0]).tolist()
    ['a', 'b']
    """
    samples = as_samples(X, groups, needs="")
    densities = [_estimate(sample, h) for sample in samples.each]
    return KernelRule(as_priors(priors, samples), samples, densities)


def _estimate(sample: Sample, h: float | None) -> KernelDensity:
    n, p = sample.rows("Kernel estimates").shape
    if h is None:
        h = (4 / ((p + 2) * n)) ** (1 / (p + 4))
    elif as_number(h, "h") <= 0:
        raise ValueError(f"h must be a positive number of standard deviations, but it is {h!r}.")
    return KernelDensity(float(h), sample.labels.matrix(h**2 * sample.S.matrix), sample)
