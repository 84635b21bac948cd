r"""Two rows and their distance

For this table of `counts`, find the column masses `c`, the $\chi^2$ `distance` between the two
rows, and the total `inertia`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Analyse a table of counts",
    level=1,
    minutes=12,
    section="Correspondence analysis",
)
def pose(d: Draw) -> Problem:
    counts = d.integers([[10, 10, 5], [5, 10, 10]], 3, 15) + 15 * np.array([[1, 0, 0], [0, 1, 2]])
    r = counts.sum(axis=1) / counts.sum()
    c = counts.sum(axis=0) / counts.sum()
    profiles = counts / counts.sum(axis=1, keepdims=True)
    gap = profiles[0] - profiles[1]
    distance = np.sqrt(np.sum(gap**2 / c))
    inertia = r.prod() * distance**2
    return Problem(
        given=dict(counts=counts),
        answer=ask.Parts(
            c=ask.Number(
                c,
                mistakes={
                    "totals": (
                        counts.sum(axis=0),
                        "These are the column totals. Masses add up to 1.",
                    ),
                    "plain average": (
                        profiles.mean(axis=0),
                        "The two rows have different totals, so their profiles do not count "
                        "equally.",
                    ),
                },
            ),
            distance=ask.Number(
                distance,
                follows=lambda c: np.sqrt(np.sum(gap**2 / c)),
                mistakes={
                    "unweighted": (np.linalg.norm(gap), "Weight each column by one over its mass."),
                    "multiplied": (
                        np.sqrt(gap**2 @ c),
                        "Divide by the masses: a difference in a rare column counts for more.",
                    ),
                    "counts": (
                        np.sqrt(np.sum((counts[0] - counts[1]) ** 2 / c)),
                        "Compare the rows' profiles, not their counts.",
                    ),
                    "squared": (distance**2, "This is the squared distance."),
                },
            ),
            inertia=ask.Number(
                inertia,
                follows=lambda distance: r.prod() * distance**2,
                mistakes={
                    "chi-squared": (
                        inertia * counts.sum(),
                        "Inertia does not grow with the number counted.",
                    ),
                    "equal masses": (distance**2 / 4, "Weight each row by its own mass."),
                },
            ),
        ),
        hints=[
            "Divide each row by its total.",
            (
                r"The inertia is $\chi^2/n$. With two rows it is also $r_1r_2$ times the "
                "squared distance."
            ),
        ],
        solution=r"""
            The masses are $c = <<c:.3f>>$, and the profiles are the rows of $<<profiles>>$. The
            weighted squared differences are $<<gap**2 / c>>$, so the distance is
            $<<distance:.3f>>$. With row masses $<<r>>$, the inertia is $<<inertia:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    P = g.counts / g.counts.sum()
    r, c = P.sum(axis=1), P.sum(axis=0)
    distance = np.sqrt(np.sum((P[0] / r[0] - P[1] / r[1]) ** 2 / c))
    inertia = np.sum((P - np.outer(r, c)) ** 2 / np.outer(r, c))
    return dict(c=c, distance=distance, inertia=inertia)
