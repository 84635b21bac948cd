"""The companion package of a course in multivariate analysis: ``import mvcourse as mv``."""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.2.0.dev0"

# Each part loads on first use, so that nobody waits for what they do not need.
_PARTS = {
    "datasets": "mvcourse.data.datasets",
    "plots": "mvcourse.plots",
    "practice": "mvcourse.practice",
    "stats": "mvcourse.stats",
}

if TYPE_CHECKING:
    from mvcourse import plots as plots
    from mvcourse import practice as practice
    from mvcourse import stats as stats
    from mvcourse.data import datasets as datasets
    from mvcourse.data.reader import read_table as read_table
    from mvcourse.stats import *
else:

    def _statistics() -> dict[str, object]:
        # No modules: `from mvcourse import *` must not replace SciPy's `stats` or `datasets`.
        stats = importlib.import_module("mvcourse.stats")
        return {name: x for name, x in vars(stats).items() if callable(x)}

    def __getattr__(name: str) -> object:
        if name in _PARTS:
            return importlib.import_module(_PARTS[name])
        if name == "read_table":
            return importlib.import_module("mvcourse.data.reader").read_table
        if name == "__all__":
            return [*_statistics(), "read_table"]
        if (found := _statistics().get(name)) is None:
            raise AttributeError(f"module 'mvcourse' has no attribute {name!r}")
        return globals().setdefault(name, found)

    def __dir__() -> list[str]:
        return [*_statistics(), "read_table", *_PARTS]
