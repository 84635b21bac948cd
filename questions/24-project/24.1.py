"""Instalment 1: the question, the data and clusters

State your question, prepare your data, and cluster the rows by any method. Give the check `data`,
the DataFrame exactly as you clustered it (two or more numeric columns, ten or more rows, no gaps);
`clusters`, a label for each row, in order; `within_ss`, the sum of squared Euclidean distances from
the rows to their clusters' means (three significant digits); and `silhouette`, the mean Euclidean
silhouette (three decimals). Unrounded numbers are always fine.
"""

from typing import Any

import numpy as np
import pandas as pd

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.data.datasets import indicators as load
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.practice.own_data import chosen_groups, chosen_table, recomputed
from mvcourse.stats.k_means import kmeans, silhouette

WRITING = {"Writes clearly, cites sources, labels figures and comments the code": 3}


def _example() -> tuple[pd.DataFrame, pd.Series]:
    """The worked example: four UN indicators, three of them logged, and the regions."""
    names = {"gdp_per_capita": "income", "life_expectancy_female": "life_expectancy"}
    un = datasets.load("un").rename(columns=names).dropna()
    X = np.log(un[["income", "fertility", "infant_mortality"]])
    return X.join(un["life_expectancy"]), un["region"]


@question(
    points=5,
    skill="Report a cluster analysis",
    level=3,
    minutes=240,
    section="Instalment 1: are there natural clusters?",
    rubric={
        "States a question, and justifies the rows and the variables": 4,
        "Accounts for gaps, dependent rows, derived columns, scales and outliers": 5,
        "Explains the distance and the method in equations and words": 3,
        "Defends the number of clusters against a yardstick, and describes them in real units": 5,
        **WRITING,
    },
)
def pose(d: Draw) -> Problem:
    def recompute(answer: Any) -> ask.Parts:
        Z = chosen_table(answer, "data")
        labels = chosen_groups(answer, "clusters", len(Z))
        offsets = (Z - Z.groupby(labels).transform("mean")).to_numpy()
        within = np.square(offsets).sum()
        widths = pd.Series(np.asarray(silhouette(Z, labels)))
        by_cluster = (
            widths.groupby(labels).mean().mean(),
            "Average over the rows, not over the clusters.",
        )
        total = np.square(Z - Z.mean()).to_numpy().sum()
        mistakes = {
            "between": (total - within, "This is the sum between clusters."),
            "not squared": (
                np.linalg.norm(offsets, axis=1).sum(),
                "Square the distances before you add.",
            ),
            "mean": (within / len(Z), "This is the mean over the rows. Give the sum."),
            "total": (total, "Measure each row from its own cluster's mean."),
        }
        return ask.Parts(
            within_ss=ask.Number(within, rtol=0.0051, mistakes=mistakes),
            silhouette=ask.Number(widths.mean(), mistakes={"by cluster": by_cluster}),
        )

    X, _ = _example()
    Z = (X - X.mean()) / X.std()
    fit = kmeans(Z, 2)
    width = np.mean(silhouette(Z, fit.labels))
    return Problem(
        answer=recomputed(recompute, dict(data=Z, clusters=fit.labels)),
        hints=[
            "Choose the columns, drop incomplete rows, transform and standardise, in that order.",
            "Hand over the table that you clustered, not the table that you read.",
            "`data.groupby(np.asarray(clusters)).transform('mean')` gives each row's centre.",
        ],
        solution=r"""
            Any data and any partition will do. Take the UN's life expectancy and the logarithms of
            income, fertility and infant mortality, for $<<len(Z)>>$ countries, and standardise.
            Two k-means clusters leave $<<fit.within_ss:.1f>>$ of the total sum of squares,
            $(n-1)p = <<4 * (len(Z) - 1)>>$, with a mean silhouette of $<<width:.3f>>$. Neither
            number shows that the clusters are real until you know what one cloud would give.
        """,
        values=locals(),
    )


def model(g):
    table = load()

    # Your answer
    table = table.dropna(subset=["income", "fertility", "infant_mortality", "life_expectancy"])
    X = np.log(table[["income", "fertility", "infant_mortality"]]).join(table["life_expectancy"])
    data = mv.standardize(X)
    fit = mv.kmeans(data, 2)
    clusters, within_ss = fit.labels, fit.within_ss
    silhouette = np.mean(mv.silhouette(data, clusters))
    return dict(data=data, clusters=clusters, within_ss=within_ss, silhouette=silhouette)


def illustration(X, clusters, data, silhouette, table):
    cloud = mv.MultivariateNormal(np.zeros(4), mv.correlation(data).to_numpy())
    samples = [cloud.sample(len(data), rng=seed) for seed in range(19)]
    chance = [np.mean(mv.silhouette(S, mv.kmeans(S, 2, starts=10).labels)) for S in samples]
    print(f"silhouette {silhouette:.2f}; one cloud gives {min(chance):.2f} to {max(chance):.2f}")
    print(table[X.columns].groupby(clusters).median().round(1).to_string())


WRITTEN = r"""
*These answers are outlines, for the UN data. The lesson shows the full length.* Do income and
health divide the world as geography does? We use the 193 countries with all four indicators, none
repeated; those left out are mostly small territories. Three skewed variables are logged and all are
standardised, so that Euclidean distance weighs them equally. Unusual countries are kept, as they
belong to the question. Minimising $\sum_j \sum_{i \in C_j} \lVert z_i - \bar z_j \rVert^2$ for two
clusters separates poorer countries with high mortality from richer ones. The median incomes are
about 1,000 and 11,300 dollars. The silhouette, 0.51, is only a little above the 0.41 to 0.48 of one
normal cloud, so we treat the clusters as a description and not as two kinds.
"""
