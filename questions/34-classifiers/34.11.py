r"""More trees, or different trees?

A forest has $B$ trees, whose predictions each have variance `v` and correlation `rho`. Find the
`variance` of their mean. Offering each split fewer variables would halve the correlation, and
raise each tree's variance by a fifth. Find the variance `after` that change.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Classify by neighbours, trees and forests",
    level=1,
    minutes=6,
    section="Trees and forests",
)
def pose(d: Draw) -> Problem:
    B = int(d.integers(20, 10, 60))
    v = int(d.integers(8, 4, 15))
    rho = d.uniform(0.4, 0.2, 0.7, decimals=2)
    variance = v * (rho + (1 - rho) / B)
    after = 1.2 * v * (rho / 2 + (1 - rho / 2) / B)
    return Problem(
        given=dict(B=B, v=v, rho=rho),
        answer=ask.Parts(
            variance=ask.Number(
                variance,
                mistakes={
                    "independent": (v / B, "The trees are correlated."),
                    "limit": (v * rho, "This is the floor for infinitely many trees."),
                    "counted twice": (
                        v * rho + v / B,
                        "Only the part of a tree's variance that is not shared averages out.",
                    ),
                },
            ),
            after=ask.Number(
                after,
                mistakes={
                    "same trees": (after / 1.2, "Each tree has become noisier."),
                    "scaled": (
                        0.6 * variance,
                        r"The variance is not proportional to $\rho$: the part that is not shared "
                        r"grows as $\rho$ falls.",
                    ),
                    "same correlation": (1.2 * variance, "The correlation has changed too."),
                    "added": (
                        after / 1.2 * (v + 0.2) / v,
                        "A rise by a fifth multiplies the variance by 1.2.",
                    ),
                },
            ),
        ),
        hints=["One term does not fall with $B$.", r"Change both $\rho$ and $\sigma^2$."],
        solution=r"""
            The variance is $<<v * rho>> + <<v * (1 - rho) / B>> = <<variance:.3f>>$, and no
            number of trees could remove the first term. With variance $<<1.2 * v>>$ and
            correlation $<<rho / 2>>$, it is $<<after:.3f>>$. Noisier trees have made a steadier
            forest.
        """,
        values=locals(),
    )


def model(g):
    variance = g.v * (g.rho + (1 - g.rho) / g.B)
    after = 1.2 * g.v * (g.rho / 2 + (1 - g.rho / 2) / g.B)
    return dict(variance=variance, after=after)
