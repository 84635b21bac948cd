"""Imported once by the fork server, so that each submission starts with its libraries loaded."""

import gc
import importlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

_SERVER, _WANTED = os.getpid(), os.environ.get("MVCOURSE_PRELOAD", "")
_ALWAYS = """mvcourse.grading.run.session mvcourse.grading.run.worker mvcourse.data.datasets
mvcourse.stats bdb importlib.readers IPython.core.application IPython.core.logger
IPython.core.magics IPython.core.oinspect scipy.cluster.hierarchy scipy.stats""".split()


def _load(names: Iterable[str]) -> None:
    gc.disable()  # loading makes many objects, and no garbage to speak of
    try:
        for name in names:
            importlib.import_module(name)
    finally:
        gc.freeze()  # or a submission's collections would touch, and so copy, all of this memory
        gc.enable()


def _load_wanted() -> None:
    """What the grader has listed for the submission that is about to start."""
    if _WANTED and os.getpid() == _SERVER:  # a cell may fork too
        _load(Path(_WANTED).read_text(encoding="ascii").split())


_load(_ALWAYS)
if sys.platform == "linux":
    os.register_at_fork(before=_load_wanted)
