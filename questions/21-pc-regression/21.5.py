"""Exercise and waistlines

`X` holds the numbers of chin-ups, sit-ups and jumps that the men of a fitness club could do, and
`y` their waists in inches. Standardise the predictors. Find the `shares` of the variance of `y`
that the three components explain, and the leave-one-out mean squared `errors` with the first 0, 1,
2 and 3 components.

To think over (unmarked; the worked solution has it): would you use any of these formulas?
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats import pcr, pcr_errors


@question(
    points=3,
    skill="Choose the components of a regression",
    level=2,
    minutes=12,
    section="Cross-validation",
)
def pose(d: Draw) -> Problem:
    men = d.rows(datasets.load("linnerud"), 17)
    X, y = men[["chins", "situps", "jumps"]], men["waist"]
    errors, raw = (pcr_errors(X, y, len(X), scale) for scale in (True, False))
    shares = pcr(X, y, 3, scale=True).explained
    apparent = y.var(ddof=0) * (1 - np.append(0, shares.cumsum()))
    links = np.sqrt(shares)
    # The leave-one-out shortcut, with the components of all the rows.
    U = np.linalg.svd((X - X.mean()) / X.std(), full_matrices=False)[0]
    Z = np.column_stack([np.full(len(y), len(y) ** -0.5), U])
    residuals = y.to_numpy()[:, None] - np.cumsum(Z * (y.to_numpy() @ Z), axis=1)
    shortcut = np.mean((residuals / (1 - np.cumsum(Z**2, axis=1))) ** 2, axis=0)
    return Problem(
        given=dict(X=X, y=y),
        answer=ask.Parts(
            shares=ask.Number(
                shares,
                decimals=2,
                mistakes={
                    "of X": (
                        np.linalg.eigvalsh(X.corr())[::-1] / 3,
                        "These are shares of the predictors' variance.",
                    ),
                    "not standardised": (
                        pcr(X, y, 3).explained,
                        "These are for the components of $S$. Standardise first.",
                    ),
                    "variables": (
                        X.corrwith(y).to_numpy() ** 2,
                        "These are the shares of the three exercises, one at a time. Use the "
                        "components.",
                    ),
                    "of the explained": (
                        shares / shares.sum(),
                        "These add up to 1. Part of `y` is explained by no component.",
                    ),
                },
            ),
            errors=ask.Number(
                errors,
                decimals=2,
                mistakes={
                    "not standardised": (raw, "These are for the components of $S$."),
                    "apparent": (apparent, "These errors are on the rows that were fitted."),
                    "roots": (np.sqrt(errors), "Give the mean squared errors, not their roots."),
                    "components kept": (
                        shortcut,
                        "The row that is left out still shapes your components. Standardise and "
                        "find them anew without it.",
                    ),
                    "sums": (
                        errors * len(y),
                        "These are sums of squared errors. Give their means.",
                    ),
                },
            ),
        ),
        hints=[
            "See `explained` in the result of `mv.pcr`.",
            "Leave-one-out has as many folds as rows.",
        ],
        solution=r"""
            A share is the squared correlation of $y$ with a component. In size the correlations are
            $<<links:.3f>>$, so the shares are $<<shares.round(3)>>$. Predicting each man from the
            other $<<len(y) - 1>>$, the squared misses add to $<<len(y) * errors:.1f>>$. Dividing by
            $<<len(y)>>$ gives the errors $<<errors.round(2)>>$. The least error is at
            $k = <<int(errors.argmin())>>$. On the fitted rows the error falls from
            $<<apparent[0]:.2f>>$ to $<<apparent[3]:.2f>>$, a far rosier picture: with so few men,
            much of what is fitted is noise.
        """,
        values=locals(),
    )


def model(g):
    X, y = g.X, g.y

    # Your answer
    shares = mv.pcr(X, y, 3, scale=True).explained
    errors = mv.pcr_errors(X, y, folds=len(X), scale=True)
    return dict(shares=shares, errors=errors)
