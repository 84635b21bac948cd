r"""Some penalty always helps

One centred predictor has sum of squares $s$, and $y = \beta x + e$, with independent errors of
mean 0 and variance $v$. Ridge with penalty $k$ gives $b = x'y/(s + k)$. In terms of `beta`, `s`,
`v` and `k`, give its mean squared error `mse`, and the `best` $k$ when $\beta \ne 0$. Then prove
that this $k$ beats least squares.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit ridge, lasso and PLS regressions",
    level=3,
    minutes=20,
    section="Ridge regression",
    rubric={
        "Finds the bias and the variance": 2,
        "Shows from the derivative that the error falls until the best $k$": 2,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            mse=ask.Symbolic(
                "(k**2*beta**2 + s*v)/(s + k)**2",
                mistakes={
                    "variance only": ("s*v/(s + k)**2", "Ridge is biased."),
                    "variance of least squares": (
                        "v/s + k**2*beta**2/(s + k)**2",
                        "Ridge shrinks the variance too.",
                    ),
                    "posterior variance": (
                        "v/(s + k) + k**2*beta**2/(s + k)**2",
                        "Find the variance of $x'y$, and divide it by the square of $s + k$.",
                    ),
                    "bias only": ("k**2*beta**2/(s + k)**2", "The estimate has a variance too."),
                },
            ),
            best=ask.Symbolic(
                "v/beta**2",
                follows=lambda mse: ask.formula("(s + k)**3*f", f=mse.slope("k")).root("k", near=1),
                mistakes={
                    "upside down": ("beta**2/v", "More noise should call for more shrinkage.")
                },
            ),
        ),
        hints=[
            r"$x'y = s\beta + x'e$, and $x'e$ has variance $sv$.",
            "Differentiate in $k$, and look at the sign.",
        ],
        solution=r"""
            The bias is $-k\beta/(s + k)$ and the variance is $sv/(s + k)^2$. The derivative of
            the mean squared error is $2s(k\beta^2 - v)/(s + k)^3$, which is negative until
            $k = v/\beta^2$.
        """,
    )


def model(g):
    risk = {"mse": "(k**2*beta**2 + s*v)/(s + k)**2", "best": "v/beta**2"}
    return risk


WRITTEN = r"""
As $b = (s\beta + x'e)/(s + k)$, its bias is $-k\beta/(s + k)$ and its variance is $sv/(s + k)^2$.
So the mean squared error is $(k^2\beta^2 + sv)/(s + k)^2$, with derivative
$2s(k\beta^2 - v)/(s + k)^3$. This is negative for $0 \le k < v/\beta^2$, and positive beyond. So
the error at $v/\beta^2$ is the least, and is strictly below that at $k = 0$, which is least
squares.
"""
