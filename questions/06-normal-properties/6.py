r"""A partitioned determinant

For any positive definite $\Sigma$, prove that $\lvert \Sigma \rvert = \lvert \Sigma_{11} -
\Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21} \rvert \, \lvert \Sigma_{22} \rvert$.

Rehearse on your $4 \times 4$ matrix, cut into $2 \times 2$ blocks. With
$M = \begin{pmatrix} I & -B \\ 0 & I \end{pmatrix}$, give the $B$ that makes $M\Sigma M'$ block
diagonal, the top left block of $M\Sigma M'$, and $\lvert M \rvert$. Then write the general proof.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Work with partitioned covariance matrices",
    level=3,
    minutes=20,
    section="Exercise 6",
    rubric={
        r"Shows that $\Sigma_{22}$ is invertible": 1,
        r"Multiplies out $M\Sigma M'$ and finds it block diagonal": 2,
        r"Takes determinants, explaining why $\lvert M\rvert = 1$": 1,
    },
)
def pose(d: Draw) -> Problem:
    Sigma = d.covariance([[8, 2, 1, 2], [2, 7, 2, -1], [1, 2, 3, 1], [2, -1, 1, 2]])
    S11, S12, S22 = Sigma[:2, :2], Sigma[:2, 2:], Sigma[2:, 2:]
    B = np.linalg.solve(S22, S12.T).T
    schur = S11 - B @ S12.T
    dets = [np.linalg.det(A) for A in (schur, S22, Sigma)]
    adjugate = np.rint(dets[1] * np.linalg.inv(S22)).astype(int)
    return Problem(
        given=dict(Sigma=Sigma),
        answer=ask.Parts(
            B=ask.Number(
                B,
                mistakes={
                    "order": (np.linalg.solve(S22, S12), "Check the order of factors."),
                    "other block": (
                        np.linalg.solve(S11, S12),
                        r"The block to invert is the one that $B$ multiplies, $\Sigma_{22}$.",
                    ),
                    "other regression": (
                        np.linalg.solve(S11, S12).T,
                        "This regresses the second pair on the first.",
                    ),
                    "no inverse": (
                        S12,
                        r"The corner block is $\Sigma_{12} - B\Sigma_{22}$. Set it to 0.",
                    ),
                },
            ),
            top_left=ask.Number(
                schur,
                follows=lambda B: S11 - B @ S12.T,
                mistakes={
                    "added": (S11 + B @ S12.T, "Conditioning cannot add variance."),
                    "unchanged": (S11, r"This is $\Sigma_{11}$. The row operations change it."),
                    "other complement": (
                        S22 - S12.T @ np.linalg.solve(S11, S12),
                        "This has the roles of the two blocks exchanged.",
                    ),
                    "not transposed": (
                        S11 - B @ S12,
                        r"The last factor is $\Sigma_{21}$, the transpose of $\Sigma_{12}$.",
                    ),
                },
            ),
            det_M=ask.Number(
                1,
                mistakes={
                    "of Sigma": (
                        dets[2],
                        r"This is $\lvert\Sigma\rvert$. $M$ is triangular: look at its diagonal.",
                    ),
                    "zero block": (0, "$M$ is triangular, so only its diagonal counts."),
                },
            ),
        ),
        hints=[
            r"Choose $B$ so that the top right block of $M\Sigma$ is zero.",
            "The determinant of a product is the product of the determinants.",
        ],
        solution=r"""
            For $v \ne 0$ and $w = (0', v')'$, $v'\Sigma_{22}v = w'\Sigma w > 0$, so $\Sigma_{22}$
            is invertible. The off-diagonal blocks of $M\Sigma M'$ are $\Sigma_{12} - B\Sigma_{22}$
            and its transpose, which vanish for $B = \Sigma_{12}\Sigma_{22}^{-1}$. The diagonal
            blocks are then $\Sigma_{11} - B\Sigma_{21}$ and $\Sigma_{22}$. As $M$ is triangular
            with a unit diagonal, $\lvert M\rvert = 1$, and taking determinants gives the identity.

            For your matrix,
            $$\Sigma_{22}^{-1} = \frac{1}{<<dets[1]:.0f>>}<<adjugate>>,$$
            $$B = <<B>>,$$
            $$B\Sigma_{21} = <<B @ S12.T>>,$$
            $$\Sigma_{11} - B\Sigma_{21} = <<schur>>,$$
            and $<<dets[0]:.3f>> \times <<dets[1]:.0f>> = <<dets[2]:.0f>> = \lvert\Sigma\rvert$.
        """,
        values=locals(),
    )


def model(g):
    S11, S12, S22 = g.Sigma[:2, :2], g.Sigma[:2, 2:], g.Sigma[2:, 2:]
    B = np.linalg.solve(S22, S12.T).T
    steps = {"B": B, "top_left": S11 - B @ S12.T, "det_M": 1}
    return steps


WRITTEN = r"""
$\Sigma_{22}$ is positive definite, since its quadratic form is that of $\Sigma$ on vectors whose
first block is zero. So $B = \Sigma_{12}\Sigma_{22}^{-1}$ exists, and
$\Sigma_{12} - B\Sigma_{22} = 0$. Then

$$
M\Sigma M' = \begin{pmatrix} \Sigma_{11} - B\Sigma_{21} & 0 \\ \Sigma_{21} & \Sigma_{22}
\end{pmatrix} \begin{pmatrix} I & 0 \\ -B' & I \end{pmatrix} = \begin{pmatrix} \Sigma_{11} -
B\Sigma_{21} & 0 \\ 0 & \Sigma_{22} \end{pmatrix}.
$$

$M$ is triangular with ones on the diagonal, so the left side has determinant
$\lvert \Sigma \rvert$. The right side has determinant
$\lvert \Sigma_{11} - B\Sigma_{21} \rvert \lvert \Sigma_{22} \rvert$.
"""
