r"""Equal variances in pairs

Two measurements on each of $n$ people are normal, with covariance matrix $S$. Their variances are
equal exactly when their sum and difference are uncorrelated. Find that sample correlation `r`,
taking the first less the second, and $t = r\sqrt{n - 2}/\sqrt{1 - r^2}$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test a hypothesis about a covariance matrix",
    level=2,
    minutes=10,
    section="Are the variables independent?",
)
def pose(d: Draw) -> Problem:
    n, S = (
        d.integers(25, 12, 60),
        d.covariance([[5, 3], [3, 4]]) + np.diag([d.integers(3, 9, 20), 0]),
    )
    plus, minus = S.trace() + 2 * S[0, 1], S.trace() - 2 * S[0, 1]
    r = (S[0, 0] - S[1, 1]) / np.sqrt(plus * minus)
    t = r * np.sqrt((n - 2) / (1 - r**2))
    return Problem(
        given=dict(n=n, S=S),
        answer=ask.Parts(
            r=ask.Number(
                r,
                mistakes={
                    "no covariance": (
                        (S[0, 0] - S[1, 1]) / S.trace(),
                        "The covariance enters both variances.",
                    ),
                    "the measurements": (
                        S[0, 1] / np.sqrt(S[0, 0] * S[1, 1]),
                        "This correlates the two measurements. Correlate their sum and difference.",
                    ),
                    "covariance": (
                        S[0, 0] - S[1, 1],
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "one variance": (
                        (S[0, 0] - S[1, 1]) / plus,
                        "The sum and the difference have different variances.",
                    ),
                },
            ),
            t=ask.Number(
                t,
                decimals=2,
                follows=lambda r: r * np.sqrt((n - 2) / (1 - r**2)),
                mistakes={
                    "n - 1": (
                        r * np.sqrt((n - 1) / (1 - r**2)),
                        "A correlation leaves $n - 2$ degrees of freedom.",
                    ),
                    "r not squared": (
                        r * np.sqrt((n - 2) / (1 - r)),
                        "The denominator holds $r^2$.",
                    ),
                },
            ),
        ),
        hints=[
            "Find $ASA'$, where $A$ has the rows $(1, 1)$ and $(1, -1)$.",
            "Then turn it into a correlation.",
        ],
        solution=r"""
            The sum and the difference have variances $<<plus>>$ and $<<minus>>$, and covariance
            $s_{11} - s_{22} = <<S[0, 0] - S[1, 1]>>$. So $r = <<r:.3f>>$ and $t = <<t:.2f>>$, on
            $<<n - 2>>$ degrees of freedom. The usual $F$ test of two variances would need
            independent samples.
        """,
        values=locals(),
    )


def model(g):
    A = np.array([[1, 1], [1, -1]])
    C = A @ g.S @ A.T
    r = C[0, 1] / np.sqrt(C[0, 0] * C[1, 1])
    t = np.sinh(np.arctanh(r)) * np.sqrt(g.n - 2)
    return dict(r=r, t=t)
