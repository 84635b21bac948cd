"""Running submissions side by side, and enforcing their limits.

A thread of the grader talks with each submission's process. A cell that hangs, crashes or takes
too much memory is dealt with in one way on every system: its process is ended, and a new one runs
the notebook again without the rest of that cell.
"""

import shutil
import signal
import tempfile
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import Any

from mvcourse.grading.confine.policy import Policy
from mvcourse.grading.released import Released
from mvcourse.grading.run.judge import Hangup, Judge
from mvcourse.grading.run.line import Line
from mvcourse.grading.run.plan import CHECK, Attempt, Limits, Plan, Report
from mvcourse.grading.run.process import Process

_START_UP = 300  # seconds for loading the libraries
_TICK = 0.05


@dataclass
class Job:
    key: str
    plan: Plan
    files: dict[tuple[str, ...], Path]  # copied to these places in the scratch folder
    reports: list[Report] = field(default_factory=list)  # one for each step that was reached
    abandoned: str = ""  # why the other steps were not


def _copy(files: dict[tuple[str, ...], Path], home: Path) -> dict[str, str]:
    """A file that cannot be copied whole is absent, and what needs it is then held."""
    local = {}
    for parts, source in files.items():
        target = home.joinpath(*parts)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            local[target.name] = str(shutil.copyfile(source, target))
        except OSError:
            with suppress(OSError):
                target.unlink()
    return local


def _code(plan: Plan, home: Path) -> str:
    """The student's cells and own modules, in which to look for the libraries that they name."""
    modules = (path for path in home.rglob("*.py") if path.is_file())
    texts = [path.read_text("latin-1") for path in modules if path.stat().st_size < 1e6]
    return "\n".join([plan.source, *texts])


class _Run:
    def __init__(self, job: Job, sheet: Released, policy: Policy, limits: Limits) -> None:
        self.job, self.sheet, self.policy, self.limits = job, sheet, policy, limits
        self.process: Process | None = None
        self.lock, self.is_cancelled, self.is_listening = Lock(), False, False
        self.excess: Report | None = None
        self.statement, self.spent, self.waited = 0, 0.0, 0.0

    def finish(self) -> Job:
        job = self.job
        for _ in range(Limits.STOPS):
            try:
                with tempfile.TemporaryDirectory(prefix="mvc", ignore_cleanup_errors=True) as home:
                    stop = self._once(Path(home).resolve())
            except OSError as error:
                job.abandoned = f"could not be run ({error})"
                return job
            if stop is None or self.is_cancelled:
                return job
            if self._is_setup():
                job.abandoned = f"could not be run (the sheet's own first cells: {stop.error})"
                return job
            job.plan.stops[len(job.reports)] = self.statement, stop
        job.abandoned = "was given up: too many cells had to be stopped"
        return job

    def _once(self, home: Path) -> Report | None:
        """Run the notebook from its top. If it had to be stopped, say why."""
        self.job.reports, self.excess, self.spent, self.waited = [], None, 0.0, 0.0
        home.joinpath(*self.job.plan.folder).mkdir(parents=True, exist_ok=True)
        plan = replace(self.job.plan, files=_copy(self.job.files, home))
        policy = replace(self.policy, writable=(home,))
        self.process = process = Process(policy, self.limits, _code(plan, home))
        self.line = Line(process.pipe)
        try:
            process.pipe.send(plan)
            judge = Judge(self.sheet, plan.checks, self._exchange)
            for step in plan.steps:
                judge.cells.append(step.source)
                report = self._follow_step(judge)
                if step.kind == "setup" and (report.error or report.notes):
                    return replace(report, error=report.doubt or report.lack or report.error)
                self.job.reports.append(report)
            return None
        except (Hangup, ConnectionError):
            process.child.join(0.5)
            is_killed = process.has_ended() and not self.excess
        finally:
            with self.lock:
                self.process = None
            status = process.end()
        if is_killed and status == -getattr(signal, "SIGKILL", 0) != 0:
            return Report(error="killed", doubt="was killed by the system, short of memory perhaps")
        return self.excess or Report(
            error=self._no_memory() if status == Limits.NO_MEMORY else "crashed"
        )

    def _follow_step(self, judge: Judge) -> Report:
        attempts, is_checking = list[Attempt](), False
        self._start_clock()
        self.statement = 0
        while True:
            match self._exchange():
                case ["statement", int(number)] if not is_checking:
                    self.statement, is_checking = number, number == CHECK
                    if is_checking:
                        self._start_clock()
                case ["given", str(student), str(question)]:
                    self.line.send(*judge.given(student, question))
                case ["attempt", str(question), str(student), answer, bool(own), list(stale)] if (
                    len(attempts) < Limits.ATTEMPTS
                ):
                    attempts.append(judge.attempt(question, student, answer, own, stale))
                    self.line.send()
                case ["report", str(error), str(printed), list(notes), str(doubt), str(lack)]:
                    said = [str(note)[:200] for note in notes[:20]]
                    printed = printed[: 2 * Limits.PRINTED]
                    return Report(attempts, error[:300], printed, said, doubt[:200], lack[:200])
                case _:
                    raise Hangup

    def _exchange(self, *message: object) -> list[Any]:
        """Only the time spent here is the submission's: the rest is the judge's."""
        self.is_listening = True
        try:
            if message:
                self.line.send(*message)
            return self.line.receive()
        except (EOFError, OSError, ValueError, RecursionError):
            raise Hangup from None
        finally:
            self.is_listening = False

    def _start_clock(self) -> None:
        with self.lock:
            self.spent, self.waited = self.process.seconds() if self.process else 0.0, 0.0

    def _is_setup(self) -> bool:
        steps, at = self.job.plan.steps, len(self.job.reports)
        return at == len(steps) or steps[at].kind == "setup"

    def _no_memory(self) -> str:
        return f"out of memory ({self.limits.megabytes} MB)"

    def watch(self, elapsed: float) -> None:
        """End the process if it is over a limit. The thread that talks with it then goes on."""
        with self.lock:
            if self.process is None:
                return
            self.waited += elapsed * self.is_listening
            allowed = _START_UP if self._is_setup() else self.limits.seconds
            timed_out = f"timed out ({allowed:g} s)"
            if self.process.seconds() - self.spent > allowed:
                self.excess = Report(error=timed_out)
            elif self.waited > Limits.PATIENCE * allowed:
                self.excess = Report(
                    error=timed_out, doubt="timed out waiting, perhaps on a busy machine"
                )
            elif self.process.memory() > self.limits.bytes:
                self.excess = Report(error=self._no_memory())
            if self.excess or self.is_cancelled or self.process.has_ended():
                self.process.kill()


def run_all(
    jobs: Iterable[Job], sheet: Released, policy: Policy, limits: Limits, at_once: int
) -> Generator[Job, None, None]:
    """Each job as it finishes. The next is asked for only when there is room for it."""
    waiting, running = iter(jobs), dict[Future[Job], _Run]()

    def finished() -> set[Future[Job]]:
        start = monotonic()
        done = wait(running, _TICK, FIRST_COMPLETED).done
        for run in running.values():
            run.watch(min(monotonic() - start, 4 * _TICK))  # a laptop may have been asleep
        return done

    with ThreadPoolExecutor(at_once) as threads:
        try:
            done = set[Future[Job]]()
            while True:
                while len(running) < at_once and (job := next(waiting, None)):
                    run = _Run(job, sheet, policy, limits)
                    running[threads.submit(run.finish)] = run
                yield from (future.result() for future in done)  # once their places are filled
                if not running:
                    return
                for future in (done := finished()):
                    del running[future]
        finally:
            for run in running.values():
                run.is_cancelled = True
            while len(finished()) < len(running):
                pass
