"""Find the slip

In `g.club` the first three columns are exercises and the last three are body measurements. An
imaginary report says: "We computed the first pair of canonical scores from the raw data. Their
correlation is $r_1$. The usual $t$ test of a correlation gives a p-value below 0.001, so the
evidence of a link is overwhelming." Which is the `slip`?

Give also the right `pvalue` for independence, by Rao's $F$.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.canonical_correlations import canonical_correlation


@question(
    points=2,
    skill="Test how many canonical pairs are real",
    level=2,
    minutes=10,
    section="Are the blocks independent?",
    options={
        "a": "The variables should have been standardised first.",
        "b": "The null distribution of that test does not apply to these scores.",
        "c": "The correlation of the scores is $r_1^2$.",
    },
)
def pose(d: Draw) -> Problem:
    club = d.rows(datasets.load("linnerud"), 19)
    fit = canonical_correlation(club.iloc[:, :3], club.iloc[:, 3:])
    r = fit.correlations[0]
    naive = 2 * stats.t.sf(r * np.sqrt((len(club) - 2) / (1 - r**2)), len(club) - 2)
    s = (77 / 13) ** 0.5
    f = s * (len(club) - 4.5) - 3.5
    F = (fit.statistic ** (-1 / s) - 1) * f / 9
    nu = len(club) - 4
    return Problem(
        given=dict(club=club),
        answer=ask.Parts(
            slip=ask.Choice(
                "b",
                {
                    "a": "Would a change of units alter a canonical correlation?",
                    "c": "The scores do have correlation $r_1$: that is how they are built.",
                },
            ),
            pvalue=ask.Number(
                fit.pvalue,
                mistakes={
                    "Pearson": (naive, "This is the report's own p-value."),
                    "statistic": (fit.statistic, r"This is $\Lambda$. Give its p-value."),
                    "Bartlett": (
                        stats.chi2.sf(-(nu - 0.5) * np.log(fit.statistic), 9),
                        r"This is Bartlett's $\chi^2$ approximation. Use Rao's $F$.",
                    ),
                    "Roy": (
                        stats.f.sf(r**2 / (1 - r**2) * nu / 3, 3, nu),
                        "This allows for the search in one block only, so it is still too small. "
                        "Use all three correlations.",
                    ),
                    "F": (F, "This is Rao's $F$. Give its p-value."),
                },
            ),
        ),
        hints=[
            "For which pairs of variables is the $t$ test of a correlation derived?",
            "The lesson simulated $r_1$ between independent blocks.",
        ],
        solution=r"""
            The $t$ test is for two variables fixed in advance, and it gives $<<naive:.2g>>$. But
            the weights were tuned to make $r_1 = <<r:.3f>>$ as large as possible in this very
            sample. Wilks's test allows for that. The canonical correlations are
            $<<fit.correlations:.4f>>$, so $\Lambda = \prod (1 - r_j^2) = <<fit.statistic:.3f>>$,
            with null law $\Lambda(3, <<len(club) - 4>>, 3)$. Rao's $F = <<F:.3f>>$ on 9 and
            $<<f:.2f>>$ df has p-value $<<fit.pvalue:.3f>>$. The evidence is far weaker than the
            report says.
        """,
        values=locals(),
    )


def model(g):
    slip = "b"
    pvalue = mv.canonical_correlation(g.club.iloc[:, :3], g.club.iloc[:, 3:]).pvalue
    return dict(slip=slip, pvalue=pvalue)
