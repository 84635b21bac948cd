r"""k-means without the means

A cluster has $m$ members and centroid $c$. Prove that

$$
\sum_{r=1}^m \sum_{s=1}^m \lVert x_r - x_s \rVert^2 = f \sum_{r=1}^m \lVert x_r - c \rVert^2 .
$$

Give the value of `cross` $= \sum_r \sum_s (x_r - c)'(x_s - c)$, and the `factor` $f$ in terms of
$m$. Then write WSS using only distances between items, and say why k-means tends to split a large
group in preference to a small one of the same spread.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Argue with the within-cluster sum of squares",
    level=3,
    minutes=20,
    section="What makes a partition good?",
    rubric={
        "Writes each difference through the centroid and expands": 1,
        "Shows that the cross term vanishes": 1,
        "Sums over clusters, and explains the role of the sizes": 1,
    },
)
def pose(d: Draw) -> Problem:
    m = sp.Symbol("m")
    return Problem(
        answer=ask.Parts(
            cross=ask.Number(0),
            factor=ask.Symbolic(
                2 * m,
                mistakes={
                    "once": (m, "Try your formula on a cluster of two points."),
                    "pairs": (
                        2 * (m - 1),
                        "The terms with $r = s$ are zero, but every $r$ still meets all $m$ "
                        "values of $s$ when you expand.",
                    ),
                },
            ),
        ),
        hints=[
            "Write $x_r - x_s = (x_r - c) - (x_s - c)$.",
            "A double sum of products is a product of two sums.",
        ],
        solution=r"""
            Put $u_r = x_r - c$, so that $\sum_r u_r = 0$. Then
            $$\sum_r \sum_s \lVert u_r - u_s \rVert^2 = m \sum_r \lVert u_r \rVert^2
            + m \sum_s \lVert u_s \rVert^2 - 2 \Big(\sum_r u_r\Big)'\Big(\sum_s u_s\Big),$$
            and the last term is 0. The factor is $2m$. So WSS is the sum over clusters of
            $\frac1{2m_j}\sum_r\sum_s d_{rs}^2$, which needs only distances. A cluster contributes
            $(m_j - 1)/2$ times its mean squared distance between different members, so the same
            spread costs more in a large cluster, and k-means is keen to split large groups.
        """,
    )


def model(g):
    m = sp.Symbol("m")

    # Your answer
    cross, factor = 0, 2 * m
    return dict(cross=cross, factor=factor)


WRITTEN = r"""
With $u_r = x_r - c$, each term is $\lVert u_r \rVert^2 + \lVert u_s \rVert^2 - 2u_r'u_s$. Each of
the first two sums to $m \sum_r \lVert u_r \rVert^2$. The third sums to
$-2\lVert \sum_r u_r \rVert^2 = 0$. So $f = 2m$, and
$\mathrm{WSS} = \sum_j \frac1{2m_j} \sum_{r, s \in C_j} d_{rs}^2$. There are $m_j(m_j - 1)$ nonzero
terms, so at a given spread a cluster's contribution grows with its size, and splitting a large one
saves more.
"""
