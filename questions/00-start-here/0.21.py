r"""A matrix from its axes

A symmetric matrix $A$ stretches the direction $u$ by the factor `first`, and the direction at
right angles to $u$ by `second`. Find `A`, and the `x` for which $Ax = b$, without solving any
equations. The vector $u$ is not of unit length.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Multiply matrices and find eigenvalues",
    level=1,
    minutes=8,
    section="The spectral decomposition",
)
def pose(d: Draw) -> Problem:
    u = d.choice(np.array([1, 2]), np.array([[1, 2], [2, 1], [1, -3], [3, 1], [3, 4], [2, -3]]))
    first, second = d.integers(10, 6, 25), d.integers(5, 1, 5)
    P = np.outer(u, u) / (u @ u)
    Q = np.eye(2) - P
    A, inverse = first * P + second * Q, P / first + Q / second
    along, across = d.integers([2, 1], -4, 4, nonzero=True)
    b = along * u + across * np.array([-u[1], u[0]])
    return Problem(
        given=dict(u=u, first=first, second=second, b=b),
        answer=ask.Parts(
            A=ask.Number(
                A,
                mistakes={
                    "exchanged": (second * P + first * Q, "Which stretch belongs to $u$?"),
                    "not unit": (A * (u @ u), "Scale each direction to unit length."),
                    "own axes": (
                        np.diag([first, second]),
                        r"This is $\Lambda$. Turn it back to the original axes.",
                    ),
                    "one stretch": (first * P, "The direction at right angles adds a second term."),
                    "rows for columns": (
                        A * [[1, -1], [-1, 1]],
                        "The ellipse tilts the wrong way. The eigenvectors are the columns of "
                        r"$\Gamma$.",
                    ),
                },
            ),
            x=ask.Number(
                inverse @ b,
                follows=lambda A: np.linalg.solve(A, b),
                mistakes={
                    "own axes": (
                        b / [first, second],
                        "The stretches act along $u$ and across it, not on the entries of $b$.",
                    ),
                    "entry by entry": (
                        (1 / A) @ b,
                        "Invert the stretches, and not the entries of $A$.",
                    ),
                    "exchanged": (
                        (P / second + Q / first) @ b,
                        "Each direction keeps its own stretch, inverted.",
                    ),
                    "not unit": (inverse @ b * (u @ u), "Scale each direction to unit length."),
                    "not inverted": (A @ b, "This is $Ab$. Undo each stretch."),
                },
            ),
        ),
        hints=[
            r"$A = \lambda_1\gamma_1\gamma_1' + \lambda_2\gamma_2\gamma_2'$.",
            "The inverse has the same axes.",
        ],
        solution=r"""
            The projections on the two axes are $P = uu'/u'u = <<P>>$ and $Q = I - P = <<Q>>$. So
            $$A = <<first>>P + <<second>>Q = <<A>>.$$ Undoing each stretch,
            $$x = \frac{Pb}{<<first>>} + \frac{Qb}{<<second>>} = \frac1{<<first>>}<<P @ b>> +
            \frac1{<<second>>}<<Q @ b>> = <<inverse @ b:.3f>>.$$
        """,
        values=locals(),
    )


def model(g):
    G = np.array([g.u, [-g.u[1], g.u[0]]]).T / np.hypot(*g.u)
    A = G @ np.diag([g.first, g.second]) @ G.T
    x = G @ (G.T @ g.b / [g.first, g.second])
    return dict(A=A, x=x)
