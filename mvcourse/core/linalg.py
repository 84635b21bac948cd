"""Centring the data and factoring a covariance matrix, with all the numerical care.

The textbook writes S⁻¹ and |S|. We factor S = LL' once and get both from the triangular L, which
is accurate whatever the units of the columns. Functions of a `Stack` take one sample (n, p) or
many (..., n, p), so that the same lines serve the data and 10,000 simulated samples.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from mvcourse.core.effort import FEWER, busy
from mvcourse.core.eigen import DEPENDENT, correlation_spectrum, orient, spectral
from mvcourse.core.labels import Integers, Labels, Matrix, Stack, Vector

EPS = float(np.finfo(float).eps)
ROUNDING = 4 * EPS  # the relative error that a stored value may carry


def diagonal(S: Stack) -> Stack:
    """The diagonal of each matrix."""
    return S.diagonal(0, -2, -1)


def center(X: Stack) -> tuple[Stack, Stack]:
    """The mean x̄ and the deviations D, whose rows are xᵢ − x̄."""
    n = X.shape[-2]
    ones = np.ones(n)
    xbar = ones @ X / n
    if X.flags.c_contiguous and X.shape[-1] > 1:  # NumPy is slow to subtract short rows one by one
        D = xbar[..., None, :].repeat(n, axis=-2)
        np.subtract(X, D, out=D)
    else:
        D = X - xbar[..., None, :]
    tiny = 1e-6 * abs(xbar)
    if np.count_nonzero(far := abs(D[..., 0, :]) < tiny) and (abs(D[..., -1, :]) < tiny)[far].any():
        # Far from the origin, the rounding error of x̄ counts. Centring again removes it, and
        # makes a constant column exactly 0.
        error = ones @ D / n
        D -= error[..., None, :]
        xbar += error
    return xbar, D


def row_order(X: Matrix) -> Integers:
    """The order that sorts the rows. Work done in it cannot depend on the order they came in."""
    return np.lexsort(X.T)


def divisor(n: int, ddof: int, where: str = "") -> int:
    """n − ddof, the divisor of a covariance matrix."""
    if ddof not in (0, 1):
        raise ValueError(f"ddof must be 1 (divisor n − 1) or 0 (divisor n), but it is {ddof!r}.")
    if n <= ddof:
        raise ValueError(f"There is only n=1 row{where}, and a variance needs at least 2 rows.")
    return n - ddof


@dataclass(frozen=True, eq=False)
class Factor:
    """A positive definite `matrix` S, or a stack of them, with its Cholesky `root`: S = LL'."""

    matrix: Stack
    root: Stack

    @cached_property
    def whitener(self) -> Stack:
        """The triangular C = L'⁻¹, for which C'SC = I and CC' = S⁻¹."""
        U, p = self.root.mT, self.root.shape[-1]
        if _is_small(U):
            return scipy.linalg.lapack.dtrtri(U)[0]
        many = U.size >= 64 * p * p and p <= 20
        return _invert_triangles(U) if many else np.linalg.inv(U)

    @property
    def log_det(self) -> Stack:
        """ln |S|."""
        return 2 * np.log(diagonal(self.root)).sum(axis=-1)

    @property
    def inverse(self) -> Stack:
        """S⁻¹, for when its entries themselves are wanted."""
        return self.whitener @ self.whitener.mT

    @cached_property
    def precisions(self) -> Stack:
        """The diagonal of S⁻¹: 1 over the variance that each column keeps beyond the others."""
        return np.vecdot(self.whitener, self.whitener)

    @property
    def ill_conditioned(self) -> bool:
        """Whether solving loses over three digits, as the variance inflation factors tell."""
        return bool(self.precisions @ self.matrix.diagonal() > 1000)

    def solve(self, B: Stack) -> Stack:
        """S⁻¹B."""
        return self.whitener @ (self.whitener.mT @ B)

    def whiten(self, D: Stack) -> Stack:
        """The rows of D in coordinates where S is the identity."""
        return D @ self.whitener

    def distances_sq(self, D: Stack) -> Stack:
        """d'S⁻¹d for every row d of D."""
        Z = self.whiten(D)
        return np.einsum("...j,...j->...", Z, Z)

    def quadratic_form(self, d: Stack) -> Stack:
        """d'S⁻¹d for one vector d per matrix."""
        z = (d[..., None, :] @ self.whitener)[..., 0, :]
        return np.vecdot(z, z)


def _is_small(S: Stack) -> bool:
    """One matrix that LAPACK finishes before NumPy would have begun, and on a single thread."""
    return S.ndim == 2 and 0 < len(S) <= 32


def _invert_triangles(U: Stack) -> Stack:
    """Many small triangular inverses by substitution, with the stack along the last axes."""
    L, K = U.T.copy(), np.zeros(U.T.shape)
    for j in range(len(L)):
        K[j, :j] = -np.einsum("k...,kl...->l...", L[j, :j], K[:j, :j]) / L[j, j]
        K[j, j] = 1 / L[j, j]
    return K.T.copy()


def well_conditioned(S: Stack, origin: Stack = 0.0, share: float = 1e-6) -> Factor | None:
    """Cholesky's factor, if each column keeps a `share` of its variance beyond the others.

    That variance must also be far above the rounding of values near `origin`.
    """
    return cholesky(S, share * diagonal(S) + (1e3 * ROUNDING * origin) ** 2)


def cholesky(S: Stack, least: Stack) -> Factor | None:
    """S = LL', if each column keeps a variance above its `least` beyond all the others.

    The L[j, j]² would not tell: they look only at earlier columns, and can all be large when S is
    nearly singular.
    """
    if _is_small(S):
        L, failed = scipy.linalg.lapack.dpotrf(S, lower=True)
    else:
        try:
            L, failed = np.linalg.cholesky(S), False
        except np.linalg.LinAlgError:
            return None
    if failed:
        return None
    found = Factor(S, L)
    enough = found.precisions * least < 1
    return found if np.count_nonzero(enough) == enough.size else None


def moments(
    X: Stack, labels: Labels | None = None, ddof: int = 1, where: str = ""
) -> tuple[Stack, Factor]:
    """x̄ and the factored S, with divisor n − ddof; an error if S is singular."""
    xbar, _, S = centered_moments(X, labels, ddof, where)
    return xbar, S


def centered_moments(
    X: Stack, labels: Labels | None = None, ddof: int = 1, where: str = ""
) -> tuple[Stack, Stack, Factor]:
    """As `moments`, for a caller that needs the deviations too: x̄, D and S."""
    xbar, D = center(X)
    return xbar, D, factor_rows(D, divisor(X.shape[-2], ddof, where), labels, xbar, where=where)


def factor_rows(
    D: Stack,
    divisor: float = 1,
    labels: Labels | None = None,
    origin: Stack = 0.0,
    fitted: int = 1,
    where: str = "",
) -> Factor:
    """Factor S = D'D / divisor, or name the columns that make it singular.

    D holds deviations from `fitted` estimated means, in one array or in a list with one per group.
    `origin` is the size of the values that were subtracted, which tells how much of D may be
    rounding error. `where` goes into the message, as in " within the groups".
    """
    blocks = D if isinstance(D, list) else [D]
    n, p = sum(D.shape[-2] for D in blocks), blocks[0].shape[-1]
    if n - fitted < p:
        hint = " If the variables are in the rows, transpose the table." * (p > n and not where)
        raise ValueError(
            f"There are n={n} rows{where} and p={p} columns, but the covariance matrix is singular "
            f"with fewer than {p + fitted} rows. Use fewer variables or more rows.{hint}"
        )
    with busy("Factoring the covariance matrix", FEWER, seconds=3e-11 * (n + p) * p**2):
        S = sum(D.mT @ D for D in blocks) / divisor
        origin = origin * (n / divisor) ** 0.5
        if quick := well_conditioned(S, origin):
            return quick
        # Close to singular, forming D'D has cost half the digits; QR gets the same L from D itself.
        labels = labels or Labels(p)
        sd = require_spread(diagonal(S), labels, origin, where)
        L = np.asarray(np.linalg.qr(np.concatenate(blocks, axis=-2), mode="r")).mT / divisor**0.5
    floor = DEPENDENT + (ROUNDING * abs(origin) / sd).max(axis=-1, keepdims=True)
    dependent = np.argwhere(np.abs(diagonal(L)) <= floor * sd)
    if len(dependent):
        *sample, j = dependent[0]  # regress the first such column on those before it
        R = (L / sd[..., None])[tuple(sample)].T
        weights = np.abs(np.linalg.solve(R[:j, :j], R[:j, j]))
        culprits = [*np.flatnonzero(weights > 1e-4 * weights.max(initial=0)), j]
        raise _dependence(labels.describe(culprits), where)
    found = Factor(S, L * np.sign(diagonal(L))[..., None, :])
    inflation = np.linalg.norm(found.whitener * sd[..., None], axis=-1).reshape(-1, p).max(axis=0)
    if inflation.max() * ROUNDING > 1e-3:  # several near dependences have made an exact one
        raise _dependence(labels.describe(np.flatnonzero(inflation > 1 / DEPENDENT)), where)
    return found


def _dependence(columns: str, where: str) -> ValueError:
    return ValueError(
        f"The {columns} are linearly dependent{where}: one is a combination of the others (a "
        "total, or a copy in other units), so the covariance matrix is singular. Leave one of "
        "them out."
    )


def average(S: Factor, weights: Stack) -> Factor:
    """Σ wⱼSⱼ / Σ wⱼ along the first axis. Going by the roots keeps digits near a singularity."""
    return factor_rows([w**0.5 * L.mT for w, L in zip(weights, S.root)], weights.sum(), fitted=0)


def require_spread(variances: Stack, labels: Labels, origin: Stack, where: str = "") -> Stack:
    """The standard deviations; an error if one is only the rounding of values near `origin`."""
    if (flat := variances <= (ROUNDING * origin) ** 2).any():
        constant = np.flatnonzero(flat.reshape(-1, labels.p).any(axis=0))
        raise ValueError(
            f"The {labels.describe(constant)} {'is' if constant.size == 1 else 'are'} "
            f"constant{where}, and the method cannot divide by a variance of 0. Leave it out."
        )
    return np.sqrt(variances)


def standardized(X: Stack, labels: Labels, ddof: int = 1) -> tuple[Stack, Stack, Stack]:
    """x̄, the standard deviations s and the rows (xᵢ − x̄) / s; an error if a column is constant."""
    xbar, D = center(X)
    variances = np.einsum("...ij,...ij->...j", D, D) / divisor(X.shape[-2], ddof)
    sd = require_spread(variances, labels, xbar)
    D /= sd[..., None, :]
    return xbar, sd, D


def factor(S: Stack, name: str = "The matrix", labels: Labels | None = None) -> Factor:
    """Factor a symmetric matrix that is given, not computed from rows, or say why it fails."""
    if found := well_conditioned(S, share=DEPENDENT**2):
        return found
    which = "some variables"
    if S.ndim == 2:
        labels = labels or Labels(len(S))
        _, _, vectors = correlation_spectrum(S, name, labels)
        which = labels.describe(np.flatnonzero(np.abs(vectors[:, -1]) > 1e-6))
    raise ValueError(
        f"{name} is singular, not positive definite: a combination of {which} has variance 0, so "
        "the matrix has no inverse. Leave one such variable out."
    )


@dataclass(frozen=True, eq=False)
class Semidefinite:
    """A covariance matrix S of any rank r, taken apart."""

    sd: Vector
    root: Matrix  # p × p, with root root' = S; the same on every machine, so samples repeat
    whitener: Matrix  # p × r, with C'SC = I; CC' is a generalised inverse of S
    null_space: Matrix  # p × (p − r): the combinations that have variance 0
    log_det: float  # ln of the product of the r positive eigenvalues


def semidefinite(S: Matrix, name: str, labels: Labels) -> Semidefinite:
    """Take apart a covariance matrix that may be singular."""
    sd, values, vectors = correlation_spectrum(S, name, labels)
    if values[-1] > 0:
        full = factor(S, name, labels)
        return Semidefinite(sd, full.root, full.whitener, vectors[:, :0], full.log_det)
    kept = values > 0
    span = sd[:, None] * vectors[:, kept] * np.sqrt(values[kept])
    dual = vectors / np.where(sd > 0, sd, 1)[:, None]
    R = np.linalg.qr(span[np.argsort(-sd)], mode="r")
    log_det = 2 * np.log(np.abs(diagonal(R))).sum()
    whitener = dual[:, kept] / np.sqrt(values[kept])
    return Semidefinite(sd, span @ vectors[:, kept].T, whitener, dual[:, ~kept], log_det)


def relative_eigenvalues(B: Stack, W: Factor) -> Stack:
    """The eigenvalues of W⁻¹B, largest first, for a positive semidefinite B."""
    return np.linalg.eigvalsh(W.whitener.mT @ B @ W.whitener)[..., ::-1].clip(min=0)


def relative_spectral(B: Matrix, W: Factor) -> tuple[Vector, Matrix]:
    """The eigenvalues of W⁻¹B and its eigenvectors a, scaled so that a'Wa = 1."""
    values, vectors = spectral(W.whitener.T @ B @ W.whitener)
    return values.clip(min=0), orient(W.whitener @ vectors)
