r"""One gap

EM's current estimates are `mu` and `Sigma`. A row has first value `x1`, and its second is
missing. Find what the E step uses for the missing `value`, and for its `square`.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Estimate a normal law from data with gaps",
    level=1,
    minutes=6,
    section="Maximum likelihood",
)
def pose(d: Draw) -> Problem:
    mu = d.integers([5, 3], 2, 9)
    Sigma = d.covariance([[4, 2], [2, 3]])
    x1 = mu[0] + d.integers(3, -4, 4, nonzero=True)
    Sigma[1, 1] += Sigma[0, 0] == Sigma[1, 1]  # or either variance would give the slope
    b = Sigma[0, 1] / Sigma[0, 0]
    value = mu[1] + b * (x1 - mu[0])
    left = Sigma[1, 1] - b * Sigma[0, 1]
    return Problem(
        given=dict(mu=mu, Sigma=Sigma, x1=x1),
        answer=ask.Parts(
            value=ask.Number(
                value,
                mistakes={
                    "the mean": (mu[1], "Use the value that was seen."),
                    "not centred": (mu[1] + b * x1, "Measure the first value from its mean."),
                    "other variance": (
                        mu[1] + Sigma[0, 1] / Sigma[1, 1] * (x1 - mu[0]),
                        "The slope is divided by the variance of the variable that was seen.",
                    ),
                    "correlation": (
                        mu[1] + b * (Sigma[0, 0] / Sigma[1, 1]) ** 0.5 * (x1 - mu[0]),
                        "The correlation is the slope only in standard units.",
                    ),
                },
            ),
            square=ask.Number(
                value**2 + left,
                decimals=2,
                follows=lambda value: value**2 + left,
                mistakes={
                    "square of the mean": (value**2, "Add the conditional variance."),
                    "marginal variance": (
                        value**2 + Sigma[1, 1],
                        "The first value removes some of the variance.",
                    ),
                    "variance alone": (
                        left,
                        "This is the conditional variance. Add the square of the conditional mean.",
                    ),
                    "sd": (value**2 + left**0.5, "Add the conditional variance, not its root."),
                },
            ),
        ),
        hints=[
            "Find the conditional law of the second value.",
            "A mean square is a squared mean plus a variance.",
        ],
        solution=r"""
            The slope is $<<b>>$, so the conditional mean is $<<value:.3f>>$. The conditional
            variance is $<<left>>$, and the expected square is
            $<<value**2>> + <<left>> = <<value**2 + left:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    slope = g.Sigma[0, 1] / g.Sigma[0, 0]
    value = g.mu[1] + slope * (g.x1 - g.mu[0])
    square = value**2 + g.Sigma[1, 1] - slope * g.Sigma[0, 1]
    return dict(value=value, square=square)
