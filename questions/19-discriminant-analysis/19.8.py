"""Fisher's best view

Three classes of ten rows each have these `means`, one to a row, and the within-groups matrix $W$.
Find Fisher's first `direction` $a$, of any length and sign, and the `ratio` $a'Ba/a'Wa$ that it
attains.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find Fisher's discriminant direction",
    level=2,
    minutes=12,
    section="Fisher's directions",
)
def pose(d: Draw) -> Problem:
    W = 10 * d.covariance([[4, 1], [1, 2]])
    means = np.array([[0, 0], d.integers([2, 1], 1, 3), [d.integers(5, 4, 6), -1]])
    effects = means - means.mean(axis=0)
    B = 10 * effects.T @ effects
    theta, A = np.linalg.eig(np.linalg.solve(W, B))
    theta, A = theta.real, A.real
    a, ratio = A[:, theta.argmax()], theta.max()
    M = np.linalg.solve(W, B)
    raw, raw_axes = np.linalg.eig(np.linalg.solve(W, 10 * means.T @ means))
    return Problem(
        given=dict(means=means, W=W),
        answer=ask.Parts(
            direction=ask.Number(
                a,
                up_to="scale",
                mistakes={
                    "B alone": (np.linalg.eigh(B)[1][:, 1], "This ignores the spread within."),
                    "second": (A[:, theta.argmin()], "This direction separates them least."),
                    "wrong order": (W @ a, "This is an eigenvector of $BW^{-1}$."),
                    "eigh": (
                        np.linalg.eigh(M)[1][:, -1],
                        "$W^{-1}B$ is not symmetric, and `eigh` reads only half of it. Use "
                        "`eig`, or `scipy.linalg.eigh(B, W)`.",
                    ),
                    "row": (
                        A[theta.argmax()],
                        "The eigenvectors are the columns of the matrix that NumPy returns. This "
                        "is a row.",
                    ),
                    "W alone": (
                        np.linalg.eigh(W)[1][:, 0],
                        "This has the least spread within the classes, but ignores where their "
                        "means lie.",
                    ),
                    "not centred": (
                        raw_axes[:, raw.real.argmax()].real,
                        "In $B$, measure each class's mean from the overall mean.",
                    ),
                },
            ),
            ratio=ask.Number(
                ratio,
                follows=lambda direction: (direction @ B @ direction) / (direction @ W @ direction),
                mistakes={
                    "no sizes": (ratio / 10, "In $B$, each mean counts $n_j$ times."),
                    "second": (theta.min(), "This is the smaller eigenvalue."),
                    "trace": (theta.sum(), "One direction attains one eigenvalue."),
                    "share": (
                        ratio / theta.sum(),
                        "This is the first direction's share of the separation. Give the "
                        "eigenvalue itself.",
                    ),
                    "over the total": (
                        ratio / (1 + ratio),
                        "This is $a'Ba/a'Ta$, with the total below. Divide by the within part.",
                    ),
                    "F": (
                        ratio * 27 / 2,
                        "This is an $F$ ratio. Leave $B$ and $W$ undivided by their degrees of "
                        "freedom.",
                    ),
                    "not centred": (
                        raw.real.max(),
                        "In $B$, measure each class's mean from the overall mean.",
                    ),
                },
            ),
        ),
        hints=[
            r"$B = \sum_j n_j(\bar x_j - \bar x)(\bar x_j - \bar x)'$.",
            "$W^{-1}B$ is not symmetric, so use `np.linalg.eig`, which does not sort its results.",
        ],
        solution=r"""
            The overall mean is $<<means.mean(axis=0).round(3)>>$. The deviations $e_j$ of the class
            means from it give
            $$B = 10\sum_j e_je_j' = <<B.round(2)>>,$$
            $$W^{-1}B = <<M:.4f>>.$$
            This has trace $<<M.trace():.4f>>$ and determinant $<<np.linalg.det(M):.4f>>$, so its
            eigenvalues are $<<theta.min():.3f>>$ and $<<ratio:.3f>>$. The larger is the greatest
            ratio, and its eigenvector is along $<<(a * np.sign(a[0])).round(3)>>$. Multiplying $a$
            by a constant changes $a'Ba$ and $a'Wa$ alike, so any length or sign will do.
        """,
        values=locals(),
    )


def model(g):
    effects = g.means - g.means.mean(axis=0)
    theta, A = np.linalg.eig(np.linalg.solve(g.W, 10 * effects.T @ effects))
    direction, ratio = A[:, theta.real.argmax()].real, theta.real.max()
    return dict(direction=direction, ratio=ratio)
