r"""The estimate and its error

Bring $s = 0$ to the form $n\theta^2 - b\theta - 2x_4 = 0$. For these counts give `b`, then the MLE
and its standard error $1/\sqrt F$.
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


def _information(theta: float, n: int) -> float:
    return n * (1 + 2 * theta) / (2 * theta * (1 - theta) * (2 + theta))


@question(
    points=3,
    skill="Derive a score, an information and an estimate",
    level=2,
    minutes=10,
    section="Exercise 10",
)
def pose(d: Draw) -> Problem:
    x1, x4 = d.integers(1997, 1900, 2100), d.integers(32, 20, 70)
    middle = d.integers([906, 904], 850, 950)
    n, b = x1 + int(middle.sum()) + x4, x1 - 2 * int(middle.sum()) - x4
    other, theta = np.sort(np.roots([n, -b, -2 * x4]))
    F = _information(theta, n)
    root = np.sqrt(b**2 + 8 * n * x4)
    return Problem(
        given=dict(counts=np.array([x1, *middle, x4])),
        answer=ask.Parts(
            b=ask.Number(
                b,
                mistakes={
                    "sign": (-b, r"The equation has $-b\theta$."),
                    "middle once": (
                        x1 - middle.sum() - x4,
                        r"Multiply out $m\theta(2 + \theta)$ again.",
                    ),
                },
            ),
            theta=ask.Number(
                theta,
                follows=lambda b: (b + np.sqrt(b**2 + 8 * n * x4)) / (2 * n),
                decimals=5,
                mistakes={
                    "other root": (other, "This root makes a probability negative."),
                    "one class": (4 * x4 / n, "This uses only the last class."),
                    "sign of b": (-other, "You solved with $b$ of the opposite sign."),
                },
            ),
            error=ask.Number(
                F**-0.5,
                follows=lambda theta: _information(theta, n) ** -0.5,
                decimals=5,
                mistakes={
                    "variance": (1 / F, "This is the variance. Take its root."),
                    "binomial": (
                        np.sqrt(theta * (1 - theta) / n),
                        r"$\hat\theta$ is not a sample proportion. Use the information of "
                        "Exercise 9.",
                    ),
                    "observed": (
                        (x1 / (2 + theta) ** 2 + middle.sum() / (1 - theta) ** 2 + x4 / theta**2)
                        ** -0.5,
                        "This uses the observed information. $F$ is its expectation.",
                    ),
                    "one seedling": ((F / n) ** -0.5, "Use the information in the whole sample."),
                },
            ),
        ),
        hints=[
            r"Multiply $s = 0$ by $\theta(1-\theta)(2+\theta)$.",
            "Only one root is in $(0, 1)$. Evaluate the information there.",
        ],
        solution=r"""
            With $m = x_2 + x_3$, multiply $s = 0$ by $\theta(1-\theta)(2+\theta)$:
            $$x_1\theta(1-\theta) - m\theta(2+\theta) + x_4(1-\theta)(2+\theta) = 0.$$
            Collecting powers and changing sign gives $n\theta^2 - b\theta - 2x_4 = 0$, with
            $n = <<n>>$ and $b = x_1 - 2m - x_4 = <<b>>$. As $\sqrt{b^2 + 8nx_4} = <<root:.2f>>$,
            the roots $(<<b>> \pm <<root:.2f>>)/<<2 * n>>$ are $<<other:.5f>>$, which is impossible,
            and $\hat\theta = <<theta:.5f>>$, a maximum because $\ell$ is concave. There
            $$F = \frac{n(1+2\hat\theta)}{2\hat\theta(1-\hat\theta)(2+\hat\theta)} = <<F:.0f>>,$$
            so the standard error is $1/\sqrt F = <<F**-0.5:.5f>>$.
        """,
        values=locals(),
    )


def model(g):
    counts = g.counts

    # Your answer
    total, b = counts.sum(), counts @ [1, -2, -2, -1]
    estimate = (b + np.sqrt(b**2 + 8 * total * counts[3])) / (2 * total)
    error = mv.fisher_information(estimate, total) ** -0.5
    return dict(b=b, theta=estimate, error=error)
