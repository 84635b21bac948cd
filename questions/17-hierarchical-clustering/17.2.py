"""Two trees by hand

With pencil and paper, cluster the five objects of this table. Give the four heights of `single`
linkage and the four of `complete` linkage, in merge order. Then cut the complete tree into two
`clusters`, giving one label per object, such as `[0, 0, 1, 0, 1]`.
"""

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist, squareform

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.hierarchical_clustering import hierarchical


@question(
    points=3,
    skill="Grow a tree by a linkage",
    level=1,
    minutes=12,
    section="Growing a tree",
)
def pose(d: Draw) -> Problem:
    table = np.array([19, 11, 18, 20, 16, 12, 17, 13, 15, 14])
    table = table if d.lecture else d.rng.permutation(table)  # 11 to 20: no ties, and a metric
    if d.fresh:
        table = d.rng.choice(np.arange(30, 60), 10, replace=False)
    single, complete = (linkage(table, method)[:, 2] for method in ("single", "complete"))
    tree = hierarchical(distances=squareform(table), linkage="complete")
    names, steps = list("12345"), []
    for (a, b), height in zip(tree.merges, complete):
        names.append("".join(sorted(names[a] + names[b])))
        steps.append(f"{names[a]} joins {names[b]} at {height:g}")
    story = "; ".join(steps)
    average = linkage(table, "average")[:, 2]
    as_data = linkage(pdist(squareform(table)), "complete")[:, 2]
    return Problem(
        given=dict(D=squareform(table)),
        answer=ask.Parts(
            single=ask.Number(
                single,
                mistakes={
                    "swapped": (complete, "Single linkage keeps the smaller entry."),
                    "smallest entries": (
                        np.sort(table)[:4],
                        "Skip an entry whose objects are already together.",
                    ),
                    "average": (
                        average,
                        "This is average linkage. Single linkage keeps the smallest distance.",
                    ),
                    "table as data": (
                        linkage(pdist(squareform(table)))[:, 2],
                        "The rows of $D$ were taken for data. SciPy's `linkage` needs "
                        "`squareform(D)`.",
                    ),
                },
            ),
            complete=ask.Number(
                complete,
                mistakes={
                    "swapped": (single, "Complete linkage keeps the larger entry."),
                    "average": (average, "This is average linkage."),
                    "largest entries": (
                        np.sort(table)[-4:],
                        "Each step still merges the closest pair.",
                    ),
                    "table as data": (
                        as_data,
                        "The rows of $D$ were taken for data. They are distances already.",
                    ),
                },
            ),
            clusters=ask.Labels(
                tree.cut(2),
                mistakes={
                    "single tree": (
                        hierarchical(distances=squareform(table), linkage="single").cut(2),
                        "This cuts the single-linkage tree. Cut the complete one.",
                    ),
                    "three clusters": (
                        tree.cut(3),
                        "This has three clusters. Undo only the last merge.",
                    ),
                },
            ),
        ),
        hints=[
            "Both methods merge at the smallest entry of the current table.",
            "They differ in the new row: the smaller, or the larger, of the two old entries.",
        ],
        solution=r"""
            For single linkage, go through the entries from the smallest up, skipping any whose two
            objects are already together. The heights are $<<single>>$.
            For complete linkage, keep the larger entry each time that two rows merge: <<story>>.
            The two clusters are the groups that meet in the last merge.
        """,
        values=locals(),
    )


def model(g):
    D = g.D

    # Your answer
    single = mv.hierarchical(distances=D, linkage="single").heights
    tree = mv.hierarchical(distances=D, linkage="complete")
    complete, clusters = tree.heights, tree.cut(2)
    return dict(single=single, complete=complete, clusters=clusters)
