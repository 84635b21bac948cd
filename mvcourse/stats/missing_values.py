"""The normal model, fitted to a table with missing values. Lesson 32."""

from __future__ import annotations

import numpy as np

from mvcourse.core.labels import Table
from mvcourse.core.summary import Summary
from mvcourse.stats._machinery.incomplete import Incomplete

__all__ = ["normal_with_gaps"]


def normal_with_gaps(X: Table) -> Summary:
    """Estimate μ and Σ from every value that is there, by maximum likelihood. Lesson 32.

    EM repeats two steps. E: replace each gap by its conditional mean given the rest of its row,
    giving rows x̂ᵢ with conditional covariances Cᵢ. M: μ = mean of x̂ᵢ, and Σ = mean of
    (x̂ᵢ − μ)(x̂ᵢ − μ)' + Cᵢ. The values must be missing at random.

    Parameters
    ----------
    X : (n, p) table
        The data, with NaN for a gap. A row with no values carries no information.

    Returns
    -------
    Summary
        Its `mean` is μ̂, and its `cov` is Σ̂ n/(n − 1), which is S if there are no gaps. With gaps
        it has no `n`, since no one sample size makes a test right: for tests, use `impute`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> air = mv.datasets.load("airquality")[["ozone", "solar", "wind", "temperature"]]
    >>> round(float(mv.normal_with_gaps(air).mean["ozone"]), 2)
    41.87
    """
    data = Incomplete(X)
    mu, sigma, _ = data.em(tol=1e-8)
    n, sd, labels = data.n, data.sd, data.labels
    return Summary(
        n=n if (~data.gaps).sum() == n * labels.p else None,
        mean=labels.vector(data.origin + sd * mu),
        cov=labels.matrix(sigma.matrix * np.outer(sd, sd) * n / (n - 1)),
    )
