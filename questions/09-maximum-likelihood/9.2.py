r"""When the mean is known

The rows of `X` are $N_p(\mu, \Sigma)$ with a *known* $\mu$. Write a function that returns the
log-likelihood, constants included, maximised over $\Sigma$. Use NumPy, without `mvcourse` or an
optimiser.
"""

import numpy as np
from scipy import stats

from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.practice.draw import sample_and_point


def _profile(X: np.ndarray, mu: np.ndarray, ddof: int = 0) -> float:
    cov = (X - mu).T @ (X - mu) / (len(X) - ddof)
    return float(stats.multivariate_normal(mu, cov).logpdf(X).sum())


@question(
    points=3,
    skill="Maximise the normal likelihood",
    level=2,
    minutes=12,
    section="The maximisation lemma",
)
def pose(d: Draw) -> Problem:
    return Problem(
        answer=ask.Function(
            _profile,
            inputs=sample_and_point,
            mistakes={
                "free mean": (
                    lambda X, mu: _profile(X, X.mean(axis=0)),
                    r"Take deviations from the known $\mu$.",
                ),
                "divisor": (lambda X, mu: _profile(X, mu, 1), "The MLE does not use $n - 1$."),
                "no trace": (
                    lambda X, mu: _profile(X, mu) + X.size / 2,
                    "The trace does not vanish at the maximum.",
                ),
                "divisor in the determinant": (
                    lambda X, mu: _profile(X, mu) + X.size / 2 * np.log(1 - 1 / len(X)),
                    "The MLE has divisor $n$, not $n - 1$.",
                ),
                "no constant": (
                    lambda X, mu: _profile(X, mu) + X.size / 2 * np.log(2 * np.pi),
                    r"Keep the term in $2\pi$.",
                ),
            },
        ),
        hints=[
            r"Apply the trace trick to $\sum (x_i - \mu)'\Sigma^{-1}(x_i - \mu)$ as it stands.",
            "Which matrix plays the part of $A$ in the lemma?",
        ],
        solution=r"""
            With $A = \frac1n\sum (x_i - \mu)(x_i - \mu)'$, the log-likelihood is
            $-\frac n2[p\ln 2\pi + \ln\lvert\Sigma\rvert + \operatorname{tr}(\Sigma^{-1}A)]$. By the
            lemma $\hat\Sigma = A$, and the maximum is
            $-\frac n2[p\ln 2\pi + \ln\lvert A\rvert + p]$.
        """,
    )


def model(g):
    def best_loglik(X, mu):
        """The greatest normal log-likelihood of the n x p array X, with the mean held at mu."""
        n, p = X.shape
        A = (X - mu).T @ (X - mu) / n
        return -n / 2 * (p * np.log(2 * np.pi) + np.linalg.slogdet(A)[1] + p)

    return best_loglik
