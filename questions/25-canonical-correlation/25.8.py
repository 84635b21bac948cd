"""Aptitude and learning

Rohwer's children took three aptitude tests (`g.aptitude`) and five learning tasks (`g.tasks`);
`mv.datasets.describe("rohwer")` explains them. Find the first canonical correlation `r1`; the
`structure` correlations of `sat`, `ppvt` and `raven` with their first variate; and the `redundancy`
of the aptitude tests given the tasks, over all three pairs.

To think over (unmarked; the worked solution has it): which test has least to do with the link?
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.canonical_correlations import canonical_correlation


@question(
    points=3,
    skill="Derive and interpret canonical variates",
    level=2,
    minutes=12,
    section="Reading the variates",
)
def pose(d: Draw) -> Problem:
    children = d.rows(datasets.load("rohwer").drop(columns="ses"), 64)
    fit = canonical_correlation(children.iloc[:, :3], children.iloc[:, 3:])
    r, structure = fit.correlations, fit.x_structure[1]
    redundancy = np.mean(fit.x_structure.to_numpy() ** 2 @ r**2)
    other = np.mean(fit.y_structure.to_numpy() ** 2 @ r**2)
    carried = (fit.x_structure.to_numpy() ** 2).mean(axis=0)
    return Problem(
        given=dict(aptitude=children.iloc[:, :3], tasks=children.iloc[:, 3:]),
        answer=ask.Parts(
            r1=ask.Number(
                r[0],
                mistakes={
                    "best single": (
                        children.corr().iloc[:3, 3:].to_numpy().max(),
                        "This is the largest correlation of two single variables. Combinations "
                        "do better.",
                    ),
                    "squared": (
                        r[0] ** 2,
                        "This is the eigenvalue. How is it related to the correlation?",
                    ),
                },
            ),
            structure=ask.Number(
                structure,
                up_to="sign",
                mistakes={
                    "weights": (fit.x_coefficients[1], "These are the coefficients."),
                    "standardised weights": (
                        fit.x_coefficients[1] * children.iloc[:, :3].std(),
                        "These are standardised coefficients. Correlate each test with the "
                        "variate.",
                    ),
                    "other variate": (
                        structure * r[0],
                        "These are correlations with the tasks' variate. Use the tests' own.",
                    ),
                },
            ),
            redundancy=ask.Number(
                redundancy,
                mistakes={
                    "other block": (other, "This is the share of the tasks that is explained."),
                    "variate only": (r[0] ** 2, "This is the share of one variate only."),
                    "first pair": (np.mean(structure**2) * r[0] ** 2, "Add over all three pairs."),
                    "mean of squares": (
                        np.mean(r**2),
                        "Weight each $r_j^2$ by the share of the tests' variance that its "
                        "variate carries.",
                    ),
                    "sum of squares": (
                        np.sum(r**2),
                        "Weight each $r_j^2$ by the share of the tests' variance that its "
                        "variate carries.",
                    ),
                    "not averaged": (
                        3 * redundancy,
                        "This is a sum over the three tests. A share needs their mean.",
                    ),
                    "own variate": (
                        carried[0],
                        "This is the share that the tests' own first variate carries. How much "
                        "of it do the tasks explain?",
                    ),
                },
            ),
        ),
        hints=[
            "Structure correlations are correlations of the variables with their block's scores.",
            "The redundancy is also the mean $R^2$ of three ordinary regressions.",
        ],
        solution=r"""
            The first correlation is $<<r[0]:.3f>>$, and `sat`, `ppvt` and `raven` correlate with
            their variate at $<<structure.round(3)>>$. The link is mainly with vocabulary and
            achievement, and less with Raven's non-verbal puzzles. Averaged over the tests, the
            squared structure correlations of the three pairs are $<<carried:.4f>>$. Weighting these
            by $r_j^2 = <<r**2:.4f>>$ and adding gives $<<redundancy:.3f>>$, well below
            $r_1^2 = <<r[0]**2:.3f>>$: most of the variation in aptitude is not predicted by the
            tasks.
        """,
        values=locals(),
    )


def model(g):
    fit = mv.canonical_correlation(g.aptitude, g.tasks)
    r1, structure = fit.correlations[0], fit.x_structure[1]
    redundancy = (fit.x_structure**2 @ fit.correlations**2).mean()
    return dict(r1=r1, structure=structure, redundancy=redundancy)
