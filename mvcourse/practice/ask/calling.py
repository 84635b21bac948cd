"""Calling a student's function. Nothing here knows about questions, so it can run anywhere."""

import copy
import ctypes
import inspect
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import islice
from types import FrameType
from typing import Any, TypedDict

import numpy as np
import pandas as pd

SECONDS = 5.0
_AGAIN = 0.05  # the interruption repeats, in case the student's code catches it
_LIBRARIES = {"mvcourse", "numpy", "pandas", "scipy", "sklearn", "statistics", "statsmodels"}


class Call(TypedDict):
    """What came of one call."""

    value: Any
    error: str  # as in "ZeroDivisionError: division by zero", or empty
    banned: str  # a banned name that was called, or empty
    changed: bool  # whether the function changed its arguments
    timed_out: bool


class Overtime(BaseException):
    """The student's code ran too long. ``except Exception`` does not catch it."""


def call(function: Callable[..., Any], args: Sequence[Any], bans: Collection[str] = ()) -> Call:
    """Call the function on a copy of the arguments, for ``SECONDS`` at most."""
    record = Call(value=None, error="", banned="", changed=False, timed_out=False)
    copies = copy.deepcopy(list(args))
    called: set[str] = set()
    try:
        with time_limit(), _library_calls(called) if bans else nullcontext():
            value = function(*copies)
            # An endless generator is cut off, to be refused for its length.
            record["value"] = list(islice(value, 10**6)) if isinstance(value, Iterator) else value
    except Overtime:
        record["timed_out"] = True
    except (Exception, SystemExit) as error:
        record["error"] = f"{type(error).__name__}: {error}"[:500]
    record["banned"] = min(called.intersection(bans), default="")
    record["changed"] = _changed(list(args), copies)
    return record


def time_limit(seconds: float | None = None) -> Any:
    """A context in which ``Overtime`` is raised after so long, by default ``SECONDS``."""
    has_alarm = (
        hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
    )
    return (_alarm if has_alarm else _watchdog)(seconds or SECONDS)


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """A signal also interrupts a sleep, or arithmetic on huge integers."""

    def ring(number: int, frame: FrameType | None) -> None:
        if frame and frame.f_globals["__name__"] != "contextlib":
            if frame.f_code.co_name not in ("_alarm", "_library_calls"):  # let them tidy up
                raise Overtime

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def _watchdog(seconds: float) -> Iterator[None]:
    """Where there is no alarm signal, as on Windows, another thread raises the exception."""
    done, thread = threading.Event(), ctypes.c_ulong(threading.get_ident())

    def watch() -> None:
        wait = seconds
        while not done.wait(wait):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Overtime))
            wait = _AGAIN

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _library(frame: FrameType | None) -> str:
    module = frame.f_globals.get("__name__", "") if frame else ""
    package = module.partition(".")[0]
    is_machinery = module.startswith(("mvcourse.practice", "mvcourse.grading"))  # as behind `print`
    return package if package in _LIBRARIES and not is_machinery else ""


@contextmanager
def _library_calls(names: set[str]) -> Iterator[None]:
    """Collect the names of the library functions that the student's code calls as it runs."""

    def watch(frame: FrameType, event: str, arg: Any) -> None:
        if event == "c_call" and not _library(frame):
            names.add(getattr(arg, "__name__", ""))
        elif event == "call" and (package := _library(frame)):
            if package == "mvcourse" and frame.f_code.co_flags & inspect.CO_GENERATOR:
                return  # no call starts here, but the garbage collector may close an old one
            caller = frame.f_back
            while caller and _library(caller) and "wrap" in caller.f_code.co_name:
                caller = caller.f_back  # look through decorators
            if package == "mvcourse" or not _library(caller):
                names.add(package)
                for name in frame.f_code.co_qualname.split("."):
                    names.add(name.removesuffix("_gen").removesuffix("_frozen"))

    previous = sys.getprofile()
    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(previous)


def _changed(before: Any, after: Any) -> bool:
    if isinstance(before, pd.DataFrame | pd.Series):
        return not before.equals(after)
    if isinstance(before, list):
        return len(before) != len(after) or any(map(_changed, before, after))
    return isinstance(before, np.ndarray) and before.tobytes() != after.tobytes()
