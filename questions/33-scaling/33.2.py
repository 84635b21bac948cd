r"""Write a new point onto the map

The rows of `Y` are centred coordinates of full column rank. A new point of the same space has the
distances `delta` to them. Write a function that finds its coordinates, without redoing the map.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Recover coordinates from distances",
    level=3,
    minutes=15,
    section="Classical scaling",
)
def pose(d: Draw) -> Problem:

    def inputs(rng):
        Y = rng.normal(size=(7, rng.integers(2, 4)))
        Y -= Y.mean(axis=0)
        return (Y, np.linalg.norm(Y - rng.normal(size=Y.shape[1]), axis=1))

    def place(Y, squares):
        return np.linalg.pinv(Y) @ ((Y**2).sum(axis=1) - squares) / 2

    return Problem(
        answer=ask.Function(
            lambda Y, delta: place(Y, delta**2),
            inputs=inputs,
            mistakes={
                "not squared": (place, "It is squared distances that are linear in the new point."),
                "no half": (
                    lambda Y, delta: 2 * place(Y, delta**2),
                    "A squared distance holds the inner product twice, so halve it.",
                ),
                "lengths left out": (
                    lambda Y, delta: -np.linalg.pinv(Y) @ delta**2 / 2,
                    "Each squared distance also holds the squared length of that row of `Y`.",
                ),
                "not solved": (
                    lambda Y, delta: Y.T @ Y @ place(Y, delta**2),
                    "The columns of `Y` are not orthonormal. Solve the normal equations.",
                ),
            },
        ),
        hints=[
            r"Expand $\delta_i^2 = \lVert y_i\rVert^2 - 2y_i'z + \lVert z\rVert^2$.",
            r"Multiply by $Y'$. The awkward term goes, because $Y'\mathbf 1 = 0$.",
        ],
        solution=r"""
            With $c_i = \lVert y_i\rVert^2$, we have
            $c - \delta^2 = 2Yz - \lVert z\rVert^2\mathbf 1$. So $Y'(c - \delta^2) = 2Y'Yz$, which
            is a small linear system for $z$.
        """,
    )


def model(g):
    def locate(Y, delta):
        """The coordinates of the point at distances delta from the rows of Y."""
        return np.linalg.solve(Y.T @ Y, Y.T @ ((Y**2).sum(axis=1) - delta**2)) / 2

    return locate
