"""Box-Cox power transformations. Lesson 08."""

from __future__ import annotations

import numpy as np
import scipy

from mvcourse.core.effort import SAMPLE, busy, tracked
from mvcourse.core.eigen import spectral_rows
from mvcourse.core.inputs import (
    as_matrix,
    as_option,
    as_points,
    as_vector,
)
from mvcourse.core.labels import (
    Labelled,
    Labels,
    Mask,
    Matrix,
    Point,
    Seed,
    Table,
    Vector,
)
from mvcourse.core.linalg import center, moments
from mvcourse.core.nulls import chi2_null
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.stats._machinery.calibration import large_sample, ranked
from mvcourse.stats._machinery.powers import logs, maximize, null_ratios, power
from mvcourse.stats.checking_normality import as_method
from mvcourse.stats.mcd_and_mve import mcd

__all__ = ["box_cox", "box_cox_loglik"]


class BoxCox(Result, show="method lambdas scale"):
    """Box-Cox transformation.

    `transformed` is ((x/scale)^λ − 1)/λ. `scale` is 1, unless x^λ would be so small or large as to
    lose digits: then it is the column's geometric mean. `kept` marks the rows that chose λ.
    """

    method: str
    lambdas: Labelled
    scale: Labelled
    transformed: Labelled
    kept: Labelled
    _X: Matrix
    _labels: Labels

    def test(
        self,
        lambdas: Point,
        method: str = "auto",
        *,
        reps: int = 999,
        rng: Seed = 0,
        textbook: bool = False,
    ) -> HypothesisTest:
        """The likelihood-ratio test of these powers.

        Parameters
        ----------
        lambdas : float, or (p,) array or dict
            The powers under test; one number stands for all the columns.
        method : "auto", "simulated" or "asymptotic"
            "asymptotic" refers W to χ²(p), which rejects too often with few rows per column.
            "simulated" refits samples with the data's spreads and correlations, for which the
            hypothesis is true. "auto" simulates when n < 4p√p.
        reps : int
            How many samples to simulate.
        rng : int, Generator or None
            The seed.
        textbook : bool
            True is `method="asymptotic"`, even where that misses its level.

        Returns
        -------
        HypothesisTest
            Its statistic is W = 2 [ℓ(λ̂) − ℓ(λ₀)].

        Examples
        --------
        >>> import mvcourse as mv
        >>> fit = mv.box_cox([1, 2, 4, 8, 16])
        >>> round(fit.test(0, "asymptotic").pvalue, 3)
        1.0
        """
        if self.method != "joint":
            raise ValueError('The likelihood-ratio test needs the fit with method="joint".')
        method = as_method(method, textbook)
        n, p = self._X.shape
        each = np.full(p, lambdas) if np.isscalar(lambdas) else lambdas
        claimed = as_vector(each, self._labels, "lambdas")
        best = np.asarray(self.lambdas)
        top, held = box_cox_loglik(self._X, np.array([best, claimed]))
        W = max(2 * float(top - held), 0.0)
        if method == "asymptotic" or (method == "auto" and n >= 4 * p**1.5):
            null = large_sample(chi2_null(W, p))
        elif method == "auto" and p > 40:
            raise ValueError(
                f"With n={n} rows and p={p} columns the χ² p-value is unreliable and a simulation "
                'is slow. Use at most 40 columns, or pass method="simulated" and wait.'
            )
        else:
            null = ranked(W, null_ratios(logs(self._X, self._labels)[0], claimed, reps, rng))
        name = f"Likelihood-ratio test of Box-Cox powers ({null.kind})"
        numbers = dict(null=claimed, lambdas=best, top=f"{top:.4f}", held=f"{held:.4f}")
        return HypothesisTest(name, "W", W, null, "box-cox", numbers)


def box_cox(X: Table, method: str = "joint", *, rng: Seed = 0) -> BoxCox:
    """The powers λⱼ that make the columns (x^λ − 1)/λ most nearly normal. Lesson 08.

    Parameters
    ----------
    X : (n, p) table
        The data, all positive.
    method : "joint", "columnwise", "robust" or "components"
        "joint" maximises `box_cox_loglik`, and "columnwise" does so for each column alone. "robust"
        fits jointly to the rows that `mcd` finds within χ²ₚ(0.999) once transformed. "components"
        fits columnwise to the principal component scores, each shifted to start one standard
        deviation above 0; its λ and `transformed` belong to the components.
    rng : int, Generator or None
        The seed of `mcd`.

    Returns
    -------
    BoxCox
        With `lambdas`, `transformed` and `test`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.box_cox([1, 2, 4, 8, 16]).lambdas.round(6) + 0.0
    array([0.])
    """
    as_option(method, "method", ["joint", "columnwise", "robust", "components"])
    X, labels = as_matrix(X)
    if method != "columnwise":
        moments(X, labels)  # a dependence among the columns would make ℓ infinite at λ = 1
    if method == "joint" and len(X) <= 2 * labels.p:
        raise ValueError(
            f"There are n={len(X)} rows and p={labels.p} columns, but joint powers need at least "
            f"{2 * labels.p + 1} rows: with fewer, some powers can flatten the cloud, and the "
            'likelihood has no maximum. Use method="columnwise", or more rows.'
        )
    if method == "components":
        D = center(X)[1]
        scores = D @ spectral_rows(D)[1]
        X = scores - scores.min(axis=0) + scores.std(axis=0, ddof=1)
        labels = Labels(labels.p, None, labels.index)
    Y, log_G = logs(X, labels)
    kept = np.ones(len(X), dtype=bool)
    with busy("Fitting the powers", SAMPLE, seconds=5e-8 * X.size * (1 + labels.p / 20)):
        if method == "joint":
            lambdas = maximize(Y, labels)  # of ℓ(λ), as in box_cox_loglik
        elif method == "robust":
            # A wrong first scale makes a sound tail look like outliers, so try λ = 0 and λ = 1.
            fits = [_trimmed(Y, np.full(labels.p, start), labels, rng) for start in (0.0, 1.0)]
            lambdas, kept = max(fits, key=lambda fit: fit[1].sum())
        else:
            lambdas = np.hstack([maximize(Y[:, [j]], labels.take([j])) for j in range(labels.p)])
    log_scale = np.where(np.abs(lambdas * log_G) > np.log(1e6), log_G, 0)
    transformed = labels.table(power(Y + (log_G - log_scale), lambdas))
    powers, scale = labels.vector(lambdas), labels.vector(np.exp(log_scale))
    return BoxCox(method, powers, scale, transformed, labels.per_row(kept), X, labels)


def box_cox_loglik(X: Table, lambdas: Point) -> Vector:
    """ℓ(λ) = −(n/2) ln|Sₙ(λ)| + Σⱼ (λⱼ − 1) Σᵢ ln xᵢⱼ, for each row λ of `lambdas`.

    Parameters
    ----------
    X : (n, p) table
        The data, all positive.
    lambdas : (m, p) table, or one row
        The powers to try.

    Returns
    -------
    (m,) array
        The log-likelihood of each row of powers.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.box_cox_loglik([1, 2, 4, 8, 16], [-1, 0, 1]).round(2)
    array([-8.48, -6.83, -8.48])
    """
    X, labels = as_matrix(X)
    Y, log_G = logs(X, labels)
    points = as_points(lambdas, labels, "lambdas")[0]
    blocks = np.array_split(points, min(len(points), 1 + len(points) * Y.size // 2**18))
    log_dets = []
    for block in tracked(blocks, "The likelihood", len(blocks), "Try fewer powers."):
        Z = power(Y, block[:, None])  # ((x/G)^λ − 1)/λ, with G the geometric mean of a column
        _, Sn = moments(Z, labels, ddof=0)
        log_dets.append(Sn.log_det)
    return -len(X) * (np.concatenate(log_dets) / 2 + log_G.sum())  # dividing by G took in the rest


def _trimmed(Y: Matrix, lambdas: Vector, labels: Labels, rng: Seed) -> tuple[Vector, Mask]:
    """Set aside the outliers on the current scale and refit, until the kept rows repeat."""
    seen: set[bytes] = set()
    while True:
        d2 = mcd(labels.table(power(Y, lambdas)), rng=rng).distances_sq
        kept = np.asarray(d2) <= scipy.special.chdtri(labels.p, 0.001)
        lambdas = maximize(Y[kept], labels)
        if kept.tobytes() in seen or len(seen) == 50:
            return lambdas, kept
        seen.add(kept.tobytes())
