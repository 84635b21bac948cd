"""Slipped decimal points

`X` holds two columns of simulated normal values, in which a few entries have been multiplied by
ten. With `mv.box_cox`, find the `joint` and the `robust` powers. Would transforming the principal
component scores be a sound `remedy` instead?
"""

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.box_cox_transformations import box_cox


@question(
    points=2,
    skill="Choose a power and judge its precision",
    level=1,
    minutes=8,
    section="Outliers choose the power",
    options={
        "a": "Yes: the scores stay uncorrelated, so it reproduces the joint estimate.",
        "b": "Yes: rotating the cloud removes the outliers.",
        "c": "No: the outliers remain, and the powers depend on an arbitrary shift.",
    },
)
def pose(d: Draw) -> Problem:
    X = d.normal(100, [20, 20], [[12, 6], [6, 12]])
    X[[5, 40, 70], 0] *= 10
    joint, fit = box_cox(X).lambdas, box_cox(X, "robust")
    return Problem(
        given=dict(X=X),
        answer=ask.Parts(
            joint=ask.Number(
                joint,
                decimals=2,
                mistakes={
                    "columnwise": (box_cox(X, "columnwise").lambdas, "These are columnwise powers.")
                },
            ),
            robust=ask.Number(
                fit.lambdas,
                decimals=2,
                mistakes={
                    "ordinary": (
                        joint,
                        "These are the joint powers, which use every row, slipped or not.",
                    )
                },
            ),
            remedy=ask.Choice(
                "c",
                {
                    "a": "Are they still uncorrelated once they have been transformed?",
                    "b": "A rotation keeps every distance.",
                },
            ),
        ),
        hints=["The second argument names the method.", "A fit's `kept` marks the rows it used."],
        solution=r"""
            The joint powers are $<<joint.round(2)>>$: three slips make the first column look as if
            it had a long right tail. The robust fit sets aside $<<int((~fit.kept).sum())>>$ rows
            and gives $<<fit.lambdas.round(2)>>$. The true powers are 1, but values with so narrow
            a range fix them only loosely. The answer is (c): a rotation keeps the outliers, and
            the scores must be shifted before any power can be taken.
        """,
        values=locals(),
    )


def model(g):
    joint = mv.box_cox(g.X).lambdas
    robust = mv.box_cox(g.X, "robust").lambdas
    remedy = "c"
    return dict(joint=joint, robust=robust, remedy=remedy)
