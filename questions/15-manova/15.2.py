"""Write it yourself

Return the pair $(W, B)$ of sums of squares and products, using NumPy and not `mvcourse`. The groups
have unequal sizes, and their rows come in any order.
"""

from collections.abc import Callable

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


def _matrices(X: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    fitted = np.array([X[groups == j].mean(axis=0) for j in groups])
    within, between = X - fitted, fitted - X.mean(axis=0)
    return within.T @ within, between.T @ between


@question(
    points=3,
    skill="Carry out a one-way MANOVA",
    level=1,
    minutes=10,
    section="Splitting the scatter: T = W + B",
)
def pose(d: Draw) -> Problem:
    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        groups = rng.permutation(np.repeat(np.arange(4), [3, 5, 8, 4])[: rng.choice([16, 20])])
        return rng.normal(size=(len(groups), rng.integers(2, 5))) + groups[:, None], groups

    def unweighted(X: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        effects = np.array([X[groups == j].mean(axis=0) for j in set(groups)]) - X.mean(axis=0)
        return _matrices(X, groups)[0], effects.T @ effects

    def plain_mean(X: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        W, B = _matrices(X, groups)
        e = X.mean(axis=0) - np.mean([X[groups == j].mean(axis=0) for j in set(groups)], axis=0)
        return W, B + len(X) * np.outer(e, e)

    def from_cov(weight: Callable[[int], float]) -> Callable:
        return lambda X, groups: (
            sum(weight(np.sum(groups == j)) * np.cov(X[groups == j].T) for j in set(groups)),
            _matrices(X, groups)[1],
        )

    return Problem(
        answer=ask.Function(
            _matrices,
            inputs=inputs,
            mistakes={
                "no sizes": (
                    unweighted,
                    "In $B$, a group's mean counts once for each of its rows.",
                ),
                "swapped": (lambda X, g: _matrices(X, g)[::-1], "Return $W$ first."),
                "total": (
                    lambda X, g: (_matrices(X, g)[0], sum(_matrices(X, g))),
                    "Your second matrix is $T$.",
                ),
                "plain mean": (plain_mean, "The grand mean weighs the groups by size."),
                "covariances added": (
                    from_cov(lambda n: 1),
                    "$W$ adds sums of squares, and `np.cov` has divided them.",
                ),
                "times n": (
                    from_cov(lambda n: n),
                    "`np.cov` divides by $n_j - 1$, so multiply back by that.",
                ),
            },
        ),
        hints=[
            "Build the table in which each row is replaced by its group's mean.",
            "$W + B$ must equal the sums of squares and products about the grand mean.",
        ],
        solution=r"""
            Let $F$ hold each row's group mean. Then $W = (X - F)'(X - F)$, and $B$ is the same
            product for $F - \mathbf 1\bar x'$. Group $j$ has $n_j$ equal rows in $F$, which
            supplies the weights. With unequal sizes $\bar x$ is not the plain mean of the means.
        """,
    )


def model(g):
    def within_between(X, groups):
        """W and B, for an n x p array X and an array of n integer labels."""
        fitted = np.array([X[groups == j].mean(axis=0) for j in groups])
        within, between = X - fitted, fitted - X.mean(axis=0)
        return within.T @ within, between.T @ between

    return within_between
