r"""Find the slip

A set of notes argues as follows. Which `line` is the first to be wrong?

- (a) Put $z = S^{-1/2}e$, where $e = x - \bar x$. Since $S^{-1/2}$ is symmetric, $z' = e'S^{-1/2}$.
- (b) So $d^2 = z'z = e'\,\Gamma\Lambda^{-1/2}\Gamma'\,\Gamma\Lambda^{-1/2}\Gamma'\,e$.
- (c) Since $\Gamma'\Gamma = I$, this is $e'\,\Gamma\Lambda^{-1/2}\Lambda^{-1/2}\Gamma'\,e$.
- (d) Two square roots make a whole, so this is $e'\,\Gamma\Lambda\Gamma'\,e$.
- (e) Hence $d^2 = e'Se$.

Units would have exposed it. If every measurement is multiplied by `k`, by what `factor` does $e'Se$
change? Give also the `correct` $d^2$ for this $e$ and $S$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Compute and interpret Mahalanobis distances",
    level=2,
    minutes=7,
    section="The Mahalanobis distance",
)
def pose(d: Draw) -> Problem:
    S, e = d.covariance([[5, 2], [2, 3]]), d.integers([2, -1], -4, 4, nonzero=True)
    k = d.integers(10, 2, 9, wide=(2, 20))
    solved = np.linalg.solve(S, e)
    return Problem(
        given=dict(S=S, e=e, k=k),
        answer=ask.Parts(
            line=ask.Choice(
                "d",
                {
                    "a": r"$\Gamma\Lambda^{-1/2}\Gamma'$ is its own transpose.",
                    "b": "This line only substitutes the definition, twice.",
                    "c": "The eigenvectors are perpendicular unit vectors, so this holds.",
                    "e": "This is false, but it follows from the line before.",
                },
            ),
            factor=ask.Number(
                k**4,
                mistakes={
                    "one change": (k**2, "Both $e$ and $S$ change."),
                    "true distance": (1, "That is so for the true distance, but not for $e'Se$."),
                    "as a length": (k, "$e$ appears twice, and $S$ has squared units."),
                    "S as a length": (k**3, "The entries of $S$ are products of two measurements."),
                },
            ),
            correct=ask.Number(
                e @ solved,
                mistakes={
                    "not inverted": (
                        e @ S @ e,
                        "This is $e'Se$, which repeats the slip. Mend the wrong line first.",
                    ),
                    "variances only": (
                        e**2 @ (1 / np.diag(S)),
                        "This ignores the covariance. Invert the whole of $S$.",
                    ),
                    "entry by entry": (
                        e @ (1 / S) @ e,
                        "$S^{-1}$ is not `1 / S`. Use `np.linalg.solve`.",
                    ),
                    "ruler": (e @ e, "This is the squared length of $e$. Where is $S^{-1}$?"),
                },
            ),
        ),
        hints=[
            "Try each line with $p = 1$ and $S = 4$.",
            "Multiplying the data by $k$ is the transformation $A = kI$. What happens to $S$?",
        ],
        solution=r"""
            Line (d) loses a sign: exponents add, so $\Lambda^{-1/2}\Lambda^{-1/2} = \Lambda^{-1}$
            and $d^2 = e'S^{-1}e$. In the new units $e$ becomes $ke$ and $S$ becomes $k^2S$, so
            $e'Se$ grows by $k^4 = <<k**4>>$, while in $e'S^{-1}e$ the factors cancel.
            Here $S^{-1}e = <<solved>>$ and $d^2 = <<e @ solved:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    line, factor, correct = "d", g.k**4, g.e @ np.linalg.solve(g.S, g.e)
    return dict(line=line, factor=factor, correct=correct)
