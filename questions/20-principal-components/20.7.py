"""Hidden in the rubble

A `newcomer` sits the five examinations. Using the components of $S$ for `marks` alone, split the
newcomer's squared Mahalanobis distance into its five `terms` $y_j^2/l_j$, in order (divisor $n-1$).
Would this student stand out on the biplot (`visible`: yes or no)?
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats import pca


@question(
    points=2,
    skill="Compute principal components",
    level=2,
    minutes=12,
    section="Rank and the ellipsoid",
)
def pose(d: Draw) -> Problem:
    marks = d.rows(datasets.load("exam_marks"), 70)
    fit = pca(marks)
    shift = [-6, 8, -d.integers(25, 20, 30), 12, 5]
    visible = d.fresh and d.choice(False, [False, True])
    if visible:  # far out along the second component
        shift = [d.integers(40, 36, 46), 10, -4, -15, -28]
    x = (marks.mean() + shift).round()
    terms = fit.transform(x)[0] ** 2 / fit.variances
    scaled = pca(marks, scale=True)
    joined = pca(np.vstack([marks, x]))
    other = {"no" if visible else "yes": "A biplot shows the first two scores, and no others."}
    moral = (
        "Most of it comes from the second component, which compares the closed-book papers with "
        "the open-book ones. That is an axis of the biplot, so this student would stand out."
        if visible
        else "Nearly all of it comes from the last component, which compares algebra with the "
        "other papers. On the biplot this student would sit near the centre."
    )
    return Problem(
        given=dict(marks=marks, newcomer=x),
        answer=ask.Parts(
            terms=ask.Number(
                terms,
                decimals=2,
                mistakes={
                    "not scaled": (terms * fit.variances, "Divide each by its variance."),
                    "not squared": (fit.transform(x)[0] / fit.variances, "Square each score."),
                    "standard deviations": (
                        terms * np.sqrt(fit.variances),
                        "Divide by variances, not standard deviations.",
                    ),
                    "not centred": (
                        (x @ fit.loadings) ** 2 / fit.variances,
                        "Subtract the mean of `marks` before you find the scores.",
                    ),
                    "variables": (
                        (x - marks.mean()) ** 2 / marks.var(),
                        "These are the variables' squared standard scores. Turn to the "
                        "components first.",
                    ),
                    "on R": (
                        scaled.transform(x)[0] ** 2 / scaled.variances,
                        "These terms have the right sum, but belong to the components of $R$.",
                    ),
                    "newcomer included": (
                        joined.transform(x.to_numpy())[0] ** 2 / joined.variances,
                        "The newcomer has helped to make these components. Fit them to `marks` "
                        "alone.",
                    ),
                },
            ),
            visible=ask.Choice("yes" if visible else "no", other),
        ),
        hints=["`fit.transform` gives the scores of a new row.", "Square, then divide by $l_j$."],
        solution=r"""
            Up to their signs, the newcomer's scores are $y = <<fit.transform(x)[0]:.2f>>$, and the
            components have variances $l = <<fit.variances:.2f>>$. The five terms are
            $<<terms.round(2)>>$, and add to $d^2 = <<terms.sum():.1f>>$. <<moral>> Marks that break
            the pattern of correlations show up in the components that we usually throw away.
        """,
        values=locals(),
    )


def model(g):
    fit = mv.pca(g.marks)
    terms = fit.transform(g.newcomer)[0] ** 2 / fit.variances
    visible = "yes" if terms[:2].sum() > 6 else "no"  # outside the 95% ellipse of the biplot
    return dict(terms=terms, visible=visible)
