"""Compare simulated values with the distribution that is claimed for them."""

import html
from collections.abc import Mapping
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from mvcourse.core.inputs import as_level, as_option
from mvcourse.core.labels import Stack
from mvcourse.core.results import Result

__all__ = ["compare"]

LEVELS = (0.05, 0.25, 0.5, 0.75, 0.95, 0.99)


class Law(Protocol):
    """A distribution, such as a frozen one of SciPy's or `WilksLambda`."""

    def cdf(self, x: Stack, /) -> Stack: ...

    def ppf(self, q: Stack, /) -> Stack: ...


Laws = Law | Mapping[str, Law]


class Comparison(Result):
    """Simulated values beside one or more claimed laws; each dict is keyed by the law's name."""

    reps: int
    tail: str
    simulated: np.ndarray  # the quantiles at LEVELS
    claimed: dict[str, np.ndarray]
    rate: dict[str, float]  # the share of values in the law's tail
    expected: dict[str, float]  # what that share should be: alpha, unless the law is discrete
    error: dict[str, float]  # its Monte Carlo standard error, if the law is right

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    def __repr__(self) -> str:
        rows = [("quantile", [f"{q:.0%}" for q in LEVELS])]
        for name, quantiles in [("simulated", self.simulated), *self.claimed.items()]:
            largest = np.abs(quantiles).max()
            digits = max(0, 3 - int(np.floor(np.log10(largest)))) if 0 < largest < np.inf else 0
            rows.append((name, [f"{q:z.{digits}f}" for q in quantiles]))
        left = max(len(name) for name, _ in rows)
        width = 2 + max(len(cell) for _, cells in rows for cell in cells)
        lines = [name.ljust(left) + "".join(c.rjust(width) for c in cells) for name, cells in rows]
        where = "two tails" if self.tail == "both" else f"{self.tail} tail"
        lines.append(f"Share of {self.reps:,} values in the {where} (± one Monte Carlo error):")
        for name, rate in self.rate.items():
            expected, error = self.expected[name], self.error[name]
            far = abs(rate - expected) > 3 * error
            lines.append(
                f"{name:{left}}  {rate:.2%}, should be {expected:.2%} ± {error:.2%}: "
                + ("refuted (over 3 errors away)" if far else "consistent")
            )
        return "\n".join(lines)


def compare(
    values: ArrayLike, law: Laws, tail: str = "upper", *, alpha: float = 0.05
) -> Comparison:
    """Simulated against claimed quantiles, and how often the values fall in the claimed tail.

    The Monte Carlo error of a rate α is √(α(1 − α)/reps).

    Parameters
    ----------
    values : (reps,) array
        The simulated values.
    law : a law with `cdf` and `ppf`, or a dict of them
        Several rivals are given as ``{name: law}``.
    tail : {"upper", "lower", "both"}
        Where the test rejects.
    alpha : float
        The claimed chance of that tail.

    Returns
    -------
    Comparison
        It prints as a table. `rate`, `expected` and `error` hold a number for each law.

    Examples
    --------
    >>> import mvcourse as mv
    >>> import numpy as np
    >>> from scipy import stats
    >>> mv.compare(np.linspace(0, 2, 1000), stats.uniform(0, 1)).rate
    {'claimed': 0.525}
    """
    x, laws = values_and_laws(values, law)
    alpha = as_level(alpha, "alpha")
    shares = {"upper": (0, alpha), "lower": (alpha, 0), "both": (alpha / 2, alpha / 2)}
    below, above = shares[as_option(tail, "tail", shares)]
    claimed, rate, expected, error = {}, {}, {}, {}
    for name, rival in laws.items():
        claimed[name] = np.asarray(rival.ppf(np.array(LEVELS)))
        low = rival.ppf(below) if below else -np.inf
        high = rival.ppf(1 - above) if above else np.inf
        rate[name] = float(np.mean((x <= low) | (x > high)))
        share = float((rival.cdf(low) if below else 0) + (1 - rival.cdf(high) if above else 0))
        expected[name], error[name] = share, (share * (1 - share) / x.size) ** 0.5
    return Comparison(x.size, tail, np.quantile(x, LEVELS), claimed, rate, expected, error)


def values_and_laws(values: ArrayLike, law: Laws) -> tuple[np.ndarray, dict[str, Law]]:
    """Checked simulated values, and the claimed laws by name."""
    x = np.asarray(values, dtype=float)
    if x.ndim != 1 or x.size < 2:
        raise ValueError(f"Need one number per replicate, and two or more; got shape {x.shape}.")
    if bad := np.count_nonzero(~np.isfinite(x)):
        raise ValueError(f"{bad} of the {x.size} values are NaN or infinite: check the statistic.")
    laws = dict(law) if isinstance(law, Mapping) else {"claimed": law}
    for name, rival in laws.items():
        if not (hasattr(rival, "cdf") and hasattr(rival, "ppf")):
            raise ValueError(f"The law {name!r} needs cdf and ppf, as scipy.stats.chi2(3) has.")
        if np.isnan(rival.ppf(0.5)):
            raise ValueError(f"The law {name!r} has no median: check its parameters.")
    return x, laws
