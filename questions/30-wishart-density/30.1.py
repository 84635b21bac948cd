r"""Which covariance matrix?

You see one matrix $M \sim W_2(\Sigma, m)$. One theory says that $\Sigma = I$, and another that
$\Sigma$ is `Sigma1`. Find the `trace` of $\Sigma_1^{-1}M$, and `log_ratio`, the logarithm of the
density of $M$ under the second theory over that under the first.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Use the Wishart density and its moments",
    level=1,
    minutes=10,
    section="A density for a matrix",
)
def pose(d: Draw) -> Problem:
    m = int(d.integers(6, 4, 12))
    M = 2 * d.covariance([[6, 2], [2, 5]])
    Sigma1 = np.array([[d.integers(2, 2, 4), 1], [1, d.integers(3, 2, 4)]])
    trace = np.trace(np.linalg.solve(Sigma1, M))
    det = np.linalg.det(Sigma1)
    ratio = (M.trace() - trace - m * np.log(det)) / 2
    return Problem(
        given=dict(M=M, m=m, Sigma1=Sigma1),
        answer=ask.Parts(
            trace=ask.Number(
                trace,
                mistakes={
                    "not inverted": (np.trace(Sigma1 @ M), "Invert the covariance matrix."),
                    "entry by entry": (
                        np.trace(np.linalg.inv(Sigma1) * M),
                        "`*` multiplies entry by entry. The trace of the matrix product draws on "
                        "the covariances too.",
                    ),
                    "ratio of traces": (
                        M.trace() / Sigma1.trace(),
                        "A trace does not pass through a product or an inverse. Form the matrix "
                        "first.",
                    ),
                },
            ),
            log_ratio=ask.Number(
                ratio,
                follows=lambda trace: (M.trace() - trace - m * np.log(det)) / 2,
                mistakes={
                    "constant dropped": (
                        (M.trace() - trace) / 2,
                        r"The constant of the density depends on $\Sigma$.",
                    ),
                    "one theory": (
                        -(trace + m * np.log(det)) / 2,
                        "The first theory's density has an exponent too, which does not cancel.",
                    ),
                    "power of the determinant": (
                        ratio + 1.5 * np.log(det),
                        r"That power belongs to $\lvert M\rvert$, which cancels. "
                        r"$\lvert\Sigma\rvert$ has another.",
                    ),
                    "first power": (
                        ratio + (m - 1) * np.log(det) / 2,
                        "Each of the $m$ degrees of freedom brings a factor "
                        r"$\lvert\Sigma\rvert^{-1/2}$.",
                    ),
                },
            ),
        ),
        hints=[
            r"Every factor without $\Sigma$ cancels.",
            (
                r"What is left of $\ln f$ is $-\frac12[m\ln\lvert\Sigma\rvert + "
                r"\operatorname{tr}(\Sigma^{-1}M)]$."
            ),
        ],
        solution=r"""
            $\lvert\Sigma_1\rvert = <<det>>$ and
            $\operatorname{tr}(\Sigma_1^{-1}M) = <<trace:.3f>>$, while
            $\operatorname{tr} M = <<M.trace()>>$. The log ratio is $\frac12[\operatorname{tr} M -
            \operatorname{tr}(\Sigma_1^{-1}M) - m\ln\lvert\Sigma_1\rvert] = <<ratio:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    trace = np.trace(np.linalg.solve(g.Sigma1, g.M))
    log_ratio = (np.trace(g.M) - trace - g.m * np.log(np.linalg.det(g.Sigma1))) / 2
    return dict(trace=trace, log_ratio=log_ratio)
