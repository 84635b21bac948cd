r"""The price of a nuisance

One row of a regular model has the information matrix `info`. From $n$ rows, find the least
standard error of an unbiased estimate of $\theta_1$ when $\theta_2$ is `known`, and when it is
`unknown`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Use information and the three likelihood tests",
    level=1,
    minutes=6,
    section="How much can a sample tell?",
)
def pose(d: Draw) -> Problem:
    info = d.covariance([[5, 3], [3, 4]])
    n = int(d.integers(10, 5, 30))
    left = info[0, 0] - info[0, 1] ** 2 / info[1, 1]
    known = (n * info[0, 0]) ** (-0.5)
    unknown = (n * left) ** (-0.5)
    return Problem(
        given=dict(info=info, n=n),
        answer=ask.Parts(
            known=ask.Number(
                known,
                mistakes={
                    "one row": (known * n**0.5, "Information adds over the rows."),
                    "not inverted": (
                        np.sqrt(info[0, 0] / n),
                        "More information means less variance: the bound is a reciprocal.",
                    ),
                    "variance": (known**2, "This is the variance. Give its root."),
                },
            ),
            unknown=ask.Number(
                unknown,
                mistakes={
                    "entry inverted": (known, "Invert the matrix before you pick the entry."),
                    "second parameter": (
                        np.sqrt(np.linalg.inv(info)[1, 1] / n),
                        r"This is for $\theta_2$. Inverting a $2 \times 2$ matrix exchanges its "
                        "diagonal entries.",
                    ),
                    "determinant": (
                        (n * np.linalg.det(info)) ** -0.5,
                        "The entry of the inverse is a cofactor over the determinant.",
                    ),
                    "one row": (unknown * n**0.5, "Information adds over the rows."),
                    "variance": (unknown**2, "This is the variance. Give its root."),
                },
            ),
        ),
        hints=[
            r"With $\theta_2$ known there is one parameter, and only one entry matters.",
            r"Otherwise use the first diagonal entry of $(n\mathcal I_1)^{-1}$.",
        ],
        solution=r"""
            With $\theta_2$ known the bound is
            $1/\sqrt{<<n>> \times <<info[0, 0]>>} = <<known:.3f>>$. The first entry of the inverse
            is one over $\mathcal I_{11} - \mathcal I_{12}^2/\mathcal I_{22} = <<left>>$, so with
            $\theta_2$ unknown it is $<<unknown:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    known = np.sqrt(1 / (g.n * g.info[0, 0]))
    unknown = np.sqrt(np.linalg.inv(g.n * g.info)[0, 0])
    return dict(known=known, unknown=unknown)
