r"""A fading memory

Three measurements in time have $\sigma_{ij} = \rho^{\lvert i-j\rvert}$, with $0 < \rho < 1$. Prove
that their contrasts are not spherical. Find the variances of the `linear` contrast and of the
`bend`, which are $(-1, 0, 1)'$ and $(1, -2, 1)'$ scaled to length 1. Derive `epsilon` as a function
of $\rho$, and explain its limits.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Check sphericity and correct the F test",
    level=3,
    minutes=20,
    section="What sphericity means",
    rubric={
        "Finds the variances of the differences, and concludes that sphericity fails": 1,
        "Computes the covariance matrix of two orthonormal contrasts": 2,
        r"Derives $\epsilon$, and explains its value as $\rho \to 0$ and as $\rho \to 1$": 2,
    },
)
def pose(d: Draw) -> Problem:
    rho = sp.Symbol("rho")
    linear, bend = 1 - rho**2, (1 - rho) * (3 - rho) / 3
    return Problem(
        answer=ask.Parts(
            linear=ask.Symbolic(
                linear,
                mistakes={
                    "length": (2 * linear, "Scale it to length 1."),
                    "neighbours": (
                        1 - rho,
                        "The first and third measurements are two steps apart.",
                    ),
                },
            ),
            bend=ask.Symbolic(
                bend,
                mistakes={
                    "length": (6 * bend, "Scale it to length 1."),
                    "ends uncorrelated": (
                        1 - 4 * rho / 3,
                        "The first and third measurements are correlated too.",
                    ),
                },
            ),
            epsilon=ask.Symbolic(
                (linear + bend) ** 2 / (2 * (linear**2 + bend**2)),
                follows="(linear + bend)**2/(2*(linear**2 + bend**2))",
                mistakes={
                    "Mauchly": (
                        4 * linear * bend / (linear + bend) ** 2,
                        r"This is Mauchly's ratio. $\epsilon$ compares the squared trace with the "
                        "trace of the square.",
                    )
                },
            ),
        ),
        hints=["Show that the two contrasts are uncorrelated.", r"Cancel a factor $1 - \rho$."],
        solution=r"""
            Neighbours differ with variance $2(1 - \rho)$ and the ends with $2(1 - \rho^2)$, so
            sphericity fails for $0 < \rho < 1$. Reversing time keeps $\Sigma$ and the bend but
            changes the sign of the linear contrast, so the two are uncorrelated. Their variances,
            $(2 - 2\rho^2)/2 = 1 - \rho^2$ and $(6 - 8\rho + 2\rho^2)/6 = (1 - \rho)(3 - \rho)/3$,
            are then the eigenvalues. Without the common factor $(1 - \rho)/3$ they are $3 + 3\rho$
            and $3 - \rho$, with sum $6 + 2\rho$ and sum of squares $18 + 12\rho + 10\rho^2$. So
            $$\epsilon = \frac{(6 + 2\rho)^2}{2(18 + 12\rho + 10\rho^2)} = \frac{(3 + \rho)^2}{9 +
            6\rho + 5\rho^2}.$$
            It is 1 for independent scores, and falls to $0.8$ as $\rho \to 1$. There the process is
            like a random walk, whose linear contrast has three times the variance of its bend.
        """,
    )


def model(g):
    rho = sp.Symbol("rho")

    # Your answer
    steps = {
        "linear": 1 - rho**2,
        "bend": (1 - rho) * (3 - rho) / 3,
        "epsilon": (3 + rho) ** 2 / (9 + 6 * rho + 5 * rho**2),
    }
    return steps


WRITTEN = r"""
$\operatorname{Var}(x_1 - x_2) = 2 - 2\rho$ is less than
$\operatorname{Var}(x_1 - x_3) = 2 - 2\rho^2$, so sphericity fails.
$\Sigma(-1, 0, 1)' = (1 - \rho^2)(-1, 0, 1)'$, so the linear contrast has variance $1 - \rho^2$ and
is uncorrelated with the bend, whose variance is $(6 - 8\rho + 2\rho^2)/6$. Without their common
factor $(1-\rho)/3$ the eigenvalues are $3 + 3\rho$ and $3 - \rho$. Hence
$\epsilon = (6 + 2\rho)^2/[2(18 + 12\rho + 10\rho^2)]$. As $\rho \to 0$, $\Sigma \to I$ and
$\epsilon \to 1$. As $\rho \to 1$ the eigenvalues are in the ratio 3 to 1, and $\epsilon \to 0.8$.
"""
