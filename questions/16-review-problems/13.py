r"""A sample as one long vector

Three independent pairs $(X_i, Y_i)'$ are each $N_2(\mu, \Sigma)$. Give the `joint` law of
$(X_1, Y_1, X_2, Y_2, X_3, Y_3)'$, in that order, and the law of the `means` $(\bar X, \bar Y)'$,
each as a pair `(mean, cov)`. Then justify both for general $\mu$ and $\Sigma$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=2,
    skill="Describe a normal law, singular or stacked",
    level=2,
    minutes=15,
    section="Exercise 13",
    rubric={
        "Uses independence to show that the six variables are jointly normal": 1,
        "Writes the means as a linear map, and derives their mean and covariance": 1,
    },
)
def pose(d: Draw) -> Problem:
    mu, Sigma = d.integers([1, 5], -6, 9), d.covariance([[6, 3], [3, 9]])
    long, eye = np.tile(mu, 3), np.eye(3)
    return Problem(
        given=dict(mu=mu, Sigma=Sigma),
        answer=ask.Parts(
            joint=ask.Normal(
                (long, np.kron(eye, Sigma)),
                mistakes={
                    "other order": (
                        (np.repeat(mu, 3), np.kron(Sigma, eye)),
                        "This lists all the $X$'s first. Go pair by pair.",
                    ),
                    "factors swapped": (
                        (long, np.kron(Sigma, eye)),
                        "Your mean and your covariance matrix list the variables differently.",
                    ),
                    "copies": (
                        (long, np.kron(np.ones((3, 3)), Sigma)),
                        "This makes the three pairs copies of one another. What is the "
                        "covariance between independent pairs?",
                    ),
                },
            ),
            means=ask.Normal(
                (mu, Sigma / 3),
                mistakes={
                    "one pair": ((mu, Sigma), "This is the law of a single pair."),
                    "ninth": ((mu, Sigma / 9), "Three covariance matrices are added."),
                    "six numbers": (
                        (mu, Sigma / 6),
                        "Each mean is an average of three numbers, not of all six.",
                    ),
                    "sum": ((3 * mu, 3 * Sigma), "This is the law of the sum of the three pairs."),
                    "root": (
                        (mu, Sigma / np.sqrt(3)),
                        r"$\sqrt n$ divides a standard deviation. These are variances.",
                    ),
                },
            ),
        ),
        hints=[
            "Different pairs have covariance zero.",
            "`np.kron(A, B)` is the Kronecker product.",
        ],
        solution=r"""
            By independence the three characteristic functions multiply, and the product is that of
            $N_6(\mathbf{1}_3 \otimes \mu, I_3 \otimes \Sigma)$. Multiplying by
            $A = \frac13\mathbf{1}_3' \otimes I_2$ gives a normal vector with mean $\mu$ and
            covariance $\frac19\mathbf{1}_3'\mathbf{1}_3 \otimes \Sigma = <<Sigma / 3>>$.
        """,
        values=locals(),
    )


def model(g):
    joint = (np.tile(g.mu, 3), np.kron(np.eye(3), g.Sigma))
    means = (g.mu, g.Sigma / 3)
    return dict(joint=joint, means=means)


WRITTEN = r"""
Let $Z$ be the stacked vector and cut $t$ into pairs $t_j$. By independence
$E e^{it'Z} = \prod_j \exp(it_j'\mu - \frac12 t_j'\Sigma t_j)$, which is the characteristic function
of $N_6(\mathbf{1}_3 \otimes \mu, I_3 \otimes \Sigma)$. The means are $AZ$ with
$A = \frac13\mathbf{1}_3' \otimes I_2$, so they are normal, with mean
$\frac13\mathbf{1}_3'\mathbf{1}_3 \otimes \mu = \mu$ and covariance
$\frac19\mathbf{1}_3'\mathbf{1}_3 \otimes \Sigma = \Sigma/3$.
"""
