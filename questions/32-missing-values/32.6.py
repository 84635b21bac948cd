r"""What the extra rows are worth

There are $n$ independent values of $x$. For $k$ of them, chosen at random, $y$ is seen too. The
pairs are normal, with variances 1 and a *known* correlation $\rho$. Estimate $\mu_y$ by
$\bar y_k + \rho(\bar x_n - \bar x_k)$. Give its `variance` in terms of `rho`, `n` and `k`, and
its `limit` as $n \to \infty$. Then prove the formula.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate a normal law from data with gaps",
    level=3,
    minutes=20,
    section="Maximum likelihood",
    rubric={
        "Writes $y$ as its regression on $x$ plus an independent error": 2,
        "Reduces the estimate to two independent means, and adds their variances": 2,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            variance=ask.Symbolic(
                "(1 - rho**2)/k + rho**2/n",
                mistakes={
                    "mean of x known": (
                        "(1 - rho**2)/k",
                        "The mean of all the $x$ has an error too.",
                    ),
                    "independent": (
                        "(1 + rho**2)/k + rho**2/n",
                        "The three means share rows, so they are correlated.",
                    ),
                    "no gain": ("1/k", r"That is the variance of $\bar y_k$ alone."),
                },
            ),
            limit=ask.Symbolic(
                "(1 - rho**2)/k",
                follows=lambda variance: variance.at(n=1e12),
                mistakes={
                    "no gain": ("1/k", "That is the variance from dropping rows."),
                    "nothing": (
                        "0*k",
                        "More values of $x$ cannot reduce the part of $y$ that $x$ does not "
                        "explain.",
                    ),
                },
            ),
        ),
        hints=[
            r"Write $y = \mu_y + \rho(x - \mu_x) + e$.",
            r"After substituting, $\bar x_k$ cancels.",
        ],
        solution=r"""
            The estimate is $\mu_y + \rho(\bar x_n - \mu_x) + \bar e_k$, with variance
            $\rho^2/n + (1 - \rho^2)/k$. The part of $y$ that $x$ explains is learnt from all $n$
            rows, and the rest from $k$.
        """,
    )


def model(g):
    result = {"variance": "(1 - rho**2)/k + rho**2/n", "limit": "(1 - rho**2)/k"}
    return result


WRITTEN = r"""
Write $y_i = \mu_y + \rho(x_i - \mu_x) + e_i$, where the $e_i$ have variance $1 - \rho^2$ and are
independent of all the $x$. The $k$ rows are chosen independently of the data, so we may hold them
fixed. Then $\bar y_k - \rho\bar x_k = \mu_y - \rho\mu_x + \bar e_k$, and the estimate is
$\mu_y + \rho(\bar x_n - \mu_x) + \bar e_k$. It is unbiased, and its two random terms are
independent, with variances $\rho^2/n$ and $(1 - \rho^2)/k$.
"""
