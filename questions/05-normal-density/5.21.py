r"""The contour at a given height

For $N_2(0, \Sigma)$, take the contour on which the density is the `fraction` of its peak. It is
$x'\Sigma^{-1}x = c^2$. Find `c2` $= c^2$, the `area` inside it, and the `reach`: the largest $x_1$
on it.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Describe the contours and probabilities of a normal law",
    level=2,
    minutes=10,
    section="The contours",
)
def pose(d: Draw) -> Problem:
    Sigma, fraction = d.covariance([[4, 2], [2, 3]]), d.uniform(0.5, 0.05, 0.7, decimals=2)
    c2, root = -2 * np.log(fraction), np.sqrt(np.linalg.det(Sigma))
    return Problem(
        given=dict(Sigma=Sigma, fraction=fraction),
        answer=ask.Parts(
            c2=ask.Number(
                c2,
                mistakes={
                    "no half": (c2 / 2, "The exponent has a factor $1/2$."),
                    "probability": (
                        -2 * np.log(1 - fraction),
                        "The fraction is of the height, not of the probability.",
                    ),
                    "c": (np.sqrt(c2), "This is $c$. Give its square."),
                },
            ),
            area=ask.Number(
                np.pi * c2 * root,
                decimals=2,
                follows=lambda c2: np.pi * c2 * root,
                mistakes={
                    "no root": (
                        np.pi * c2 * root**2,
                        "A half-axis holds the root of an eigenvalue.",
                    ),
                    "c once": (
                        np.pi * np.sqrt(c2) * root,
                        "Each of the two half-axes has a factor $c$.",
                    ),
                    "no covariance": (
                        np.pi * c2 * np.sqrt(Sigma.diagonal().prod()),
                        "The half-axes come from the eigenvalues, not the variances.",
                    ),
                    "inverted": (
                        np.pi * c2 / root,
                        r"More variance makes a larger ellipse. Use $\Sigma$, not its inverse.",
                    ),
                },
            ),
            reach=ask.Number(
                np.sqrt(c2 * Sigma[0, 0]),
                decimals=2,
                follows=lambda c2: np.sqrt(c2 * Sigma[0, 0]),
                mistakes={
                    "on the axis": (
                        np.sqrt(c2 / np.linalg.inv(Sigma)[0, 0]),
                        "That is where it crosses $x_2 = 0$.",
                    ),
                    "half-axis": (
                        np.sqrt(c2 * np.linalg.eigvalsh(Sigma)[-1]),
                        "That is the long half-axis, which is tilted.",
                    ),
                    "variance": (
                        np.sqrt(c2) * Sigma[0, 0],
                        "A length goes with a standard deviation, not a variance.",
                    ),
                    "c squared": (
                        c2 * np.sqrt(Sigma[0, 0]),
                        "Lengths grow with $c$, not with $c^2$.",
                    ),
                },
            ),
        ),
        hints=[
            r"The half-axes are $c\sqrt{\lambda_j}$.",
            r"With $x = \Sigma^{1/2}z$, maximise $x_1$ over $z'z = c^2$.",
        ],
        solution=r"""
            From $e^{-c^2/2} = <<fraction>>$, $c^2 = <<c2:.3f>>$. The area is $\pi
            c^2\sqrt{\lvert\Sigma\rvert} = \pi(<<c2:.3f>>)(<<root:.3f>>) =
            <<np.pi * c2 * root:.2f>>$. By Cauchy-Schwarz, $x_1 = e_1'\Sigma^{1/2}z$ is at most
            $c\sqrt{\sigma_{11}} = <<np.sqrt(c2 * Sigma[0, 0]):.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    c2 = np.log(g.fraction**-2)
    area = np.pi * np.sqrt(c2 * np.linalg.eigvalsh(g.Sigma)).prod()
    reach = np.sqrt(c2) * np.linalg.cholesky(g.Sigma)[0, 0]
    return dict(c2=c2, area=area, reach=reach)
