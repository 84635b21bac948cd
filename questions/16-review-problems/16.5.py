r"""Three epochs

`skulls` holds four measurements of skulls from three epochs. For the hypothesis that the three mean
vectors are equal, find Wilks's $\Lambda$, the three `parameters` $(p, m, k)$ of its null
distribution, and Rao's $F$ value.
"""

import numpy as np
from scipy import stats

from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Choose and carry out a test of means",
    level=2,
    minutes=20,
    section="Before the mock exam",
)
def pose(d: Draw) -> Problem:
    skulls = datasets.load("skulls")
    epochs = skulls["epoch"].unique()[[0, 2, 4]]
    skulls = d.rows(skulls[skulls["epoch"].isin(epochs)], d.integers(66, 48, 78) if d.fresh else 66)
    X = skulls.drop(columns="epoch")
    D = X - X.groupby(skulls["epoch"]).transform("mean")
    n, W, T = len(X), (D.T @ D).to_numpy(), (len(X) - 1) * X.cov().to_numpy()
    wilks = np.linalg.det(W) / np.linalg.det(T)
    F = (wilks**-0.5 - 1) * (n - 6) / 4
    B = T - W
    return Problem(
        given=dict(skulls=skulls),
        answer=ask.Parts(
            wilks=ask.Number(
                wilks,
                mistakes={
                    "upside down": (1 / wilks, r"$\Lambda$ cannot exceed 1."),
                    "traces": (W.trace() / T.trace(), "Use determinants, not traces."),
                    "between": (1 - wilks, r"This is $1 - \Lambda$."),
                    "covariance matrices": (
                        wilks * ((n - 1) / (n - 3)) ** 4,
                        "Use the matrices of sums of squares, not divided by their degrees of "
                        "freedom.",
                    ),
                    "Pillai": (
                        np.linalg.solve(T, B).trace(),
                        "This is Pillai's trace. Wilks's statistic is a ratio of determinants.",
                    ),
                    "Lawley-Hotelling": (
                        np.linalg.solve(W, B).trace(),
                        "This is the Lawley-Hotelling trace. Wilks's statistic is a ratio of "
                        "determinants.",
                    ),
                    "B for W": (
                        0,
                        r"Two hypothesis degrees of freedom make $\lvert B\rvert$ zero. The "
                        "numerator is the within-groups matrix.",
                    ),
                },
            ),
            parameters=ask.Number(
                [4, n - 3, 2],
                mistakes={
                    "means not counted": ([4, n, 3], "Each mean costs one df."),
                    "groups": (
                        [4, n - 3, 3],
                        "The hypothesis has one df fewer than there are groups.",
                    ),
                    "one mean": ([4, n - 1, 2], "Each epoch has its own mean."),
                    "exchanged": (
                        [4, 2, n - 3],
                        "The error degrees of freedom $m$ come before those of the hypothesis.",
                    ),
                },
            ),
            F=ask.Number(
                F,
                decimals=2,
                follows=lambda wilks: (wilks**-0.5 - 1) * (n - 6) / 4,
                mistakes={
                    "no root": (
                        (1 / wilks - 1) * (n - 6) / 4,
                        r"Which power of $\Lambda$ goes with $s = 2$?",
                    ),
                    "Bartlett": (
                        -(n - 4.5) * np.log(wilks),
                        r"This is Bartlett's $\chi^2$ approximation. With three groups there is "
                        "an exact $F$.",
                    ),
                    "one variable": (
                        (1 / wilks - 1) * (n - 3) / 2,
                        "This is the $F$ for one variable. With four, both the power of "
                        r"$\Lambda$ and the degrees of freedom change.",
                    ),
                    "two groups": (
                        (1 / wilks - 1) * (n - 5) / 4,
                        "This is the formula for two groups. There are three epochs.",
                    ),
                    "error df": (
                        F * (n - 3) / (n - 6),
                        "The denominator's degrees of freedom depend on $p$ as well as on $m$.",
                    ),
                },
            ),
        ),
        hints=["$T = W + B$, and you need only $W$ and $T$.", "With three groups, Rao's $s$ is 2."],
        solution=r"""
            The sums of squares and products within the epochs, and in all, are
            $$W = <<W:.1f>>,$$
            $$T = <<T:.1f>>,$$
            with determinants $<<np.linalg.det(W):.4e>>$ and $<<np.linalg.det(T):.4e>>$. So
            $\Lambda = \lvert W\rvert/\lvert T\rvert = <<wilks:.3f>>$, and under $H_0$ it is
            $\Lambda(p, n - g, g - 1) = \Lambda(4, <<n - 3>>, 2)$. As $g - 1 = 2$, Rao's
            $F = (\Lambda^{-1/2} - 1)(n - p - 2)/p = <<F:.2f>>$ is exactly $F(8, <<2 * (n - 6)>>)$.
            The p-value is $<<pvalue:.2g>>$.
        """,
        values=locals() | dict(pvalue=stats.f.sf(F, 8, 2 * (n - 6))),
    )


def model(g):
    skulls = g.skulls

    # Your answer
    X = skulls.drop(columns="epoch")
    within = X - X.groupby(skulls["epoch"]).transform("mean")
    wilks = np.linalg.det(within.cov()) / np.linalg.det(X.cov())
    parameters = (4, len(X) - 3, 2)
    F = (wilks**-0.5 - 1) * (len(X) - 4 - 2) / 4
    return dict(wilks=wilks, parameters=parameters, F=F)
