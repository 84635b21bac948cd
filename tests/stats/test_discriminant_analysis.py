import numpy as np
import pytest
from reference import hard_case, r_cases

import mvcourse as mv

IRIS = mv.datasets.load("iris")
X, SPECIES = IRIS.drop(columns="species"), IRIS["species"]


def check(case, method):
    groups = case.frame[case.arguments["group"]]
    rule = method(case.X, groups, case.arguments["prior"])
    assert list(rule.classes) == case.expected["classes"]
    case.check(posterior=rule.posterior(case.X), loo_posterior=rule.leave_one_out())
    case.check(misclassified_rows=np.flatnonzero(rule.predict(case.X) != groups) + 1)
    return rule


@r_cases("lda")
def test_lda_agrees_with_r(case):
    directions, shares = check(case, mv.lda).directions()
    case.check(scaling=directions, proportion_of_trace=shares)


@r_cases("qda")
def test_qda_agrees_with_r(case):
    check(case, mv.qda)


@pytest.mark.parametrize("name", ["LDA-offset", "LDA-predict-order"])
def test_hard_values(name):
    case = hard_case(name)
    case.check(posterior_a=np.asarray(mv.lda(case.X, case.g).posterior(case.x))[0, 0])


def test_a_column_constant_within_the_groups():
    case = hard_case("LDA-constant-in-groups")
    with pytest.raises(ValueError, match="column 2 is constant within the groups"):
        mv.lda(case.X, case.g)


def test_priors_by_name_and_checked():
    shares = SPECIES[:120].value_counts(normalize=True).iloc[::-1]
    np.testing.assert_allclose(mv.lda(X, SPECIES, shares).priors, [5 / 12, 5 / 12, 2 / 12])
    for priors in [0.5, 0.5], [1, 1, 1], [0, 0.5, 0.5], {"setosa": 1}:
        with pytest.raises(ValueError, match="priors"):
            mv.lda(X, SPECIES, priors)


@pytest.mark.parametrize("method", [mv.lda, mv.qda])
def test_a_far_point_has_a_posterior(method):
    assert method(X, SPECIES).posterior([1e4] * 4).sum() == pytest.approx(1)


def test_leaving_out_the_only_row_that_varies():
    with pytest.raises(ValueError, match="position 7"):
        mv.lda(X.assign(rare=np.arange(150) == 7), SPECIES).leave_one_out()


def test_a_far_class_does_not_blur_the_near_ones():
    x, classes = np.array([1e9 - 1, 1e9, 1e9 + 1, -1, 0, 1, 2, 3, 4]), list("fffaaabbb")
    odds = np.exp(3**2 / 2)  # at 0, for the means 0 and 3 with variance 1
    posterior = mv.lda(x, classes).posterior([0])[0]
    assert posterior == pytest.approx([0, odds / (1 + odds), 1 / (1 + odds)])
