"""One cloud or three?

`flowers` holds the sepal width and petal length, in centimetres, of irises of three species. Find
their correlation over all the flowers (`overall`), and again after subtracting from each flower the
mean of its own species (`within`). That moves the three clouds on top of one another, and leaves
only the variation inside each. `X.groupby(flowers["species"]).transform("mean")` has, in each row,
the means of that flower's species. Draw the data, then choose a `reading`.
"""

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Interpret a correlation",
    level=2,
    minutes=10,
    section="Where the summaries fail",
    options={
        "a": "Among flowers of one species, those with wider sepals have shorter petals.",
        "b": "The sign of `overall` comes from differences between the species.",
        "c": "The two signs disagree, so one calculation must be wrong.",
    },
)
def pose(d: Draw) -> Problem:
    flowers = d.rows(datasets.load("iris"), 120)[["sepal_width", "petal_length", "species"]]
    X = flowers[["sepal_width", "petal_length"]]
    species = X.groupby(flowers["species"])
    means = species.transform("mean")
    overall, within = X.corr().iloc[0, 1], (X - means).corr().iloc[0, 1]
    return Problem(
        given=dict(flowers=flowers),
        answer=ask.Parts(
            overall=ask.Number(
                overall,
                mistakes={
                    "covariance": (X.cov().iloc[0, 1], "This is the covariance. Use `corr`."),
                },
            ),
            within=ask.Number(
                within,
                mistakes={
                    "one mean": (overall, "Subtract each species' own mean."),
                    "covariance": (
                        (X - means).cov().iloc[0, 1],
                        "This is the covariance. Use `corr`.",
                    ),
                    "between": (
                        means.corr().iloc[0, 1],
                        "This correlates the species' means. Subtract them from `X`.",
                    ),
                    "averaged": (
                        species.corr().iloc[::2, 1].mean(),
                        "This averages three correlations. Pool the deviations, and find one.",
                    ),
                    "first species": (
                        species.corr().iloc[0, 1],
                        "This is for one species. Use the deviations of all the flowers.",
                    ),
                },
            ),
            reading=ask.Choice(
                "b",
                {
                    "a": "Compare two flowers of one species: which way does the trend run?",
                    "c": "Both numbers are right. They answer different questions.",
                },
            ),
        ),
        hints=[
            'Draw it: `mv.plots.scatter(X, groups=flowers["species"])`.',
            '`X.groupby(flowers["species"]).transform("mean")` gives each row its species\' mean.',
        ],
        solution=r"""
            Over all flowers $r = <<overall:.3f>>$, but within species $r = <<within:.3f>>$.
            The answer is (b). Within a species, a larger flower is larger in both ways. But
            *setosa* has the widest sepals and by far the shortest petals, and that gap between
            the clouds outweighs the trend inside them. One correlation describes one cloud.
        """,
        values=locals(),
    )


def model(g):
    flowers = g.flowers
    X = flowers[["sepal_width", "petal_length"]]

    # Your answer
    overall = mv.correlation(X).iloc[0, 1]
    within = mv.correlation(X - X.groupby(flowers["species"]).transform("mean")).iloc[0, 1]
    reading = "b"
    return dict(overall=overall, within=within, reading=reading)
