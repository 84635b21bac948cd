"""Run contenders on the same data: compare their answers, then time them in turns."""

import shutil
import subprocess
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

SERVER = r"""
input <- file("stdin", "r")
cpu <- function() sum(proc.time()[1:2])
while (length(line <- readLines(input, 1))) {
  reply <- tryCatch(eval(parse(text = line)), error = function(e) NaN)
  cat(sprintf("%.17g", as.numeric(reply)), "\n"); flush(stdout())
}
"""


@dataclass(frozen=True)
class Sample:
    """Made-up rows in three overlapping groups, as arrays or as pandas objects."""

    X: Any
    groups: Any
    y: Any
    first: Any  # the two halves of X
    second: Any
    positive: Any  # skewed, for Box-Cox

    @staticmethod
    def draw(n: int, p: int, seed: int) -> "Sample":
        rng = np.random.default_rng([seed, n, p])
        groups = rng.integers(3, size=n)
        mixing = np.eye(p) + rng.normal(size=(p, p)) / np.sqrt(2 * p)
        X = (rng.normal(size=(n, p)) + rng.normal(size=(3, p))[groups] / np.sqrt(p)) @ mixing
        y = X @ rng.normal(size=p) + rng.normal(size=n)
        return Sample(X, groups, y, X[: n // 2], X[n // 2 :], np.exp(X / 2))

    def as_pandas(self) -> "Sample":
        X, first, second, positive = (
            pd.DataFrame(A).add_prefix("x")
            for A in (self.X, self.first, self.second, self.positive)
        )
        groups = pd.Series(np.array(["a", "b", "c"])[self.groups], name="group")
        return Sample(X, groups, pd.Series(self.y, name="y"), first, second, positive)


class R:
    """One R process, so that its turns alternate with Python's."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [shutil.which("Rscript") or "Rscript", "-e", SERVER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, expression: str) -> np.ndarray:
        assert self.process.stdin and self.process.stdout
        print(expression, file=self.process.stdin, flush=True)
        return np.array(self.process.stdout.readline().split(), dtype=float)

    def load(self, sample: Sample) -> None:
        n, p = sample.X.shape
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "sample")
            np.column_stack([sample.X, sample.groups, sample.y]).T.tofile(path)
            self.ask(
                f'A <- matrix(readBin("{path.as_posix()}", "double", {n * (p + 2)}), {n}); '
                f"n <- {n}; p <- {p}; X <- A[, 1:p]; g <- factor(A[, p + 1]); y <- A[, p + 2]; "
                "first <- X[1:(n / 2), ]; second <- X[-(1:(n / 2)), ]; positive <- exp(X / 2); 0"
            )

    def use_data_frames(self) -> None:
        names = ["X", "first", "second", "positive"]
        self.ask("; ".join(f"{name} <- as.data.frame({name})" for name in names) + "; 0")

    def clock(self, expression: str) -> "Clock":
        code = "t <- cpu(); for (turn in 1:{}) {{ {} }}; cpu() - t"
        return lambda calls: float(self.ask(code.format(calls, expression))[0])


Clock = Callable[[int], float]  # the processor seconds of so many calls


def clock(function: Callable[[], Any]) -> Clock:
    def run(calls: int) -> float:
        start = time.process_time()
        for _ in range(calls):
            function()
        return time.process_time() - start

    return run


def race(clocks: dict[str, Clock]) -> dict[str, float]:
    """Each one's best seconds a call, over five rounds; one that takes seconds gets fewer."""
    calls, best = dict.fromkeys(clocks, 1), {}
    for name, run in clocks.items():
        while (seconds := run(calls[name])) < 0.03:
            calls[name] *= 4
        best[name] = seconds / calls[name]
    for turn in range(1, 5):
        for name, run in clocks.items():
            if best[name] * turn < 1.5:
                best[name] = min(best[name], run(calls[name]) / calls[name])
    return best


def peak_megabytes(function: Callable[[], Any]) -> float:
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
