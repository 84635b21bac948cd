r"""Write the quadratic rule

Write QDA with NumPy, without `mvcourse`. The labels `y` are $0, 1, \dots, g - 1$, in any order. Use
the classes' shares as priors, and the divisor $n_j - 1$.
"""

from typing import Any

import numpy as np
from scipy import special

from mvcourse.practice import Draw, Problem, ask, question


def _posterior(
    X: Any, y: Any, x: Any, *, ddof: int = 1, det: int = 1, prior: int = 1, half: float = 0.5
) -> Any:
    scores = []
    for j in range(y.max() + 1):
        G = X[y == j]
        S, e = np.cov(G.T, ddof=ddof), x - G.mean(axis=0)
        misfit = det * np.linalg.slogdet(S)[1] + e @ np.linalg.solve(S, e)
        scores.append(prior * np.log(len(G)) - half * misfit)
    return special.softmax(scores)


def _classes(rng: np.random.Generator) -> tuple[Any, ...]:
    g, p = rng.integers(2, 5), rng.integers(2, 4)
    y = rng.permutation(np.repeat(np.arange(g), 9 + 3 * np.arange(g)))
    return rng.normal(size=(len(y), p)) * (1 + y[:, None] / 2), y, rng.normal(size=p)


@question(
    points=4,
    skill="Build a linear or quadratic rule",
    level=2,
    minutes=15,
    section="The quadratic rule",
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Function(
            _posterior,
            inputs=_classes,
            ban=["QuadraticDiscriminantAnalysis"],
            mistakes={
                "divisor n": (lambda *v: _posterior(*v, ddof=0), "Divide by $n_j - 1$."),
                "no determinant": (
                    lambda *v: _posterior(*v, det=0),
                    "A widely spread class must pay for its spread.",
                ),
                "no priors": (lambda *v: _posterior(*v, prior=0), "The classes differ in size."),
                "no half": (
                    lambda *v: _posterior(*v, half=1),
                    r"The log of a normal density has a factor $\frac12$, and the log of the "
                    "prior has none.",
                ),
                "whole determinant": (
                    lambda *v: _posterior(*v, det=2),
                    "The density has the root of the determinant, so its logarithm is halved too.",
                ),
                "sign of determinant": (
                    lambda *v: _posterior(*v, det=-1),
                    "A large determinant should lower a class's density, not raise it.",
                ),
            },
        ),
        hints=[
            "Loop over the classes: `X[y == j]` has the rows of class $j$.",
            "Work with logarithms, and subtract the largest score before taking `np.exp`.",
        ],
        solution=r"""
            Class $j$ scores $\ln(n_j/n) - \frac12\ln\lvert S_j\rvert - \frac12e'S_j^{-1}e$, with
            $e = x - \bar x_j$. The posteriors are the exponentials of the scores, divided by their
            sum. Subtracting the largest score first changes no ratio, and keeps a distant point
            from giving $0/0$.
        """,
    )


def model(g):
    def qda_posterior(X, y, x):
        """The g posterior probabilities of x, given the n x p array X and its labels y."""
        scores = []
        for j in range(y.max() + 1):
            rows = X[y == j]
            S, e = np.cov(rows.T), x - rows.mean(axis=0)
            misfit = np.linalg.slogdet(S)[1] + e @ np.linalg.solve(S, e)
            scores.append(np.log(len(rows) / len(X)) - misfit / 2)
        weights = np.exp(np.array(scores) - max(scores))
        return weights / weights.sum()

    return qda_posterior
