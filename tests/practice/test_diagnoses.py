"""Slips are named, advice is true, and a slip costs once."""

import numpy as np
import pytest
import sympy as sp
from scipy import stats

from mvcourse import practice
from mvcourse.practice import ask

S, t = np.array([[4.3, 1.2], [1.2, 2.9]]), 7.4321
n, rho = sp.Symbol("n", integer=True), sp.Symbol("rho")
TAIL = ask.Tail(stats.f(2, 14), 3.1)
TEST = ask.Parts(
    T2=ask.Number(t, decimals=2),
    F=ask.Number(0.4 * t, decimals=2, follows=lambda T2: 0.4 * T2),
    pvalue=ask.Tail(stats.f(2, 14), 0.4 * t, of="F", decimals=4),
)


@pytest.mark.parametrize(
    "kind, answer, slip",
    [
        (ask.Number(t), -7.432, "sign"),
        (ask.Number(t), 55.236, "root missing"),
        (ask.Number(t), 2.73, "square missing"),
        (ask.Number(t), 1 / t, "reciprocal"),
        (ask.Number(t), np.log(t), "logarithm"),
        (ask.Number(t), t * 15 / 16, "divisor"),
        (ask.Number(t), t / 4, "sample size"),
        (ask.Number(t), 7.4, "rounded"),
        (ask.Number(0.3127), 31.27, "percent"),
        (ask.Number(S), np.linalg.inv(S).round(3), "inverse"),
        (ask.Number(np.triu(S)), np.tril(S), "transposed"),
        (ask.Number([[1, 2, 3], [4, 5, 6]]), [[1, 4], [2, 5], [3, 6]], "transposed"),
        (ask.Number(S), S * [[1.7], [3.1]], "row scaling"),
        (ask.Number([1.5, 7.2, 3.3]), [7.2, 3.3, 1.5], "order"),
        (ask.Parts(df=ask.Number(14)), [15], "off by one"),
        (ask.Parts(interval=ask.Number([1.3, 4.3])), [(0.9, 4.7)], "width"),
        (TAIL, stats.f.cdf(3.1, 2, 14), "other tail"),
        (TAIL, 2 * stats.f.sf(3.1, 2, 14), "two tails"),
        (TAIL, round(stats.f.sf(3.1, 2, 15), 3), "degrees of freedom"),
        (TAIL, 3.1, "statistic"),
        (ask.Parts(a=ask.Number(t), b=ask.Number(0.123)), (t, t), "another part"),
        (ask.Normal(([0, 1], S)), ([0, 1], S / 16), "sample size"),
        (ask.Symbolic((1 - rho) / (n - 1)), "(1 - rho)/n", "off by one"),
        (ask.Symbolic((1 - rho) / (n - 1)), "(1 + rho)/(n - 1)", "sign of a term"),
        (ask.Symbolic(rho / 3), "0.333 rho", "rounded"),
        (ask.Symbolic(rho / 3), "rho/7", "constant factor"),
        (ask.Function(np.std, lambda rng: rng.normal(size=9)), np.var, "root missing"),
    ],
)
def test_a_general_slip_is_named(kind, answer, slip):
    assert kind.judge(answer, given={"n": 16}).misconceptions == (slip,)


@pytest.mark.parametrize(
    "right, answer", [(1.8049, 1.804), (45, 44), (2, 4), (t, 7.435), (0.4, 0), (0.052, 0.055)]
)
def test_rounding_is_blamed_only_when_it_explains_the_answer(right, answer):
    outcome = ask.Number(right, decimals=3 if right % 1 else 0).judge(answer)
    assert not outcome.misconceptions and "round" not in outcome.message


def test_a_near_miss_is_told_so_and_earns_nothing():
    near, far = (ask.Number(240.8333, decimals=2).judge(x) for x in (240.95, 251.3))
    assert near.share == 0 and "close" in near.message and "close" not in far.message


def test_a_given_value_is_recognised():
    assert ask.Number(0.131).judge(0.25, given={"gamma": 0.25}).misconceptions == ("given",)


def test_a_named_mistake_is_found_under_the_other_divisor():
    kind = ask.Number(t, mistakes={"not inverted": (91.23, "Invert $S$.")})
    assert kind.judge(91.23 * 15 / 16, given={"n": 16}).misconceptions == ("not inverted",)


def test_a_denominator_without_brackets_is_explained():
    kind = ask.Symbolic(rho / (2 * n))
    assert "brackets" in kind.judge("rho/2n").message
    assert "brackets" not in kind.judge("rho/(3n)").message


def test_zero_for_a_matrix_is_not_blamed_on_its_shape():
    assert ask.Symbolic(sp.MatrixSymbol("V", 3, 3)).judge("0").misconceptions == ("no symbols",)


def test_e_may_follow_a_symbol_without_a_space():
    assert ask.Symbolic("s*exp(-s)").judge("se^-s").status == "correct"


def test_an_unrelated_answer_is_seldom_called_a_slip():
    rng = np.random.default_rng(0)
    pairs = np.exp(rng.normal(1, 1, (300, 2)))
    named = [ask.Number(a).judge(b.round(3), given={"n": 16}).misconceptions for a, b in pairs]
    assert sum(map(bool, named)) <= 6


def test_a_slip_costs_once():
    worked = dict(T2=5, F=2, pvalue=stats.f.sf(2, 2, 14))
    outcome = TEST.judge(worked)
    assert outcome.share == pytest.approx(2 / 3)
    assert "follows rightly from your `T2`" in outcome.message
    assert TEST.judge(worked, follow=False).share == 0
    assert TEST.judge(worked | {"pvalue": 1 - worked["pvalue"]}).misconceptions == ("other tail",)
    assert TEST.judge(dict(F=2)).share == TEST.judge(dict(T2=0, F=0, pvalue=1)).share == 0


@pytest.mark.parametrize("T2", [1.2449, 1.2351, 3.0149])
def test_a_slip_that_is_carried_on_unrounded_costs_once(T2):
    F, pvalue = 0.4 * T2, stats.f.sf(0.4 * T2, 2, 14)
    typed = dict(T2=round(T2, 2), F=round(F, 2), pvalue=round(pvalue, 4))
    assert abs(stats.f.sf(typed["F"], 2, 14) - pvalue) > 2e-4
    assert TEST.judge(typed).share == pytest.approx(2 / 3)
    assert TEST.judge(typed | {"pvalue": typed["pvalue"] + 0.01}).share == pytest.approx(1 / 3)
    # With every digit of F on show, its rounding explains nothing.
    assert TEST.judge(dict(T2=T2, F=F, pvalue=pvalue + 0.001)).share == pytest.approx(1 / 3)


def test_a_slip_in_a_normal_law_is_carried_on_too():
    moment = ask.Number(401, decimals=2, follows=lambda law: law[0] ** 2 + law[1])
    kind = ask.Parts(law=ask.Normal((20, 1), decimals=2), moment=moment)
    assert kind.judge(dict(law=(33.33, 1), moment=round((100 / 3) ** 2 + 1, 2))).share == 0.5
    assert kind.judge(dict(law=(33.33, 1), moment=1113)).share == 0


def test_a_formula_whose_sizes_do_not_fit_is_told_which():
    V, d = sp.MatrixSymbol("V", 3, 3), sp.MatrixSymbol("d", 3, 1)
    kind = ask.Symbolic(V + d * d.T)
    assert "adds a 3 × 3 matrix and a number" in kind.judge("V + d'd").message
    assert "multiplies a 3 × 1 matrix by a 3 × 3 matrix" in kind.judge("d*V").message


def test_working_from_a_rightly_rounded_part_is_right():
    pvalue = stats.f.sf(2.97, 2, 14)
    assert not TEST.parts["pvalue"].accepts(pvalue)
    assert TEST.judge((7.43, 2.97, pvalue)).status == "correct"


def test_the_lectures_numbers_are_named_and_nothing_follows_from_them():
    lecture = ask.Parts(T2=ask.Number(5), F=ask.Number(2))
    outcome = TEST.judge(dict(T2=5, F=2), lecture=lambda: lecture)
    assert outcome.share == 0 and "lecture's numbers" in outcome.message


def test_a_formula_follows_from_a_formula():
    kind = ask.Parts(a=ask.Symbolic(1 + rho), b=ask.Symbolic((1 + rho) ** n, follows="a**n"))
    assert kind.judge(("1 - rho", "(1 - rho)^n")).share == 0.5
    assert kind.judge(("1", "1")).share == 0


def test_a_faulty_follows_is_caught():
    with pytest.raises(ValueError, match="no earlier part"):
        ask.Parts(a=ask.Number(1, follows=lambda b: b), b=ask.Number(1))
    faulty = ask.Parts(a=ask.Number(1), b=ask.Number(2, follows=lambda a: 3 * a))
    assert faulty.false_follows() == ["b"] and TEST.false_follows() == []


def test_a_value_from_a_printed_table_is_right():
    kind = ask.Number(10 * 3.8056, also=ask.tabled(lambda F: 10 * F, 3.8056))
    assert [kind.judge(answer).share for answer in (38.056, 38.06, 38.1, 38)] == [1, 1, 1, 0]


def test_parts_may_be_passed_in_any_way():
    assert TEST.collect(1, F=2, pvalue=3) == dict(T2=1, F=2, pvalue=3)
    assert "Did you mean `pvalue`?" in TEST.judge(dict(T2=t, p_value=0.1)).message
    assert TEST.precision() == "Give `T2` and `F` to 2 decimals, and `pvalue` to 4 decimals."


def test_a_factor_with_no_variance_to_spare_is_among_the_inputs():
    def unfloored(R, psi, k):
        theta, gamma = np.linalg.eigh(R / np.sqrt(np.outer(psi, psi)))
        L = np.sqrt(psi)[:, None] * gamma[:, -k:] * np.sqrt(theta[-k:] - 1)
        return L @ L.T

    assert not practice.sheet("26")["26.3"].check(unfloored)


def test_parameters_may_be_given_as_the_students_own_numbers():
    exercise = practice.sheet("14", "ana")["14.8"]
    g = exercise.given
    assert exercise.check(g.m - 1, g.k, stats.beta.cdf(g.wilks**0.5, g.m - 1, g.k))


@pytest.mark.parametrize("student", ["a", "b", "c"])
def test_scikit_learns_discriminant_rules_are_accepted(student):
    from sklearn import discriminant_analysis as da
    from sklearn.model_selection import LeaveOneOut, cross_val_predict

    exercise = practice.sheet("19", student)["19.7"]
    X = exercise.given.skulls.drop(columns="epoch").to_numpy()
    y = exercise.given.skulls["epoch"].to_numpy(str)
    priors = np.unique(y, return_counts=True)[1] / len(y)
    rules = (
        da.LinearDiscriminantAnalysis(priors=priors),
        da.QuadraticDiscriminantAnalysis(priors=priors),
    )
    apparent = [np.sum(rule.fit(X, y).predict(X) != y) for rule in rules]
    left_out = [np.sum(cross_val_predict(rule, X, y, cv=LeaveOneOut()) != y) for rule in rules]
    assert exercise.check(exercise.model_answer() | dict(apparent=apparent, left_out=left_out))


def test_a_slip_inside_a_function_is_named():
    def t_squared(X, mu0):
        miss = X.mean(axis=0) - mu0
        return len(X) * miss @ np.cov(X.T) @ miss

    verdict = practice.sheet("12")["12.2"].check(t_squared)
    assert not verdict and "inverse" in verdict.message


def test_zeros_are_not_called_wrong_signs():
    assert "signs" not in ask.Number([[1, -0.4], [-0.4, 1]]).judge(np.eye(2)).misconceptions


def test_a_wrong_method_within_the_tolerance_is_known_by_its_digits():
    exact, normal = stats.t.sf(2.1, 900), stats.norm.sf(2.1)
    kind = ask.Number(exact, mistakes={"normal": (normal, ""), "same": (exact, "")})
    assert kind.judge(normal).misconceptions == ("normal",)
    for right in (exact, round(exact, 3), round(normal, 3), exact + 1e-5):
        assert kind.judge(right).status == "correct"


@pytest.mark.parametrize(
    "name, slipped",
    [
        ("2.3", dict(variance="u w^2 + v(1-w)^2", best="v/(u+v)")),
        ("6.2", dict(covariance="v(13+2k)", k=-6.5)),
        ("7.4", dict(beta2="1/(q(1-q)) - 2", blind=(1 - 0.2**0.5) / 2)),
        ("7.5", dict(total="(n-1)p", lower="((n-1)p/n)^2", upper="(n-1)^2 p/n")),
        ("8.3", dict(sd="c mu^(k+lam)", power="-k")),
        ("9", dict(loglik="x1 log(2+theta) + m log(theta)", score="x1/(2+theta) + m/theta")),
        ("9.3", dict(cost="log(k) + tau/k", estimate="tau")),
        ("10.6", dict(risk="c^2 + q(1-c)^2", best="q/(1+q)")),
        ("11.3", dict(variance="1 - e + e m^2", limit="(1-e)^2/e")),
        ("12.7", dict(variance="z^2(n-1)/n^2", T2="n/(n-1)")),
        ("13.7", dict(factor="beta - 1", level=2 * stats.norm.sf(1.96 / 8**0.5))),
        ("14.8", dict(first="m", second="k", pvalue=stats.beta.cdf(0.35**0.5, 12, 3))),
        ("20.3", dict(first="1 + (p-1)rho^2", limit="rho^2")),
        ("26.4", dict(error="1/(1+p c)", items=64)),
        ("26.5", dict(form="1/(1+J1)", rho="1/sqrt((1+J1)(1+J2))")),
        ("29.3", dict(cross="-1/n^2", variance="1/n + 1/n^2")),
        ("29.5", dict(F=1.99, pvalue=stats.f.sf(1.99, 8, 13))),  # n - q, in both
        ("31.3", dict(update="(T + r theta)/n", limit="T/(n-r)")),
        ("32.6", dict(variance="1/k + rho^2/n", limit="1/k")),
        ("35.6", dict(mse="(k^2 beta^2 + 2 s v)/(s+k)^2", best="2v/beta^2")),
    ],
)
def test_what_is_worked_rightly_from_a_wrong_formula_earns_its_share(name, slipped):
    exercise, last = practice.sheet([name])[name], list(slipped)[-1]
    assert f"`{last}`: This follows rightly" in exercise.check(**slipped).message
    assert f"`{last}`: This follows" not in exercise.check(**slipped | {last: 0.777}).message


@pytest.mark.parametrize("T2, is_right", [(0.9999, True), ("n/n", True), (0.99, False)])
def test_a_value_that_may_follow_as_a_formula_keeps_its_three_decimals(T2, is_right):
    assert ("`T2`: correct" in practice.sheet("12")["12.7"].check(T2=T2).message) == is_right


def test_a_final_zero_is_not_taken_for_rounding():
    kind = ask.Number(0.0731)
    assert "rounded" not in kind.judge("0.070").misconceptions
    assert kind.judge("0.07").misconceptions == ("rounded",)
    assert "ends in 0" in kind.judge(0.070).message


def test_a_percentage_is_read_on_the_right_answers_scale():
    kind = ask.Number(6 / 7, mistakes={"percent": (600 / 7, "Give a proportion.")})
    assert kind.judge("86%").misconceptions == ("rounded",)
    assert kind.judge(85.714).misconceptions == ("percent",)


def test_a_guess_of_one_is_no_misstep():
    assert not practice.sheet("12")["12.1"].check(T2=1).misconceptions


@pytest.mark.parametrize(
    "kind, answer",
    [
        (ask.Number([24, 4]), sp.Matrix([[6, -6], [-6, 22]]).eigenvals()),
        (ask.Number([3, 1, 1]), sp.diag(1, 3, 1).eigenvals()),
        (ask.Number([2, 5]), sp.solve([n - 2, rho - 5])),
        (ask.Number([-0.316, 0.949]), "-0,316, 0,949"),
        (ask.Number([-0.5, 3.1]), "1.3 ± 1.8"),
        (ask.Number([-0.5, 3.1]), "1,3 +/- 1,8"),
        (ask.Number([-0.5, 3.1]), sp.Interval(-0.5, 3.1)),
        (ask.Normal((0, 9.763)), "(0; 9,763)"),
        (ask.Normal((0.5, 9.763)), "N(0,5, 9,763)"),
        (ask.Normal((0, 9.763)), {"mean": 0, "variance": 9.763}),
        (ask.Normal(([0, 0], [[2, 1], [1, 3]])), dict(mean=[0, 0], var=[2, 3], cov="2, 1; 1, 3")),
        (
            ask.Chain(["(a+b)^2", "a(a+b) + b(a+b)", "a^2+2a*b+b^2"]),
            "a^2+2ab+b^2 = (a+b)a+(a+b)b = (a+b)^2",
        ),
        (
            ask.Chain(["(a+b)^2", "a(a+b) + b(a+b)", "a^2+2a*b+b^2"]),
            "R^2 = (a+b)^2 = (a+b)a+(a+b)b = a^2+2ab+b^2",
        ),
    ],
)
def test_more_right_answers_as_people_write_them(kind, answer):
    assert kind.judge(answer).status == "correct"


@pytest.mark.parametrize(
    "right, answer, causes",
    [
        (544 / 1089, 0.25, ["a square is added", "a factor 2 is left out"]),
        (2.0001, 4.0, ["a square is added", "a factor 2 is added"]),
        ([[0.6, -0.8], [0.8, 0.6]], [[0.6, 0.8], [-0.8, 0.6]], ["rows and columns", "inverse"]),
    ],
)
def test_slips_that_give_the_same_value_are_both_told(right, answer, causes):
    message = ask.Number(right).judge(answer).message
    assert all(cause in message for cause in causes)


def test_a_slip_that_stands_alone_is_told_alone():
    assert "Another" not in ask.Number(t).judge(t / 2).message


def test_one_wrong_divisor_is_not_called_two_slips():
    kind = ask.Number(S / 18, mistakes={"divisor": (S / 19, "Use $n - 2$.")})
    message = kind.judge(S / 20, given=dict(n=20)).message
    assert message == "Check your divisor, and this too: Use $n - 2$."
