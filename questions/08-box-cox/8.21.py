r"""An interval from three heights

For one variable, the profile log-likelihood at $\lambda = 0$, $\frac12$ and 1 is `heights`. Treat
it as a parabola. Find its peak `best`, and the `interval` of powers at which it is within 1.92 of
its highest value.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Choose a power and judge its precision",
    level=2,
    minutes=8,
    section="Is the logarithm good enough?",
)
def pose(d: Draw) -> Problem:
    top, bend = d.uniform(0.3, 0.05, 0.9, decimals=2), d.integers(12, 6, 40)
    heights = np.round(-50 - bend * (np.array([0, 0.5, 1]) - top) ** 2, 1)
    k = -2 * (heights @ [1, -2, 1])
    best = 0.5 + (heights[2] - heights[0]) / (2 * k)
    half = np.sqrt(1.92 / k) * np.array([-1, 1])
    return Problem(
        given=dict(heights=heights),
        answer=ask.Parts(
            best=ask.Number(
                best,
                decimals=2,
                mistakes={
                    "grid": (
                        heights.argmax() / 2,
                        "That is the best of the three powers tried. The peak lies between them.",
                    ),
                    "height": (
                        heights[1] + k * (best - 0.5) ** 2,
                        "This is the height of the peak. Give the power at which it stands.",
                    ),
                    "unit steps": (2 * best - 0.5, r"The three powers are $\frac12$ apart, not 1."),
                },
            ),
            interval=ask.Number(
                best + half,
                decimals=2,
                follows=lambda best: best + half,
                mistakes={
                    "whole quantile": (best + np.sqrt(2) * half, "1.92 is already half of 3.84."),
                    "unit steps": (
                        best + 2 * half,
                        r"The three powers are $\frac12$ apart, not 1.",
                    ),
                    "second derivative": (
                        best + half / np.sqrt(2),
                        "The parabola falls by half its second derivative times the squared step.",
                    ),
                },
            ),
        ),
        hints=[
            r"Write the parabola as $C - k(\lambda - \hat\lambda)^2$.",
            "Its second difference at steps of $1/2$ is $-k/2$.",
        ],
        solution=r"""
            Write the parabola as $C - k(\lambda - \hat\lambda)^2$.
            Its second difference is $-k/2 = <<-k / 2>>$, so $k = <<k>>$. The slope at $\frac12$ is
            $\ell(1) - \ell(0) = <<heights[2] - heights[0]>> = 2k(\hat\lambda - \frac12)$, giving
            $\hat\lambda = <<best:.2f>>$. The half-width is $\sqrt{1.92/k} = <<half[1]:.3f>>$, so
            the interval is $<<best + half:.2f>>$.
        """,
        values=locals(),
    )


def model(g):
    curve = np.polynomial.Polynomial.fit([0, 0.5, 1], g.heights, 2)
    (best,) = curve.deriv().roots()
    interval = (curve - curve(best) + 1.92).roots().real
    return dict(best=best, interval=interval)
