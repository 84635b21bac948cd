"""A submission reads Python, its libraries and its own folder, and writes only there."""

import os
import site
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
_OF_PYTHON = "bin lib lib64 share Lib DLLs Library Scripts pyvenv.cfg".split()
_OF_SYSTEM = """/usr/bin /usr/lib /usr/lib64 /usr/share /usr/local/lib /usr/local/share /bin /lib
/lib64 /etc/ld.so.cache /etc/localtime /etc/fonts /etc/mime.types /dev/urandom /dev/zero
/proc/cpuinfo /proc/meminfo /sys/devices/system/cpu /System/Library /Library/Fonts
/sys/fs/cgroup/cpu.max /sys/fs/cgroup/cpu/cpu.cfs_quota_us /sys/fs/cgroup/cpu/cpu.cfs_period_us
""".split()


def _prefix(path: str | Path) -> str:
    return os.path.normcase(path).rstrip(os.sep) + os.sep


@dataclass(frozen=True)
class Policy:
    readable: tuple[Path, ...]
    hidden: tuple[Path, ...]  # closed even where they lie inside a readable folder
    writable: tuple[Path, ...] = ()

    @cached_property
    def _prefixes(self) -> list[tuple[str, ...]]:
        return [tuple(map(_prefix, x)) for x in (self.readable, self.hidden, self.writable)]

    def allows(self, path: str | Path, write: bool) -> bool:
        """``path`` is resolved. It is compared as text, as every import asks many times."""
        readable, hidden, writable = map(_prefix(path).startswith, self._prefixes)
        return writable or (not write and readable and not hidden)

    def in_this_process(self) -> "Policy":
        """With the list of its loaded libraries, which scikit-learn reads to count threads."""
        if not (own := Path("/proc/self/maps")).exists():
            return self
        os.open(own, os.O_RDONLY)  # left open, or Linux may make it anew, without its rule
        return replace(self, readable=(*self.readable, own.resolve()))

    def open_parts(self, folders: Iterable[Path]) -> Iterator[Path]:
        """Files and whole folders that together make up these folders, less the hidden ones."""
        for path in folders:
            if not any(secret.is_relative_to(path) for secret in self.hidden):
                yield path
            elif path not in self.hidden:
                yield from self.open_parts(p for p in path.iterdir() if not p.is_symlink())


def libraries(also: Iterable[Path], hidden: Iterable[Path]) -> Policy:
    """The policy for this installation, before a submission's own folder is added."""
    places = [Path(top, part) for top in {sys.prefix, sys.base_prefix} for part in _OF_PYTHON]
    places += map(Path, [*site.getsitepackages(), site.getusersitepackages(), *_OF_SYSTEM])
    places += [Path(os.environ.get("WINDIR", "/"), "Fonts"), PACKAGE, *also]
    found = {path.resolve() for path in places if path.exists()}
    tops = [path for path in sorted(found) if not found & set(path.parents)]
    return Policy(tuple(tops), tuple(path.resolve() for path in [PACKAGE / "course", *hidden]))
