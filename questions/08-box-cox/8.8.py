r"""A determinant, column by column

`V` is $Z'HZ$ for three columns at some trial powers. Find the list `r_squared` of $r_1^2$, $r_2^2$
and $r_3^2$, and the `bonus` $\ell - \sum_k \ell_k$ for a sample of $n$ rows.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute the Box-Cox transformation and its criterion",
    level=2,
    minutes=10,
    section="Jointly, or one column at a time?",
)
def pose(d: Draw) -> Problem:
    V, n = d.covariance([[4, 2, 1], [2, 5, 3], [1, 3, 6]]), d.integers(20, 10, 30)
    minors = np.array([1, *(np.linalg.det(V[:k, :k]) for k in (1, 2, 3))])
    r_squared = (1 - minors[1:] / minors[:-1] / np.diag(V)).round(12) + 0.0
    bonus = -n / 2 * np.log1p(-r_squared).sum()
    on_all = 1 - 1 / (np.diag(V) * np.diag(np.linalg.inv(V)))
    slopes = np.linalg.solve(V[:2, :2], V[:2, 2])
    simple = V**2 / np.outer(np.diag(V), np.diag(V))
    return Problem(
        given=dict(V=V, n=n),
        answer=ask.Parts(
            r_squared=ask.Number(
                r_squared,
                mistakes={
                    "all others": (on_all, "Use only the preceding columns."),
                    "first column only": (
                        [0, simple[0, 1], simple[0, 2]],
                        "Regress the third column on both of those before it.",
                    ),
                    "previous column only": (
                        [0, simple[0, 1], simple[1, 2]],
                        "Regress the third column on both of those before it.",
                    ),
                    "squares added": (
                        [0, simple[0, 1], simple[:2, 2].sum()],
                        "Squared correlations add only for uncorrelated predictors.",
                    ),
                    "unexplained": (1 - r_squared, "These are the shares left unexplained."),
                    "not squared": (
                        np.sqrt(r_squared),
                        "These are the multiple correlations. Square them.",
                    ),
                },
            ),
            bonus=ask.Number(
                bonus,
                follows=lambda r_squared: -n / 2 * np.log1p(-r_squared).sum(),
                mistakes={
                    "sign": (-bonus, "A bonus is never negative."),
                    "determinant alone": (
                        -n / 2 * np.log(minors[-1]),
                        "This is the joint term. Take off those of the three columns.",
                    ),
                    "no n": (bonus / n, "This is the bonus for one row."),
                    "squares added": (
                        n / 2 * r_squared.sum(),
                        r"That is only an approximation. Use $\ln(1 - r_k^2)$.",
                    ),
                },
            ),
        ),
        hints=[
            "For each $k$, split the last row and column off the top left $k \\times k$ block.",
            r"The factors $1 - r_k^2$ turn the product of the diagonal into $\lvert V\rvert$.",
        ],
        solution=r"""
            Nothing precedes the first column, so $r_1^2 = 0$. For the others,
            $r_k^2 = v'V_{k-1}^{-1}v/v_{kk}$, where $v$ holds the entries above $v_{kk}$. So
            $$r_2^2 = \frac{(<<V[0, 1]>>)^2}{<<V[0, 0]>> \cdot <<V[1, 1]>>}
            = <<r_squared[1]:.3f>>.$$
            For the third column $v = <<V[:2, 2]>>$ and $V_2^{-1}v = <<slopes>>$, so
            $r_3^2 = <<V[:2, 2] @ slopes:.4f>>/<<V[2, 2]>> = <<r_squared[2]:.3f>>$. The two values
            of $\ln(1 - r_k^2)$ are $<<np.log(1 - r_squared[1]):.4f>>$ and
            $<<np.log(1 - r_squared[2]):.4f>>$, and the bonus is
            $-\frac n2\sum_k \ln(1 - r_k^2) = <<bonus:.3f>>$. Another order of the columns would
            change the $r_k$, but not this sum, which is $-\frac n2\ln\lvert R\rvert$.
        """,
        values=locals(),
    )


def model(g):
    V = g.V
    r_squared = [V[k, :k] @ np.linalg.solve(V[:k, :k], V[k, :k]) / V[k, k] for k in range(3)]
    bonus = -g.n / 2 * np.log(np.linalg.det(V) / np.prod(np.diag(V)))
    return dict(r_squared=r_squared, bonus=bonus)
