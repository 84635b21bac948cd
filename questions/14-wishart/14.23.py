r"""The mean of T²

An $F(a, b)$ variable has mean $b/(b - 2)$. Find the `mean` of the one-sample $T^2$ under its
hypothesis, for $n$ rows of $p$ variables, and the `ratio` of that to the mean of the $\chi^2$
statistic for a known $\Sigma$.
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive the null laws of T², r and Λ",
    level=1,
    minutes=6,
    section="Hotelling's T² is a multiple of F",
)
def pose(d: Draw) -> Problem:
    n, p = d.integers(15, 13, 40), d.integers(5, 2, 8)
    mean = p * (n - 1) / (n - p - 2)
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Parts(
            mean=ask.Number(
                mean,
                decimals=2,
                mistakes={
                    "multiplier": (p * (n - 1) / (n - p), "An $F$ variable does not have mean 1."),
                    "of F": (
                        (n - p) / (n - p - 2),
                        "This is the mean of $F$. Turn it into that of $T^2$.",
                    ),
                    "known Sigma": (p, r"That is for a known $\Sigma$."),
                    "n - 1": (p * (n - 1) / (n - 3), "The second degrees of freedom are $n - p$."),
                },
            ),
            ratio=ask.Number(
                mean / p,
                decimals=2,
                follows=lambda mean: mean / p,
                mistakes={
                    "of F": (
                        (n - p) / (n - p - 2),
                        r"This is the mean of $F$. Compare the means of $T^2$ and $\chi^2_p$.",
                    ),
                    "upside down": (p / mean, "Put the mean of $T^2$ on top."),
                },
            ),
        ),
        hints=["$T^2 = p(n - 1)F/(n - p)$.", "The second number of degrees of freedom is $n - p$."],
        solution=r"""
            $ET^2 = \frac{p(n - 1)}{n - p}\cdot\frac{n - p}{n - p - 2} =
            <<p * (n - 1)>>/<<n - p - 2>> = <<mean:.2f>>$. That is $<<mean / p:.2f>>$ times the
            mean $p$ of $\chi^2_p$.
        """,
        values=locals(),
    )


def model(g):
    mean = g.p * (g.n - 1) / (g.n - g.p) * stats.f.mean(g.p, g.n - g.p)
    ratio = mean / stats.chi2.mean(g.p)
    return dict(mean=mean, ratio=ratio)
