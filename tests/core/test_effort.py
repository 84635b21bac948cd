"""Long work shows a bar to a person and to nobody else; hopeless work is refused."""

import io
import itertools
from types import SimpleNamespace

import numpy as np
import pytest

import mvcourse as mv
from mvcourse.core import effort


@pytest.fixture
def a_second_a_step(monkeypatch):
    monkeypatch.setattr(effort, "time", SimpleNamespace(monotonic=itertools.count().__next__))


def test_a_bar_appears_only_for_long_work_and_only_if_watched(monkeypatch, a_second_a_step, capsys):
    assert list(effort.tracked(range(9), "Counting", 9, "")) == list(range(9))
    assert capsys.readouterr() == ("", "")
    screen = io.StringIO()
    monkeypatch.setattr(effort, "_screen", lambda: screen)
    list(effort.tracked(range(1), "Quick", 1, ""))
    list(effort.tracked(range(9), "Slow", 9, ""))
    with effort.busy("Opaque", "", seconds=5):
        assert "Opaque (roughly 5 s)" in screen.getvalue()
    assert "Slow" in screen.getvalue() and "Quick" not in screen.getvalue()


def test_a_fit_with_many_columns_says_that_it_is_busy(monkeypatch):
    screen, X = io.StringIO(), np.random.default_rng(0).normal(size=(200, 100))
    monkeypatch.setattr(effort, "_screen", lambda: screen)
    monkeypatch.setattr(effort, "PATIENCE", 1e-5)
    mv.regression(X[:, 1:], X[:, 0])
    assert "Factoring the covariance matrix" in screen.getvalue()


def test_a_pace_of_hours_is_refused_within_seconds(a_second_a_step):
    with pytest.raises(ValueError, match="hours. Lower reps"):
        mv.simulate(np.mean, (3,), reps=100_000)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda X: mv.henze_zirkler(X), "hours"),
        (lambda X: mv.kde(X).pdf(X), "hours"),
        (lambda X: mv.pca(X.T), "hours|memory"),
        (lambda X: mv.covariance(X.T), "memory"),
        (lambda X: mv.MultivariateNormal(0, 1).sample(10**12), "memory"),
    ],
)
def test_hopeless_work_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call(np.random.default_rng(0).normal(size=(1_000_000, 2)))


def test_a_slow_first_step_is_not_taken_for_the_pace(monkeypatch):
    clock = itertools.chain([0, 0], itertools.count(5, 1e-6))  # five seconds to load a library
    monkeypatch.setattr(effort, "time", SimpleNamespace(monotonic=clock.__next__))
    assert sum(effort.tracked(itertools.repeat(1, 10_000), "Counting", 10_000, "")) == 10_000
