"""Once by hand

For this covariance matrix, find the `variances` of the two components, the `loadings` of the first
(of length 1, with either sign), and the `share` of the total variance that it explains, as a number
between 0 and 1.
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Compute principal components",
    level=1,
    minutes=8,
    section="The direction of greatest spread",
)
def pose(d: Draw) -> Problem:
    u = np.array(d.choice([2, 1], [[2, 1], [1, 2], [3, 1], [1, -3], [2, -1], [3, 2]]))
    if d.fresh:
        u = np.array([d.integers(2, 1, 5), d.integers(1, -5, 5, nonzero=True)])
    small, k = int(d.integers(1, 1, 4, wide=(1, 9))), int(d.integers(1, 1, 2, wide=(1, 4)))
    Sigma = k * np.outer(u, u) + small * np.eye(2, dtype=int)
    large, g = small + k * int(u @ u), u / np.linalg.norm(u)
    return Problem(
        given=dict(Sigma=Sigma),
        answer=ask.Parts(
            variances=ask.Number(
                [large, small],
                up_to="order",
                mistakes={
                    "diagonal": (Sigma.diagonal(), "These belong to the old variables."),
                    "correlation matrix": (
                        1 + np.array([1, -1]) * Sigma[0, 1] / np.sqrt(Sigma.diagonal().prod()),
                        r"These are the eigenvalues of the correlation matrix. Use $\Sigma$ as it "
                        "is.",
                    ),
                    "roots": (
                        np.sqrt([large, small]),
                        "These are standard deviations. The eigenvalues are the variances already.",
                    ),
                },
            ),
            loadings=ask.Number(
                g,
                up_to="sign",
                mistakes={
                    "not unit": (u, "Loadings have length 1."),
                    "first entry 1": (u / u[0], "Loadings have length 1."),
                    "second component": ([-g[1], g[0]], "This one has the least variance."),
                    "correlation matrix": (
                        np.sign(u) / np.sqrt(2),
                        r"These loadings belong to the correlation matrix. With $\Sigma$, the "
                        "variable with more variance weighs more.",
                    ),
                    "times the sd": (
                        g * np.sqrt(large),
                        "These are scaled by the component's standard deviation, as in factor "
                        "analysis. Here loadings have length 1.",
                    ),
                    "one sign": (
                        g * [1, -1],
                        "One sign is wrong: compare yours with the sign of the covariance. If "
                        "you used NumPy, read a column, not a row.",
                    ),
                    "exchanged": (
                        g[::-1],
                        r"The entries are exchanged. Multiply your vector by $\Sigma$ to test it.",
                    ),
                },
            ),
            share=ask.Number(
                large / (large + small),
                follows=lambda variances: variances.max() / variances.sum(),
                mistakes={
                    "diagonal": (
                        Sigma.diagonal().max() / np.trace(Sigma),
                        "This is the share of one of the old variables.",
                    ),
                    "percentage": (100 * large / (large + small), "Give a number between 0 and 1."),
                    "standard deviations": (
                        large**0.5 / (large**0.5 + small**0.5),
                        "Shares are of variance.",
                    ),
                    "squares": (
                        large**2 / (large**2 + small**2),
                        "Eigenvalues are variances already: do not square them.",
                    ),
                    "second": (
                        small / (large + small),
                        "This is the second component's share. The first has the larger variance.",
                    ),
                },
            ),
        ),
        hints=[
            r"The eigenvalues add to the trace and multiply to the determinant.",
            r"Solve $(\Sigma - \lambda_1 I)\gamma = 0$, then rescale $\gamma$.",
        ],
        solution=r"""
            The trace is $<<large + small>>$ and the determinant $<<large * small>>$, so the
            eigenvalues are $<<large>>$ and $<<small>>$. The first eigenvector is along $<<u>>$,
            which scaled to length 1 is $<<g>>$. It explains $<<large / (large + small):.3f>>$ of
            the total variance.
        """,
        values=locals(),
    )


def model(g):
    Sigma = g.Sigma

    # Your answer
    variances, vectors = mv.spectral(Sigma)
    loadings, share = vectors[:, 0], variances[0] / np.trace(Sigma)
    return dict(variances=variances, loadings=loadings, share=share)
