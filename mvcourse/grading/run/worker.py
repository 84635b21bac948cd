"""The life of a submission's process: confine itself, run the plan, report."""

import contextlib
import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from mvcourse.grading.confine import hooks, kernel
from mvcourse.grading.confine.policy import Policy
from mvcourse.grading.run.line import Line
from mvcourse.grading.run.plan import Limits, Plan

if TYPE_CHECKING:
    from mvcourse.grading.run.session import Session


class _OwnLine(Line):
    def __init__(self, pipe: Connection, limits: Limits) -> None:
        super().__init__(pipe)
        self.limits, self.itself = limits, psutil.Process()

    def send(self, *message: object) -> None:
        if os.getpid() != self.itself.pid:  # the cell has forked
            os._exit(0)
        # Linux refuses the memory. Elsewhere, look before the next statement takes the blame.
        if sys.platform != "linux" and self.itself.memory_info().rss > self.limits.bytes:
            os._exit(Limits.NO_MEMORY)
        super().send(*message)


def _settle(home: Path, environment: dict[str, str], limits: Limits) -> None:
    os.environ.clear()
    places = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP", "IPYTHONDIR"]
    os.environ.update(environment | dict.fromkeys(places, str(home)))
    tempfile.tempdir, sys.dont_write_bytecode = str(home), True
    os.chdir(home)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    if sys.platform != "win32":
        import resource

        os.setsid()
        caps = {resource.RLIMIT_FSIZE: Limits.FILE_BYTES, resource.RLIMIT_CORE: 0}
        if sys.platform == "linux":  # elsewhere the grader's watch on memory is the only limit
            caps[resource.RLIMIT_DATA] = psutil.Process().memory_info().data + limits.bytes
        for what, cap in caps.items():
            with contextlib.suppress(ValueError):  # a lower limit is already in force
                resource.setrlimit(what, (cap, cap))


def _end_with_grader() -> None:
    if grader := multiprocessing.parent_process():
        grader.join()
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def _begin(line: Line, policy: Policy, limits: Limits) -> "Session":
    """Confine this process, and read its plan from the line."""
    by_kernel = limits.kernel and kernel.version() > 0
    if by_kernel:
        kernel.enforce(policy)
    threading.Thread(target=_end_with_grader, daemon=True).start()
    # Imported here, so that the grader's own process need not load IPython.
    gc.disable()
    from mvcourse.grading.run.session import Session

    gc.freeze()
    gc.enable()
    plan: Plan = line.pipe.recv()  # a pickle, but only ever in this direction
    os.chdir(folder := Path.home().joinpath(*plan.folder))
    sys.path[:] = [p for p in sys.path if policy.allows(Path(p).resolve(), False)] + [str(folder)]
    session = Session(plan, line)
    hooks.enforce(policy, programs=by_kernel)
    return session


def main(pipe: Connection, policy: Policy, environment: dict[str, str], limits: Limits) -> None:
    (home,), line = policy.writable, _OwnLine(pipe, limits)
    try:
        _settle(home, environment, limits)
        running = _begin(line, policy.in_this_process(), limits)
    except Exception as error:
        return line.send("report", f"{type(error).__name__}: {error}", "", [], "", "")
    try:
        for index in range(len(running.plan.steps)):
            # In case the grader is killed while a cell hangs in C code, where no thread can act.
            patience = 3600 + 2 * Limits.PATIENCE * limits.seconds
            faulthandler.dump_traceback_later(patience, exit=True, file=2)
            report = running.run(index)
            line.send(
                "report", report.error, report.printed, report.notes, report.doubt, report.lack
            )
    except MemoryError:
        os._exit(Limits.NO_MEMORY)
    _end_with_grader()  # wait to be ended, together with whatever the cells have started
