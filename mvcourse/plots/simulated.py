"""Simulated values against the distribution claimed for them."""

from __future__ import annotations

from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from mvcourse.core.inputs import as_count
from mvcourse.plots.style import GREEN, INK, PURPLE, RED, SKY, axes_or_new
from mvcourse.stats.comparison_with_a_law import Laws, values_and_laws

__all__ = ["against"]

_RIVALS = [(INK, "-"), (RED, "--"), (GREEN, "-."), (PURPLE, ":")]


def against(
    values: ArrayLike,
    law: Laws,
    *,
    xlabel: str = "statistic",
    bins: int = 50,
    xlim: tuple[float, float] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """A histogram of ``values`` under the density of ``law``, or of each of ``{name: law}``.

    A law needs only ``cdf`` and ``ppf``. The view spans the middle 99.4% of the values and 98% of
    each law; values outside it still count in the total, so the heights are true densities.
    Whole-numbered values get one bar each. ``mv.compare`` gives the numbers.

    Parameters
    ----------
    values : (reps,) array
        Simulated values of a statistic.
    law : law, or dict of laws by name
        What they are claimed to follow.
    xlabel : str
        The name of the statistic.
    bins : int
        How many bars.
    xlim : (low, high), optional
        The range shown.
    ax : Axes, optional
        Where to draw; by default a new figure.

    Returns
    -------
    Axes
        The axes drawn on.

    Examples
    --------
    >>> import mvcourse as mv
    >>> from scipy import stats
    >>> values = mv.simulate(lambda X: (X**2).sum(axis=1), (3,))
    >>> ax = mv.plots.against(values, stats.chi2(3))
    """
    x, laws = values_and_laws(values, law)
    bins = as_count(bins, "bins")
    ends = [np.quantile(x, [0.003, 0.997]), *(f.ppf(np.array([0.01, 0.99])) for f in laws.values())]
    low, high = (np.min(ends), np.max(ends)) if xlim is None else xlim
    counted = bool(np.all(x == np.round(x))) and high - low <= 200
    if counted:
        edges = np.arange(np.floor(low) - 0.5, np.ceil(high) + 1)
    else:
        edges = np.linspace(low, high, bins + 1)
    heights = np.histogram(x, edges)[0] / (x.size * np.diff(edges))
    ax = axes_or_new(ax)
    ax.stairs(heights, edges, fill=True, color=SKY, alpha=0.6, label=f"{x.size:,} simulated")
    top = heights.max()
    for (name, rival), (color, dashes) in zip(laws.items(), cycle(_RIVALS)):
        # The density is the slope of the cdf; a count's law is shown at the whole numbers.
        grid = edges if counted else np.linspace(low, high, 4 * bins + 1)
        density = np.diff(rival.cdf(grid)) / np.diff(grid)
        look: Any = {"color": color, "linestyle": dashes, "marker": "o" if counted else ""}
        ax.plot((grid[1:] + grid[:-1]) / 2, density, label=name, **look)
        top = max(top, np.max(np.diff(rival.cdf(edges)) / np.diff(edges)))
    ax.set(xlabel=xlabel, ylabel="probability" if counted else "density", ylim=(0, 1.12 * top))
    ax.legend()
    return ax
