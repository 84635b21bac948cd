r"""A newcomer is farther out

Within a sample, the squared distances average $(n-1)p/n$. What about a point that had no say in
$\bar x$ and $S$? Draw $n + 1$ rows of $p$ independent standard normal numbers. Compute $\bar x$ and
$S$ from the first $n$, and the squared Mahalanobis distance of the last row. Give the average over
20,000 repetitions.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute and interpret Mahalanobis distances",
    level=2,
    minutes=10,
    section="Its average is fixed",
)
def pose(d: Draw) -> Problem:
    n, p = d.integers(14, 13, 18, wide=(24, 32)), d.integers(4, 3, 4, wide=(2, 7))
    inside, outside = (n - 1) * p / n, (n + 1) * (n - 1) * p / (n * (n - p - 2))
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Estimate(
            outside,
            tolerance=0.3,
            mistakes={
                "included": (
                    n * p / (n + 1),
                    r"The newcomer must have no part in $\bar x$ or $S$. Both are estimated "
                    "from the first $n$ rows.",
                ),
            },
        ),
        hints=[
            "One repetition is `X = rng.standard_normal((n + 1, p))`, split as `X[:n]` and `X[n]`.",
            "`np.linalg.solve(S, e)` is $S^{-1}e$. Draw a fresh sample every time.",
        ],
        solution=r"""
            The exact mean, which we quote without proof, is
            $$\frac{(n+1)(n-1)\,p}{n\,(n-p-2)} = <<outside:.2f>>,$$
            against $<<inside:.2f>>$ for the sample's own rows. The ellipse was fitted to those
            rows. By chance it is too thin in some direction, and a newcomer pays dearly for a
            step that way. A rule judged on the data that built it looks better than it is.
        """,
        values=locals(),
    )


def model(g):
    n, p = g.n, g.p
    rng = np.random.default_rng(0)

    # Your answer
    samples, newcomers = rng.standard_normal((20_000, n, p)), rng.standard_normal((20_000, 1, p))
    means = samples.mean(axis=1, keepdims=True)
    S = (samples - means).transpose(0, 2, 1) @ (samples - means) / (n - 1)
    e = newcomers - means
    average = (e @ np.linalg.solve(S, e.transpose(0, 2, 1))).mean()
    return average
