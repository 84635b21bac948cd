"""Finding forgeries without being told

Cluster these Swiss banknotes on their six measurements, leaving out `status`, and cut each tree
into two. Match the two clusters to the two statuses in whichever way makes fewer errors.

How many notes does Ward's method misplace with Karl Pearson's distance (`pearson`), and how many
with the Mahalanobis distance (`mahalanobis`)? With single linkage and Karl Pearson's distance, what
is the size of the `smaller` cluster? Finally, `why` is the Mahalanobis distance a risky choice for
clustering?
"""

from typing import Any

import numpy as np

import mvcourse as mv
from mvcourse.data.datasets import load
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.hierarchical_clustering import hierarchical


@question(
    points=3,
    skill="Judge the clusters that a tree shows",
    level=2,
    minutes=12,
    section="Every linkage has a shape in mind",
    options={
        "a": "Whitening throws away some of the variables.",
        "b": "$S$ includes the gap between the groups, so $S^{-1}$ shrinks that gap.",
        "c": "It breaks the triangle inequality.",
    },
)
def pose(d: Draw) -> Problem:
    def errors(notes: Any, metric: str, linkage: str = "ward") -> int:
        labels = hierarchical(notes.drop(columns="status"), linkage, metric).cut(2)
        differ = int(np.sum(labels != (notes.status == "counterfeit").to_numpy()))
        return min(differ, len(notes) - differ)

    while True:  # whitening gets lucky on some subsets, and those would not show the risk
        notes = d.rows(load("banknotes"), 150)
        ward, white = errors(notes, "karl-pearson"), errors(notes, "mahalanobis")
        if d.lecture or white >= ward + 5:
            break
    X = notes.drop(columns="status")
    smaller = np.bincount(hierarchical(X, "single", "karl-pearson").cut(2)).min()
    by_ward = np.bincount(hierarchical(X, "ward", "karl-pearson").cut(2)).min()
    by_complete = errors(notes, "karl-pearson", "complete")
    return Problem(
        given=dict(notes=notes),
        answer=ask.Parts(
            pearson=ask.Number(
                ward,
                mistakes={
                    "names": (
                        len(X) - ward,
                        "Match the clusters to the statuses the other way round.",
                    ),
                    "complete": (
                        by_complete,
                        "This is the count for complete linkage. Ask for Ward's method.",
                    ),
                    "not standardised": (
                        errors(notes, "euclidean"),
                        "This uses the plain Euclidean distance. Karl Pearson's standardises "
                        "each column first.",
                    ),
                },
            ),
            mahalanobis=ask.Number(
                white,
                mistakes={
                    "names": (
                        len(X) - white,
                        "Match the clusters to the statuses the other way round.",
                    )
                },
            ),
            smaller=ask.Number(
                smaller,
                mistakes={
                    "Ward": (by_ward, "That is Ward's tree. Use single linkage here."),
                    "larger": (len(X) - smaller, "This is the size of the larger cluster."),
                },
            ),
            why=ask.Choice(
                "b",
                {
                    "a": "Whitening is invertible, so nothing is lost.",
                    "c": "It is the Euclidean distance between whitened rows.",
                },
            ),
        ),
        hints=[
            "Leave `status` out of the clustering, then use `pd.crosstab`.",
            "Which direction has the most variance when two clouds lie far apart?",
        ],
        solution=r"""
            Ward misplaces $<<ward>>$ notes with Karl Pearson's distance and $<<white>>$ with the
            Mahalanobis distance. The gap between the two kinds inflates $S$ in just the direction
            that separates them, and $S^{-1}$ shrinks that direction until it has no more spread
            than any other. The covariance matrix within the groups would serve, but we do not know
            the groups. Single linkage gives a smaller cluster of size $<<smaller>>$: the gap
            between the two kinds is narrower than the gap around the most isolated note.
        """,
        values=locals(),
    )


def model(g):
    notes = g.notes

    # Your answer
    X, forged = notes.drop(columns="status"), notes.status == "counterfeit"
    differ = [
        (mv.hierarchical(X, "ward", metric).cut(2) != forged).sum()
        for metric in ("karl-pearson", "mahalanobis")
    ]
    pearson, mahalanobis = (min(count, len(X) - count) for count in differ)
    smaller = np.bincount(mv.hierarchical(X, "single", "karl-pearson").cut(2)).min()
    why = "b"
    return dict(pearson=pearson, mahalanobis=mahalanobis, smaller=smaller, why=why)
