"""Answers are read however they are typed, and none can run code or hang the kernel."""

import itertools
import json
import threading
import time
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import sympy as sp
from scipy import stats

from mvcourse.practice import ask
from mvcourse.practice.ask import calling

n, p, n1, n2 = sp.symbols("n p n1 n2", integer=True)
x, rho, sigma, theta, lam, J1, T2 = sp.symbols("x rho sigma theta lambda J1 T2")
V, d = sp.MatrixSymbol("V", 3, 3), sp.MatrixSymbol("d", 3, 1)


def spellings(table):
    return [(value, typed) for value, *ways in table for typed in ways]


@pytest.mark.parametrize(
    "value, typed",
    spellings(
        [
            (16, "16", " 16. ", "4^2", "4²", "T² = 16", "'16'", "$16$", "1.6e1", Decimal(16)),
            (0.5, "0,5", "1/2", "½", "50%", "50 %", ".5", r"\frac12", "\frac{1}{2}", "5×10⁻¹"),
            (0.5, Fraction(1, 2), sp.Rational(1, 2), ["0,5"], pd.Series(["0.5"]), "p ≈ 0.5"),
            (2 / np.pi, "2/pi", "2/π", "2/np.pi", r"2/\pi", 2 / sp.pi),
            (-np.sqrt(2), "−√2", "-sqrt2", "-math.sqrt(2)", "–2**.5", "-1,414"),
            (np.exp(-1), "1/e", "e^-1", "e^{-1}", "exp[-1]"),
            (72.5, "72.5%", "72,5"),
            (1234, "1,234", "1 234", "1,234.0"),
            (1.234, "1,234"),
            ([0.5, -2], "0.5, -2", "[ 0.5 -2. ]", "(1/2, −2)'", "0,5; -2", "0,5 -2", ["1/2", -2]),
            ([1, 2], "1,2", "[1,2]", "1 2", range(1, 3), iter([1, 2]), "np.array([1, 2])"),
            ([[1, 2], [3, 4]], "[[1,2],[3,4]]", "[[1 2]\n [3 4]]", "1 2; 3 4", "[1, 2; 3, 4]"),
            ([[1, 2], [3, 4]], r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "1,2;3,4"),
            (0, [0, 0, 0], np.zeros(3)),
        ]
    ),
)
def test_a_number(value, typed):
    assert ask.Number(value).judge(typed).status == "correct"


@pytest.mark.parametrize(
    "formula, typed",
    spellings(
        [
            (1 - rho**2, "1 − ρ²", "(1-ρ)(1+ρ)", "[1 - rho][1 + rho]", r"1-\rho^{2}", "1-\rho^2"),
            (n * p / (2 * theta**2), "np/(2θ²)", r"\frac{np}{2\theta^2}", "0,5 n·p θ^-2"),
            (sp.exp(-(x**2) / sigma**2), "np.exp(-x**2/σ²)", "e^(-(x/sigma)^2)", "sp.E**-(x/σ)²"),
            (J1 / (1 + J1), "J_1/(1+J_1)", "J₁/(1+J₁)", "J_{1}(1+J_{1})^{-1}"),
            (J1 + 1, sp.Symbol("J_1") + 1, sp.Piecewise((J1 + 1, J1 > 0), (0, True))),
            (1 + T2 / (n - 1), "1 + T²/(n−1)", "ratio = 1+T^2/(n-1)", "1 + T2/(N - 1)"),
            (n1 * n2 / (n1 + n2), "n1n2/(n1+n2)", "n₁n₂/(n₁+n₂)", "n_1 n_2/(n_1+n_2)"),
            (n * sp.log(x), "n ln x", "nlog(x)", r"n\,\ln\left(x\right)", "n*log|x|"),
            (lam / sp.sqrt(n), "λ/√n", "lam/sqrt(n)", r"\lambda/\sqrt{n}", "lambda_*n^(-1/2)"),
            (sp.factorial(n), "n!", "gamma(n + 1)", "Γ(n+1)"),
            (V + n * d * d.T, "V + n*d*d'", "V+ndd′", "V + n d dᵀ", "V + n*d@d.T", "V+n d d^T"),
            (V + n * d * d.T, r"V + n\,dd^\top", "V + n*np.outer(d, d)", "V I + n(dd')'"),
            (d.T * V.I * d, "d'V⁻¹d", "d.T*inv(V)*d", "tr(V^{-1} d d')", "d.T*V.inv()*d"),
            (sp.Determinant(V), "|V|", "det(V)", "V.det()"),
            (sp.exp(sp.I * x), "exp(I*x)", "cos(x) + i sin(x)"),
        ]
    ),
)
def test_a_formula(formula, typed):
    assert ask.Symbolic(formula).judge(typed).status == "correct"
    assert ask.Symbolic(2 * formula).judge(typed).status == "wrong"


@pytest.mark.parametrize(
    "kind, answer, words",
    [
        (ask.Number(1), 1 / n, "holds `n`"),
        (ask.Number(1), "(1 + 2", "brackets"),
        (ask.Number(1), "1 +", "ends too soon"),
        (ask.Number(1.5), "1 1/2", "needs a sign"),
        (ask.Number(0.5), (0, 5), "needs a point"),
        (ask.Number([1, 2]), [1, ...], "still to be filled in"),
        (ask.Number(1), np.log(1e-200) * np.inf, "too small"),
        (ask.Symbolic(x), "x + y", "should not involve `y`"),
        (ask.Symbolic(V + d * d.T), "d*d", "do not fit"),
        (ask.Symbolic(x), sp.Integral(1, x), "Work it out"),
    ],
)
def test_what_cannot_be_read_is_told_why(kind, answer, words):
    assert words in kind.judge(answer).message


def test_text_is_never_run(tmp_path):
    canary = tmp_path / "canary"
    for text in (f"open({str(canary)!r}, 'w')", f"__import__('os').mkdir({str(canary)!r})"):
        for kind in (ask.Number(1), ask.Symbolic(x)):
            assert kind.judge(text).status == kind.judge([text]).status == "wrong"
    assert not canary.exists()


def enormous():
    loop, tower = [], x
    loop.append(loop)
    for _ in range(60):
        tower = sp.Add(tower, tower, evaluate=False)
    yield from ("9**9**9", "9^9^9^9^9", "(10^9)!", "factorial(10**10)", "eye(10**6)", "V^(9^99)")
    yield from ("(" * 900 + "1" + ")" * 900, "-" * 1999 + "2", "1+" * 10**6, "x" * 1999 + "?")
    yield from (10**10**5, range(10**18), itertools.count(), loop, [[0] * 10**5] * 10**5, tower)
    yield [["1+" * 900 + "1"] * 50] * 50
    yield from (np.broadcast_to(1.0, (10**6, 10**6)), sp.Pow(9, 9**9, evaluate=False))


@pytest.mark.parametrize("which", range(19))
def test_an_enormous_answer_is_refused(which):
    answer = next(itertools.islice(enormous(), which, None))
    for kind in (ask.Number(1), ask.Symbolic(x), ask.Symbolic(V), ask.Choice("a", {"b": "No."})):
        assert kind.judge(answer).status == "wrong"


def forever(x):
    while True:
        try:
            x += 1
        except Exception:
            pass


DOUBLE = ask.Function(lambda x: 2 * x, lambda rng: rng.normal(size=3))


def test_an_endless_function_is_stopped(monkeypatch):
    monkeypatch.setattr(calling, "SECONDS", 0.1)
    assert "stopped" in DOUBLE.judge(forever).message
    assert DOUBLE.judge(lambda x: itertools.count()).status == "wrong"
    assert ask.Number(1).judge(k for k in itertools.count() if k < 0).status == "wrong"
    outcomes = []  # off the main thread there is no alarm signal, as on Windows
    thread = threading.Thread(target=lambda: outcomes.append(DOUBLE.judge(forever)), daemon=True)
    thread.start()
    thread.join(20)
    assert "stopped" in outcomes[0].message
    time.sleep(0.2)  # no interruption is left behind


def test_a_function_can_run_elsewhere():
    class Remote:
        def __init__(self, function):
            self.function = function

        def call(self, args, bans):
            record = calling.call(self.function, args, bans)
            return json.loads(json.dumps(record | {"value": record["value"].tolist()}))

    class Broken:
        def call(self, args, bans):
            raise ask.Undecided

    assert DOUBLE.judge(Remote(lambda x: x + x)).status == "correct"
    assert DOUBLE.judge(Remote(lambda x: -2 * x)).misconceptions == ("sign",)
    with pytest.raises(ask.Undecided):
        ask.Parts(f=DOUBLE).judge({"f": Broken()})


@pytest.mark.parametrize(
    "kind, other, markable, not_markable",
    [
        (ask.Number([1, 2]), ask.Number([7, 8]), "3, 4", 5),
        (ask.Number([1], up_to="order"), ask.Number([2, 3], up_to="order"), [4, 5, 6], "many"),
        (ask.Symbolic(x), ask.Symbolic(V), "2ρ", "2*("),
        (ask.Choice("a", {"b": "No."}), ask.Choice("b", {"a": "No."}), "(B)", "c"),
        (ask.Labels([0, 0, 1]), ask.Labels([0, 1, 2]), [1, 1, 1], [1, 1]),
        (ask.Normal((0, 1)), ask.Normal((2, 3)), stats.norm(5, 5), 5),
        (ask.Law(stats.t(3)), ask.Law(stats.chi2(2)), stats.norm(), 5),
        (DOUBLE, ask.Function(abs, DOUBLE.inputs), lambda x: x, lambda x, y: x),
        (ask.Parts(a=ask.Number(1)), ask.Parts(a=ask.Number(2)), {"a": 3}, {"A": 3}),
    ],
)
def test_a_form_holds_no_answer_and_says_what_can_be_marked(kind, other, markable, not_markable):
    form = json.loads(json.dumps(kind.form()))
    assert form == other.form()
    assert not ask.unmarkable(form, markable) and not ask.unmarkable(form, kind.right_example())
    assert ask.unmarkable(form, not_markable) and ask.unmarkable(form, ...)
