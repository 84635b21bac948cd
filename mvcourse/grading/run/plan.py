"""What the judge and a submission's process tell each other."""

import sys
from dataclasses import dataclass, field

START_METHOD = "forkserver" if sys.platform == "linux" else "spawn"
CHECK = -1  # in place of a statement's number: the released check that follows the cell


@dataclass(frozen=True)
class Limits:
    seconds: float = 30  # of processor time, for one cell or one check
    megabytes: int = 2000
    start_method: str = START_METHOD
    kernel: bool = True  # have the kernel confine each submission, where it can

    PATIENCE = 3  # a cell that only waits is stopped after this many times ``seconds``
    STOPS = 20  # a submission is given up after this many cells have been stopped
    ATTEMPTS = 100  # checks in one cell
    FILE_BYTES = 200 * 10**6
    MESSAGE_BYTES = 20 * 10**6
    PRINTED = 2000  # characters kept of what a cell prints
    NO_MEMORY = 112  # the exit status of a process that was refused memory

    @property
    def bytes(self) -> int:
        return self.megabytes * 10**6


@dataclass(frozen=True)
class Step:
    """One cell to run. Only the cells of a question can give that question's answer."""

    source: str
    kind: str
    question: str = ""
    original: str = ""  # the released cell, to run if the student's version of it fails
    student: str = ""  # the ID in its text, to use if it fails
    is_checked: bool = False  # the student's notebook checks the question at this point


@dataclass(frozen=True)
class Plan:
    """All that a submission's process is told at its start. There is no answer in it."""

    steps: list[Step]
    checks: dict[str, str]
    names: dict[str, list[str]]
    python: str = ""  # the version that the notebook was saved with
    folder: tuple[str, ...] = ()  # the notebook's, within the scratch folder
    files: dict[str, str] = field(default_factory=dict)  # name -> its place in the scratch folder
    # step -> the statement at which an earlier process was stopped, and what to report
    stops: dict[int, tuple[int, "Report"]] = field(default_factory=dict)

    @property
    def source(self) -> str:
        return "\n".join(step.source for step in self.steps)


@dataclass
class Attempt:
    """One verdict of the judge. A question may have several: one for each of its cells."""

    question: str
    student: str
    points: float | None  # None if the judge could not decide; ``message`` then says why
    status: str
    message: str
    misconceptions: list[str] = field(default_factory=list)
    own_call: bool = False  # the student changed what the check is passed
    fits_lecture: bool = False  # wrong for this ID, but right for the lecture's numbers
    digest: str = ""  # of the numbers that it was judged with
    value: str = ""  # its figures, if there are enough to tell one student's from another's
    filled: int = 0  # how many of the answer's parts were given
    left_over: list[str] = field(default_factory=list)  # variables set by other questions only


@dataclass
class Report:
    """What happened in one step."""

    attempts: list[Attempt] = field(default_factory=list)
    error: str = ""
    printed: str = ""
    notes: list[str] = field(default_factory=list)
    doubt: str = ""  # why the error may be the grader's doing
    lack: str = ""  # the same, for a line that was passed over: its names will be undefined
