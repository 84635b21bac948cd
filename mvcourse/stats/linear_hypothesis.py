"""The four tests that compare a hypothesis matrix H with an error matrix E. Lessons 15 and 22."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from mvcourse.core.inputs import as_flag
from mvcourse.core.labels import Labelled, Labels, Matrix, Vector
from mvcourse.core.linalg import Factor, relative_eigenvalues
from mvcourse.core.nulls import Null, Numbers
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.stats._machinery.roots import checked_root, checked_trace, ratio_null, simulated_trace
from mvcourse.stats.wilks import wilks_null


class FourTests(Result, show="wilks pillai hotelling_lawley roy eigenvalues"):
    """Multivariate analysis of variance.

    `within` is the error matrix E, `between` the hypothesis matrix H, and `eigenvalues` are the
    r = min(p, k) of E⁻¹H that need not be 0. The `pivot` and `df` of each test are R's. So is its
    `pvalue`, wherever R's F law holds its level; Roy's does so only if r = 1.
    """

    wilks: HypothesisTest
    eigenvalues: Vector
    within: Labelled
    between: Labelled
    _sizes: tuple[int, int, int]  # p variables, m degrees of freedom for E and k for H
    _hypothesis: str
    _textbook: bool

    @cached_property
    def pillai(self) -> HypothesisTest:
        """The test by V = Σ θⱼ/(1 + θⱼ)."""
        p, m, k = self._sizes
        theta, r = self.eigenvalues, min(p, k)
        V = (theta / (1 + theta)).sum()
        ratio = V / (1 / (1 + theta)).sum()  # V/(r − V), with no digits lost when V is near r
        null = ratio_null(ratio, p * k, r * (m - p + r)).after("pillai-as-F")
        if not self._textbook:
            null = checked_trace(null, "pillai", ratio, p, m, k)
        return self._test("Pillai's trace", "V", V, null, "pillai")

    @cached_property
    def hotelling_lawley(self) -> HypothesisTest:
        """The test by U = Σ θⱼ."""
        p, m, k = self._sizes
        r = min(p, k)
        U = self.eigenvalues.sum()
        df = r * (m - p - 1) + 2
        if df <= 0:  # with m = p there is no F law
            null = simulated_trace("lawley", U / r, p, m, k)._replace(pivot=float(U))
        else:
            null = ratio_null(U / r, p * k, df).after("lawley-as-F")
        if df > 0 and not self._textbook:
            null = checked_trace(null, "lawley", U / r, p, m, k)
        return self._test("The Hotelling-Lawley trace", "U", U, null, "lawley")

    @cached_property
    def roy(self) -> HypothesisTest:
        """The test by θ₁, the largest of a'Ha / a'Ea over all directions a."""
        p, m, k = self._sizes
        q = max(p, k)
        largest = float(self.eigenvalues[0])
        null = ratio_null(largest, q, m - q + k)
        if not self._textbook:
            null = checked_root(null, largest, p, m, k)
        bound = " (the p-value is a lower bound)" * (self._textbook and min(p, k) > 1)
        return self._test("Roy's largest root" + bound, "θ₁" + bound, largest, null, "roy")

    def _test(self, name: str, symbol: str, value: float, null: Null, steps: str) -> HypothesisTest:
        working = f"{self._hypothesis} roots {steps}"
        return HypothesisTest(name, symbol, float(value), null, working, self.wilks.numbers)


def four_tests(
    H: Matrix,
    E: Factor,
    m: int,
    k: int,
    labels: Labels,
    hypothesis: str,
    words: Numbers,
    method: str,
    textbook: bool,
) -> FourTests:
    """Test H, on k degrees of freedom, against E, on m.

    The working opens with the paragraph `hypothesis`, and `words` gives it the letters for E and H.
    """
    p, textbook = labels.p, as_flag(textbook, "textbook")
    r = min(p, k)
    theta = relative_eigenvalues(H, E)[:r]  # of E⁻¹H
    log_wilks = -np.log1p(theta).sum()  # Λ = |E| / |E + H| = Π 1/(1 + θⱼ)
    null = wilks_null(log_wilks, p, m, k, method, textbook)

    numbers = dict(p=p, m=m, k=k, r=r, E=E.matrix, H=H, theta=theta, **words)
    working = f"{hypothesis} roots wilks"
    wilks = HypothesisTest("Wilks's Λ", "Λ", float(np.exp(log_wilks)), null, working, numbers)
    within, between = labels.matrix(E.matrix), labels.matrix(H)
    return FourTests(wilks, theta, within, between, (p, m, k), hypothesis, textbook)
