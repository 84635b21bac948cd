"""A student's working copy of the lessons and sheets."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

PARTS = ("notebooks", "exercises")
FIRST_LESSON = "notebooks/00-start-here.ipynb"
RECORD = ".mvcourse.json"  # each file's hash as it was handed out: how an edit is recognised


@dataclass(frozen=True)
class Changes:
    """What `lay_out` did, by file name."""

    folder: Path
    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # kept, though the course's has changed

    def __str__(self) -> str:
        lines = [
            f"Your copy of the course is in {self.folder}",
            f"Files added: {len(self.added)}. Updated: {len(self.refreshed)}. "
            f"Edited by you and kept: {len(self.kept)}.",
        ]
        if self.outdated:
            lines.append("The course has another version of these. To get it, rename yours:")
            lines += [f"  {name}" for name in self.outdated]
        return "\n".join(lines)


def course_root() -> Path:
    """Where the originals are: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / "course" if (package / "course").is_dir() else package.parent


def course_files(source: Path) -> list[str]:
    """The files that a student gets, without checkpoints and caches."""
    paths = (p.relative_to(source) for d in PARTS for p in (source / d).rglob("*") if p.is_file())
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    )


def lay_out(folder: Path, source: Path | None = None) -> Changes:
    """Copy the course to `folder`: add what is missing, update what is untouched, keep the rest."""
    folder, source = folder.resolve(), (source or course_root()).resolve()
    names = course_files(source)
    if not names:
        raise ValueError(f"there are no lessons in {source}. Install the course again.")
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder to work in.")
    if folder == source or any(folder.is_relative_to(source / part) for part in PARTS):
        raise ValueError(
            f"{folder} is where the course keeps its originals, which an update replaces. "
            "Name another folder to work in."
        )

    record, changes = _read_record(folder), Changes(folder)
    for name in names:
        original, target = (source / name).read_bytes(), folder / name
        latest = _digest(original)
        current = _digest(target.read_bytes()) if target.is_file() else None
        if not os.path.lexists(target):
            write_whole(target, original)
            changes.added.append(name)
        elif current == latest:
            pass
        elif current and current == record.get(name) and not target.is_symlink():
            write_whole(target, original)
            changes.refreshed.append(name)
        else:
            changes.kept.append(name)
            if record.get(name) != latest:
                changes.outdated.append(name)
            continue
        record[name] = latest
    write_whole(folder / RECORD, json.dumps(record, indent=1).encode("utf-8"))
    return changes


def open_lab(folder: Path) -> None:
    """Serve `folder` in JupyterLab, to this computer alone, until the user stops it."""
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    LabApp.launch_instance(
        [
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
            "--FileContentsManager.pre_save_hook=mvcourse.plots.sliders.keep_pictures",
            "--allow-root",  # in a container, root is often the only user
        ]
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(folder: Path) -> dict[str, str]:
    """Without a readable record, every file that differs from the original counts as edited."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def write_whole(path: Path, content: bytes) -> None:
    """Write all or nothing, as half a file would later be taken for an edit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}.part")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except PermissionError:
        raise OSError(f"cannot write {path}. If it is open in another program, close it.") from None
    finally:
        partial.unlink(missing_ok=True)
