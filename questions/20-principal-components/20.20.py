r"""Reading the eigenvalues

A correlation matrix of five variables has the four largest eigenvalues `l`. Find the `last`
eigenvalue, the `share` of variance in the first two components, and the correlation `r` between
the first component and a variable whose entry in its eigenvector is `entry`.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Choose and interpret the components to keep",
    level=1,
    minutes=6,
    section="How many components?",
)
def pose(d: Draw) -> Problem:
    rest = np.array(
        [
            d.uniform(1.1, 0.9, 1.3, decimals=2),
            d.uniform(0.6, 0.5, 0.8, decimals=2),
            d.uniform(0.4, 0.3, 0.45, decimals=2),
            d.uniform(0.2, 0.05, 0.28, decimals=2),
        ]
    )
    l, last, entry = (
        np.round([5 - rest.sum(), *rest[:3]], 2),
        rest[3],
        d.uniform(0.5, 0.3, 0.55, decimals=2),
    )
    return Problem(
        given=dict(l=l, entry=entry),
        answer=ask.Parts(
            last=ask.Number(
                last,
                decimals=2,
                mistakes={
                    "zero": (
                        0,
                        "The eigenvalues add up to the trace. What is the trace of a correlation "
                        "matrix?",
                    )
                },
            ),
            share=ask.Number(
                l[:2].sum() / 5,
                mistakes={
                    "of four": (l[:2].sum() / l.sum(), "The total includes the last eigenvalue."),
                    "first only": (l[0] / 5, "Add the first two components."),
                    "second only": (
                        l[1] / 5,
                        "This is the second component's own share. Add the first.",
                    ),
                    "not divided": (l[:2].sum(), "This is their variance. Divide by the total."),
                },
            ),
            r=ask.Number(
                entry * np.sqrt(l[0]),
                mistakes={
                    "loading": (entry, "The component's variance is not 1."),
                    "covariance": (entry * l[0], "That is the covariance."),
                    "divided": (
                        entry / np.sqrt(l[0]),
                        "The covariance is not the entry alone: it has the eigenvalue as a factor.",
                    ),
                    "squared": (
                        entry**2 * l[0],
                        "This is the share of the variable's variance that the component "
                        "explains, which is $r^2$.",
                    ),
                },
            ),
        ),
        hints=[
            "The eigenvalues add to the trace.",
            ("The covariance of a variable with component 1 is $l_1$ times its entry."),
        ],
        solution=r"""
            The trace is 5, so the last eigenvalue is $5 - <<l.sum()>> = <<last:.2f>>$. The first
            two hold $<<l[:2].sum()>>/5 = <<l[:2].sum() / 5:.3f>>$. The correlation is
            $<<entry>>\sqrt{<<l[0]>>} = <<entry * np.sqrt(l[0]):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    last = 5 - g.l.sum()
    share = g.l[:2].sum() / (g.l.sum() + last)
    r = g.entry * g.l[0] / np.sqrt(g.l[0])
    return dict(last=last, share=share, r=r)
