"""Multiple imputation, and Rubin's rules for combining the analyses. Lesson 32."""

from __future__ import annotations

import numpy as np
import scipy

from mvcourse.core.effort import require_feasible, tracked
from mvcourse.core.inputs import as_count, as_level, as_number, as_numbers, as_points
from mvcourse.core.labels import Labelled, Seed, Table, labelled
from mvcourse.core.linalg import factor
from mvcourse.stats._machinery.incomplete import Incomplete
from mvcourse.stats.inverse_wishart import InverseWishart

__all__ = ["impute", "rubin"]


def impute(X: Table, m: int = 20, *, rng: Seed = 0) -> list[Labelled]:
    """Make m completed copies of a table, under the normal model. Lesson 32.

    Starting from the EM estimate, draw the gaps given μ and Σ; then Σ ~ Wₚ⁻¹(V, n − 1) and
    μ ~ Nₚ(x̄, Σ/n) given the completed table; and repeat. Copies are kept as many steps apart as
    EM needs to settle, so they are nearly independent. The values must be missing at random.

    Parameters
    ----------
    X : (n, p) table
        The data, with NaN for a gap. Include every variable of the analysis that will follow.
    m : int
        The number of copies.
    rng : int, Generator or None
        The seed.

    Returns
    -------
    list of m tables like X
        Analyse each, and combine the results with `rubin`. Never average the tables.

    Examples
    --------
    >>> import mvcourse as mv
    >>> copies = mv.impute(mv.datasets.load("airquality")[["ozone", "wind"]], m=5)
    >>> len(copies), int(copies[0].isna().sum().sum())
    (5, 0)
    """
    data, m, generator = Incomplete(X), as_count(m, "m", least=2), np.random.default_rng(rng)
    require_feasible(f"{m:,} copies", "Ask for fewer.", memory=8 * m * data.X.size)
    mu, sigma, steps = data.em(tol=1e-3)
    (n, p), copies = data.X.shape, []
    for _ in tracked(range(m), "Imputing", m, "Ask for fewer copies."):
        for _ in range(steps + 1 if data.gaps.any() else 1):
            Z, roots = data.conditional(mu, sigma)
            for rows, root in zip(data.rows, roots):
                Z[rows] += generator.standard_normal((len(rows), p)) @ root.T
            D = Z - Z.mean(axis=0)
            drawn = InverseWishart(D.T @ D, n - 1).sample(1, generator)[0]
            sigma = factor(drawn, "A draw of Σ", data.labels)
            mu = Z.mean(axis=0) + sigma.root @ generator.standard_normal(p) / np.sqrt(n)
        copies.append(data.labels.table(np.where(data.gaps, data.origin + data.sd * Z, data.X)))
    return copies


def rubin(
    estimates: Table, variances: Table, df: float | None = None, *, level: float = 0.95
) -> Labelled:
    """Combine the analyses of m imputed tables by Rubin's rules. Lesson 32.

    With W the mean of the variances and B the variance of the estimates, the mean estimate has
    variance T = W + (1 + 1/m)B. The gaps' share of it is γ = (1 + 1/m)B/T, and Student's law has
    (m − 1)/γ² degrees of freedom, which Barnard and Rubin's rule lowers if `df` is given.

    Parameters
    ----------
    estimates : (m,) or (m, k) table
        A row for each imputed table, and a column for each quantity.
    variances : like `estimates`
        Their squared standard errors.
    df : float, optional
        The degrees of freedom that a complete table would have. Give it in small samples.
    level : float
        The coverage of the intervals.

    Returns
    -------
    DataFrame
        A row for each quantity: estimate, se, df, low, high and share (γ).

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.rubin([9, 10, 11], [4, 4, 4]).round(2)
       estimate    se    df  low  high  share
    0      10.0  2.31  32.0  5.3  14.7   0.25
    """
    import pandas as pd

    def table(x: Table) -> Table:  # a list of Series, one from each copy, keeps its names
        return pd.DataFrame(x) if isinstance(x, list) and x and isinstance(x[0], pd.Series) else x

    Q, labels = as_numbers(table(estimates), "estimates")
    U, m = as_points(table(variances), labels, "variances")[0], len(Q)
    if m < 2 or len(U) != m:
        raise ValueError(f"There are {m} estimates and {len(U)} variances: give 2 or more of each.")
    if (U <= 0).any():
        raise ValueError("variances must be positive: they are squared standard errors.")
    between = (1 + 1 / m) * Q.var(axis=0, ddof=1)
    T = U.mean(axis=0) + between
    share = between / T
    inverse_df = share**2 / (m - 1)
    if df is not None:
        df = as_number(df, "df", least=1)
        inverse_df += (df + 3) / ((df + 1) * df * (1 - share))
    nu = np.divide(1, inverse_df, out=np.full_like(T, np.inf), where=inverse_df > 0)
    mean, margin = Q.mean(axis=0), scipy.stats.t.ppf((1 + as_level(level)) / 2, nu) * np.sqrt(T)
    values = np.column_stack([mean, np.sqrt(T), nu, mean - margin, mean + margin, share])
    return labelled(values, labels.names, ["estimate", "se", "df", "low", "high", "share"])
