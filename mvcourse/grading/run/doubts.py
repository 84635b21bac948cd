"""Which errors may be the grader's doing. What they cost is held for a person, never scored 0."""

import errno
import re
import sys
from subprocess import CalledProcessError
from traceback import walk_tb


def doubt(error: BaseException | None, python: str = "") -> str:
    """The cause to report, or "" if the error is the student's own.

    ``python`` is the version that the notebook was written with.

    >>> doubt(ModuleNotFoundError(name="seaborn")), doubt(ZeroDivisionError())
    ('needs the package seaborn', '')
    """
    match error:
        case None:
            return ""
        case ModuleNotFoundError(name=str(name)):
            return f"needs the package {name}"
        case ImportError():
            return f"needs another package or version ({error})"[:200]
        case FileNotFoundError():
            path = str(error.filename or error).removesuffix(" not found.")  # NumPy's words
            return "needs the file " + re.split(r"[/\\]|\): ", path)[-1][:100]  # polars's
        case PermissionError():
            return f"was stopped by the confinement ({error.strerror or error})"[:200]
        case OSError(errno=errno.ENOSPC | errno.EDQUOT | errno.EFBIG):
            return "ran out of disk space"
        case OSError():
            return f"met a system error ({error})"[:200]
        case CalledProcessError():
            return "ran a program that failed, perhaps by the confinement"
        case RuntimeError(args=["can't start new thread"]):
            return f"met a system error ({error})"
        case AttributeError() if type(error.obj).__module__.startswith("mvcourse.grading"):
            return f"needs a Jupyter kernel's own `{error.name}`"
        case KeyError(args=[str(name)]) if _raised_in(error) == "os":
            return f"needs the environment variable {name[:100]}"
        case SyntaxError():
            theirs = tuple(map(int, re.findall(r"\d{1,4}", python)[:2]))
            nested = sys.version_info < (3, 12) and not theirs and "f-string" in str(error)
            return "may need a newer Python" if theirs > sys.version_info[:2] or nested else ""
    return doubt(error.__cause__ or error.__context__, python)


def _raised_in(error: BaseException) -> str:
    modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
    return "".join(modules[-1:])
