"""Do scores behave like factors?

Simulate 20,000 people from the normal factor model with these loadings and uniquenesses, and
compute their regression scores with the true parameters. Give the `variance` of the first score and
the `correlation` between the two scores. Before you run it, write down what you expect.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive what a factor model implies",
    level=2,
    minutes=12,
    section="Factor scores",
)
def pose(d: Draw) -> Problem:
    a, b = (
        d.uniform(0.7, 0.6, 0.7, 2, wide=(0.45, 0.85)),
        d.uniform(0.4, 0.3, 0.45, 2, wide=(0.1, 0.4)),
    )
    L = np.repeat([[a, b], [b, a]], 3, axis=0)
    psi = 1 - (L**2).sum(axis=1)
    C = np.eye(2) - np.linalg.inv(np.eye(2) + L.T @ (L / psi[:, None]))
    bartlett = np.linalg.inv(C)
    return Problem(
        given=dict(L=L, psi=psi),
        answer=ask.Parts(
            variance=ask.Estimate(
                C[0, 0],
                tolerance=0.04,
                mistakes={
                    "factor": (1, "That is the factor's variance. Simulate its estimate."),
                    "Bartlett": (
                        bartlett[0, 0],
                        "Bartlett's scores have this variance. Regression scores shrink.",
                    ),
                },
            ),
            correlation=ask.Estimate(
                C[0, 1] / C[0, 0],
                tolerance=0.04,
                mistakes={
                    "factors": (0, "That is the factors' correlation. Simulate their estimates."),
                    "Bartlett": (
                        bartlett[0, 1] / bartlett[0, 0],
                        "Bartlett's scores have this correlation. Use the regression scores.",
                    ),
                },
            ),
        ),
        hints=[
            r"Draw $f$ and $e$ separately. The standard deviation of $e_i$ is $\sqrt{\psi_i}$.",
            r"Each row of scores is $L'\Sigma^{-1}x$.",
        ],
        solution=r"""
            Here
            $$J = L'\Psi^{-1}L = <<L.T @ (L / psi[:, None]):.3f>>.$$
            The scores have covariance $L'\Sigma^{-1}L$, which is
            $$I - (I + J)^{-1} = <<C.round(3)>>,$$
            so the variance is $<<C[0, 0]:.3f>>$ and the correlation $<<C[0, 1] / C[0, 0]:.3f>>$.
            The factors have variance 1 and no correlation; their estimates have neither property.
            Both scores are built from the same variables, and a high total is credited to both
            factors.
        """,
        values=locals(),
    )


def model(g):
    rng = np.random.default_rng(0)
    X = rng.standard_normal((20_000, 2)) @ g.L.T + np.sqrt(g.psi) * rng.standard_normal((20_000, 6))
    scores = X @ np.linalg.solve(g.L @ g.L.T + np.diag(g.psi), g.L)
    variance, correlation = scores[:, 0].var(), np.corrcoef(scores.T)[0, 1]
    return dict(variance=variance, correlation=correlation)
