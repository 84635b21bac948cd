"""Banknotes

`notes` holds six measurements, in millimetres, of Swiss banknotes. What fraction of the variance do
the first two components explain `on_S`, and `on_R`? On $S$, what is the `correlation` between the
first component and `bottom`? Give its absolute value. Draw both scree plots and both biplots too.
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats import pca


@question(
    points=3,
    skill="Choose and interpret the components to keep",
    level=2,
    minutes=10,
    section="S or R?",
)
def pose(d: Draw) -> Problem:
    notes = d.rows(datasets.load("banknotes"), 160).drop(columns="status")
    on_S, on_R = pca(notes), pca(notes, scale=True)
    shares = [fit.proportion[:2].sum() for fit in (on_S, on_R)]
    links = np.abs(notes.corrwith(on_S.scores["PC1"]))
    l_S, l_R = np.asarray(on_S.variances), np.asarray(on_R.variances)
    s = notes["bottom"].std()
    loading = links["bottom"] * s / np.sqrt(l_S[0])
    return Problem(
        given=dict(notes=notes),
        answer=ask.Parts(
            on_S=ask.Number(
                shares[0],
                mistakes={
                    "standardised": (shares[1], "This uses $R$."),
                    "first only": (on_S.proportion[:1].sum(), "Add the first two components."),
                    "second only": (
                        l_S[1] / l_S.sum(),
                        "This is the second component's own share. Add the first.",
                    ),
                    "standard deviations": (
                        np.sqrt(l_S[:2]).sum() / np.sqrt(l_S).sum(),
                        "These are shares of standard deviations, or of singular values. Square "
                        "them first.",
                    ),
                    "smallest": (
                        l_S[-2:].sum() / l_S.sum(),
                        "These are the last two components: `eigh` lists the smallest eigenvalue "
                        "first.",
                    ),
                },
            ),
            on_R=ask.Number(
                shares[1],
                mistakes={
                    "not standardised": (shares[0], "This uses $S$."),
                    "first only": (on_R.proportion[:1].sum(), "Add the first two components."),
                    "second only": (
                        l_R[1] / 6,
                        "This is the second component's own share. Add the first.",
                    ),
                    "standard deviations": (
                        np.sqrt(l_R[:2]).sum() / np.sqrt(l_R).sum(),
                        "These are shares of standard deviations, or of singular values. Square "
                        "them first.",
                    ),
                    "smallest": (
                        l_R[-2:].sum() / 6,
                        "These are the last two components: `eigh` lists the smallest eigenvalue "
                        "first.",
                    ),
                },
            ),
            correlation=ask.Number(
                links["bottom"],
                mistakes={
                    "loading": (
                        abs(on_S.loadings.loc["bottom", "PC1"]),
                        "This is the loading, which is a weight and not a correlation.",
                    ),
                    "on R": (
                        abs(notes["bottom"].corr(on_R.scores["PC1"])),
                        "This is for the first component of $R$.",
                    ),
                    "no sd": (
                        links["bottom"] * s,
                        "That formula is for standardised variables. On $S$, divide by the "
                        "standard deviation of `bottom`.",
                    ),
                    "variance": (
                        links["bottom"] / s,
                        "Divide by the standard deviation of `bottom`, not by its variance.",
                    ),
                    "covariance": (
                        loading * l_S[0],
                        "This is the covariance. Divide by both standard deviations.",
                    ),
                    "no root": (
                        loading * l_S[0] / s,
                        "The component's standard deviation is the root of its eigenvalue.",
                    ),
                },
            ),
        ),
        hints=[
            "`mv.pca` has a `scale` argument, and its result has `proportion` and `scores`.",
            "Correlate the column with the first column of scores.",
        ],
        solution=r"""
            Two components explain
            $(<<l_S[0]:.3f>> + <<l_S[1]:.3f>>)/<<l_S.sum():.3f>> = <<shares[0]:.3f>>$ on $S$ and
            $(<<l_R[0]:.3f>> + <<l_R[1]:.3f>>)/6 = <<shares[1]:.3f>>$ on $R$. The margins and the
            diagonal vary far more than the three outer dimensions, so they dominate $S$. From
            $Sg_1 = l_1g_1$, variable $j$ has covariance $l_1g_{j1}$ with the first component, and
            correlation $g_{j1}\sqrt{l_1}/s_j$. For the bottom margin that is, in size,
            $<<loading:.4f>>\sqrt{<<l_S[0]:.3f>>}/<<s:.4f>> = <<links["bottom"]:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    notes = g.notes

    # Your answer
    on_S = mv.pca(notes).proportion[:2].sum()
    on_R = mv.pca(notes, scale=True).proportion[:2].sum()
    correlation = abs(notes["bottom"].corr(mv.pca(notes).scores["PC1"]))
    return dict(on_S=on_S, on_R=on_R, correlation=correlation)
