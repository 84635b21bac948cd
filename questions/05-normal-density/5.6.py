r"""Two banknotes

`genuine` holds the bottom and top margins, in mm, of genuine Swiss banknotes. Fit a normal law with
$\bar x$ and $S$ (divisor $n - 1$). For two imagined notes `A` and `B`, find
$\ln\big(f(B)/f(A)\big)$. Then choose the reason for its sign.
"""

from typing import Any

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Evaluate a normal density",
    level=2,
    minutes=10,
    section="The contours",
    options={
        "a": "B is nearer to the mean in millimetres.",
        "b": "The normalising constant is larger at B.",
        "c": "B departs from the mean in the direction in which genuine notes vary most.",
    },
)
def pose(d: Draw) -> Problem:
    notes = mv.datasets.load("banknotes")
    genuine = d.rows(notes.loc[notes["status"] == "genuine", ["bottom", "top"]], 80)
    A, B = np.array([9.3, 11.1]), np.array([9.5, 9.0])
    m, S = genuine.mean().to_numpy(), genuine.cov().to_numpy()

    def log_ratio(cov: Any) -> float:
        law = stats.multivariate_normal(m, cov)
        return float(law.logpdf(B) - law.logpdf(A))

    ratio = log_ratio(S)
    qa, qb = mv.mahalanobis_sq([A, B], m, S)
    rho = S[0, 1] / np.sqrt(S[0, 0] * S[1, 1])
    law = stats.multivariate_normal(m, S)
    return Problem(
        given=dict(genuine=genuine, A=A, B=B),
        answer=ask.Parts(
            log_ratio=ask.Number(
                ratio,
                decimals=2,
                mistakes={
                    "independent": (
                        log_ratio(np.diag(np.diag(S))),
                        "This treats the margins as uncorrelated. Use the covariance too.",
                    ),
                    "upside down": (-ratio, "The density at B goes on top."),
                    "divisor n": (log_ratio(genuine.cov(ddof=0)), "Use the divisor $n - 1$."),
                    "ruler": (
                        log_ratio(np.eye(2)),
                        "This measures by a ruler. The exponent holds $S^{-1}$.",
                    ),
                    "not inverted": (
                        log_ratio(np.linalg.inv(S)),
                        "The exponent holds $S^{-1}$, not $S$.",
                    ),
                    "ratio of logarithms": (
                        law.logpdf(B) / law.logpdf(A),
                        "The logarithm of a ratio is a difference.",
                    ),
                    "no half": (2 * ratio, "The exponent is $-d^2/2$."),
                },
            ),
            reason=ask.Choice(
                "c",
                {
                    "a": "Measure both distances: which note is nearer in millimetres?",
                    "b": "Both points are put into one density, with one constant.",
                },
            ),
        ),
        hints=["The constant cancels in a ratio.", "Plot the genuine notes and mark A and B."],
        solution=r"""
            The fit has $\bar x = <<m.round(3)>>$ and
            $$S = <<S>>.$$
            Note A deviates by $e = <<(A - m).round(3)>>$, so
            $S^{-1}e = <<np.linalg.solve(S, A - m).round(3)>>$ and $d_A^2 = e'S^{-1}e = <<qa:.2f>>$.
            Note B has $e = <<(B - m).round(3)>>$,
            $S^{-1}e = <<np.linalg.solve(S, B - m).round(3)>>$ and $d_B^2 = <<qb:.2f>>$. The
            constants of the density cancel, so the log ratio is
            $(d_A^2 - d_B^2)/2 = <<ratio:.2f>>$. A is the nearer in millimetres, but the margins
            have correlation $<<rho:.2f>>$: a print that sits high on the paper widens one and
            narrows the other. B fits that pattern, while A has two wide margins and lies across the
            ellipse. The reason is (c).
        """,
        values=locals(),
    )


def model(g):
    law = mv.MultivariateNormal(mv.mean(g.genuine), mv.covariance(g.genuine))
    log_ratio = law.logpdf(g.B) - law.logpdf(g.A)
    reason = "c"
    return dict(log_ratio=log_ratio, reason=reason)
