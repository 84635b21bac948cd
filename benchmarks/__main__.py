"""Time the package beside its peers: ``python -m benchmarks [WORD ...]``.

Words choose tasks by name; "import" and "lessons" are tasks too. Needs the `bench` extra. R joins
in if it is installed, with whichever of its packages are.
"""

import os

os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", MKL_NUM_THREADS="1")

import argparse
import shutil
from functools import partial

import numpy as np

from benchmarks import interactive
from benchmarks.contest import R, Sample, clock, peak_megabytes, race
from benchmarks.tasks import TASKS, Task
from mvcourse.core.display import number


def compare(task: Task, sample: Sample, r: R | None, slow: bool) -> tuple[float, str]:
    """Our seconds a call, and our speed as a multiple of the fastest Python and R peers'."""
    call, read = task.ours
    ours, notes, clocks = read(call(sample), sample), "", {"ours": clock(partial(call, sample))}
    for name, (call, read) in task.peers.items():
        if len(sample.X) > task.most_rows.get(name, np.inf):
            continue
        if name == task.slow and len(sample.X) > 5_000 and not slow:
            continue
        if callable(call):
            theirs, clocks[name] = read(call(sample), sample), clock(partial(call, sample))
        elif r and not np.isnan(theirs := r.ask(f"r <- {call}; {read}")[0]):
            clocks[name] = r.clock(call)
        else:
            continue
        gap = (ours - theirs) / abs(theirs)
        if (gap if task.objective else abs(gap)) > task.rtol:
            notes += f" **answer {gap:+.1%} from {name}'s**"
    seconds = race(clocks)
    own = seconds.pop("ours")
    if not seconds:
        return own, "no peer"
    by_language = ([n for n in seconds if n.startswith("R") == in_r] for in_r in (False, True))
    fastest = [min(names, key=seconds.__getitem__) for names in by_language if names]
    return own, ", ".join(f"{seconds[name] / own:.1f}× {name}" for name in fastest) + notes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--seed", type=int, default=0, help="for other made-up data")
    parser.add_argument("--rows", type=int, help="only the size with this many rows")
    parser.add_argument("--slow", action="store_true", help="also a peer that needs many gigabytes")
    args = parser.parse_args()

    def chosen(name: str) -> bool:
        return not args.words or any(word.lower() in name.lower() for word in args.words)

    r = R() if shutil.which("Rscript") else None
    print("| Task | n × p | ms | Array | DataFrame | Peak MB |\n|---|---|--:|---|---|--:|")
    for task in filter(lambda task: chosen(task.name), TASKS):
        for n, p in (size for size in task.sizes if args.rows in (None, size[0])):
            sample = Sample.draw(n, p, args.seed)
            if r:
                r.load(sample)
            seconds, array = compare(task, sample, r, args.slow)
            if r:
                r.use_data_frames()
            frame = ""
            if "simulated" not in task.name:
                frame = compare(task, sample.as_pandas(), r, args.slow)[1]
            peak = f"{peak_megabytes(partial(task.ours[0], sample)):.0f}" if n > 5000 else ""
            row = [task.name, f"{n:,} × {p}", number(1000 * seconds, 3), array, frame, peak]
            print("|", " | ".join(row), "|", flush=True)
    for name, lines in {"import": interactive.imports, "lessons": interactive.lessons}.items():
        if chosen(name):
            print()
            for line in lines():
                print(line, flush=True)


if __name__ == "__main__":
    main()
