r"""The limit law of s

One variable of an elliptical law has variance $\sigma^2$ and kurtosis parameter $\kappa$. Give
the limiting variance `of_s` of $\sqrt n(s - \sigma)$, and the limiting variance `of_log` of
$\sqrt n(\ln s - \ln\sigma)$, in terms of `sigma` and `kappa`. Then prove both, and say why the
second is the better basis for an interval.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Say what kurtosis does to inference",
    level=3,
    minutes=15,
    section="What kurtosis does to S",
    rubric={
        "Starts from the limit law of $s^2$": 1,
        "Applies the delta method twice, with the right derivatives": 2,
        r"Notes that the second variance is free of $\sigma$": 1,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            of_s=ask.Symbolic(
                "(2 + 3*kappa)*sigma**2/4",
                mistakes={
                    "derivative not squared": (
                        "(2 + 3*kappa)*sigma**3/2",
                        "A variance takes the square of the derivative.",
                    ),
                    "of the variance": (
                        "(2 + 3*kappa)*sigma**4",
                        "That is for $s^2$. Carry it through the square root.",
                    ),
                    "normal theory": (
                        "sigma**2/2",
                        r"That holds for a normal law, where $\kappa = 0$.",
                    ),
                    "factor for covariances": (
                        "(1 + kappa)*sigma**2/2",
                        r"The variance of $s^2$ is not just multiplied by $1 + \kappa$. Start "
                        "from the fourth moment.",
                    ),
                },
            ),
            of_log=ask.Symbolic(
                "(2 + 3*kappa)/4",
                follows="of_s/sigma**2",
                mistakes={
                    "log of the variance": ("2 + 3*kappa", r"That is for $\ln s^2$."),
                    "factor for covariances": (
                        "(1 + kappa)/2",
                        r"The variance of $s^2$ is not just multiplied by $1 + \kappa$. Start "
                        "from the fourth moment.",
                    ),
                },
            ),
        ),
        hints=[
            r"Start from $\sqrt n(s^2 - \sigma^2)$.",
            r"Use $g(v) = \sqrt v$, and then $g(v) = \frac12\ln v$.",
        ],
        solution=r"""
            The derivatives at $v = \sigma^2$ are $1/(2\sigma)$ and $1/(2\sigma^2)$. Multiply
            $(2 + 3\kappa)\sigma^4$ by their squares, to get $(2 + 3\kappa)\sigma^2/4$ and
            $(2 + 3\kappa)/4$.
        """,
    )


def model(g):
    limits = {"of_s": "(2 + 3*kappa)*sigma**2/4", "of_log": "(2 + 3*kappa)/4"}
    return limits


WRITTEN = r"""
With finite fourth moments, $\sqrt n(s^2 - \sigma^2) \to_d N(0, (2 + 3\kappa)\sigma^4)$. The
functions $\sqrt v$ and $\frac12\ln v$ are differentiable at $\sigma^2 > 0$, with derivatives
$1/(2\sigma)$ and $1/(2\sigma^2)$. By the delta method both limits are normal, with variances
$(2 + 3\kappa)\sigma^2/4$ and $(2 + 3\kappa)/4$. The second does not involve the unknown $\sigma$,
and an interval made on that scale maps back to positive values.
"""
