"""Two worlds?

Standardise these five UN indicators and find two clusters with `mv.kmeans`. Give the two clusters'
mean infant `mortality` in the original units and in either order, and the mean silhouette `width`
on the standardised data.

Repeat on the raw table, and you will find a higher silhouette. What is your `verdict`?
"""

import numpy as np

import mvcourse as mv
from mvcourse.data.datasets import load
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.k_means import kmeans, silhouette
from mvcourse.stats.transformations import standardize


@question(
    points=3,
    skill="Judge a partition and the number of clusters",
    level=2,
    minutes=10,
    section="How many clusters?",
    options={
        "a": "The raw clusters are better, since their silhouette is higher.",
        "b": (
            "The raw clusters reflect little but GDP, and silhouettes under different "
            "distances cannot be compared."
        ),
        "c": "The difference is chance, since k-means does not depend on units.",
    },
)
def pose(d: Draw) -> Problem:
    table = d.rows(load("un").drop(columns=["region", "group"]).dropna(), 100 if d.fresh else 150)
    Z = standardize(table)
    fit, raw = kmeans(Z, 2), kmeans(table, 2)
    means = np.sort(table.infant_mortality.groupby(fit.labels).mean())
    width = silhouette(Z, fit.labels).mean()
    raw_width = silhouette(table, raw.labels).mean()
    return Problem(
        given=dict(table=table),
        answer=ask.Parts(
            mortality=ask.Number(
                means,
                decimals=1,
                up_to="order",
                mistakes={
                    "standardised": (
                        np.sort(Z.infant_mortality.groupby(fit.labels).mean()),
                        "Return to the original units.",
                    ),
                    "raw": (
                        np.sort(table.infant_mortality.groupby(raw.labels).mean()),
                        "Standardise before clustering.",
                    ),
                    "medians": (
                        np.sort(table.infant_mortality.groupby(fit.labels).median()),
                        "These are the medians. Give the means.",
                    ),
                },
            ),
            width=ask.Number(
                width,
                decimals=2,
                mistakes={
                    "raw": (raw_width, "Standardise before clustering and measuring."),
                    "raw distances": (
                        silhouette(table, fit.labels).mean(),
                        "The clusters are right, but the silhouette's distances come from the "
                        "raw table.",
                    ),
                },
            ),
            verdict=ask.Choice(
                "b",
                {
                    "a": "The two silhouettes use different distances.",
                    "c": "Multiply one column by 1000 and think again.",
                },
            ),
        ),
        hints=[
            "Cluster the standardised table, then group the original one by the labels.",
            "Which column decides the distances in the raw table?",
        ],
        solution=r"""
            The clusters average $<<means[0]:.1f>>$ and $<<means[1]:.1f>>$ infant deaths per 1000
            births, and the mean silhouette is $<<width:.2f>>$. The raw table scores
            $<<raw_width:.2f>>$, but its distances are almost wholly differences in dollars, and it
            merely sets a few rich countries apart. A silhouette compares partitions under one
            distance. It cannot choose the distance for you.
        """,
        values=locals(),
    )


def model(g):
    table = g.table

    # Your answer
    Z = mv.standardize(table)
    labels = mv.kmeans(Z, 2).labels
    mortality = table.infant_mortality.groupby(labels).mean().to_numpy()
    width, verdict = mv.silhouette(Z, labels).mean(), "b"
    return dict(mortality=mortality, width=width, verdict=verdict)
