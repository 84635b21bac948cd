r"""From the summaries

Two equally likely classes have these sample means and this pooled covariance matrix. Give the
vector $a = S_p^{-1}(\bar x_1 - \bar x_2)$, the score $h$ of the new object `x` (positive for class
1), and the error rate that the normal model predicts if the estimates are taken as the truth.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Build a linear or quadratic rule",
    level=1,
    minutes=10,
    section="The sample rule",
)
def pose(d: Draw) -> Problem:
    mean2 = d.integers([4, 7], 3, 9)
    gap = np.array([d.integers(2, 2, 3), d.integers(-1, -2, -1)])
    mean1, Sp = mean2 + gap, d.covariance([[4, 1], [1, 2]])
    x = mean2 + d.uniform([1.6, 0.3], 0.1, 1.9)
    a, middle = np.linalg.solve(Sp, gap), (mean1 + mean2) / 2
    h, D = a @ (x - middle), np.sqrt(a @ gap)
    error = stats.norm.cdf(-D / 2)
    return Problem(
        given=dict(mean1=mean1, mean2=mean2, Sp=Sp, x=x),
        answer=ask.Parts(
            a=ask.Number(
                a,
                mistakes={
                    "ruler": (gap, "That is the nearest-mean direction."),
                    "reversed": (-a, "Which mean is subtracted from which?"),
                    "not inverted": (Sp @ gap, "You used $S_p$ in place of its inverse."),
                    "variances only": (
                        gap / Sp.diagonal(),
                        "This allows for the variances, but not for the covariance.",
                    ),
                    "unit length": (
                        a / np.linalg.norm(a),
                        "Do not rescale $a$: its length makes $h$ the log of the odds.",
                    ),
                },
            ),
            h=ask.Number(
                h,
                follows=lambda a: a @ (x - middle),
                mistakes={
                    "difference": (a @ (x - gap / 2), "Where is the midpoint of the means?"),
                    "no midpoint": (a @ x, "Measure from the midpoint of the means."),
                    "from one mean": (
                        a @ (x - mean2),
                        "Measure from the point halfway between the means, not from one of them.",
                    ),
                    "from the other mean": (
                        a @ (x - mean1),
                        "Measure from the point halfway between the means, not from one of them.",
                    ),
                    "threshold": (
                        a @ middle,
                        "This is the threshold for $a'x$. The score is how far $a'x$ lies above "
                        "it.",
                    ),
                },
            ),
            error=ask.Number(
                error,
                follows=lambda a: stats.norm.cdf(-np.sqrt(a @ gap) / 2),
                mistakes={
                    "squared": (stats.norm.cdf(-(D**2) / 2), "$D^2$ is a squared distance."),
                    "whole distance": (stats.norm.cdf(-D), "The boundary is halfway."),
                    "Euclidean": (
                        stats.norm.cdf(-np.linalg.norm(gap) / 2),
                        "Use the Mahalanobis distance.",
                    ),
                    "both classes": (2 * error, "Each class has half of the objects."),
                    "this object": (
                        1 / (1 + np.exp(abs(h))),
                        "This is the chance that this one object is misplaced. The rule's error "
                        "rate does not depend on `x`.",
                    ),
                    "half the square": (
                        stats.norm.cdf(-np.sqrt(D**2 / 2)),
                        "Take the root of $D^2$ first, and then halve it.",
                    ),
                    "score": (
                        stats.norm.cdf(-abs(h)),
                        "The rule's error rate does not depend on `x`. It comes from the "
                        "distance between the means.",
                    ),
                },
            ),
        ),
        hints=[
            "Solve a linear system for $a$; then measure $x$ from the midpoint of the means.",
            r"$D^2 = a'(\bar x_1 - \bar x_2)$, and $\Phi$ is `stats.norm.cdf`.",
        ],
        solution=r"""
            Solving $S_pa = <<gap>>$ gives $a = <<a.round(3)>>$. The midpoint is $m = <<middle>>$,
            so $x - m = <<x - middle>>$ and $h = a'(x - m) = <<h:.3f>>$; a positive score means
            class 1. As $D^2 = a'(\bar x_1 - \bar x_2) = <<D**2:.4f>>$, the means are
            $D = <<D:.3f>>$ apart, and each lies $D/2$ standard deviations from the boundary, so the
            estimated error is $\Phi(-D/2) = \Phi(<<-D / 2:.3f>>) = <<error:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    a = np.linalg.solve(g.Sp, g.mean1 - g.mean2)
    h = a @ (g.x - (g.mean1 + g.mean2) / 2)
    error = stats.norm.cdf(-np.sqrt(a @ (g.mean1 - g.mean2)) / 2)
    return dict(a=a, h=h, error=error)
