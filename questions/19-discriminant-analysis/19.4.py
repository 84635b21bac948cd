r"""No direction does better

Two equally likely classes are $N_p(\mu_j, \Sigma)$, with $\delta = \mu_1 - \mu_2 \ne 0$ and
midpoint $m$. For any $b \ne 0$, consider the rule "class 1 if $b'(x - m) > 0$". Find its
probability of error, and prove, without appeal to the Bayes rule, that it is least when
$b = \Sigma^{-1}\delta$.

Check yourself on an example: two variables with variances 1 and correlation $\rho$, and
$\delta = (1, 1)'$. Give `distance_sq`, which is $\Delta^2$, and the `gain`: how much larger it is
than $\Delta^2$ for the first variable alone (a difference, not a ratio).
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Find Fisher's discriminant direction",
    level=3,
    minutes=20,
    section="How often is it wrong?",
    rubric={
        "Finds the normal law of $b'(x - m)$ in each class": 1,
        "Standardises to get the error": 1,
        "Bounds the ratio by Cauchy-Schwarz, with the case of equality": 2,
    },
)
def pose(d: Draw) -> Problem:
    rho = sp.Symbol("rho")
    domain = {"rho": (-0.9, 0.9)}
    return Problem(
        answer=ask.Parts(
            distance_sq=ask.Symbolic(
                2 / (1 + rho),
                domain=domain,
                mistakes={
                    "not inverted": (2 + 2 * rho, r"The distance uses $\Sigma^{-1}$."),
                    "independent": (
                        2,
                        r"This holds for $\rho = 0$. The distance uses the whole of $\Sigma^{-1}$.",
                    ),
                    "no cross term": (
                        2 / (1 - rho**2),
                        r"The entries of $\Sigma^{-1}$ off the diagonal count too.",
                    ),
                    "no determinant": (
                        2 - 2 * rho,
                        r"The inverse of a $2 \times 2$ matrix is divided by its determinant.",
                    ),
                },
            ),
            gain=ask.Symbolic(
                (1 - rho) / (1 + rho),
                domain=domain,
                follows="distance_sq - 1",
                mistakes={
                    "independent": (1, "That is the gain when the variables are independent.")
                },
            ),
        ),
        hints=[
            r"In class 1, $b'(x - m)$ is normal with mean $b'\delta/2$. What is its variance?",
            r"Write $b'\delta = (\Sigma^{1/2}b)'(\Sigma^{-1/2}\delta)$.",
            r"In the example, $\delta$ is an eigenvector of $\Sigma$.",
        ],
        solution=r"""
            The score is $N(\pm b'\delta/2,\ b'\Sigma b)$, so each class is misplaced with
            probability $\Phi(-b'\delta/(2\sqrt{b'\Sigma b}))$. By Cauchy-Schwarz,
            $b'\delta \le \sqrt{b'\Sigma b}\,\Delta$, with equality just when $b$ is a positive
            multiple of $\Sigma^{-1}\delta$. In the example $\Sigma\delta = (1 + \rho)\delta$, so
            $\Delta^2 = 2/(1 + \rho)$. The first variable alone has $\Delta^2 = 1$, and the gain is
            $(1 - \rho)/(1 + \rho)$: nothing as $\rho \to 1$, and without limit as $\rho \to -1$.
        """,
    )


def model(g):
    rho = sp.Symbol("rho")

    # Your answer
    steps = {"distance_sq": 2 / (1 + rho), "gain": (1 - rho) / (1 + rho)}
    return steps


WRITTEN = r"""
In class 1, $b'(x - m)$ is normal with mean $b'\delta/2$ and variance $b'\Sigma b$; in class 2 the
mean changes sign. So either class is misplaced with probability $\Phi(-t/2)$, where
$t = b'\delta/\sqrt{b'\Sigma b}$. As $\Phi$ increases, we want the largest $t$. By Cauchy-Schwarz,
$b'\delta = (\Sigma^{1/2}b)'(\Sigma^{-1/2}\delta) \le \sqrt{b'\Sigma
b}\sqrt{\delta'\Sigma^{-1}\delta}$, so $t \le \Delta$. Equality holds just when $\Sigma^{1/2}b$ is a
positive multiple of $\Sigma^{-1/2}\delta$, that is, when $b$ is a positive multiple of
$\Sigma^{-1}\delta$.
"""
