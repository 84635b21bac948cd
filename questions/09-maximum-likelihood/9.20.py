r"""Counting alleles

Three genotypes have probabilities $\theta^2$, $2\theta(1 - \theta)$ and $(1 - \theta)^2$, and
these `counts`. Find the MLE `theta`, and its standard error `se` from the Fisher information.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive a score, an information and an estimate",
    level=1,
    minutes=10,
    section="Score and information",
)
def pose(d: Draw) -> Problem:
    counts = d.integers([18, 46, 36], 8, 70)
    n, k = counts.sum(), 2 * counts[0] + counts[1]
    theta = k / (2 * n)
    se = np.sqrt(theta * (1 - theta) / (2 * n))
    return Problem(
        given=dict(counts=counts),
        answer=ask.Parts(
            theta=ask.Number(
                theta,
                mistakes={
                    "first cell": (np.sqrt(counts[0] / n), "That uses one count alone."),
                    "first share": (
                        counts[0] / n,
                        r"This estimates $\theta^2$. Count the alleles in all three genotypes.",
                    ),
                    "carriers": (
                        counts[:2].sum() / n,
                        "The middle genotype carries only one such allele in two.",
                    ),
                    "over n": (k / n, "There are $2n$ alleles."),
                },
            ),
            se=ask.Number(
                se,
                decimals=4,
                follows=lambda theta: np.sqrt(theta * (1 - theta) / (2 * n)),
                mistakes={
                    "one allele": (se * np.sqrt(2), "Each individual carries two alleles."),
                    "information": (
                        se**-2,
                        "This is the information. Invert it, and take the root.",
                    ),
                    "first cell": (
                        np.sqrt(theta**2 * (1 - theta**2) / n),
                        r"That is for the share of the first genotype, $\theta^2$.",
                    ),
                    "one individual": (se * np.sqrt(n), "Use the information in the whole sample."),
                },
            ),
        ),
        hints=[
            r"Collect the powers of $\theta$ and of $1 - \theta$.",
            "The likelihood is a binomial one.",
        ],
        solution=r"""
            The likelihood is proportional to $\theta^{<<k>>}(1 - \theta)^{<<2 * n - k>>}$, so
            $\hat\theta = <<k>>/<<2 * n>> = <<theta:.3f>>$. The information is
            $2n/(\theta(1 - \theta)) = <<se**-2:.1f>>$, and the standard error is $<<se:.4f>>$.
        """,
        values=locals(),
    )


def model(g):
    theta = g.counts @ [1, 0.5, 0] / g.counts.sum()
    cells = np.array([theta**2, 2 * theta * (1 - theta), (1 - theta) ** 2])
    slopes = np.array([2 * theta, 2 - 4 * theta, 2 * theta - 2])
    se = (g.counts.sum() * np.sum(slopes**2 / cells)) ** -0.5
    return dict(theta=theta, se=se)
