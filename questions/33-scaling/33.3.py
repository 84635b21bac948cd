r"""All equally far apart

Each of $n$ objects is at distance $c$ from every other. In terms of `n` and `c`, give the one
positive `eigenvalue` of $B$, and the `share` of the trace that a map in two dimensions keeps
($n \ge 3$). Then prove that these distances are Euclidean, and need $n - 1$ dimensions.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Recover coordinates from distances",
    level=2,
    minutes=15,
    section="Classical scaling",
    rubric={
        r"Writes $A$ with $I$ and $\mathbf{11}'$, and centres it": 2,
        "Reads off the eigenvalues and applies the theorem": 2,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            eigenvalue=ask.Symbolic(
                "c**2/2",
                mistakes={
                    "half forgotten": ("c**2", "Recall the definition of $A$."),
                    "trace": (
                        "(n - 1)*c**2/2",
                        "This is the trace. The eigenvalue is repeated: give it once.",
                    ),
                    "not squared": ("c/2", "$A$ is made from the squared distances."),
                },
            ),
            share=ask.Symbolic(
                "2/(n - 1)",
                domain={"n": (3, 12)},
                mistakes={"n dimensions": ("2/n", "One eigenvalue is zero.")},
            ),
        ),
        hints=[
            r"$A$ is a multiple of $I - \mathbf{11}'$.",
            r"$H$ is a projection, and $H\mathbf 1 = 0$.",
        ],
        solution=r"""
            $B = \frac{c^2}2H$, which has the eigenvalue $c^2/2$, repeated $n - 1$ times. Two
            dimensions keep $2/(n - 1)$ of the trace, and any two will do: the flat map is
            arbitrary.
        """,
    )


def model(g):
    simplex = {"eigenvalue": "c**2/2", "share": "2/(n - 1)"}
    return simplex


WRITTEN = r"""
Here $A = \frac{c^2}2(I - \mathbf{11}')$. As $H\mathbf 1 = 0$ and $H^2 = H$, we get
$B = \frac{c^2}2H$. The projection $H$ has the eigenvalue 1, repeated $n - 1$ times, and one 0. So
$B$ is positive semidefinite with rank $n - 1$. By the theorem on classical scaling the distances
are Euclidean, and need exactly $n - 1$ dimensions.
"""
