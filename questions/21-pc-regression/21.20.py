r"""A sum that is known, a difference that is not

Two standardised predictors have correlation $r$, so that $X'X = nR$. The errors have standard
deviation `sigma`. Find the standard errors of the `total` $\hat\beta_1 + \hat\beta_2$ and of the
`difference` $\hat\beta_1 - \hat\beta_2$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Weigh bias against variance",
    level=1,
    minutes=8,
    section="Least squares, and a puzzle",
)
def pose(d: Draw) -> Problem:
    n, r, sigma = (
        d.integers(50, 20, 90),
        d.uniform(0.95, 0.8, 0.99, decimals=2),
        d.integers(3, 2, 9),
    )
    v = 2 * sigma**2 / n
    total, difference = np.sqrt(v / (1 + r)), np.sqrt(v / (1 - r))
    return Problem(
        given=dict(n=n, r=r, sigma=sigma),
        answer=ask.Parts(
            total=ask.Number(
                total,
                mistakes={
                    "not inverted": (np.sqrt(v * (1 + r)), "The covariance matrix holds $R^{-1}$."),
                    "no covariance": (
                        np.sqrt(v / (1 - r**2)),
                        "The two estimates are strongly correlated. Their covariance enters the "
                        "variance of the sum.",
                    ),
                    "uncorrelated": (np.sqrt(v), "This holds for uncorrelated predictors."),
                    "unit vector": (
                        total / np.sqrt(2),
                        "This is for the slope on a component, whose weights have length 1. The "
                        "sum has the weights $(1, 1)$.",
                    ),
                    "variance": (total**2, "This is the variance. Give its root."),
                },
            ),
            difference=ask.Number(
                difference,
                mistakes={
                    "not inverted": (np.sqrt(v * (1 - r)), "The covariance matrix holds $R^{-1}$."),
                    "no covariance": (
                        np.sqrt(v / (1 - r**2)),
                        "The two estimates are strongly correlated. Their covariance enters the "
                        "variance of the difference.",
                    ),
                    "uncorrelated": (np.sqrt(v), "This holds for uncorrelated predictors."),
                    "unit vector": (
                        difference / np.sqrt(2),
                        "This is for the slope on a component, whose weights have length 1. The "
                        "difference has the weights $(1, -1)$.",
                    ),
                    "variance": (difference**2, "This is the variance. Give its root."),
                },
            ),
        ),
        hints=[
            r"$\operatorname{Cov}\hat\beta = \sigma^2R^{-1}/n$.",
            "Both directions are eigenvectors.",
        ],
        solution=r"""
            Each vector $(1, \pm1)'$ has squared length 2 and eigenvalue $1 \pm r$. So the
            variances are $<<v>>/<<1 + r>>$ and $<<v>>/<<1 - r>>$, with roots $<<total:.3f>>$ and
            $<<difference:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    C = g.sigma**2 * np.linalg.inv(g.n * np.array([[1, g.r], [g.r, 1]]))
    total, difference = (np.sqrt(a @ C @ a) for a in np.array([[1, 1], [1, -1]]))
    return dict(total=total, difference=difference)
