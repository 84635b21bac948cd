from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import mvcourse as mv
from mvcourse.core.nulls import f_null
from mvcourse.core.results import HypothesisTest
from mvcourse.core.working import paragraphs

NUMBERS = {"n": 20, "d": np.array([0.5, -1e-17]), "mu0": 0, "S": "V"}
TEST = HypothesisTest("A test", "T²", 9.5, f_null(3.0, 3, 17), "known-covariance", NUMBERS)


def test_a_test_shows_its_numbers():
    assert (TEST.df, TEST.pvalue) == ((3, 17), pytest.approx(stats.f(3, 17).sf(3)))
    assert repr(TEST) == f"A test\n  T²        9.5\n  F(3, 17)  3\n  p-value   {TEST.pvalue:.4g}"


def test_working_is_typeset_or_plain():
    assert r"20 \cdot d' V^{-1} d = 9.5, \quad d = (0.5,\ 0)'" in TEST.explain()._repr_markdown_()
    assert "Q = 20 · d' V⁻¹ d = 9.5,   d = (0.5, 0)'" in str(TEST.explain())


def test_labels_stay_text_in_html():
    page = mv.MultivariateNormal(pd.Series({"<script>": 0.0}), 1)._repr_html_()
    assert "<script>" not in page and "&lt;script&gt;" in page


def test_a_tiny_variance_is_not_shown_as_zero():
    assert "4e-16" in repr(mv.MultivariateNormal([0, 0], np.diag([4e-16, 1])))


def test_no_two_paragraphs_of_working_share_a_name():
    files = Path(mv.__file__).parent.glob("workings/*.md")
    assert sum(f.read_text(encoding="utf-8").count("\n## ") for f in files) == len(paragraphs()) > 0
