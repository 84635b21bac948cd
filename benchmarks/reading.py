"""Time ``read_table`` beside pandas on made-up files: ``python benchmarks/reading.py``.

pandas is always told the decimal mark and how many title rows to skip, since it cannot find them.
"""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from contest import clock, race

import mvcourse as mv

TITLE = "Made-up survey of towns\n\n"
Peers = dict[str, Callable[[], pd.DataFrame]]


def made_up(n: int) -> pd.DataFrame:
    """A column of labels, a column of counts and five of measurements."""
    rng = np.random.default_rng(n)
    table = pd.DataFrame(rng.normal(50, 20, (n, 5)).round(3)).add_prefix("x")
    table.insert(0, "people", rng.integers(100_000, size=n))
    table.insert(0, "town", rng.choice(["Olinda", "Recife", "Paulista"], n))
    return table


def text_files(folder: Path) -> Iterator[tuple[str, Path, Peers]]:
    path = folder / "table.csv"
    for n, (sep, decimal), title in product([150, 200_000], [(",", "."), (";", ",")], ["", TITLE]):
        content = made_up(n).to_csv(index=False, sep=sep, decimal=decimal, lineterminator="\n")
        path.write_text(title + content, encoding="utf-8")
        read = partial(pd.read_csv, path, decimal=decimal, skiprows=title.count("\n"))
        peers: Peers = {
            "sep=None": partial(read, sep=None, engine="python"),
            "told the separator": partial(read, sep=sep),
        }
        yield f"{n:,} | `1{decimal}5{sep}2{decimal}5`{', title' * bool(title)}", path, peers


def workbooks(folder: Path) -> Iterator[tuple[str, Path, Peers]]:
    path = folder / "table.xlsx"
    for n, title in product([150, 20_000], ["", TITLE]):
        above = title.count("\n")
        with pd.ExcelWriter(path, engine="openpyxl") as book:
            made_up(n).to_excel(book, sheet_name="Data", index=False, startrow=above)
            if title:
                book.sheets["Data"]["A1"] = title.strip()
        read = partial(pd.read_excel, path, skiprows=above)
        peers: Peers = {name: partial(read, engine=name) for name in ["openpyxl", "calamine"]}
        yield f"{n:,} | xlsx{', title' * bool(title)}", path, peers


def main() -> None:
    print("Our speed as a multiple of pandas's: above 1, read_table is the faster.")
    with tempfile.TemporaryDirectory() as folder:
        for files in (text_files, workbooks):
            for i, (label, path, peers) in enumerate(files(Path(folder))):
                if i == 0:
                    print(f"\n| Rows | File | ms | {' | '.join(peers)} |\n|--:|---|--:|--:|--:|")
                ours = partial(mv.read_table, path, quiet=True)
                for peer in peers.values():
                    pd.testing.assert_frame_equal(ours(), peer())
                seconds = race({"ours": clock(ours)} | {name: clock(peers[name]) for name in peers})
                ratios = " | ".join(f"{seconds[name] / seconds['ours']:.2f}×" for name in peers)
                print(f"| {label} | {1000 * seconds['ours']:.1f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
