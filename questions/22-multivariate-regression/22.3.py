"""Is the new row surprising?

Two responses were regressed on $p$ predictors and an intercept, in $n$ rows, giving the unbiased
estimate $S$. A new row's predictors have squared Mahalanobis distance `d_sq` from their mean
(divisor $n-1$), and its responses differ from the prediction by `miss`. Give its leverage `h`. Then
give its statistic `T2`, scaled to follow Hotelling's law, and the `limit` that bounds the 95%
prediction region on that scale.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Judge residuals and predictions",
    level=2,
    minutes=10,
    section="Predicting the next child",
)
def pose(d: Draw) -> Problem:
    n, p, d_sq = d.integers(20, 15, 25), d.integers(3, 2, 4), d.integers(6, 4, 9)
    S = np.array([[d.integers(4, 4, 6), 3], [3, d.integers(5, 4, 6)]])
    miss = np.array([d.integers(3, 2, 4), -2])
    h, nu = 1 / n + d_sq / (n - 1), n - p - 1
    distance = miss @ np.linalg.solve(S, miss)
    limit = 2 * nu / (nu - 1) * stats.f.ppf(0.95, 2, nu - 1)
    return Problem(
        given=dict(n=n, p=p, d_sq=d_sq, S=S, miss=miss),
        answer=ask.Parts(
            h=ask.Number(
                h,
                mistakes={
                    "no mean": (h - 1 / n, "The intercept is uncertain too."),
                    "divisor n": (
                        (1 + d_sq) / n,
                        "The distance was computed with divisor $n - 1$.",
                    ),
                    "one added": (
                        1 + h,
                        "This is the factor $1 + h$ for a new row. Give the leverage alone.",
                    ),
                    "not divided": (
                        1 / n + d_sq,
                        "The leverage uses sums of squares, where the distance uses covariances.",
                    ),
                },
            ),
            T2=ask.Number(
                distance / (1 + h),
                rtol=0.003,
                follows=lambda h: distance / (1 + h),
                mistakes={
                    "for the mean": (distance / h, "A new row has an error of its own."),
                    "no leverage": (distance, "The fitted mean is uncertain too."),
                    "not inverted": (
                        miss @ S @ miss / (1 + h),
                        "You used $S$ in place of $S^{-1}$.",
                    ),
                    "multiplied": (
                        distance * (1 + h),
                        "A larger covariance makes a miss less surprising.",
                    ),
                    "one sample": (
                        n * distance,
                        "The factor $n$ belongs to a mean of $n$ rows. This is one new row, less "
                        "its prediction.",
                    ),
                    "residual": (
                        distance / (1 - h),
                        "$1 - h$ is for a row that was in the fit. A new row's error adds to "
                        "that of the prediction.",
                    ),
                    "no correlation": (
                        np.sum(miss**2 / S.diagonal()) / (1 + h),
                        "This ignores the correlation of the responses.",
                    ),
                    "F": (
                        distance / (1 + h) * (nu - 1) / (2 * nu),
                        "This is on the scale of $F$. Give $T^2$.",
                    ),
                },
            ),
            limit=ask.Number(
                limit,
                decimals=2,
                also=ask.tabled(lambda F: 2 * nu / (nu - 1) * F, stats.f.ppf(0.95, 2, nu - 1)),
                mistakes={
                    "chi-squared": (stats.chi2.ppf(0.95, 2), "$S$ is only an estimate."),
                    "F scale": (
                        stats.f.ppf(0.95, 2, nu - 1),
                        "This is the limit for $F$, not for $T^2$.",
                    ),
                    "one sample": (
                        2 * (n - 1) / (n - 2) * stats.f.ppf(0.95, 2, n - 2),
                        "Each predictor costs a degree of freedom.",
                    ),
                    "error df": (
                        2 * nu / (nu - 1) * stats.f.ppf(0.95, 2, nu),
                        "The second response costs the $F$ law one more degree of freedom.",
                    ),
                    "no intercept": (
                        2 * (nu + 1) / nu * stats.f.ppf(0.95, 2, nu),
                        "The intercept costs a degree of freedom too.",
                    ),
                    "leverage twice": (
                        limit * (1 + h),
                        "$T^2$ is already divided by $1 + h$, so the limit does not need it.",
                    ),
                    "two tails": (
                        2 * nu / (nu - 1) * stats.f.ppf(0.975, 2, nu - 1),
                        "Only large values fall outside, so the whole 5% goes in the upper tail.",
                    ),
                },
            ),
        ),
        hints=[r"Find the covariance of $y - \hat y$.", "How many degrees of freedom has $S$?"],
        solution=r"""
            $h = 1/n + d^2/(n - 1) = <<h:.3f>>$. The miss $e$ has
            $S^{-1}e = <<np.linalg.solve(S, miss):.4f>>$ and $e'S^{-1}e = <<distance:.4f>>$. Its
            covariance is $(1 + h)\Sigma$, so
            $T^2 = <<distance:.4f>>/<<1 + h:.4f>> = <<distance / (1 + h):.4g>>$. There are
            $\nu = n - p - 1 = <<nu>>$ degrees of freedom. The row lies in the region if $T^2$ is at
            most the 95% point of $T^2(2, <<nu>>)$, which is $2\nu/(\nu - 1)$ times that of
            $F(2, <<nu - 1>>)$: $<<2 * nu / (nu - 1):.4f>> \cdot <<limit * (nu - 1) / (2 * nu):.4f>>
            = <<limit:.2f>>$. A miss of opposite signs is costly, because the errors are positively
            correlated.
        """,
        values=locals(),
    )


def model(g):
    h = 1 / g.n + g.d_sq / (g.n - 1)
    T2 = g.miss @ np.linalg.solve(g.S, g.miss) / (1 + h)
    limit = mv.HotellingT2(2, g.n - g.p - 1).ppf(0.95)
    return dict(h=h, T2=T2, limit=limit)
