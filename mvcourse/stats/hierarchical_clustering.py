"""Agglomerative clustering: keep merging the two closest groups. Lesson 17."""

import warnings
from typing import Any

import numpy as np
import scipy

from mvcourse.core.groups import first_appearance
from mvcourse.core.inputs import as_count, as_matrix, as_option, as_symmetric
from mvcourse.core.labels import Data, Matrix, Vector, labelled
from mvcourse.core.results import Result
from mvcourse.stats.distances import pair_distances

__all__ = ["hierarchical"]


class Tree(Result, show="linkage heights"):
    """Hierarchical clustering.

    Objects are numbered 0, ..., n − 1. Step i joins the two groups in `merges[i]` at `heights[i]`,
    and the new group is numbered n + i. `linkage_matrix` is the same tree in SciPy's form.
    """

    linkage: str
    heights: Vector
    merges: Any
    linkage_matrix: Matrix
    index: Any

    def cut(self, k: int) -> Data:
        """Undo the last k − 1 merges: exactly k clusters, numbered by first appearance."""
        n, h = len(self.heights) + 1, self.heights
        k = as_count(k, "k", most=n)
        done = n - k
        if 1 < k < n and np.isclose(h[done - 1], h[done], rtol=1e-9, atol=0):
            warnings.warn(
                f"Merges tie at height {h[done]:.4g}, so the cut into {k} clusters depends on "
                "the order of the rows. Consider another k.",
                stacklevel=2,
            )
        group = np.arange(n + done)
        for i in reversed(range(done)):  # each group hands its label down to its two parts
            group[self.merges[i]] = group[n + i]
        return labelled(first_appearance(group[:n])[0], self.index)


def hierarchical(
    X: Data = None,
    linkage: str = "average",
    metric: str = "euclidean",
    *,
    weights: Data = None,
    distances: Data = None,
) -> Tree:
    """Cluster up to 15,000 rows of X, or the objects of a square matrix of `distances`. Lesson 17.

    Groups A and B are as far apart as their nearest pair ("single"), their farthest ("complete"),
    the mean over pairs ("average"), ‖ā − b̄‖ ("centroid"), or √(2Δ), Δ being the rise in the
    within-group sum of squares ("ward"). `metric` and `weights` are as in `distance_matrix`.

    >>> tree = hierarchical([0, 1, 5, 7], "single")
    >>> tree.heights, tree.cut(2)
    (array([1., 2., 4.]), array([0, 0, 1, 1]))
    """
    as_option(linkage, "linkage", ["single", "complete", "average", "centroid", "ward"])
    uses_means = linkage in ("centroid", "ward")
    if (X is None) == (distances is None):
        raise ValueError("Give either the data X or distances=D, and not both.")
    if distances is None:
        X, labels = as_matrix(X)
        if _looks_like_distances(X):
            raise ValueError("X looks like a distance matrix, not data. Pass it as distances=D.")
        if uses_means and metric == "manhattan":
            raise ValueError(_not_euclidean(linkage))
        d, index = pair_distances(X, labels, metric, weights), labels.index
    else:
        if metric != "euclidean" or weights is not None:
            raise ValueError("metric and weights apply to data X, not to ready-made distances.")
        D, labels = as_symmetric(distances, "distances")
        if not _looks_like_distances(D) and len(D) > 1:
            raise ValueError(
                "distances must be nonnegative, with 0 on the diagonal. "
                "Convert a similarity s first, for example to 1 − s."
            )
        if uses_means and not _is_euclidean(D):
            raise ValueError(_not_euclidean(linkage))
        d, index = scipy.spatial.distance.squareform(D, checks=False), labels.columns
    if not len(d):
        raise ValueError("There is only n=1 object, and a tree needs at least 2.")
    Z = scipy.cluster.hierarchy.linkage(d, linkage)
    return Tree(linkage, Z[:, 2], Z[:, :2].astype(int), Z, index)


def _looks_like_distances(D: Matrix) -> bool:
    if not len(D) == D.shape[1] > 1:
        return False
    rounding = 1e-7 * D.max()
    return bool(max(-D.min(), D.diagonal().max(), abs(D - D.T).max()) <= rounding)


def _is_euclidean(D: Matrix) -> bool:
    """Whether B = −½HD²H, which would hold the inner products, is positive semidefinite."""
    B = -0.5 * (D / (D.max() or 1)) ** 2
    B -= B.mean(axis=0)
    B -= B.mean(axis=1, keepdims=True)
    np.fill_diagonal(B, B.diagonal() + 1e-8 * len(B))  # allow for rounding
    return bool(scipy.linalg.lapack.dpotrf(B.T, overwrite_a=True)[1] == 0)


def _not_euclidean(linkage: str) -> str:
    return (
        f"The {linkage} linkage uses group means, but these distances are not Euclidean, so there "
        "are no points to average. Use single, complete or average linkage."
    )
