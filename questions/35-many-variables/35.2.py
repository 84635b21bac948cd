r"""Shrinking a singular matrix

A $4 \times 4$ matrix $S$ has these `eigenvalues`. Its estimated `noise`,
$E\lVert S - \Sigma\rVert^2$, is given too. Find the Ledoit–Wolf weight `w`, and the four `shrunk`
eigenvalues, in the same order.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Judge and shrink a large covariance matrix",
    level=2,
    minutes=8,
    section="Shrinking the covariance matrix",
)
def pose(d: Draw) -> Problem:
    eigenvalues = np.array([d.integers(10, 9, 16), d.integers(4, 4, 8), d.integers(2, 1, 3), 0])
    noise = int(d.integers(14, 8, 30))
    mean = eigenvalues.mean()
    spread = np.sum((eigenvalues - mean) ** 2)
    w = noise / spread
    shrunk = (1 - w) * eigenvalues + w * mean
    return Problem(
        given=dict(eigenvalues=eigenvalues, noise=noise),
        answer=ask.Parts(
            w=ask.Number(
                w,
                mistakes={
                    "noise counted twice": (
                        noise / (noise + spread),
                        "The visible spread already includes the noise.",
                    ),
                    "from zero": (
                        noise / np.sum(eigenvalues**2),
                        "Measure the spread from the target, not from 0.",
                    ),
                    "from the identity": (
                        noise / np.sum((eigenvalues - 1) ** 2),
                        "The target has the same trace as $S$.",
                    ),
                    "spread averaged": (
                        4 * w,
                        "`noise` is a sum over the entries, so the spread must be a sum too.",
                    ),
                    "not squared": (
                        noise / spread**0.5,
                        "`noise` is a squared norm, so the spread must be squared too.",
                    ),
                },
            ),
            shrunk=ask.Number(
                shrunk,
                decimals=2,
                follows=lambda w: (1 - w) * eigenvalues + w * mean,
                mistakes={
                    "towards 1": (
                        (1 - w) * eigenvalues + w,
                        "The target has the same trace as $S$.",
                    ),
                    "weights exchanged": (
                        w * eigenvalues + (1 - w) * mean,
                        "`w` is the weight of the target.",
                    ),
                    "towards 0": (
                        (1 - w) * eigenvalues,
                        "Add the target's part, which lifts the small eigenvalues.",
                    ),
                },
            ),
        ),
        hints=[
            r"The squared size of $S - \bar lI$ can be found from the eigenvalues.",
            "The weight is the share of it that is noise.",
        ],
        solution=r"""
            The mean eigenvalue is $<<mean>>$, and the squared deviations add up to $<<spread>>$.
            So $w = <<w:.3f>>$. Moving each eigenvalue that share of the way to the mean gives
            $<<shrunk:.2f>>$. The trace is unchanged, and the matrix now has an inverse.
        """,
        values=locals(),
    )


def model(g):
    mean = g.eigenvalues.mean()
    w = g.noise / np.sum((g.eigenvalues - mean) ** 2)
    shrunk = (1 - w) * g.eigenvalues + w * mean
    return dict(w=w, shrunk=shrunk)
