"""A new cement

Predict the heat of the `new` cement from three components of $S$, and from all four (`predictions`,
in that order). Find its squared Mahalanobis `distance` from the 13 cements, with divisor $n-1$.
Which prediction should you `trust`?
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats import mahalanobis_sq, pcr


@question(
    points=2,
    skill="Regress on principal components",
    level=2,
    minutes=10,
    section="Where it fails",
    options={
        "a": "The one from three components, which has the smaller standard error.",
        "b": "The one from four components, which is unbiased.",
        "c": "Neither.",
    },
)
def pose(d: Draw) -> Problem:
    cement = datasets.load("cement")
    X, y = cement.drop(columns="y"), cement["y"]
    x = np.array([5, 39, 9, 23]) + d.integers([1, 1, 1, 1], 0, 3)
    three, four = (float(pcr(X, y, k).predict(x)[0]) for k in (3, 4))
    distance = float(mahalanobis_sq(x, X.mean(), X.cov())[0])
    away = x - X.mean().to_numpy()
    slopes = [pcr(X, y, k).predict(x + np.eye(4)) - at for k, at in [(3, three), (4, four)]]
    on_R = [float(pcr(X, y, k, scale=True).predict(x)[0]) for k in (3, 4)]
    variances, axes = np.linalg.eigh(X.cov())
    return Problem(
        given=dict(X=X, y=y, new=x),
        answer=ask.Parts(
            predictions=ask.Number(
                [three, four],
                decimals=1,
                mistakes={
                    "standardised": (
                        on_R,
                        "The first of these uses the components of $R$. Use those of $S$.",
                    ),
                    "not centred": (
                        y.mean() + np.array(slopes) @ x,
                        "Measure the new cement from the mean of `X` before you apply the slopes.",
                    ),
                    "no mean": (
                        np.array([three, four]) - y.mean(),
                        "These are deviations from the mean heat. Add it back.",
                    ),
                    "no intercept": (
                        np.array(slopes) @ x,
                        "The prediction needs the intercept as well as the slopes.",
                    ),
                },
            ),
            distance=ask.Number(
                distance,
                decimals=1,
                mistakes={
                    "variances only": (
                        np.sum(away**2 / X.var()),
                        "Each ingredient is ordinary by itself. It is the mixture that is odd, "
                        "so use the whole of $S$.",
                    ),
                    "three components": (
                        np.sum(((away @ axes) ** 2 / variances)[1:]),
                        "This leaves out the fourth component, along which the new cement is far "
                        "away.",
                    ),
                    "Euclidean": (
                        away @ away,
                        "This is the squared Euclidean distance. Put $S^{-1}$ in the middle.",
                    ),
                    "not inverted": (away @ X.cov() @ away, "You used $S$ in place of $S^{-1}$."),
                },
            ),
            trust=ask.Choice(
                "c",
                {
                    "a": "Its small standard error assumes that the dropped slope is zero.",
                    "b": "Unbiased, yes. How large is its standard error out there?",
                },
            ),
        ),
        hints=[
            "Add up the new cement's four shares.",
            "`mv.mahalanobis_sq` takes a centre and $S$.",
        ],
        solution=r"""
            The new cement differs from the mean by $u = <<away:.3f>>$. The slopes are
            $<<slopes[0]:.3f>>$ from three components and $<<slopes[1]:.3f>>$ from four. Adding
            their products with $u$ to $\bar y = <<y.mean():.2f>>$ gives the predictions
            $<<three:.1f>>$ and $<<four:.1f>>$. Next
            $S^{-1}u = <<np.linalg.solve(X.cov(), away):.3f>>$, so
            $d^2 = u'S^{-1}u = <<distance:.1f>>$. Each share is ordinary, but they add to
            $<<int(x.sum())>>$, and those of the data to between 95 and 99. The answer is (c): the
            prediction hangs on the one slope that these cements cannot reveal. One method guesses
            zero for it and the other uses noise.
        """,
        values=locals(),
    )


def model(g):
    predictions = [mv.pcr(g.X, g.y, k).predict(g.new)[0] for k in (3, 4)]
    distance = mv.mahalanobis_sq(g.new, g.X.mean(), g.X.cov())[0]
    trust = "c"
    return dict(predictions=predictions, distance=distance, trust=trust)
