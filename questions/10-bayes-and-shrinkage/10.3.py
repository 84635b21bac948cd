r"""A prior shaped like the data

Let the prior be $\mu \sim N_p(\mu_0, \Sigma/k)$, with the same known $\Sigma$ as the $n$ rows.
Derive the posterior by completing the square, without quoting the lesson's result. Check three
formulas in $n$ and $k$: the `weight` of $\bar x$ in the posterior mean, and the numbers that
multiply $\Sigma$ in the `posterior` covariance and in the `predictive` covariance of a new row.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the posterior of a normal mean",
    level=2,
    minutes=15,
    section="Many variables",
    rubric={
        "Multiplies prior by likelihood and expands both quadratic forms": 2,
        "Matches the coefficients, and says why the constants do not matter": 1,
    },
)
def pose(d: Draw) -> Problem:
    n, k = sp.symbols("n k")
    return Problem(
        answer=ask.Parts(
            weight=ask.Symbolic(
                n / (n + k),
                mistakes={
                    "prior's": (k / (n + k), r"That is the weight of $\mu_0$."),
                    "one row": (
                        1 / (1 + k),
                        "The mean of $n$ rows has $n$ times the precision of one.",
                    ),
                    "halfway": (
                        sp.Rational(1, 2),
                        "The two sources are equally precise only when $k = n$.",
                    ),
                },
            ),
            posterior=ask.Symbolic(
                1 / (n + k),
                mistakes={
                    "variances added": (
                        1 / n + 1 / k,
                        "You added the variances. It is precisions that add.",
                    ),
                    "precision": (
                        n + k,
                        r"This multiplies $\Sigma^{-1}$ in the precision. Invert it.",
                    ),
                    "data alone": (1 / n, "The prior adds precision."),
                },
            ),
            predictive=ask.Symbolic(
                1 + 1 / (n + k),
                follows="1 + posterior",
                mistakes={
                    "mean only": (
                        1 / (n + k),
                        r"This is the uncertainty about $\mu$ alone. A new row varies too.",
                    ),
                    "mean known": (1, r"$\mu$ is uncertain too."),
                    "prior's spread": (
                        1 + 1 / k,
                        "That is before the data. Use the posterior's spread.",
                    ),
                    "flat prior": (1 + 1 / n, "The prior adds precision."),
                },
            ),
        ),
        hints=[
            r"Both quadratic forms have the matrix $\Sigma^{-1}$, one times $k$ and one times $n$.",
            r"Collect the terms in $\mu'\Sigma^{-1}\mu$, and those linear in $\mu$.",
        ],
        solution=r"""
            Minus twice the log-posterior is a constant plus
            $(k + n)\mu'\Sigma^{-1}\mu - 2\mu'\Sigma^{-1}(k\mu_0 + n\bar x)$, which is that of
            $N_p\big(\frac{k\mu_0 + n\bar x}{k + n}, \frac{\Sigma}{k + n}\big)$. A new row adds
            $\Sigma$ to this covariance. The prior acts as $k$ extra rows with mean $\mu_0$. Every
            variable gets the same weight, so the posterior mean lies on the straight line from
            $\mu_0$ to $\bar x$.
        """,
    )


def model(g):
    n, k = sp.symbols("n k")

    # Your answer
    steps = {"weight": n / (n + k), "posterior": 1 / (n + k), "predictive": 1 + 1 / (n + k)}
    return steps


WRITTEN = r"""
The posterior is proportional to $e^{-Q/2}$, with
$Q = k(\mu - \mu_0)'\Sigma^{-1}(\mu - \mu_0) + n(\mu - \bar x)'\Sigma^{-1}(\mu - \bar x)$.
Expanding, $Q = (k + n)\mu'\Sigma^{-1}\mu - 2\mu'\Sigma^{-1}(k\mu_0 + n\bar x)$ plus a constant.
With $m = (k\mu_0 + n\bar x)/(k + n)$, this is $(k + n)(\mu - m)'\Sigma^{-1}(\mu - m)$ plus another
constant. Constants only rescale a density that must integrate to 1, so the posterior is
$N_p(m, \Sigma/(k + n))$. A new row is $\mu$ plus an independent $N_p(0, \Sigma)$ error, which adds
$\Sigma$.
"""
