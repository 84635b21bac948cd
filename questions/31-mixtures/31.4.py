r"""The moments of a mixture

A mixture gives weight `share` to $N_2(\mu_1, I)$, and the rest to $N_2(\mu_2, I)$. Find its
`mean`, and its covariance matrix `cov`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Reason about a mixture and its likelihood",
    level=1,
    minutes=8,
    section="What our tools make of it",
)
def pose(d: Draw) -> Problem:
    share = d.uniform(0.25, 0.1, 0.45, decimals=2)
    mu1 = d.integers([4, 3], 2, 7)
    mu2 = d.integers([0, -1], -3, 1)
    gap = mu1 - mu2
    mean = mu2 + share * gap
    between = share * (1 - share) * np.outer(gap, gap)
    return Problem(
        given=dict(share=share, mu1=mu1, mu2=mu2),
        answer=ask.Parts(
            mean=ask.Number(
                mean,
                mistakes={
                    "weights exchanged": (
                        mu1 - share * gap,
                        "The given share belongs to the first component.",
                    ),
                    "midpoint": ((mu1 + mu2) / 2, "The two components have different weights."),
                },
            ),
            cov=ask.Number(
                np.eye(2) + between,
                mistakes={
                    "within only": (np.eye(2), "The gap between the means adds variance."),
                    "between only": (between, "Each component has a spread of its own too."),
                    "weighted sum": (
                        (share**2 + (1 - share) ** 2) * np.eye(2),
                        "This is for a weighted sum of two vectors. A mixture picks one or the "
                        "other.",
                    ),
                    "second moment": (
                        np.eye(2) + between + np.outer(mean, mean),
                        "This is $E(xx')$. Subtract the outer product of the mean.",
                    ),
                    "whole gap": (
                        np.eye(2) + np.outer(gap, gap),
                        "Measure each component's mean from the overall mean, and weight by its "
                        "share.",
                    ),
                    "variances only": (
                        np.eye(2) + np.diag(between.diagonal()),
                        "The gap between the means also makes the two variables correlated.",
                    ),
                },
            ),
        ),
        hints=[
            "Condition on the label.",
            (
                "The variance is the mean of the conditional variances, plus the "
                "variance of the conditional means."
            ),
        ],
        solution=r"""
            The mean is $\pi\mu_1 + (1 - \pi)\mu_2 = <<mean:.3f>>$. With
            $d = \mu_1 - \mu_2 = <<gap>>$, the conditional mean has covariance matrix
            $\pi(1 - \pi)dd' = <<between>>$. Adding $I$ gives $<<np.eye(2) + between:.3f>>$. The
            variables are correlated, although they are independent within each component.
        """,
        values=locals(),
    )


def model(g):
    mean = g.share * g.mu1 + (1 - g.share) * g.mu2
    cov = np.eye(2) + g.share * (1 - g.share) * np.outer(g.mu1 - g.mu2, g.mu1 - g.mu2)
    return dict(mean=mean, cov=cov)
