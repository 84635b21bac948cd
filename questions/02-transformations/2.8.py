r"""A ceiling on strangeness

Prove that every row of a sample with invertible $S$ has $d_i^2 \le (n-1)^2/n$. Begin with one
variable, whose deviations from the mean are $e_1, \dots, e_n$, and then extend the result to any
$p$.

First check two steps. `others` is the least possible value of $e_2^2 + \dots + e_n^2$, in terms of
$n$ and $e_1$ (the symbol `e1`). `smallest_n` is the smallest sample in which the rule "flag a row
if $d_i > 3$" could ever flag anything. Then write the proof.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute and interpret Mahalanobis distances",
    level=3,
    minutes=20,
    section="It is the largest z-score of any combination",
    rubric={
        "Bounds the other squares, using that deviations add to zero": 1,
        "Deduces the bound on a squared z-score": 1,
        "Extends it to any $p$ through the combination with the largest z-score": 1,
    },
)
def pose(d: Draw) -> Problem:
    n, e1 = sp.Symbol("n", integer=True), sp.Symbol("e1")
    return Problem(
        answer=ask.Parts(
            others=ask.Symbolic(
                e1**2 / (n - 1),
                mistakes={
                    "one term": (e1**2 / (n - 1) ** 2, "How many other rows are there?"),
                    "no constraint": (
                        0,
                        "The deviations sum to 0, so the others must balance $e_1$.",
                    ),
                    "one row": (e1**2, "That puts the whole balance on one row. Share it equally."),
                },
            ),
            smallest_n=ask.Number(
                11,
                mistakes={
                    "squared": (5, "The rule is about $d_i$, the bound about $d_i^2$."),
                    "bound taken as n": (
                        9,
                        "The bound is $(n - 1)^2/n$, which is below $n - 1$. Try it.",
                    ),
                    "one short": (10, "Put this $n$ into the bound: does it exceed $3^2$?"),
                },
            ),
        ),
        hints=[
            r"What is $e_2 + \dots + e_n$?",
            r"Apply Cauchy–Schwarz to $(e_2, \dots, e_n)'$ and a vector of ones.",
            "For any $p$, the Mahalanobis distance is the z-score of one particular variable.",
        ],
        solution=r"""
            The other deviations add to $-e_1$, so by Cauchy–Schwarz
            $e_1^2 \le (n-1)(e_2^2 + \dots + e_n^2)$, with equality when they are all equal. Hence
            $$(n-1)s^2 \ge e_1^2 + \frac{e_1^2}{n-1} = \frac{n\,e_1^2}{n-1}, \qquad
            \frac{e_1^2}{s^2} \le \frac{(n-1)^2}{n}.$$
            For any $p$, $d_1^2$ is the squared z-score of row 1 in the single variable $Xa$, with
            $a = S^{-1}(x_1 - \bar x)$, so it obeys the same bound; and any row can be called row 1.
            The bound is $8.1$ at $n = 10$ and $9.09$ at $n = 11$. With ten rows or fewer, the
            rule $d_i > 3$ is silent whatever the data.
        """,
    )


def model(g):
    n, e1 = sp.Symbol("n", integer=True), sp.Symbol("e1")

    # Your answer
    steps = {"others": e1**2 / (n - 1), "smallest_n": 11}
    return steps


WRITTEN = r"""
Take $i = 1$. Deviations add to zero, so $e_2 + \dots + e_n = -e_1$, and Cauchy–Schwarz with a
vector of $n - 1$ ones gives $e_1^2 \le (n-1)(e_2^2 + \dots + e_n^2)$. Hence
$(n-1)s^2 \ge e_1^2 + e_1^2/(n-1) = ne_1^2/(n-1)$, that is, $e_1^2/s^2 \le (n-1)^2/n$. For any $p$,
$d_1^2$ is the squared z-score of row 1 in some linear combination $Xa$. That is a single variable,
so the same bound holds.
"""
