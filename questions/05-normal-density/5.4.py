r"""Find the slips

Here is an account of the contour $x'\Sigma^{-1}x = c^2$ for your matrix.

- (a) The variances are equal, so $(1, 1)'$ and $(1, -1)'$ are eigenvectors.
- (b) Their eigenvalues are $\sigma_{11} + \sigma_{12}$ and $\sigma_{11} - \sigma_{12}$.
- (c) The long axis therefore points along $(1, 1)'$.
- (d) The half-lengths are $c$ times the eigenvalues.

List the letters of all the wrong lines. Then give a vector along the long axis (any length), and
the two half-lengths (either order).
"""

import numpy as np

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Describe the contours and probabilities of a normal law",
    level=2,
    minutes=10,
    section="The contours",
)
def pose(d: Draw) -> Problem:
    v, w, c = d.integers(10, 8, 15, wide=(8, 25)), d.integers(-6, -6, -2), d.integers(3, 2, 4)
    w *= d.choice(1, [1, -1]) if d.fresh else 1
    sign = 1 if w > 0 else -1
    story = "holds here" if w > 0 else "fails here"
    values = np.array([v + abs(w), v - abs(w)])
    half = c * np.sqrt(values)
    return Problem(
        given=dict(Sigma=np.array([[v, w], [w, v]]), c=c),
        answer=ask.Parts(
            slips=ask.Choice(
                ["d"] if w > 0 else ["c", "d"],
                {
                    "a": "Multiply the matrix by these two vectors: line (a) holds.",
                    "b": "The two numbers add up to the trace and multiply to the determinant.",
                    "c": "Which of the two eigenvalues is the larger for your matrix?",
                },
            ),
            long_axis=ask.Number(
                np.array([1, sign]),
                up_to="scale",
                mistakes={
                    "45 degrees": ([1, -sign], "Look at the sign of the covariance."),
                    "first variable": (
                        [1, 0],
                        "The covariance tilts the ellipse. Its axes are eigenvectors.",
                    ),
                },
            ),
            half_lengths=ask.Number(
                half,
                up_to="order",
                mistakes={
                    "no root": (c * values, "An eigenvalue is a variance, not a length."),
                    "root of c": (np.sqrt(c * values), "The right side is $c^2$, not $c$."),
                    "full": (2 * half, "These are the full lengths."),
                    "inverted": (
                        c / np.sqrt(values),
                        r"These use the eigenvalues of $\Sigma^{-1}$. More variance makes a "
                        "longer axis.",
                    ),
                    "variances": (
                        c * np.sqrt([v, v]),
                        "These are the shadows on the axes. Use the eigenvalues.",
                    ),
                    "c squared": (c * half, "Lengths grow with $c$, not with $c^2$."),
                    "no c": (half / c, "These belong to the contour with $c = 1$."),
                },
            ),
        ),
        hints=["Put your numbers into each line.", "What are the units of an eigenvalue?"],
        solution=r"""
            Lines (a) and (b) hold. Line (c) assumes $\sigma_{12} > 0$, and <<story>>: the
            eigenvalues are $<<values[0]>>$ and $<<values[1]>>$, and the larger belongs to
            $(1, <<sign>>)'$, so the long axis points that way. Line (d) has lost a root: the
            half-lengths $c\sqrt{\lambda_j}$ are $<<c>>\sqrt{<<values[0]>>} = <<half[0]:.3f>>$ and
            $<<c>>\sqrt{<<values[1]>>} = <<half[1]:.3f>>$.
        """,
        values=locals(),
    )


def model(g):
    values, vectors = mv.spectral(g.Sigma)
    slips = ["d"] if g.Sigma[0, 1] > 0 else ["c", "d"]
    long_axis = vectors[:, 0]
    half_lengths = g.c * np.sqrt(values)
    return dict(slips=slips, long_axis=long_axis, half_lengths=half_lengths)
