r"""How many rows?

Rows are independent, with covariance matrix `Sigma`. For a sample of $n$, find the standard error
`se` of $\bar X_1 - \bar X_2$. Then find the smallest sample size, `needed`, that brings it down to
`target` or below.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the bias and variance of sample moments",
    level=1,
    minutes=8,
    section="Random samples",
)
def pose(d: Draw) -> Problem:
    Sigma, n = 10 * d.covariance([[5, 3], [3, 4]]) + np.eye(2, dtype=int), d.integers(25, 10, 60)
    target = d.uniform(0.45, 0.31, 0.69, decimals=2)
    v = Sigma.trace() - 2 * Sigma[0, 1]
    needed = int(np.ceil(v / target**2 - 1e-9))
    return Problem(
        given=dict(Sigma=Sigma, n=n, target=target),
        answer=ask.Parts(
            se=ask.Number(
                np.sqrt(v / n),
                mistakes={
                    "unpaired": (
                        np.sqrt(Sigma.trace() / n),
                        "The two means come from the same rows.",
                    ),
                    "plus": (
                        np.sqrt(Sigma.sum() / n),
                        "This is for the sum. In a difference the covariance is subtracted.",
                    ),
                    "covariance once": (
                        np.sqrt((v + Sigma[0, 1]) / n),
                        "The covariance enters the variance twice.",
                    ),
                    "one row": (
                        np.sqrt(v),
                        "This is the standard deviation for one row, not for a mean.",
                    ),
                    "deviations subtracted": (
                        abs(np.diff(np.sqrt(Sigma.diagonal() / n)))[0],
                        "Standard errors do not subtract. Find the variance of the difference.",
                    ),
                    "subtracted": (
                        np.sqrt(abs(np.diff(Sigma.diagonal()))[0] / n),
                        "Variances add, even in a difference, and the covariance enters too.",
                    ),
                },
            ),
            needed=ask.Number(
                needed,
                mistakes={
                    "rounded down": (needed - 1, "That falls just short of the target. Round up."),
                    "not squared": (
                        np.ceil(np.sqrt(v) / target),
                        r"The standard error falls as $\sqrt n$. This is $\sqrt n$.",
                    ),
                    "target not squared": (
                        np.ceil(v / target),
                        "`target` is a standard error. Square it to get a variance.",
                    ),
                    "unpaired": (
                        np.ceil(Sigma.trace() / target**2),
                        "The two means come from the same rows.",
                    ),
                    "not whole": (
                        v / target**2,
                        "A sample size is a whole number. Which way must you round?",
                    ),
                },
            ),
        ),
        hints=[r"The mean has covariance matrix $\Sigma/n$.", "Take $a = (1, -1)'$."],
        solution=r"""
            One row's difference has variance $a'\Sigma a = <<v>>$, so the standard error is
            $\sqrt{<<v>>/<<n>>} = <<np.sqrt(v / n):.3f>>$. We need
            $n \ge <<v>>/<<target>>^2 = <<v / target**2:.2f>>$, that is $<<needed>>$ rows.
        """,
        values=locals(),
    )


def model(g):
    variance = np.array([1, -1]) @ g.Sigma @ [1, -1]
    se = np.sqrt(variance / g.n)
    needed = next(m for m in range(1, 10**5) if variance / m <= g.target**2 + 1e-12)
    return dict(se=se, needed=needed)
