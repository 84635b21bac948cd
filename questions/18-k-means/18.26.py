r"""Nearer, and yet worth moving

On a line, the item $x$ belongs to a cluster of $m$ members with centroid $a$. Another cluster has
$k$ members and centroid $b$. Find what leaving `saves` in the sum of squares, and what joining the
other `costs`.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Carry out the steps of k-means",
    level=2,
    minutes=8,
    section="Moving one item at a time",
)
def pose(d: Draw) -> Problem:
    m, k, a = d.integers(3, 2, 5), d.integers(2, 2, 5), d.integers(10, 0, 20)
    u = d.uniform(2.0, 2.0, 6.0)
    x, b = a + u, round(a + 2.1 * u + 0.05, 1)
    saves, costs = m / (m - 1) * u**2, k / (k + 1) * (b - x) ** 2
    return Problem(
        given=dict(x=x, m=m, a=a, k=k, b=b),
        answer=ask.Parts(
            saves=ask.Number(
                saves,
                decimals=2,
                mistakes={
                    "fixed centroid": (u**2, "The centroid moves away when $x$ leaves."),
                    "joining factor": (
                        m / (m + 1) * u**2,
                        "That factor is for a cluster that grows. This one shrinks.",
                    ),
                    "upside down": (
                        (m - 1) / m * u**2,
                        "Leaving saves more than the squared distance, because the centroid "
                        "moves too.",
                    ),
                    "not squared": (
                        m / (m - 1) * u,
                        "A sum of squares changes with the squared distance.",
                    ),
                },
            ),
            costs=ask.Number(
                costs,
                decimals=2,
                mistakes={
                    "fixed centroid": ((b - x) ** 2, "The centroid moves towards $x$."),
                    "leaving factor": (
                        k / (k - 1) * (b - x) ** 2,
                        "That factor is for a cluster that shrinks. This one grows.",
                    ),
                    "upside down": (
                        (k + 1) / k * (b - x) ** 2,
                        "Joining costs less than the squared distance, because the centroid "
                        "moves too.",
                    ),
                    "not squared": (
                        k / (k + 1) * (b - x),
                        "A sum of squares changes with the squared distance.",
                    ),
                },
            ),
        ),
        hints=["Both centroids move.", "The factors are $m/(m - 1)$ and $k/(k + 1)$."],
        solution=r"""
            The squared distances are $<<u**2>>$ and $<<(b - x) ** 2>>$, so $x$ is nearer its own
            centroid. Yet leaving saves $<<saves:.2f>>$, and joining costs $<<costs:.2f>>$.
            Lloyd's rule would not make this move.
        """,
        values=locals(),
    )


def model(g):
    others = (g.m * g.a - g.x) / (g.m - 1)
    saves = (g.m - 1) * (others - g.a) ** 2 + (g.x - g.a) ** 2
    joined = (g.k * g.b + g.x) / (g.k + 1)
    costs = g.k * (g.b - joined) ** 2 + (g.x - joined) ** 2
    return dict(saves=saves, costs=costs)
