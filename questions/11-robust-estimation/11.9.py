r"""Wrapping and peeling

For these six points, and without `mvcourse`, find the six `eid` values $E_i$ of the centred table.
Then start Titterington's algorithm from equal weights, and give the six `weights` after one update
$w_i \leftarrow w_i\,d_i^2/p$. Finally give the `area` of the starting ellipse $d^2 \le p$, which no
ellipse that covers all six points can beat.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.transformations import mahalanobis_sq


@question(
    points=3,
    skill="Compute robust estimates of centre and spread",
    level=2,
    minutes=15,
    section="Trimming whole rows",
)
def pose(d: Draw) -> Problem:
    far = [d.integers(7, 6, 9), d.integers(0, -2, 1)]
    X = np.array([[0, 0], [1, 2], [2, 1], [3, 4], [4, d.integers(3, 3, 6)], far])
    eid, C = mahalanobis_sq(X) / 5, np.cov(X.T, ddof=0)
    area = 2 * np.pi * np.sqrt(np.linalg.det(C))
    return Problem(
        given=dict(X=X),
        answer=ask.Parts(
            eid=ask.Number(
                eid,
                mistakes={
                    "not centred": (
                        np.diag(X @ np.linalg.pinv(X)),
                        "These come from the raw table. Subtract the means first.",
                    ),
                    "distances": (
                        5 * eid,
                        "These are the $d_i^2$. The $E_i$ use the scatter matrix, with no divisor.",
                    ),
                    "with a constant": (
                        eid + 1 / 6,
                        "These include $1/n$ for the mean. Use the centred table alone.",
                    ),
                },
            ),
            weights=ask.Number(
                eid / 2,
                follows=lambda eid: eid / 2,
                mistakes={
                    "divisor": (
                        eid * 5 / 12,
                        "Your weights do not add to 1. Measure with $S_n$, not $S$.",
                    ),
                    "not divided": (eid, "Your weights add to $p$. Divide by it."),
                },
            ),
            area=ask.Number(
                area,
                mistakes={
                    "radius 1": (area / 2, "The boundary is at $d^2 = p$."),
                    "root of p": (
                        area / np.sqrt(2),
                        r"Each of the two half-axes has a factor $\sqrt p$.",
                    ),
                    "no root": (
                        area * np.sqrt(np.linalg.det(C)),
                        "The area goes with the root of the determinant.",
                    ),
                    "divisor n - 1": (area * 6 / 5, "Equal weights of $1/6$ give $S_n$, not $S$."),
                },
            ),
        ),
        hints=[
            "With equal weights, $C_w$ has divisor 6.",
            r"An ellipse has area $\pi$ times the product of its half-axes.",
        ],
        solution=r"""
            Subtract the means, $<<X[:, 0].mean():.3f>>$ and $<<X[:, 1].mean():.3f>>$. For the
            centred $X$,
            $$X'X = <<6 * C>>,$$
            $$(X'X)^{-1} = <<np.linalg.inv(6 * C)>>,$$
            and the diagonal of $X(X'X)^{-1}X'$ is $<<eid.round(3)>>$. With $C_w = X'X/6$ we have
            $d_i^2 = 6E_i$, so the new weights are $E_i/2 = <<(eid / 2).round(3)>>$. Row
            $<<eid.argmax() + 1>>$ is the first that EID would drop, and the one to which
            Titterington gives most weight: it sticks out furthest. The half-axes are
            $\sqrt{2\lambda_j}$, and $\lvert C_w\rvert = <<np.linalg.det(C):.3f>>$, so the area is
            $2\pi\sqrt{\lvert C_w\rvert} = <<area:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    D = g.X - g.X.mean(axis=0)
    eid = np.diag(D @ np.linalg.solve(D.T @ D, D.T))
    C = D.T @ D / 6
    weights = np.diag(D @ np.linalg.solve(C, D.T)) / (6 * 2)
    area = np.pi * 2 * np.sqrt(np.linalg.det(C))
    return dict(eid=eid, weights=weights, area=area)
