"""What is timed. A contender is a public call, and a way to read one number from its result.

Only the call is timed. The numbers must agree. In R, the result is `r`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pingouin
import scipy
from sklearn.cluster import KMeans
from sklearn.covariance import MinCovDet
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis as LDA
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis as QDA
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from statsmodels.multivariate.manova import MANOVA
from statsmodels.stats import multivariate as sm

import mvcourse as mv
from benchmarks.contest import Sample

SMALL, MEDIUM, LARGE, SIMULATED = (150, 4), (5_000, 10), (200_000, 20), (30, 3)
Contender = tuple[Callable[[Sample], Any], Callable[[Any, Sample], float]]


@dataclass(frozen=True)
class Task:
    name: str
    ours: Contender
    peers: dict[str, Contender | tuple[str, str]]  # strings are R code
    sizes: tuple[tuple[int, int], ...] = (SMALL, MEDIUM, LARGE)
    rtol: float = 1e-7
    most_rows: dict[str, int] = field(
        default_factory=dict
    )  # beyond it a peer needs hours or 100 GB
    slow: str = ""  # at the largest size this peer needs gigabytes
    objective: bool = False  # the answer is to be minimised: ours may be lower


def zero(s: Sample) -> np.ndarray:
    return np.zeros(s.X.shape[1])


def itself(result: Any, s: Sample) -> float:
    return result


def statistic(test: Any, s: Sample) -> float:
    return test.statistic


def first(table: Any, s: Sample) -> float:
    return abs(np.asarray(table).flat[0])


def sm_wilks(X: Any, groups: Any) -> float:
    dummies = np.asarray(groups)[:, None] == np.unique(np.asarray(groups[:100]))
    contrast = [("groups", np.array([[1, -1, 0], [1, 0, -1]]))]
    return MANOVA(X, dummies.astype(float)).mv_test(contrast)["groups"]["stat"].iloc[0, 0]


def sm_box(X: Any, groups: Any) -> float:
    parts = [X[groups == name] for name in np.unique(np.asarray(groups[:100]))]
    return sm.test_cov_oneway([np.cov(A.T) for A in parts], list(map(len, parts))).statistic_base


def accuracy(predicted: Any, s: Sample) -> float:
    return np.mean(np.asarray(predicted) == np.asarray(s.groups))


def own_class(posterior: Any, s: Sample) -> float:
    return np.asarray(posterior)[:100].max(axis=1).mean()


def spread(X: Any, rows: Any) -> float:
    """The p-th root of the determinant that MCD minimises."""
    return np.exp(np.linalg.slogdet(np.cov(np.asarray(X)[rows].T))[1] / X.shape[1])


def sk_mcd(s: Sample) -> Any:
    n, p = s.X.shape
    return MinCovDet(support_fraction=((n + p + 1) // 2 + 0.5) / n, random_state=0).fit(s.X)


def sk_leave_one_out(s: Sample) -> np.ndarray:
    return cross_val_predict(LDA(), s.X, s.groups, cv=LeaveOneOut(), method="predict_proba")


def sk_kmeans(s: Sample) -> Any:
    return KMeans(3, n_init=10, random_state=0).fit(s.X)


def least_squares(s: Sample) -> np.ndarray:
    return np.linalg.lstsq(np.column_stack([np.ones(len(s.X)), s.X]), s.y)[0]


def sk_pcr(s: Sample) -> float:
    """One PCA and one regression a fold: the scores are orthogonal, so that serves every k."""
    X, y, errors = np.asarray(s.X), np.asarray(s.y), 0
    for test in np.array_split(np.random.default_rng(0).permutation(len(X)), 10):
        pca = PCA()
        fit = LinearRegression().fit(pca.fit_transform(np.delete(X, test, 0)), np.delete(y, test))
        fitted = fit.intercept_ + np.cumsum(pca.transform(X[test]) * fit.coef_, axis=1)
        errors += np.square(y[test, None] - fitted).sum(axis=0)
    return errors[-1] / len(X)


def scipy_permutation(s: Sample) -> Any:
    """T² rises with the distance between the means of rows whitened once, which SciPy permutes."""
    Z, half = np.asarray(mv.whiten(s.X)), len(s.first)

    def length(i: np.ndarray, j: np.ndarray, axis: int) -> np.ndarray:
        return np.square(Z[i].sum(axis=-2)).sum(axis=-1)

    rows = np.split(np.arange(len(Z)), [half])
    options: Any = dict(n_resamples=resamples(s), batch=max(1, 2**20 // Z.size), rng=0)
    return scipy.stats.permutation_test(rows, length, alternative="greater", **options)


def resamples(s: Sample) -> int:
    return min(9999, max(399, 5_000_000 // len(s.X) - 1))


def top_eigenvalue(X: np.ndarray) -> np.ndarray:
    D = X - X.mean(axis=-2, keepdims=True)
    return np.linalg.eigvalsh(D.mT @ D)[..., -1] / (X.shape[-2] - 1)


def scipy_bootstrap(s: Sample) -> float:
    X = np.asarray(s.X)
    options: Any = dict(n_resamples=resamples(s), batch=max(1, 2**18 // X.size), rng=0)
    rows = [np.arange(len(X))]
    result = scipy.stats.bootstrap(
        rows, lambda i, axis: top_eigenvalue(X[i]), method="percentile", **options
    )
    return result.standard_error


def simulation(name: str, ours: Callable[..., Any], peer: Callable[..., float]) -> Task:
    """10,000 statistics of normal samples, against a loop over statsmodels."""
    groups = np.repeat([0, 1, 2], 10)

    def loop(s: Sample) -> float:
        rng = np.random.default_rng(0)
        return np.mean([peer(rng.standard_normal(SIMULATED), groups) for _ in range(10_000)])

    def stacked(s: Sample) -> float:
        return mv.simulate(lambda X: ours(X, groups), SIMULATED).mean()

    peers: Any = {"statsmodels": (loop, itself)}
    return Task(f"10,000 simulated {name}", (stacked, itself), peers, (SIMULATED,))


T2_IN_R, ACCURACY_IN_R = "r$statistic[1]", "mean(r$class == g)"
OWN_CLASS_IN_R = "mean(apply(r$posterior[1:100, ], 1, max))"

TASKS = [
    Task(
        "T², one sample",
        (lambda s: mv.hotelling_one_sample(s.X, zero(s)), statistic),
        {
            "statsmodels": (lambda s: sm.test_mvmean(s.X, zero(s)), lambda r, s: r.t2),
            "pingouin": (lambda s: pingouin.multivariate_ttest(s.X), first),
            "R rrcov": ("rrcov::T2.test(X, mu = rep(0, p))", T2_IN_R),
        },
    ),
    Task(
        "T², two samples",
        (lambda s: mv.hotelling_two_sample(s.first, s.second), statistic),
        {
            "statsmodels": (lambda s: sm.test_mvmean_2indep(s.first, s.second), lambda r, s: r.t2),
            "pingouin": (lambda s: pingouin.multivariate_ttest(s.first, s.second), first),
            "R rrcov": ("rrcov::T2.test(first, second)", T2_IN_R),
        },
    ),
    Task(
        "MANOVA",
        (lambda s: mv.manova(s.X, s.groups), lambda r, s: r.wilks.statistic),
        {
            "statsmodels": (lambda s: sm_wilks(s.X, s.groups), itself),
            "R": ('summary(manova(as.matrix(X) ~ g), test = "Wilks")', "r$stats[1, 2]"),
        },
    ),
    Task(
        "Box's M",
        (lambda s: mv.box_m(s.X, s.groups), statistic),
        {"statsmodels": (lambda s: sm_box(s.X, s.groups), itself)},
    ),
    Task(
        "Mardia",
        (lambda s: mv.mardia(s.X, "asymptotic"), lambda r, s: r.skewness.statistic),
        {"R psych": ("psych::mardia(X, plot = FALSE)", "r$b1p * (n / (n - 1))^3")},
        most_rows={"R psych": 5_000},
    ),
    Task(
        "Henze-Zirkler",
        (lambda s: mv.henze_zirkler(s.X, "asymptotic"), statistic),
        {"pingouin": (lambda s: pingouin.multivariate_normality(s.X), lambda r, s: r.hz)},
        (SMALL, MEDIUM, (20_000, 20)),
        slow="pingouin",
    ),
    Task(
        "Box-Cox",
        (lambda s: mv.box_cox(s.positive), lambda r, s: 1 + np.asarray(r.lambdas)[0]),
        {"R car": ("car::powerTransform(positive)", "1 + r$lambda[1]")},
        rtol=1e-3,
        most_rows={"R car": 5_000},
    ),
    Task(
        "MCD",
        (lambda s: mv.mcd(s.X), lambda r, s: spread(s.X, np.asarray(r.support))),
        {
            "scikit-learn": (sk_mcd, lambda r, s: spread(s.X, r.raw_support_)),
            "R robustbase": ("robustbase::covMcd(X)", "det(cov(X[r$best, ]))^(1/p)"),
        },
        rtol=1e-3,
        most_rows={"scikit-learn": 5_000},
        objective=True,
    ),
    Task(
        "LDA, fit and predict",
        (lambda s: mv.lda(s.X, s.groups).predict(s.X), accuracy),
        {
            "scikit-learn": (lambda s: LDA("lsqr").fit(s.X, s.groups).predict(s.X), accuracy),
            "R MASS": ("predict(MASS::lda(X, g), X)", ACCURACY_IN_R),
        },
        rtol=0.02,  # scikit-learn divides by n
    ),
    Task(
        "QDA, fit and predict",
        (lambda s: mv.qda(s.X, s.groups).predict(s.X), accuracy),
        {
            "scikit-learn": (lambda s: QDA().fit(s.X, s.groups).predict(s.X), accuracy),
            "R MASS": ("predict(MASS::qda(X, g), X)", ACCURACY_IN_R),
        },
        rtol=0.02,
    ),
    Task(
        "LDA, leave-one-out",
        (lambda s: mv.lda(s.X, s.groups).leave_one_out(), own_class),
        {
            "scikit-learn": (sk_leave_one_out, own_class),
            "R MASS": ("MASS::lda(X, g, CV = TRUE)", OWN_CLASS_IN_R),
        },
        rtol=0.02,
        most_rows={"scikit-learn": 150},
    ),
    Task(
        "QDA, leave-one-out",
        (lambda s: mv.qda(s.X, s.groups).leave_one_out(), own_class),
        {"R MASS": ("MASS::qda(X, g, CV = TRUE)", OWN_CLASS_IN_R)},
    ),
    Task(
        "PCA with scores",
        (lambda s: mv.pca(s.X).scores, first),
        {
            "scikit-learn": (lambda s: PCA().fit_transform(s.X), first),
            "R": ("prcomp(X)", "abs(r$x[1, 1])"),
        },
    ),
    Task(
        "PCR, 10-fold",
        (lambda s: mv.pcr_errors(s.X, s.y), lambda r, s: r[-1]),
        {
            "scikit-learn": (sk_pcr, itself),
            "R pls": ('pls::pcr(y ~ as.matrix(X), validation = "CV")', "r$validation$PRESS[p] / n"),
        },
        rtol=0.05,  # R draws other folds
    ),
    Task(
        "Permutation T²",
        (lambda s: mv.permutation_test(s.first, s.second, resamples(s)), lambda r, s: 1 + r.pvalue),
        {"SciPy": (scipy_permutation, lambda r, s: 1 + r.pvalue)},
        rtol=0.07,  # simulation error
    ),
    simulation(
        "T²", lambda X, g: mv.t_squared(X, [0, 0, 0]), lambda X, g: sm.test_mvmean(X, [0, 0, 0]).t2
    ),
    simulation("Λ", lambda X, g: mv.wilks_statistic(X, g), sm_wilks),
    simulation("M", lambda X, g: mv.box_statistic(X, g), sm_box),
    Task(
        "Ward linkage",
        (lambda s: mv.hierarchical(s.X, linkage="ward"), lambda r, s: r.heights[-1]),
        {"SciPy": (lambda s: scipy.cluster.hierarchy.linkage(s.X, "ward"), lambda r, s: r[-1, 2])},
        (SMALL, MEDIUM),
    ),
    Task(
        "k-means, 10 starts",
        (lambda s: mv.kmeans(s.X, 3, starts=10), lambda r, s: r.within_ss),
        {"scikit-learn": (sk_kmeans, lambda r, s: r.inertia_)},
        rtol=1e-3,
        objective=True,
    ),
    Task(
        "Regression",
        (lambda s: mv.regression(s.X, s.y).coefficients, first),
        {"NumPy": (least_squares, first)},
    ),
    Task(
        "Bootstrap",
        (lambda s: mv.bootstrap(s.X, top_eigenvalue, resamples(s)), lambda r, s: r.standard_error),
        {"SciPy": (scipy_bootstrap, itself)},
        (SMALL, MEDIUM),
        rtol=0.1,
    ),
]
