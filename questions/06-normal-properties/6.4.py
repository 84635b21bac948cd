"""Brothers' heads

`heads` holds Frets' measurements, in mm, of first and second sons. Find the correlation of
`length1` and `length2`, and their partial correlation given both breadths. Which reading do the two
numbers support?
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Work with partitioned covariance matrices",
    level=2,
    minutes=10,
    section="Partial correlation",
    options={
        "a": "The breadth of a head causes its length.",
        "b": (
            "Once both breadths are known, one brother's head length says much less about the "
            "other's."
        ),
        "c": "The brothers' head lengths are nearly independent.",
    },
)
def pose(d: Draw) -> Problem:
    heads = d.rows(mv.datasets.load("frets"), 22)
    S = heads.cov().to_numpy()
    one, two = [0, 2], [1, 3]
    cross = S[np.ix_(one, two)]
    schur = S[np.ix_(one, one)] - cross @ np.linalg.solve(S[np.ix_(two, two)], cross.T)
    r, partial = heads.corr().iloc[0, 2], schur[0, 1] / np.sqrt(schur[0, 0] * schur[1, 1])
    slopes = np.linalg.solve(S[np.ix_(two, two)], cross.T).T

    def first_two(columns: list[int]) -> float:
        """The partial correlation of the first two of these columns, given the rest of them."""
        K = np.linalg.inv(S[np.ix_(columns, columns)])
        return -K[0, 1] / np.sqrt(K[0, 0] * K[1, 1])

    return Problem(
        given=dict(heads=heads),
        answer=ask.Parts(
            correlation=ask.Number(
                r,
                mistakes={
                    "covariance": (
                        S[0, 2],
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "first two columns": (
                        heads.corr().iloc[0, 1],
                        "The lengths are the first and third columns.",
                    ),
                },
            ),
            partial=ask.Number(
                partial,
                mistakes={
                    "sign": (-partial, "The formula from the inverse has a minus sign."),
                    "ordinary": (r, "This holds nothing fixed."),
                    "first breadth": (
                        first_two([0, 2, 1]),
                        "This holds only `breadth1` fixed. Use both breadths.",
                    ),
                    "second breadth": (
                        first_two([0, 2, 3]),
                        "This holds only `breadth2` fixed. Use both breadths.",
                    ),
                    "first two columns": (
                        first_two([0, 1, 2, 3]),
                        "The lengths are the first and third columns.",
                    ),
                    "covariance": (
                        schur[0, 1],
                        "This is the conditional covariance. Standardise it.",
                    ),
                    "marginal deviations": (
                        schur[0, 1] / np.sqrt(S[0, 0] * S[2, 2]),
                        "Divide by the conditional standard deviations.",
                    ),
                },
            ),
            reading=ask.Choice(
                "b",
                {
                    "a": "A partial correlation does not say what causes what.",
                    "c": "Independence without conditioning concerns the ordinary correlation.",
                },
            ),
        ),
        hints=[
            "Block 1 is the two lengths, and block 2 the two breadths.",
            "Turn the Schur complement into a correlation, or work from $S^{-1}$.",
        ],
        solution=r"""
            Put the lengths in block 1 and the breadths in block 2:
            $$S_{11} = <<S[np.ix_(one, one)].round(2)>>,$$
            $$S_{12} = <<cross.round(2)>>,$$
            $$S_{22} = <<S[np.ix_(two, two)].round(2)>>.$$
            From $S_{11}$, the lengths have correlation $<<r:.3f>>$. Their slopes on the breadths
            are
            $$B = S_{12}S_{22}^{-1} = <<slopes>>,$$
            so given both breadths their covariance matrix is
            $$S_{11} - BS_{21} = <<schur.round(2)>>,$$
            with correlation $<<schur[0, 1]:.2f>>/\sqrt{<<schur[0, 0]:.2f>> \cdot
            <<schur[1, 1]:.2f>>} = <<partial:.3f>>$. Much of the likeness is in overall size, which
            the breadths already measure, so the reading is (b). With so few families the figure is
            rough.
        """,
        values=locals(),
    )


def model(g):
    K = np.linalg.inv(g.heads.cov())
    correlation = g.heads["length1"].corr(g.heads["length2"])
    partial = -K[0, 2] / np.sqrt(K[0, 0] * K[2, 2])
    reading = "b"
    return dict(correlation=correlation, partial=partial, reading=reading)
