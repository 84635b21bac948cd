r"""Two rules, one test set

On $n$ test rows, both rules are wrong on `both`. Rule A alone is wrong on `only_A`, and rule B
alone on `only_B`. Find the `gap` in error rates (B minus A), and the exact two-sided `pvalue` of
McNemar's test.
"""

from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2, skill="Judge and compare classifiers", level=2, minutes=8, section="Judging a rule"
)
def pose(d: Draw) -> Problem:
    n = int(d.integers(200, 120, 300))
    both = int(d.integers(30, 15, 45))
    only_A = int(d.integers(2, 1, 5))
    only_B = only_A + int(d.integers(7, 3, 9))
    m = only_A + only_B
    tail = stats.binom.cdf(only_A, m, 0.5)
    return Problem(
        given=dict(n=n, both=both, only_A=only_A, only_B=only_B),
        answer=ask.Parts(
            gap=ask.Number(
                (only_B - only_A) / n,
                mistakes={
                    "count": (
                        only_B - only_A,
                        "This is a number of rows. A rate is a share of all $n$.",
                    ),
                    "of the disagreements": (
                        (only_B - only_A) / m,
                        "An error rate is a share of all $n$ rows.",
                    ),
                },
            ),
            pvalue=ask.Number(
                2 * tail,
                mistakes={
                    "shared errors counted": (
                        2 * stats.binom.cdf(only_A + both, m + 2 * both, 0.5),
                        "Rows on which the rules agree cannot tell them apart.",
                    ),
                    "chi-squared": (
                        stats.chi2.sf((only_B - only_A) ** 2 / m, 1),
                        r"That is the $\chi^2$ approximation. Use the binomial law.",
                    ),
                    "corrected chi-squared": (
                        stats.chi2.sf((only_B - only_A - 1) ** 2 / m, 1),
                        r"That is the $\chi^2$ approximation with a continuity correction. Use "
                        "the binomial law.",
                    ),
                    "one outcome": (
                        2 * stats.binom.pmf(only_A, m, 0.5),
                        "Add the splits that are even more uneven.",
                    ),
                    "strict": (
                        2 * stats.binom.cdf(only_A - 1, m, 0.5),
                        "The observed split belongs to the tail too.",
                    ),
                },
            ),
        ),
        hints=[
            "Only the disagreements matter.",
            "Under the hypothesis, each is a toss of a fair coin.",
        ],
        solution=r"""
            The gap is $<<only_B - only_A>>/<<n>> = <<(only_B - only_A) / n:.3f>>$. Of $<<m>>$
            fair tosses, the chance that at most $<<only_A>>$ go against A is $<<tail>>$. Doubling
            gives $<<2 * tail:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    gap = (g.only_B - g.only_A) / g.n
    pvalue = 2 * stats.binom.cdf(g.only_A, g.only_A + g.only_B, 0.5)
    return dict(gap=gap, pvalue=pvalue)
