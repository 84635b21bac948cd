r"""Are forgers less consistent?

You have six measurements, in mm, on genuine and on forged Swiss banknotes. Give an unbiased
`estimate` of $\ln\big(\lvert\Sigma_{\text{genuine}}\rvert/\lvert\Sigma_{\text{forged}}\rvert\big)$
and its standard `error` under normality. Then give a 95% `interval` (lower, upper) for the ratio
itself.

To think over (unmarked; the worked solution has it): which kind of note fills the larger volume?
"""

import numpy as np
from scipy import special

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Allow for the sampling error of determinants and eigenvalues",
    level=3,
    minutes=18,
    section="The generalized variance",
)
def pose(d: Draw) -> Problem:
    table = datasets.load("banknotes")
    fewer = int(d.integers(0, 0, 45)) if d.fresh else 0
    genuine, forged = (
        d.rows(table[table.status == kind].drop(columns="status"), n - fewer)
        for kind, n in [("genuine", 90), ("counterfeit", 80)]
    )
    halves = [(len(X) - np.arange(1, 7)) / 2 for X in (genuine, forged)]
    logs = [np.linalg.slogdet(X.cov())[1] for X in (genuine, forged)]
    bias = [np.sum(special.digamma(h) - np.log(h[0])) for h in halves]
    estimate = logs[0] - bias[0] - logs[1] + bias[1]
    error = np.sqrt(special.polygamma(1, halves).sum())
    interval = np.exp(estimate + np.array([-1.96, 1.96]) * error)
    verdict = "The interval contains 1, so these data cannot say which kind does"
    if np.log(interval).prod() > 0:
        verdict = f"Here it is the {'genuine' if estimate > 0 else 'forged'} notes that vary more"
    taus = special.polygamma(1, halves).sum(axis=1)
    return Problem(
        given=dict(genuine=genuine, forged=forged),
        answer=ask.Parts(
            estimate=ask.Number(
                estimate,
                mistakes={
                    "reversed": (-estimate, "Take genuine minus forged."),
                    "biased": (
                        logs[0] - logs[1],
                        r"$\ln\lvert S\rvert$ is biased, by an amount that depends on $n$.",
                    ),
                    "bias added": (
                        logs[0] + bias[0] - logs[1] - bias[1],
                        "You added the biases, which doubles them. Subtract each.",
                    ),
                    "ratio": (np.exp(estimate), "This is the ratio. Give its logarithm."),
                },
            ),
            error=ask.Number(
                error,
                mistakes={
                    "errors added": (
                        np.sqrt(special.polygamma(1, halves).sum(axis=1)).sum(),
                        "Variances add; standard errors do not.",
                    ),
                    "large samples": (
                        np.sqrt(12 / (len(genuine) - 1) + 12 / (len(forged) - 1)),
                        "That is the large-sample approximation. Use the exact variance, from "
                        "the trigamma function.",
                    ),
                    "one sample": (np.sqrt(taus[0]), "Both determinants are uncertain."),
                },
            ),
            interval=ask.Number(
                interval,
                rtol=0.01,
                follows=lambda estimate, error: np.exp(estimate + np.array([-1.96, 1.96]) * error),
                mistakes={
                    "log scale": (np.log(interval), "This is the interval for the logarithm."),
                    "symmetric": (
                        np.exp(estimate) + np.array([-1.96, 1.96]) * error,
                        "The error belongs to the logarithm. Find the ends there, and "
                        "exponentiate each.",
                    ),
                },
            ),
        ),
        hints=[
            "`mv.generalized_variance` gives an estimate and a standard error for each sample.",
            "The samples are independent. Leave the log scale last.",
        ],
        solution=r"""
            The genuine and forged notes have $\ln\lvert S\rvert = <<logs[0]:.3f>>$ and
            $<<logs[1]:.3f>>$, with biases $\beta = <<bias[0]:.3f>>$ and $<<bias[1]:.3f>>$. The
            values of $\ln\lvert S\rvert - \beta$ differ by $<<estimate:.3f>>$, with standard error
            $\sqrt{\tau_1^2 + \tau_2^2} = \sqrt{<<taus[0]:.4f>> + <<taus[1]:.4f>>} = <<error:.3f>>$.
            Going 1.96 standard errors each way gives $<<np.log(interval[0]):.3f>>$ to
            $<<np.log(interval[1]):.3f>>$. Exponentiating the ends gives $<<interval[0]:.4g>>$ to
            $<<interval[1]:.4g>>$. A ratio above 1 would mean that the genuine notes fill the larger
            volume. <<verdict>>. Be careful, too: the interval needs normal rows, and outliers make
            it too narrow.
        """,
        values=locals(),
    )


def model(g):
    one, two = mv.generalized_variance(g.genuine), mv.generalized_variance(g.forged)
    estimate = one.estimate - two.estimate
    error = np.hypot(one.standard_error, two.standard_error)
    interval = np.exp(estimate + np.array([-1.96, 1.96]) * error)
    return dict(estimate=estimate, error=error, interval=interval)
