"""Two examinations

In an imaginary class, a share `a` passed algebra, a share `b` passed biology, and a share `neither`
failed both. A student is drawn at random. Find the probability `both` of two passes, and the
probability `second_chance` of a pass in biology given a failure in algebra.
"""

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Apply conditional probability and Bayes' rule",
    level=1,
    minutes=5,
    section="Conditioning",
)
def pose(d: Draw) -> Problem:
    a, b = d.integers(70, 66, 75) / 100, d.integers(60, 55, 64) / 100
    neither = d.integers(20, 18, 24) / 100
    both = a + b - (1 - neither)
    return Problem(
        given=dict(a=a, b=b, neither=neither),
        answer=ask.Parts(
            both=ask.Number(
                both,
                mistakes={
                    "multiplied": (a * b, "Nothing says that they are independent."),
                    "at least one": (1 - neither, "This is the chance of at least one pass."),
                    "nobody fails both": (
                        a + b - 1,
                        "The two passes cover $1 -$ `neither` of the class, not all of it.",
                    ),
                },
            ),
            second_chance=ask.Number(
                (b - both) / (1 - a),
                follows=lambda both: (b - both) / (1 - a),
                mistakes={
                    "joint": (b - both, "That is a share of everyone, not of those who failed."),
                    "reversed": ((b - both) / b, "You conditioned on the wrong event."),
                    "marginal": (
                        b,
                        "This is the chance before you hear of the failure in algebra.",
                    ),
                    "given a pass": (both / a, "This is the chance given a pass in algebra."),
                    "wrong divisor": ((b - both) / a, "Divide by the share who failed algebra."),
                    "all of biology": (
                        b / (1 - a),
                        "Count only those who passed biology and failed algebra.",
                    ),
                },
            ),
        ),
        hints=[
            '"Neither" is the complement of which event?',
            "Fill in a two-by-two table whose four cells add to 1.",
        ],
        solution=r"""
            "Neither" is the complement of $A \cup B$, so $\Pr(A \cup B) = <<1 - neither:.2f>>$ and
            $$\Pr(A \cap B) = <<a:.2f>> + <<b:.2f>> - <<1 - neither:.2f>> = <<both:.2f>>.$$
            Taking this from $\Pr(B)$ leaves $\Pr(B \cap A^c) = <<b - both:.2f>>$. Divide by
            $\Pr(A^c) = <<1 - a:.2f>>$ to get $<<(b - both) / (1 - a):.3f>>$. That is below
            $\Pr(B)$: failing one examination is bad news about the other.
        """,
        values=locals(),
    )


def model(g):
    both = g.a + g.b - (1 - g.neither)
    second_chance = (g.b - both) / (1 - g.a)
    return dict(both=both, second_chance=second_chance)
