r"""Clusters against classes

The `table` counts objects by class (rows) and by cluster (columns). Find the number of pairs that
are `together` in both partitions, its `expected` value under shuffling, and the adjusted Rand
index `ari`.
"""

import numpy as np
from scipy import special

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Choose and compare clusterings",
    level=2,
    minutes=10,
    section="Comparing two partitions",
)
def pose(d: Draw) -> Problem:
    table = d.integers([[1, 0, 2], [0, 1, 1]], 0, 3) + np.eye(2, 3, dtype=int) * d.integers(5, 4, 9)
    c, a, b = (int(np.sum(x * (x - 1)) // 2) for x in (table, table.sum(axis=1), table.sum(axis=0)))
    pairs = table.sum() * (table.sum() - 1) // 2
    e = a * b / pairs
    ari = (c - e) / ((a + b) / 2 - e)
    return Problem(
        given=dict(table=table),
        answer=ask.Parts(
            together=ask.Number(
                c,
                mistakes={
                    "ordered pairs": (2 * c, "Count each pair once."),
                    "objects": (
                        table.trace(),
                        "This counts objects on the diagonal. Count the pairs within every cell.",
                    ),
                    "squares": (
                        np.sum(table**2) / 2,
                        "An object does not make a pair with itself.",
                    ),
                    "diagonal only": (
                        special.comb(table.diagonal(), 2).sum(),
                        "A pair in any one cell is together in both partitions, on the diagonal "
                        "or off it.",
                    ),
                },
            ),
            expected=ask.Number(
                e,
                mistakes={
                    "over the objects": (
                        a * b / table.sum(),
                        "Divide by the number of pairs, not of objects.",
                    ),
                    "expected table": (
                        special.comb(
                            np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum(), 2
                        ).sum(),
                        "This counts the pairs in the expected table, but the count is not "
                        "linear. Find the chance for one pair.",
                    ),
                },
            ),
            ari=ask.Number(
                ari,
                follows=lambda together, expected: (together - expected) / ((a + b) / 2 - expected),
                mistakes={
                    "not adjusted": (
                        (pairs + 2 * c - a - b) / pairs,
                        "That is the plain Rand index.",
                    ),
                    "all pairs": (
                        (c - e) / (pairs - e),
                        "The ceiling is not all the pairs, but the mean of the numbers that the "
                        "two partitions put together.",
                    ),
                    "geometric mean": (
                        (c - e) / (np.sqrt(a * b) - e),
                        "The ceiling is the plain average of the two partitions' counts of pairs.",
                    ),
                },
            ),
        ),
        hints=[
            "A cell of $m$ objects holds $m(m-1)/2$ pairs.",
            "Do the same for the row totals, the column totals and the grand total.",
        ],
        solution=r"""
            The cells hold $c = <<c>>$ pairs, the rows $a = <<a>>$ and the columns $b = <<b>>$,
            out of $<<pairs>>$. So $e = <<e:.3f>>$, and the index is
            $(c - e)/(<<(a + b) / 2>> - e) = <<ari:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    together = special.comb(g.table, 2).sum()
    a, b = (special.comb(g.table.sum(axis=axis), 2).sum() for axis in (1, 0))
    expected = a * b / special.comb(g.table.sum(), 2)
    ari = (together - expected) / ((a + b) / 2 - expected)
    return dict(together=together, expected=expected, ari=ari)
