"""Factor analysis by maximum likelihood, with rotations and scores. Lesson 26."""

from __future__ import annotations

import warnings
from collections.abc import Hashable
from itertools import combinations

import numpy as np

from mvcourse.core.eigen import orient
from mvcourse.core.inputs import as_count, as_flag, as_number, as_numbers, as_option
from mvcourse.core.labels import Labelled, Matrix, Seed, Table, labelled
from mvcourse.core.linalg import factor
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.core.summary import Sample, Summary, as_sample
from mvcourse.stats._machinery.factor_fit import FLOOR, least_discrepancy, spectrum
from mvcourse.stats._machinery.log_determinants import corrected, independence_cumulant

__all__ = ["factor_analysis", "promax", "varimax"]


class FactorAnalysis(Result, show="loadings factor_correlations uniquenesses heywood test"):
    """Factor analysis of the standardised variables."""

    loadings: Labelled
    factor_correlations: Labelled | None  # Φ; None unless the rotation is oblique
    uniquenesses: Labelled
    heywood: list[Hashable] | None  # the variables whose uniqueness is at the floor, if any
    test: HypothesisTest | None  # of fit; None if the model has no degrees of freedom
    communalities: Labelled
    residuals: Labelled  # R − LΦL' − Ψ
    _sample: Sample

    def scores(self, method: str = "regression") -> Labelled:
        """Estimate the factors behind each standardised row z (divisor n − 1).

        Parameters
        ----------
        method : "regression" or "bartlett"
            With J = L'Ψ⁻¹L, the first is (Φ⁻¹ + J)⁻¹L'Ψ⁻¹z and the second J⁻¹L'Ψ⁻¹z. Φ is I unless
            the rotation is oblique.

        Returns
        -------
        (n, k) array or DataFrame
            A column per factor.

        Examples
        --------
        >>> import mvcourse as mv
        >>> mv.factor_analysis(mv.datasets.load("exam_marks"), 1).scores().shape
        (88, 1)
        """
        as_option(method, "method", ["regression", "bartlett"])
        Z = self._sample.rows("The scores") / self._sample.sd
        L, psi, Phi = (
            np.asarray(self.loadings),
            np.asarray(self.uniquenesses),
            self.factor_correlations,
        )
        k = L.shape[1]
        A = L.T / psi  # L'Ψ⁻¹
        J = A @ L
        if method == "regression":
            J += np.eye(k) if Phi is None else factor(np.asarray(Phi)).inverse
        weights = factor(J, "L'Ψ⁻¹L").solve(A)
        return self._sample.labels.per_row(Z @ weights.T, range(1, k + 1))


def factor_analysis(
    X: Table | Summary,
    k: int,
    rotation: str | None = "varimax",
    *,
    starts: int = 5,
    rng: Seed = 0,
    textbook: bool = False,
) -> FactorAnalysis:
    """Fit R ≈ LL' + Ψ by maximum likelihood. Lesson 26.

    A uniqueness that falls to 0.005 (a Heywood case) is held there, listed and warned of.

    Parameters
    ----------
    X : (n, p) table, or a Summary with cov
        The data. A Summary needs n only for the test of fit, which is None without it.
    k : int
        How many factors.
    rotation : "varimax", "promax" or None
        "promax" lets the factors correlate. With None, L'Ψ⁻¹L is diagonal.
    starts : int
        How many starts to try; the best fit is kept.
    rng : int, Generator or None
        The seed of the starts.
    textbook : bool
        True gives the test R's χ² p-value even where that misses its level.

    Returns
    -------
    FactorAnalysis
        With `loadings`, `uniquenesses`, `communalities`, `residuals`, `test`, `scores` and, after
        promax, `factor_correlations`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.factor_analysis(mv.datasets.load("exam_marks"), 1).uniquenesses.round(2).tolist()
    [0.64, 0.55, 0.16, 0.4, 0.48]
    >>> R = mv.Summary(cov=[[1], [0.63, 1], [0.45, 0.35, 1]])
    >>> mv.factor_analysis(R, 1).loadings.round(2).ravel()
    array([0.9, 0.7, 0.5])
    """
    sample, k = as_sample(X, "cov"), as_count(k, "k")
    labels, p = sample.labels, sample.labels.p
    as_option(rotation, "rotation", ["varimax", "promax", None])
    if k > (most := int((2 * p + 1 - np.sqrt(8 * p + 1)) / 2)):
        raise ValueError(
            f"k={k} is too many factors for p={p} variables, which allow at most {most}: the model "
            "would have more unknowns than there are correlations. Use fewer factors or more "
            "variables."
        )
    S, R, sd = sample.S, sample.R, sample.sd

    # Start below 1/(R⁻¹)ᵢᵢ, the share of variable i that the others leave unexplained.
    shares = np.random.default_rng(rng).uniform(0.05, 1, (as_count(starts, "starts"), p))
    shares[0] = 1 - k / (2 * p)
    log_det = S.log_det - 2 * np.log(sd).sum()  # ln|R|
    # F = ln|LL' + Ψ| − ln|R| + tr R(LL' + Ψ)⁻¹ − p, at the best L for each Ψ
    F, psi = least_discrepancy(R, log_det, k, shares / (S.inverse.diagonal() * sd**2))
    # That L is Ψ^(1/2) Γ (Θ − I)^(1/2), from the first k eigenvectors of Ψ^(−1/2) R Ψ^(−1/2).
    theta, gamma = spectrum(R, psi)
    L = orient(np.sqrt(psi)[:, None] * gamma[:, :k]) * np.sqrt((theta[:k] - 1).clip(min=0))
    common = L @ L.T  # no rotation changes it

    Phi = None
    if rotation == "varimax":
        L = np.asarray(varimax(L))
    elif rotation == "promax":
        L, Phi = _oblique(np.asarray(varimax(L)), power=4)
    if (stuck := np.flatnonzero(psi < FLOOR * (1 + 1e-6))).size:
        warnings.warn(
            f"Heywood case: the uniqueness of {labels.describe(stuck)} fell to the floor of "
            f"{FLOOR}, so the loadings and the test are in doubt. Try another k, or more rows.",
            stacklevel=2,
        )
    factors = None if labels.columns is None else range(1, k + 1)
    return FactorAnalysis(
        loadings=labels.per_variable(L, factors),
        factor_correlations=None if Phi is None else labelled(Phi, factors, factors),
        uniquenesses=labels.vector(psi),
        heywood=[labels.names[j] for j in stuck] or None,
        test=_test_of_fit(F, sample.n, p, k, stuck.size, as_flag(textbook, "textbook")),
        communalities=labels.vector(common.diagonal()),
        residuals=labels.matrix(R - common - np.diag(psi)),
        _sample=sample,
    )


def _test_of_fit(
    F: float, n: int | None, p: int, k: int, stuck: int, textbook: bool
) -> HypothesisTest | None:
    """Bartlett's test that k factors are enough, with `stuck` uniquenesses at the floor."""
    df = ((p - k) ** 2 - (p + k)) // 2
    if n is None or df == 0:
        return None
    w = n - 1 - (2 * p + 5) / 6 - 2 * k / 3

    # With about two variables to a factor, Heywood cases are the rule, and χ²(df) rejects up to 16%
    # of true models. A uniqueness held at the floor is not fitted, so it gives back its df.
    free = df + stuck if p <= 2.5 * k else df

    def cumulant(r: int) -> float:
        # F is nearly −ln|R| for the p − k dimensions that are left, on n − 1 − k df. Simulation
        # shows it to be slightly larger, as if with a fifth of a row less.
        return independence_cumulant(n - 1.2 - k, p - k, r) * free / (df + k)

    null = corrected(F, w, df, cumulant, textbook)
    name = f"Fit of the {k}-factor model" + " (a Heywood case)" * (stuck > 0)
    return HypothesisTest(name, "F", F, null, "factors", dict(n=n, p=p, k=k, w=w))


def varimax(loadings: Table) -> Labelled:
    """Rotate to maximise the variance of the squared loadings, rows scaled to length 1. Lesson 26.

    Parameters
    ----------
    loadings : (p, k) table
        A column per factor.

    Returns
    -------
    (p, k) array or DataFrame
        The factors in order of their sums of squares, each with its largest loading positive.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.varimax([[0.6, 0.6], [0.5, -0.5]]).round(3) + 0.0
    array([[0.849, 0.   ],
           [0.   , 0.707]])
    """
    L, labels = as_numbers(loadings, "loadings")
    h = np.linalg.norm(L, axis=1, keepdims=True)
    U = L / np.where(h > 1e-8 * h.max(), h, np.inf)  # a row of zeros has no direction
    for _ in range(10_000):
        turned = False
        for a, b in combinations(range(labels.p), 2):  # Kaiser's best angle for each pair in turn
            z = U[:, a] + 1j * U[:, b]
            c = (z**4).sum() - (z**2).sum() ** 2 / len(z)
            if abs(c * np.angle(c)) > 1e-11 * len(z):
                z, turned = z * np.exp(-1j * np.angle(c) / 4), True
                U[:, a], U[:, b] = z.real, z.imag
        if not turned:
            L = U * h
            return labels.table(orient(L[:, np.argsort(-(L**2).sum(axis=0), kind="stable")]))
    raise ValueError("Varimax did not settle: no rotation is clearly best. Use fewer factors.")


def promax(loadings: Table, *, power: float = 4) -> Labelled:
    """Rotate by varimax, then let the factors correlate to sharpen the pattern, as R does.

    Parameters
    ----------
    loadings : (p, k) table
        A column per uncorrelated factor.
    power : float
        The target is the varimax loadings to this power, with their signs kept.

    Returns
    -------
    (p, k) array or DataFrame
        The pattern, ordered and signed as by `varimax`. For the factors' correlations too, use
        `factor_analysis(X, k, "promax")`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.promax([[0.8, 0.3], [0.8, 0.3], [0.2, 0.7], [0.2, 0.7]]).round(1) + 0.0
    array([[0.8, 0. ],
           [0.8, 0. ],
           [0. , 0.7],
           [0. , 0.7]])
    """
    L, labels = as_numbers(loadings, "loadings")
    pattern, _ = _oblique(np.asarray(varimax(L)), as_number(power, "power", least=1))
    return labels.table(pattern)


def _oblique(L: Matrix, power: float) -> tuple[Matrix, Matrix]:
    """Promax's pattern LU and factor correlations Φ = (U'U)⁻¹, from varimax loadings L."""
    if np.linalg.matrix_rank(L, rtol=1e-6) < L.shape[1]:
        raise ValueError("A factor has no loadings of its own, so promax fails. Use fewer factors.")
    target = L * abs(L) ** (power - 1)
    U = np.linalg.lstsq(L, target)[0]  # the LU that is nearest to the target
    U *= np.sqrt(factor(U.T @ U).inverse.diagonal())  # gives each factor variance 1
    U = U[:, np.argsort(-((L @ U) ** 2).sum(axis=0), kind="stable")]
    U *= np.sign((orient(L @ U) * (L @ U)).sum(axis=0))
    return L @ U, factor(U.T @ U).inverse
