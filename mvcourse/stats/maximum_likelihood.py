"""Maximum likelihood in Fisher's multinomial model, four ways. Lesson 09."""

from __future__ import annotations

import numpy as np

from mvcourse.core.inputs import as_count, as_level, as_numbers, as_option
from mvcourse.core.labels import (
    Table,
    Vector,
)
from mvcourse.core.linalg import EPS
from mvcourse.core.results import Result

__all__ = ["fisher_information", "fisher_multinomial"]

MOST_STEPS = 100_000


class FisherFit(Result, show="theta standard_error expected"):
    """Fisher's multinomial.

    `expected` holds the fitted counts, and `iterates` runs from the start to `theta`. If `theta` is
    0 or 1 there is no root to iterate towards, and 1/√F does not apply: `standard_error` is None.
    """

    theta: float
    standard_error: float | None
    expected: Vector
    iterates: Vector


def fisher_information(theta: float, n: int) -> float:
    """F = n(1 + 2θ) / (2θ(1 − θ)(2 + θ)), for a total count of n. Lesson 09.

    Parameters
    ----------
    theta : float
        The parameter, between 0 and 1.
    n : int
        The total count.

    Returns
    -------
    float
        The information F. The standard error of the estimate is about 1/√F.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.fisher_information(0.5, 10)
    16.0
    """
    theta, n = as_level(theta, "theta"), as_count(n, "n")
    return n * (1 + 2 * theta) / (2 * theta * (1 - theta) * (2 + theta))


def fisher_multinomial(counts: Table, method: str = "closed", start: float = 0.5) -> FisherFit:
    """Estimate θ from four counts with probabilities (2 + θ, 1 − θ, 1 − θ, θ)/4. Lesson 09.

    Parameters
    ----------
    counts : (4,) array
        The counts x₁, x₂, x₃ and x₄.
    method : "closed", "newton", "scoring" or "em"
        "closed" solves nθ² − bθ − 2x₄ = 0, where b = x₁ − 2x₂ − 2x₃ − x₄. The others iterate to the
        same root.
    start : float
        Where they start.

    Returns
    -------
    FisherFit
        With `theta`, `standard_error`, `expected` and `iterates`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(mv.fisher_multinomial([1997, 906, 904, 32]).theta, 6)
    0.035712
    """
    as_option(method, "method", ["closed", "newton", "scoring", "em"])
    start = as_level(start, "start")
    values = as_numbers(counts, "counts")[0].ravel()
    if len(values) != 4:
        raise ValueError(f"counts must hold the 4 classes, but it has {len(values)} values.")
    x1, x2, x3, x4 = (as_count(x, "Each count", least=0) for x in values)
    n = as_count(x1 + x2 + x3 + x4, "The total count")
    m = x2 + x3
    b = x1 - 2 * m - x4
    if m == 0 or (x4 == 0 and b <= 0):  # the likelihood rises, or falls, all the way
        iterates = [float(m == 0)]
    elif method == "closed":
        root = (b**2 + 8 * n * x4) ** 0.5  # for b < 0, an equal form avoids the cancellation
        iterates = [(b + root) / (2 * n) if b >= 0 else 4 * x4 / (root - b)]
    else:
        iterates = _climb(x1, m, x4, method, start)
    theta = iterates[-1]
    return FisherFit(
        theta=theta,
        standard_error=fisher_information(theta, n) ** -0.5 if 0 < theta < 1 else None,
        expected=n * np.array([2 + theta, 1 - theta, 1 - theta, theta]) / 4,
        iterates=np.array(iterates),
    )


def _climb(x1: int, m: int, x4: int, method: str, theta: float) -> list[float]:
    """Iterate to the root of the score. A step that leaves (low, high) is replaced by halving."""
    iterates, low, high = [theta], 0.0, 1.0
    for _ in range(MOST_STEPS):
        s = x1 / (2 + theta) - m / (1 - theta) + x4 / theta
        J = x1 / (2 + theta) ** 2 + m / (1 - theta) ** 2 + x4 / theta**2
        if abs(s / J) <= theta * (1e-10 * (1 - theta) + EPS):  # s/J is the distance still to go
            return iterates
        low, high = (theta, high) if s > 0 else (low, theta)  # the root lies uphill
        if method == "em":
            hidden = x1 * theta / (2 + theta)
            theta = (hidden + x4) / (hidden + x4 + m)
        else:
            theta += s / (J if method == "newton" else fisher_information(theta, x1 + m + x4))
        theta = theta if low < theta < high else (low + high) / 2
        iterates.append(theta)
    raise ValueError(
        f"With these counts {method!r} has not converged in {MOST_STEPS} steps. "
        "Use method='closed'."
    )
