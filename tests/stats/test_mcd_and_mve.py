from itertools import combinations

import numpy as np
import pytest
from reference import hard_case, r_cases

import mvcourse as mv
from mvcourse.core.labels import Labels
from mvcourse.stats.mcd_and_mve import raw_distances

both = pytest.mark.parametrize("method", [mv.mcd, mv.mve])


def sample(n, p, seed=0):
    return np.random.default_rng(seed).normal(size=(n, p))


def log_det(X):
    D = X - X.mean(axis=-2, keepdims=True)
    return np.linalg.slogdet(D.mT @ D / (X.shape[-2] - 1))[1]


@r_cases("mcd_exact")
@pytest.mark.parametrize("rng", range(4))
def test_finds_the_subset_of_rs_exact_search(case, rng):
    support = mv.mcd(case.X, rng=rng).support
    best = case.X[support].to_numpy()
    case.check(
        h=len(best),
        best_subset_rows=np.flatnonzero(support) + 1,
        raw_center=best.mean(axis=0),
        log_det_subset_cov=log_det(best),
    )


@r_cases("robust_outliers")
def test_flags_against_r(case):
    if case.id.endswith("classical"):
        flags = mv.mahalanobis_sq(case.X) > case.arguments["cutoff"]
        case.check(flagged_rows=np.flatnonzero(flags) + 1)
        return
    fit = getattr(mv, case.id[-3:])(case.X)
    flagged = set(np.flatnonzero(fit.outliers) + 1)
    assert fit.cutoff == pytest.approx(case.arguments["cutoff"])
    assert flagged <= set(case.expected["ever_flagged_rows"])
    if "hbk" in case.id:
        assert flagged == set(case.expected["always_flagged_rows"])
    else:  # R flags more of a small sample, but it must be leaving out the same rows
        assert not fit.support.iloc[np.array(case.expected["always_flagged_rows"]) - 1].any()


@pytest.mark.parametrize(("n", "p"), [(11, 1), (14, 1), (12, 2), (13, 4), (18, 2), (19, 3)])
def test_mcd_equals_brute_force(n, p):
    subsets = np.array(list(combinations(range(n), (n + p + 1) // 2)))
    for seed in range(3):
        X = sample(n, p, seed)
        assert log_det(X[mv.mcd(X).support]) == pytest.approx(log_det(X[subsets]).min())


def least_log_det(X, h, bound):
    """Try every subset, dropping those already above `bound`: a new row never shrinks |V|."""
    U = np.column_stack([np.ones(len(X)), X])[np.argsort(-mv.mahalanobis_sq(X))]
    M = np.zeros((1, U.shape[1], U.shape[1]))  # Σuu' for each partial subset; |M| = size × |V|
    for i, u in enumerate(U):
        grown = M[M[:, 0, 0] < h] + np.outer(u, u)
        small = np.linalg.det(grown) / grown[:, 0, 0] <= np.exp(bound) * (h - 1) ** X.shape[1]
        M = np.concatenate([grown[small], M[M[:, 0, 0] + len(U) - 1 - i >= h]])
    return np.log(np.linalg.det(M).min() / h / (h - 1) ** X.shape[1])


@pytest.mark.parametrize("name", ["cork", "frets"])
def test_no_subset_beats_the_search_on_real_data(name):
    X = mv.whiten(mv.datasets.load(name)).to_numpy()
    found = [log_det(X[mv.mcd(X, rng=seed).support]) for seed in range(10)]
    assert found == pytest.approx([least_log_det(X, (len(X) + 5) // 2, min(found) + 1e-6)] * 10)


def test_the_six_trees_that_robustbase_flags_are_no_remoter_than_in_normal_samples():
    def sixth_largest(X):
        return np.sort(raw_distances(X, Labels(4), "mcd", 0)[1])[-6]

    cork = mv.datasets.load("cork").to_numpy(dtype=float)
    normal = np.array([sixth_largest(sample(28, 4, seed)) for seed in range(60)])
    assert np.mean(normal > sixth_largest(cork)) > 0.2
    assert not mv.mcd(cork).outliers.any()


@pytest.mark.parametrize(("n", "p", "shift"), [(20, 2, 8), (20, 4, 12), (28, 4, 10), (30, 3, 8)])
def test_small_samples_still_show_their_outliers(n, p, shift):
    samples = np.random.default_rng(0).normal(size=(30, n, p))
    samples[:, :3, 0] += shift
    flags = np.array([mv.mcd(X).outliers for X in samples])
    assert flags[:, :3].mean() > 0.85
    assert flags[:, 3:].mean() < 0.05


def test_mve_of_one_variable_is_the_shortest_half():
    x = np.array([20, 0, 10, 11, 30, 13, 14.0])
    assert sorted(x[mv.mve(x).support]) == [10, 11, 13, 14]


@both
@pytest.mark.parametrize(("n", "p"), [(20, 2), (28, 4), (50, 1), (50, 3), (50, 6), (200, 4)])
def test_flags_near_the_nominal_rate(method, n, p):
    flags = [method(sample(n, p, seed)).outliers for seed in range(max(12, 1200 // n))]
    assert 0.008 < np.mean(flags) < 0.05


@both
@pytest.mark.parametrize("p", [1, 3])
def test_affine_equivariance_and_row_order(method, p):
    X = sample(60, p)
    A = sample(p, p, 1) * np.logspace(-8, 8, p)
    before, after = method(X), method(X[::-1] @ A)
    assert (after.support[::-1] == before.support).all()
    assert np.allclose(after.cov, A.T @ before.cov @ A, atol=0)
    assert np.allclose(method(X + 1e9).distances_sq, before.distances_sq, atol=1e-3)


@both
@pytest.mark.parametrize(("n", "p"), [(15, 2), (60, 1), (60, 3), (1200, 3)])
def test_a_third_of_the_rows_at_1e9(method, n, p):
    X = sample(n, p)
    X[: n // 3] -= 1e9
    fit = method(X)
    assert fit.outliers[: n // 3].all()
    assert np.abs(fit.center).max() < 1


@both
def test_duplicated_rows_and_labels(method):
    cork = mv.datasets.load("cork")
    fit = method(cork.iloc[np.tile(np.arange(28), 3)])
    assert fit.support.sum() == 44
    assert list(fit.cov) == list(cork)
    assert (fit.outliers == (fit.distances_sq > fit.cutoff)).all()


@both
def test_exact_fits(method):
    with pytest.raises(ValueError, match="45 of 60 rows lie on the plane column 2 = 0"):
        method(hard_case("MCD-exact-fit").X)
    X = sample(60, 3)
    X[20:, 0] = 2 * X[20:, 2] + 5
    with pytest.raises(ValueError, match="40 of 60 rows .* column 0 -2 × column 2 = 5"):
        method(X)


@both
def test_too_few_rows(method):
    with pytest.raises(ValueError, match="n=5 rows"):
        method(sample(5, 3))


def test_titterington_finds_known_ellipsoids():
    square = [[1, 1], [1, -1], [-1, 1], [-1, -1], [0.5, 0.2], [0, 0.9]]
    cover = mv.titterington(square, tol=1e-8)
    assert np.allclose(cover.shape, np.eye(2), atol=1e-6)
    assert np.allclose(cover.weights, [0.25] * 4 + [0, 0], atol=1e-6)
    assert np.allclose(mv.titterington([0, 1, 2, 10], tol=1e-8).center, 5)


def test_on_many_rows_the_support_is_the_half_nearest_to_its_own_mean():
    A = np.random.default_rng(0).normal(size=(20_000, 4))
    A[::5] += 8
    support = mv.mcd(A).support
    D = A - A[support].mean(axis=0)
    d2 = (D @ np.linalg.inv(np.cov(A[support].T)) * D).sum(axis=1)
    assert d2[support].max() < 1.001 * d2[~support].min() and not support[::5].any()


@both
@pytest.mark.parametrize(("n", "p", "bad"), [(500, 20, 150), (3000, 25, 900), (2000, 12, 800)])
def test_a_far_cluster_is_found_when_no_random_start_is_clean(method, n, p, bad):
    X = sample(n, p)
    X[:bad] += 8
    fit = method(X)
    assert fit.outliers[:bad].all() and fit.outliers[bad:].mean() < 0.05
