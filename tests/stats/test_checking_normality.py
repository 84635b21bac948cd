import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from reference import hard_case, r_cases
from scipy import stats

import mvcourse as mv
from mvcourse.stats._machinery import calibration, shape

SETOSA = mv.datasets.load("iris").iloc[:50, :4]
TESTS = [mv.mardia, mv.srivastava, mv.henze_zirkler]


def parts(result):
    return [result.skewness, result.kurtosis] if hasattr(result, "skewness") else [result]


def statistics(test, X):
    return [t.statistic for t in parts(test(X, "asymptotic"))]


def normal(*size):
    return np.random.default_rng(1).standard_normal(size)


@r_cases("mardia")
def test_mardia_agrees_with_r(case):
    b1, b2 = parts(mv.mardia(case.X, "asymptotic"))
    shrink = 1 if case.arguments["divisor"] == "n" else 1 - 1 / len(case.X)
    case.check(b1p=b1.statistic * shrink**3, b2p=b2.statistic * shrink**2)
    if shrink == 1:
        case.check(skew_chi2=b1.pivot, skew_p=b1.pvalue, kurt_z=b2.pivot, kurt_p=b2.pvalue)


@r_cases("henze_zirkler")
def test_henze_zirkler_agrees_with_r(case):
    result = mv.henze_zirkler(case.X, "asymptotic")
    case.check(statistic=result.statistic, p=result.pvalue)


def test_srivastava_and_lilliefors_agree_with_r():
    # y <- prcomp(iris[1:50, 1:4])$x; y <- sweep(y, 2, sqrt(colMeans(y^2)), "/")
    # mean(colMeans(y^3)^2); mean(colMeans(y^4)); then pchisq and pnorm
    s1, s2 = parts(mv.srivastava(SETOSA, "asymptotic"))
    expected = [0.22403488435953, 3.59881466239919, 0.11313627214247, 0.08387551007562]
    assert [s1.statistic, s2.statistic, s1.pvalue, s2.pvalue] == pytest.approx(expected)
    # x <- iris$Sepal.Width[1:50]; ks.test(x, "pnorm", mean(x), sd(x))$statistic
    assert mv.lilliefors(SETOSA["sepal_width"]).statistic == pytest.approx(0.1046775427493)


def test_hard_cases():
    case = hard_case("HZ-integers")
    case.check(HZ=mv.henze_zirkler(case.X).statistic)
    assert mv.henze_zirkler(case.X).pvalue > 0.05
    case = hard_case("HZ-Mardia-scales")
    hz, b1 = mv.henze_zirkler(case.X), mv.mardia(case.X).skewness
    case.check(HZ=hz.statistic, b1p_divisor_n=b1.statistic)
    assert min(hz.pvalue, b1.pvalue) > 0.05
    case = hard_case("Mardia-tiny-p")
    case.check(p_divisor_n=mv.mardia(case.X, "asymptotic").skewness.pvalue)


@pytest.mark.parametrize(("n", "p"), [(600, 3), (300, 30), (30, 1)])
def test_tiles_and_third_moments_equal_the_definitions(n, p):
    X = normal(n, p) ** 3
    D = X - X.mean(axis=0)
    w = D @ np.linalg.solve(D.T @ D / n, D.T)
    own, b = w.diagonal(), (n * (2 * p + 1) / 4) ** (2 / (p + 4)) / 2
    hz = np.exp(-b * (own[:, None] + own - 2 * w) / 2).sum() / n + n * (1 + 2 * b) ** (-p / 2)
    hz -= 2 * (1 + b) ** (-p / 2) * np.exp(-b * own / (2 + 2 * b)).sum()
    assert statistics(mv.mardia, X) == pytest.approx([np.mean(w**3), np.mean(own**2)])
    assert statistics(mv.henze_zirkler, X) == pytest.approx([hz])


@pytest.mark.parametrize("test", TESTS)
def test_invariances(test):
    X = SETOSA.to_numpy()
    units = 1e-8 if test is mv.srivastava else np.array([1e-8, 1, 1e4, 1e8])
    for same in [X, X[::-1], X * units, X + 1e9, (10 * X).round().astype(int)]:
        assert statistics(test, same) == pytest.approx(statistics(test, SETOSA), rel=1e-5)


def test_srivastava_with_units_far_apart_takes_the_columns_in_turn():
    X = SETOSA.to_numpy()
    Y = np.linalg.qr(X - X.mean(axis=0))[0]  # the limit of the axes is Gram-Schmidt
    expected = [np.mean(stats.skew(Y) ** 2), np.mean(stats.kurtosis(Y) + 3)]
    assert statistics(mv.srivastava, X * [1e8, 1e3, 1e-3, 1e-8]) == pytest.approx(expected, 1e-4)


@pytest.mark.parametrize("test", [*TESTS, mv.plots.distance_qq])
def test_undefined_input(test):
    for X, message in [
        (normal(20, 19), "at least 21 rows"),
        (normal(3, 1), "at least 4 rows"),
        (SETOSA.assign(k=1), "'k' is constant"),
        (SETOSA.assign(k=SETOSA.sum(axis=1)), "linearly dependent"),
        (SETOSA.assign(k=np.nan), "missing"),
    ]:
        with pytest.raises(ValueError, match=message):
            test(X)
    with pytest.raises(ValueError, match="must be one of"):
        test(SETOSA, "exact")


def test_limits():
    with pytest.raises(ValueError, match="simulation is slow"):
        mv.henze_zirkler(normal(5000, 40))
    with pytest.raises(ValueError, match="one variable"):
        mv.lilliefors(SETOSA)
    with pytest.raises(ValueError, match="p = 2 only"):
        mv.plots.distance_qq(SETOSA, "log-log")
    with pytest.raises(ValueError, match="level=None"):
        mv.plots.normal_qq(normal(60_000))


@pytest.mark.parametrize(
    ("test", "n", "p"),
    [(test, 20, p) for test in TESTS for p in (1, 3, 18)]
    + [(mv.lilliefors, 20, 1), (mv.lilliefors, 2000, 1), (mv.srivastava, 260, 10)]
    + [(mv.mardia, 260, 10), (mv.mardia, 70, 40), (mv.mardia, 52, 50)],
)
def test_default_holds_its_level(test, n, p):
    mixing = np.triu(np.ones((p, p)))
    pvalues = np.array([[t.pvalue for t in parts(test(Z @ mixing))] for Z in normal(1500, n, p)])
    assert (pvalues <= 0.05).mean(axis=0) == pytest.approx(0.05, abs=0.018)


@pytest.mark.parametrize(("n", "p"), [(8, 2), (12, 8)])
def test_exact_moments(n, p):
    b1, b2 = mv.simulate(mv.mardia_statistics, (n, p), reps=100_000)
    first, second = shape.mardia_moments(n, p)
    assert [b1.mean(), b1.var()] == pytest.approx(first[:2], rel=0.03)
    assert [b2.mean(), b2.var(), stats.skew(b2)] == pytest.approx(second, rel=0.05)


def test_null_is_simulated_once_and_repeats():
    calibration._simulated.cache_clear()
    first = mv.mardia(SETOSA).skewness.pvalue
    mv.mardia(normal(50, 4))
    assert calibration._simulated.cache_info().misses == 1
    calibration._simulated.cache_clear()
    assert mv.mardia(SETOSA).skewness.pvalue == first != mv.mardia(SETOSA, rng=1).skewness.pvalue


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize(("n", "method"), [(50, "auto"), (2000, "auto"), (2000, "asymptotic")])
def test_floor_is_positive_and_shown(test, n, method):
    for result in parts(test(np.exp(3 * normal(n, 2)), method)):
        assert result.pvalue >= result.floor > 0
        assert ("p-value ≤" in result.summary) == (result.pvalue == result.floor)
        assert "@" not in result.explain().markdown
        if n == 50:
            assert result.pvalue in (0.0001, 0.0002)


@pytest.mark.parametrize("kind", ["beta", "chi2", "cube-root", "log-log", "margin"])
def test_normal_data_follow_the_diagonal_inside_the_envelope(kind):
    X = pd.DataFrame(normal(400, 2))
    ax = mv.plots.normal_qq(X[0]) if kind == "margin" else mv.plots.distance_qq(X, kind)
    x, y = ax.lines[-1].get_data()
    assert np.median(np.abs(y - x)) < 0.1 * x.std()
    assert ax.collections[0].get_paths()[0].contains_points(np.c_[x, x]).mean() > 0.95
    plt.close(ax.figure)


def test_a_generator_gives_fresh_draws():
    rng = np.random.default_rng(0)
    assert len({mv.mardia(SETOSA, reps=199, rng=rng).kurtosis.pvalue for _ in range(4)}) > 1


@pytest.mark.parametrize("n", [20, 256, 257])
def test_mardia_is_the_same_with_and_without_the_matrix(n):
    X = np.random.default_rng(n).exponential(size=(n, 3))
    tests = mv.mardia(X, "asymptotic")
    found = tests.skewness.statistic, tests.kurtosis.statistic
    assert found == pytest.approx(mv.mardia_statistics(X), rel=1e-12)
