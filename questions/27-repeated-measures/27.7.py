r"""An interaction without the data

A $2 \times 2$ experiment has $r$ runs in each cell and two responses. The rows of `means` are the
cells (low, low), (low, high), (high, low) and (high, high), and $E$ is the scatter within cells.
Derive the interaction's hypothesis matrix `H`. Give its Wilks's $\Lambda$ and p-value.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test an interaction in a two-way MANOVA",
    level=3,
    minutes=18,
    section="Two factors at once",
)
def pose(d: Draw) -> Problem:
    r = d.integers(5, 4, 8)
    means = np.array(
        [[10, 20], [12, 21], [13, 20], [d.integers(17, 17, 18), d.integers(19, 18, 20)]]
    )
    E = (r - 1) * np.array([[d.integers(12, 12, 16), 2], [2, d.integers(10, 10, 14)]])
    contrast = np.array([1, -1, -1, 1]) @ means
    H = r / 4 * np.outer(contrast, contrast)
    wilks, nu = np.linalg.det(E) / np.linalg.det(E + H), 4 * (r - 1)
    pvalue = stats.f.sf((1 / wilks - 1) * (nu - 1) / 2, 2, nu - 1)
    cells = 3 * r * np.cov(means.T)
    first, second = np.array([[1, 1, -1, -1], [1, -1, 1, -1]]) @ means
    return Problem(
        given=dict(r=r, means=means, E=E),
        answer=ask.Parts(
            H=ask.Number(
                H,
                decimals=2,
                mistakes={
                    "too large": (4 * H, "The contrast adds four errors."),
                    "all cells": (
                        cells,
                        "This is the scatter between all four cells, which holds the main "
                        "effects too.",
                    ),
                    "first factor": (
                        r / 4 * np.outer(first, first),
                        "This is the first factor's main effect. An interaction is a difference "
                        "of differences.",
                    ),
                    "second factor": (
                        r / 4 * np.outer(second, second),
                        "This is the second factor's main effect. An interaction is a difference "
                        "of differences.",
                    ),
                    "no r": (H / r, "Each cell's mean stands for $r$ runs."),
                },
            ),
            wilks=ask.Number(
                wilks,
                follows=lambda H: np.linalg.det(E) / np.linalg.det(E + H),
                mistakes={
                    "E over H": (1 - wilks, r"This is $1 - \Lambda$."),
                    "traces": (E.trace() / (E + H).trace(), "Use determinants, not traces."),
                    "total": (
                        np.linalg.det(E) / np.linalg.det(E + cells),
                        "The denominator is $E$ plus this hypothesis's matrix, not the total "
                        "scatter.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.f(2, nu - 1),
                (1 / wilks - 1) * (nu - 1) / 2,
                follows=lambda wilks: stats.f.sf((1 / wilks - 1) * (nu - 1) / 2, 2, nu - 1),
                mistakes={
                    "one response": (
                        stats.f.sf((1 / wilks - 1) * nu, 1, nu),
                        "This is the $F$ for one response. There are two.",
                    ),
                    "error df": (
                        stats.f.sf((1 / wilks - 1) * nu / 2, 2, nu),
                        "The second response costs the $F$ law one more degree of freedom.",
                    ),
                    "total df": (
                        stats.f.sf((1 / wilks - 1) * (nu + 2) / 2, 2, nu + 2),
                        "$E$ is measured from four cell means, and each costs a degree of freedom.",
                    ),
                },
            ),
        ),
        hints=[
            r"The interaction's column $z$ is $\pm1$, and perpendicular to the others.",
            "Its projection is $zz'/z'z$. Write $Y'z$ in terms of the cell means.",
        ],
        solution=r"""
            The difference of differences is $c = <<contrast>>$. Let $z$ hold each run's sign in it,
            $+1$ or $-1$. Then $Y'z = rc$ and $z'z = 4r$, so $H = rcc'/4 = <<H>>$. This gives
            $\Lambda = \lvert E\rvert/\lvert E + H\rvert =
            <<np.linalg.det(E):.0f>>/<<np.linalg.det(E + H):.1f>> = <<wilks:.3f>>$, with null law
            $\Lambda(2, <<nu>>, 1)$. So
            $F = (1/\Lambda - 1) \cdot <<nu - 1>>/2 = <<(1 / wilks - 1) * (nu - 1) / 2:.3f>>$ on 2
            and $<<nu - 1>>$ df, and the p-value is $<<pvalue:.3f>>$. It is a $T^2$ test of $c$,
            whose covariance is $4\Sigma/r$.
        """,
        values=locals(),
    )


def model(g):
    contrast = np.array([1, -1, -1, 1]) @ g.means
    H = g.r / 4 * np.outer(contrast, contrast)
    wilks = np.linalg.det(g.E) / np.linalg.det(g.E + H)
    pvalue = mv.WilksLambda(2, 4 * (g.r - 1), 1).cdf(wilks)
    return dict(H=H, wilks=wilks, pvalue=pvalue)
