r"""Find the slip

A report says: "We computed each row's $d_i^2$ from $\bar x$ and $S$ (divisor $n-1$) and flagged it
if $d_i^2 > \chi^2_p(0.975)$. Under normality this flags 2.5% of rows." For the $n$ and $p$ below,
what `share` does it really flag (a proportion)? Which `cutoff` for $d_i^2$ would flag 2.5%?
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge distances against their law",
    level=2,
    minutes=10,
    section="The law of the distances",
)
def pose(d: Draw) -> Problem:
    n, p = int(d.integers(20, 17, 26)), int(d.integers(4, 3, 5))
    cut = stats.chi2.ppf(0.975, p)
    law = stats.beta(p / 2, (n - p - 1) / 2, scale=(n - 1) ** 2 / n)
    scale = (n - 1) ** 2 / n
    newcomer = stats.f(p, n - p, scale=p * (n**2 - 1) / (n * (n - p)))
    one_more = stats.beta(p / 2, (n - p) / 2, scale=scale)
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Parts(
            share=ask.Number(
                law.sf(cut),
                decimals=4,
                mistakes={
                    "nominal": (0.025, r"That needs the true $\mu$ and $\Sigma$."),
                    "new row": (
                        newcomer.sf(cut),
                        r"That is for a new row. These rows helped to make $\bar x$ and $S$.",
                    ),
                    "divisor n": (
                        law.sf(cut * (n - 1) / n),
                        "That scaling is for $S_n$. With $S$, $d^2$ is at most $(n - 1)^2/n$.",
                    ),
                    "unscaled": (
                        stats.beta.sf(cut / n, p / 2, (n - p - 1) / 2),
                        "The beta variable is $nd^2/(n - 1)^2$, not $d^2/n$.",
                    ),
                    "second parameter": (
                        one_more.sf(cut),
                        "Check the beta law's second parameter: the mean was estimated too.",
                    ),
                },
            ),
            cutoff=ask.Number(
                law.ppf(0.975),
                mistakes={
                    "unscaled": (
                        law.ppf(0.975) * n / (n - 1) ** 2,
                        "This is a cut-off for $z$. Convert it to one for $d^2$.",
                    ),
                    "report's": (
                        cut,
                        "This is the report's cut-off. Use the exact law of $d_i^2$.",
                    ),
                    "new row": (
                        newcomer.ppf(0.975),
                        r"That is for a new row. These rows helped to make $\bar x$ and $S$.",
                    ),
                    "divisor n": (
                        law.ppf(0.975) * n / (n - 1),
                        "That scaling is for $S_n$. With $S$, $d^2$ is at most $(n - 1)^2/n$.",
                    ),
                    "lower tail": (
                        law.ppf(0.025),
                        "This has 2.5% below it. Flag the large distances.",
                    ),
                    "two tails": (
                        law.ppf(0.9875),
                        "Only large distances are flagged, so all 2.5% is in one tail.",
                    ),
                    "second parameter": (
                        one_more.ppf(0.975),
                        "Check the beta law's second parameter: the mean was estimated too.",
                    ),
                },
            ),
        ),
        hints=[
            "Which multiple of $d_i^2$ has a law that you know exactly?",
            "`stats.beta(a, b)` has `sf` and `ppf`.",
        ],
        solution=r"""
            The slip is to treat sample distances as $\chi^2$. In fact $nd_i^2/(n-1)^2$ is
            $\text{Beta}(<<p / 2>>, <<(n - p - 1) / 2>>)$. The parameters are $p/2$ and $(n-p-1)/2$,
            and $(n-1)^2/n = <<scale:.3f>>$. On the beta scale the report's cut-off is
            $<<cut:.3f>>/<<scale:.3f>> = <<cut / scale:.4f>>$, which is passed with probability
            $<<law.sf(cut):.4f>>$, far below 0.025. The beta law's 0.975 quantile is
            $<<law.ppf(0.975) / scale:.4f>>$, and multiplying by $<<scale:.3f>>$ gives the right
            cut-off, $<<law.ppf(0.975):.3f>>$. A row pulls $\bar x$ and $S$ towards itself.
        """,
        values=locals(),
    )


def model(g):
    law = stats.beta(g.p / 2, (g.n - g.p - 1) / 2, scale=(g.n - 1) ** 2 / g.n)
    share = law.sf(stats.chi2.ppf(0.975, g.p))
    cutoff = law.ppf(0.975)
    return dict(share=share, cutoff=cutoff)
