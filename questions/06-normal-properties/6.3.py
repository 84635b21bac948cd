r"""Find the slip, then measure it

A factory models $p$ measurements on a part as $X \sim N_p(0, \Sigma)$, and argues as follows.

- (a) $Y = \Sigma^{-1/2}X$ is $N_p(0, I)$.
- (b) The Mahalanobis distance $d = \sqrt{X'\Sigma^{-1}X}$ is the length of $Y$.
- (c) $Y$ is standard normal, so its length is at most 1.96 with probability 0.95.
- (d) The rule "pass the part if $d \le 1.96$" therefore passes 95% of parts.

Give the letter of the first wrong line. Simulate 100,000 parts and give the share that pass
(between 0 and 1). Finally give the exact bound on $d$ that passes 95%.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Find the probability inside an ellipsoid",
    level=2,
    minutes=12,
    section="How much lies inside an ellipsoid?",
)
def pose(d: Draw) -> Problem:
    p = d.integers(4, 3, 7, wide=(2, 10))
    Sigma = d.covariance(np.eye(p, dtype=int) + 2)
    share, bound = stats.chi2.cdf(1.96**2, p), stats.chi2.ppf(0.95, p)
    return Problem(
        given=dict(Sigma=Sigma),
        answer=ask.Parts(
            slip=ask.Choice(
                "c",
                {
                    "a": "This is the Mahalanobis transformation, and it does give $N_p(0, I)$.",
                    "b": "Multiply out $Y'Y$: line (b) holds.",
                    "d": "This line would follow from the others. Look earlier.",
                },
            ),
            share=ask.Estimate(
                share,
                tolerance=0.01,
                mistakes={
                    "cube": (0.95**p, "This is the probability of a cube, not of a ball."),
                    "not squared": (stats.chi2.cdf(1.96, p), "Compare $d$, not $d^2$, with 1.96."),
                    "claimed": (
                        0.95,
                        "That is for one measurement. In $p$ dimensions, lengths are greater.",
                    ),
                    "failing": (1 - share, "This is the share that fail."),
                },
            ),
            radius=ask.Number(
                np.sqrt(bound),
                also=ask.tabled(np.sqrt, bound),
                mistakes={
                    "squared": (bound, "This bounds $d^2$. The rule is about $d$."),
                    "two tails": (np.sqrt(stats.chi2.ppf(0.975, p)), "Only one tail lies outside."),
                    "lower tail": (
                        np.sqrt(stats.chi2.ppf(0.05, p)),
                        "This passes 5%. `ppf` takes the area below.",
                    ),
                    "p - 1": (
                        np.sqrt(stats.chi2.ppf(0.95, p - 1)),
                        "Nothing is estimated, so no degree of freedom is lost.",
                    ),
                    "scaled up": (
                        1.96 * np.sqrt(p),
                        "That is the corner of a cube. Use the law of $d^2$.",
                    ),
                    "one dimension": (1.96, "That is the bound for $p = 1$. Use the law of $d^2$."),
                },
            ),
        ),
        hints=["Test each line with $p = 2$.", "What is the law of $d^2$?"],
        solution=r"""
            Line (c) is the slip. Each coordinate of $Y$ is standard normal, but its length is not:
            $d^2$ adds $p = <<p>>$ squares and is $\chi^2_p$. So the ellipsoid holds only
            $\Pr(\chi^2_p \le 1.96^2) = <<share:.3f>>$, whatever $\Sigma$ is. To hold 95% it needs
            radius $\sqrt{\chi^2_p(0.95)} = <<np.sqrt(bound):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    p = len(g.Sigma)
    parts = mv.MultivariateNormal(np.zeros(p), g.Sigma).sample(100_000, rng=0)
    slip = "c"
    share = (mv.mahalanobis_sq(parts, np.zeros(p), g.Sigma) <= 1.96**2).mean()
    radius = np.sqrt(stats.chi2.ppf(0.95, p))
    return dict(slip=slip, share=share, radius=radius)
