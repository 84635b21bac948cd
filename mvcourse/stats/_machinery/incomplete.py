"""A table with gaps, and the normal law of its gaps given the rest. Lesson 32."""

import numpy as np

from mvcourse.core.effort import require_feasible
from mvcourse.core.inputs import as_incomplete
from mvcourse.core.labels import Data, Matrix, Stack, Vector
from mvcourse.core.linalg import Factor, factor, require_spread
from mvcourse.core.mistakes import notice_row_numbers, refuse_matrix

STEPS = 10_000
FEWER_GAPS = "Leave out the columns with the most gaps."


class Incomplete:
    """Rows in standard units (`Z`, with 0 in each gap), gathered by their pattern of gaps."""

    def __init__(self, X: Data) -> None:
        self.X, self.labels = as_incomplete(X)
        refuse_matrix(self.X, self.labels, "X")
        notice_row_numbers(self.X, self.labels, "X")
        self.gaps = np.isnan(self.X)
        self._require_overlap()
        self.origin = np.nanmean(self.X, axis=0)
        self.sd = require_spread(np.nanvar(self.X, axis=0), self.labels, self.origin)
        self.Z = np.where(self.gaps, 0, (self.X - self.origin) / self.sd)
        self.patterns, which, self.counts = np.unique(
            self.gaps, axis=0, return_inverse=True, return_counts=True
        )
        self.rows = np.split(np.argsort(which.ravel(), kind="stable"), self.counts.cumsum()[:-1])
        memory = 48 * self.patterns.size * self.labels.p
        require_feasible(f"{len(self.rows):,} patterns of gaps", FEWER_GAPS, memory=memory)

    def _require_overlap(self) -> None:
        seen = 1.0 - self.gaps
        self.n, p = int(seen.any(axis=1).sum()), self.labels.p
        if self.n <= p:
            raise ValueError(f"There are n={self.n} rows with values, and p={p} needs {p + 1}.")
        together = seen.T @ seen
        if together.min() < 3:
            pair = sorted(set(map(int, np.unravel_index(together.argmin(), together.shape))))
            raise ValueError(
                f"Only {together.min():.0f} rows have values in {self.labels.describe(pair)}, "
                f"too few to estimate a covariance. {FEWER_GAPS}"
            )

    def conditional(self, mu: Vector, sigma: Factor) -> tuple[Matrix, Stack]:
        """The rows with each gap at its conditional mean, and a root of each pattern's covariance.

        With K = Σ⁻¹, the gaps m of a row have covariance C = (Kₘₘ)⁻¹ and mean μₘ − CKₘₒ(xₒ − μₒ).
        """
        K, m = sigma.inverse, self.patterns
        block = m[:, :, None] & m[:, None, :]
        padded = np.where(block, K, np.eye(len(K)))  # Kₘₘ, with the identity around it
        roots = Factor(padded, np.linalg.cholesky(padded)).whitener * block
        D = np.where(self.gaps, 0, self.Z - mu)
        pull = D @ K
        for rows, C in zip(self.rows, roots @ roots.mT):
            D[rows] -= pull[rows] @ C
        return mu + D, roots

    def em(self, tol: float) -> tuple[Vector, Factor, int]:
        """The maximum-likelihood μ and Σ in standard units, and the number of steps taken."""
        n, p = self.Z.shape
        mu, sigma = np.zeros(p), Factor(np.eye(p), np.eye(p))
        for step in range(1, STEPS + 1):
            filled, roots = self.conditional(mu, sigma)
            mean = filled.mean(axis=0)
            D, unseen = filled - mean, np.tensordot(self.counts, roots @ roots.mT, 1)
            S = (D.T @ D + unseen) / n
            # Measured against Σ itself, a slide towards a singular matrix never looks settled.
            change = sigma.whiten(sigma.whiten(S).T) - np.eye(p), sigma.whiten(mean - mu)
            mu, sigma = mean, factor(S, "The estimate of Σ", self.labels)
            if max(abs(part).max() for part in change) < tol:
                return mu, sigma, step
        complete = (~self.gaps.any(axis=1)).sum()
        worst = np.argsort(-self.gaps.sum(axis=0), kind="stable")[: min(3, p)]
        raise ValueError(
            f"EM has not settled in {STEPS:,} steps: {complete} complete rows "
            f"say too little about p={p} variables. {FEWER_GAPS} "
            f"Begin with {self.labels.describe(worst)}."
        )
