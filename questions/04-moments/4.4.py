"""Find the slip

A report describes three standardised variables, every pair of which has the same correlation `rho`.

- **(a)** Their covariance matrix would have 1 on the diagonal and `rho` elsewhere.
- **(b)** That matrix is symmetric, and each entry lies between $-1$ and $1$.
- **(c)** Its variances are positive, so it is positive semidefinite.
- **(d)** Every symmetric positive semidefinite matrix is a covariance matrix, so such variables
  exist.

Give the letter of the first wrong `line`, in quotes. Find the `variance` that the matrix assigns to
$X_1 + X_2 + X_3$. Then find the `lowest` common correlation that $p$ variables can have, as a
formula in `p`, in quotes.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Tell what a covariance matrix can and cannot say",
    level=2,
    minutes=7,
    section="Which matrices are covariance matrices?",
)
def pose(d: Draw) -> Problem:
    rho = d.uniform(-0.7, -0.9, -0.55, decimals=2, wide=(-0.99, -0.52))
    return Problem(
        given=dict(rho=rho),
        answer=ask.Parts(
            line=ask.Choice(
                "c",
                {
                    "a": "For standardised variables, covariances are correlations.",
                    "b": "Look at the entries: this line is true.",
                    "d": "The theorem quoted here is true, and it is applied correctly.",
                },
            ),
            variance=ask.Number(
                3 + 6 * rho,
                mistakes={
                    "pairs once": (3 + 3 * rho, "Each covariance appears twice in the matrix."),
                    "diagonal": (3, "Variances add only for uncorrelated variables."),
                    "eigenvalue": (
                        1 + 2 * rho,
                        "This is for the unit vector. The weights here are $(1, 1, 1)$.",
                    ),
                    "made positive": (
                        abs(3 + 6 * rho),
                        "Keep the sign. That it is impossible is the point.",
                    ),
                },
            ),
            lowest=ask.Symbolic(
                "-1/(p - 1)",
                domain={"p": (3, 12)},
                mistakes={
                    "count": ("-1/p", "Count the entries off the diagonal again."),
                    "two variables": (
                        "-1",
                        "Two variables can reach that, but three cannot all be opposed.",
                    ),
                    "three variables": ("-1/2", "This is the case $p = 3$. Sum $p$ variables."),
                },
            ),
        ),
        hints=[
            "Positive semidefinite is a statement about which variances?",
            "The variance of a sum is the sum of all the entries. Count them for general $p$.",
        ],
        solution=r"""
            Line (c) checks three variances, but every combination needs a possible variance. The
            sum would have $3 + 6\rho = <<3 + 6 * rho:.2f>>$, so no such variables exist.
            With $p$ variables the sum has variance $p + p(p-1)\rho$, which forces
            $\rho \ge -1/(p-1)$. The bound is reached by the deviations of $p$ independent,
            equally variable measurements from their average: their covariance matrix is a multiple
            of the centring matrix, with $1 - 1/p$ on the diagonal and $-1/p$ elsewhere.
        """,
        values=locals(),
    )


def model(g):
    line = "c"
    variance = 3 + 6 * g.rho
    lowest = "-1/(p - 1)"
    return dict(line=line, variance=variance, lowest=lowest)
