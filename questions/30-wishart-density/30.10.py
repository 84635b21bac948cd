r"""A prior from an expert

An expert's guess at a $2 \times 2$ covariance matrix is `guess`. Choose `Psi` so that the prior
$W_2^{-1}(\Psi, \nu)$ has this mean. Then $n$ rows with *known* mean 0 are seen, and the posterior
is $W_2^{-1}(\Psi + X'X, \nu + n)$. Its mean is a weighted average of the guess and $X'X/n$. What
`weight` does the guess get?
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Update an inverse Wishart prior",
    level=2,
    minutes=8,
    section="Bayes with an unknown covariance matrix",
)
def pose(d: Draw) -> Problem:
    guess = d.covariance([[4, 1], [1, 2]])
    nu = int(d.integers(9, 5, 20))
    n = int(d.integers(14, 8, 50))
    weight = (nu - 3) / (nu + n - 3)
    return Problem(
        given=dict(guess=guess, nu=nu, n=n),
        answer=ask.Parts(
            Psi=ask.Number(
                (nu - 3) * guess,
                mistakes={
                    "times the df": (nu * guess, r"The mean is not $\Psi/\nu$."),
                    "mode": (
                        (nu + 3) * guess,
                        "This makes the guess the prior's mode. It should be the mean.",
                    ),
                    "divided": (
                        guess / (nu - 3),
                        r"The mean is $\Psi$ divided by a number. Solve for $\Psi$.",
                    ),
                    "p alone": (
                        (nu - 2) * guess,
                        r"The mean's divisor is one less than $\nu - p$.",
                    ),
                },
            ),
            weight=ask.Number(
                weight,
                mistakes={
                    "all the df": (
                        nu / (nu + n),
                        "Write out the posterior mean, with its divisor.",
                    ),
                    "of the data": (1 - weight, "This is the weight of $X'X/n$."),
                },
            ),
        ),
        hints=[
            r"The prior mean is $\Psi/(\nu - p - 1)$.",
            r"Substitute $\Psi$ into the posterior mean.",
        ],
        solution=r"""
            $\Psi = <<nu - 3>> \times \text{guess} = <<(nu - 3) * guess:.3f>>$. The posterior mean
            is $(\Psi + X'X)/<<nu + n - 3>>$, so the guess has weight
            $<<nu - 3>>/<<nu + n - 3>> = <<weight:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    Psi = (g.nu - 3) * g.guess
    weight = (g.nu - 3) / (g.nu + g.n - 3)
    return dict(Psi=Psi, weight=weight)
