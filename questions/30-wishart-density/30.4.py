r"""Updating both parameters

The prior is $\Sigma \sim W_2^{-1}(\Psi, \nu)$ and $\mu \mid \Sigma \sim N_2(0, \Sigma/k)$. Then
$n$ rows have mean `xbar` and scatter `V`. Find the posterior mean `mu_n` of $\mu$, the matrix
`Psi_n`, and the posterior mean `Sigma_n` of $\Sigma$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Update an inverse Wishart prior",
    level=1,
    minutes=10,
    section="Bayes with an unknown covariance matrix",
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(8, 5, 14))
    k = int(d.integers(2, 1, 3))
    nu = int(d.integers(5, 4, 8))
    Psi = int(d.integers(2, 2, 6)) * np.eye(2, dtype=int)
    xbar = d.integers([2, -1], -3, 3, nonzero=True)
    V = 3 * d.covariance([[4, 1], [1, 3]])
    extra = k * n / (k + n) * np.outer(xbar, xbar)
    Psi_n = Psi + V + extra
    return Problem(
        given=dict(Psi=Psi, nu=nu, k=k, n=n, xbar=xbar, V=V),
        answer=ask.Parts(
            mu_n=ask.Number(
                n * xbar / (k + n),
                mistakes={
                    "weights exchanged": (
                        k * xbar / (k + n),
                        "The sample mean is weighted by the number of real rows.",
                    ),
                    "no prior": (xbar, "The prior counts as $k$ further rows at 0."),
                    "other count": (
                        n * xbar / (nu + n),
                        r"$\nu$ is the prior's weight for $\Sigma$. That for $\mu$ is $k$.",
                    ),
                },
            ),
            Psi_n=ask.Number(
                Psi_n,
                mistakes={
                    "surprise left out": (
                        Psi + V,
                        "The gap between the two means adds to the scatter.",
                    ),
                    "whole surprise": (
                        Psi + V + n * np.outer(xbar, xbar),
                        r"That holds if $\mu$ is known to be 0. The prior mean is uncertain too, "
                        "which lessens the factor.",
                    ),
                    "scatter multiplied": (Psi_n + (n - 1) * V, "`V` is a sum of squares already."),
                    "inner product": (
                        Psi + V + extra.trace(),
                        "The gap between the means enters as an outer product. For a vector, "
                        "`xbar @ xbar.T` is a number.",
                    ),
                },
            ),
            Sigma_n=ask.Number(
                Psi_n / (nu + n - 3),
                follows=lambda Psi_n: Psi_n / (nu + n - 3),
                mistakes={
                    "divided by the df": (
                        Psi_n / (nu + n),
                        "Look up the mean of an inverse Wishart law.",
                    ),
                    "mode": (
                        Psi_n / (nu + n + 3),
                        r"This is the mode of the posterior of $\Sigma$. Give its mean.",
                    ),
                    "df not updated": (
                        Psi_n / (nu - 3),
                        "The degrees of freedom grow with the data too.",
                    ),
                    "one df lost": (
                        Psi_n / (nu + n - 4),
                        r"With this prior on $\mu$, the degrees of freedom grow by all of $n$.",
                    ),
                },
            ),
        ),
        hints=[
            r"The prior mean is 0, so $d = \bar x$.",
            r"The posterior has $\nu + n$ degrees of freedom, and $p = 2$.",
        ],
        solution=r"""
            $\mu_n = n\bar x/(k + n) = <<n * xbar / (k + n):.3f>>$. The term $\frac{kn}{k+n}dd'$
            is $<<extra>>$, so $\Psi_n = <<Psi_n:.3f>>$. Dividing by
            $\nu + n - 3 = <<nu + n - 3>>$ gives $<<Psi_n / (nu + n - 3):.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    mu_n = g.n * g.xbar / (g.k + g.n)
    Psi_n = g.Psi + g.V + g.k * g.n / (g.k + g.n) * np.outer(g.xbar, g.xbar)
    Sigma_n = Psi_n / (g.nu + g.n - 3)
    return dict(mu_n=mu_n, Psi_n=Psi_n, Sigma_n=Sigma_n)
