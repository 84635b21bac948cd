"""One move

The item $x$ moves from cluster $a$ to cluster $b$. You are given the centroids and sizes before the
move. Find the new centroids of the `losing` and `gaining` clusters, and the `change` in WSS (new
minus old).
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Carry out the steps of k-means",
    level=1,
    minutes=8,
    section="Moving one item at a time",
)
def pose(d: Draw) -> Problem:
    x = d.integers([3, 2], 0, 6)
    u, v = d.integers([4, 3], 3, 6), d.integers([-1, 2], -2, 2, nonzero=True)
    m_a, m_b = d.choice(5, [3, 5, 6]), d.choice(3, [3, 4, 7])
    c_a, c_b = x - u, x - v
    losing, gaining = c_a - u / (m_a - 1), c_b + v / (m_b + 1)
    cost, saving = v @ v * m_b / (m_b + 1), u @ u * m_a / (m_a - 1)
    size = "Divide by the size that the cluster has after the move."
    return Problem(
        given=dict(x=x, c_a=c_a, m_a=m_a, c_b=c_b, m_b=m_b),
        answer=ask.Parts(
            losing=ask.Number(
                losing,
                mistakes={
                    "size": (c_a - u / m_a, size),
                    "towards": (
                        c_a + u / (m_a - 1),
                        "The centroid moves away from the item that leaves.",
                    ),
                    "added": (
                        (m_a * c_a + x) / (m_a + 1),
                        "This adds $x$ to the cluster that it is leaving.",
                    ),
                    "old size": ((m_a * c_a - x) / m_a, size),
                },
            ),
            gaining=ask.Number(
                gaining,
                mistakes={
                    "size": (c_b + v / m_b, size),
                    "midpoint": (
                        (c_b + x) / 2,
                        "The old centroid stands for $m_b$ items, and $x$ is only one.",
                    ),
                    "old size": ((m_b * c_b + x) / m_b, size),
                },
            ),
            change=ask.Number(
                cost - saving,
                mistakes={
                    "fixed": (v @ v - u @ u, "This holds the centroids still."),
                    "factors exchanged": (
                        v @ v * m_b / (m_b - 1) - u @ u * m_a / (m_a + 1),
                        "Which cluster grows, and which shrinks?",
                    ),
                    "not squared": (
                        (v @ v) ** 0.5 * m_b / (m_b + 1) - (u @ u) ** 0.5 * m_a / (m_a - 1),
                        "WSS is made of squared distances.",
                    ),
                    "one factor": (
                        cost - u @ u * m_a / (m_a + 1),
                        "The cluster that loses $x$ shrinks, so its factor exceeds 1.",
                    ),
                    "cost alone": (
                        cost,
                        "This is what joining costs. Leaving saves something too.",
                    ),
                    "saving alone": (
                        -saving,
                        "This is what leaving saves. Joining costs something too.",
                    ),
                    "new centroids": (
                        (x - gaining) @ (x - gaining) - (x - losing) @ (x - losing),
                        "When a centroid moves, the other members' distances change too. Use the "
                        "old centroids, with the factors for the sizes.",
                    ),
                    "factors upside down": (
                        v @ v * (m_b + 1) / m_b - u @ u * (m_a - 1) / m_a,
                        "Joining costs less than the squared distance, and leaving saves more.",
                    ),
                },
            ),
        ),
        hints=[
            "A cluster's total is its size times its centroid.",
            "Joining is a merge with a group of one, and leaving undoes such a merge.",
        ],
        solution=r"""
            Here $x - c_a = <<u>>$ and $x - c_b = <<v>>$. Subtracting $1/<<m_a - 1>>$ of the first
            from $c_a$ gives $<<losing>>$, and adding $1/<<m_b + 1>>$ of the second to $c_b$ gives
            $<<gaining>>$. Joining costs $\frac{m_b}{m_b + 1}\lVert x - c_b\rVert^2 =
            \frac{<<m_b>>}{<<m_b + 1>>} \cdot <<v @ v>> = <<cost:.3f>>$ and leaving saves
            $\frac{m_a}{m_a - 1}\lVert x - c_a\rVert^2 = \frac{<<m_a>>}{<<m_a - 1>>} \cdot <<u @ u>>
            = <<saving:.3f>>$, a change of $<<cost - saving:.3f>>$. We never needed the other
            members of either cluster.
        """,
        values=locals(),
    )


def model(g):
    u, v = g.x - g.c_a, g.x - g.c_b
    losing, gaining = g.c_a - u / (g.m_a - 1), g.c_b + v / (g.m_b + 1)
    change = v @ v * g.m_b / (g.m_b + 1) - u @ u * g.m_a / (g.m_a - 1)
    return dict(losing=losing, gaining=gaining, change=change)
