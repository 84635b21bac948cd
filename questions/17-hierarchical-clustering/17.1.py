"""Four rulers

The points $x$ and $y$ come from a sample with covariance matrix $S$. Find the Euclidean, Manhattan,
Karl Pearson and Mahalanobis distances between them. The first two have weights 1, and none is
squared.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute distances and similarities",
    level=1,
    minutes=8,
    section="How far apart are two countries?",
)
def pose(d: Draw) -> Problem:
    x = d.integers([5, 1], 0, 9)
    u = d.integers([3, -4], -6, 6, nonzero=True)
    S = d.covariance([[9, 3], [3, 4]])
    pearson, quadratic = np.sum(u**2 / S.diagonal()), u @ np.linalg.solve(S, u)
    by_sd = np.sum(u**2 / np.sqrt(S.diagonal())) ** 0.5
    mirrored = u * [1, -1]
    inverses = {
        "sign kept": (
            np.sqrt(mirrored @ np.linalg.solve(S, mirrored)),
            "Check the sign of the cross term. Inverting turns the sign of the covariance.",
        ),
        "no determinant": (
            np.sqrt(quadratic * np.linalg.det(S)),
            "The inverse is divided by the determinant.",
        ),
        "no covariance": (pearson**0.5, "This leaves the covariance out. Use the whole of $S$."),
    }
    # Named only where they differ, so that no released draw is rejected.
    inverses = {k: slip for k, slip in inverses.items() if abs(slip[0] - quadratic**0.5) > 0.01}
    return Problem(
        given=dict(x=x, y=x - u, S=S),
        answer=ask.Parts(
            euclidean=ask.Number(
                np.hypot(*u), mistakes={"squared": (u @ u, "This is the squared distance.")}
            ),
            manhattan=ask.Number(
                abs(u).sum(),
                mistakes={
                    "signs": (u.sum(), "A step backwards also has a positive length."),
                    "largest": (
                        abs(u).max(),
                        "This is the largest single difference. Manhattan distance adds them up.",
                    ),
                },
            ),
            pearson=ask.Number(
                pearson**0.5,
                mistakes={
                    "sd": (by_sd, "A squared difference needs a variance beneath it."),
                    "variances squared": (
                        np.linalg.norm(u / S.diagonal()),
                        "Divide each difference by a standard deviation.",
                    ),
                    "squared": (pearson, "This is the squared distance."),
                    "Manhattan": (
                        np.sum(abs(u) / np.sqrt(S.diagonal())),
                        "Karl Pearson's distance is Euclidean in standard units: square before "
                        "you add.",
                    ),
                },
            ),
            mahalanobis=ask.Number(
                quadratic**0.5,
                mistakes={
                    "squared": (quadratic, "This is the squared distance."),
                    "not inverted": (np.sqrt(u @ S @ u), "You used $S$ in place of $S^{-1}$."),
                    "not inverted, squared": (u @ S @ u, "Invert $S$, and take the root."),
                    "entry by entry": (
                        np.sqrt(abs(u @ (1 / np.where(S, S, np.inf)) @ u)),
                        "`1 / S` and `S**-1` invert each entry. You need the inverse of the "
                        "matrix.",
                    ),
                    **inverses,
                },
            ),
        ),
        hints=[
            "All four depend only on $u = x - y$.",
            "Karl Pearson's uses the diagonal of $S$; Mahalanobis needs $S^{-1}u$.",
        ],
        solution=r"""
            The difference is $u = <<u>>$. Its Euclidean length is
            $\sqrt{<<u @ u>>} = <<np.hypot(*u):.3f>>$, and its absolute entries add to
            $<<abs(u).sum()>>$. Dividing each square by its variance gives
            $\sqrt{<<u[0] ** 2>>/<<S[0, 0]>> + <<u[1] ** 2>>/<<S[1, 1]>>} = <<pearson**0.5:.3f>>$.
            Finally $S^{-1}u = <<np.linalg.solve(S, u)>>$, so the Mahalanobis distance is
            $\sqrt{u'S^{-1}u} = \sqrt{<<quadratic:.4f>>} = <<quadratic**0.5:.3f>>$. The last two
            differ only through the covariance.
        """,
        values=locals(),
    )


def model(g):
    u = g.x - g.y
    euclidean, manhattan = np.sqrt(u @ u), abs(u).sum()
    pearson = np.sqrt(np.sum(u**2 / g.S.diagonal()))
    mahalanobis = np.sqrt(u @ np.linalg.solve(g.S, u))
    return dict(euclidean=euclidean, manhattan=manhattan, pearson=pearson, mahalanobis=mahalanobis)
