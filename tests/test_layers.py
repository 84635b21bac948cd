"""The import contracts of pyproject.toml, and what they are for."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def python(code):
    return subprocess.run(
        [sys.executable, "-X", "utf8", "-c", code], cwd=ROOT, capture_output=True, encoding="utf-8"
    )


def test_the_import_contracts_hold():
    done = python("from importlinter.cli import lint_imports as f; exit(f(no_cache=True))")
    assert done.returncode == 0, done.stdout + done.stderr


def test_importing_the_package_loads_no_plotting_widgets_or_algebra():
    done = python("import sys, mvcourse.cli; print(*sys.modules)")
    assert done.returncode == 0, done.stderr
    assert not {"matplotlib", "ipywidgets", "sympy", "jupyterlab"} & set(done.stdout.split())


def test_every_name_is_there_before_any_has_been_used():
    done = python(
        "import mvcourse as mv; assert 'manova' in dir(mv) and not hasattr(mv, 'manoeva')\n"
        "from mvcourse import *; assert manova is mv.stats.manova and read_table is mv.read_table"
    )
    assert done.returncode == 0, done.stderr
