r"""Score and information for four counts

Four counts with total $n$ are multinomial, with probabilities $(2+\theta)/4$, $(1-\theta)/4$,
$(1-\theta)/4$ and $\theta/4$. Write $m = x_2 + x_3$. Derive the log-likelihood, the score and the
Fisher information. For the check, leave the constant $\ln c - n\ln 4$ out of `loglik`, and give
`information` in terms of $n$ and $\theta$.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


def _information(theta: float, n: int) -> float:
    return n * (1 + 2 * theta) / (2 * theta * (1 - theta) * (2 + theta))


@question(
    points=3,
    skill="Derive a score, an information and an estimate",
    level=2,
    minutes=15,
    section="Exercise 9",
    rubric={
        "Derives the log-likelihood from the multinomial law, and differentiates it twice": 1,
        "Says why the counts may be replaced by their means, and simplifies": 2,
    },
)
def pose(d: Draw) -> Problem:
    t, n, x1, m, x4 = sp.symbols("theta n x1 m x4")
    ell = x1 * sp.log(2 + t) + m * sp.log(1 - t) + x4 * sp.log(t)
    s, F = ell.diff(t), _information(t, n)
    return Problem(
        answer=ask.Parts(
            loglik=ask.Symbolic(
                ell,
                mistakes={
                    "constant": (ell - n * sp.log(4), "Leave out the constants."),
                    "middle twice": (
                        ell + m * sp.log(1 - t),
                        "$m$ already counts both middle classes.",
                    ),
                    "quarters kept": (
                        ell - (x1 + m + x4) * sp.log(4),
                        r"The quarters make up $-n\ln 4$. Leave it out.",
                    ),
                },
            ),
            score=ask.Symbolic(
                s,
                follows=lambda loglik: loglik.slope("theta"),
                mistakes={
                    "chain rule": (s + 2 * m / (1 - t), r"$1 - \theta$ has slope $-1$."),
                    "middle twice": (
                        x1 / (2 + t) - 2 * m / (1 - t) + x4 / t,
                        "$m$ already counts both middle classes.",
                    ),
                },
            ),
            information=ask.Symbolic(
                F,
                mistakes={
                    "observed": (-s.diff(t), "Now take the expectation."),
                    "sign": (-F, "Information is positive."),
                    "one seedling": (F / n, "This is the information in a single seedling."),
                    "one middle class": (
                        F - n / (4 * (1 - t)),
                        r"Two classes have the probability $(1 - \theta)/4$.",
                    ),
                    "counts as n/4": (
                        n / 4 * (1 / (2 + t) ** 2 + 2 / (1 - t) ** 2 + 1 / t**2),
                        "Each count's mean is $n$ times its own probability.",
                    ),
                },
            ),
        ),
        hints=[r"Start from $\sum_j x_j \ln \pi_j$.", r"$E\,x_j = n\pi_j$."],
        solution=r"""
            Each $\ln\pi_j$ gives a term $-\ln 4$ and one in $\theta$, so
            $\ell = \ln c - n\ln 4 + <<ell>>$, and $s = <<s>>$. Minus the derivative of $s$ is
            $<<-s.diff(t)>>$, which is linear in the counts. Their means are $n(2+\theta)/4$,
            $n(1-\theta)/2$ and $n\theta/4$, so
            $$F = \frac n4\Big[\frac1{2+\theta} + \frac2{1-\theta} + \frac1\theta\Big]
            = \frac{n(1+2\theta)}{2\theta(1-\theta)(2+\theta)}.$$
        """,
        values=locals(),
    )


def model(g):
    theta, n, x1, m, x4 = sp.symbols("theta n x1 m x4")

    # Your answer
    steps = {
        "loglik": x1 * sp.log(2 + theta) + m * sp.log(1 - theta) + x4 * sp.log(theta),
        "score": x1 / (2 + theta) - m / (1 - theta) + x4 / theta,
        "information": n * (1 + 2 * theta) / (2 * theta * (1 - theta) * (2 + theta)),
    }
    return steps


WRITTEN = r"""
$L = c\prod\pi_j^{x_j}$, so
$\ell = \ln c - n\ln 4 + x_1\ln(2+\theta) + m\ln(1-\theta) + x_4\ln\theta$. One derivative gives the
score above, and a second gives $J = x_1/(2+\theta)^2 + m/(1-\theta)^2 + x_4/\theta^2$. Expectation
is linear and $E\,x_j = n\pi_j$, so $F = \frac n4[1/(2+\theta) + 2/(1-\theta) + 1/\theta]$. Over the
denominator $\theta(1-\theta)(2+\theta)$ the bracket has numerator $2 + 4\theta$, which gives the
result.
"""
