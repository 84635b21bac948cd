r"""Sampling distributions

A sample has $n$ rows from $N_3(\mu, \Sigma)$, with $V$ and $S$ as usual. Find the `mean` of $a'Va$,
and the probability (`excess`) that $a'Sa$ exceeds its true value $a'\Sigma a$ by more than 50%.
Another sample of $n$ rows has correlation matrix $R$: give the $\chi^2$ value, with Bartlett's
correction (`bartlett`), for the test that its three variables are independent.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Summarise a sample and know its sampling laws",
    level=2,
    minutes=15,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    n, Sigma = int(d.integers(10, 8, 20)), d.covariance([[4, 1, 0], [1, 3, 1], [0, 1, 2]])
    a = d.integers([1, -1, 2], -2, 2, nonzero=True)
    r = d.uniform([0.5, 0.3, 0.4], 0.2, 0.6)
    R = np.array([[1, r[0], r[1]], [r[0], 1, r[2]], [r[1], r[2], 1]])
    variance, log_det = a @ Sigma @ a, np.log(np.linalg.det(R))
    chance = stats.chi2.sf(1.5 * (n - 1), n - 1)
    return Problem(
        given=dict(n=n, Sigma=Sigma, a=a, R=R),
        answer=ask.Parts(
            mean=ask.Number(
                (n - 1) * variance,
                mistakes={
                    "n df": (n * variance, "The mean was estimated."),
                    "mean of S": (variance, "This is the mean of $a'Sa$."),
                    "variance": (
                        2 * (n - 1) * variance**2,
                        "This is the variance of $a'Va$, not its mean.",
                    ),
                    "no covariances": (
                        (n - 1) * a**2 @ Sigma.diagonal(),
                        r"$a'\Sigma a$ has the covariances in it too.",
                    ),
                },
            ),
            excess=ask.Tail(
                stats.chi2(n - 1),
                1.5 * (n - 1),
                mistakes={
                    "df of n": (
                        stats.chi2.sf(1.5 * n, n),
                        "One degree of freedom goes to estimating the mean.",
                    ),
                    "half": (
                        stats.chi2.sf(0.5 * (n - 1), n - 1),
                        "Half as much again is not a half.",
                    ),
                    "normal": (
                        stats.norm.sf(0.5 / np.sqrt(2 / (n - 1))),
                        "This is a normal approximation. The exact law is skewed, and you know it.",
                    ),
                    "p df": (
                        stats.chi2.sf(1.5 * (n - 1), 3),
                        "The degrees of freedom come from the rows, not from the variables.",
                    ),
                },
            ),
            bartlett=ask.Number(
                -(n - 17 / 6) * log_det,
                mistakes={
                    "no correction": (-n * log_det, "Apply Bartlett's factor."),
                    "factor n - 1": (-(n - 1) * log_det, "Bartlett's factor depends on $p$ too."),
                    "n in the factor": (
                        -(n - 11 / 6) * log_det,
                        "Bartlett's factor starts from $n - 1$, not from $n$.",
                    ),
                    "p-value": (
                        stats.chi2.sf(-(n - 17 / 6) * log_det, 3),
                        r"This is the p-value. Give the $\chi^2$ value itself.",
                    ),
                },
            ),
        ),
        hints=[r"What is the law of $a'Va/a'\Sigma a$?", r"The test uses $\ln\lvert R\rvert$."],
        solution=r"""
            $V \sim W_3(\Sigma, n-1)$, so $a'Va \sim (a'\Sigma a)\chi^2_{n-1}$, with mean
            $<<n - 1>> \cdot <<variance>> = <<(n - 1) * variance>>$. The second event is
            $\chi^2_{<<n - 1>>} > 1.5(n-1) = <<1.5 * (n - 1)>>$, with probability $<<chance:.3f>>$
            whatever $a$ and $\Sigma$. Finally $\lvert R\rvert = <<np.exp(log_det):.4f>>$, with
            logarithm $<<log_det:.4f>>$, and the multiplier is $<<n - 17 / 6:.3f>>$. So
            $-[n - (2p+11)/6]\ln\lvert R\rvert = <<-(n - 17 / 6) * log_det:.3f>>$, to be referred to
            $\chi^2_3$.
        """,
        values=locals(),
    )


def model(g):
    mean = (g.n - 1) * g.a @ g.Sigma @ g.a
    excess = stats.chi2.sf(1.5 * (g.n - 1), g.n - 1)
    bartlett = -(g.n - (2 * 3 + 11) / 6) * np.log(np.linalg.det(g.R))
    return dict(mean=mean, excess=excess, bartlett=bartlett)
