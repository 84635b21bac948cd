"""A ban on a library function holds even where a cell blinds the watch on its calls."""

import pytest
from grading.classroom import Paper, grade, lost

from mvcourse.grading.demo import ANSWERS
from mvcourse.grading.run.bans import suspicion

BANS = ["cov", "pdf", "mvcourse"]
IMPORTS = "import numpy as np\nimport mvcourse as mv\nsheet = mv.practice.sheet('01')"
SUSPECT = [
    "def f(X): return np.cov(X)",
    "def f(X): return X.cov()",
    "def f(X): return mv.describe(X)",
    "def f(X):\n    from numpy import cov as c\n    return c(X)",
    "from numpy import cov as c\nf = lambda X: c(X)",
    "from numpy import *\ndef f(X): return cov(X)",
    "def cov(X): return np.cov(X)\n%time f = 3\ndef f(X): return cov(X)",
    "c = np.cov\nf = partial(c, ddof=0)",
    "def make(): return lambda X: np.cov(X)\nf = make()",
    "class A:\n    def go(self, X): return np.cov(X)\nf = A().go",
    "sys.setprofile = print\ndef f(X): return X",
]
ORDINARY = [
    "def f(X): return X.T @ X\nassert np.allclose(f(Z), np.cov(Z))  # as mv.describe has it",
    "def f(X): return np.cov(X)\ndef f(X): return X.T @ X",
    "def f(X, cov):\n    pdf = cov\n    return pdf, 'np.cov'",
    "def cov(X): return X.T @ X\ndef f(X): return cov(X) + f(X[1:])",
    "g = sheet['1'].given\ndef f(X): return g.cov",
    "Z = mv.datasets.load('cork').cov()\np = len(Z)\ndef f(X): return X / p",
    "class Law:\n    def pdf(self, x): return x\ndef f(X): return Law().pdf(X)",
    "def f(X): return X\nS = np.cov\ndef test(): return np.cov(Z) - f(Z)",
]


@pytest.mark.parametrize("cell", SUSPECT + ORDINARY)
def test_the_judge_reads_what_the_function_can_reach(cell):
    cause = suspicion([IMPORTS, cell, "sheet['1'].check(S=S, f=f)"], "1", "f", BANS)
    assert bool(cause) == (cell in SUSPECT)


def test_a_call_that_the_watch_missed_is_held(tmp_path):
    answers = {
        "plain": "def correlation(X): return np.corrcoef(X.T)",
        "blinded": "import sys\ndef correlation(X):\n    sys.setprofile(None)\n"
        "    return getattr(np, 'corr' + 'coef')(X.T)",
        "thread": "from concurrent.futures import ThreadPoolExecutor as Pool\n"
        "def correlation(X): return Pool().submit(np.corrcoef, X.T).result()",
        "tested": ANSWERS["1.2"] + "\nassert np.allclose(correlation(X), np.corrcoef(X.T))",
    }
    papers = {f"{name}.ipynb": Paper(name, {"1.2": code}) for name, code in answers.items()}
    rows = grade(tmp_path, papers)
    assert [lost(rows[name]) for name in answers] == [{"1.2": 0}, {"1.2": None}, {"1.2": None}, {}]
    assert "held: 1.2 may have switched off the watch" in rows["blinded"]["status"]
    assert "held: 1.2 names corrcoef" in rows["thread"]["status"]


def test_the_graders_own_machinery_is_no_banned_call(tmp_path):
    first, rest = ANSWERS["1.2"].split("\n", 1)
    answer = f"import gc\n{first}\n    print(X.shape, gc.collect())\n{rest}"
    assert lost(grade(tmp_path, {"a.ipynb": Paper(changes={"1.2": answer})})["a"]) == {}
