r"""Two samples by likelihood

Prove that the two-sample $T^2$ is the likelihood-ratio test, starting from the normal
log-likelihood. You may use the maximisation and determinant lemmas. With $d = \bar x_1 - \bar x_2$,
first check three steps:

- `a`, the number for which $\bar x_1 - \bar x = a\,d$, in terms of `n1`, `n2` and, if you like,
  their sum `n`;
- `b`, the number for which $B = b\,dd'$, in the same terms;
- `wilks`, $\Lambda$ in terms of `T2` and `n`.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Derive the tests and expectations of MANOVA",
    level=3,
    minutes=25,
    section="MANOVA from the likelihood ratio",
    rubric={
        "Maximises the likelihood under both hypotheses, with $T = W + B$ justified": 2,
        "Writes each group mean minus the grand mean as a multiple of $d$, and finds $B$": 2,
        r"Uses the determinant lemma, and says why small $\lambda$ means large $T^2$": 1,
    },
)
def pose(d: Draw) -> Problem:
    n1, n2 = sp.symbols("n1 n2", integer=True)
    n, T2 = n1 + n2, sp.Symbol("T2")
    return Problem(
        answer=ask.Parts(
            a=ask.Symbolic(
                n2 / n,
                where={"n": n},
                mistakes={
                    "own share": (n1 / n, "A huge group lies near the grand mean."),
                    "equal groups": (
                        sp.Rational(1, 2),
                        "The grand mean is halfway only when the groups are equal.",
                    ),
                },
            ),
            b=ask.Symbolic(
                n1 * n2 / n,
                follows="n1*a**2 + n2*(1 - a)**2",
                where={"n": n},
                mistakes={
                    "upside down": (
                        n / (n1 * n2),
                        "That multiplies the covariance of $d$. $B$ grows with the sizes.",
                    ),
                    "one group": (n1 * n2**2 / n**2, "Both groups add to $B$."),
                },
            ),
            wilks=ask.Symbolic(
                1 / (1 + T2 / (n - 2)),
                where={"n": n},
                mistakes={
                    "one sample": (1 / (1 + T2 / (n - 1)), "Two means were estimated."),
                    "likelihood ratio": (
                        (1 + T2 / (n - 2)) ** (-n / 2),
                        r"This is $\lambda$. Wilks's $\Lambda$ is the plain ratio of determinants.",
                    ),
                    "upside down": (1 + T2 / (n - 2), r"$\Lambda$ cannot exceed 1."),
                },
            ),
        ),
        hints=[r"Substitute $\bar x = (n_1\bar x_1 + n_2\bar x_2)/n$.", "$B$ has rank 1."],
        solution=r"""
            The estimates of $\Sigma$ are $W/n$ and, under $H_0$, $T/n$, so
            $\lambda^{2/n} = \lvert W\rvert/\lvert W + B\rvert$. Substituting the grand mean gives
            $\bar x_1 - \bar x = (n_2/n)d$ and $\bar x_2 - \bar x = -(n_1/n)d$. Hence
            $$B = \frac{n_1n_2^2 + n_2n_1^2}{n^2}\,dd' = \frac{n_1n_2}{n}\,dd'.$$
            The determinant lemma and $W = (n - 2)S_p$ give $\Lambda = 1/(1 + T^2/(n - 2))$, which
            falls as $T^2$ rises.
        """,
    )


def model(g):
    n1, n2, n, T2 = sp.symbols("n1 n2 n T2")

    # Your answer
    steps = {"a": n2 / (n1 + n2), "b": n1 * n2 / (n1 + n2), "wilks": 1 / (1 + T2 / (n - 2))}
    return steps


WRITTEN = r"""
With free means, $\hat\mu_j = \bar x_j$ and $\hat\Sigma = W/n$. Under $H_0$ the rows are one sample,
and $\hat\Sigma = T/n$. The trace term is $np$ both times, so
$\lambda^{2/n} = \lvert W\rvert/\lvert T\rvert$. Writing
$x_{ji} - \bar x = (x_{ji} - \bar x_j) + (\bar x_j - \bar x)$ gives $T = W + B$, since deviations
add to zero in each group. As $\bar x_1 - \bar x = n_2d/n$ and $\bar x_2 - \bar x = -n_1d/n$,
$B = (n_1n_2/n)dd'$. By the determinant lemma
$\lvert T\rvert/\lvert W\rvert = 1 + (n_1n_2/n)d'W^{-1}d = 1 + T^2/(n-2)$. So $\lambda$ is a
decreasing function of $T^2$.
"""
