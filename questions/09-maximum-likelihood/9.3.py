r"""Known shape, unknown size

Now $\mu$ is known and $\Sigma = kC$, where $C$ is a known positive definite matrix and $k > 0$ is
unknown. Put $A = \frac1n\sum_i (x_i - \mu)(x_i - \mu)'$ and $\tau = \operatorname{tr}(C^{-1}A)$.
Derive the MLE of $k$, and prove that it is the maximum. Check three steps: the `cost`, meaning the
terms of $-2\ell/n$ that hold $k$; the `estimate`; and the Fisher `information` about $k$ in the
whole sample, as a function of the true $k$ and not at its estimate.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Maximise the normal likelihood",
    level=3,
    minutes=20,
    section="The normal likelihood",
    rubric={
        "Reduces the likelihood to a function of $k$": 1,
        "Finds the stationary point and shows that it is the global maximum": 2,
    },
)
def pose(d: Draw) -> Problem:
    k, tau, n, p = sp.symbols("k tau n p")
    return Problem(
        answer=ask.Parts(
            cost=ask.Symbolic(
                p * sp.log(k) + tau / k,
                mistakes={
                    "determinant": (sp.log(k) + tau / k, "$k$ multiplies all $p$ rows."),
                    "not inverted": (p * sp.log(k) + tau * k, "The inverse of $kC$ is $C^{-1}/k$."),
                    "log-likelihood": (
                        -n * (p * sp.log(k) + tau / k) / 2,
                        r"These are the terms of $\ell$. Multiply by $-2/n$.",
                    ),
                },
            ),
            estimate=ask.Symbolic(
                tau / p,
                follows=lambda cost: ask.formula("k**2*f", f=cost.slope("k")).root("k", near=1),
                mistakes={
                    "total": (tau, "Try $A = C$: you should get 1."),
                    "upside down": (p / tau, "A larger spread should give a larger $k$."),
                    "with n": (tau / (n * p), "$A$ is already divided by $n$."),
                },
            ),
            information=ask.Symbolic(
                n * p / (2 * k**2),
                mistakes={
                    "cost": (p / k**2, r"The cost is $-2\ell/n$, and not $-\ell$."),
                    "at the estimate": (
                        n * p**3 / (2 * tau**2),
                        "This is its value at the estimate. Give it for any $k$.",
                    ),
                    "one row": (p / (2 * k**2), "This is the information in one row."),
                    "observed": (
                        n * tau / k**3 - n * p / (2 * k**2),
                        r"Now take the expectation. What is $E(\tau)$?",
                    ),
                },
            ),
        ),
        hints=[
            r"Write $\lvert kC\rvert$ and $(kC)^{-1}$ in terms of $\lvert C\rvert$ and $C^{-1}$.",
            r"With $\mu$ known, $E\,A = kC$. What is $E\,\tau$?",
        ],
        solution=r"""
            As $\lvert kC\rvert = k^p\lvert C\rvert$, $-2\ell/n$ is a constant plus
            $p\ln k + \tau/k$. The derivative $(pk - \tau)/k^2$ is negative below $\tau/p$ and
            positive above, so $\hat k = \tau/p$. Next,
            $-\partial^2\ell/\partial k^2 = \frac n2(2\tau/k^3 - p/k^2)$ and $E\,\tau = kp$, so
            $F = np/(2k^2)$: each of the $np$ numbers in the table tells as much about $k$.
        """,
    )


def model(g):
    k, tau, n, p = sp.symbols("k tau n p")

    # Your answer
    size = {"cost": p * sp.log(k) + tau / k, "estimate": tau / p, "information": n * p / (2 * k**2)}
    return size


WRITTEN = r"""
By the trace trick, $-2\ell/n = p\ln 2\pi + \ln\lvert kC\rvert + \operatorname{tr}((kC)^{-1}A)$,
which is a constant plus $p\ln k + \tau/k$. Its derivative $(pk - \tau)/k^2$ is negative for
$k < \tau/p$ and positive beyond, so $\ell$ has its only maximum at $\hat k = \tau/p$.
Differentiating again, $J = \frac n2(2\tau/k^3 - p/k^2)$. Since $E\,A = kC$, $E\,\tau = kp$ and
$F = np/(2k^2)$.
"""
