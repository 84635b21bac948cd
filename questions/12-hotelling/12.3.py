r"""The derivation, with the book shut

Derive the likelihood-ratio test of $\mu = \mu_0$ for unknown $\Sigma$. You may use the normal
log-likelihood and the maximisation lemma of lesson 09; prove the rest. First check three steps, in
the symbols below, where $d = \bar x - \mu_0$:

- `restricted`, the estimate $\hat\Sigma_0$ under $H_0$;
- `ratio`, the value of $\lvert\hat\Sigma_0\rvert / \lvert S_n\rvert$ in terms of $T^2$ and $n$;
- `lam`, the likelihood ratio $\lambda$ itself, in the same terms.
"""

import sympy as sp

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Derive the likelihood-ratio test of a mean",
    level=3,
    minutes=25,
    section="Σ unknown: Hotelling's derivation",
    rubric={
        r"Writes $d'\Sigma^{-1}d$ as a trace and applies the lemma under both hypotheses": 2,
        "Proves the determinant lemma": 2,
        r"Converts $S_n$ to $S$, and says why large $T^2$ means small $\lambda$": 1,
    },
)
def pose(d: Draw) -> Problem:
    Sn, u = sp.MatrixSymbol("S_n", 3, 3), sp.MatrixSymbol("d", 3, 1)
    n, T2 = sp.Symbol("n", integer=True), sp.Symbol("T2")
    ratio = 1 + T2 / (n - 1)
    return Problem(
        answer=ask.Parts(
            restricted=ask.Symbolic(
                Sn + u * u.T,
                symmetric=["S_n"],
                mistakes={
                    "free estimate": (Sn, r"That is the estimate when $\mu$ is free."),
                    "scatter": (
                        Sn + n * u * u.T,
                        "The factor $n$ belongs with $V$. $S_n$ is already divided by it.",
                    ),
                    "subtracted": (Sn - u * u.T, r"Measuring from $\mu_0$ can only add spread."),
                },
            ),
            ratio=ask.Symbolic(
                ratio,
                mistakes={
                    "wrong divisor": (1 + T2 / n, "$T^2$ is defined with $S$."),
                    "no divisor": (
                        1 + T2,
                        "$T^2$ holds a factor from the sample size. Take it out.",
                    ),
                    "upside down": (1 / ratio, "The restricted estimate is the larger."),
                },
            ),
            lam=ask.Symbolic(
                ratio ** (-n / 2),
                follows="ratio**(-n/2)",
                mistakes={
                    "upside down": (ratio ** (n / 2), r"$\lambda$ cannot exceed 1."),
                    "logarithm": (n * sp.log(ratio), r"This is $-2\ln\lambda$."),
                    "no power": (
                        1 / ratio,
                        r"This is $\lambda^{2/n}$. The likelihood holds a power of the "
                        "determinant.",
                    ),
                    "no half": (ratio**-n, "The density has the root of the determinant."),
                },
            ),
        ),
        hints=[
            r"Under $H_0$, gather everything that multiplies $\Sigma^{-1}$ into one trace.",
            r"Each maximised likelihood is a constant times $\lvert\hat\Sigma\rvert^{-n/2}$.",
            "Find the eigenvalues of $I + zz'$.",
        ],
        solution=r"""
            As $d'\Sigma^{-1}d = \operatorname{tr}(\Sigma^{-1}dd')$, under $H_0$ we minimise
            $\ln\lvert\Sigma\rvert + \operatorname{tr}(\Sigma^{-1}(S_n + dd'))$, and the lemma gives
            $\hat\Sigma_0 = S_n + dd'$. With $\mu$ free it gives $S_n$. The trace is $p$ at both
            maxima, so $\lambda = (\lvert S_n + dd'\rvert / \lvert S_n\rvert)^{-n/2}$.
            With $z = S_n^{-1/2}d$ the ratio is $\lvert I + zz'\rvert$, whose eigenvalues are
            $1 + z'z$ (along $z$) and 1 (across it). Finally $z'z = d'S_n^{-1}d = T^2/(n-1)$, so
            $$\lambda = \Big(1 + \frac{T^2}{n-1}\Big)^{-n/2},$$
            which falls as $T^2$ rises.
        """,
    )


def model(g):
    S_n, d = sp.MatrixSymbol("S_n", 3, 3), sp.MatrixSymbol("d", 3, 1)
    n, T2 = sp.symbols("n T2")

    # Your answer
    steps = {
        "restricted": S_n + d * d.T,
        "ratio": 1 + T2 / (n - 1),
        "lam": (1 + T2 / (n - 1)) ** (-n / 2),
    }
    return steps


WRITTEN = r"""
Up to a constant, $-2\ell/n = \ln\lvert\Sigma\rvert + \operatorname{tr}(\Sigma^{-1}(S_n + ee'))$
with $e = \bar x - \mu$, because $e'\Sigma^{-1}e = \operatorname{tr}(\Sigma^{-1}ee')$. By the lemma
its minimum over $\Sigma$ is $\ln\lvert S_n + ee'\rvert + p$. Under $H_1$ take $e = 0$; under $H_0$,
$e = d$. So $\lambda = (\lvert S_n + dd'\rvert/\lvert S_n\rvert)^{-n/2}$. With $z = S_n^{-1/2}d$ the
ratio is $\lvert I + zz'\rvert = 1 + z'z$, since $I + zz'$ multiplies $z$ by $1 + z'z$ and fixes
every vector perpendicular to $z$. As $S_n^{-1} = \frac{n}{n-1}S^{-1}$, $z'z = T^2/(n-1)$. Thus
$\lambda$ decreases in $T^2$, and the test rejects for large $T^2$.
"""
