r"""T² from two determinants

For $n$ rows, the sums of squares and products are $V$ about the sample mean and `V0` about
$\mu_0$. Find `T2` without inverting a matrix, and `deviance` $= -2\ln\lambda$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive the likelihood-ratio test of a mean",
    level=2,
    minutes=10,
    section="Σ unknown: Hotelling's derivation",
)
def pose(d: Draw) -> Problem:
    n, V = d.integers(10, 8, 25), 10 * d.covariance([[5, 2], [2, 3]])
    e = d.integers([1, -1], -2, 2, nonzero=True)
    V0 = V + n * np.outer(e, e)
    ratio = np.linalg.det(V0) / np.linalg.det(V)
    T2 = (n - 1) * (ratio - 1)
    return Problem(
        given=dict(n=n, V=V, V0=V0),
        answer=ask.Parts(
            T2=ask.Number(
                T2,
                decimals=2,
                mistakes={
                    "no one": ((n - 1) * ratio, "The ratio is 1 when the means agree."),
                    "upside down": (
                        (n - 1) * (1 - 1 / ratio),
                        "The larger determinant goes on top.",
                    ),
                    "no multiplier": (ratio - 1, "This is $T^2/(n - 1)$."),
                    "factor n": (
                        n * (ratio - 1),
                        "$T^2$ is defined with $S$, whose divisor is $n - 1$.",
                    ),
                },
            ),
            deviance=ask.Number(
                n * np.log(ratio),
                decimals=2,
                follows=lambda T2: n * np.log1p(T2 / (n - 1)),
                mistakes={
                    "no n": (
                        np.log(ratio),
                        r"$\lambda$ is a power of the ratio of determinants. Which?",
                    ),
                    "no half": (
                        2 * n * np.log(ratio),
                        r"The $-2$ cancels the half in the exponent of $\lambda$.",
                    ),
                    "lambda": (
                        ratio ** (-n / 2),
                        r"This is $\lambda$. Take $-2$ times its logarithm.",
                    ),
                },
            ),
        ),
        hints=[
            r"$\lambda^{2/n} = \lvert V\rvert/\lvert V_0\rvert$.",
            "The determinant lemma links that ratio to $T^2$.",
        ],
        solution=r"""
            The determinants are $<<np.linalg.det(V0):.0f>>$ and $<<np.linalg.det(V):.0f>>$, with
            ratio $<<ratio:.4f>> = 1 + T^2/(n - 1)$. So $T^2 = <<T2:.2f>>$, and
            $-2\ln\lambda = n\ln(<<ratio:.4f>>) = <<n * np.log(ratio):.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    T2 = (g.n - 1) * np.trace(np.linalg.solve(g.V, g.V0 - g.V))
    deviance = g.n * np.log(1 + T2 / (g.n - 1))
    return dict(T2=T2, deviance=deviance)
