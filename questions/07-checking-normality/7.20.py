r"""Mardia in one dimension

For these five values, find Mardia's $b_1$ and $b_2$ by hand, with divisor $n$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute multivariate skewness and kurtosis",
    level=1,
    minutes=8,
    section="Mardia's skewness and kurtosis",
)
def pose(d: Draw) -> Problem:
    x = d.integers([1, 2, 2, 3, 12], 1, 9) + np.array([0, 0, 0, 0, 0 if d.lecture else 9])
    e = x - x.mean()
    m2, m3, m4 = (np.mean(e**k) for k in (2, 3, 4))
    b1, b2 = m3**2 / m2**3, m4 / m2**2
    s2 = x.var(ddof=1)
    return Problem(
        given=dict(x=x),
        answer=ask.Parts(
            b1=ask.Number(
                b1,
                mistakes={
                    "not squared": (m3 / m2**1.5, "Mardia's measure is the square of this."),
                    "divisor n - 1": (m3**2 / s2**3, "The variance has divisor $n$ here."),
                    "not standardised": (m3**2, "Standardise: $b_1$ has no units."),
                    "diagonal only": (
                        np.mean(e**6) / m2**3,
                        "Average the cubes first, and then square.",
                    ),
                },
            ),
            b2=ask.Number(
                b2,
                mistakes={
                    "excess": (b2 - 3, "Nothing is subtracted in $b_2$."),
                    "divisor n - 1": (m4 / s2**2, "The variance has divisor $n$ here."),
                    "not standardised": (m4, "Standardise: $b_2$ has no units."),
                },
            ),
        ),
        hints=[
            "For $p = 1$, $w_{ij} = z_iz_j$.",
            r"So $\sum_{i,j} w_{ij}^3$ is the square of one sum.",
        ],
        solution=r"""
            The mean is $<<x.mean()>>$, and the central moments are $m_2 = <<m2>>$, $m_3 = <<m3>>$
            and $m_4 = <<m4>>$. So $b_1 = m_3^2/m_2^3 = <<b1:.3f>>$ and
            $b_2 = m_4/m_2^2 = <<b2:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    z = (g.x - g.x.mean()) / g.x.std()
    W = np.outer(z, z)
    b1, b2 = np.mean(W**3), np.mean(W.diagonal() ** 2)
    return dict(b1=b1, b2=b2)
