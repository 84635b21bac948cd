import numpy as np
import pytest
from numpy.testing import assert_allclose
from reference import r_cases
from scipy import stats

import mvcourse as mv

MARKS = mv.datasets.load("exam_marks")
X, Y = MARKS.iloc[:, :2], MARKS.iloc[:, 2:]
FIT = mv.canonical_correlation(X, Y)


@r_cases("block_independence")
def test_agrees_with_r(case):
    second = case.frame[case.arguments["columns2"]]
    for blocks in (case.X, second), (second, case.X):
        t = mv.canonical_correlation(*blocks)
        case.check(canonical_correlations=t.correlations, wilks=t.statistic, F=t.pivot)
        case.check(df1=t.df[0], df2=t.df[1], p_F=t.pvalue)
        b = mv.canonical_correlation(*blocks, method="bartlett")
        case.check(bartlett_chi2=b.pivot, bartlett_df=b.df, bartlett_p=b.pvalue)
        assert all(f"{test.pivot:.5g}" in str(test.explain()) for test in (t, b))


def test_coefficients_agree_with_cancor():
    # cc <- cancor(marks[, 1:2], marks[, 3:5]); cc$xcoef * sqrt(87); cc$ycoef[, 1:2] * sqrt(87)
    A = [[0.0258331867, 0.0636149568], [0.0514592811, -0.0754431421]]
    B = [[0.08190949552, 0.00802036157, 0.00345485559], [0.0903565961, -0.0984014935, 0.014330572]]
    assert_allclose(FIT.x_coefficients, A, rtol=1e-7)
    assert_allclose(FIT.y_coefficients.T, B, rtol=1e-7)


def test_scores_and_structure_are_what_they_claim():
    r = np.diag(FIT.correlations)
    scores = np.hstack([FIT.x_scores, FIT.y_scores])
    assert_allclose(np.cov(scores.T), np.block([[np.eye(2), r], [r, np.eye(2)]]), atol=1e-12)
    R = np.corrcoef(MARKS.T, scores.T)
    assert_allclose(FIT.x_structure, R[:2, 5:7], atol=1e-12)
    assert_allclose(FIT.y_structure, R[2:5, 7:], atol=1e-12)


def test_remaining_correlations():
    rest = FIT.remaining(1, "bartlett")
    assert_allclose([rest.pivot, rest.df], [-84 * np.log(1 - 0.0409459362900025**2), 2])
    assert FIT.remaining(0).summary in FIT.summary
    with pytest.raises(ValueError, match="from 0 to 1"):
        FIT.remaining(2)


def test_one_variable_each_is_pearson():
    t, pearson = (
        mv.canonical_correlation(X.vectors, -Y.algebra),
        stats.pearsonr(X.vectors, Y.algebra),
    )
    assert_allclose([*t.correlations, t.pvalue], [pearson.statistic, pearson.pvalue])


@pytest.mark.parametrize(
    "blocks",
    [
        (X * [1e-8, 1e8], Y * [1e8, 1, 1e-8]),
        (X + 1e9, Y - 1e9),
        (X, Y[::-1]),
        (X[::-1], Y),
        (X.to_numpy(), Y.to_numpy()),
    ],
)
def test_invariance(blocks):
    t = mv.canonical_correlation(*blocks)
    assert_allclose([*t.correlations, t.pvalue], [*FIT.correlations, FIT.pvalue])
    assert_allclose(t.y_structure, FIT.y_structure)


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        ((X[:5], Y[:5]), "n=5 rows"),
        ((X, Y[:50]), "same objects"),
        ((X, Y.assign(c=3)), r"Y\[c\].*constant"),
        ((X, Y.assign(c=X.vectors)), r"X\[vectors\].*Y\[c\].*dependent"),
        ((X, Y.mask(Y > 80)), "missing"),
    ],
)
def test_undefined_input(blocks, message):
    with pytest.raises(ValueError, match=message):
        mv.canonical_correlation(*blocks)


def test_level_at_twenty_rows():
    samples = np.random.default_rng(0).standard_normal((2000, 20, 7))
    rate = np.mean([mv.canonical_correlation(Z[:, :3], Z[:, 3:]).pvalue < 0.05 for Z in samples])
    assert abs(rate - 0.05) < 0.015
