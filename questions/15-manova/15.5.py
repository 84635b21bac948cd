r"""When the means do differ

Let the $g$ groups have means $\mu_j$ and one covariance matrix $\Sigma$. Put
$\bar\mu = \sum n_j\mu_j/n$ and $\Omega = \sum n_j(\mu_j - \bar\mu)(\mu_j - \bar\mu)'$. Find and
prove formulas for $EW$ and $EB$, and say what they mean for the test.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Derive the tests and expectations of MANOVA",
    level=3,
    minutes=15,
    section="Splitting the scatter: T = W + B",
    rubric={
        "Finds $EW$ from the law of each $V_j$": 1,
        r"Writes $B$ as a difference and uses $E\,yy' = \operatorname{Cov} y + Ey\,Ey'$": 2,
        "Says why $W$ is the right yardstick whether or not $H_0$ holds": 1,
    },
)
def pose(d: Draw) -> Problem:
    n, g = sp.symbols("n g", integer=True)
    Sigma, Omega = sp.MatrixSymbol("Sigma", 2, 2), sp.MatrixSymbol("Omega", 2, 2)
    return Problem(
        answer=ask.Parts(
            EW=ask.Symbolic(
                (n - g) * Sigma,
                mistakes={
                    "one mean": ((n - 1) * Sigma, "Each group has its own mean."),
                    "divided": (Sigma, "This is the mean of $W/(n - g)$. $W$ has no divisor."),
                    "no means": (n * Sigma, "Each group's mean costs a degree of freedom."),
                },
            ),
            EB=ask.Symbolic(
                (g - 1) * Sigma + Omega,
                mistakes={
                    "no noise": (Omega, "Sample means differ even when true ones do not."),
                    "equal means": (
                        (g - 1) * Sigma,
                        "That holds only when the true means are equal.",
                    ),
                    "grand mean free": (
                        g * Sigma + Omega,
                        "The grand mean costs one degree of freedom.",
                    ),
                },
            ),
        ),
        hints=[
            r"Show that $B = \sum n_j\bar x_j\bar x_j' - n\bar x\bar x'$.",
            r"What are the mean and covariance of $\bar x_j$, and of $\bar x$?",
        ],
        solution=r"""
            $EV_j = (n_j - 1)\Sigma$ whatever $\mu_j$ is, so $EW = (n - g)\Sigma$. Next,
            $E\,n_j\bar x_j\bar x_j' = \Sigma + n_j\mu_j\mu_j'$ and
            $E\,n\bar x\bar x' = \Sigma + n\bar\mu\bar\mu'$. Add the first over the groups and
            subtract the second: $EB = (g - 1)\Sigma + \Omega$. So $W/(n - g)$ always estimates
            $\Sigma$, while $B/(g - 1)$ does so only under $H_0$, and is otherwise larger.
        """,
    )


def model(given):
    Sigma, Omega = sp.MatrixSymbol("Sigma", 2, 2), sp.MatrixSymbol("Omega", 2, 2)
    n, g = sp.symbols("n g")

    # Your answer
    means = {"EW": (n - g) * Sigma, "EB": (g - 1) * Sigma + Omega}
    return means


WRITTEN = r"""
Each $V_j$ has mean $(n_j-1)\Sigma$, so $EW = (n-g)\Sigma$. Expanding gives
$B = \sum n_j\bar x_j\bar x_j' - n\bar x\bar x'$. Since $E\,yy' = \operatorname{Cov} y + Ey\,Ey'$,
its mean is $g\Sigma + \sum n_j\mu_j\mu_j' - \Sigma - n\bar\mu\bar\mu' = (g-1)\Sigma + \Omega$.
Differences between the means inflate $B$ and leave $W$ alone, so $W$ measures the noise under
either hypothesis.
"""
