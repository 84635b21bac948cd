r"""Three variables

Solve $R = ll' + \Psi$ exactly for one factor, and give the three values `psi`, whatever they turn
out to be. What is your `verdict`?
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Work with loadings, communalities and uniquenesses",
    level=2,
    minutes=10,
    section="Heywood cases",
    options={
        "a": "A one-factor model fits exactly, as it must when $d = 0$.",
        "b": "$R$ is not a possible correlation matrix.",
        "c": "$R$ is possible, but no one-factor model produces it.",
    },
)
def pose(d: Draw) -> Problem:
    a, b, c = d.uniform(0.6, 0.6, 0.7, 2), d.uniform(0.4, 0.3, 0.4, 2), d.uniform(0.7, 0.7, 0.75, 2)
    psi = 1 - a * b * c / np.array([c, b, a]) ** 2
    R = np.array([[1, a, b], [a, 1, c], [b, c, 1]])
    variances, axes = np.linalg.eigh(R)
    return Problem(
        given=dict(R=R),
        answer=ask.Parts(
            psi=ask.Number(
                psi,
                mistakes={
                    "squared loadings": (1 - psi, "These are the $l_i^2$."),
                    "loadings": (1 - np.sqrt(1 - psi), "Subtract the squared loadings."),
                    "floored": (psi.clip(min=0), "Give the values as they come out."),
                    "squared twice": (
                        1 - (1 - psi) ** 2,
                        "The ratio of correlations is $l_i^2$ already: do not square it again.",
                    ),
                    "component": (
                        1 - variances[-1] * axes[:, -1] ** 2,
                        "These come from the first principal component, which does not fit the "
                        "correlations exactly.",
                    ),
                    "starting values": (
                        1 / np.linalg.inv(R).diagonal(),
                        "These are what regression on the other two leaves: a starting guess, "
                        "not the solution.",
                    ),
                    "loadings themselves": (
                        np.sqrt(1 - psi),
                        "These are the loadings. Give what they leave of each variance.",
                    ),
                },
            ),
            verdict=ask.Choice(
                "c",
                {
                    "a": "Equations can have a solution that no model has. Look at each value.",
                    "b": "Is the determinant of $R$ positive?",
                },
            ),
        ),
        hints=[
            "Write each correlation as a product of two loadings.",
            "Multiply two of the equations and divide by the third.",
        ],
        solution=r"""
            From $l_i^2 = \rho_{ij}\rho_{ik}/\rho_{jk}$ we get
            $l_1^2 = <<a>> \cdot <<b>>/<<c>> = <<1 - psi[0]:.3f>>$,
            $l_2^2 = <<a>> \cdot <<c>>/<<b>> = <<1 - psi[1]:.3f>>$ and
            $l_3^2 = <<b>> \cdot <<c>>/<<a>> = <<1 - psi[2]:.3f>>$. So the $\psi_i = 1 - l_i^2$ are
            $<<psi.round(3)>>$. The matrix is positive definite, with determinant
            $<<np.linalg.det(R):.3f>>$, but $\psi_2$ is negative and cannot be a variance. Maximum
            likelihood would push it to the floor: a Heywood case.
        """,
        values=locals(),
    )


def model(g):
    a, b, c = g.R[0, 1], g.R[0, 2], g.R[1, 2]
    psi = 1 - np.array([a * b / c, a * c / b, b * c / a])
    verdict = "c"
    return dict(psi=psi, verdict=verdict)
