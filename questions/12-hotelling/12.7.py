r"""One enormous value

Let $p = 1$ and $\mu_0 = 0$. When one value $z$ dwarfs the other $n-1$, the sample is in effect
$z, 0, \dots, 0$. For that sample find the `variance` $s^2$ (divisor $n-1$) as a formula in $z$ and
$n$, and the value of $T^2$. What is the `verdict` on a 5% test when one value of a sample is huge?
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


class Value(ask.Symbolic):
    """A number to three decimals, or the formula that a wrong variance leads to."""

    def accepts(self, answer: object) -> bool:
        return ask.Number(self.expected).accepts(answer) or super().accepts(answer)


@question(
    points=3,
    skill="Judge the power and limits of T²",
    level=2,
    minutes=10,
    section="Where it fails",
    options={
        "a": "It always rejects.",
        "b": "It never rejects.",
        "c": "It rejects if $n$ is large enough.",
    },
)
def pose(d: Draw) -> Problem:
    n, z = sp.Symbol("n", integer=True), sp.Symbol("z")
    return Problem(
        answer=ask.Parts(
            variance=ask.Symbolic(
                z**2 / n,
                mistakes={
                    "divisor n": (
                        z**2 * (n - 1) / n**2,
                        "You divided the sum of squares by $n$. Divide by $n - 1$.",
                    ),
                    "not centred": (z**2 / (n - 1), "Take deviations from the mean $z/n$."),
                    "sum of squares": (
                        z**2 * (n - 1) / n,
                        "This is the sum of squares. Divide by $n - 1$.",
                    ),
                },
            ),
            T2=Value(
                sp.Integer(1),
                follows="n*(z/n)**2/variance",
                mistakes={"zero": (0, r"The mean is $z/n$, not 0. Work out $n\bar x^2/s^2$.")},
            ),
            verdict=ask.Choice(
                "b",
                {
                    "a": "The mean grows, but so does its standard error. Compare their rates.",
                    "c": "Does your $T^2$ depend on $n$?",
                },
            ),
        ),
        hints=[
            r"Use $\sum (x_i - \bar x)^2 = \sum x_i^2 - n\bar x^2$.",
            "No 5% critical value of $t^2$ is below $1.96^2$.",
        ],
        solution=r"""
            The mean is $z/n$ and $\sum (x_i - \bar x)^2 = z^2 - z^2/n = z^2(n-1)/n$, so
            $s^2 = z^2/n$ and $T^2 = n (z/n)^2 / (z^2/n) = 1$, whatever $z$ and $n$ are.
            As one value of any sample runs away, the others become negligible beside it and
            $T^2$ tends to this limit. The answer is (b): the test cannot reject, however strong
            the evidence in the other $n - 1$ values.
        """,
    )


def model(g):
    n, z = sp.symbols("n z")

    # Your answer
    outlier = {"variance": z**2 / n, "T2": 1, "verdict": "b"}
    return outlier
