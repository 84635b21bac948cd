r"""Bulbs still burning

Lifetimes are exponential with mean $\theta$. Of $n$ bulbs, $r$ have failed and the rest are still
burning. All the bulbs together have burned for a total time $T$. Treat the remaining lifetimes as
hidden. Give the EM `update` of the guess `theta`, and its `limit`, in terms of `theta`, `n`, `r`
and `T`. Then prove that EM converges from any start, if $r \ge 1$.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Carry out the steps of EM",
    level=3,
    minutes=20,
    section="EM in general",
    rubric={
        "E step, from the lack of memory of the exponential law": 2,
        "M step": 1,
        "Shows that the error shrinks by a constant factor": 1,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            update=ask.Symbolic(
                "(T + (n - r)*theta)/n",
                mistakes={
                    "nothing added": ("T/n", "A burning bulb has some life left."),
                    "failed bulbs": (
                        "(T + r*theta)/n",
                        "It is the bulbs still burning that have life left.",
                    ),
                    "over the failures": (
                        "(T + (n - r)*theta)/r",
                        "Once they are filled in, all $n$ lifetimes are complete.",
                    ),
                },
            ),
            limit=ask.Symbolic(
                "T/r",
                follows=lambda update: ask.formula("f - theta", f=update).root("theta", near=1),
                mistakes={
                    "all counted as failed": ("T/n", "Solve for the fixed point of the update."),
                    "survivors": (
                        "T/(n - r)",
                        "This divides by the bulbs still burning. Solve for the fixed point of "
                        "the update.",
                    ),
                },
            ),
        ),
        hints=[
            r"A bulb that is still burning has a further mean life of $\theta$.",
            "With complete data, the estimate is the mean lifetime.",
        ],
        solution=r"""
            The expected total lifetime is $T + (n - r)\theta$, and the M step divides it by $n$.
            The fixed point is $T/r$. Each step multiplies the error by $(n - r)/n$, the share of
            hidden lifetimes.
        """,
    )


def model(g):
    steps = {"update": "(T + (n - r)*theta)/n", "limit": "T/r"}
    return steps


WRITTEN = r"""
The complete log-likelihood is $-n\ln\theta - \sum x_i/\theta$, which is linear in the total
lifetime. The exponential law has no memory, so given the data that total has mean
$T + (n - r)\theta_t$. Maximising gives $\theta_{t+1} = (T + (n - r)\theta_t)/n$. Subtracting
$T/r$ from both sides, $\theta_{t+1} - T/r = \frac{n-r}n(\theta_t - T/r)$. The factor is below 1,
so the error tends to 0.
"""
