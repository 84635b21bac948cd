"""Three examinations

Each student in `marks` sat three open-book examinations. Test whether the three mean marks are
equal. Give $T^2$, as `statistic`, and the two degrees of freedom of its $F$ value. Then give the
interval `(lower, upper)` for algebra minus statistics that holds with 95% confidence simultaneously
with those for all other contrasts.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


def _t_squared(X: np.ndarray, mu0: np.ndarray, ddof: int = 1) -> float:
    miss = X.mean(axis=0) - mu0
    return float(len(X) * miss @ np.linalg.solve(np.cov(X.T, ddof=ddof), miss))


@question(
    points=3,
    skill="Build simultaneous confidence intervals",
    level=2,
    minutes=15,
    section="Pairs and contrasts",
)
def pose(d: Draw) -> Problem:
    size = d.integers(60, 40, 70) if d.fresh else 60
    marks = d.rows(datasets.load("exam_marks"), size)[["algebra", "analysis", "statistics"]]
    n = len(marks)
    Y = marks.to_numpy() @ np.array([[1, -1, 0], [1, 0, -1]]).T
    T2 = _t_squared(Y, np.zeros(2))
    middle, se = Y[:, 1].mean(), Y[:, 1].std(ddof=1) / np.sqrt(n)
    c, c3 = (np.sqrt(q * (n - 1) / (n - q) * stats.f.ppf(0.95, q, n - q)) for q in (2, 3))
    simultaneous, separate, too_wide = (
        middle + np.array([-k, k]) * se for k in (c, stats.t.ppf(0.975, n - 1), c3)
    )
    pvalue = stats.f.sf((n - 2) / (2 * (n - 1)) * T2, 2, n - 2)
    Sy, factor = np.cov(Y.T), 2 * (n - 1) / (n - 2)
    X, gaps = marks.to_numpy(), Y.mean(axis=0)
    sides, apart = np.array([-1, 1]), np.sqrt(X[:, [0, 2]].var(axis=0, ddof=1).sum() / n)
    return Problem(
        given=dict(marks=marks),
        answer=ask.Parts(
            statistic=ask.Number(
                T2,
                decimals=2,
                mistakes={
                    "F": (T2 / factor, "This is $F$. Give $T^2$."),
                    "grand mean": (
                        _t_squared(X, np.full(3, X.mean())),
                        r"This treats the grand mean as a known $\mu_0$. Test two contrasts.",
                    ),
                    "against zero": (
                        _t_squared(X, np.zeros(3)),
                        "This tests that all three means are 0. Test two contrasts.",
                    ),
                    "no correlation": (
                        n * gaps**2 @ (1 / Sy.diagonal()),
                        "The two contrasts are correlated.",
                    ),
                },
            ),
            df=ask.Number(
                [2, n - 2],
                mistakes={
                    "three variables": (
                        [3, n - 3],
                        "These are for three variables. Equal means make how many contrasts?",
                    ),
                    "n - 1": ([2, n - 1], "The second is $n$ less the number of contrasts."),
                    "n - 3": (
                        [2, n - 3],
                        "The second is $n$ less the number of contrasts, not of variables.",
                    ),
                    "analysis of variance": (
                        [2, 2 * (n - 1)],
                        "That is for the analysis of variance, which assumes sphericity.",
                    ),
                },
            ),
            interval=ask.Number(
                simultaneous,
                also=ask.tabled(
                    lambda F: middle + np.array([-1, 1]) * se * np.sqrt(2 * (n - 1) / (n - 2) * F),
                    stats.f.ppf(0.95, 2, n - 2),
                ),
                decimals=2,
                mistakes={
                    "separate": (separate, "This interval holds for one planned contrast only."),
                    "three variables": (too_wide, "This covers all combinations, not contrasts."),
                    "sign": (-simultaneous[::-1], "This is statistics minus algebra."),
                    "Bonferroni": (
                        middle + sides * se * stats.t.isf(0.025 / 3, n - 1),
                        "Bonferroni covers three pairs, but not all contrasts.",
                    ),
                    "unpaired": (
                        middle + sides * c * apart,
                        "The two marks come from the same students: use their covariance.",
                    ),
                    "F alone": (
                        middle + sides * c * se / np.sqrt(factor),
                        "Put the $F$ quantile on the scale of $T^2$ before you take its root.",
                    ),
                },
            ),
        ),
        hints=[
            "Three means are equal when two independent contrasts are both zero.",
            "Make a table with a column per contrast, and treat it as one sample.",
        ],
        solution=r"""
            Take algebra − analysis and algebra − statistics; any other pair gives the same test.
            Over the $n = <<n>>$ students these two contrasts have mean
            $\bar y = <<Y.mean(axis=0).round(3)>>$ and
            $$S_y = <<Sy.round(2)>>.$$
            Then $S_y^{-1}\bar y = <<np.linalg.solve(Sy, Y.mean(axis=0))>>$ and
            $T^2 = n\,\bar y'S_y^{-1}\bar y = <<T2:.2f>>$. Refer
            $\frac{n-2}{2(n-1)}T^2 = <<T2 / factor:.2f>>$ to $F(2, <<n - 2>>)$: the p-value is
            $<<pvalue:.2g>>$.

            The second contrast has mean $<<middle:.2f>>$ and standard error
            $\sqrt{<<Sy[1, 1]:.2f>>/<<n>>} = <<se:.3f>>$. The 0.95 quantile of that $F$ law is
            $<<c**2 / factor:.3f>>$, so
            $$c = \sqrt{\frac{2(n-1)}{n-2} \cdot <<c**2 / factor:.3f>>} = <<c:.3f>>.$$
            The interval reaches $c$ standard errors, or $<<c * se:.2f>>$, to each side, and runs
            from $<<simultaneous[0]:.2f>>$ to $<<simultaneous[1]:.2f>>$ marks.
        """,
        values=locals(),
    )


def model(g):
    marks = g.marks

    # Your answer
    test = mv.hotelling_one_sample(marks @ np.array([[1, -1, 0], [1, 0, -1]]).T, [0, 0])
    statistic, df = test.statistic, test.df
    interval = test.intervals().loc[1, ["lower", "upper"]]
    return dict(statistic=statistic, df=df, interval=interval)
