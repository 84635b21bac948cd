r"""From the output

A table of $n$ counts, with three rows and this many `columns`, has these two `singular` values.
Find Pearson's `chi2`, its `pvalue`, and the `share` of the inertia on the first axis.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Analyse a table of counts",
    level=2,
    minutes=8,
    section="Correspondence analysis",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(120, 70, 150))
    singular = np.array(
        [d.uniform(0.27, 0.2, 0.32, decimals=2), d.uniform(0.1, 0.05, 0.16, decimals=2)]
    )
    columns = d.integers(4, 3, 9) if d.fresh else 4
    df = 2 * (columns - 1)
    inertias = singular**2
    chi2 = n * inertias.sum()
    pvalue = stats.chi2.sf(chi2, df)
    return Problem(
        given=dict(n=n, columns=columns, singular=singular),
        answer=ask.Parts(
            chi2=ask.Number(
                chi2,
                decimals=2,
                mistakes={
                    "not squared": (n * singular.sum(), "Inertias are squares."),
                    "first axis": (
                        n * inertias[0],
                        "Pearson's statistic holds the inertia of all the axes.",
                    ),
                    "inertia": (
                        inertias.sum(),
                        "This is the total inertia. The statistic grows with the number counted.",
                    ),
                },
            ),
            pvalue=ask.Tail(
                stats.chi2(df),
                chi2,
                of="chi2",
                mistakes={
                    "cells": (
                        stats.chi2.sf(chi2, 3 * columns - 1),
                        "The row and column totals are fitted, and cost degrees of freedom.",
                    )
                },
            ),
            share=ask.Number(
                inertias[0] / inertias.sum(),
                mistakes={
                    "singular values": (
                        singular[0] / singular.sum(),
                        "Take shares of the inertias.",
                    )
                },
            ),
        ),
        hints=[
            r"The inertias add up to $\chi^2/n$.",
            "There are $(I - 1)(J - 1)$ degrees of freedom.",
        ],
        solution=r"""
            The inertias are $<<inertias>>$, so $\chi^2 = <<chi2:.2f>>$. On $<<df>>$ degrees of
            freedom the p-value is $<<pvalue:.3f>>$. The first axis has the share
            $<<inertias[0] / inertias.sum():.3f>>$. A large share says nothing about whether there
            is any association to share out.
        """,
        values=locals(),
    )


def model(g):
    chi2 = g.n * np.sum(g.singular**2)
    pvalue = stats.chi2.sf(chi2, (3 - 1) * (g.columns - 1))
    share = g.singular[0] ** 2 / np.sum(g.singular**2)
    return dict(chi2=chi2, pvalue=pvalue, share=share)
