r"""Write the E step

Write a function for one row's share of the E step: the matrix $E(xx' \mid x_o)$. The boolean
vector `seen` marks the observed entries of `x`, and the other entries must be ignored.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Estimate a normal law from data with gaps",
    level=2,
    minutes=12,
    section="Maximum likelihood",
)
def pose(d: Draw) -> Problem:

    def moment(x, seen, mu, Sigma, spread=1):
        B = Sigma[:, seen] @ np.linalg.inv(Sigma[seen][:, seen])
        filled = mu + B @ (x - mu)[seen]
        return np.outer(filled, filled) + spread * (Sigma - B @ Sigma[seen])

    def inputs(rng):
        A = rng.normal(size=(9, 4))
        return (
            rng.normal(size=4),
            rng.permutation(4) < rng.integers(1, 4),
            rng.normal(size=4),
            A.T @ A,
        )

    def marginal(x, seen, mu, Sigma):
        return moment(x, seen, mu, Sigma, spread=0) + Sigma * np.outer(~seen, ~seen)

    return Problem(
        answer=ask.Function(
            lambda x, seen, mu, Sigma: moment(x, seen, mu, Sigma),
            inputs=inputs,
            mistakes={
                "no conditional covariance": (
                    lambda *args: moment(*args, spread=0),
                    "A mean square is more than the square of the mean.",
                ),
                "marginal covariance": (
                    marginal,
                    "The entries that were seen remove some of the variance. Use the conditional "
                    "covariance matrix.",
                ),
                "covariance alone": (
                    lambda *args: moment(*args) - moment(*args, spread=0),
                    "This is the conditional covariance matrix. Add the outer product of the "
                    "filled row.",
                ),
            },
        ),
        hints=[
            (
                "Regress the whole vector on its observed part. The observed entries "
                "predict themselves."
            ),
            r"Add the conditional covariance matrix to $\hat x\hat x'$.",
        ],
        solution=r"""
            With $B = \Sigma_{\cdot o}\Sigma_{oo}^{-1}$, the conditional mean is
            $\hat x = \mu + B(x_o - \mu_o)$, and the conditional covariance matrix is
            $C = \Sigma - B\Sigma_{o\cdot}$. It is zero in the observed rows and columns. Return
            $\hat x\hat x' + C$.
        """,
    )


def model(g):
    def second_moment(x, seen, mu, Sigma):
        """E(xx') given the entries of x where `seen` is True."""
        B = np.linalg.solve(Sigma[seen][:, seen], Sigma[seen]).T
        filled = mu + B @ (x - mu)[seen]
        return np.outer(filled, filled) + Sigma - B @ Sigma[seen]

    return second_moment
