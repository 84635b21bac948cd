r"""Signal or noise?

There are $n$ rows of $p$ independent variables, each of variance `sigma2`. By the
Marchenko–Pastur law, find the lower and upper `edges` of the eigenvalues of $S$, and the `ratio`
of the upper to the lower.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge and shrink a large covariance matrix",
    level=1,
    minutes=6,
    section="The spectrum of noise",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(500, 400, 900))
    p = int(d.integers(80, 40, 200))
    sigma2 = int(d.integers(4, 2, 9))
    root = np.sqrt(p / n)
    signs = np.array([-1, 1])
    edges = sigma2 * (1 + signs * root) ** 2
    return Problem(
        given=dict(n=n, p=p, sigma2=sigma2),
        answer=ask.Parts(
            edges=ask.Number(
                edges,
                decimals=2,
                mistakes={
                    "unit variance": (edges / sigma2, "Eigenvalues scale with the variance."),
                    "no root": (
                        sigma2 * (1 + signs * root**2) ** 2,
                        "The edges involve the root of $p/n$.",
                    ),
                    "not squared": (
                        sigma2 * (1 + signs * root),
                        "This is on the scale of singular values. Eigenvalues go with their "
                        "squares.",
                    ),
                    "n over p": (
                        edges / root**2,
                        "The ratio is of variables to rows, so that the edges close in as $n$ "
                        "grows.",
                    ),
                    "variance squared": (edges * sigma2, "`sigma2` is the variance already."),
                },
            ),
            ratio=ask.Number(
                edges[1] / edges[0], decimals=2, follows=lambda edges: edges[1] / edges[0]
            ),
        ),
        hints=["Find $c = p/n$.", "The law is stated for variance 1."],
        solution=r"""
            $\sqrt c = <<root>>$, so the edges are $\sigma^2(1 \pm \sqrt c)^2 = <<edges:.2f>>$.
            Their ratio is $<<edges[1] / edges[0]:.2f>>$, although the true eigenvalues are equal.
            Only an eigenvalue clearly above the upper edge is evidence of structure.
        """,
        values=locals(),
    )


def model(g):
    edges = g.sigma2 * (1 + np.array([-1, 1]) * np.sqrt(g.p / g.n)) ** 2
    ratio = edges[1] / edges[0]
    return dict(edges=edges, ratio=ratio)
