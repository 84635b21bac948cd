"""The policy as an audit hook. It stops ordinary code on any system, not a determined attack."""

import errno
import os
import sys
from pathlib import Path
from typing import Any

from mvcourse.grading.confine.policy import Policy

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_READS = {"os.listdir", "os.scandir"}
_WRITES = {  # the event, and how many of its first arguments are paths
    **dict.fromkeys(["os.remove", "os.rmdir", "os.mkdir", "os.truncate", "sqlite3.connect"], 1),
    **dict.fromkeys(["os.chmod", "os.chown", "os.utime", "os.setxattr", "os.removexattr"], 1),
    **dict.fromkeys(["os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"], 2),
}
_NETWORK = ("socket.connect", "socket.bind", "socket.send", "socket.getaddr", "socket.gethostby")
_PROGRAMS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn", "os.fork"}
_PROGRAMS |= {"os.forkpty", "os.startfile", "_winapi.CreateProcess", "os.kill", "os.killpg"}


def enforce(policy: Policy, programs: bool) -> None:
    """``programs`` lets a cell start others, which is safe only where the kernel confines them."""

    def refuse(what: str) -> None:
        raise PermissionError(errno.EACCES, f"the grader does not allow {what}")

    def require(name: Any, write: bool) -> str:
        if isinstance(name, int) or name in (os.devnull, ":memory:"):
            return ""
        path = os.path.realpath(os.fsdecode(name or ".").removeprefix("file:"))
        if not policy.allows(path, write) and (write or os.path.exists(path)):
            doing = "writing" if write else "reading"
            refuse(f"{doing} {Path(path).name}, outside the notebook's folder")
        return path

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event == "open":
            path = require(args[0], bool(args[2] & _WRITING))
            if path and args[2] & os.O_CREAT and not (folder := Path(path).parent).exists():
                folder.mkdir(parents=True)  # students do not hand in their empty folders
        elif event in _READS:
            require(args[0], write=False)
        elif event in _WRITES:
            for name in args[: _WRITES[event]]:
                require(name, write=True)
        elif event.startswith(_NETWORK):
            refuse("the network")
        elif event in _PROGRAMS and not programs:
            refuse("other programs")

    sys.addaudithook(hook)
