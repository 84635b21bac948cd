r"""Conditioning a table

In the array `counts`, entry $(j, k)$ is the number of individuals with $X_1 = j$ and $X_2 = k$. One
individual is drawn at random. Write a function that returns the array, of the same shape, whose
entry $(j, k)$ is $\Pr(X_2 = k \mid X_1 = j)$. No row is empty. Use NumPy only.
"""

from typing import Any

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find marginal and conditional distributions",
    level=1,
    minutes=8,
    section="Marginal and conditional distributions",
)
def pose(d: Draw) -> Problem:
    def rows(counts: Any) -> Any:
        return counts / counts.sum(axis=1, keepdims=True)

    return Problem(
        answer=ask.Function(
            rows,
            inputs=lambda rng: (rng.integers(1, 30, (rng.integers(2, 4), rng.integers(4, 6))),),
            mistakes={
                "joint": (lambda N: N / N.sum(), "These are the joint probabilities."),
                "reversed": (lambda N: N / N.sum(axis=0), "This conditions on the column."),
                "row totals": (
                    lambda N: N.sum(axis=1) / N.sum(),
                    "This is the marginal law of $X_1$. Divide each row by its total.",
                ),
            },
        ),
        hints=[
            "Once you know the row, which counts are still possible?",
            "Each row of the result must add to 1. `keepdims=True` keeps a sum as a column.",
        ],
        solution=r"""
            With $N$ the grand total, the joint probability is $n_{jk}/N$ and the marginal one is
            $\sum_k n_{jk}/N$. In their ratio $N$ cancels, which leaves
            `counts / counts.sum(axis=1, keepdims=True)`. Each row is a slice, rescaled to add to 1.
            The variables are independent exactly when all the rows of the result are the same.
        """,
    )


def model(g):
    def conditional(counts):
        """Pr(column k | row j) for every cell of a table of counts."""
        return counts / counts.sum(axis=1, keepdims=True)

    return conditional
