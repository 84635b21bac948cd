r"""Find the slip

A recipe for a bootstrap test of $\mu = \mu_0$ in one variable:

- (a) Compute $T^2 = n(\bar x - \mu_0)^2/s^2$.
- (b) Draw $B$ resamples from the values $x_i$, with replacement.
- (c) In each, compute $n(\bar x^* - \mu_0)^2/s^{*2}$, with the resample's own variance.
- (d) If $k$ of them reach $T^2$, report $(k + 1)/(B + 1)$.

Which `step` fails to say what population the test needs? Mend it, and give the p-value for your
artificial data, with $B = 20{,}000$. Count a constant resample as reaching $T^2$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Test by permutation or by the bootstrap",
    level=2,
    minutes=12,
    section="Bootstrap tests",
)
def pose(d: Draw) -> Problem:
    x = np.array([0, 1, 3, d.integers(6, 5, 7), d.integers(14, 10, 18)])
    mu0 = d.integers(-2, -3, -1, wide=(-3, 2))
    every = x[np.indices([5] * 5).reshape(5, -1).T]

    def share(center: float) -> float:
        left = (every.mean(axis=1) - center) ** 2 * x.var()
        return float(np.mean(left >= (x.mean() - mu0) ** 2 * every.var(axis=1) - 1e-9))

    raw, right = share(mu0), share(x.mean())
    fixed = np.mean(abs(every.mean(axis=1) - x.mean()) >= abs(x.mean() - mu0))
    at_zero = share(x.mean() + mu0)
    return Problem(
        given=dict(x=x, mu0=mu0),
        answer=ask.Parts(
            step=ask.Choice(
                "b",
                {
                    "a": "That is the usual statistic.",
                    "c": "Each resample does need its own variance.",
                    "d": "That count keeps the p-value above 0, as it should.",
                },
            ),
            pvalue=ask.Estimate(
                right,
                tolerance=0.02,
                mistakes={
                    "raw": (raw, "These resamples do not obey the null hypothesis."),
                    "variance kept": (
                        fixed,
                        "Each resample must be scaled by its own variance, as step (c) says.",
                    ),
                    "centred at 0": (
                        at_zero,
                        r"Your shifted values have mean 0, but step (c) measures from $\mu_0$.",
                    ),
                },
            ),
        ),
        hints=[
            "What is the mean of the population that is being resampled?",
            "Multiply the comparison through by the variances, and you never divide by zero.",
        ],
        solution=r"""
            Step (b) resamples a population with mean $<<x.mean()>>$, not $<<mu0>>$. Shift the data
            first. Over all $5^5$ resamples the faulty recipe gives $<<raw:.3f>>$ and the mended one
            $<<right:.3f>>$. The null law has a long tail here: resamples that miss the largest
            have a low mean and a small variance together, and so a huge $T^2$.
        """,
        values=locals(),
    )


def model(g):
    step = "b"
    shifted = g.x - g.x.mean() + g.mu0
    again = np.random.default_rng(0).choice(shifted, (20_000, 5))
    ratio = (g.x.mean() - g.mu0) ** 2 / g.x.var()
    reach = (again.mean(axis=1) - g.mu0) ** 2 >= ratio * again.var(axis=1)
    pvalue = (reach.sum() + 1) / 20_001
    return dict(step=step, pvalue=pvalue)
