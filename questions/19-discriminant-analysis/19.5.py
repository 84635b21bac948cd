r"""Find the slip

Two equally likely classes are $N(\mu_1, 1)$ and $N(\mu_2, 1)$, with $\mu_1 > \mu_2$. A derivation
says: choose class 1 when

- (a) $(x - \mu_1)^2 < (x - \mu_2)^2$, that is,
- (b) $2x(\mu_1 - \mu_2) > \mu_1^2 - \mu_2^2$, that is,
- (c) $(\mu_1 - \mu_2)\big(x - \tfrac12(\mu_1 - \mu_2)\big) > 0$, that is,
- (d) $x > \tfrac12(\mu_1 - \mu_2)$.

Give the letter of the first wrong `line`. For your means, give the error rates of rule (d),
`slipped`, and of the right rule, `mended`.
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find and estimate a rule's error rate",
    level=2,
    minutes=10,
    section="How often is it wrong?",
)
def pose(d: Draw) -> Problem:
    mu2, gap = d.integers(10, 8, 20), d.integers(2, 1, 4)
    if d.fresh:  # near zero, the faulty cut is not hopeless and its error rate varies
        mu2, gap = d.uniform(1.0, 0.5, 2.5), d.uniform(2.0, 1.0, 3.5)
    mu1, right = mu2 + gap, stats.norm.cdf(-gap / 2)
    wrong = (stats.norm.cdf(gap / 2 - mu1) + stats.norm.sf(gap / 2 - mu2)) / 2
    return Problem(
        given=dict(mu1=mu1, mu2=mu2),
        answer=ask.Parts(
            line=ask.Choice(
                "c",
                {
                    "a": "With one variance and equal priors, the nearer mean does win.",
                    "b": "Expand both squares: this line follows.",
                    "d": "This follows from the line before it. Look earlier.",
                },
            ),
            slipped=ask.Number(wrong, mistakes={"one class": (1, "Average over both classes.")}),
            mended=ask.Number(
                right,
                mistakes={
                    "whole gap": (stats.norm.cdf(-gap), "The cut is halfway."),
                    "added": (
                        2 * right,
                        "Each class has half of the objects: average the two rates.",
                    ),
                    "squared": (
                        stats.norm.cdf(-(gap**2) / 2),
                        "Use the distance between the means, not its square.",
                    ),
                },
            ),
        ),
        hints=["Multiply each line out again.", "Where does the last line cut the axis?"],
        solution=r"""
            Line (c): $\mu_1^2 - \mu_2^2 = (\mu_1 - \mu_2)(\mu_1 + \mu_2)$. The faulty rule cuts at
            $<<gap / 2>>$, too low, so it says "class 1" too often. It misplaces
            $<<stats.norm.cdf(gap / 2 - mu1):.3f>>$ of class 1 and
            $<<stats.norm.sf(gap / 2 - mu2):.3f>>$ of class 2, so it errs with probability
            $<<wrong:.3f>>$. The right cut, $<<(mu1 + mu2) / 2>>$, errs with probability
            $<<right:.3f>>$. A quick test of any rule: adding 100 to all the data must move the cut
            by 100.
        """,
        values=locals() | {"stats": stats},
    )


def model(g):
    line = "c"
    cut = (g.mu1 - g.mu2) / 2
    slipped = (stats.norm.cdf(cut - g.mu1) + stats.norm.sf(cut - g.mu2)) / 2
    mended = stats.norm.cdf(-(g.mu1 - g.mu2) / 2)
    return dict(line=line, slipped=slipped, mended=mended)
