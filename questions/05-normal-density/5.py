r"""Reading two densities

With $Q_a$ or $Q_b$ below in place of $Q$, the function $(2\pi)^{-1}\exp(-Q/2)$ is a bivariate
normal density. Find $\mu$ and $\Sigma$ for each. Give each law as a pair `(mean, cov)`, with $x$
before $y$.
"""

import numpy as np
import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Read the mean and covariance from a density",
    level=2,
    minutes=15,
    section="Exercise 5",
)
def pose(d: Draw) -> Problem:
    a, b = d.integers([1, 2], 1, 6), d.integers([-2, 3], -5, 5, nonzero=True)
    x, y = sp.symbols("x y")
    squares = (x - b[0]) ** 2 + (y - b[1]) ** 2
    one = np.eye(2)
    sign = "The mean is the point at which the bracket is zero. Try yours in it."
    return Problem(
        given=dict(Q_a=(x - a[0]) ** 2 + (y - a[1]) ** 2, Q_b=sp.expand(squares)),
        answer=ask.Parts(
            a=ask.Normal(
                (a, one),
                mistakes={
                    "sign": ((-a, one), sign),
                    "half": (
                        (a, one / 2),
                        r"The 2 in $Q/2$ is the density's own. $Q$ itself holds $\Sigma^{-1}$.",
                    ),
                },
            ),
            b=ask.Normal(
                (b, one),
                mistakes={
                    "sign": ((-b, one), sign),
                    "not halved": ((2 * b, one), "Expand $(x - m)^2$ and look at its middle term."),
                    "coefficients": (
                        (-2 * b, one),
                        "These are the coefficients of $x$ and $y$. Complete the squares.",
                    ),
                },
            ),
        ),
        hints=[
            r"Match $Q$ with $(x-\mu)'\Sigma^{-1}(x-\mu)$.",
            "In (b), complete the square in $x$ and in $y$ separately.",
        ],
        solution=r"""
            $Q_a$ is a sum of two squares with unit coefficients and no cross term, so
            $\Sigma^{-1} = I$, and it vanishes at $\mu = <<a>>$. Completing the squares gives
            $Q_b = <<squares>>$ with nothing left over, so $\mu = <<b>>$ and again $\Sigma = I$.
            In both, the constant $1/(2\pi)$ agrees with $\lvert\Sigma\rvert = 1$.
        """,
        values=locals(),
    )


def model(g):
    def read_off(Q):
        x, y = sp.symbols("x y")
        lowest = sp.solve([Q.diff(x), Q.diff(y)], [x, y])  # Q is smallest at the mean
        K = np.array(sp.hessian(Q, [x, y]) / 2, dtype=float)
        return [float(lowest[x]), float(lowest[y])], np.linalg.inv(K)

    law_a = read_off(g.Q_a)
    law_b = read_off(g.Q_b)
    return dict(a=law_a, b=law_b)
