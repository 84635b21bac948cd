r"""Counts are logistic too

A count $x$ is Poisson with mean $a$ in group 0 and mean $b$ in group 1. Group 1 has prior
probability $w$. Give the `intercept` and the `slope` of the log-odds of group 1, in terms of `a`,
`b` and `w`. Then prove that the log-odds are linear, and say why the linear rule of lesson 19
does not estimate this slope.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Fit and interpret a logistic regression",
    level=3,
    minutes=15,
    section="Logistic regression",
    rubric={
        "Applies Bayes's theorem, and cancels the factorials": 2,
        "Compares the slope with the linear rule's": 1,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            intercept=ask.Symbolic(
                "log(w/(1 - w)) + a - b",
                mistakes={
                    "prior only": ("log(w/(1 - w))", "The Poisson constants do not cancel."),
                    "no prior": ("a - b", "The prior odds multiply the ratio of the likelihoods."),
                    "one prior": ("log(w) + a - b", "Group 0 has a prior probability too."),
                },
            ),
            slope=ask.Symbolic(
                "log(b/a)",
                mistakes={
                    "difference of means": ("b - a", "In the Poisson law, $x$ is an exponent.")
                },
            ),
        ),
        hints=[
            "Write the ratio of the two Poisson probabilities.",
            "Take logarithms, and collect the terms in $x$.",
        ],
        solution=r"""
            The odds are $\frac w{1-w}e^{a-b}(b/a)^x$. So the intercept is
            $\ln\frac w{1-w} + a - b$, and the slope is $\ln(b/a)$.
        """,
    )


def model(g):
    line = {"intercept": "log(w/(1 - w)) + a - b", "slope": "log(b/a)"}
    return line


WRITTEN = r"""
By Bayes's theorem the odds are $we^{-b}b^x/x!$ over $(1 - w)e^{-a}a^x/x!$. The factorials cancel,
and the logarithm is $\ln\frac w{1-w} + a - b + x\ln(b/a)$, which is linear in $x$. The linear
rule estimates the difference of the means over the pooled variance, $(b - a)/((1 - w)a + wb)$.
That is in general another number, because it rests on normal groups with one variance.
"""
