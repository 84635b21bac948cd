import numpy as np
import pytest
from reference import hard_case, r_cases

import mvcourse as mv

IRIS = mv.datasets.load("iris")
X = IRIS.iloc[:, :4]


def check(case, fit):
    case.check(total_within_ss=fit.within_ss, labels=fit.labels + 1)
    case.check(centers=fit.centers, sizes=fit.sizes)


@r_cases("kmeans_best")
def test_default_finds_the_best_of_r(case):
    data = case.X
    for seed in range(50):
        check(case, mv.kmeans(data, case.arguments["k"], rng=seed))


@r_cases("kmeans_from_starts")
def test_given_starts_agree_with_r(case):
    centers = case.X.iloc[np.array(case.arguments["start_rows"]) - 1]
    algorithm = case.arguments["algorithm"].lower()
    check(case, mv.kmeans(case.X, len(centers), centers=centers, algorithm=algorithm))


def test_default_escapes_local_minima():
    case = hard_case("Kmeans-single-start")
    for seed in range(50):
        case.check(wss=mv.kmeans(case.X, 4, rng=seed).within_ss)


def test_origin_common_unit_and_row_order():
    fit, A = mv.kmeans(X, 3), X.to_numpy()
    for data, unit in (A + 1e9, 1), (A * 1e-8, 1e-8), (A * 1e8, 1e8):
        other = mv.kmeans(data, 3)
        assert list(other.labels) == list(other.predict(data)) == list(fit.labels)
        assert other.within_ss / unit**2 == pytest.approx(fit.within_ss)
    assert mv.kmeans(A[::-1], 3).within_ss == pytest.approx(fit.within_ss)
    assert fit.predict(X.iloc[:, ::-1]).equals(fit.labels)


@pytest.mark.parametrize("algorithm", ["lloyd", "macqueen", "hartigan"])
def test_history_replays_the_run(algorithm):
    A, labels = np.random.default_rng(0).normal(size=(600, 2)), np.zeros(600, int)
    fit = mv.kmeans(A, 3, partition=np.arange(600) % 3, algorithm=algorithm)
    for step in fit.history:
        labels[step.rows] = step.to
        assert np.allclose(step.centers, [A[labels == j].mean(axis=0) for j in range(3)])
        assert np.isclose(step.within_ss, ((A - step.centers[labels]) ** 2).sum())
    assert list(labels) == list(fit.labels) == list(fit.predict(A))
    assert (np.diff([step.within_ss for step in fit.history]) < 0).all()


def test_only_hartigan_moves_a_row_away_from_its_nearest_centre():
    for algorithm, expected in ("lloyd", 8), ("macqueen", 8), ("hartigan", 4.5):
        fit = mv.kmeans([0, 4, 7], 2, partition="a a b".split(), algorithm=algorithm)
        assert fit.within_ss == pytest.approx(expected)


@pytest.mark.parametrize("algorithm", ["lloyd", "macqueen", "hartigan"])
def test_no_cluster_is_empty(algorithm):
    fit = mv.kmeans([0, 1, 2, 9], 3, centers=[1, 1, 100], algorithm=algorithm)
    assert fit.sizes.min() == 1 and fit.within_ss == pytest.approx(0.5)
    repeated = np.repeat([0.1, 0.7, 1.3], 70)
    assert mv.kmeans(repeated, 3, algorithm=algorithm).within_ss == pytest.approx(0)
    assert mv.kmeans([5, 5], 1, algorithm=algorithm).within_ss == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (dict(X=[1, 1, 2], k=3), "2 distinct rows"),
        (dict(X=X, k=0), "k must be"),
        (dict(X=IRIS, k=2), "species"),
        (dict(X=X, k=2, centers=X[:3]), "has 3 clusters"),
        (dict(X=X, k=2, partition=IRIS.species), "has 3 clusters"),
        (dict(X=X, k=3, centers=X[:3], partition=IRIS.species), "not both"),
    ],
)
def test_undefined_input(arguments, message):
    with pytest.raises(ValueError, match=message):
        mv.kmeans(**arguments)


def test_silhouette_agrees_with_r(monkeypatch):
    # D <- as.matrix(dist(iris[1:4])); g <- iris$Species; for each i:
    # m <- tapply(D[i,-i], g[-i], mean); a <- m[g[i]]; b <- min(m[-as.integer(g[i])])
    monkeypatch.setitem(mv.silhouette.__globals__, "BLOCK", 1000)  # many blocks
    for data in X, X + 1e9:
        s = mv.silhouette(data, IRIS.species)
        np.testing.assert_allclose([s.mean(), s.iloc[106]], [0.5034774407, -0.3748405157], 1e-6)
    assert list(mv.silhouette([1, 1, 1], [0, 0, 1])) == [0, 0, 0]


def test_large_data_are_finished_on_every_row():
    A = np.random.default_rng(0).normal(size=(12_000, 2)) * [2, 1]
    fit = mv.kmeans(A, 3, starts=10)
    assert list(fit.labels) == list(fit.predict(A))
    assert np.allclose(fit.centers, [A[fit.labels == j].mean(axis=0) for j in range(3)])
    assert len(mv.kmeans(A, 3, partition=fit.labels).history) == 1


def test_sampling_does_not_miss_a_tiny_distant_cluster():
    A = np.random.default_rng(0).normal(size=(100_000, 2))
    A[:50_000, 0] += 12
    A[-2:, 1] += 1000
    for seed in range(4):
        assert list(mv.kmeans(A, 3, rng=seed, starts=5).sizes) == [50_000, 49_998, 2]
    assert mv.kmeans(np.zeros(12_000), 1).within_ss == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("k", [1, 4])
def test_many_overlapping_rows_end_nearest_to_their_own_centre(k):
    A = np.random.default_rng(0).normal(size=(30_000, 3))
    fit = mv.kmeans(A, k, starts=3)
    d2 = np.square(A[:, None] - fit.centers).sum(axis=2)
    assert (d2.argmin(axis=1) == fit.labels).all()
    assert len(fit.history) < 100  # the start left few single moves to make


@pytest.mark.parametrize("seed", range(4))
def test_a_code_for_a_missing_value_takes_one_cluster_and_leaves_the_rest(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(3000, 3)) + 3 * rng.normal(size=(8, 3))[rng.integers(8, size=3000)]
    with_code = mv.kmeans(np.vstack([X, np.full(3, 999_999_999)]), 7)
    assert with_code.within_ss == pytest.approx(mv.kmeans(X, 6).within_ss, rel=1e-3)
