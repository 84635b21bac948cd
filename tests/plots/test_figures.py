import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import mvcourse as mv
from mvcourse import plots

SIGMA = np.array([[4.0, 1.5], [1.5, 1.0]])
FRAME = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 3)), columns=["a", "b", "c"])


def test_ellipse_lies_at_the_chi_squared_quantile():
    d = plots.ellipse_points([1, 2], SIGMA, level=0.9) - [[1], [2]]
    np.testing.assert_allclose((d * np.linalg.solve(SIGMA, d)).sum(axis=0), stats.chi2(2).ppf(0.9))


def test_principal_axes_of_equal_variances():
    ends = plots.ellipse_axes([0, 0], [[5, 3], [3, 5]], radius=1)  # eigenvalues 8 and 2
    np.testing.assert_allclose(np.abs(ends[:, [1, 4]]), [[2, 1], [2, 1]])


def test_singular_ellipse_is_a_segment():
    ax = plots.ellipse([0, 0], [[1, 2], [2, 4]], radius=1, axes=True)
    x, y = ax.lines[0].get_data()
    np.testing.assert_allclose(y, 2 * x, atol=1e-7)
    assert x.max() == pytest.approx(1) and ax.get_aspect() == 1


def test_an_ellipse_names_the_variable_that_each_axis_shows():
    cov = pd.DataFrame([[100, 0], [0, 1]], ["a", "b"], ["a", "b"])
    ax = plots.ellipse(pd.Series({"b": 5, "a": 500}), cov, radius=1)
    reach = dict(zip([ax.get_xlabel(), ax.get_ylabel()], ax.lines[0].get_xydata().max(axis=0)))
    assert reach == pytest.approx({"a": 510, "b": 6})


def test_scatter_labels_axes_and_orders_groups():
    ax = plots.scatter(FRAME[["c", "a"]], ["z"] * 10 + ["y"] * 20)
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("c", "a")
    assert [(l.get_label(), len(l.get_xdata())) for l in ax.lines] == [("z", 10), ("y", 20)]


def test_scatter_matrix_puts_each_pair_in_its_panel():
    axes = plots.scatter_matrix(FRAME)
    np.testing.assert_array_equal(axes[2, 1].lines[0].get_xydata(), FRAME[["b", "c"]])
    assert axes[0, 2].texts[0].get_text() == f"r = {FRAME.a.corr(FRAME.c):.2f}"


def test_contours_follow_the_function():
    ax = plots.contours(lambda x: x[:, 0] ** 2 + 4 * x[:, 1] ** 2, (-2, 2), (-1, 1), levels=[1])
    x, y = ax.collections[0].get_paths()[0].vertices.T
    np.testing.assert_allclose(x**2 + 4 * y**2, 1, atol=0.01)


def test_contours_of_a_density_that_has_left_the_view_are_blank():
    ax = plots.contours(mv.MultivariateNormal([100, 100], SIGMA), (-1, 1), (-1, 1))
    assert not any(len(path) for lines in ax.collections for path in lines.get_paths())


def test_surface_spans_the_law():
    ax = plots.surface(mv.MultivariateNormal([10, 0], SIGMA))
    assert ax.get_xlim()[0] < 4 and ax.get_xlim()[1] > 16


def test_heatmap_writes_labels_and_numbers():
    ax = plots.heatmap(pd.DataFrame([[1, -0.001], [-0.5, 2]], ["r", "s"], ["a", "b"]))
    assert [t.get_text() for t in ax.texts] == ["1.00", "0.00", "−0.50", "2.00"]
    assert [t.get_text() for t in ax.get_yticklabels()] == ["r", "s"]


def test_against_draws_true_densities_from_a_cdf_alone():
    values = stats.norm.ppf((np.arange(10_000) + 0.5) / 10_000)
    ax = plots.against(values, SimpleNamespace(cdf=stats.norm.cdf, ppf=stats.norm.ppf), xlim=(0, 1))
    x, y = ax.lines[0].get_data()
    np.testing.assert_allclose(y, stats.norm.pdf(x), atol=1e-4)
    assert ax.patches[0].get_data().values.mean() == pytest.approx(0.3413, abs=1e-3)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: plots.scatter(FRAME), "pick two"),
        (lambda: plots.scatter_matrix(FRAME, [1, 2]), "30 rows"),
        (lambda: plots.ellipse([0, 0], SIGMA, level=95), "between 0 and 1"),
        (lambda: plots.ellipse([0, 0], [[1, 2], [2, 1]]), "definite|negative"),
        (lambda: plots.contours(np.sum), "xlim"),
        (lambda: plots.heatmap(SIGMA, limit=-1), "limit must be"),
        (lambda: plots.against(FRAME.a, stats.norm(), bins=0), "bins must be"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
def test_the_manual_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "figures.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.S)), {})
    assert "refuted" in capsys.readouterr().out
