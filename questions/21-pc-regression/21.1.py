"""Once by hand

Two centred predictors have $X'X/n = S_n$, and their covariances with the centred response are
$X'y/n = c$. Find the slopes on the two *variables* by `least_squares`, and by regression on the
first component (`first_only`).
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Regress on principal components",
    level=1,
    minutes=10,
    section="Turn to the components",
)
def pose(d: Draw) -> Problem:
    r = d.choice(0.9, [0.75, 0.8, 0.9, 0.95])
    c = np.array([d.uniform(2.0, 1.9, 2.8), d.uniform(1.6, 1.0, 1.7)])
    S_n, G = np.array([[1, r], [r, 1]]), np.array([[1, 1], [1, -1]]) / np.sqrt(2)
    alpha = G.T @ c / [1 + r, 1 - r]
    both, first = G @ alpha, alpha[0] * G[:, 0]
    return Problem(
        given=dict(S_n=S_n, c=c),
        answer=ask.Parts(
            least_squares=ask.Number(
                both,
                mistakes={
                    "one at a time": (c, "These are two separate regressions."),
                    "not inverted": (S_n @ c, "You used $S_n$ in place of its inverse."),
                    "not turned back": (alpha, "These are slopes on the components."),
                    "entry by entry": (
                        (1 / S_n) @ c,
                        "`1 / S_n` inverts each entry. You need the inverse of the matrix.",
                    ),
                },
            ),
            first_only=ask.Number(
                first,
                mistakes={
                    "not turned back": ([alpha[0], 0], "These are slopes on the components."),
                    "variable dropped": ([c[0], 0], "Drop a component, not a variable."),
                    "no eigenvalue": (first * (1 + r), "Divide by the component's variance."),
                    "second": (both - first, "This is the second component's part."),
                    "not unit": (
                        2 * first,
                        "The eigenvector must have length 1, both for the scores and for turning "
                        "back.",
                    ),
                    "variable dropped, joint": ([both[0], 0], "Drop a component, not a variable."),
                },
            ),
        ),
        hints=[
            "With equal variances, the eigenvectors lie along the diagonals.",
            r"$w_j'y/n = g_j'c$.",
        ],
        solution=r"""
            The eigenvalues are $<<1 + r>>$ and $<<1 - r>>$, with $g = (1, \pm1)'/\sqrt2$. So
            $G'c = <<G.T @ c>>$, and $\hat\alpha_j = g_j'c/l_j$ gives $\hat\alpha = <<alpha>>$. Both
            components give $G\hat\alpha = <<both>>$, and the first alone
            $\hat\alpha_1g_1 = <<first>>$. A small gap between the entries of $c$ was divided by the
            small $l_2$, and pulled the least-squares slopes far apart.
        """,
        values=locals(),
    )


def model(g):
    l, G = mv.spectral(g.S_n)
    alphas = G.T @ g.c / l
    least_squares, first_only = G @ alphas, alphas[0] * G[:, 0]
    return dict(least_squares=least_squares, first_only=first_only)
