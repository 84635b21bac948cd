r"""Find the slip

"My $n$ observations are uniform on $[0, \theta]$. Then $L = \theta^{-n}$ and $s = -n/\theta$, which
is never zero. So there is no maximum-likelihood estimate."

Find the MLE. Then simulate 400,000 samples with the given $n$ and $\theta$, compute it in each, and
give `scaled`, the variance of your estimates times $n^2/\theta^2$. Which is the `slip`?
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


class AlsoFromFewer(ask.Estimate):
    """Version 0.1.0 asked for 10,000 samples, within 0.12. Those pass, but no round guess does."""

    def accepts(self, answer) -> bool:
        if super().accepts(answer):
            return True
        rough = ask.Estimate(self.expected, tolerance=0.12)
        return rough.accepts(answer) and round(20 * ask.numbers(answer).item(), 9) % 1 != 0


@question(
    points=3,
    skill="Derive a score, an information and an estimate",
    level=2,
    minutes=12,
    section="Where it fails",
    options={
        "a": r"The power of $\theta$ in $L$ is wrong.",
        "b": (
            r"$L$ is zero for some $\theta$, and its maximum is at a point where the score is "
            "not zero."
        ),
        "c": "The densities may not be multiplied.",
    },
)
def pose(d: Draw) -> Problem:
    n, theta = d.integers(12, 8, 25, wide=(2, 14)), d.integers(5, 3, 9)
    scaled = n**3 / ((n + 1) ** 2 * (n + 2))
    return Problem(
        given=dict(n=n, theta=theta),
        answer=ask.Parts(
            slip=ask.Choice(
                "b",
                {
                    "a": r"Where it is not zero, $L$ really is $\theta^{-n}$.",
                    "c": "The rows are independent; look at which values are possible.",
                },
            ),
            scaled=(ask.Estimate if d.fresh else AlsoFromFewer)(
                scaled,
                tolerance=0.015,
                mistakes={
                    "regular": (1, "That is only the limit for large $n$."),
                    "twice the mean": (
                        n / 3,
                        r"This is for $2\bar x$, which is not the MLE. Where is $L$ highest?",
                    ),
                    "not scaled": (
                        scaled * theta**2 / n**2,
                        r"This is the variance. Multiply by $n^2/\theta^2$.",
                    ),
                    "mean squared error": (
                        2 * n**2 / ((n + 1) * (n + 2)),
                        r"This measures from $\theta$. A variance measures from the estimates' "
                        "own mean.",
                    ),
                },
            ),
        ),
        hints=[
            r"What is $L(\theta)$ if one observation exceeds $\theta$? Sketch $L$.",
            "`rng.uniform(0, theta, (10_000, n))` holds all the samples, one in each row.",
        ],
        solution=r"""
            $L$ is 0 until $\theta$ reaches the largest observation, and $\theta^{-n}$ from there
            on. So the MLE is $\max x_i$, on a cliff where the score is not zero. The possible data
            depend on $\theta$, so the model is not regular and $1/F$ means nothing. The exact
            variance is $n\theta^2/((n+1)^2(n+2))$, which makes the scaled value $<<scaled:.3f>>$.
            It falls like $1/n^2$, far faster than the $1/n$ of a regular model.
        """,
        values=locals(),
    )


def model(g):
    slip = "b"
    largest = np.random.default_rng(0).uniform(0, g.theta, (400_000, g.n)).max(axis=1)
    scaled = largest.var() * g.n**2 / g.theta**2
    return dict(slip=slip, scaled=scaled)
