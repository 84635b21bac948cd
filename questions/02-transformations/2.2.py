r"""A square root by hand

The eigenvectors of this $S$ are $(1, 1)'/\sqrt2$ and $(1, -1)'/\sqrt2$. Find $S^{1/2}$ (`root`),
the Mahalanobis transform `z` of the point $x$, and its Mahalanobis `distance` from $\bar x$ (not
squared).
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Whiten data with a matrix square root",
    level=1,
    minutes=10,
    section="The square root of a matrix",
)
def pose(d: Draw) -> Problem:
    big, small = d.choice((4, 2), [(5, 1), (6, 2), (5, 3), (6, 4), (2, 4), (1, 5), (2, 6)])
    xbar, e = d.integers([10, 20], 10, 30), d.integers([3, -1], -5, 5, nonzero=True)
    root = np.array([[big + small, big - small], [big - small, big + small]]) // 2
    S, z = root @ root, np.linalg.solve(root, e)
    entrywise = np.sign(S) * np.sqrt(np.abs(S))
    return Problem(
        given=dict(S=S, xbar=xbar, x=xbar + e),
        answer=ask.Parts(
            root=ask.Number(
                root,
                mistakes={
                    "entrywise": (entrywise, "Multiply this by itself: it does not give $S$."),
                    "Cholesky": (np.linalg.cholesky(S), "$S^{1/2}$ is the symmetric root."),
                    "eigenvalues only": (
                        np.diag([big, small]),
                        r"This is $\Lambda^{1/2}$. Turn it back: $\Gamma\Lambda^{1/2}\Gamma'$.",
                    ),
                    "not unit": (2 * root, r"The eigenvectors need their $1/\sqrt2$."),
                    "exchanged": (
                        root * [[1, -1], [-1, 1]],
                        "Which eigenvalue belongs to $(1, 1)'$?",
                    ),
                    "no root": (
                        np.diag([big, small]) ** 2,
                        "These are the eigenvalues. Take their roots, and turn them back.",
                    ),
                },
            ),
            z=ask.Number(
                z,
                follows=lambda root: np.linalg.solve(root, e),
                mistakes={
                    "full inverse": (np.linalg.solve(S, e), "You used $S^{-1}$, which overshoots."),
                    "scaled only": (
                        e / np.sqrt(np.diag(S)),
                        "This only standardises, and leaves the correlation in. Use $S^{-1/2}$.",
                    ),
                    "not inverted": (root @ e, "Whitening undoes the stretch: use $S^{-1/2}$."),
                    "not centred": (np.linalg.solve(root, xbar + e), r"Subtract $\bar x$ first."),
                    "Cholesky": (
                        np.linalg.solve(np.linalg.cholesky(S), e),
                        "That whitens too, but use the symmetric root.",
                    ),
                    "principal axes": (
                        np.array([e[0] + e[1], e[0] - e[1]]) / np.sqrt(2) / [big, small],
                        r"This is $\Lambda^{-1/2}\Gamma'(x - \bar x)$. Turn it back with $\Gamma$.",
                    ),
                },
            ),
            distance=ask.Number(
                np.sqrt(z @ z),
                follows=lambda z: np.linalg.norm(z),
                mistakes={
                    "squared": (z @ z, "This is the squared distance."),
                    "ruler": (
                        np.linalg.norm(e),
                        r"This is the length of $x - \bar x$. Measure $z$.",
                    ),
                    "not inverted": (np.sqrt(e @ S @ e), "The distance uses $S^{-1}$."),
                    "scaled only": (np.sqrt(e @ e / S[0, 0]), "This ignores the correlation."),
                },
            ),
        ),
        hints=[
            "Multiply $S$ by each eigenvector to find its eigenvalue.",
            r"$S^k = \lambda_1^k \gamma_1\gamma_1' + \lambda_2^k \gamma_2\gamma_2'$.",
            r"Solve $S^{1/2}z = x - \bar x$, and take the length of $z$.",
        ],
        solution=r"""
            $S$ multiplies $(1, 1)'$ by $<<big**2>>$ and $(1, -1)'$ by $<<small**2>>$. Keep the
            eigenvectors and take the roots of these eigenvalues:
            $$S^{1/2} = \frac{<<big>>}{2} \begin{pmatrix} 1 & 1 \\ 1 & 1 \end{pmatrix} +
            \frac{<<small>>}{2} \begin{pmatrix} 1 & -1 \\ -1 & 1 \end{pmatrix} = <<root>>.$$
            Solving $S^{1/2}z = <<e>>$ gives $z = <<z>>$, of length $<<np.sqrt(z @ z):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    Gamma = np.array([[1, 1], [1, -1]]) / np.sqrt(2)
    values = np.array([g.S[0, 0] + g.S[0, 1], g.S[0, 0] - g.S[0, 1]])
    root = Gamma @ np.diag(np.sqrt(values)) @ Gamma.T
    z = np.linalg.solve(root, g.x - g.xbar)
    distance = np.linalg.norm(z)
    return dict(root=root, z=z, distance=distance)
