"""One pass, two ways

Five numbers start in the two clusters given by `labels`. With pencil and paper, visit each once, in
the order given, moving it if the other centroid is nearer and updating both centroids at once. Give
the two centroids at the end of this pass (`one_at_a_time`). Then go back to the start, and give the
centroids after one assignment and one update of Lloyd's algorithm (`lloyd`).
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Carry out the steps of k-means",
    level=2,
    minutes=12,
    section="Moving everything at once",
)
def pose(d: Draw) -> Problem:
    # The first move takes the border past the second item. A variant needs two Lloyd rounds.
    pattern = [0, 5, 2, 4, 13] if d.fresh else [0, 7, 2, 10, 14]
    x = d.integers(0, 1, 9, wide=(1, 30)) + d.integers(1, 1, 3) * np.array(pattern)
    start = np.array([1, 1, 0, 0, 1])
    labels, moves = start.copy(), []
    for i, item in enumerate(x):
        c = np.array([x[labels == j].mean() for j in (0, 1)])
        if abs(item - c[1 - labels[i]]) < abs(item - c[labels[i]]):
            labels[i] = 1 - labels[i]
            moves.append(f"{item} moves when the centroids are {c[0]:.2f} and {c[1]:.2f}")
    c0, c1 = (x[start == j].mean() for j in (0, 1))
    batch = abs(x - c1) < abs(x - c0)
    singly, lloyd = ([x[g == j].mean() for j in (0, 1)] for g in (labels, batch))
    return Problem(
        given=dict(x=x, labels=start),
        answer=ask.Parts(
            one_at_a_time=ask.Number(
                singly,
                decimals=2,
                up_to="order",
                mistakes={
                    "batch": (lloyd, "Update both centroids before the next visit."),
                    "start": (
                        [c0, c1],
                        "These are the centroids at the start, before any number has moved.",
                    ),
                },
            ),
            lloyd=ask.Number(
                lloyd,
                decimals=2,
                up_to="order",
                mistakes={
                    "singly": (
                        singly,
                        "Make one round only, with the centroids held still as you assign.",
                    ),
                    "start": (
                        [c0, c1],
                        "These are the centroids at the start. Assign the numbers, and then "
                        "update.",
                    ),
                },
            ),
        ),
        hints=[
            "Start from the means of the two given clusters.",
            "On a line, the border is halfway between the centroids. When does it move?",
        ],
        solution=r"""
            The centroids start at $<<c0>>$ and $<<c1>>$. One at a time: <<story>>. The pass ends
            with centroids $<<np.round(singly, 2)>>$. Lloyd judges all five items against the
            starting centroids, whose border is $<<(c0 + c1) / 2>>$. That makes the clusters
            $<<x[~batch]>>$ and $<<x[batch]>>$, so it ends with $<<np.round(lloyd, 2)>>$. They
            disagree about $<<int(x[1])>>$, because the first move carried the border past it.
        """,
        values=locals() | dict(story="; ".join(moves)),
    )


def model(g):
    def centroids(labels):
        return np.array([g.x[labels == j].mean() for j in (0, 1)])

    labels = g.labels.copy()
    for i, item in enumerate(g.x):
        labels[i] = np.abs(item - centroids(labels)).argmin()
    one_at_a_time = centroids(labels)
    lloyd = centroids(np.abs(g.x[:, None] - centroids(g.labels)).argmin(axis=1))
    return dict(one_at_a_time=one_at_a_time, lloyd=lloyd)
