r"""Planning a study

You expect the true mean to differ from $\mu_0$ by `shift`: the first variable moves and the second
does not. Find the Mahalanobis distance `delta`. Then find the smallest $n$ that gives 90% power at
the 5% level, using `both` variables and using the first `alone`. Guess beforehand which needs fewer
rows.

`mv.hotelling_power(n, p, delta)` is the power with $n$ rows and $p$ variables, where `delta` is the
Mahalanobis length of the shift in those $p$ variables. With $p = 1$ it is the two-sided $t$ test's.
"""

import numpy as np
from scipy import stats

import mvcourse as mv
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Judge the power and limits of T²",
    level=2,
    minutes=12,
    section="Power",
)
def pose(d: Draw) -> Problem:
    rho = d.uniform(0.6, 0.4, 0.8)
    shift = np.array([d.uniform(0.4, 0.3, 0.5, decimals=2), 0])
    Sigma = np.array([[1, rho], [rho, 1]])
    delta_sq = shift @ np.linalg.solve(Sigma, shift)
    sizes = np.arange(4, 1000)

    def needed(p: int, distance_sq: float) -> int:
        power = stats.ncf.sf(stats.f.isf(0.05, p, sizes - p), p, sizes - p, sizes * distance_sq)
        return int(sizes[np.argmax(power >= 0.9)])

    both, alone = needed(2, delta_sq), needed(1, shift[0] ** 2)
    near_both = [mv.hotelling_power(n, 2, np.sqrt(delta_sq)) for n in (both - 1, both)]
    near_alone = [mv.hotelling_power(n, 1, shift[0]) for n in (alone - 1, alone)]
    return Problem(
        given=dict(shift=shift, Sigma=Sigma),
        answer=ask.Parts(
            delta=ask.Number(
                np.sqrt(delta_sq),
                mistakes={
                    "squared": (delta_sq, r"This is $\delta^2$. Take its root."),
                    "no correlation": (shift[0], "This ignores the correlation."),
                },
            ),
            both=ask.Number(
                both,
                follows=lambda delta: needed(2, delta**2),
                mistakes={
                    "one short": (both - 1, "With this $n$ the power is still just under 90%."),
                    "no correlation": (
                        needed(2, shift[0] ** 2),
                        "With both variables, the distance is `delta`, not the shift itself.",
                    ),
                    "one variable": (needed(1, delta_sq), "This test has $p = 2$."),
                },
            ),
            alone=ask.Number(
                alone,
                mistakes={
                    "one short": (alone - 1, "With this $n$ the power is still just under 90%."),
                    "joint distance": (
                        needed(1, delta_sq),
                        "Alone, the first variable gets no help from the second. Its distance is "
                        "smaller.",
                    ),
                    "known variance": (
                        np.ceil((stats.norm.ppf([0.975, 0.9]).sum() / shift[0]) ** 2),
                        "That is for a known variance. The $t$ test needs a few more rows.",
                    ),
                },
            ),
        ),
        hints=[
            r"$\delta$ is the Mahalanobis length of the shift.",
            "Raise `n` until `mv.hotelling_power(n, p, delta)` reaches 0.9.",
            r"With the first variable alone, both $p$ and $\delta$ change.",
        ],
        solution=r"""
            Here
            $$\delta^2 = \frac{<<shift[0]>>^2}{1 - <<rho>>^2} = <<delta_sq:.4f>>,$$
            so $\delta = <<np.sqrt(delta_sq):.3f>>$. The power is $<<near_both[0]:.4f>>$ with
            $<<both - 1>>$ rows and $<<near_both[1]:.4f>>$ with $<<both>>$, so the study needs
            $<<both>>$. The first variable alone has $\delta = <<shift[0]>>$ and $p = 1$. Its power
            goes from $<<near_alone[0]:.4f>>$ to $<<near_alone[1]:.4f>>$ on reaching $<<alone>>$
            rows, the number that it needs. The second variable does not move at all, yet it raises
            $\delta$, because it explains part of the noise in the first. It also costs a degree of
            freedom, so it pays only if the correlation is strong enough.
        """,
        values=locals(),
    )


def model(g):
    delta = np.sqrt(g.shift @ np.linalg.solve(g.Sigma, g.shift))
    both = next(m for m in range(3, 999) if mv.hotelling_power(m, 2, delta) >= 0.9)
    alone = next(m for m in range(3, 999) if mv.hotelling_power(m, 1, g.shift[0]) >= 0.9)
    return dict(delta=delta, both=both, alone=alone)
