"""The level and the power of every test's default p-value, on normal data.

    python -m tools.levels [--reps 2000] [--seed 0] [--sizes 20x10 ...] [design ...]

The rule: at every size that it accepts, a test rejects at most 7% of true hypotheses at the 5%
level, and it can reject a false one. A cell fails if its level is over 7% by more than two Monte
Carlo errors, or if it rejects a grossly false hypothesis no more than 15% of the time.
"""

import argparse
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

import mvcourse as mv
from mvcourse.core.labels import Data, Matrix
from mvcourse.core.results import HypothesisTest

SIZES = [(10, 1), (10, 2), (10, 3), (10, 5), (14, 7), (20, 2), (20, 5), (20, 10), (40, 20), (60, 4)]
RESAMPLES = 39  # a p-value of 0.05 is then exactly two ranks in forty
SLOW = {"box_cox", "factors"}  # iterative fits, which get a quarter of the samples

Tests = dict[str, HypothesisTest | None]
# A design turns standard normal rows Z into its data and tests them. `off` is 0 for a true
# hypothesis and 1 for a grossly false one.
Design = Callable[[Matrix, int, np.random.Generator], Tests]
DESIGNS: dict[str, Design] = {}


def design(function: Design) -> Design:
    DESIGNS[function.__name__] = function
    return function


def _four(tests: Data) -> Tests:
    return {name: getattr(tests, name) for name in ["wilks", "pillai", "hotelling_lawley", "roy"]}


def _groups(n: int, g: int) -> Data:
    """g groups of unequal sizes."""
    return np.minimum(np.arange(n) % (g + 1), g - 1)


def _shifts(levels: Data, p: int) -> Matrix:
    """Group means far apart, in as many directions as there are."""
    return 30 * np.eye(levels.max() + 1, p)[levels]


def _falling(p: int, rho: float) -> Matrix:
    return rho ** abs(np.arange(p)[:, None] - np.arange(p))


def _tied(Z: Matrix, off: int) -> Matrix:
    """Columns that share a large common part."""
    return Z + 10.0 * off * Z[:, :1]


def _skewed(Z: Matrix, off: int) -> Matrix:
    return np.exp(3 * Z) if off else Z


@design
def means(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    p, k = Z.shape[1], len(Z) // 3
    return {
        "known Σ": mv.mean_test(Z + 30 * off, np.zeros(p), np.eye(p)),
        "one sample": mv.hotelling_one_sample(Z + 30 * off, np.zeros(p)),
        "paired": mv.hotelling_paired(Z + 30 * off, rng.normal(size=Z.shape)),
        "two samples": mv.hotelling_two_sample(Z[:k] + 30 * off, Z[k:]),
    }


@design
def unequal_covariances(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """The smallest group that is accepted, against n rows."""
    p = Z.shape[1]
    small = rng.normal(size=(p + 1, p)) + 100 * off
    spreads: dict[str, Data] = {
        "1:9": 1 / 3,
        "9:1": 3,
        "100:1": 10,
        "10,000:1": 100,
        "mixed": np.geomspace(10, 0.3, p),
    }
    return {
        name: mv.hotelling_two_sample(small * sd, Z, equal_cov=False)
        for name, sd in spreads.items()
    }


@design
def manova(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    groups = _groups(len(Z), 4)
    return _four(mv.manova(Z + off * _shifts(groups, Z.shape[1]), groups))


@design
def regression(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """As many predictors as responses, or as many as leave E regular."""
    n, p = Z.shape
    X = rng.normal(size=(n, min(p, n - p - 1)))
    return _four(mv.regression(X, Z + 100 * off * X @ np.eye(X.shape[1], p)).test())


@design
def two_way(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    a, b = np.arange(len(Z)) % 2, _groups(len(Z), 2)
    X = Z + 30 * off * (a * b)[:, None]
    two, three = (mv.two_way_manova(X, a, b, ss_type=kind) for kind in (2, 3))
    return {"II": two.first.wilks, "III": three.first.wilks, "interaction": two.interaction.wilks}


@design
def covariances(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    return {"Σ = Σ₀": mv.covariance_test(Z * (1 + 9 * off), np.eye(Z.shape[1]))}


@design
def correlations(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    X, tests = _tied(Z, off), {}
    for rho in 0.5, 0.9:
        R0 = _falling(Z.shape[1], rho)
        tests[f"R₀ {rho}"] = mv.correlation_test(X if off else Z @ np.linalg.cholesky(R0).T, R0)
    return {"sphericity": mv.sphericity(X), "independence": mv.independence(X), **tests}


@design
def box(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """The smallest group that is accepted, against n rows; and three equal groups."""
    p = Z.shape[1]
    small, third = rng.normal(size=(p + 1, p)) * (1 + 29 * off), rng.normal(size=Z.shape)
    equal = {1: Z * (1 + 29 * off), 2: rng.normal(size=Z.shape), 3: third}
    return {"unequal": mv.box_m({1: small, 2: Z}), "equal": mv.box_m(equal)}


@design
def canonical(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """Two blocks of up to p columns; `remaining` has a strong first pair."""
    n, p = Z.shape
    Y = rng.normal(size=(n, min(p, n - p - 1)))
    Y += 30 * off * Z[:, : Y.shape[1]]
    tests: Tests = {"all": mv.canonical_correlation(Z, Y)}
    if Y.shape[1] > 1:
        Y[:, 0] += 30 * Z[:, 0]
        tests["remaining"] = mv.canonical_correlation(Z, Y).remaining(1)
    return tests


@design
def profiles(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    groups = _groups(len(Z), 3)
    found = mv.profile_analysis(
        Z + off * _shifts(groups, Z.shape[1]) * [*range(Z.shape[1])], groups
    )
    return {"parallel": found.parallel, "coincident": found.coincident, "flat": found.flat}


@design
def repeated(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """Spherical errors for Mauchly's test; for the F tests, each subject has their own slope."""
    (n, p), groups = Z.shape, _groups(len(Z), 2)
    time = np.linspace(-1, 1, p)
    slopes = 3 * rng.normal(size=(n, 1)) * time
    X = Z + slopes + 30 * off * groups[:, None] * time
    two, three = (mv.repeated_measures(X, groups, ss_type=kind) for kind in (2, 3))
    mauchly = mv.repeated_measures(Z + 10 * off * slopes, groups).sphericity
    return {"flat": two.flat, "flat III": three.flat, "parallel": two.parallel, "Mauchly": mauchly}


@design
def bootstrap(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    p = Z.shape[1]
    return {
        "mean": mv.bootstrap_mean_test(Z + 3 * off, np.zeros(p), reps=RESAMPLES, rng=rng),
        "Σ": mv.bootstrap_covariance_test(Z * (1 + 4 * off), np.eye(p), reps=RESAMPLES, rng=rng),
    }


@design
def permutation(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    k = len(Z) // 3
    return {"T²": mv.permutation_test(Z[:k] + 30 * off, Z[k:], RESAMPLES, rng)}


@design
def empirical(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    return {"−2 ln R": mv.empirical_likelihood(Z + 3 * off, np.zeros(Z.shape[1]))}


@design
def normality(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    X = _skewed(Z, off)
    mardia, srivastava = mv.mardia(X), mv.srivastava(X)
    return {
        "b₁": mardia.skewness,
        "b₂": mardia.kurtosis,
        "s₁": srivastava.skewness,
        "s₂": srivastava.kurtosis,
        "Henze-Zirkler": mv.henze_zirkler(X),
        "Lilliefors": mv.lilliefors(X[:, 0]),
    }


@design
def box_cox(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """The logarithms are normal."""
    return {"λ = 0": mv.box_cox(np.exp(Z)).test(2 * off, reps=RESAMPLES, rng=rng)}


@design
def eigenvalues(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    p = Z.shape[1]
    X = Z * np.geomspace(1, 1 + 29 * off, p)
    tests: Tests = {"all": mv.pca(X).equal_eigenvalues(0)}
    if p > 2:
        tests["after 1"] = mv.pca(X * np.r_[300, np.ones(p - 1)]).equal_eigenvalues(1)
    return tests


@design
def factors(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """One factor; or two, each behind half of the variables."""
    common = rng.normal(size=(len(Z), 2))[:, off * np.arange(Z.shape[1]) % 2]
    return {"one factor": mv.factor_analysis(Z + (1 + 9 * off) * common, 1).test}


@design
def pairs(Z: Matrix, off: int, rng: np.random.Generator) -> Tests:
    """The first two variables, given the rest; and the first against all the others."""
    rest, second = list(range(2, Z.shape[1])), np.arange(Z.shape[1]) == 1
    X, other = Z + 10 * off * second * Z[:, :1], rng.normal(size=Z.shape)
    alike = [Z + 3 * second * Z[:, :1], other + (3 - 6 * off) * second * other[:, :1]]
    return {
        "zero": mv.zero_correlation(X, rest),
        "multiple": mv.multiple_correlation(X, 0),
        "equal": mv.equal_correlations(alike[0], alike[1], rest),
    }


class Cell(NamedTuple):
    """One test at one size."""

    test: str
    level: float
    power: float
    reps: int

    @property
    def holds(self) -> bool:
        return self.level <= 0.07 + 2 * (0.07 * 0.93 / self.reps) ** 0.5 and self.power > 0.15


def measure(name: str, n: int, p: int, reps: int, seed: int = 0) -> Iterator[Cell]:
    """The cells of one design at one size. A ValueError means that the size is refused."""
    rng = np.random.default_rng([seed, n, p])

    def rates(off: int, reps: int) -> dict[str, float]:
        runs = [DESIGNS[name](rng.normal(size=(n, p)), off, rng) for _ in range(reps)]
        pvalues = [{key: t.pvalue for key, t in run.items() if t is not None} for run in runs]
        return {key: float(np.mean([run[key] <= 0.05 for run in pvalues])) for key in pvalues[0]}

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Heywood")  # common in samples this small
        levels, powers = rates(0, reps), rates(1, max(20, reps // 20))
    return (Cell(test, levels[test], powers[test], reps) for test in levels)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("designs", nargs="*", help=f"any of {', '.join(DESIGNS)}")
    parser.add_argument("--reps", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sizes", nargs="+", default=[f"{n}x{p}" for n, p in SIZES])
    args = parser.parse_args()
    if unknown := set(args.designs) - set(DESIGNS):
        parser.error(f"there is no design {', '.join(unknown)}")
    failures = 0
    for name in args.designs or DESIGNS:
        reps = max(args.reps // 4, 1) if name in SLOW else args.reps
        print(f"{name}: level (power), in %")
        for size in args.sizes:
            n, p = map(int, size.split("x"))
            try:
                cells = list(measure(name, n, p, reps, args.seed))
            except ValueError as error:
                print(f"  {size:>7}  refused: {str(error)[:80]}", flush=True)
                continue
            failures += sum(not cell.holds for cell in cells)
            shown = (
                f"{c.test} {100 * c.level:.1f} ({100 * c.power:.0f}){'' if c.holds else ' FAILS'}"
                for c in cells
            )
            print(f"  {size:>7}  {', '.join(shown)}", flush=True)
    print(f"{failures} cells fail.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
