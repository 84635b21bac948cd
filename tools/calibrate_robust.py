"""Fit SMALL_SAMPLE in mvcourse/stats/mcd_and_mve.py: `python tools/calibrate_robust.py mcd`.

For each n and p, find the factor by which the raw cut-off must grow to be passed by only
2.5% of the rows of normal samples. Then regress ln ln (factor) on `size_terms`.
"""

import sys

import numpy as np
from scipy import stats

from mvcourse.core.labels import Labels
from mvcourse.stats.mcd_and_mve import raw_distances, size_terms


def needed_factor(n: int, p: int, method: str, rng: np.random.Generator) -> float:
    """The 97.5% point of the raw distances of normal samples, over that of χ²."""
    samples = rng.standard_normal((int(np.clip(3000 / n, 16, 120)) * (8 if p == 1 else 1), n, p))
    d2 = [raw_distances(X, Labels(p), method, rng)[1] for X in samples]
    return float(np.quantile(d2, 0.975) / stats.chi2(p).ppf(0.975))


def main(method: str) -> None:
    """Print each size's factor, then the constants."""
    rng = np.random.default_rng(0)
    sizes = [(2 * p + extra, p) for p in (1, 2, 3, 5, 10, 20) for extra in (3, 8, 18, 44, 110)]
    factors = [needed_factor(n, p, method, rng) for n, p in sizes]
    terms = np.array([size_terms(n, p) for n, p in sizes])
    constants = np.linalg.lstsq(terms, np.log(np.log(factors)))[0]
    for size, factor, fitted in zip(sizes, factors, np.exp(np.exp(terms @ constants)), strict=True):
        print(size, f"needs {factor:.2f}, gets {fitted:.2f}")
    print(method, tuple(constants.round(3).tolist()))


if __name__ == "__main__":
    main(sys.argv[1])
