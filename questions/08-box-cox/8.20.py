r"""Back to the original scale

After the Box-Cox transformation with power `lam`, a variable is close to $N(m, s^2)$. On the
original scale, find its `median`, and the `interval` that holds the middle 95% of its values. Use
1.96.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute the Box-Cox transformation and its criterion",
    level=1,
    minutes=6,
    section="A ladder of powers",
)
def pose(d: Draw) -> Problem:
    lam = d.choice(0.5, [0.5, 0.25, 0.4])
    m, s = d.uniform(4.0, 2.5, 6.0), d.uniform(0.8, 0.3, 1.0)
    ends = m + 1.96 * s * np.array([-1, 1])
    median, interval = (1 + lam * m) ** (1 / lam), (1 + lam * ends) ** (1 / lam)
    return Problem(
        given=dict(lam=lam, m=m, s=s),
        answer=ask.Parts(
            median=ask.Number(
                median,
                decimals=2,
                mistakes={
                    "bare power": (
                        m ** (1 / lam),
                        r"Undo the division by $\lambda$ and the subtraction of 1 first.",
                    ),
                    "transformed": (m, "This is on the transformed scale. Take it back."),
                    "logarithm": (np.exp(m), r"That undoes a logarithm, which is $\lambda = 0$."),
                    "same power": (
                        (1 + lam * m) ** lam,
                        r"The power $\lambda$ is undone by the power $1/\lambda$.",
                    ),
                    "transformed again": (
                        (m**lam - 1) / lam,
                        r"You transformed once more. Solve $y = (x^\lambda - 1)/\lambda$ for $x$.",
                    ),
                },
            ),
            interval=ask.Number(
                interval,
                decimals=2,
                mistakes={
                    "transformed": (ends, "Take the ends back to the original scale."),
                    "symmetric": (
                        median + ends - m,
                        "$s$ belongs to the transformed scale. Find the ends there, and take "
                        "each back.",
                    ),
                    "logarithm": (
                        np.exp(ends),
                        r"That undoes a logarithm, which is $\lambda = 0$.",
                    ),
                    "bare power": (
                        np.abs(ends) ** (1 / lam),
                        r"Undo the division by $\lambda$ and the subtraction of 1 first.",
                    ),
                    "one deviation": (
                        (1 + lam * (m + (ends - m) / 1.96)) ** (1 / lam),
                        "That is one standard deviation each way. Use 1.96.",
                    ),
                },
            ),
        ),
        hints=[
            r"Solve $y = (x^\lambda - 1)/\lambda$ for $x$.",
            "An increasing map keeps quantiles.",
        ],
        solution=r"""
            The inverse is $x = (1 + \lambda y)^{1/\lambda}$. It takes $m$ to the median
            $<<median:.2f>>$, and $m \pm 1.96s = <<ends>>$ to $<<interval:.2f>>$. The interval
            reaches farther to the right. The mean does not come back in this way.
        """,
        values=locals(),
    )


def model(g):
    y = g.m + g.s * np.array([0, -1.96, 1.96])
    median, *interval = np.exp(np.log1p(g.lam * y) / g.lam)
    return dict(median=median, interval=interval)
