r"""Putting distances in order

These six map `distances` are listed in increasing order of dissimilarity. Find their isotonic
regression, `fitted`, and the `stress`: the sum of the squared differences between the two.
"""

import numpy as np
from scipy import optimize

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit, align and read a map",
    level=1,
    minutes=8,
    section="Fitting the distances themselves",
)
def pose(d: Draw) -> Problem:
    distances = np.cumsum(d.integers([2, 1, 2, 3, 1, 2], 1, 5))[
        d.choice(
            [0, 2, 1, 5, 4, 3],
            [[0, 2, 1, 5, 4, 3], [2, 1, 0, 3, 5, 4], [1, 0, 4, 3, 2, 5], [0, 3, 2, 1, 5, 4]],
        )
    ]
    fitted = optimize.isotonic_regression(distances).x
    stress = np.sum((distances - fitted) ** 2)
    once = distances.astype(float)
    for i in range(5):
        if once[i] > once[i + 1]:
            once[i : i + 2] = once[i : i + 2].mean()
    pairs, i = distances.astype(float), 0
    while i < 5:
        falls = pairs[i] > pairs[i + 1]
        if falls:
            pairs[i : i + 2] = pairs[i : i + 2].mean()
        i += 2 if falls else 1
    unweighted = fitted.copy()  # each draw has one falling run of three
    j = next(j for j in range(4) if distances[j] > distances[j + 1] > distances[j + 2])
    unweighted[j : j + 3] = distances[j : j + 3] @ [0.25, 0.25, 0.5]
    return Problem(
        given=dict(distances=distances),
        answer=ask.Parts(
            fitted=ask.Number(
                fitted,
                decimals=2,
                mistakes={
                    "sorted": (
                        np.sort(distances),
                        "Do not reorder them. Replace those out of order by their mean.",
                    ),
                    "running maximum": (
                        np.maximum.accumulate(distances),
                        "This only raises the low values. Least squares moves both sides, to "
                        "their mean.",
                    ),
                    "one pass": (
                        pairs,
                        "Your list still falls somewhere. Go on pooling until it does not.",
                    ),
                    "blocks not weighted": (
                        unweighted,
                        "A pooled block stands for all its members. Weight it by their number.",
                    ),
                    "pairs only": (
                        once,
                        "When a pooled block is still out of order, pool the whole block with "
                        "its neighbour, and look back too.",
                    ),
                },
            ),
            stress=ask.Number(
                stress,
                decimals=2,
                follows=lambda fitted: np.sum((distances - fitted) ** 2),
                mistakes={
                    "Kruskal": (
                        np.sqrt(stress / np.sum(distances**2)),
                        "This is Kruskal's normalised stress. Give the plain sum of squares.",
                    ),
                    "sorted": (
                        np.sum((distances - np.sort(distances)) ** 2),
                        "This compares with the sorted distances, not with the isotonic fit.",
                    ),
                },
            ),
        ),
        hints=[
            "Wherever the list goes down, pool the two blocks and take their mean.",
            "A pooled block may still be out of order with its neighbour. Then pool again.",
        ],
        solution=r"""
            Pooling until the list never falls gives $<<fitted:.2f>>$. The differences are
            $<<distances - fitted>>$, and their squares add up to $<<stress:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    fitted = optimize.isotonic_regression(g.distances).x
    stress = np.sum((g.distances - fitted) ** 2)
    return dict(fitted=fitted, stress=stress)
