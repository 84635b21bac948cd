r"""A country at random

Treat the rows of `countries` as a whole population, and draw one with equal probabilities. Let
$X_1$ be the life expectancy of its women and $X_2$ that of its men, in years (United Nations
figures, 1998). Let $Y_1 = (X_1 + X_2)/2$ and $Y_2 = X_1 - X_2$.

Find the $2 \times 2$ matrix `cov` of $Y$, and the variance `var_gap` of the average of $Y_2$ over
`n` countries drawn with replacement.

To think about before you open `solution()`: why does the gap vary so much less than the level?
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find the bias and variance of sample moments",
    level=2,
    minutes=12,
    section="The sample mean",
)
def pose(d: Draw) -> Problem:
    table = datasets.load("un98")[["life_expectancy_female", "life_expectancy_male"]].dropna()
    countries, n = d.rows(table, 60), d.integers(10, 5, 15)
    N, Sigma = len(countries), np.cov(countries.T, ddof=0)
    A = np.array([[0.5, 0.5], [1, -1]])
    cov = A @ Sigma @ A.T
    return Problem(
        given=dict(countries=countries, n=n),
        answer=ask.Parts(
            cov=ask.Number(
                cov,
                mistakes={
                    "divisor": (cov * N / (N - 1), "The table is the population, not a sample."),
                    "transposed": (A.T @ Sigma @ A, "Are your combinations rows or columns?"),
                    "diagonal": (A @ np.diag(np.diag(Sigma)) @ A.T, "You left out a covariance."),
                    "of X": (Sigma, r"This is the matrix of $X$. Transform it: $A\Sigma A'$."),
                    "sum": (cov * [[4, 2], [2, 1]], "$Y_1$ is half the sum."),
                },
            ),
            var_gap=ask.Number(
                cov[1, 1] / n,
                follows=lambda cov: cov[1, 1] / n,
                mistakes={
                    "table's size": (cov[1, 1] / N, "How many countries are averaged?"),
                    "root n": (cov[1, 1] / n**0.5, r"$\sqrt n$ goes with standard deviations."),
                    "n - 1": (cov[1, 1] / (n - 1), "That divisor belongs to $S$, not to a mean."),
                    "independent": (
                        Sigma.trace() / n,
                        "Women's and men's figures are strongly correlated.",
                    ),
                    "one country": (
                        cov[1, 1],
                        "This is the variance for one country, not for an average.",
                    ),
                    "level": (cov[0, 0] / n, "This is for $Y_1$. The gap is $Y_2$."),
                },
            ),
        ),
        hints=[
            r"Each country has the same probability. Which divisor does that give $\Sigma$?",
            "Write $Y = AX$, with one row of $A$ for each new variable.",
        ],
        solution=r"""
            Each row has probability $1/<<N>>$, so $\Sigma$ has divisor $<<N>>$:
            $$\Sigma = <<Sigma>>.$$
            Now $Y = AX$ with $A = <<A>>$, so
            $$A\Sigma = <<A @ Sigma>>,$$
            $$A\Sigma A' = <<cov>>.$$
            The mean gap has variance $<<cov[1, 1]:.3f>>/<<n>> = <<cov[1, 1] / n:.3f>>$. The two
            life expectancies have correlation $<<np.corrcoef(countries.T)[0, 1]:.2f>>$, so in
            $\sigma_{11} + \sigma_{22} - 2\sigma_{12}$ the last term cancels nearly everything.
        """,
        values=locals(),
    )


def model(g):
    Sigma = mv.covariance(g.countries, ddof=0).to_numpy()
    A = np.array([[0.5, 0.5], [1, -1]])
    cov = A @ Sigma @ A.T
    var_gap = cov[1, 1] / g.n
    return dict(cov=cov, var_gap=var_gap)
