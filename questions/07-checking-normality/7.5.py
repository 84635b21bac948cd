r"""How small and how large can kurtosis be?

Take any sample, normal or not, with $S_n$ invertible. Find the `total` $\sum_i w_{ii}$. Use it to
prove a `lower` bound on $b_2$ that depends only on $p$, and say when it is attained. Then use the
total and the lesson's $z_i \le 1$ to prove an `upper` bound that is proportional to $p$. What
happens when $n = p + 1$? Check the three formulas, then write the proof.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute multivariate skewness and kurtosis",
    level=3,
    minutes=20,
    section="Mahalanobis angles",
    rubric={
        "Uses the trace to show that the $w_{ii}$ add up to $np$": 1,
        "Gets the lower bound from a variance, and says when it is attained": 1,
        "Gets the upper bound from $w_{ii} \\le n - 1$, and explains the case $n = p + 1$": 1,
    },
)
def pose(d: Draw) -> Problem:
    n, p = sp.symbols("n p")
    return Problem(
        answer=ask.Parts(
            total=ask.Symbolic(
                n * p,
                mistakes={
                    "divisor n - 1": ((n - 1) * p, "The $w_{ii}$ use $S_n$."),
                    "mean": (p, "This is the mean of the $w_{ii}$."),
                    "rows": (n, "Each $w_{ii}$ adds $p$ squares. Write the sum as a trace."),
                },
            ),
            lower=ask.Symbolic(
                p**2,
                follows="(total/n)**2",
                mistakes={
                    "normal value": (
                        p * (p + 2),
                        "That is the normal value, and a sample can fall below it.",
                    ),
                    "mean": (
                        p,
                        "$b_2$ is a mean of squares. Compare it with the square of the mean.",
                    ),
                },
            ),
            upper=ask.Symbolic(
                (n - 1) * p,
                follows="total*(n - 1)/n",
                mistakes={
                    "loose": (n * p, r"True, but $z_i \le 1$ gives a better one."),
                    "largest squared": (
                        (n - 1) ** 2,
                        "Bound only one factor of $w_{ii}^2$, and keep the other for the total.",
                    ),
                },
            ),
        ),
        hints=[
            r"$u'Au = \operatorname{tr}(Auu')$.",
            "A mean square is at least the square of the mean.",
            r"If $0 \le w \le c$, then $w^2 \le cw$.",
        ],
        solution=r"""
            $\sum_i w_{ii} = \operatorname{tr}(S_n^{-1}V) = np$, so the $w_{ii}$ average $p$ in
            every sample. Their variance $b_2 - p^2$ is not negative, and is zero when all rows lie
            on one ellipsoid about $\bar x$. As $w_{ii} = (n-1)z_i \le n - 1$, we have
            $w_{ii}^2 \le (n-1)w_{ii}$, and averaging gives $b_2 \le (n-1)p$. When $n = p + 1$ the
            bounds meet: $b_2 = p^2$ whatever the data, so there is nothing to test.
        """,
    )


def model(g):
    n, p = sp.symbols("n p")

    # Your answer
    steps = {"total": n * p, "lower": p**2, "upper": (n - 1) * p}
    return steps


WRITTEN = r"""
By the trace rule, $\sum_i w_{ii} = \operatorname{tr}(S_n^{-1}V) = np$. So
$b_2 - p^2 = \frac1n\sum_i (w_{ii} - p)^2 \ge 0$, with equality when every row is at the same
distance from $\bar x$. Since $0 \le w_{ii} = (n-1)z_i \le n-1$, we get
$b_2 \le \frac{n-1}{n}\sum_i w_{ii} = (n-1)p$. At $n = p+1$ both bounds are $p^2$, so $b_2$ says
nothing about the population.
"""
