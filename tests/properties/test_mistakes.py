"""What users pass by mistake is named by every function, and other frames work as pandas does."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from properties.table import DATA, numbers
from properties.test_properties import baseline, data, sample

import mvcourse as mv

ONE_COLUMN = {"lilliefors"}
TWO_SAMPLES = {"hotelling_two_sample", "permutation_test", "equal_correlations"}
X, GROUPS, Y = sample()
FRAME = pd.DataFrame(X, columns=list("abcd"))


# A table of counts may well be symmetric.
@pytest.mark.parametrize("name", sorted(set(DATA) - ONE_COLUMN - {"correspondence"}))
def test_a_correlation_matrix_is_not_taken_for_rows(name):
    R = np.corrcoef(sample(60, 12)[0].T)
    if name in TWO_SAMPLES:
        call = lambda d: getattr(mv, name)(sample(60, 12)[0], R)  # noqa: E731
    elif name == "regression":
        call = lambda d: mv.regression(d.y, R)  # noqa: E731
    else:
        call = DATA[name].call
    with pytest.raises(ValueError, match="correlation matrix.*Summary"):
        call(data(R, GROUPS[:12], Y[:12]))


@pytest.mark.parametrize("form", [np.array, np.tril, np.triu, lambda S: pd.DataFrame(S).round(1)])
def test_a_covariance_matrix_in_any_form(form):
    with pytest.raises(ValueError, match="covariance matrix.*Summary"):
        mv.pca(form(np.cov(X.T)))


@pytest.mark.parametrize("matrix", [FRAME.corr().round(2), FRAME.cov().round(2)])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda S: S.iloc[::-1],
        lambda S: pd.concat([FRAME.agg(["mean", "std"]), S]),
        lambda S: S.to_numpy() + 0.01 * np.eye(4, k=3),
    ],
    ids=["rows in another order", "under the means", "a typing mistake"],
)
def test_a_matrix_that_is_not_quite_symmetric(matrix, spoil):
    with pytest.raises(ValueError, match="4 × 4 co.* matrix.*Summary"):
        mv.pca(spoil(matrix))


def test_a_distance_matrix_is_not_taken_for_rows():
    with pytest.raises(ValueError, match="distance matrix"):
        mv.kmeans(mv.distance_matrix(X), 2)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("heading", ["2010", "NO", "index", "lipid"])
def test_distinct_whole_numbers_can_be_measurements(heading):
    mv.pca(FRAME.assign(**{heading: 7 * np.random.default_rng(0).permutation(60)}))


def test_a_square_table_of_data_is_data():
    assert_allclose(mv.mean(X[:4]), X[:4].mean(axis=0))


@pytest.mark.parametrize(
    "heading", ["Unnamed: 0", "ID", "rownames", "patient_id", "CaseID", "id_aluno"]
)
def test_a_column_that_is_called_row_numbers_is_refused(heading):
    table = FRAME.assign(**{heading: np.arange(60) + 1001}).sample(50, random_state=0)
    with pytest.raises(ValueError, match=f"'{heading}' numbers the rows"):
        mv.pca(table)


COUNTED = np.column_stack([np.arange(60) + 1, X])
JOINT = [
    mv.pca,
    mv.mardia,
    mv.mcd,
    mv.hierarchical,
    mv.sphericity,
    mv.normal_with_gaps,
    lambda A: mv.kmeans(A, 2),
    lambda A: mv.hotelling_one_sample(A, np.zeros(5)),
    lambda A: mv.lda(A, np.arange(len(A)) % 2),
    lambda A: mv.manova(A, np.arange(len(A)) % 2),
    lambda A: mv.regression(X[: len(A), 0] ** 2, A),
]


@pytest.mark.parametrize("method", JOINT)
@pytest.mark.parametrize(
    "rows",
    [COUNTED, COUNTED[:10] - 1, COUNTED[30:], COUNTED[X[:, 0].argsort()][5:]],
    ids=["from 1", "from 0", "the second half", "sorted, and some dropped"],
)
@pytest.mark.parametrize("heading", [None, "student", "average"])
def test_a_column_that_counts_the_rows_is_refused_whatever_its_name(method, rows, heading):
    table = rows if heading is None else pd.DataFrame(rows, columns=[heading, *"abcd"])
    with pytest.raises(ValueError, match=f"column {heading or 0!r} numbers the rows"):
        method(table)


def test_two_columns_that_count_in_step_are_not_ranks():
    with pytest.raises(ValueError, match="'plant' numbers the rows"):
        mv.pca(FRAME.assign(plant=range(60), pot=range(1, 61)))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "heading", ["t", "Day", "time (s)", "sales_rank", "SalesRank", "mês", "meses", "timepoint"]
)
def test_a_time_or_a_rank_is_a_measurement(heading):
    fit = mv.pca(pd.DataFrame(COUNTED, columns=[heading, *"abcd"]))
    assert fit.variances.sum() == pytest.approx(COUNTED.var(axis=0, ddof=1).sum())


@pytest.mark.filterwarnings("error")
def test_ranks_years_trends_and_pencil_examples_are_data():
    for table in FRAME.rank(method="first"), COUNTED + [1950, 0, 0, 0, 0], COUNTED[:9]:
        assert_allclose(mv.pca(table).center, np.mean(table, axis=0))
    fit = mv.regression(COUNTED[:, :3], 2 * COUNTED[:, 0] + X[:, 0])
    assert_allclose(fit.coefficients.ravel(), [0, 2, 1, 0], atol=1e-9)
    fit = mv.pcr(COUNTED[:, :3], 2 * COUNTED[:, 0] + X[:, 0], 3)
    assert_allclose(fit.coefficients, [2, 1, 0], atol=1e-9)


@pytest.mark.parametrize("more", [{}, {"group": list("ab") * 30}])
def test_a_predictor_that_is_called_row_numbers_is_refused(more):
    with pytest.raises(ValueError, match="'id' numbers the rows"):
        mv.regression(FRAME.assign(id=range(60), **more), X[:, 0] ** 2)


@pytest.mark.parametrize(
    ("method", "table"),
    [
        (mv.mean, COUNTED),
        (mv.covariance, COUNTED),
        (mv.correlation, COUNTED),
        (mv.standardize, COUNTED),
        (mv.correlation_table, COUNTED),
        (lambda A: mv.partial_correlation(A, given=0), COUNTED),
        (lambda A: mv.zero_correlation(A, given=0), COUNTED[:, :3]),
        (mv.pca, COUNTED[:, :2]),
        (mv.pca, COUNTED[[3, 1, 4, 0, 5, 9, 2, 6, 8, 7]]),
    ],
)
def test_a_count_that_spoils_nothing_else_or_may_be_meant_is_named(method, table):
    with pytest.warns(UserWarning, match="column 0 looks like row numbers") as heard:
        method(table)
    assert heard[0].filename == __file__


@pytest.mark.parametrize("label", ["A", "a ", " a", "a\xa0", "á", "\ufeffa", "", " ", "nan", "NaN"])
@pytest.mark.parametrize("method", [mv.manova, mv.box_m, mv.lda, mv.silhouette])
def test_a_label_that_is_blank_or_looks_like_another(method, label):
    groups = np.repeat(["a", "b", "control", label], 15)
    with pytest.raises(ValueError, match="look alike|missing") as error:
        method(X, groups)
    assert repr(label) in str(error.value)


@pytest.mark.parametrize(
    "names",
    [
        ["M", "F", "m"],
        ["SP", "RJ", "sp"],
        ["non-smoker", "smoker", "non smoker"],
        ["yes", "no", "?"],
        ["yes", "no", "N/A"],
        [0.3, 0.6, 0.1 + 0.2],
        np.array([b"low", b"high", b""]),
        np.array(["low", "high", "Low"], dtype="T"),
        np.ma.masked_equal([1, 2, 9], 9),
    ],
)
def test_other_labels_that_would_make_an_extra_group(names):
    with pytest.raises(ValueError, match="look alike|missing"):
        mv.manova(X, np.repeat(names, 20))


@pytest.mark.parametrize("names", [["AaBb", "AABb", "aabb"], ["A+", "A-", "A"], ["1-2", "12", "-"]])
def test_labels_that_only_seem_alike(names):
    assert list(mv.manova(X, np.repeat(names, 20)).classes) == names


def test_genotypes_are_groups_and_a_rule_lists_them():
    rule = mv.lda(X, np.repeat(["AA", "Aa", "aa"], [10, 20, 30]))
    assert "AA  Aa  aa" in repr(rule) and "10  20  30" in repr(rule)


@pytest.mark.parametrize("name", DATA)
def test_polars_frames_with_columns_in_another_order(name):
    pl = pytest.importorskip("polars")
    d = data(*sample(), frame=True)
    theirs = data(*sample(), frame=True)
    theirs.turned, theirs.g = pl.DataFrame(d.turned.to_dict("list")), pl.Series(d.g)
    theirs.y = pl.Series(d.y.to_numpy())
    if name in TWO_SAMPLES:
        first, second = d.X[d.g == "a"], theirs.turned.filter(d.g != "a")
        given = dict(given=[2, 3]) if name == "equal_correlations" else {}
        result = getattr(mv, name)(pl.DataFrame(first.to_dict("list")), second, **given)
        assert result.statistic == pytest.approx(baseline(name)[0])
    else:
        theirs.X = pl.DataFrame(d.X.to_dict("list"))
        theirs.turned = d.turned if name == "hotelling_paired" else theirs.turned
        d.turned, d.y = theirs.turned, d.y.reset_index(drop=True)
        assert_allclose(
            numbers(DATA[name].read(DATA[name].call(theirs), d)), baseline(name), 1e-6, 1e-9
        )


def test_a_gap_is_answered_with_what_each_remedy_keeps():
    table = FRAME.copy()
    table.iloc[:40, 3], table.iloc[-2:, 0] = np.nan, np.nan
    with pytest.raises(ValueError, match="keeps 18 of 60; leaving out column 'd' first keeps 58"):
        mv.pca(table)


def test_numpy_booleans():
    for scale in np.True_, np.False_:
        test = mv.pca(X, scale=scale).equal_eigenvalues(1, correct=np.True_)
        assert test.pvalue == mv.pca(X, scale=bool(scale)).equal_eigenvalues(1).pvalue
    with pytest.raises(ValueError, match="True or False"):
        mv.pca(X, scale="no")
