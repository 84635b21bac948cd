"""Find the slip

Four points stand at the corners of a rectangle, of width $w$ and height $h$. We want two clusters,
and start with the bottom pair against the top pair.

- (a) The centroids are the midpoints of the bottom and top sides.
- (b) Every corner is nearer to its own centroid than to the other, so Lloyd's algorithm stops.
- (c) Each of its steps minimises the sum of squares, so no partition into two has a smaller WSS.

Which `line` is wrong, and what is the `best` possible WSS? It is a whole number.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with the within-cluster sum of squares",
    level=2,
    minutes=10,
    section="Stopping is not winning",
)
def pose(d: Draw) -> Problem:
    width, height = d.choice(6, [5, 6, 7, 8, 9]), d.choice(2, [2, 3, 4])
    if d.fresh:
        height = d.integers(2, 2, 16)
        width = height + d.integers(4, 2, 8)
    return Problem(
        given=dict(width=width, height=height),
        answer=ask.Parts(
            line=ask.Choice(
                "c",
                {"a": "Both centroids are right.", "b": "Work out the two distances: this holds."},
            ),
            best=ask.Number(
                height**2,
                mistakes={
                    "stuck": (width**2, "Try another partition."),
                    "one cluster": (height**2 / 2, "Add over both clusters."),
                    "total": (
                        width**2 + height**2,
                        "This is the total sum of squares, with all four corners in one cluster.",
                    ),
                    "whole side": (
                        2 * height**2,
                        "Measure from each point to its centroid, not to the other point.",
                    ),
                    "whole side from each corner": (
                        4 * height**2,
                        "How far is a corner from its centroid? It is less than a whole side.",
                    ),
                    "not squared": (2 * height, "Square the distances before you add them."),
                },
            ),
        ),
        hints=[
            "Draw the rectangle and the two centroids.",
            "What did the proof that the algorithm stops actually promise?",
        ],
        solution=r"""
            Lines (a) and (b) are true: each corner is $<<width / 2>>$ from its own centroid and
            farther from the other. Line (c) mistakes a local minimum for the best. This partition
            has WSS $= 4 \times <<width / 2>>^2 = <<width**2>>$, while left against right has
            $4 \times <<height / 2>>^2 = <<height**2>>$. Lengthen the rectangle, and the ratio
            becomes as bad as you please.
        """,
        values=locals(),
    )


def model(g):
    line, best = "c", 4 * (g.height / 2) ** 2
    return dict(line=line, best=best)
