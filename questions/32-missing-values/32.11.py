r"""The tipping point

Under MAR, imputation puts the mean improvement in a trial at `estimate`, with standard error
`se`. A share `missing` of the patients dropped out. Suppose that they really did $\delta$ worse
than imputed. Find the `shifted` estimate for the given `delta`, and the `tipping` value of
$\delta$ at which the 95% interval reaches 0. Use 1.96, and keep the standard error fixed.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Combine imputations by Rubin's rules",
    level=2,
    minutes=8,
    section="Where it fails",
)
def pose(d: Draw) -> Problem:
    se = d.uniform(1.2, 0.8, 1.6)
    estimate = d.uniform(4.5, 3.6, 7)
    missing = d.uniform(0.25, 0.1, 0.4, decimals=2)
    delta = int(d.integers(3, 2, 6))
    low = estimate - 1.96 * se
    return Problem(
        given=dict(estimate=estimate, se=se, missing=missing, delta=delta),
        answer=ask.Parts(
            shifted=ask.Number(
                estimate - missing * delta,
                decimals=2,
                mistakes={
                    "everyone shifted": (estimate - delta, "Only the imputed values move."),
                    "those who stayed": (
                        estimate - (1 - missing) * delta,
                        "It is those who dropped out whose values move.",
                    ),
                },
            ),
            tipping=ask.Number(
                low / missing,
                decimals=2,
                mistakes={
                    "estimate reaches 0": (
                        estimate / missing,
                        "It is the end of the interval that must reach 0.",
                    ),
                    "everyone shifted": (
                        low,
                        "This is how far the estimate must fall. Only the imputed values move, "
                        "so they must move further.",
                    ),
                    "those who stayed": (
                        low / (1 - missing),
                        "It is those who dropped out whose values move.",
                    ),
                },
            ),
        ),
        hints=[r"The mean moves by the share times $\delta$.", "How far is the lower end from 0?"],
        solution=r"""
            The estimate falls by $<<missing * delta>>$, to $<<estimate - missing * delta:.2f>>$.
            The lower end is now at $<<low>>$ under MAR, so it reaches 0 at
            $\delta = <<low>>/<<missing>> = <<low / missing:.2f>>$. Whether so large a $\delta$ is
            plausible is a question for the doctors.
        """,
        values=locals(),
    )


def model(g):
    shifted = g.estimate - g.missing * g.delta
    tipping = (g.estimate - 1.96 * g.se) / g.missing
    return dict(shifted=shifted, tipping=tipping)
