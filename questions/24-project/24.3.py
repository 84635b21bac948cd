"""Instalment 3: principal components

Find out how many dimensions your variables really have, and what they mean. Give `data`; `scale`,
which is `True` if you analyse its correlation matrix and `False` for its covariance matrix;
`shares`, every component's fraction of the total variance, largest first; and `first`, the first
eigenvector, of length 1 and either sign. Give three decimals.
"""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.data.datasets import indicators as load
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.practice.own_data import chosen_table, recomputed
from mvcourse.stats.principal_components import pca

WRITING = {"Writes clearly, cites sources, labels figures and comments the code": 3}


def _example() -> tuple[pd.DataFrame, pd.Series]:
    """The worked example: four UN indicators, three of them logged, and the regions."""
    names = {"gdp_per_capita": "income", "life_expectancy_female": "life_expectancy"}
    un = datasets.load("un").rename(columns=names).dropna()
    X = np.log(un[["income", "fertility", "infant_mortality"]])
    return X.join(un["life_expectancy"]), un["region"]


@question(
    points=5,
    skill="Report a principal component analysis",
    level=3,
    minutes=180,
    section="Instalment 3: can one index stand for all?",
    rubric={
        "Explains the components in equations and words": 4,
        "Justifies the choice between $S$ and $R$, and the number of components kept": 5,
        "Interprets the loadings and a plot of the scores in terms of the question": 5,
        "Shows how stable the result is, by a bootstrap or by leaving out doubtful rows": 3,
        **WRITING,
    },
)
def pose(d: Draw) -> Problem:
    def recompute(answer: Any) -> ask.Parts:
        X, scale = chosen_table(answer, "data"), answer["scale"]
        if not isinstance(scale, bool | np.bool_):
            raise ValueError("`scale` must be True (for $R$) or False (for $S$).")
        fit = pca(X, scale=bool(scale))
        running = (np.cumsum(fit.proportion), "These are the cumulative shares.")
        first = fit.loadings.iloc[:, 0]
        stretched = (first * np.asarray(fit.variances)[0] ** 0.5, "Rescale it to length 1.")
        other = pca(X, scale=not scale) if X.std().all() else fit
        matrix = "This comes from the other matrix: `scale=True` means $R$, and `False` means $S$."
        roots = np.sqrt(np.asarray(fit.variances))
        shares = {
            "cumulative": running,
            "other matrix": (np.asarray(other.proportion), matrix),
            "eigenvalues": (roots**2, "These are the variances. Divide by their total."),
            "standard deviations": (roots / roots.sum(), "Shares are of variance: square first."),
        }
        vectors = {
            "not unit length": stretched,
            "other matrix": (other.loadings.iloc[:, 0], matrix),
            "last": (fit.loadings.iloc[:, -1], "`eigh` lists the smallest eigenvalue first."),
        }
        return ask.Parts(
            shares=ask.Number(np.asarray(fit.proportion), mistakes=shares),
            first=ask.Number(first, up_to="sign", mistakes=vectors),
        )

    X, _ = _example()
    fit = pca(X, scale=True)
    return Problem(
        answer=recomputed(recompute, dict(data=X, scale=True)),
        hints=[
            "Would your result change if one variable were measured in other units? Should it?",
            "The loadings of a component are a column of `mv.pca(data, scale=scale).loadings`.",
        ],
        solution=r"""
            The same four indicators have no common unit, so we use $R$. The shares and the first
            eigenvector (income, fertility, infant mortality, life expectancy) are
            $$<<np.round(fit.proportion, 3)>>, \qquad <<fit.loadings.iloc[:, 0].round(3)>>.$$
            The weights are nearly equal in size, so the first component is close to an average
            that sets wealth and long life against births and infant deaths. Its sign is arbitrary.
        """,
        values=locals(),
    )


def model(g):
    table = load()

    # Your answer
    table = table.dropna(subset=["income", "fertility", "infant_mortality", "life_expectancy"])
    data = np.log(table[["income", "fertility", "infant_mortality"]]).join(table["life_expectancy"])
    scale = True
    fit = mv.pca(data, scale=scale)
    shares, first = fit.proportion, fit.loadings.iloc[:, 0]
    return dict(data=data, scale=scale, shares=shares, first=first)


def illustration(data, fit):
    """Biplot of the four indicators. The countries spread mainly along the first component, with
    income and life expectancy pointing left and the other two right.
    """
    mv.plots.biplot(fit).set_xlim(-4.5, 4.5)
    plt.show()
    again = [
        mv.pca(data.sample(frac=1, replace=True, random_state=i), scale=True) for i in range(200)
    ]
    print("95% interval:", np.quantile([f.proportion[0] for f in again], [0.025, 0.975]).round(2))


WRITTEN = r"""
The components are $g_j'z$ for the eigenvectors $g_j$ of $R$, the first being the unit combination
of greatest variance. We use $R$ because years and logarithms are not comparable. We keep one
component, which carries 86% of the variance (bootstrap interval 84% to 89%); the next has only 7%.
It weighs the four variables almost equally, and orders countries from rich and long-lived to poor
with many births and infant deaths.
"""
