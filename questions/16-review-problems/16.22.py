r"""Two instruments, one quantity

Two readings $x$ are $N_2(\theta\mathbf 1, \Sigma)$, with `Sigma` known. Find the MLE `theta` of
their common mean, and its `variance`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate by likelihood or by Bayes' rule",
    level=1,
    minutes=8,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    Sigma, x = (
        d.covariance([[4, 1], [1, 2]]) + np.diag(d.integers([0, 0], 0, 6)),
        np.array([d.integers(10, 5, 15), d.integers(20, 17, 30)]),
    )
    Sigma[0, 0] += Sigma[0, 0] == Sigma[1, 1]  # or the plain mean would be right
    w = np.linalg.solve(Sigma, [1, 1])
    theta = w @ x / w.sum()
    alone = 1 / Sigma.diagonal()
    return Problem(
        given=dict(Sigma=Sigma, x=x),
        answer=ask.Parts(
            theta=ask.Number(
                theta,
                decimals=2,
                mistakes={
                    "plain mean": (x.mean(), "The readings are not equally good."),
                    "independent": (
                        alone @ x / alone.sum(),
                        "These weights ignore the covariance.",
                    ),
                    "not inverted": (
                        Sigma.sum(axis=0) @ x / Sigma.sum(),
                        r"These weights come from $\Sigma$, and favour the noisier reading. The "
                        r"likelihood has $\Sigma^{-1}$.",
                    ),
                    "not normalised": (
                        w @ x,
                        "The weights must add up to 1, or the estimate is biased.",
                    ),
                },
            ),
            variance=ask.Number(
                1 / w.sum(),
                mistakes={
                    "plain mean": (Sigma.sum() / 4, "That is the variance of the plain mean."),
                    "independent": (1 / alone.sum(), "This holds for independent readings."),
                    "information": (
                        w.sum(),
                        "This is the Fisher information. How does the variance follow from it?",
                    ),
                    "not inverted": (
                        1 / Sigma.sum(),
                        r"The information is a quadratic form in $\Sigma^{-1}$, not in $\Sigma$.",
                    ),
                },
            ),
        ),
        hints=[
            (r"Minimise $(x - \theta\mathbf 1)'\Sigma^{-1}(x - \theta\mathbf 1)$."),
            r"The information is $\mathbf 1'\Sigma^{-1}\mathbf 1$.",
        ],
        solution=r"""
            With $w = \Sigma^{-1}\mathbf 1 = <<w>>$, the score is $w'(x - \theta\mathbf 1)$. So
            $\hat\theta = <<w @ x:.4f>>/<<w.sum():.4f>> = <<theta:.2f>>$, with variance
            $1/w'\mathbf 1 = <<1 / w.sum():.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    (a, c), (_, b) = g.Sigma
    theta = ((b - c) * g.x[0] + (a - c) * g.x[1]) / (a + b - 2 * c)
    variance = (a * b - c**2) / (a + b - 2 * c)
    return dict(theta=theta, variance=variance)
