r"""Reading a graph

Three normal variables have the precision matrix $\Omega$ given as `K`. Find the `partial`
correlation of the first two given the third, the variance `left` in the second given both others,
and the plain `correlation` of the first and third, which share no edge.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Read and estimate a graphical model",
    level=1,
    minutes=8,
    section="Graphs and the zeros of the inverse",
)
def pose(d: Draw) -> Problem:
    a, b, c = d.integers([4, 5, 3], 4, 9)
    u, v = d.integers([2, 1], 1, 3)
    b += a == b  # or a slope would equal the partial correlation
    K = np.array([[a, -u, 0], [-u, b, -v], [0, -v, c]])
    minors = np.array([b * c - v**2, a * b - u**2])
    correlation = u * v / np.sqrt(minors.prod())
    partial = u / np.sqrt(a * b)
    Sigma = np.linalg.inv(K)
    return Problem(
        given=dict(K=K),
        answer=ask.Parts(
            partial=ask.Number(
                partial,
                mistakes={
                    "sign kept": (
                        -partial,
                        "A partial correlation has the opposite sign to its entry.",
                    ),
                    "plain correlation": (
                        Sigma[0, 1] / np.sqrt(Sigma[0, 0] * Sigma[1, 1]),
                        r"This is the plain correlation. Partial ones are read from $\Omega$ "
                        "itself.",
                    ),
                    "slope": (
                        u / a,
                        "This is a regression slope. A correlation is scaled by both diagonal "
                        "entries.",
                    ),
                },
            ),
            left=ask.Number(
                1 / b,
                mistakes={
                    "marginal": (
                        Sigma[1, 1],
                        "That is its variance when nothing is given.",
                    ),
                    "precision": (b, "This is a precision. The variance is its reciprocal."),
                },
            ),
            correlation=ask.Number(
                correlation,
                mistakes={
                    "no edge": (0, "They are independent only given the second."),
                    "covariance": (
                        Sigma[0, 2],
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "partials multiplied": (
                        partial * v / np.sqrt(b * c),
                        "Along a chain it is the plain correlations that multiply, not the "
                        "partial ones.",
                    ),
                },
            ),
        ),
        hints=[
            r"The first two answers can be read from $\Omega$ without inverting it.",
            "For the third, use cofactors. The determinant cancels.",
        ],
        solution=r"""
            The partial correlation is
            $-\omega_{12}/\sqrt{\omega_{11}\omega_{22}} = <<partial:.3f>>$, and the conditional
            variance is $1/\omega_{22} = <<1 / b:.3f>>$. The cofactors for $\sigma_{13}$,
            $\sigma_{11}$ and $\sigma_{33}$ are $<<u * v>>$, $<<minors[0]>>$ and $<<minors[1]>>$,
            so the correlation is $<<correlation:.3f>>$. It travels along the path through the
            second variable.
        """,
        values=locals(),
    )


def model(g):
    partial = -g.K[0, 1] / np.sqrt(g.K[0, 0] * g.K[1, 1])
    left = 1 / g.K[1, 1]
    Sigma = np.linalg.inv(g.K)
    correlation = Sigma[0, 2] / np.sqrt(Sigma[0, 0] * Sigma[2, 2])
    return dict(partial=partial, left=left, correlation=correlation)
