"""The two-sample T² when Σ₁ ≠ Σ₂: its approximate law, and a safe one for small groups."""

from functools import lru_cache

import numpy as np
import scipy

from mvcourse.core.labels import Matrix, Stack
from mvcourse.core.linalg import factor
from mvcourse.core.nulls import Null, counted_null, holds
from mvcourse.stats.simulation import simulate
from mvcourse.stats.wishart import Wishart

# Of the small group's Σ/n to the large group's. The least favourable grows with p, and in the tail.
RATIOS = 2.0 ** np.r_[-6:12, 12:28:2]


def approximate_df(a: Stack, n1: int, n2: int) -> Stack:
    """Krishnamoorthy and Yu's m, from the eigenvalues a of A₁ = (S₁/n₁ + S₂/n₂)⁻¹ S₁/n₁."""
    p = a.shape[-1]
    b = 1 - a  # those of A₂ = I − A₁
    first = ((a**2).sum(axis=-1) + a.sum(axis=-1) ** 2) / (n1 - 1)
    second = ((b**2).sum(axis=-1) + b.sum(axis=-1) ** 2) / (n2 - 1)
    return p * (p + 1) / (first + second)


def checked(usual: Null, p: int, n1: int, n2: int) -> Null:
    """The approximate F law if it holds its level at every ratio of the two covariance matrices.

    Otherwise the p-value is the largest chance, over those ratios, that the F law gives one as
    small as it does here.
    """
    small, large = sorted([n1, n2])
    if small >= 2 * p + 5:
        return usual
    pvalues = _simulated(p, small, large)
    level = float((pvalues <= 0.05).mean(axis=1).max())
    if holds(level):
        return usual
    reps, count = pvalues.shape[1], int((pvalues <= usual.pvalue).sum(axis=1).max())
    worst = counted_null(usual.pivot, count + 1, reps + 1, f"{reps} simulated pairs of samples")
    worst = worst._replace(kind="simulated", floor=1 / (reps + 1))
    return worst.after("worst-ratio", reps=reps, count=count).instead_of(usual, level)


def nominal_alpha(alpha: float, p: int, n1: int, n2: int) -> float:
    """The level to ask of the F law, for a true level of at most `alpha` at every ratio."""
    pvalues = _simulated(p, *sorted([n1, n2]))
    rank = int(alpha * (pvalues.shape[1] + 1))
    return float(np.sort(pvalues, axis=1)[:, rank - 1].min()) if rank else 0.0


@lru_cache(maxsize=16)
def _simulated(p: int, n1: int, n2: int) -> Matrix:
    """The F law's p-values under H₀, a row for each ratio."""

    def pvalues(W1: Stack, W2: Stack, d: Stack) -> Stack:
        # In coordinates where S₁ and S₂ are both diagonal, one sample serves every ratio.
        S1, S2 = W1 / (n1 - 1), W2 / (n2 - 1)
        C = factor(S1 + S2).whitener
        s1, axes = np.linalg.eigh(C.mT @ S1 @ C)
        first, second = RATIOS[:, None] * s1[:, None], 1 - s1[:, None]
        T2 = (1 + RATIOS) * ((d @ C @ axes) ** 2 / (first + second)).sum(axis=-1)
        m = approximate_df(first / (first + second), n1, n2)
        return scipy.special.fdtrc(p, m - p + 1, (m - p + 1) / (m * p) * T2)

    laws = [Wishart(np.eye(p), n - 1) for n in (n1, n2)]
    return simulate(pvalues, *laws, (1, p), reps=19_999 if p <= 10 else 3999, rng=0).T.copy()
