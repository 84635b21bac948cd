"""Angles and axes

`heads` holds three of Frets' measurements, in mm. Find the `cosine` of the Mahalanobis angle
between its first two rows, and Srivastava's `s1` and `s2`, all with divisor $n$. If one column were
converted to inches, which of these would in general be `changed`? List the letters.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Compute multivariate skewness and kurtosis",
    level=2,
    minutes=12,
    section="Srivastava: look along the axes",
    options={
        "a": "The angle.",
        "b": "$s_1$.",
        "c": "The Henze-Zirkler statistic.",
    },
)
def pose(d: Draw) -> Problem:
    heads = d.rows(datasets.load("frets").iloc[:, :3], 20)
    D = (heads - heads.mean()).to_numpy()
    values, vectors = np.linalg.eigh(heads.cov(ddof=0))
    Y = D @ vectors / np.sqrt(values)
    w = Y[:2] @ Y[:2].T
    cosine = w[0, 1] / np.sqrt(w[0, 0] * w[1, 1])
    plain = D[0] @ D[1] / np.linalg.norm(D[:2], axis=1).prod()
    s1, s2 = np.mean(stats.skew(Y) ** 2), np.mean(Y**4)
    Z = stats.zscore(D)
    return Problem(
        given=dict(heads=heads),
        answer=ask.Parts(
            cosine=ask.Number(
                cosine,
                mistakes={
                    "Euclidean": (plain, "This is the ordinary angle. Whiten the rows first."),
                    "inner product": (
                        w[0, 1],
                        "This is $w_{12}$. Divide by the two Mahalanobis lengths.",
                    ),
                    "standardised": (
                        Z[0] @ Z[1] / np.linalg.norm(Z[:2], axis=1).prod(),
                        "Standardising leaves the correlations in. Whiten the rows.",
                    ),
                },
            ),
            s1=ask.Number(
                s1,
                mistakes={
                    "sum": (3 * s1, "This is the sum over the axes. Take their average."),
                    "columns": (
                        np.mean(stats.skew(D) ** 2),
                        "Use the principal axes, not the original columns.",
                    ),
                    "not squared": (
                        np.mean(stats.skew(Y)),
                        "Square each axis's skewness before you average.",
                    ),
                    "Mardia": (
                        np.mean((Y @ Y.T) ** 3),
                        "This is Mardia's $b_1$. Srivastava takes one axis at a time.",
                    ),
                },
            ),
            s2=ask.Number(
                s2,
                mistakes={
                    "excess": (
                        s2 - 3,
                        "This is the excess over 3, SciPy's default. Do not subtract it.",
                    ),
                    "columns": (np.mean(Z**4), "Use the principal axes, not the original columns."),
                    "sum": (3 * s2, "This is the sum over the axes. Take their average."),
                    "Mardia": (
                        np.mean(np.sum(Y**2, axis=1) ** 2),
                        "This is Mardia's $b_2$. Srivastava takes one axis at a time.",
                    ),
                },
            ),
            changed=ask.Choice(
                ["b"],
                {
                    "a": "The angle is made of the $w_{ij}$. What do new units do to those?",
                    "c": "See which quantities its formula is made of.",
                },
            ),
        ),
        hints=[
            "Find the scores along the eigenvectors of $S_n$, and give each column variance 1.",
            "Those scores are whitened rows, so they serve for the angle too.",
        ],
        solution=r"""
            The first two rows deviate from the mean by $<<D[0].round(2)>>$ and $<<D[1].round(2)>>$,
            and
            $$S_n = <<heads.cov(ddof=0).round(2)>>.$$
            With $w_{ij} = (x_i - \bar x)'S_n^{-1}(x_j - \bar x)$, the cosine is
            $$\frac{w_{12}}{\sqrt{w_{11}w_{22}}}
            = \frac{<<w[0, 1]:.3f>>}{\sqrt{<<w[0, 0]:.3f>> \cdot <<w[1, 1]:.3f>>}}
            = <<cosine:.3f>>.$$
            The eigenvalues of $S_n$ are $<<values[::-1].round(2)>>$. In that order, the scores on
            its eigenvectors have squared skewnesses
            $<<(np.mean(Y**3, axis=0)[::-1] ** 2).round(3)>>$, which average $s_1 = <<s1:.3f>>$, and
            kurtoses $<<np.mean(Y**4, axis=0)[::-1].round(3)>>$, which average $s_2 = <<s2:.3f>>$.
            The angle and the Henze-Zirkler statistic are built from the $w_{ij}$, which are affine
            invariant. Only (b) changes, because new units turn the eigenvectors.
        """,
        values=locals(),
    )


def model(g):
    D = (g.heads - g.heads.mean()).to_numpy()
    values, vectors = mv.spectral(D.T @ D / len(D))
    Y = D @ vectors / np.sqrt(values)
    cosine = Y[0] @ Y[1] / np.sqrt((Y[0] @ Y[0]) * (Y[1] @ Y[1]))
    s1, s2 = np.mean((Y**3).mean(axis=0) ** 2), np.mean(Y**4)
    changed = ["b"]
    return dict(cosine=cosine, s1=s1, s2=s2, changed=changed)
