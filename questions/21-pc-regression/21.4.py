r"""Find the slip

A colleague says: "The first two components hold 95% of the variance, so regress on those." You
happen to know the eigenvalues $l_j$ of $S_n$, the true slopes $\alpha_j$ and $\sigma$. List the
components, numbered 1 to 4, that you should `keep` to minimise
$E\lVert\tilde\beta - \beta\rVert^2$, and give that minimum (`mse`).
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Choose the components of a regression",
    level=2,
    minutes=10,
    section="When the last component is the one that matters",
)
def pose(d: Draw) -> Problem:
    n, sigma, l = 25, 2, np.array([16, 4, 1, 0.04])
    ratio = np.array(
        d.choice([6, 0.5, 3, 0.4], [[0.5, 4, 2, 0.6], [8, 0.4, 0.7, 2], [5, 3, 0.5, 3]])
    )
    if d.fresh:  # any two or three may be worth keeping
        ratio = d.rng.permutation(ratio)
    variances = sigma**2 / (n * l)
    alpha = np.round(ratio * d.uniform(np.ones(4), 0.8, 1.2) * np.sqrt(variances), 2)
    keep = alpha**2 > variances
    mse = np.minimum(alpha**2, variances).sum()
    return Problem(
        given=dict(n=n, sigma=sigma, l=l, alpha=alpha),
        answer=ask.Parts(
            keep=ask.Choice(
                [str(j + 1) for j in np.flatnonzero(keep)],
                dict.fromkeys("1234", "For each component, compare its two bills."),
            ),
            mse=ask.Number(
                mse,
                follows=lambda keep: np.where(
                    np.isin(list("1234"), keep), variances, alpha**2
                ).sum(),
                mistakes={
                    "bias left out": (variances[keep].sum(), "Dropping costs too."),
                    "least squares": (variances.sum(), "This keeps every component."),
                    "variance left out": ((alpha**2)[~keep].sum(), "Keeping costs too."),
                    "first two": (
                        variances[:2].sum() + np.sum(alpha[2:] ** 2),
                        r"This is the error of your colleague's choice. Weigh each $\alpha_j^2$ "
                        "against its own variance.",
                    ),
                    "bias not squared": (
                        variances[keep].sum() + alpha[~keep].sum(),
                        "A dropped component costs the square of its slope.",
                    ),
                },
            ),
        ),
        hints=["Each component is a separate decision.", r"Compare $\alpha_j^2$ with a variance."],
        solution=r"""
            Keeping costs $\sigma^2/(nl_j) = <<variances>>$ and dropping costs
            $\alpha_j^2 = <<alpha**2>>$. The smaller bills add to $<<mse:.3f>>$, against
            $<<variances.sum():.3f>>$ for least squares. Your colleague would keep another set,
            because that rule never looks at $\alpha$.
        """,
        values=locals(),
    )


def model(g):
    variances = g.sigma**2 / (g.n * g.l)
    keep = 1 + np.flatnonzero(g.alpha**2 > variances)
    mse = np.minimum(g.alpha**2, variances).sum()
    return dict(keep=keep, mse=mse)
