r"""Shuffling needs no normality

Two fixed columns of $n$ numbers are centred, and scaled so that $\sum x_i^2 = \sum y_i^2 = 1$.
The entries of $y$ are put in a random order, giving $Y$, so that $r = \sum x_iY_i$. In terms of
`n`, give the `cross` moment $E(Y_iY_j)$ for $i \ne j$, and the `variance` of $r$. Then prove
both.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Test and estimate a correlation",
    level=3,
    minutes=20,
    section="The null law of r",
    rubric={
        r"Finds $E Y_i^2$, and the cross moment from $\sum Y_i = 0$": 2,
        r"Expands $r^2$, and uses $\sum x_i = 0$": 2,
    },
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Parts(
            cross=ask.Symbolic(
                "-1/(n*(n - 1))",
                domain={"n": (3, 12)},
                mistakes={
                    "independent": ("0*n", "Drawing without replacement links the entries."),
                    "correlation": (
                        "-1/(n - 1)",
                        "This is their correlation. Each $Y_i$ has a variance of less than 1.",
                    ),
                    "with replacement": (
                        "-1/n**2",
                        "Count the ordered pairs of different entries.",
                    ),
                },
            ),
            variance=ask.Symbolic(
                "1/(n - 1)",
                follows="1/n - cross",
                domain={"n": (3, 12)},
                mistakes={
                    "cross terms dropped": ("1/n", "The cross terms do not vanish."),
                    "Fisher": (
                        "1/(n - 3)",
                        "That is the approximate variance of Fisher's $z$. This one is exact, "
                        "and is for $r$.",
                    ),
                },
            ),
        ),
        hints=[
            r"Square the equation $\sum Y_i = 0$, and take means.",
            r"In the same way, $\sum_{i \ne j} x_ix_j = -1$.",
        ],
        solution=r"""
            By symmetry $EY_i^2 = 1/n$. Squaring $\sum Y_i = 0$ gives $1 + n(n-1)E(Y_iY_j) = 0$.
            So $Er^2 = \frac1n + \frac1{n(n-1)} = \frac1{n-1}$, exactly as for normal data.
        """,
    )


def model(g):
    moments = {"cross": "-1/(n*(n - 1))", "variance": "1/(n - 1)"}
    return moments


WRITTEN = r"""
Each $Y_i$ is equally likely to be any entry, so $EY_i = 0$, $EY_i^2 = 1/n$ and $Er = 0$. All
pairs have the same cross moment $c$, and $0 = E(\sum Y_i)^2 = 1 + n(n-1)c$. Likewise
$\sum_{i \ne j} x_ix_j = (\sum x_i)^2 - 1 = -1$. Hence $Er^2 = \frac1n\sum x_i^2 + c\sum_{i \ne j}
x_ix_j = \frac1n + \frac1{n(n-1)} = \frac1{n-1}$.
"""
