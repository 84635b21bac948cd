r"""From the exponent to the spread

A density is proportional to $\exp[-\frac12(ax^2 + 2bxy + cy^2)]$. Find the two standard deviations
`sd`, and the correlation `rho`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Read the mean and covariance from a density",
    level=1,
    minutes=8,
    section="Reading a density backwards",
)
def pose(d: Draw) -> Problem:
    K = d.covariance([[2, 1], [1, 3]]) + np.diag(d.integers([0, 0], 0, 4))
    a, b, c = K[0, 0], K[0, 1], K[1, 1]
    det = a * c - b**2
    sd, rho = np.sqrt(np.array([c, a]) / det), -b / np.sqrt(a * c)
    return Problem(
        given=dict(a=a, b=b, c=c),
        answer=ask.Parts(
            sd=ask.Number(
                sd,
                mistakes={
                    "conditional": (
                        1 / np.sqrt([a, c]),
                        "Invert the whole matrix, not its entries.",
                    ),
                    "not inverted": (
                        np.sqrt([a, c]),
                        r"The exponent holds $\Sigma^{-1}$. Invert it first.",
                    ),
                    "no determinant": (
                        np.sqrt([c, a]),
                        "The inverse is divided by the determinant.",
                    ),
                    "variances": (sd**2, "These are the variances. Take their roots."),
                    "exchanged": (sd[::-1], "Inverting exchanges the two diagonal entries."),
                },
            ),
            rho=ask.Number(
                rho,
                follows=lambda sd: -b / det / sd.prod(),
                mistakes={
                    "sign": (-rho, "Inverting changes a sign."),
                    "covariance": (
                        -b / det,
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "cross term doubled": (
                        2 * rho,
                        "The term $2bxy$ is shared by two entries of the matrix.",
                    ),
                },
            ),
        ),
        hints=[r"The exponent holds $\Sigma^{-1}$.", r"Invert the $2 \times 2$ matrix."],
        solution=r"""
            $\Sigma^{-1} = <<K>>$ has determinant $<<det>>$, so $\Sigma = <<np.linalg.inv(K)>>$.
            The roots of its diagonal are $<<sd:.3f>>$, and $\rho = -b/\sqrt{ac} = <<rho:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    Sigma = np.linalg.inv([[g.a, g.b], [g.b, g.c]])
    sd = np.sqrt(Sigma.diagonal())
    rho = Sigma[0, 1] / sd.prod()
    return dict(sd=sd, rho=rho)
