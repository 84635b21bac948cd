"""MANOVA: comparing the means of several groups. Lesson 15."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np
import scipy
from numpy.typing import NDArray

from mvcourse.core.inputs import as_level, as_option
from mvcourse.core.labels import (
    Data,
    Floats,
    Integers,
    Labelled,
    Labels,
    Matrix,
    Point,
    Stack,
    Table,
    is_pandas,
    listing,
)
from mvcourse.core.linalg import relative_eigenvalues
from mvcourse.core.summary import ByGroup, Samples, as_samples
from mvcourse.stats._machinery.roots import largest_root_quantile
from mvcourse.stats._machinery.weights import as_weights
from mvcourse.stats.linear_hypothesis import FourTests, four_tests

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["manova", "wilks_statistic"]


class Manova(FourTests, show="wilks pillai hotelling_lawley roy eigenvalues classes sizes"):
    """One-way MANOVA.

    Besides the four tests, W (`within`) and B (`between`), it has the g × p `means` of the
    `classes`, and their `sizes`.
    """

    means: Labelled
    classes: NDArray[np.generic]
    sizes: Integers
    _labels: Labels

    def intervals(
        self,
        level: float = 0.95,
        method: str = "bonferroni",
        *,
        C: Point | None = None,
        A: Point | None = None,
    ) -> DataFrame:
        """Intervals for contrasts of the groups, Σ cⱼ a'μⱼ, in combinations a of the variables.

        Each is its estimate ± a multiple of the standard error, √(Σ cⱼ²/nⱼ · a'Wa / (n − g)).

        Parameters
        ----------
        level : float
            The confidence level.
        method : {"bonferroni", "roy", "separate"}
            The level holds for all the listed intervals at once; for every c and a at once, even
            those that the data suggested (also called "simultaneous"); or for each one alone.
        C : (k, g) array, dict or DataFrame, optional
            A contrast in each row: weights that add to 0, in the order of `classes` or named by
            them, when a group left out has weight 0. By default, every difference of two groups.
        A : (l, p) array, dict or DataFrame, optional
            A combination in each row. By default, every variable.

        Returns
        -------
        DataFrame
            With the columns estimate, lower and upper.

        Examples
        --------
        >>> import mvcourse as mv
        >>> result = mv.manova([1, 2, 3, 5, 6, 7, 8, 9, 10], list("aaabbbccc"))
        >>> result.intervals(0.95, "roy", C={"a": 1, "b": -0.5, "c": -0.5}).round(2).to_numpy()
        array([[-5.5 , -7.77, -3.23]])
        """
        import pandas as pd

        as_option(method, "method", ["bonferroni", "roy", "simultaneous", "separate"])
        alpha = 1 - as_level(level)
        p, m, k = self._sizes
        C, contrasts = self._contrasts(C)
        rows = np.eye(p) if A is None else as_weights(A, self._labels.names, "A", "variables")
        variables = self._labels.names if A is None else _row_names(A, len(rows))
        A = rows

        means = np.asarray(self.means)
        estimate = C @ (means - means[0]) @ A.T  # the weights add to 0, so any origin will do
        spread = (A @ np.asarray(self.within) * A).sum(axis=1) / m  # a'Sₚa
        error = np.sqrt(np.outer(C**2 @ (1 / self.sizes), spread))
        if method in ("roy", "simultaneous"):
            # The largest t² over all c and a is m θ₁.
            multiple = np.sqrt(m * largest_root_quantile(1 - alpha, p, m, k))
        else:
            count = estimate.size if method == "bonferroni" else 1
            multiple = -scipy.special.stdtrit(m, alpha / (2 * count))

        half = multiple * error
        table = dict(estimate=estimate, lower=estimate - half, upper=estimate + half)
        index = contrasts.merge(pd.DataFrame({"variable": variables}), how="cross")
        columns = {name: values.ravel() for name, values in table.items()}
        return pd.DataFrame(columns, pd.MultiIndex.from_frame(index))

    def _contrasts(self, C: Data) -> tuple[Matrix, Data]:
        """The contrasts as rows of weights, and a table that names them."""
        import pandas as pd

        classes = self.classes
        g = len(classes)
        if C is None:
            i, j = np.transpose(list(combinations(range(g), 2)))
            names = pd.DataFrame({"group": classes[i], "minus": classes[j]})
            return np.eye(g)[i] - np.eye(g)[j], names
        given, C = C, as_weights(C, list(classes), "C", "groups")
        if (abs(C.sum(axis=1)) > 1e-9 * abs(C).sum(axis=1)).any():
            sums = listing(C.sum(axis=1))
            raise ValueError(f"The weights of a contrast add to 0, but those in C add to {sums}.")
        return C, pd.DataFrame({"contrast": _row_names(given, len(C))})


def manova(
    X: Table | ByGroup | Samples,
    groups: Table | None = None,
    method: str = "auto",
    *,
    textbook: bool = False,
) -> Manova:
    """Test that all groups have one mean, by the eigenvalues θⱼ of W⁻¹B. Lesson 15.

    Wilks's Λ = |W| / |W + B|, Pillai's Σ θⱼ/(1 + θⱼ), Hotelling and Lawley's Σ θⱼ, and Roy's θ₁.

    Parameters
    ----------
    X : (n, p) table, or dict of Summary
        The rows, or each group's n, mean and cov.
    groups : (n,) labels, optional
        The group of each row; left out if X is a dict.
    method : {"auto", "rao", "bartlett", "exact"}
        The law of Wilks's Λ. "auto" is Rao's F, or the exact law where that F misses its level.
    textbook : bool
        If True, the usual approximate p-value, even at sizes where it misses its level.

    Returns
    -------
    Manova
        With the tests `wilks`, `pillai`, `hotelling_lawley` and `roy`, and `intervals()`.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.manova([1, 2, 3, 5, 6, 7], list("aaabbb")).wilks.summary
    'Λ = 0.14286, F(1, 4) = 24, p-value = 0.00805'
    >>> a, b = mv.Summary(n=3, mean=[2], cov=1), mv.Summary(n=3, mean=[6], cov=1)
    >>> mv.manova({"a": a, "b": b}).wilks.summary
    'Λ = 0.14286, F(1, 4) = 24, p-value = 0.00805'
    """
    samples = as_samples(X, groups)
    sizes, labels = samples.sizes, samples.labels
    n, g = int(sizes.sum()), len(sizes)

    W = samples.within  # Σ (nⱼ − 1) Sⱼ
    B = between(samples)  # Σ nⱼ (x̄ⱼ − x̄)(x̄ⱼ − x̄)'
    letters = dict(e="W", h="B")
    tests = four_tests(B, W, n - g, g - 1, labels, "equal-means", letters, method, textbook)
    means = samples.table(samples.means)
    return Manova(**vars(tests), means=means, classes=samples.names, sizes=sizes, _labels=labels)


def between(samples: Samples) -> Stack:
    """B = Σ nⱼ (x̄ⱼ − x̄)(x̄ⱼ − x̄)'."""
    sizes, means = samples.sizes, samples.means
    xbar = sizes @ means / sizes.sum()
    effects = means - xbar[..., None, :]
    return effects.mT * sizes @ effects


def wilks_statistic(X: Table | ByGroup, groups: Table | None = None) -> Floats:
    """Λ = |W| / |W + B| alone, for one sample or for many at once. Lesson 15.

    Parameters
    ----------
    X : (n, p) table, (..., n, p) array, or dict of Summary
    groups : (n,) labels, optional
        The group of each row; left out if X is a dict.

    Returns
    -------
    float, or an array with a value for each sample

    Examples
    --------
    >>> import mvcourse as mv
    >>> round(float(mv.wilks_statistic([1, 2, 3, 5, 6, 7], list("aaabbb"))), 4)  # 4/28
    0.1429
    """
    samples = as_samples(X, groups, stack=True)
    theta = relative_eigenvalues(between(samples), samples.within)  # of W⁻¹B
    return 1 / (1 + theta).prod(axis=-1)


def _row_names(weights: Data, count: int) -> list[object]:
    return list(weights.index if is_pandas(weights) and weights.ndim == 2 else range(count))
