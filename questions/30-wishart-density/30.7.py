r"""Roy's law with a pencil

Take $p = 2$ variables, $m = 3$ error degrees of freedom, and `k` for the hypothesis. Then
$\Pr(u_1 \le x)$ is a power of $x$. Find that `power`, the `pvalue` of an observed largest root
`theta` of $W^{-1}B$, and the 5% `critical` value of $u_1$.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Reason about the law of eigenvalues",
    level=3,
    minutes=15,
    section="Roy's largest root",
)
def pose(d: Draw) -> Problem:
    k = int(d.integers(5, 2, 14))
    theta = d.uniform(24.0, 10, 60)
    u = theta / (1 + theta)
    return Problem(
        given=dict(k=k, theta=theta),
        answer=ask.Parts(
            power=ask.Number(k),
            pvalue=ask.Number(1 - u**k, follows=lambda power: 1 - u**power),
            critical=ask.Number(
                0.95 ** (1 / k),
                decimals=4,
                follows=lambda power: 0.95 ** (1 / power),
                mistakes={
                    "lower tail": (
                        0.05 ** (1 / k),
                        "Large roots are evidence against the hypothesis.",
                    ),
                    "scale of theta": (
                        1 / (0.95 ** (-1 / k) - 1),
                        r"This is the critical value of $\theta$. Give that of "
                        r"$u_1 = \theta/(1 + \theta)$.",
                    ),
                    "two tails": (
                        0.975 ** (1 / k),
                        "Only large roots count, so the whole 5% goes in one tail.",
                    ),
                },
            ),
        ),
        hints=[
            "The factors $1 - u_j$ drop out. Substitute $u_j = xv_j$ in the integral.",
            (
                r"Count the powers of $x$, those from $du_1\,du_2$ included. Convert "
                r"$\theta$ to $u$."
            ),
        ],
        solution=r"""
            The density is proportional to $(u_1u_2)^{(k-3)/2}(u_1 - u_2)$. Scaling both roots by
            $x$ gives $k - 3$ powers from the product, one from the gap and two from the volume.
            So the cdf is $x^k$, with $k = <<k>>$. Here $u = \theta/(1 + \theta) = <<u>>$, and the
            p-value is $1 - u^k = <<1 - u**k:.3f>>$. The critical value is
            $0.95^{1/k} = <<0.95 ** (1 / k):.4f>>$.
        """,
        values=locals(),
    )


def model(g):
    power = g.k
    pvalue = 1 - (g.theta / (1 + g.theta)) ** power
    critical = 0.95 ** (1 / power)
    return dict(power=power, pvalue=pvalue, critical=critical)
