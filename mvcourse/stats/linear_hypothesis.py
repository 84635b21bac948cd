"""The four tests that compare a hypothesis matrix H with an error matrix E. Lessons 15 and 22."""

import numpy as np

from mvcourse.core.labels import Data, Labels, Matrix
from mvcourse.core.linalg import Factor, relative_eigenvalues
from mvcourse.core.nulls import Null, f_null
from mvcourse.core.results import HypothesisTest, Result
from mvcourse.stats.wilks import wilks_null


class FourTests(Result, show="wilks pillai hotelling_lawley roy eigenvalues"):
    """Multivariate analysis of variance.

    `within` is the error matrix, `between` the hypothesis matrix, and `eigenvalues` are those of
    within⁻¹ between that need not be 0. The F approximations are R's. Roy's gives only a lower
    bound on the p-value, unless there is a single eigenvalue.
    """

    wilks: HypothesisTest
    pillai: HypothesisTest
    hotelling_lawley: HypothesisTest
    roy: HypothesisTest
    eigenvalues: Data
    within: Data
    between: Data


def four_tests(
    H: Matrix, E: Factor, m: int, k: int, labels: Labels, method: str, hypothesis: str, words: dict
) -> FourTests:
    """Test H, on k degrees of freedom, against E, on m.

    The working opens with the paragraph `hypothesis`, and `words` gives it the letters for E and H.
    """
    p, r, q = labels.p, min(labels.p, k), max(labels.p, k)
    theta = relative_eigenvalues(H, E)[:r]
    log_wilks, V, U = -np.log1p(theta).sum(), (theta / (1 + theta)).sum(), theta.sum()
    df_pillai, df_lawley, df_roy = r * (m - p + r), r * (m - p - 1) + 2, m - q + k
    if df_lawley <= 0:
        raise ValueError(
            f"With p={p} variables the F approximations need more than {m} degrees of freedom for "
            "error. Use fewer variables or more rows."
        )

    numbers = dict(p=p, m=m, k=k, r=r, E=E.matrix, H=H, theta=theta, **words)

    def test(name: str, symbol: str, statistic: float, null: Null, steps: str) -> HypothesisTest:
        working = f"{hypothesis} roots {steps}"
        return HypothesisTest(name, symbol, float(statistic), null, working, numbers)

    wilks = wilks_null(log_wilks, p, m, k, method)
    pillai = f_null(df_pillai / (p * k) * V / (1 / (1 + theta)).sum(), p * k, df_pillai)
    lawley = f_null(df_lawley / (r * p * k) * U, p * k, df_lawley)
    roy = f_null(df_roy / q * theta[0], q, df_roy)
    bound = " (the p-value is a lower bound)" * (r > 1)
    return FourTests(
        test("Wilks's Λ", "Λ", np.exp(log_wilks), wilks, "wilks"),
        test("Pillai's trace", "V", V, pillai, "pillai"),
        test("The Hotelling-Lawley trace", "U", U, lawley, "lawley"),
        test("Roy's largest root" + bound, "θ₁" + bound, theta[0], roy, "roy"),
        theta,
        labels.matrix(E.matrix),
        labels.matrix(H),
    )
