r"""Ward's heights never fall

Groups $A$, $B$, $C$ have sizes $a$, $b$, $c$. Ward's height satisfies
$h^2(A, B) = \frac{2ab}{a+b}\, d^2(A, B)$, where $d$ is the distance between centroids. From the
lesson's update for $d^2$, show that

$$
h^2(AB, C) = \alpha\, h^2(A, C) + \beta\, h^2(B, C) + \gamma\, h^2(A, B) ,
$$

and give `alpha` and `gamma` as expressions in $a$, $b$, $c$. Then prove that Ward's method has no
inversions.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Grow a tree by a linkage",
    level=3,
    minutes=20,
    section="Ward's linkage",
    rubric={
        "Converts the centroid update to Ward's heights, showing the algebra": 2,
        "Uses that A and B were the closest pair to bound both other heights": 1,
        "Concludes for every entry of the new table": 1,
    },
)
def pose(d: Draw) -> Problem:
    a, b, c = sp.symbols("a b c")
    return Problem(
        answer=ask.Parts(
            alpha=ask.Symbolic(
                (a + c) / (a + b + c),
                mistakes={
                    "centroid": (
                        a / (a + b),
                        "That is the centroid weight; $h^2$ carries a size factor.",
                    ),
                    "left side only": (
                        2 * a * c / (a + b + c),
                        "This multiplies $d^2(A, C)$. Turn the right side into heights too.",
                    ),
                    "right side only": (
                        (a + c) / (2 * c * (a + b)),
                        "This gives $d^2(AB, C)$. Turn the left side into a height too.",
                    ),
                    "beta": (
                        (b + c) / (a + b + c),
                        r"This is $\beta$. The weight of $h^2(A, C)$ goes with the sizes of $A$ "
                        "and $C$.",
                    ),
                },
            ),
            gamma=ask.Symbolic(
                -c / (a + b + c),
                mistakes={
                    "left side only": (
                        -2 * a * b * c / ((a + b) * (a + b + c)),
                        "This multiplies $d^2(A, B)$. Turn the right side into heights too.",
                    ),
                    "right side only": (
                        -1 / (2 * (a + b)),
                        "This gives $d^2(AB, C)$. Turn the left side into a height too.",
                    ),
                    "sign": (c / (a + b + c), "Check the sign of the last term."),
                    "centroid": (
                        -a * b / (a + b) ** 2,
                        "That is the coefficient for $d^2$. Turn each $d^2$ into its $h^2$.",
                    ),
                },
            ),
        ),
        hints=[
            r"In the centroid update, replace each $d^2(A, C)$ by $h^2(A, C)\,(a + c)/(2ac)$.",
            r"Multiply through by $2(a + b)c/(a + b + c)$. What is $\alpha + \beta + \gamma$?",
        ],
        solution=r"""
            Put $N = a + b + c$. With $t = a/(a+b)$, the centroid update is
            $$\begin{aligned} d^2(AB, C) = {} & t\,d^2(A,C) + (1-t)\,d^2(B,C) \\ & -
            t(1-t)\,d^2(A,B). \end{aligned}$$
            Substitute $d^2(A,C) = \frac{a+c}{2ac}\,h^2(A,C)$, and likewise for the other two pairs.
            The three terms become $(a+c)\,h^2(A,C)$, $(b+c)\,h^2(B,C)$ and $-c\,h^2(A,B)$, each
            over $2c(a+b)$. Multiplying by $2c(a+b)/N$ turns the left side into $h^2(AB, C)$, so
            $\alpha = (a+c)/N$, $\beta = (b+c)/N$ and $\gamma = -c/N$. These add to 1. As $A$ and
            $B$ were the closest pair, $h(A,C)$ and $h(B,C)$ are at least $h(A,B)$, and their
            coefficients are positive. Hence
            $h^2(AB, C) \ge (\alpha + \beta + \gamma)\,h^2(A,B) = h^2(A,B)$. The other entries of
            the table are unchanged, so the next merge is no lower.
        """,
    )


def model(g):
    a, b, c = sp.symbols("a b c")

    # Your answer
    alpha, gamma = (a + c) / (a + b + c), -c / (a + b + c)
    return dict(alpha=alpha, gamma=gamma)


WRITTEN = r"""
Substitute $d^2(A, C) = h^2(A, C)(a+c)/(2ac)$, and likewise for the other two pairs, in the centroid
update with $t = a/(a+b)$. The three terms become $(a+c)h^2(A,C)$, $(b+c)h^2(B,C)$ and
$-c\,h^2(A,B)$, all over $2c(a+b)$. Multiply by $2c(a+b)/(a+b+c)$ to get $h^2(AB, C)$. The
coefficients add to 1, and $\alpha, \beta > 0$. Since $A$ and $B$ were the closest pair, replacing
$h(A,C)$ and $h(B,C)$ by $h(A,B)$ can only lower the right side, which then equals $h^2(A,B)$. So
every new entry is at least the last height, as is every old one.
"""
