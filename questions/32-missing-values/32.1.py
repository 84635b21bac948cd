r"""Filled with the mean

Of $n$ values of $y$, only $k$ were seen. They have sample variance `s2`. A clerk fills the gaps
with their mean, and treats the column as complete. Find the `variance` that he gets (divisor
$n - 1$), and the `ratio` of his standard error of the mean to the honest one from the $k$ values.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Say how gaps and quick fixes mislead",
    level=1,
    minutes=6,
    section="Three quick fixes",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(50, 40, 80))
    k = int(d.integers(30, 15, 34))
    s2 = int(d.integers(12, 5, 30))
    variance = (k - 1) * s2 / (n - 1)
    ratio = np.sqrt(variance / n / (s2 / k))
    return Problem(
        given=dict(n=n, k=k, s2=s2),
        answer=ask.Parts(
            variance=ask.Number(
                variance,
                mistakes={
                    "divisors ignored": (
                        s2 * k / n,
                        "Work with the sum of squares, and mind both divisors.",
                    ),
                    "unchanged": (
                        s2,
                        "The filled values add to the count, and add nothing to the sum of "
                        "squares.",
                    ),
                },
            ),
            ratio=ask.Number(
                ratio,
                follows=lambda variance: np.sqrt(variance / n / (s2 / k)),
                mistakes={
                    "same n": (np.sqrt(variance / s2), "He also believes that he has more rows."),
                    "same variance": (
                        np.sqrt(k / n),
                        "He has too many rows, and also too small a variance.",
                    ),
                    "variances": (ratio**2, "This is the ratio of the variances. Give its root."),
                },
            ),
        ),
        hints=[
            "The filled values add nothing to the sum of squares.",
            "He goes wrong twice: in the variance, and in the sample size.",
        ],
        solution=r"""
            The sum of squares stays at $(k - 1)s^2 = <<(k - 1) * s2>>$, so his variance is
            $<<variance:.3f>>$. His standard error is $<<np.sqrt(variance / n)>>$, and the honest
            one is $<<np.sqrt(s2 / k)>>$. The ratio is $<<ratio:.3f>>$, close to $k/n$.
        """,
        values=locals(),
    )


def model(g):
    variance = (g.k - 1) * g.s2 / (g.n - 1)
    ratio = np.sqrt(variance / g.n) / np.sqrt(g.s2 / g.k)
    return dict(variance=variance, ratio=ratio)
