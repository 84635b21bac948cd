r"""A covariance matrix known up to scale

The rows $x_1, \dots, x_n$ are independent $N_p(0, \theta A)$, where the positive definite matrix
$A$ is known and $\theta > 0$ is not. Put $Q = \sum_i x_i'A^{-1}x_i$. Derive the maximum-likelihood
`estimate` of $\theta$ and the Fisher `information` in the whole sample. Check them, then write out
the derivation.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Estimate by likelihood or by Bayes' rule",
    level=3,
    minutes=30,
    section="Before the mock exam",
    rubric={
        "Writes the log-likelihood and solves the score equation": 1,
        "Shows that the solution is the maximum": 1,
        "Derives the information as minus the expected second derivative": 1,
    },
)
def pose(d: Draw) -> Problem:
    n, p = sp.symbols("n p", integer=True)
    Q, theta = sp.symbols("Q theta")
    return Problem(
        answer=ask.Parts(
            estimate=ask.Symbolic(
                Q / (n * p),
                mistakes={
                    "determinant": (Q / n, r"$\lvert\theta A\rvert$ is not $\theta|A|$."),
                    "mean estimated": (
                        Q / ((n - 1) * p),
                        "The mean is known, and an MLE makes no correction for bias in any case.",
                    ),
                },
            ),
            information=ask.Symbolic(
                n * p / (2 * theta**2),
                mistakes={
                    "variance": (2 * theta**2 / (n * p), "This is its reciprocal."),
                    "one row": (
                        p / (2 * theta**2),
                        "This is the information in one row. Independent rows add theirs.",
                    ),
                    "determinant": (
                        n / (2 * theta**2),
                        r"This is for one variable. What power of $\theta$ is in "
                        r"$\lvert\theta A\rvert$?",
                    ),
                    "not averaged": (
                        Q / theta**3 - n * p / (2 * theta**2),
                        "This is the observed information. Take its mean: what is $E(Q)$?",
                    ),
                },
            ),
        ),
        hints=[
            r"Take $\theta$ out of the determinant and out of the inverse.",
            r"$Q/\theta$ is a sum of $n$ independent $\chi^2_p$ variables. What is its mean?",
        ],
        solution=r"""
            As $\lvert\theta A\rvert = \theta^p\lvert A\rvert$, up to a constant
            $\ell = -\frac{np}{2}\ln\theta - \frac{Q}{2\theta}$. The score
            $(Q - np\theta)/(2\theta^2)$ changes from positive to negative at $\hat\theta = Q/(np)$,
            so that is the maximum. Next $-\ell'' = Q/\theta^3 - np/(2\theta^2)$ and
            $E\,Q = np\theta$, so the information is $np/(2\theta^2)$.
        """,
    )


def model(g):
    n, p, Q, theta = sp.symbols("n p Q theta")

    # Your answer
    steps = {"estimate": Q / (n * p), "information": n * p / (2 * theta**2)}
    return steps


WRITTEN = r"""
Since $\lvert\theta A\rvert = \theta^p\lvert A\rvert$,
$\ell = \text{const} - \frac{np}{2}\ln\theta - Q/(2\theta)$. The score is
$(Q - np\theta)/(2\theta^2)$, positive below $Q/(np)$ and negative above, so $\hat\theta = Q/(np)$.
Differentiating again, $-\ell'' = Q/\theta^3 - np/(2\theta^2)$. As $Q/\theta \sim \chi^2_{np}$,
$E\,Q = np\theta$, and the information is $np/(2\theta^2)$.
"""
