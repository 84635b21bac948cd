"""One against two

`R` is the correlation matrix of $(x, y_1, y_2)$. By hand, find the canonical correlation `rho`
between $x$ and the block $(y_1, y_2)$, and the coefficient vector `b` in any scaling.

To think over (unmarked; the worked solution has it): why does the sign of $b_2$ make sense?
"""

import numpy as np

from mvcourse import matrix_power
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Compute canonical correlations",
    level=1,
    minutes=8,
    section="The most correlated pair",
)
def pose(d: Draw) -> Problem:
    c = np.array(
        [d.uniform(0.6, 0.5, 0.7, wide=(0.3, 0.7)), d.uniform(0.1, 0.0, 0.1, wide=(-0.2, 0.1))]
    )
    t = d.uniform(0.5, 0.4, 0.6, wide=(0.3, 0.6))
    b = np.linalg.solve([[1, t], [t, 1]], c)
    rho = np.sqrt(c @ b)
    return Problem(
        given=dict(R=np.array([[1, *c], [c[0], 1, t], [c[1], t, 1]])),
        answer=ask.Parts(
            rho=ask.Number(
                rho,
                mistakes={
                    "squared": (rho**2, "This is the eigenvalue. How is it related to $\\rho$?"),
                    "not whitened": (np.sqrt(c @ c), "$y_1$ and $y_2$ are correlated."),
                    "best single": (c[0], "A combination does better than $y_1$ alone."),
                    "not inverted": (
                        np.sqrt(c @ [[1, t], [t, 1]] @ c),
                        "You used $R_{22}$ in place of its inverse.",
                    ),
                    "equal weights": (
                        c.sum() / np.sqrt(2 + 2 * t),
                        "This is for the plain sum of $y_1$ and $y_2$. Other weights do better.",
                    ),
                },
            ),
            b=ask.Number(
                b,
                up_to="scale",
                mistakes={
                    "correlations": (
                        c,
                        "The weights must allow for the correlation of $y_1$ and $y_2$.",
                    ),
                    "not inverted": (
                        np.array([[1, t], [t, 1]]) @ c,
                        "You used $R_{22}$ in place of its inverse.",
                    ),
                    "whitened": (
                        matrix_power([[1, t], [t, 1]], -0.5) @ c,
                        "These weights are for the whitened variables. Multiply by "
                        "$R_{22}^{-1/2}$ once more.",
                    ),
                },
            ),
        ),
        hints=[
            r"With $p = 1$ the eigenproblem is $1 \times 1$.",
            r"Solve $R_{22} b = R_{21}$ first.",
        ],
        solution=r"""
            The best partner of $x$ is its regression on $y$. Here
            $$R_{22}^{-1} = \frac{1}{<<1 - t**2>>}<<np.array([[1, -t], [-t, 1]])>>$$
            and $R_{21} = <<c>>$, so $b \propto R_{22}^{-1}R_{21} = <<b.round(3)>>$. Then
            $\rho^2 = R_{12}R_{22}^{-1}R_{21} = <<rho**2:.4f>>$ and $\rho = <<rho:.3f>>$. Although
            $y_2$ is hardly correlated with $x$, it gets a negative weight: it cancels a part of
            $y_1$ that has nothing to do with $x$.
        """,
        values=locals(),
    )


def model(g):
    b = np.linalg.solve(g.R[1:, 1:], g.R[1:, 0])
    rho = np.sqrt(g.R[0, 1:] @ b)
    return dict(rho=rho, b=b)
