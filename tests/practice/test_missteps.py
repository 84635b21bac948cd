"""A question that names no mistake still has the slips inside its working named."""

import numpy as np
import pytest
from scipy import stats

from mvcourse.practice.exercise import Exercise
from mvcourse.practice.questions import read

SOURCE = '''"""A distance and an interval

Give the squared `distance` of `x` from `mean`, and the `upper` 95% limit for the first mean.
"""
import numpy as np
from scipy import stats
from mvcourse.practice import Problem, ask, question

@question(points=2, skill="Measure", level=1, minutes=5)
def pose(d):
    S, x, mean = np.array([[4.3, 1.2], [1.2, 2.9]]), np.array([9.1, 2.3]), np.array([3.7, 5.9])
    distance = (x - mean) @ np.linalg.inv(S) @ (x - mean)
    upper = stats.t.interval(0.95, 6, 3.7, (4.3 / 7) ** 0.5)[1]
    return Problem(
        given=dict(n=7, S=S, x=x, mean=mean, other=np.array([1.9, 0.7])),
        answer=ask.Parts(distance=ask.Number(distance), upper=ask.Number(upper)),
        hints=["Invert S."],
        solution="Invert S.",
    )

def model(g):
    distance = (g.x - g.mean) @ np.linalg.solve(g.S, g.x - g.mean)
    upper = g.mean[0] + stats.t(g.n - 1).ppf(0.975) * np.sqrt(g.S[0, 0] / g.n)
    return dict(distance=distance, upper=upper)
'''
S, x = np.array([[4.3, 1.2], [1.2, 2.9]]), np.array([9.1, 2.3])
u, v, error = x - [3.7, 5.9], x - [1.9, 0.7], np.sqrt(4.3 / 7)


@pytest.fixture(scope="module")
def exercise(tmp_path_factory):
    path = tmp_path_factory.mktemp("questions") / "plain.1.py"
    path.write_text(SOURCE, encoding="utf-8")
    return Exercise(read(path))


@pytest.mark.parametrize(
    "part, value, said",
    [
        ("distance", u @ S @ u, "used for its inverse"),
        ("distance", u @ (1 / S) @ u, "inverted entry by entry"),
        ("distance", u**2 @ (1 / np.diag(S)), "off the diagonal are ignored"),
        ("distance", u @ np.linalg.inv(S * [[1, -1], [-1, 1]]) @ u, "hasty inverse"),
        ("distance", u @ u, "`S` is ignored"),
        (
            "distance",
            v @ np.linalg.solve(S, v),
            "several steps, `other` is used in place of `mean`",
        ),
        ("upper", 3.7 + stats.norm.ppf(0.975) * error, "normal law is taken for $t$"),
        ("upper", 3.7 + stats.t.ppf(0.95, 6) * error, "one tail is taken for two"),
        ("upper", 3.7 + stats.t.ppf(0.975, 5) * error, "degrees of freedom"),
        ("upper", 3.7 + stats.t.ppf(0.975, 6) * np.sqrt(2.9 / 7), "wrong entries"),
        ("upper", stats.t.ppf(0.975, 6), "turns up in the working"),
    ],
)
def test_the_spoilt_step_is_named(exercise, part, value, said):
    assert said in exercise.judge({part: round(value, 3)}).message


@pytest.mark.parametrize("decimals", [3, 12])
def test_a_random_answer_is_seldom_called_a_slip(exercise, decimals):
    answers = np.random.default_rng(decimals).uniform(2, 12, 100).round(decimals)
    assert sum(bool(exercise.judge({"upper": a}).misconceptions) for a in answers) < 10


def test_a_spoilt_step_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("mvcourse.practice.missteps.SECONDS", 0.2)
    endless = "    for _ in iter(lambda: bool(g.n - 7), False):\n        pass\n    distance = (g.x"
    (path := tmp_path / "plain.2.py").write_text(SOURCE.replace("    distance = (g.x", endless))
    assert Exercise(read(path)).judge({"distance": 123.456}).status == "wrong"
