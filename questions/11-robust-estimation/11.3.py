r"""How many does it take to hide?

A fraction $e$ of a population sits exactly at the value $m$, and the rest has mean 0 and
variance 1. Find the `variance` of the whole population, and the `limit`, as $m \to \infty$, of the
squared standardised distance of the value $m$ from the population's mean.

The same limit holds for a remote cluster in $p$ variables. For the given $p$, find the smallest
`share` $e$ at which it escapes the cut-off $\chi^2_p(0.975)$.
"""

import sympy as sp
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Weigh breakdown against efficiency",
    level=3,
    minutes=15,
    section="Outliers hide one another",
)
def pose(d: Draw) -> Problem:
    e, m = sp.symbols("e m")
    p = d.integers(4, 3, 9, wide=(2, 20))
    cutoff = stats.chi2(p).ppf(0.975)
    share = 1 / (1 + cutoff)
    return Problem(
        given=dict(p=p),
        answer=ask.Parts(
            variance=ask.Symbolic(
                1 - e + e * (1 - e) * m**2,
                mistakes={
                    "not centred": (1 - e + e * m**2, "Subtract the squared mean."),
                    "not weighed": (
                        1 + e * (1 - e) * m**2,
                        "Only the share $1 - e$ has variance 1.",
                    ),
                    "within only": (1 - e, "The gap between the two parts adds variance."),
                },
            ),
            limit=ask.Symbolic(
                (1 - e) / e,
                follows=lambda variance: ask.formula("(m - e*m)**2/f", f=variance).at(m=1e12),
                mistakes={
                    "from 0": (
                        1 / (e * (1 - e)),
                        "You measured $m$ from 0, but the cluster has moved the mean.",
                    ),
                    "distance from 0": (
                        1 / e,
                        "Measure from the population's mean, and divide by its variance.",
                    ),
                    "upside down": (e / (1 - e), "A smaller cluster stands out more."),
                },
            ),
            share=ask.Number(
                share,
                follows=lambda limit: float(
                    ask.formula("f - c", f=limit, c=cutoff).root("e", near=0.05)
                ),
                also=ask.tabled(lambda cutoff: 1 / (1 + cutoff), cutoff),
                mistakes={
                    "one variable": (
                        1 / (1 + stats.chi2(1).ppf(0.975)),
                        "The limit is the same for every $p$, but the cut-off is not.",
                    ),
                    "rough": (
                        1 / cutoff,
                        "Set the whole limit equal to the cut-off: its numerator holds $e$ too.",
                    ),
                },
            ),
        ),
        hints=[
            "Find the mean and the mean square of the mixture.",
            "Keep only the terms in $m^2$.",
        ],
        solution=r"""
            The mean is $em$ and the mean square is $1 - e + em^2$, so the variance is
            $1 - e + e(1 - e)m^2$. The cluster is $(1 - e)m$ from the mean, and its squared
            distance tends to $(1 - e)/e$. That is below the cut-off $<<cutoff:.2f>>$ once $e$
            exceeds $1/(1 + <<cutoff:.2f>>) = <<share:.3f>>$. More variables make hiding easier.
        """,
        values=locals(),
    )


def model(g):
    e, m = sp.symbols("e m")

    # Your answer
    variance = 1 - e + e * (1 - e) * m**2
    limit = (1 - e) / e
    share = 1 / (1 + stats.chi2(g.p).ppf(0.975))
    return dict(variance=variance, limit=limit, share=share)
