"""Which errors may be the grader's doing. What they cost is held for a person, never scored 0."""

import errno
import re
import sys
from subprocess import CalledProcessError
from traceback import walk_tb
from types import ModuleType

# What these refuse, they refuse on any machine. Other libraries may look for files or programs.
_ALIKE = "numpy scipy pandas sympy matplotlib sklearn statsmodels IPython mvcourse".split()
_REACHING_OUT = ("pandas.plotting._core._load_backend", "matplotlib.animation", "sqlite3")


def doubt(error: BaseException | None, python: str = "") -> str:
    """The cause to report, or "" if the error is the student's own.

    ``python`` is the version that the notebook was written with.

    >>> doubt(ModuleNotFoundError(name="seaborn")), doubt(ZeroDivisionError())
    ('needs the package seaborn', '')
    """
    theirs = tuple(map(int, re.findall(r"\d{1,4}", python)[:3]))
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
        case AttributeError() if (
            theirs
            and theirs != sys.version_info[:3]
            and (isinstance(error.obj, ModuleType) or "numpy.__getattr__" in _way_to(error))
        ):
            return f"may need another version of a library ({error})"[:200]
        case KeyError(args=[str(name)]) if "os.__getitem__" in _way_to(error):
            return f"needs the environment variable {name[:100]}"
        case SyntaxError():
            nested = sys.version_info < (3, 12) and not theirs and "f-string" in str(error)
            return "may need a newer Python" if theirs[:2] > sys.version_info[:2] or nested else ""
    return doubt(error.__cause__ or error.__context__, python) or _library_fault(error)


def _library_fault(error: BaseException) -> str:
    """Libraries report a missing plug-in, or a file that is closed to them, in their own ways."""
    places = _way_to(error)
    if type(error).__module__ != "builtins":  # compiled code leaves no frame, only its own class
        places.append(type(error).__module__)
    package = places[-1].partition(".")[0] if places else ""
    is_installed = "-packages" in str(getattr(sys.modules.get(package), "__file__", ""))
    # A name that a library lacks in its own code is one that an optional import would have set.
    is_suspect = package not in _ALIKE or type(error) is NameError
    if (is_installed and is_suspect) or any(x.startswith(_REACHING_OUT) for x in places):
        return f"failed in {package}, which may lack something here ({error})"[:200]
    return ""


def _way_to(error: BaseException) -> list[str]:
    """The functions that were running, each with its module. The last one raised the error."""
    frames = (frame for frame, _ in walk_tb(error.__traceback__))
    return [f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}" for frame in frames]
