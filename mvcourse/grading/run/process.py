"""Starting a submission's process, and ending it with all that it has started."""

import multiprocessing
import os
import re
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from multiprocessing.connection import wait
from multiprocessing.util import get_temp_dir
from pathlib import Path
from typing import Any

import psutil

from mvcourse.grading.confine.policy import Policy, libraries
from mvcourse.grading.run import worker
from mvcourse.grading.run.plan import Limits

# What Python and its libraries need in order to load. Home folders are replaced after that.
_KEPT = "PATH PYTHONPATH PYTHONHOME LD_LIBRARY_PATH SYSTEMROOT WINDIR COMSPEC PATHEXT".split()
_KEPT += "HOME USERPROFILE APPDATA LANG LC_ALL LC_CTYPE".split()
_THREADS = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"]
# The fork server loads these slow libraries once some notebook's code has one of the words.
_ON_DEMAND = {
    "plot|plt|pylab|seaborn|hist": "mvcourse.plots matplotlib.backends.backend_agg",
    "sklearn": "sklearn",
    # All but the first load with the first sum, expansion or simplification.
    "sympy": "sympy sympy.assumptions.wrapper sympy.physics.units sympy.sets.setexpr "
    "sympy.tensor.tensor",
}


@cache
def _fixed() -> dict[str, str]:
    import matplotlib

    return {
        **dict.fromkeys([*_THREADS, "POLARS_MAX_THREADS"], "1"),
        **dict.fromkeys(["USER", "USERNAME"], "student"),  # the list of users is out of reach
        "MPLBACKEND": "agg",
        "MPLCONFIGDIR": matplotlib.get_cachedir(),  # or each process would index the fonts
        "PYTHONHASHSEED": "0",
        "PYTHONBREAKPOINT": "0",
        "PYTHONSAFEPATH": "1",  # or a student's file in the current folder could be imported
        "PIP_NO_INDEX": "1",
        "MVCOURSE_PRELOAD": os.path.join(get_temp_dir(), "preload"),  # read before each fork
    }


def policy_hiding(hidden: Iterable[Path]) -> Policy:
    return libraries([Path(_fixed()["MPLCONFIGDIR"])], hidden)


@contextmanager
def _bare_environment() -> Iterator[dict[str, str]]:
    """A new process inherits the environment of the moment, and the fork server is one."""
    own = dict(os.environ)
    bare = {name: own[name] for name in _KEPT if name in own} | _fixed()
    try:
        os.environ.clear()
        os.environ.update(bare)
        yield bare
    finally:
        os.environ.clear()
        os.environ.update(own)


def get_ready(limits: Limits) -> None:
    """Let the fork server load the libraries in the background, if it has not yet done so."""
    if limits.start_method == "forkserver":
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload(["mvcourse.grading.run.preload"])
        with Process._starting, _bare_environment():
            forkserver.ensure_running()


class Process:
    _starting = threading.Lock()  # the environment belongs to all threads

    def __init__(self, policy: Policy, limits: Limits, code: str) -> None:
        context: Any = multiprocessing.get_context(limits.start_method)
        self.pipe, theirs = context.Pipe()
        wanted = " ".join(names for words, names in _ON_DEMAND.items() if re.search(words, code))
        with self._starting, _bare_environment() as environment, theirs:
            Path(environment["MVCOURSE_PRELOAD"]).write_text(wanted, encoding="ascii")
            args = (theirs, policy, environment, limits)
            self.child = context.Process(target=worker.main, args=args)
            self.child.start()
        self.pid = self.child.pid

    @cached_property
    def _handle(self) -> psutil.Process:
        return psutil.Process(self.pid)

    def seconds(self) -> float:
        """The processor time that it has used."""
        with suppress(psutil.Error):
            return sum(self._handle.cpu_times()[:2])
        return 0.0

    def memory(self) -> int:
        with suppress(psutil.Error):
            return self._handle.memory_info().rss
        return 0

    def has_ended(self) -> bool:
        return bool(wait([self.child.sentinel], 0))

    def kill(self) -> None:
        """Whatever it has started is in its process group, and cannot leave."""
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        self.child.kill()

    def end(self) -> int:
        """Kill it if need be, and give its exit status."""
        self.kill()
        self.pipe.close()
        wait([self.child.sentinel])
        with self._starting:  # starting a process also collects the status of those that ended
            self.child.join()
        return self.child.exitcode
