"""The parts of the plane that a discriminant rule gives to each class."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from mvcourse.core.labels import Matrix, Table
from mvcourse.plots.style import COLORS, INK, axes_or_new, name_axes
from mvcourse.stats.discriminant_analysis import Rule

__all__ = ["decision_regions"]

GRID = 101


def decision_regions(
    rule: Rule | Callable[[Matrix], Table],
    xlim: tuple[float, float] | None = None,
    ylim: tuple[float, float] | None = None,
    *,
    labels: Sequence[str] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Shade each point of the plane by its class, in the colours of ``scatter``.

    A second call on the same axes replaces the regions, which is all that a slider needs.

    Parameters
    ----------
    rule : rule or function
        A rule with a `posterior` of two variables, or a function from m × 2 points to m × g scores,
        of which the largest wins.
    xlim, ylim : (low, high), optional
        By default those of `ax`, so plot the data first.
    labels : list of str, optional
        The names of the variables, if the data have none or others.
    ax : Axes, optional
        Where to draw; by default a new figure.

    Returns
    -------
    Axes
        The axes drawn on.

    Examples
    --------
    >>> import mvcourse as mv
    >>> iris = mv.datasets.load("iris")
    >>> X, species = iris.iloc[:, :2], iris["species"]
    >>> ax = mv.plots.decision_regions(mv.lda(X, species), ax=mv.plots.scatter(X, species))
    """
    if ax is None and (xlim is None or ylim is None):
        raise ValueError("Give xlim and ylim, or the ax= on which the data are plotted.")
    ax = axes_or_new(ax)
    xlim, ylim = ax.get_xlim() if xlim is None else xlim, ax.get_ylim() if ylim is None else ylim
    x, y = np.linspace(*xlim, GRID), np.linspace(*ylim, GRID)
    points = np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2)
    score: Any = getattr(rule, "posterior", rule)
    scores = np.asarray(score(points), dtype=float)
    if hasattr(rule, "posterior"):  # logarithms interpolate well between the grid's points
        scores = np.log(scores.clip(min=1e-300))
    if scores.ndim != 2 or len(scores) != len(points) or scores.shape[1] < 2:
        raise ValueError(f"rule must give each point a score per class; it gave {scores.shape}.")
    if not np.isfinite(scores).all():
        raise ValueError("rule gave a score that is missing or infinite. Narrow the limits.")
    for old in [c for c in ax.collections if c.get_gid() == "decision_regions"]:
        old.remove()
    scores = scores.T.reshape(-1, GRID, GRID)
    for j, own in enumerate(scores):
        lead = own - np.delete(scores, j, axis=0).max(axis=0)  # positive where class j wins
        if lead.max() > 0:
            shade = to_rgba(COLORS[j % len(COLORS)], 0.16)
            region = ax.contourf(x, y, lead, [0, 2 * lead.max()], colors=[shade], zorder=0)
            region.set(gid="decision_regions", edgecolor=INK, linewidth=0.7, antialiased=True)
    ax.set(xlim=xlim, ylim=ylim)
    known = rule._samples.labels.columns if isinstance(rule, Rule) else None
    name_axes(ax, known if labels is None else labels)
    return ax
