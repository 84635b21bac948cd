"""Forged banknotes

These are the bottom margins and diagonals, in millimetres, of counterfeit Swiss notes. Plot them.
Give Mardia's $b_1$ (divisor $n$) `before` and `after` setting aside the notes that have both
`diagonal < 138.9` and `bottom < 10.1`. Which `reading` is best?
"""

import matplotlib.pyplot as plt
import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.checking_normality import mardia_statistics


@question(
    points=3,
    skill="Test normality and state the conclusion",
    level=2,
    minutes=12,
    section="After a rejection",
    options={
        "a": "The notes form one skewed cloud, so the first step is to transform it.",
        "b": ("The notes set aside are errors; delete them and report that forgeries are normal."),
        "c": (
            "A subgroup accounts for much of the skewness, and should be investigated and reported."
        ),
    },
)
def pose(d: Draw) -> Problem:
    table = datasets.load("banknotes")
    notes = d.rows(table[table["status"] == "counterfeit"], 92)[["bottom", "diagonal"]]
    apart = (notes["diagonal"] < 138.9) & (notes["bottom"] < 10.1)
    before, after = (float(mardia_statistics(X)[0]) for X in (notes, notes[~apart]))
    either = float(mardia_statistics(notes.query("diagonal >= 138.9 and bottom >= 10.1"))[0])
    n = len(notes)
    kept = len(notes[~apart])
    return Problem(
        given=dict(notes=notes),
        answer=ask.Parts(
            before=ask.Number(
                before,
                mistakes={
                    "chi-squared": (n * before / 6, "Give $b_1$, not $nb_1/6$."),
                    "divisor": (
                        before * (1 - 1 / n) ** 3,
                        "Your covariance matrix has divisor $n - 1$. Mardia's has $n$.",
                    ),
                    "kurtosis": (mardia_statistics(notes)[1], "This is $b_2$."),
                },
            ),
            after=ask.Number(
                after,
                mistakes={
                    "either": (either, "Set aside only the notes that meet both conditions."),
                    "those set aside": (
                        mardia_statistics(notes[apart])[0],
                        "These are the notes to set aside. Use the rest.",
                    ),
                    "divisor": (
                        after * (1 - 1 / kept) ** 3,
                        "Your covariance matrix has divisor $n - 1$. Mardia's has $n$.",
                    ),
                    "chi-squared": (kept * after / 6, "Give $b_1$, not $nb_1/6$."),
                },
            ),
            reading=ask.Choice(
                "c",
                {
                    "a": "Look at the plot: is this one cloud with a long tail?",
                    "b": "These are real notes, and the rule was chosen after seeing them.",
                },
            ),
        ),
        hints=[
            "Draw `mv.plots.scatter(notes)` first.",
            "Build a Boolean mask with `&`, and keep `notes[~mask]`.",
        ],
        solution=r"""
            $b_1$ falls from $<<before:.3f>>$ to $<<after:.3f>>$ without the $<<int(apart.sum())>>$
            notes; normal samples of this size average about $<<24 / n:.2f>>$. The reading is (c).
            Those notes form a cluster on one side, so their Mahalanobis angles are small and their
            cubes add up. They may be a separate batch, which is a finding to report. A p-value
            computed after choosing which rows to drop no longer has its stated level.
        """,
        values=locals(),
    )


def model(g):
    notes = g.notes

    # Your answer
    apart = (notes["diagonal"] < 138.9) & (notes["bottom"] < 10.1)
    before = mv.mardia_statistics(notes)[0]
    after = mv.mardia_statistics(notes[~apart])[0]
    reading = "c"
    return dict(before=before, after=after, reading=reading)


def illustration(after, apart, before, notes):
    """Bottom margin against diagonal. A small cluster at the lower left lies apart from the main
    cloud.
    """
    ax = mv.plots.scatter(notes, groups=np.where(apart, "set aside", "the rest"))
    ax.set(xlabel="bottom margin (mm)", ylabel="diagonal (mm)")
    plt.show()
    print(f"b1 = {before:.3f} before and {after:.3f} after")
