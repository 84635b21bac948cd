r"""Write it yourself

With NumPy alone, find the $p \times k$ loadings $L$ that maximise the likelihood for given
uniquenesses, and return the $p \times p$ matrix $LL'$.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Fit a factor model and judge its fit",
    level=3,
    minutes=15,
    section="The best loadings for given uniquenesses",
)
def pose(d: Draw) -> Problem:
    def common(R: np.ndarray, psi: np.ndarray, k: int, noise: float = 1) -> np.ndarray:
        theta, gamma = np.linalg.eigh(R / np.sqrt(np.outer(psi, psi)))
        L = np.sqrt(psi)[:, None] * gamma[:, -k:] * np.sqrt((theta[-k:] - noise).clip(min=0))
        return L @ L.T

    def inputs(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, int]:
        p = rng.integers(5, 8)
        X = rng.normal(size=(30, 2)) @ rng.normal(size=(2, p)) + rng.normal(size=(30, p))
        return np.asarray(np.corrcoef(X.T)), rng.uniform(0.2, 0.6, p), int(rng.integers(1, 3))

    def unfloored(R: np.ndarray, psi: np.ndarray, k: int) -> np.ndarray:
        scale = np.sqrt(np.outer(psi, psi))
        theta, gamma = np.linalg.eigh(R / scale)
        return scale * ((gamma[:, -k:] * (theta[-k:] - 1)) @ gamma[:, -k:].T)

    # Here the second eigenvalue is below 1, so the second factor gets no loadings.
    weak = (0.5 * np.eye(5) + 0.5, np.array([0.6, 0.7, 0.65, 0.8, 0.75]), 2)

    def largest(M: np.ndarray, k: int) -> np.ndarray:
        theta, gamma = np.linalg.eigh(M)
        return gamma[:, -k:] * theta[-k:].clip(min=0) @ gamma[:, -k:].T

    return Problem(
        answer=ask.Function(
            common,
            inputs=inputs,
            edge_cases=[weak],
            mistakes={
                "noise kept": (
                    lambda R, psi, k: common(R, psi, k, 0),
                    "Part of each eigenvalue belongs to the noise.",
                ),
                "not scaled back": (
                    lambda R, psi, k: common(R, psi, k) / np.sqrt(np.outer(psi, psi)),
                    "Your loadings are still in units of the noise.",
                ),
                "no floor": (
                    unfloored,
                    "What if an eigenvalue is below 1? $LL'$ cannot have a negative one.",
                ),
                "principal factors": (
                    lambda R, psi, k: largest(R - np.diag(psi), k),
                    r"This is the least-squares fit to $R - \Psi$. The likelihood first scales "
                    "each variable by its noise.",
                ),
                "components": (
                    lambda R, psi, k: largest(R, k),
                    "These are principal components, which make no use of the uniquenesses.",
                ),
                "noise added": (
                    lambda R, psi, k: common(R, psi, k) + np.diag(psi),
                    "This is the whole fitted matrix. Return $LL'$ alone.",
                ),
            },
        ),
        hints=[
            "Start by measuring each variable in units of its noise.",
            "`np.linalg.eigh` puts the largest eigenvalues last.",
        ],
        solution=r"""
            Take the $k$ largest eigenpairs of $\Psi^{-1/2}R\Psi^{-1/2}$. Column $j$ of $L$ is
            $\sqrt{\max(\theta_j - 1, 0)}\,\Psi^{1/2}\gamma_j$. The product $LL'$ is the same for
            every choice of signs and every rotation, so it is the thing to compare.
        """,
    )


def model(g):
    def common_part(R, psi, k):
        """LL' for the best k factors, given the correlation matrix R and the vector psi."""
        root = np.sqrt(psi)
        theta, gamma = np.linalg.eigh(R / np.outer(root, root))
        L = root[:, None] * gamma[:, -k:] * np.sqrt(np.maximum(theta[-k:] - 1, 0))
        return L @ L.T

    return common_part
