r"""Normal margins are not enough

$U$ and $V$ are independent $N(0,1)$ variables. Let $Y = V$, and let $X = U$ if $UV \ge 0$ and
$X = -U$ otherwise. Prove that $X$ and $Y$ are each $N(0,1)$ but are not jointly normal.

First give three stepping stones: $E\lvert U \rvert$, the correlation of $X$ and $Y$, and
$\Pr(XY < 0)$. Then write the proof.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Tell normal margins from joint normality",
    level=3,
    minutes=20,
    section="Exercise 4",
    rubric={
        "Shows that $X$ has the standard normal cdf, using the independence of $U$ and $V$": 2,
        "Shows that $XY$ is never negative": 1,
        "Rules out a joint normal law, the case of correlation 1 included": 1,
    },
)
def pose(d: Draw) -> Problem:
    root = np.sqrt(2 / np.pi)
    return Problem(
        answer=ask.Parts(
            mean_abs=ask.Number(
                root,
                mistakes={
                    "one side": (root / 2, "Negative values contribute as well."),
                    "mean of U": (0, "That is $E(U)$. The absolute value is never negative."),
                    "root mean square": (
                        1,
                        r"That is $\sqrt{E(U^2)}$. Integrate $\lvert u \rvert$ against the "
                        "density.",
                    ),
                },
            ),
            correlation=ask.Number(
                root**2,
                follows=lambda mean_abs: mean_abs**2,
                mistakes={
                    "zero": (0, "$X$ takes its sign from $V$, so they are linked."),
                    "same sign": (1, "They share a sign, but their sizes are independent."),
                },
            ),
            opposite_signs=ask.Number(
                0,
                mistakes={
                    "independent": (
                        0.5,
                        "That is for $U$ and $V$. Work out the sign of $XY$ in both cases.",
                    )
                },
            ),
        ),
        hints=[
            r"Write $X$ in terms of $\lvert U\rvert$ and the sign of $V$.",
            "Where in the plane can $(X, Y)$ fall? Where can a bivariate normal pair fall?",
        ],
        solution=r"""
            $Y = V$ is standard normal. With probability 1,
            $X = \lvert U\rvert\operatorname{sign}V$, and the sign is a fair coin independent of
            $U$. For $t \ge 0$, each of $\Pr(X > t)$ and $\Pr(X < -t)$ is then
            $\tfrac12\Pr(\lvert U\rvert > t) = \Pr(U > t)$, so $X$ is standard normal too.

            Now $XY = \lvert U\rvert\lvert V\rvert \ge 0$, so $\Pr(XY < 0) = 0$. As
            $E\lvert U\rvert = 2\phi(0) = \sqrt{2/\pi} = 0.798$, the correlation is
            $2/\pi = 0.637$. A normal pair with that correlation has a density that is positive in
            all four quadrants, which gives $\Pr(XY < 0) > 0$. So this pair is not normal.
        """,
    )


def model(g):
    steps = {"mean_abs": np.sqrt(2 / np.pi), "correlation": 2 / np.pi, "opposite_signs": 0}
    return steps


WRITTEN = r"""
$Y = V$ is $N(0,1)$. Almost surely $X = \lvert U \rvert \operatorname{sign} V$, with a fair sign
that is independent of $U$. So for $t \ge 0$,
$\Pr(X > t) = \Pr(X < -t) = \tfrac12\Pr(\lvert U \rvert > t) = 1 - \Phi(t)$, and $X$ is $N(0,1)$.

The product $XY = \lvert U \rvert \lvert V \rvert$ is never negative and has mean $2/\pi$. A jointly
normal pair with correlation $2/\pi < 1$ has a positive density everywhere, so its product is
negative with positive probability. Hence $(X, Y)$ is not jointly normal.
"""
