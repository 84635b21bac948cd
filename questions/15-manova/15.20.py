r"""B from three means

Three groups have the `sizes` and the `means`, one group to a row, and the within-group matrix $W$.
Find `B` and `wilks`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Carry out a one-way MANOVA",
    level=1,
    minutes=10,
    section="Splitting the scatter: T = W + B",
)
def pose(d: Draw) -> Problem:
    sizes, means = (
        d.choice(np.array([4, 6, 10]), np.array([[4, 6, 10], [10, 5, 5], [2, 4, 4], [8, 4, 8]])),
        d.integers([[1, 4], [3, 2], [5, 5]], 0, 6),
    )
    W = 20 * d.covariance([[4, 1], [1, 3]])
    grand = sizes @ means / sizes.sum()
    E, plain = means - grand, means - means.mean(0)
    B = E.T @ (sizes[:, None] * E)
    top, bottom = np.linalg.det([W, W + B])
    return Problem(
        given=dict(sizes=sizes, means=means, W=W),
        answer=ask.Parts(
            B=ask.Number(
                B,
                decimals=2,
                mistakes={
                    "no sizes": (E.T @ E, "Each mean stands for all the rows of its group."),
                    "plain mean": (
                        plain.T @ (sizes[:, None] * plain),
                        "The grand mean weighs the groups by size.",
                    ),
                    "no sizes at all": (
                        plain.T @ plain,
                        "The sizes weigh both the grand mean and each term.",
                    ),
                    "not centred": (
                        means.T * sizes @ means,
                        "Measure each mean from the grand mean.",
                    ),
                },
            ),
            wilks=ask.Number(
                top / bottom,
                follows=lambda B: top / np.linalg.det(W + B),
                mistakes={
                    "complement": (np.linalg.det(B) / bottom, "$W$ goes above the line."),
                    "determinants added": (
                        top / (top + np.linalg.det(B)),
                        r"Add the matrices first: $\lvert W + B \rvert$ is not "
                        r"$\lvert W \rvert + \lvert B \rvert$.",
                    ),
                    "traces": (W.trace() / (W + B).trace(), "Use determinants, not traces."),
                },
            ),
        ),
        hints=["Find the grand mean first.", r"$\Lambda = \lvert W\rvert/\lvert W + B\rvert$."],
        solution=r"""
            The grand mean is $<<grand>>$, and the deviations from it are $<<E>>$. Weighting their
            products by the sizes, $B = <<B:.2f>>$. So
            $\Lambda = <<top:.0f>>/<<bottom:.1f>> = <<top / bottom:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    rows = np.repeat(g.means, g.sizes, axis=0)
    B = len(rows) * np.cov(rows.T, ddof=0)
    wilks = 1 / np.prod(1 + np.linalg.eigvals(np.linalg.solve(g.W, B)).real)
    return dict(B=B, wilks=wilks)
