r"""The last point of a distance plot

A sample has $n$ rows and $p$ variables. Find the quantile against which its most remote row is
drawn in the $\chi^2$ plot (`chi2`), in the cube-root plot (`cube_root`) and in the beta plot
(`beta`). Is the log-log plot `valid` for this sample (`True` or `False`)?
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge distances against their law",
    level=1,
    minutes=8,
    section="Four distance plots",
)
def pose(d: Draw) -> Problem:
    n, p = int(d.integers(60, 55, 80)), int(d.integers(4, 3, 6))
    if d.fresh:
        n, p = d.integers(n, 55, 150), d.choice(p, [2, d.integers(p, 3, 9)])
    a, b = p / 2, (n - p - 1) / 2
    low, high = (a - 1) / (2 * a), (b - 1) / (2 * b)
    position = (n - low) / (n - low - high + 1)
    chi2, beta = stats.chi2.ppf(1 - 0.5 / n, p), stats.beta.ppf(position, a, b)
    return Problem(
        given=dict(n=n, p=p),
        answer=ask.Parts(
            chi2=ask.Number(
                chi2,
                mistakes={
                    "position": (
                        stats.chi2.ppf(n / (n + 1), p),
                        "The lesson's plotting position is not $i/(n + 1)$.",
                    ),
                    "cut-off": (
                        stats.chi2.ppf(0.975, p),
                        "That is a cut-off for flagging. The last point's position depends on $n$.",
                    ),
                    "one short": (
                        stats.chi2.ppf(1 - 1 / n, p),
                        "The lesson's plotting position lies half a step below $i/n$.",
                    ),
                    "nearest": (
                        stats.chi2.ppf(0.5 / n, p),
                        "This is for the nearest row. The most remote has $i = n$.",
                    ),
                },
            ),
            cube_root=ask.Number(
                chi2 ** (1 / 3),
                follows=lambda chi2: chi2 ** (1 / 3),
                mistakes={
                    "one axis": (chi2, "Both axes are transformed."),
                    "cubed": (chi2**3, "You cubed it. Take the cube root."),
                    "of the position": (
                        stats.chi2.ppf((1 - 0.5 / n) ** (1 / 3), p),
                        "Take the cube root of the quantile, not of its position.",
                    ),
                },
            ),
            beta=ask.Number(
                beta,
                mistakes={
                    "position": (position, "This is the position, not its quantile."),
                    "not halved": (
                        stats.beta.ppf(position, p, n - p - 1),
                        "Both parameters of the beta law are halves.",
                    ),
                    "usual position": (
                        stats.beta.ppf(1 - 0.5 / n, a, b),
                        "The beta plot has plotting positions of its own.",
                    ),
                    "rescaled": (
                        beta * (n - 1) ** 2 / n,
                        "The beta plot stays on the scale from 0 to 1.",
                    ),
                },
            ),
            valid=ask.Choice(
                p == 2,
                {
                    True: "Enough rows is only one of its conditions.",
                    False: "Look again at its conditions on $n$ and on $p$.",
                },
            ),
        ),
        hints=[
            "The most remote row has $i = n$. The beta plot has positions of its own.",
            "`ppf` turns a position into a quantile.",
        ],
        solution=r"""
            The $\chi^2_p$ quantile at $(n - \frac12)/n = <<1 - 0.5 / n:.4f>>$ is $<<chi2:.3f>>$,
            with cube root $<<chi2 ** (1 / 3):.3f>>$. The beta plot has $a = p/2 = <<a>>$ and
            $b = (n-p-1)/2 = <<b>>$. Its offsets are $(a-1)/(2a) = <<low:.4f>>$ and
            $(b-1)/(2b) = <<high:.4f>>$, so the last row has the position
            $$\frac{<<n>> - <<low:.4f>>}{<<n>> - <<low:.4f>> - <<high:.4f>> + 1}
            = <<position:.4f>>,$$
            whose beta quantile is $<<beta:.3f>>$. On the scale of $d^2$ that is
            $<<beta * (n - 1) ** 2 / n:.2f>>$, so the $\chi^2$ plot expects too much of the last
            row. The log-log plot needs $a = 1$, that is, $p = 2$.
        """,
        values=locals(),
    )


def model(g):
    chi2 = stats.chi2(g.p).ppf((g.n - 0.5) / g.n)
    cube_root = chi2 ** (1 / 3)
    a, b = g.p / 2, (g.n - g.p - 1) / 2
    low, high = (a - 1) / (2 * a), (b - 1) / (2 * b)
    beta = stats.beta(a, b).ppf((g.n - low) / (g.n - low - high + 1))
    valid = g.p == 2
    return dict(chi2=chi2, cube_root=cube_root, beta=beta, valid=valid)
