"""One submission for each student, from all the files of a download."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from mvcourse.grading.intake.files import File
from mvcourse.grading.intake.names import NOTEBOOK, Naming, Owner, plain
from mvcourse.grading.intake.notebooks import Glance, glance
from mvcourse.grading.released import Released

_ANONYMOUS = re.compile(r"anon|Participante?")
_WORK = re.compile(r"\.(png|jpe?g|heic|pdf|html?|py|docx?|zip|rar|7z)$", re.IGNORECASE)


Handed = list[tuple[tuple[str, ...], File]]  # each file, with its place among its owner's


@dataclass
class Submission:
    key: str  # marks by hand are stored under it
    name: str
    account: str  # the platform's number for a student or a team
    handed: Handed
    seen: dict[Path, Glance]
    platform: str = ""
    is_late: bool = False  # as Canvas says
    attachments: dict[Path, str] = field(default_factory=dict)  # Canvas's numbers
    label: str = ""  # its name in the tables, which no other has
    is_anonymous: bool = False
    notes: list[str] = field(default_factory=list)
    absorbed: list[str] = field(default_factory=list)  # the keys of others that were this one's
    # Set by `_choose`:
    files: dict[tuple[str, ...], File] = field(default_factory=dict)  # by their place on disk
    notebook: tuple[str, ...] = ()  # empty if there is nothing to grade
    choice: list[str] = field(default_factory=list)  # remarks on that

    @property
    def typed(self) -> str:
        """The ID in the notebook."""
        return self.seen[self.files[self.notebook].path].student if self.notebook else ""

    @property
    def strays(self) -> dict[str, str]:
        """The IDs in the other notebooks, with their files: a folder may hold two students."""
        ids = {self.seen[f.path].student: f.name for _, f in self.handed if f.path in self.seen}
        return {x: name for x, name in ids.items() if self.typed and x not in ("", self.typed)}

    @property
    def time(self) -> float:
        """When the last file that counts came in."""
        return max((file.arrival for file in self.files.values()), default=0.0)

    @property
    def attachment(self) -> str:
        own = self.attachments.get(self.files[self.notebook].path) if self.notebook else ""
        return own or max(self.attachments.values(), default="")

    def absorb(self, other: "Submission") -> None:
        """Take in more files of the same student, such as a late one sent by email."""
        self.handed += other.handed
        self.absorbed.append(other.key)
        _choose(self)


def collect(
    files: list[File], sheet: Released, source: Path
) -> tuple[list[Submission], list[File]]:
    """The submissions in order of name, and the files that are nobody's."""
    seen = {f.path: glance(f.path, sheet) for f in files if NOTEBOOK.search(f.name)}
    if not seen:
        raise ValueError(f"there is no notebook (.ipynb) in {source}.")
    files = _unwrap(files, seen, sheet, source)
    naming = Naming((f.parts for f in files if f.path in seen), sheet.path.stem)
    groups: dict[tuple[str, str], Handed] = defaultdict(list)
    owners: dict[tuple[str, str], dict[Path, Owner]] = defaultdict(dict)
    submissions, loose = [], []
    for file in files:
        owner = naming.owner(file.parts)
        name = owner.name
        if not name and file.path in seen and seen[file.path].untouched:
            loose.append(file)  # the instructor's copy of the sheet
            continue
        if not name and (file.path in seen or file.parts[1:]):
            name = NOTEBOOK.sub("", file.parts[0])
            name = name if file.parts[1:] else seen[file.path].student or name
        groups[name, owner.account].append((owner.inside, file))
        owners[name, owner.account][file.path] = owner

    for (name, account), handed in groups.items():
        said = owners[name, account]
        platform = max(owner.platform for owner in said.values())
        is_work = (f.path in seen or f.parts[1:] and _WORK.search(f.name) for _, f in handed)
        if not platform and not any(is_work):
            loose += [file for _, file in handed]
            continue
        composed = unicodedata.normalize("NFC", name)
        key = name if (composed, account) in groups else composed
        for student, own in _split(handed, seen, account).items():
            one = Submission(f"{key}/{account or student}", composed, account, own, seen, platform)
            one.is_late = any(owner.late for owner in said.values())
            one.attachments = {path: owner.attachment for path, owner in said.items()}
            unnamed = [f.name for _, f in own if f.path in seen and not said[f.path].name]
            one.notes += [f"{name} is not named after a student" for name in unnamed[-1:]]
            _choose(one)
            submissions.append(one)
    submissions.sort(key=lambda one: (plain(one.name), one.key))
    _tell_apart(submissions)
    return submissions, loose


def _unwrap(
    files: list[File], seen: dict[Path, Glance], sheet: Released, source: Path
) -> list[File]:
    """Open each folder that holds a class, as against one student's drafts."""
    notebooks = [file for file in files if file.path in seen]
    folders: dict[str, list[File]] = defaultdict(list)
    for file in filter(lambda file: file.parts[1:], notebooks):
        folders[file.parts[0]].append(file)

    def holds_a_class(top: str, inside: list[File]) -> bool:
        naming = Naming((file.parts[1:] for file in inside), sheet.path.stem)
        owners = {naming.owner(file.parts[1:])[:2] for file in inside}
        ids = {seen[file.path].student for file in inside}
        if naming.owner(inside[0].parts).platform:
            return False
        if any(account for _, account in owners) or len(ids - {""}) > 2:
            return True
        is_alone, one_id = len(inside) == len(notebooks), len(ids) == 1 and "" not in ids
        many = len(owners) > (1 if source.is_file() and is_alone else 3) and not one_id
        return len(folders) == 1 and (
            len(ids - {""}) > 1 or many or is_alone and top == source.stem
        )

    if not (wraps := {top for top, inside in folders.items() if holds_a_class(top, inside)}):
        return files
    opened = [replace(f, parts=f.parts[1:] or f.parts) if f.parts[0] in wraps else f for f in files]
    return _unwrap(opened, seen, sheet, source)


def _split(handed: Handed, seen: dict[Path, Glance], account: str) -> dict[str, Handed]:
    """``ana.ipynb`` and ``ana (1).ipynb`` are two students if they carry two IDs."""
    ids = {f.path: seen[f.path].student for _, f in handed if f.path in seen}
    if account or any(f.parts[1:] for _, f in handed) or len(set(ids.values()) - {""}) < 2:
        return {"": handed}
    return {
        student: [(inside, f) for inside, f in handed if ids.get(f.path, student) == student]
        for student in set(ids.values())
    }


def _age(file: File) -> tuple[float, list[str]]:
    """Downloads often give every file the same time. Then the highest number in the name wins."""
    pieces = re.split(r"(\d+)", NOTEBOOK.sub("", file.name))
    return file.time // 2, [piece.zfill(20) if piece.isdigit() else piece for piece in pieces]


def _choose(one: Submission) -> None:
    handed, seen = sorted(one.handed, key=lambda pair: _age(pair[1])), one.seen
    one.choice = []
    notebooks = [(inside, file) for inside, file in handed if file.path in seen]
    one.files = {inside: file for inside, file in handed if file.path not in seen}
    if one.platform == "Canvas":  # a file that is handed in again gains a number
        again = {
            (re.sub(r"-\d+(?=\.\w+$)", "", parts[0]), *parts[1:]): f
            for parts, f in one.files.items()
        }
        one.files = one.files | again
    usable = [pair for pair in notebooks if not seen[pair[1].path].problem]
    if not notebooks:
        one.choice.append(f"no notebook among {', '.join(f.parts[-1] for _, f in handed[:5])}")
    elif not usable:
        one.choice += [f"{seen[f.path].problem} ({f.parts[-1]})" for _, f in notebooks[-3:]]
    else:
        worked = [pair for pair in usable if not seen[pair[1].path].untouched]
        one.notebook, chosen = (worked or usable)[-1]
        one.files[one.notebook] = chosen
        if len(notebooks) > 1:
            one.choice.append(f"{len(notebooks)} notebooks: took the latest, {chosen.parts[-1]}")
        for name in one.strays.values() if not one.account else ():
            one.choice.append(f"{name} has another ID: if it is not theirs, give it its own folder")
        if sum(_age(file)[0] == _age(chosen)[0] for _, file in worked) > 1:
            one.choice.append("their dates are the same, so the names decided")
        for _, file in [pair for pair in notebooks if _age(pair[1]) > _age(chosen)][-3:]:
            why = seen[file.path].problem or "no answers"
            one.choice.append(f"passed over the later {file.parts[-1]} ({why})")


def _tell_apart(submissions: list[Submission]) -> None:
    same = Counter(one.name for one in submissions)
    from_platform = {one.name for one in submissions if one.platform}
    taken = {name for name, count in same.items() if count == 1}
    for one in submissions:
        is_all = from_platform == {one.name} and same[one.name] > 2
        one.is_anonymous = bool(one.account) and (is_all or bool(_ANONYMOUS.fullmatch(one.name)))
        one.label, mark = one.name, one.key.rpartition("/")[2]
        if same[one.name] > 1 or one.is_anonymous:
            one.label, serial = f"{one.name} ({mark})" if mark else one.name, 1
            while one.label in taken:
                serial += 1
                one.label = f"{one.name} ({serial})"
            taken.add(one.label)
