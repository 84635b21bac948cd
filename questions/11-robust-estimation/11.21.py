r"""How far can they drag it?

In a sample of $n$ values, $k$ are each raised by `shift`. Find how far the mean `moves`. Then find
`fewest`, the smallest number of values that must be replaced to carry away, without bound, the
mean trimmed by `cut` values in each tail.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Weigh breakdown against efficiency",
    level=1,
    minutes=6,
    section="How much can each method bear?",
)
def pose(d: Draw) -> Problem:
    n, k, shift, cut = (
        d.integers(40, 30, 90),
        d.integers(3, 2, 7),
        d.integers(50, 20, 99),
        d.integers(4, 2, 12),
    )
    return Problem(
        given=dict(n=n, k=k, shift=shift, cut=cut),
        answer=ask.Parts(
            moves=ask.Number(
                k * shift / n,
                decimals=2,
                mistakes={
                    "one value": (
                        shift / n,
                        "That is the effect of one value, and there are $k$ of them.",
                    ),
                    "total": (k * shift, "That is how far the sum moves."),
                    "clean values": (k * shift / (n - k), "The mean is over all $n$ values."),
                },
            ),
            fewest=ask.Number(
                cut + 1,
                mistakes={
                    "absorbed": (cut, "That many are still trimmed off."),
                    "both tails": (2 * cut + 1, "They can all go into one tail."),
                    "half": ((n + 1) // 2, "That is for the median, which trims far more."),
                    "all trimmed": (2 * cut, "They can all go into one tail."),
                },
            ),
        ),
        hints=["Follow the sum.", "Put all the bad values on one side."],
        solution=r"""
            The sum rises by $<<k * shift>>$, so the mean moves $<<k * shift / n:.2f>>$. Trimming
            removes up to $<<cut>>$ huge values, and one more gets through: $<<cut + 1>>$.
        """,
        values=locals(),
    )


def model(g):
    moves = np.mean([g.shift] * g.k + [0] * (g.n - g.k))
    fewest = g.cut + 1
    return dict(moves=moves, fewest=fewest)
