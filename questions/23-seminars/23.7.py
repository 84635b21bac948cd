"""How sure is a scree plot?

For these examination marks, give the share of the total variance that the first principal component
of $S$ carries (`estimate`, a fraction). With 9,999 resamples, give its standard `error` and the
`lower` end of its 95% percentile interval. What would a hundred times `more` resamples do?
"""

from typing import Any

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Estimate an error or a bias by the bootstrap",
    level=2,
    minutes=12,
    section="The bootstrap",
    options={
        "a": "Make the interval about ten times narrower.",
        "b": "Make its ends depend less on the seed.",
        "c": "Remove the bias of the estimate.",
    },
)
def pose(d: Draw) -> Problem:
    marks = d.rows(mv.datasets.load("exam_marks"), 45 if d.fresh else 70)
    if d.fresh:
        marks = d.rows(marks.T, d.integers(5, 3, 5)).T

    def share(stack: Any) -> Any:
        D = stack - stack.mean(axis=1, keepdims=True)
        values = np.linalg.eigvalsh(D.mT @ D)
        return values[:, -1] / values.sum(axis=1)

    boot = mv.bootstrap(marks, share, reps=3000)
    estimate, error, lower = float(boot.estimate), float(boot.standard_error), float(boot.lower)
    roots = np.sqrt(np.linalg.eigvalsh(marks.cov()))
    return Problem(
        given=dict(marks=marks),
        answer=ask.Parts(
            estimate=ask.Number(
                estimate,
                mistakes={
                    "correlations": (
                        np.linalg.eigvalsh(marks.corr())[-1] / marks.shape[1],
                        "This uses $R$.",
                    ),
                    "standard deviations": (
                        roots[-1] / roots.sum(),
                        "This is a share of standard deviations, or of singular values. Square "
                        "them first.",
                    ),
                },
            ),
            error=ask.Estimate(
                error,
                tolerance=0.005,
                mistakes={
                    "divided": (
                        error / 100,
                        "Do not divide by the root of the number of resamples.",
                    )
                },
            ),
            lower=ask.Estimate(
                lower,
                tolerance=0.018,
                mistakes={
                    "upper end": (float(boot.upper), "This is the upper end. Take the 2.5% point.")
                },
            ),
            more=ask.Choice(
                "b",
                {
                    "a": "Resamples bring no new students.",
                    "c": "The estimate is computed from the sample alone.",
                },
            ),
        ),
        hints=[
            "Write the share for a stack (m, n, p): `np.linalg.eigvalsh` takes stacks.",
            "Centre each resample on its own mean. The divisor cancels in the share.",
        ],
        solution=r"""
            The first component carries $<<estimate:.3f>>$ of the variance, with a standard error
            near $<<error:.3f>>$ and an interval from about $<<lower:.2f>>$ to
            $<<float(boot.upper):.2f>>$. Even the first decimal is in doubt. More resamples only
            steady these figures, (b); to narrow the interval takes more students.
        """,
        values=locals(),
    )


def model(g):
    def share(stack):
        D = stack - stack.mean(axis=1, keepdims=True)
        values = np.linalg.eigvalsh(D.mT @ D)
        return values[:, -1] / values.sum(axis=1)

    boot = mv.bootstrap(g.marks, share)
    estimate, error, lower = boot.estimate, boot.standard_error, boot.lower
    more = "b"
    return dict(estimate=estimate, error=error, lower=lower, more=more)
