r"""Three irises

`flowers` holds the sepal length and width, in cm, of three species of iris. Give:

- Wilks's $\Lambda$ for equal means, and Box's $M$ (before its correction);
- the Bonferroni `interval` `(lower, upper)` for versicolor minus virginica in sepal width, from the
  95% family of all pairs and both variables;
- the two `correlations` of length with width, from $W$ and from $T$ in that order.

Draw `mv.plots.hypothesis_error` to see why the two correlations are so different.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


def _matrices(X: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    fitted = np.array([X[groups == j].mean(axis=0) for j in groups])
    within, between = X - fitted, fitted - X.mean(axis=0)
    return within.T @ within, between.T @ between


@question(
    points=4,
    skill="Carry out a one-way MANOVA",
    level=2,
    minutes=18,
    section="Where do the groups differ?",
)
def pose(d: Draw) -> Problem:
    flowers = d.rows(datasets.load("iris"), 120)[["sepal_length", "sepal_width", "species"]]
    X, species = flowers.iloc[:, :2].to_numpy(), flowers["species"].to_numpy()
    W, B = _matrices(X, species)
    wilks, m = np.linalg.det(W) / np.linalg.det(W + B), len(X) - 3
    parts = [X[species == name] for name in ["setosa", "versicolor", "virginica"]]
    M = m * np.log(np.linalg.det(W / m))
    M -= sum((len(Z) - 1) * np.log(np.linalg.det(np.cov(Z.T))) for Z in parts)
    gap = parts[1][:, 1].mean() - parts[2][:, 1].mean()
    se = np.sqrt(W[1, 1] / m * (1 / len(parts[1]) + 1 / len(parts[2])))
    joint, alone = (gap + np.array([-1, 1]) * stats.t.isf(0.025 / k, m) * se for k in (6, 1))
    r_within, r_total = (A[0, 1] / np.sqrt(A[0, 0] * A[1, 1]) for A in (W, W + B))
    logs = [np.linalg.slogdet(np.cov(Z.T))[1] for Z in parts]
    ratio = len(X) * np.linalg.slogdet(W / len(X))[1]
    ratio -= sum(len(Z) * np.linalg.slogdet(np.cov(Z.T, ddof=0))[1] for Z in parts)
    pair = sum((len(Z) - 1) * Z[:, 1].var(ddof=1) for Z in parts[1:]) / (m - len(parts[0]) + 1)
    return Problem(
        given=dict(flowers=flowers),
        answer=ask.Parts(
            wilks=ask.Number(
                wilks,
                mistakes={
                    "traces": (W.trace() / (W + B).trace(), "Use determinants, not traces."),
                    "between": (
                        np.linalg.det(B) / np.linalg.det(W + B),
                        r"You have $\lvert B\rvert$ on top. $\Lambda$ is the share within the "
                        "groups.",
                    ),
                    "covariance matrices": (
                        wilks * ((len(X) - 1) / m) ** 2,
                        "Use the sums of squares $W$ and $T$, with no divisors.",
                    ),
                },
            ),
            M=ask.Number(
                M,
                decimals=1,
                mistakes={
                    "corrected": (
                        M * (1 - 13 / 36 * (sum(1 / (len(Z) - 1) for Z in parts) - 1 / m)),
                        "This has Box's correction already.",
                    ),
                    "sizes": (ratio, r"This is $-2\ln\lambda$. Box uses $n_j - 1$ throughout."),
                    "base ten": (
                        M / np.log(10),
                        "You took logarithms to base 10. Use natural ones.",
                    ),
                },
            ),
            interval=ask.Number(
                joint,
                also=ask.tabled(lambda t: gap + np.array([-t, t]) * se, stats.t.isf(0.025 / 6, m)),
                mistakes={
                    "one interval": (alone, "Count the pairs and the variables."),
                    "pairs only": (
                        gap + np.array([-1, 1]) * stats.t.isf(0.025 / 3, m) * se,
                        "The family has both variables.",
                    ),
                    "reversed": (-joint[::-1], "This is virginica minus versicolor."),
                    "two groups pooled": (
                        gap + (joint - gap) * np.sqrt(pair * m / W[1, 1]),
                        "Pool the variance over all three species.",
                    ),
                },
            ),
            correlations=ask.Number(
                [r_within, r_total],
                decimals=2,
                mistakes={
                    "swapped": ([r_total, r_within], "Give the one from $W$ first."),
                    "between": (
                        [r_within, B[0, 1] / np.sqrt(B[0, 0] * B[1, 1])],
                        "Your second is from $B$. $T$ is $W + B$.",
                    ),
                },
            ),
        ),
        hints=[
            "`mv.manova` returns `within`, `between` and `intervals()`.",
            "A correlation is an off-diagonal entry over the root of two diagonal ones.",
        ],
        solution=r"""
            The sums of squares and products are
            $$W = <<W:.3f>>,$$
            $$T = <<W + B:.3f>>.$$
            So $\Lambda = \lvert W\rvert/\lvert T\rvert =
            <<np.linalg.det(W):.1f>>/<<np.linalg.det(W + B):.1f>> = <<wilks:.3f>>$: the species
            differ greatly.

            Setosa, versicolor and virginica have $<<len(parts[0])>>$, $<<len(parts[1])>>$ and
            $<<len(parts[2])>>$ rows, with $\ln\lvert S_j\rvert = <<logs[0]:.4f>>$,
            $<<logs[1]:.4f>>$ and $<<logs[2]:.4f>>$, while
            $\ln\lvert S_p\rvert = <<np.log(np.linalg.det(W / m)):.4f>>$. Box's
            $M = \sum (n_j - 1)(\ln\lvert S_p\rvert - \ln\lvert S_j\rvert) = <<M:.1f>>$ on 6 df says
            that their covariances differ too, but the sizes are about equal.

            The difference in width is $<<gap:.4f>>$, with standard error $<<se:.4f>>$. The interval
            is one of six, so it uses the upper $0.025/6$ point of $t_{<<m>>}$,
            $<<(joint[1] - gap) / se:.3f>>$, and runs from $<<joint[0]:.3f>>$ to $<<joint[1]:.3f>>$
            cm. Within species the correlation is $<<r_within:.2f>>$, and overall it is
            $<<r_total:.2f>>$. Setosa has short, wide sepals, so $B$ tilts the other way from $W$
            and hides the relation in $T$.
        """,
        values=locals(),
    )


def model(g):
    flowers = g.flowers

    # Your answer
    X = flowers[["sepal_length", "sepal_width"]]
    result = mv.manova(X, flowers["species"])
    wilks, M = result.wilks.statistic, mv.box_m(X, flowers["species"]).statistic
    interval = result.intervals().loc[
        ("versicolor", "virginica", "sepal_width"), ["lower", "upper"]
    ]
    W, B = result.within.to_numpy(), result.between.to_numpy()
    correlations = [A[0, 1] / np.sqrt(A[0, 0] * A[1, 1]) for A in (W, W + B)]
    return dict(wilks=wilks, M=M, interval=interval, correlations=correlations)
