r"""Strays among the irises

These flowers are labelled as one species, but we have mixed in real flowers of another. Count the
rows that the `classical` distances (from $\bar x$ and $S$) flag at $\chi^2_4(0.975)$. Then look at
the squared distances from `mv.mcd`, and count the rows that are `far` out, beyond 50. Give the mean
`petal_length` of the remaining flowers.
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.mcd_and_mve import mcd
from mvcourse.stats.transformations import mahalanobis_sq


@question(
    points=3,
    skill="Find the MCD and flag outliers with it",
    level=1,
    minutes=8,
    section="Back to the notes",
)
def pose(d: Draw) -> Problem:
    iris = datasets.load("iris").iloc[:, :4]
    own = d.rows(np.arange(50), 42) if d.fresh else np.arange(50)
    strays = 50 + d.rng.permutation(50)[: d.integers(14, 12, 16, wide=(5, 16))]
    order = d.rng.permutation(np.r_[own, strays])
    X = iris.iloc[order].reset_index(drop=True)
    fit = mcd(X)
    d2, flagged = mahalanobis_sq(X), fit.distances_sq > fit.cutoff
    classical, far = int((d2 > fit.cutoff).sum()), fit.distances_sq > 50
    petals = X["petal_length"][~far].mean()

    def apart(right: float, slips: dict[str, tuple[float, str]]) -> dict[str, tuple[float, str]]:
        """The slips that differ from the answer, so that no released draw is rejected."""
        return {name: slip for name, slip in slips.items() if abs(slip[0] - right) > 0.02}

    counts = {
        "not squared": (
            int((d2 > fit.cutoff**2).sum()),
            r"Some rows are flagged. The $\chi^2$ cut-off is for *squared* distances.",
        )
    }
    far_counts = {
        "cut-off": (
            int(flagged.sum()),
            r"That many pass the $\chi^2$ cut-off. Count only those beyond 50.",
        ),
        "none": (
            int((d2 > 50).sum()),
            "Some rows are that far out. Use the MCD's distances, and keep them squared.",
        ),
    }
    means = {
        "classical": (
            X["petal_length"][d2 <= fit.cutoff].mean(),
            "This drops the rows that the classical rule flags. Drop those that are far out.",
        ),
    }
    return Problem(
        given=dict(flowers=X),
        answer=ask.Parts(
            classical=ask.Number(
                classical,
                mistakes={
                    "robust": (
                        int(flagged.sum()),
                        r"That many are flagged by the MCD. Use $\bar x$ and $S$ of all the rows.",
                    ),
                    **apart(classical, counts),
                },
            ),
            far=ask.Number(int(far.sum()), mistakes=apart(far.sum(), far_counts)),
            petal_length=ask.Number(
                petals,
                decimals=2,
                mistakes={
                    "all rows": (X["petal_length"].mean(), "This includes the strays."),
                    "the strays": (
                        X["petal_length"][far].mean(),
                        "These are the rows far out. Average the others.",
                    ),
                    **apart(petals, means),
                },
            ),
        ),
        hints=["`mv.mahalanobis_sq` gives classical distances.", "Sort `fit.distances_sq`."],
        solution=r"""
            The classical rule flags $<<classical>>$. The robust distances show a wide gap, with
            $<<int(far.sum())>>$ flowers beyond it: these are *Iris versicolor*, mixed in with the
            $<<len(own)>>$ *setosa*. Without them the mean petal length is $<<petals:.2f>>$ cm, not
            $<<X["petal_length"].mean():.2f>>$. Any flags just over the cut-off are true *setosa*,
            which is why the size of a distance matters more than the flag.
        """,
        values=locals(),
    )


def model(g):
    fit = mv.mcd(g.flowers)
    classical = (mv.mahalanobis_sq(g.flowers) > fit.cutoff).sum()
    far = (fit.distances_sq > 50).sum()
    petal_length = g.flowers["petal_length"][fit.distances_sq <= 50].mean()
    return dict(classical=classical, far=far, petal_length=petal_length)
