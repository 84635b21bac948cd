r"""One step, three ways

Here are other counts for Fisher's linkage model, whose four classes have the probabilities
$(2 + \theta)/4$, $(1 - \theta)/4$, $(1 - \theta)/4$ and $\theta/4$. Start at $\theta = 1/2$ and
take one step, by hand, of Newton's method, of scoring and of EM. Give the three new values of
$\theta$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


def _information(theta: float, n: int) -> float:
    return n * (1 + 2 * theta) / (2 * theta * (1 - theta) * (2 + theta))


@question(
    points=3,
    skill="Maximise a likelihood numerically",
    level=2,
    minutes=12,
    section="Maximising by iteration",
)
def pose(d: Draw) -> Problem:
    x1, x4 = d.integers(125, 110, 140), d.integers(34, 30, 45)
    middle = d.integers([18, 20], 12, 22)
    m = int(middle.sum())
    s, J = x1 / 2.5 - 2 * m + 2 * x4, x1 / 6.25 + 4 * m + 4 * x4
    F, z = _information(0.5, x1 + m + x4), x1 / 5
    em = (z + x4) / (z + x4 + m)
    return Problem(
        given=dict(counts=np.array([x1, *middle, x4])),
        answer=ask.Parts(
            newton=ask.Number(
                0.5 + s / J,
                decimals=4,
                mistakes={
                    "downhill": (0.5 - s / J, "A positive score means: move right."),
                    "step alone": (s / J, "This is the step. Add it to the starting value."),
                    "expected": (0.5 + s / F, "Newton's method uses the observed curvature."),
                    "chain rule": (
                        0.5 + (s + 4 * m) / J,
                        r"In the score, check the sign of the derivative of $\ln(1 - \theta)$.",
                    ),
                },
            ),
            scoring=ask.Number(
                0.5 + s / F,
                decimals=4,
                mistakes={
                    "observed": (0.5 + s / J, "Scoring uses the expected curvature."),
                    "step alone": (s / F, "This is the step. Add it to the starting value."),
                    "one seedling": (
                        0.5 + s / _information(0.5, 1),
                        "Use the information in the whole sample.",
                    ),
                    "downhill": (0.5 - s / F, "A positive score means: move right."),
                    "chain rule": (
                        0.5 + (s + 4 * m) / F,
                        r"In the score, check the sign of the derivative of $\ln(1 - \theta)$.",
                    ),
                },
            ),
            em=ask.Number(
                em,
                decimals=4,
                mistakes={
                    "whole class": (
                        (x1 + x4) / (x1 + x4 + m),
                        r"Only part of class 1 has a probability that depends on $\theta$.",
                    ),
                    "other part": (
                        (4 * z + x4) / (4 * z + x4 + m),
                        "You kept the part of class 1 with probability $1/2$. Keep that with "
                        r"$\theta/4$.",
                    ),
                    "split in half": (
                        (x1 / 2 + x4) / (x1 / 2 + x4 + m),
                        r"Split class 1 in proportion to $1/2$ and $\theta/4$.",
                    ),
                    "over n": (
                        (z + x4) / (x1 + m + x4),
                        r"The part of class 1 that says nothing of $\theta$ leaves the total too.",
                    ),
                    "E step alone": (
                        z,
                        r"This is the E step's count. The M step turns it into a new $\theta$.",
                    ),
                },
            ),
        ),
        hints=[
            r"Evaluate $s$, $J$ and $\mathcal I$ at $\theta = 1/2$. Two methods share $s$.",
            r"For EM, split $x_1$ in the ratio $\frac12 : \frac\theta4$.",
        ],
        solution=r"""
            Here $x_2 + x_3 = <<m>>$ and $n = <<x1 + m + x4>>$. At $\theta = 1/2$ the score and the
            two informations are
            $$s = \frac{<<x1>>}{2.5} - \frac{<<m>>}{0.5} + \frac{<<x4>>}{0.5} = <<s:.1f>>,$$
            $$J = \frac{<<x1>>}{2.5^2} + \frac{<<m>>}{0.5^2} + \frac{<<x4>>}{0.5^2} = <<J:.2f>>,$$
            $$F = \frac n4\Big[\frac1{2.5} + \frac2{0.5} + \frac1{0.5}\Big] = <<F:.1f>>.$$
            Newton goes to $\frac12 + s/J = <<0.5 + s / J:.4f>>$ and scoring to
            $\frac12 + s/F = <<0.5 + s / F:.4f>>$. The hidden count is
            $z = x_1\theta/(2+\theta) = <<z:.1f>>$, so EM goes to
            $$\frac{z + x_4}{z + x_4 + x_2 + x_3} = \frac{<<z + x4:.1f>>}{<<z + x4 + m:.1f>>}
            = <<em:.4f>>.$$
            Its step is the shortest, because it treats $z$ as data although $z$ was computed from
            the old guess.
        """,
        values=locals(),
    )


def model(g):
    counts = g.counts

    # Your answer
    middle, hidden = counts[1] + counts[2], counts[0] / 5
    s = counts[0] / 2.5 - middle / 0.5 + counts[3] / 0.5
    newton = 0.5 + s / (counts[0] / 2.5**2 + middle / 0.5**2 + counts[3] / 0.5**2)
    scoring = 0.5 + s / (1.6 * counts.sum())
    em = (hidden + counts[3]) / (hidden + counts[3] + middle)
    return dict(newton=newton, scoring=scoring, em=em)
