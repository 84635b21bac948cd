r"""Write the marginal interval

Let $\Sigma \sim W_p^{-1}(\Psi, \nu)$. Write a function for the equal-tailed 95% credible interval
of $a'\Sigma a$, the variance of a portfolio $a$. No simulation is needed.
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Update an inverse Wishart prior",
    level=2,
    minutes=12,
    section="Bayes with an unknown covariance matrix",
)
def pose(d: Draw) -> Problem:

    def ends(Psi, df, a):
        return a @ Psi @ a / stats.chi2.ppf([0.975, 0.025], df)

    def inputs(rng):
        A = rng.normal(size=(8, rng.integers(2, 5)))
        return (A.T @ A, int(rng.integers(6, 20)), rng.normal(size=A.shape[1]))

    return Problem(
        answer=ask.Function(
            lambda Psi, nu, a: ends(Psi, nu - len(a) + 1, a),
            inputs=inputs,
            mistakes={
                "all the df": (ends, "The other variables cost degrees of freedom."),
                "Wishart": (
                    lambda Psi, nu, a: (
                        a @ Psi @ a * stats.chi2.ppf([0.025, 0.975], nu - len(a) + 1)
                    ),
                    r"It is the reciprocal of $a'\Sigma a$ that is a multiple of $\chi^2$. Divide "
                    "by the quantiles.",
                ),
                "df of the mean": (
                    lambda Psi, nu, a: ends(Psi, nu - len(a) - 1, a),
                    r"$\nu - p - 1$ is the divisor in the mean, which is two less than the "
                    "degrees of freedom.",
                ),
                "own variable": (
                    lambda Psi, nu, a: ends(Psi, nu - len(a), a),
                    "Only the $p - 1$ other variables cost degrees of freedom.",
                ),
            },
        ),
        hints=[
            r"The proof of the inverse Wishart mean gives the law of $a'\Psi a/a'\Sigma a$.",
            "The upper quantile gives the lower end.",
        ],
        solution=r"""
            Since $a'\Psi a/a'\Sigma a \sim \chi^2_{\nu-p+1}$, divide $a'\Psi a$ by the 97.5% and
            2.5% points of that law, in that order.
        """,
    )


def model(g):
    def credible(Psi, nu, a):
        """The lower and upper ends of the 95% interval for a'Σa."""
        return a @ Psi @ a / stats.chi2.ppf([0.975, 0.025], nu - len(a) + 1)

    return credible
