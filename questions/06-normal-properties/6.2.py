r"""Two sums of the same things

$X_1, X_2, X_3$ are independent $N(0, v)$ variables, where $v$ is the variance. Let
$U = c_1X_1 + c_2X_2 + c_3X_3$ and $W = b_1X_1 + b_2X_2 + kX_3$. Give

- `cf`, the characteristic function $E\,e^{isU}$, as a formula in `s` and `v`;
- `covariance`, $\operatorname{Cov}(U, W)$, as a formula in `k` and `v`;
- `k`, the number that makes $U$ and $W$ independent.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find the law of a linear function of a normal vector",
    level=2,
    minutes=10,
    section="Uncorrelated and independent",
)
def pose(d: Draw) -> Problem:
    c, head = d.integers([1, 2, 2], 1, 4), d.integers([3, 1], 1, 4)
    k, s, v = sp.symbols("k s v")
    b = sp.Matrix([*head, k])
    size, root = int(c @ c), sp.Rational(-int(c[:2] @ head), int(c[2]))
    return Problem(
        given=dict(c=c, b1=head[0], b2=head[1]),
        answer=ask.Parts(
            cf=ask.Symbolic(
                sp.exp(-size * v * s**2 / 2),
                domain={"s": (0.05, 0.4)},
                mistakes={
                    "not squared": (
                        sp.exp(-int(c.sum()) * v * s**2 / 2),
                        "What does a weight do to a variance?",
                    ),
                    "no half": (sp.exp(-size * v * s**2), "A factor is missing in the exponent."),
                    "sum squared": (
                        sp.exp(-(int(c.sum()) ** 2) * v * s**2 / 2),
                        "Independent terms add their variances: square each weight, then add.",
                    ),
                    "v squared": (sp.exp(-size * v**2 * s**2 / 2), "$v$ is already a variance."),
                    "no minus": (
                        sp.exp(size * v * s**2 / 2),
                        r"This is $E\,e^{sU}$. What is $i^2$?",
                    ),
                },
            ),
            covariance=ask.Symbolic(
                b.dot(sp.Matrix(c)) * v,
                mistakes={
                    "all pairs": (
                        int(c.sum()) * sum(b) * v,
                        "Different $X_j$ are independent, so only matching terms count.",
                    ),
                    "v squared": (b.dot(sp.Matrix(c)) * v**2, "$v$ is already a variance."),
                    "no v": (b.dot(sp.Matrix(c)), "Each $X_j$ has variance $v$, not 1."),
                },
            ),
            k=ask.Number(
                float(root),
                follows=lambda covariance: float(covariance.at(v=1).root("k", near=1)),
                mistakes={
                    "sign": (-float(root), "Check the sign."),
                    "weights sum to zero": (
                        -head.sum(),
                        "It is $c'b$ that must be 0, not the sum of the $b_j$.",
                    ),
                    "term dropped": (
                        0,
                        "$U$ and $W$ would still share $X_1$ and $X_2$. Set the covariance to 0.",
                    ),
                },
            ),
        ),
        hints=[
            "Find the law of $U$ before its characteristic function.",
            r"Only the terms $\operatorname{Cov}(X_j, X_j)$ survive in the covariance.",
        ],
        solution=r"""
            $U$ is normal with mean 0 and variance $(c'c)v = <<size>>v$, so its characteristic
            function is $\exp(-<<size>>vs^2/2)$. The covariance is $(b'c)v = (<<product>>)v$.
            As $U$ and $W$ are jointly normal, they are independent exactly when this is zero,
            at $k = <<root>> \approx <<float(root):.3f>>$.
        """,
        values=locals() | {"product": b.dot(sp.Matrix(c))},
    )


def model(g):
    known = g.b1 * g.c[0] + g.b2 * g.c[1]
    cf = f"exp(-{g.c @ g.c}*v*s**2/2)"
    covariance = f"({known} + {g.c[2]}*k)*v"
    k = -known / g.c[2]
    return dict(cf=cf, covariance=covariance, k=k)
