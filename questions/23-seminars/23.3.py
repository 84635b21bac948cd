r"""The bootstrap finds a bias

The bootstrap estimates the bias of $S_n$ by $E^*S_n^* - S_n$, where $S_n^*$ is computed from a
resample, with divisor $n$. Find this exactly, with no simulation. Subtract it from $S_n$, and find
the bias of the corrected estimate. Write out the proof.

Check two numbers, in terms of $n$: the estimated bias is `bias` times $S_n$, and the bias that
remains is `left` times $\Sigma$.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate an error or a bias by the bootstrap",
    level=3,
    minutes=18,
    section="The bootstrap",
    rubric={
        "Finds the mean and covariance of a resampled row": 1,
        "Applies the bias of $S_n$ inside the bootstrap world": 2,
        "Corrects $S_n$ and takes the expectation": 1,
    },
)
def pose(d: Draw) -> Problem:
    n = sp.Symbol("n")
    return Problem(
        answer=ask.Parts(
            bias=ask.Symbolic(
                -1 / n,
                mistakes={
                    "mean": ((n - 1) / n, "That is the mean. Subtract the target."),
                    "reversed": (1 / n, "Does $S_n$ tend to be too large, or too small?"),
                },
            ),
            left=ask.Symbolic(
                -1 / n**2,
                follows="(1 - bias)*(n - 1)/n - 1",
                mistakes={
                    "exact": (0, "The estimate of the bias is itself a little biased."),
                    "mean": (
                        1 - 1 / n**2,
                        "That is the corrected estimate's mean. Subtract the target.",
                    ),
                },
            ),
        ),
        hints=[
            r"Lesson 04 proved $ES_n = \frac{n-1}{n}\Sigma$ for any population.",
            r"$F_n$ is a population too. What plays the part of $\Sigma$?",
        ],
        solution=r"""
            $F_n$ has covariance $S_n$, so $E^*S_n^* = \frac{n-1}{n}S_n$, and the estimated bias is
            $-S_n/n$. Subtracting it gives $\frac{n+1}{n}S_n$, with expectation
            $\frac{n+1}{n}\cdot\frac{n-1}{n}\Sigma = (1 - 1/n^2)\Sigma$. Knowing no formula, the
            bootstrap has cut the bias from order $1/n$ to order $1/n^2$.
        """,
    )


def model(g):
    n = sp.Symbol("n")

    # Your answer
    steps = {"bias": -1 / n, "left": -1 / n**2}
    return steps


WRITTEN = r"""
Given the data, the resampled rows are independent, each with mean $\sum x_i/n = \bar x$ and
covariance $\sum(x_i - \bar x)(x_i - \bar x)'/n = S_n$. For independent rows from any population,
the covariance matrix with divisor $n$ has expectation $(n - 1)/n$ times the population's. So
$E^*S_n^* = \frac{n-1}{n}S_n$, and the estimated bias is $-S_n/n$. The corrected estimate is
$\frac{n+1}{n}S_n$. Its expectation is $\frac{n+1}{n}\cdot\frac{n-1}{n}\Sigma$, so its bias is
$-\Sigma/n^2$.
"""
