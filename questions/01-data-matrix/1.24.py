r"""A part and its whole

Two marks have standard deviations `s` and are uncorrelated. A report correlates the first with
their total, and is impressed. Find that correlation `with_total`, and the correlation
`sum_difference` of the total with the first mark less the second.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Interpret a correlation",
    level=2,
    minutes=8,
    section="Correlation",
)
def pose(d: Draw) -> Problem:
    s = np.array([d.integers(12, 11, 24), d.integers(5, 3, 10)])
    v = s @ s
    with_total, sum_difference = s[0] / np.sqrt(v), (s[0] ** 2 - s[1] ** 2) / v
    return Problem(
        given=dict(s=s),
        answer=ask.Parts(
            with_total=ask.Number(
                with_total,
                mistakes={
                    "adds deviations": (
                        s[0] / s.sum(),
                        "Variances add, and standard deviations do not.",
                    ),
                    "equal spreads": (np.sqrt(1 / 2), "That needs equal variances."),
                    "covariance": (
                        s[0] ** 2,
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "none": (0, "The total contains the first mark, so they vary together."),
                    "second mark": (
                        s[1] / np.sqrt(v),
                        "This is the second mark's correlation with the total.",
                    ),
                    "s as variances": (
                        np.sqrt(s[0] / s.sum()),
                        "`s` holds standard deviations. Square them.",
                    ),
                },
            ),
            sum_difference=ask.Number(
                sum_difference,
                mistakes={
                    "none": (0, "That needs equal variances."),
                    "not squared": (
                        (s[0] - s[1]) / s.sum(),
                        "`s` holds standard deviations. Square them.",
                    ),
                    "variances subtracted": (
                        np.sqrt(sum_difference),
                        "The variance of a difference is a sum of variances too.",
                    ),
                },
            ),
        ),
        hints=[
            "The covariance of $x$ with $x + y$ is $s_{xx} + s_{xy}$.",
            "The total and the difference have the same variance here.",
        ],
        solution=r"""
            The total has variance $<<s[0]>>^2 + <<s[1]>>^2 = <<v>>$, and covariance
            $<<s[0] ** 2>>$ with the first mark, so
            $r = <<s[0]>>/\sqrt{<<v>>} = <<with_total:.3f>>$. Its covariance with the difference
            is $<<s[0] ** 2>> - <<s[1] ** 2>>$, which over $<<v>>$ is $<<sum_difference:.3f>>$.
            Both arise with no link between the marks.
        """,
        values=locals(),
    )


def model(g):
    A = np.array([[1, 0], [1, 1], [1, -1]])
    C = A @ np.diag(g.s**2) @ A.T
    R = C / np.sqrt(np.outer(C.diagonal(), C.diagonal()))
    with_total, sum_difference = R[0, 1], R[1, 2]
    return dict(with_total=with_total, sum_difference=sum_difference)
