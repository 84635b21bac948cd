"""Clouds of points: the scatter plot and the scatter-plot matrix."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.cbook import normalize_kwargs
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from mvcourse.core.groups import as_groups
from mvcourse.core.inputs import as_incomplete, as_numbers
from mvcourse.core.labels import Labels
from mvcourse.core.mistakes import notice_row_numbers, refuse_matrix
from mvcourse.plots.ellipses import ellipse
from mvcourse.plots.style import COLORS, GREY, MARKERS, axes_or_new, variable_names

__all__ = ["scatter", "scatter_matrix"]

MAX_VARIABLES = 12
MAX_GROUPS = len(COLORS) * len(MARKERS)


def scatter(
    X: ArrayLike,
    groups: ArrayLike | None = None,
    *,
    level: float | None = None,
    labels: Sequence[str] | None = None,
    ax: Axes | None = None,
    **style: Any,
) -> Axes:
    """The two columns of X against each other, with a colour and a marker for each group.

    A row that lacks one of its two values is a tick on the axis of the other.

    Parameters
    ----------
    X : (n, 2) table
        The data.
    groups : (n,) labels, optional
        The group of each row.
    level : float, optional
        Adds each group's normal ellipse of this probability, from its x̄ and S.
    labels : list of str, optional
        The names of the variables, if the data have none or others.
    ax : Axes, optional
        Where to draw; by default a new figure.
    **style
        Further keywords for `ax.plot`.

    Returns
    -------
    Axes
        The axes drawn on.

    Examples
    --------
    >>> import mvcourse as mv
    >>> iris = mv.datasets.load("iris")
    >>> ax = mv.plots.scatter(iris.iloc[:, :2], iris["species"], level=0.9)
    """
    # A plot shows a column of row numbers for what it is. An ellipse needs every value.
    data, own = as_incomplete(X) if level is None else as_numbers(X)
    if data.shape[1] != 2:
        raise ValueError(
            f"scatter draws 2 columns, not {data.shape[1]}: pick two, or use scatter_matrix."
        )
    names = variable_names(own.columns if labels is None else labels, 2)
    parts = _split(data, groups, own)
    ax = axes_or_new(ax)
    for k, (name, rows) in enumerate(parts):
        look: Any = _dots(k, len(data)) | {"label": name} | normalize_kwargs(style, Line2D)
        ax.plot(*rows.T, **look)
        _tick_gaps(ax, rows[:, 0], rows[:, 1], look["color"])
        if level is not None:
            if len(rows) < 2:
                raise ValueError(f"{name or 'X'} has one row, and an ellipse needs two or more.")
            ellipse(rows.mean(axis=0), np.cov(rows.T), level=level, color=look["color"], ax=ax)
    ax.set(xlabel=names[0], ylabel=names[1])
    if groups is not None:
        ax.legend()
    return ax


def scatter_matrix(
    X: ArrayLike,
    groups: ArrayLike | None = None,
    *,
    labels: Sequence[str] | None = None,
    size: float | None = None,
) -> np.ndarray:
    """Every pair of columns below the diagonal, histograms on it, correlations above it.

    With gaps, each panel uses the rows that have both values and says how many they are. A row
    that has only one is a tick on that axis.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    groups : (n,) labels, optional
        The group of each row. The correlations are those of all rows, whatever their group.
    labels : list of str, optional
        The names of the variables, if the data have none or others.
    size : float, optional
        The figure's side, in inches.

    Returns
    -------
    (p, p) array of Axes
        The panels.

    Examples
    --------
    >>> import mvcourse as mv
    >>> cork = mv.datasets.load("cork")
    >>> axes = mv.plots.scatter_matrix(cork)
    """
    data, own = as_incomplete(X)
    refuse_matrix(data, own, "X")
    notice_row_numbers(data, own, "X", "apart")
    n, p = data.shape
    if not 2 <= p <= MAX_VARIABLES:
        raise ValueError(f"A scatter matrix takes 2 to {MAX_VARIABLES} columns, not {p}.")
    names = variable_names(own.columns if labels is None else labels, p)
    parts = _split(data, groups, own)
    side = size or min(2 + 1.25 * p, 10)
    # Fixed margins and unshared axes: automatic layout of p² shared panels takes seconds.
    fig = plt.figure(figsize=(side, side), layout="none")
    edges = {"left": 0.75 / side, "bottom": 0.6 / side, "right": 0.99, "top": 1 - 0.4 / side}
    axes: Any = fig.subplots(p, p, gridspec_kw=edges | {"wspace": 0.08, "hspace": 0.08})
    count = int(np.clip(n**0.5 * 1.3, 6, 30))
    bins = [np.histogram_bin_edges(x[~np.isnan(x)], count) for x in data.T]
    limits = [(b[0] - 0.07 * np.ptp(b), b[-1] + 0.07 * np.ptp(b)) for b in bins]
    for (i, j), ax in np.ndenumerate(axes):
        if j > i:
            ax.text(
                0.5,
                0.5,
                _correlation(data[:, [i, j]]),
                ha="center",
                va="center",
                size=11 if p < 8 else 8,
            )
            ax.set_axis_off()
            continue
        for k, (name, rows) in enumerate(parts):
            look = _dots(k, n) | {"markersize": 4 if n < 1000 else 2}
            if i == j:
                counts = np.histogram(rows[:, j], bins[j])[0]
                ax.stairs(counts, bins[j], fill=True, alpha=0.55, color=look["color"])
            else:
                ax.plot(rows[:, j], rows[:, i], label=name, **look)
                _tick_gaps(ax, rows[:, j], rows[:, i], look["color"])
                ax.set_ylim(limits[i])
        ax.set_xlim(limits[j])
        for axis, name, outer, ticked in [
            (ax.xaxis, names[j], i == p - 1, True),
            (ax.yaxis, names[i], j == 0, i != j),  # the height of a histogram is not the variable
        ]:
            if outer:
                axis.set_label_text(name, size=10)
            if outer and ticked:
                axis.set_major_locator(MaxNLocator(4 if p < 7 else 3, steps=[1, 2, 5, 10]))
                axis.set_tick_params(labelsize=8, color=GREY)
            else:
                axis.set_ticks([])
    fig.align_ylabels(axes[:, 0])
    if groups is not None:
        fig.legend(handles=list(axes[1, 0].lines), loc="upper right", ncols=5, markerscale=1.6)
    return axes


def _correlation(pair: np.ndarray) -> str:
    """The text for two columns: r, and the number of rows behind it if that is not all of them."""
    both = pair[~np.isnan(pair).any(axis=1)]
    varies = len(both) > 1 and np.ptp(both, axis=0).all()
    r = f"{np.corrcoef(both.T)[0, 1]:z.2f}" if varies else "?"
    return f"r = {r}" + f"\nn = {len(both)}" * (len(both) < len(pair))


def _tick_gaps(ax: Axes, x: np.ndarray, y: np.ndarray, color: Any) -> None:
    """Mark on each axis the rows that have only that value."""
    only_x, only_y = x[np.isnan(y)], y[np.isnan(x)]
    look: Any = {"color": color, "alpha": 0.6, "linewidth": 1}
    if only_x.size:
        ax.vlines(only_x, 0, 0.04, transform=ax.get_xaxis_transform(), **look)
    if only_y.size:
        ax.hlines(only_y, 0, 0.04, transform=ax.get_yaxis_transform(), **look)


def _dots(k: int, n: int) -> dict[str, Any]:
    """The look of group k's points, in a plot of n."""
    return {
        "linestyle": "none",
        "color": COLORS[k % len(COLORS)],
        "marker": MARKERS[k % len(MARKERS)],
        "markersize": 5.5 if n < 300 else 3,
        "markeredgewidth": 0,
        "alpha": 0.8 if n < 300 else 0.45,
    }


def _split(data: np.ndarray, groups: Any, labels: Labels) -> list[tuple[str | None, np.ndarray]]:
    """Each group's name and rows, in order of first appearance (or of category)."""
    if groups is None:
        return [(None, data)]
    found = as_groups(groups, len(data), labels, least=1)
    if (g := len(found.names)) > MAX_GROUPS:
        raise ValueError(f"{g} groups cannot be told apart; the limit is {MAX_GROUPS}.")
    return [(str(name), data[rows]) for name, rows in zip(found.names, found.rows)]
