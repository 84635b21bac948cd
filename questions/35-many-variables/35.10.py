r"""The smallest graphical lasso

Two variables have covariance matrix `S`. With $\lambda$ equal to `penalty`, find the graphical
lasso's fitted `covariance` $\hat\sigma_{12}$, and its precision matrix $\Omega$, as `K`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Read and estimate a graphical model",
    level=2,
    minutes=10,
    section="Graphs and the zeros of the inverse",
)
def pose(d: Draw) -> Problem:
    s = d.uniform(0.8, 0.5, 0.9, decimals=2) * d.choice(1, [-1, 1])
    a, b = d.uniform([1.0, 2.0], 1, 2)
    penalty = d.uniform(0.3, 0.1, 0.35, decimals=2)
    w = s - penalty * np.sign(s)
    K = np.linalg.inv([[a, w], [w, b]])
    plain = np.linalg.inv([[a, s], [s, b]])
    return Problem(
        given=dict(S=np.array([[a, s], [s, b]]), penalty=penalty),
        answer=ask.Parts(
            covariance=ask.Number(
                w,
                mistakes={
                    "away from zero": (
                        2 * s - w,
                        r"The sign of $\omega_{12}$ is opposite to that of $\hat\sigma_{12}$.",
                    ),
                    "half": (
                        (s + w) / 2,
                        "The penalty counts both entries off the diagonal, and so does the "
                        "trace: the factors 2 cancel.",
                    ),
                    "twice": (
                        2 * w - s,
                        "The penalty counts both entries off the diagonal, and so does the "
                        "trace: the factors 2 cancel.",
                    ),
                    "not shrunk": (s, "The penalty pulls the covariance towards 0."),
                    "scaled": (
                        s * (1 - penalty),
                        "The lasso subtracts a fixed amount. It does not shrink in proportion.",
                    ),
                },
            ),
            K=ask.Number(
                K,
                follows=lambda covariance: np.linalg.inv([[a, covariance], [covariance, b]]),
                mistakes={
                    "diagonal penalised": (
                        np.linalg.inv([[a + penalty, w], [w, b + penalty]]),
                        "Our penalty leaves the diagonal alone.",
                    ),
                    "no penalty": (plain, "This is $S^{-1}$. Invert the fitted matrix."),
                    "precision shrunk": (
                        plain + penalty * np.sign(s) * (1 - np.eye(2)),
                        r"It is the covariance that moves by $\lambda$, not the entry of $S^{-1}$.",
                    ),
                },
            ),
        ),
        hints=[
            r"Use the conditions for the maximum: $\hat\Sigma$ has the diagonal of $S$.",
            r"In a $2 \times 2$ inverse, the off-diagonal entry changes sign.",
        ],
        solution=r"""
            On an edge, $\hat\sigma_{12} - s_{12}$ is $\lambda\operatorname{sign}(\omega_{12})$,
            and $\omega_{12}$ has the sign of $-\hat\sigma_{12}$. So the covariance is
            soft-thresholded, to $<<w:.3f>>$. Then $\lvert \hat\Sigma\rvert = <<a * b - w**2>>$
            and $\Omega = <<K:.3f>>$. The edge would vanish at $\lambda = \lvert s_{12}\rvert$.
        """,
        values=locals(),
    )


def model(g):
    W = g.S.copy()
    covariance = W[0, 1] = W[1, 0] = g.S[0, 1] - g.penalty * np.sign(g.S[0, 1])
    K = np.linalg.inv(W)
    return dict(covariance=covariance, K=K)
