r"""An unbiased variance, a biased square root

Draw `n` independent values, each uniform between 0 and 1, so that $\sigma^2 = 1/12$. Let $s^2$ be
their variance with divisor $n - 1$. From at least 200,000 such samples, estimate `variance_ratio`
$= E(s^2)/\sigma^2$, and `sd_ratio` $= E(s)/\sigma$. Predict first whether each is below, at or
above 1.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find the bias and variance of sample moments",
    level=2,
    minutes=10,
    section="Why the divisor is n − 1",
)
def pose(d: Draw) -> Problem:
    n = d.integers(2, 2, 3, wide=(2, 6))
    # For n = 2, s = |X1 - X2|/√2 and the mean distance is 1/3. For n = 3, s is the range times
    # √((1 - t + t²)/3), where the middle value's place t is uniform and independent of the range.
    ratio = np.sqrt(6) / 3 if n == 2 else 1 / 2 + 3 * np.log(3) / 8
    if n > 3:  # by quasi-random points, to well within the tolerance
        points = stats.qmc.Sobol(n, scramble=False).random_base2(15)
        ratio = np.sqrt(12 * points.var(axis=1, ddof=1)).mean()
    shrink = (n - 1) / n
    return Problem(
        given=dict(n=n),
        answer=ask.Parts(
            variance_ratio=ask.Estimate(
                1.0,
                tolerance=0.015,
                mistakes={
                    "divisor n": (shrink, "`np.var` divides by $n$."),
                    "not divided": (1 / 12, r"This is $E(s^2)$. Divide by $\sigma^2$."),
                },
            ),
            sd_ratio=ask.Estimate(
                ratio,
                tolerance=0.008,
                mistakes={
                    "root last": (1.0, "Take each sample's square root before you average."),
                    "divisor n": (ratio * shrink**0.5, "`np.std` divides by $n$."),
                    "not divided": (ratio / np.sqrt(12), r"This is $E(s)$. Divide by $\sigma$."),
                    "divided by the variance": (
                        ratio * np.sqrt(12),
                        r"Divide by $\sigma$, not by $\sigma^2$.",
                    ),
                },
            ),
        ),
        hints=[
            "Put one sample in each row, and work along `axis=1`.",
            "Mind `ddof`, and the order in which you average and take roots.",
        ],
        solution=r"""
            The first ratio is exactly 1, because $ES = \Sigma$ for any distribution with a
            variance. The second is $<<ratio:.3f>>$. It had to be below 1, since
            $(Es)^2 = \sigma^2 - \operatorname{Var}(s)$. How far below depends on the shape of the
            distribution, so no one divisor can make $s$ unbiased for them all.
        """,
        values=locals(),
    )


def model(g):
    s2 = np.random.default_rng(0).random((200_000, g.n)).var(axis=1, ddof=1)
    variance_ratio = np.mean(12 * s2)
    sd_ratio = np.mean(np.sqrt(12 * s2))
    return dict(variance_ratio=variance_ratio, sd_ratio=sd_ratio)
