r"""Ranks and probabilities

A rule gives these probabilities to four `cases` and five `controls`. Find the `area` under its
ROC curve, and its `brier` score.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2, skill="Judge and compare classifiers", level=1, minutes=10, section="Judging a rule"
)
def pose(d: Draw) -> Problem:
    cases = d.integers([9, 7, 5, 3], 3, 9) / 10
    controls = d.integers([7, 4, 2, 2, 1], 1, 7) / 10
    controls[0] = cases[1]  # always a tie
    wins = (np.sign(cases[:, None] - controls) + 1).sum(axis=1) / 2
    area = wins.sum() / 20
    squares = np.array([np.sum((1 - cases) ** 2), np.sum(controls**2)])
    return Problem(
        given=dict(cases=cases, controls=controls),
        answer=ask.Parts(
            area=ask.Number(
                area,
                mistakes={
                    "ties lost": (np.mean(cases[:, None] > controls), "A tie counts as half."),
                    "ties won": (np.mean(cases[:, None] >= controls), "A tie counts as half."),
                    "accuracy": (
                        (np.sum(cases > 0.5) + np.sum(controls <= 0.5)) / 9,
                        "This is the accuracy at one cut. The area compares every case with "
                        "every control.",
                    ),
                },
            ),
            brier=ask.Number(
                squares.sum() / 9,
                mistakes={
                    "not averaged": (squares.sum(), "Take the mean over all nine."),
                    "by class": (
                        np.mean(squares / [4, 5]),
                        "Average over the nine people, not over the two classes.",
                    ),
                    "labels exchanged": (
                        (np.sum(cases**2) + np.sum((1 - controls) ** 2)) / 9,
                        "A case has the outcome 1, and a control 0.",
                    ),
                    "not squared": ((np.sum(1 - cases) + controls.sum()) / 9, "Square each error."),
                },
            ),
        ),
        hints=[
            "For each case, count the controls that it beats.",
            "The labels are 1 for cases and 0 for controls.",
        ],
        solution=r"""
            With ties as halves, the cases beat $<<wins>>$ controls. Out of 20 pairs, the area is
            $<<area:.3f>>$. The squared errors add up to $<<squares[0]>>$ for the cases and
            $<<squares[1]>>$ for the controls, so the Brier score is $<<squares.sum() / 9:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    area = np.mean(np.sign(g.cases[:, None] - g.controls) + 1) / 2
    brier = np.mean(np.concatenate([1 - g.cases, g.controls]) ** 2)
    return dict(area=area, brier=brier)
