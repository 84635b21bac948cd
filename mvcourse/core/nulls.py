"""A statistic referred to its null distribution, which gives the p-value."""

from typing import Any, NamedTuple

import scipy

from mvcourse.core.display import number

TAILS = {1: "The chance of a value this large", 2: "Twice the chance of the smaller tail"}


class Null(NamedTuple):
    """The `pivot`, its degrees of freedom and its p-value. `law` is its distribution, in LaTeX."""

    pivot: float
    df: Any
    pvalue: float
    law: str
    tail: str = "The chance of a larger value"
    kind: str = ""  # how it was found, for a test that has several ways
    floor: float = 0.0  # the least p-value that this way can resolve
    working: str = ""  # with `numbers`, the steps from the statistic to the p-value
    numbers: dict[str, Any] = {}

    def after(self, working: str, **numbers: Any) -> "Null":
        """The same, with these steps at the start of its working."""
        return self._replace(working=f"{working} {self.working}", numbers=self.numbers | numbers)


def f_null(F: float, df1: float, df2: float) -> Null:
    """Refer F to the upper tail of F(df1, df2)."""
    pvalue = scipy.special.fdtrc(df1, df2, max(F, 0.0))
    return Null(float(F), (df1, df2), float(pvalue), f"F({number(df1)}, {number(df2)})")


def chi2_null(chi2: float, df: float) -> Null:
    """Refer a statistic to the upper tail of χ²(df)."""
    chi2 = max(float(chi2), 0.0)  # rounding can take an exact 0 just below it
    return Null(chi2, df, float(scipy.special.chdtrc(df, chi2)), rf"\chi^2({df:.10g})")


def normal_null(z: float) -> Null:
    """Refer z to both tails of N(0, 1)."""
    pvalue = float(2 * scipy.special.ndtr(-abs(z)))
    return Null(float(z), None, pvalue, "N(0, 1)", "The chance of a value further from 0")


def counted_null(statistic: float, count: int, total: int, samples: str, sides: int = 1) -> Null:
    """Refer a statistic to its values in other `samples`, simulated, resampled or permuted.

    Its tail holds `count` of the `total` values. Both include the observed one, so p is above 0.
    """
    pvalue = min(1.0, sides * count / total)
    return Null(float(statistic), None, pvalue, rf"\text{{its values in {samples}}}", TAILS[sides])
